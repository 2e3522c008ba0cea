"""From a chat's export to its results, with an account of what was read."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise
from typing import Annotated, Any, TypedDict

from lexiguess._base import caps
from lexiguess._base.files import PathLike
from lexiguess._base.messages import number, plural, tr
from lexiguess.errors import InputError
from lexiguess.play.league.chat import Chat, Result, Series, as_date, clean_name
from lexiguess.play.league.dates import days_of
from lexiguess.play.league.files import Progress, pieces
from lexiguess.play.league.messages import messages, own_and_quoted
from lexiguess.play.league.scores import Score, may_have_result, quick_scorer
from lexiguess.wordle.named import GAMES, OUR_DAY_ZERO

_UNREAD_LISTED = 20
_DAYS_AHEAD = 2  # of the chat's own time zone, at most

_Sender = tuple[str, str]  # an account and a name


class Unread(TypedDict):
    name: str
    date: str | None
    text: Annotated[str, "The start of the message."]


class Account(TypedDict):
    """What was read."""

    messages: int
    results: int
    quoted: Annotated[int, "Results that were quoted or forwarded, and so count for nobody."]
    unreadable: Annotated[int, "How many looked like results, but could not be read."]
    unread: Annotated[list[Unread], "The first of those."]
    notes: Annotated[list[str], "How it was read, if there was a choice."]


@dataclass(frozen=True)
class _Posts:
    messages: int
    quoted: int
    dates: dict[str, None]
    """As they are written, in their order."""
    scores: list[tuple[_Sender, str, Score]]
    unread: list[tuple[_Sender, str, str]]


def read_chat(export: PathLike | bytes, progress: Progress = lambda *_: None) -> tuple[Chat, Account]:
    posts = _posts(export, progress)
    last_posted = {written: score for _, written, score in posts.scores}
    known = {written: day for written, score in last_posted.items() if (day := _own_day(score.series, score.puzzle))}
    days, doubt = days_of(posts.dates, known)
    dated = [post for post in posts.scores if post[2].puzzle is not None or post[1] in days]
    unread = posts.unread + [
        (sender, written, score.series.title)
        for sender, written, score in posts.scores
        if score.puzzle is None and written not in days
    ]
    if not dated:
        raise _no_results(posts.messages, len(unread))
    ordinals = list(days.values())
    is_newest_first = sum(later < earlier for earlier, later in pairwise(ordinals)) > len(ordinals) / 2
    chat = _chat(dated[::-1] if is_newest_first else dated, days)
    notes = []
    if doubt and any(not _own_day(series, 0) for series in chat.series):
        taken = as_date(days[doubt])
        notes.append(tr("The dates can be read in two ways. {written} was taken as {date}.", written=doubt, date=taken))
    if any(sender == ("", "") for sender, _, _ in dated):
        notes.append(tr("Results with no sender's name count as one player's."))
    listed = [
        Unread(name=_name(sender), date=as_date(days.get(written, 0)), text=clean_name(text))
        for sender, written, text in unread[:_UNREAD_LISTED]
    ]
    return chat, Account(
        messages=posts.messages,
        results=len(dated),
        quoted=posts.quoted,
        unreadable=len(unread),
        unread=listed,
        notes=notes,
    )


def _posts(export: PathLike | bytes, progress: Progress) -> _Posts:
    count, quoted, scores_in = 0, 0, quick_scorer()
    once: Callable[[Any], Any] = cache(lambda value: value)  # in memory, however many results have it
    dates: dict[str, None] = {}
    scores: list[tuple[_Sender, str, Score]] = []
    unread: list[tuple[_Sender, str, str]] = []
    for count, (account, name, written, text) in enumerate(messages(pieces(export, progress)), 1):
        dates[written] = None
        if count > caps.CHAT_MESSAGES or len(dates) > caps.CHAT_DAYS:
            raise _too_long()
        if not may_have_result(text):
            continue
        own, others = own_and_quoted(text)
        sender, written = once((account, name)), once(written)
        quoted += len(scores_in(others)) if others else 0
        for score in scores_in(own):
            if score:
                scores.append((sender, written, score))
            else:
                unread.append((sender, written, own[:100] if len(unread) < _UNREAD_LISTED else ""))
        if len(scores) + len(unread) > caps.CHAT_RESULTS:
            raise _too_long()
    return _Posts(count, quoted, dates, scores, unread)


def _chat(posts: list[tuple[_Sender, str, Score]], days: dict[str, int]) -> Chat:
    """A puzzle whose number does not tell its day, or tells one that is yet to come, has that of its first result."""
    players, names = _players([sender for sender, _, _ in posts])
    every = {series: None for _, _, (series, _, _, _) in posts}
    first_of_id = {series.id: series for series in reversed(every)}  # "WORDLE (RO)" is "Wordle RO"
    listed = list(first_of_id.values())
    if len(listed) > caps.CHAT_GAMES or len(names) > caps.CHAT_PLAYERS:
        raise _too_long()
    places = {series: listed.index(first_of_id[series.id]) for series in every}
    puzzle_days: dict[tuple[int, int], int] = {}
    results = []
    for sender, written, (series, puzzle, guesses, won) in posts:
        key = places[series], days[written] if puzzle is None else puzzle
        if key not in puzzle_days:
            own, posted = _own_day(series, puzzle), days.get(written, 0)
            puzzle_days[key] = posted if not own or 0 < posted < own - _DAYS_AHEAD else own
        results.append(Result(key[0], players[sender], key[1], puzzle_days[key], guesses, won))
    return Chat(names, listed, results)


def _players(senders: list[_Sender]) -> tuple[dict[_Sender, int], list[str]]:
    """An account is one player, under its latest name. Accounts that share a name are told apart by a number."""
    names = {sender: _name(sender) for sender in dict.fromkeys(senders)}
    latest = {sender[0] or name: name for sender, name in names.items()}
    uses, listed = Counter[str](), []
    for name in latest.values():
        uses[name] += 1
        listed.append(name if uses[name] == 1 else f"{name[:90]} ({uses[name]})")
    places = {account: place for place, account in enumerate(latest)}
    return {sender: places[sender[0] or name] for sender, name in names.items()}, listed


def _name(sender: _Sender) -> str:
    return clean_name(unicodedata.normalize("NFC", sender[1])) or tr("No name")


def _own_day(series: Series, puzzle: int | None) -> int:
    """The ordinal of the puzzle's date if its title tells it, or else 0."""
    if puzzle is None or not series.numbered:
        return puzzle or 0
    zero = _day_zero(series)
    return zero and min(zero + puzzle, date.max.toordinal())


def _day_zero(series: Series) -> int:
    zero = OUR_DAY_ZERO if series.is_ours else GAMES[series.game].day_zero if series.game else None
    return date.fromisoformat(zero).toordinal() if zero else 0


def _no_results(messages: int, unreadable: int) -> InputError:
    read = plural(messages, "No result was found in {count} message.", "No result was found in {count} messages.")
    advice = (
        plural(
            unreadable,
            "{count} looked like one, but had no whole title and grid.",
            "{count} looked like one, but had no whole titles and grids.",
        )
        if unreadable
        else tr("Give a chat from WhatsApp, Telegram or Discord in which people post their coloured squares.")
    )
    return InputError("no_results", f"{read} {advice}")


def _too_long() -> InputError:
    message = tr(
        "The chat is past a limit: {messages} messages, {results} results, {players} players or {games} games. "
        "Export a shorter time.",
        messages=number(caps.CHAT_MESSAGES),
        results=number(caps.CHAT_RESULTS),
        players=number(caps.CHAT_PLAYERS),
        games=number(caps.CHAT_GAMES),
    )
    return InputError("file_too_large", message)
