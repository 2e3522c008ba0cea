"""The rules of a league: which results count, and how players are ranked."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from functools import cache, partial
from itertools import chain
from typing import Annotated, Any, NamedTuple

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.play import record
from lexiguess.play.league.chat import Chat, Result, Series, as_date

_HARDEST = 5
_PERIODS = 60  # in the chart, which each player has a figure for
_LATEST_POSTS = 10
_NAMES_LISTED = 30

Merges = Mapping[str, str] | Iterable[Sequence[str]]
"""Pairs of names, each also as a text: `OLD=NEW`."""


@dataclass(frozen=True)
class Player:
    name: str
    played: int
    won: int
    mean: Annotated[float, "Of guesses. A loss counts as one more than the limit."]
    rank: Annotated[int, "By the mean. Equal means share a rank."]
    relative: Annotated[float | None, "Guesses more than the others' mean on the same puzzles, so lower is better."]
    relative_rank: int | None
    streak: Annotated[int, "Puzzles won in a row, up to the latest."]
    best_streak: int
    histogram: Annotated[dict[str, int], "Wins, by the guesses that they took."]
    trend: Annotated[list[float | None], "The mean in each of `periods`."]


@dataclass(frozen=True)
class Duel:
    """The chosen player against another, on the puzzles that both played. Fewer guesses win."""

    name: str
    won: int
    drawn: int
    lost: int


@dataclass(frozen=True)
class Puzzle:
    number: int | None
    date: str | None
    played: int
    won: int
    mean: float


@dataclass(frozen=True)
class PlayedGame:
    id: Annotated[str, "To ask for it as `game`."]
    title: str
    results: int


@dataclass(frozen=True)
class Table:
    """Of one game, for a month or all time."""

    game: str
    title: str
    turns: Annotated[int, "0 is unlimited."]
    games: Annotated[list[PlayedGame], "All that the chat has, the most played first."]
    month: str | None
    months: Annotated[list[str], "Those in which this game has results, as YYYY-MM."]
    players: Annotated[list[Player], "Best first."]
    repeated: Annotated[int, "Results that came after the player's first for that puzzle."]
    periods: Annotated[list[str], "Months; within one month, days. After three years, quarters by their first month."]
    trend: Annotated[list[float | None], "Everyone's mean in each of those."]
    hardest: list[Puzzle]
    player: Annotated[str, "Whose head to head it is: by default, the first player's."]
    head_to_head: list[Duel]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class _Entry(NamedTuple):
    puzzle: int
    day: int
    cost: int
    won: bool


def league_table(
    chat: Chat, game: str | None = None, month: str | None = None, merge: Merges = (), player: str | None = None
) -> Table:
    names = merged_names(chat, merge)
    games = _games(chat)
    game = games[0].id if game is None else game.lower() if isinstance(game, str) else game
    check_choice("game", game, [each.id for each in games])
    place, series = next(each for each in enumerate(chat.series) if each[1].id == game)
    month_of = cache(lambda day: (as_date(day) or "")[:7])
    posted = [result for result in chat.results if result.series == place]
    months = sorted({month_of(result.day) for result in posted} - {""})
    if month is not None:
        _check_month(month, months)
        posted = [result for result in posted if month_of(result.day) == month]
    entry_of = cache(partial(_entry, series))  # players have few results that differ
    entries = {
        name: {puzzle: entry_of(puzzle, each.day, each.guesses, each.won) for puzzle, each in results.items()}
        for name, results in first_results(posted, names).items()
    }
    puzzles = defaultdict[int, list[_Entry]](list)
    for own in entries.values():
        for entry in own.values():
            puzzles[entry.puzzle].append(entry)
    periods = _periods({result.day for result in posted} - {0})
    # A joke's "Wordle 99999" of long ago is not the latest puzzle.
    latest = max(result.puzzle for result in posted[-_LATEST_POSTS:])
    players = _players(entries, puzzles, periods, latest)
    chosen = players[0].name if player is None else names[place_of(player, chat.names)]
    rivals = [each.name for each in players if each.name != chosen] if chosen in entries else []
    duels = [_duel(entries[chosen], name, entries[name]) for name in rivals]
    return Table(
        game=game,
        title=series.title,
        turns=series.turns,
        games=games,
        month=month,
        months=months,
        players=players,
        repeated=len(posted) - sum(map(len, entries.values())),
        periods=list(dict.fromkeys(periods.values())),
        trend=_trend(chain.from_iterable(puzzles.values()), periods),
        hardest=_hardest(puzzles.values(), series),
        player=chosen,
        head_to_head=[duel for duel in duels if duel.won + duel.drawn + duel.lost],
    )


def merged_names(chat: Chat, merge: Merges) -> list[str]:
    """What each of the chat's names goes by. A merge is a name, and the one that it is the same player as."""
    names = list(chat.names)
    for pair in merge.items() if isinstance(merge, Mapping) else [merge] if isinstance(merge, str) else merge:
        old, new = (names[place_of(name, chat.names)] for name in _two_names(pair, chat.names))
        names = [new if name == old else name for name in names]
    return names


def place_of(name: str, names: list[str]) -> int:
    """As it is written, or else in any case."""
    if name in names:
        return names.index(name)
    alike = [place for place, each in enumerate(names) if each.casefold() == str(name).strip().casefold()]
    if len(alike) != 1:
        listed = ", ".join(names[:_NAMES_LISTED]) + ", …" * (len(names) > _NAMES_LISTED)
        raise InputError(
            "bad_player", tr("No player is called {name}. There are: {names}", name=quoted(name), names=listed)
        )
    return alike[0]


def first_results(results: Iterable[Result], names: list[str]) -> dict[str, dict[int, Result]]:
    """Of one series: for each player and puzzle, the result that counts."""
    firsts = defaultdict[str, dict[int, Result]](dict)
    for result in results:
        firsts[names[result.player]].setdefault(result.puzzle, result)
    return firsts


def _two_names(pair: Sequence[str], names: list[str]) -> Sequence[str]:
    """A text is OLD=NEW, where a name may have "=" too."""
    if isinstance(pair, str):
        old = next((name for name in names if "=" in name and pair.startswith(f"{name}=")), pair.partition("=")[0])
        pair = [old, pair[len(old) + 1 :]]
    if len(pair) != 2 or not all(pair):
        raise InputError(
            "bad_merge", tr("A merge is two names, as in OLD=NEW: the one that goes, and the one that stays.")
        )
    return pair


def _games(chat: Chat) -> list[PlayedGame]:
    counts = Counter(result.series for result in chat.results)
    return [PlayedGame(chat.series[at].id, chat.series[at].title, count) for at, count in counts.most_common()]


def _check_month(month: str, months: list[str]) -> None:
    if not (isinstance(month, str) and re.fullmatch(r"\d{4}-\d\d", month)):
        raise InputError("bad_month", tr("Give a month as YYYY-MM, not {value}.", value=quoted(month)))
    if month not in months:
        known = tr("Its results are from {first} to {last}.", first=months[0], last=months[-1]) if months else ""
        raise InputError("bad_month", f"{tr('That game has no result in {month}.', month=month)} {known}".strip())


def _entry(series: Series, puzzle: int, day: int, guesses: int, won: bool) -> _Entry:
    """With no limit, a game that was given up costs one more than it took."""
    return _Entry(puzzle, day, guesses if won else (series.turns or guesses) + 1, bool(won))


def _periods(days: set[int]) -> dict[int, str]:
    """The chart's point for each day, in order."""
    dates = {day: date.fromordinal(day) for day in sorted(days)}
    months = len({(each.year, each.month) for each in dates.values()})
    if months == 1:
        return {day: each.isoformat() for day, each in dates.items()}
    size = 3 if months > 36 else 1
    periods = {day: f"{each.year:04}-{each.month - (each.month - 1) % size:02}" for day, each in dates.items()}
    shown = set(sorted(set(periods.values()))[-_PERIODS:])
    return {day: period for day, period in periods.items() if period in shown}


def _players(
    entries: dict[str, dict[int, _Entry]], puzzles: dict[int, list[_Entry]], periods: dict[int, str], latest: int
) -> list[Player]:
    totals = {puzzle: (sum(entry.cost for entry in all_), len(all_)) for puzzle, all_ in puzzles.items()}
    means = {name: sum(entry.cost for entry in own.values()) / len(own) for name, own in entries.items()}
    relatives = {name: mean for name, own in entries.items() if (mean := _relative(own.values(), totals)) is not None}
    ranks, relative_ranks = _ranks(means), _ranks(relatives)

    def player(name: str) -> Player:
        own = sorted(entries[name].values())
        counted = record.Record().counting((entry.won, entry.cost, entry.puzzle) for entry in own)
        shown = counted.up_to(latest).to_json()
        return Player(
            name=name,
            played=shown["played"],
            won=shown["won"],
            mean=means[name],
            rank=ranks[name],
            relative=relatives.get(name),
            relative_rank=relative_ranks.get(name),
            streak=shown["streak"],
            best_streak=shown["best_streak"],
            histogram=shown["histogram"],
            trend=_trend(own, periods),
        )

    return [player(name) for name in sorted(entries, key=lambda name: (means[name], -len(entries[name]), name))]


def _trend(entries: Iterable[_Entry], periods: dict[int, str]) -> list[float | None]:
    costs: dict[str, list[int]] = {period: [] for period in dict.fromkeys(periods.values())}
    for entry in entries:
        if entry.day in periods:
            costs[periods[entry.day]].append(entry.cost)
    return [round(sum(each) / len(each), 2) if each else None for each in costs.values()]


def _relative(own: Iterable[_Entry], totals: dict[int, tuple[int, int]]) -> float | None:
    """Skipping the hard days lowers a mean, but not this."""
    gaps = [
        entry.cost - (total - entry.cost) / (count - 1)
        for entry in own
        for total, count in [totals[entry.puzzle]]
        if count > 1
    ]
    return round(sum(gaps) / len(gaps), 6) + 0.0 if gaps else None  # the sum turns -0.0 into 0.0


def _ranks(values: dict[str, float]) -> dict[str, int]:
    places = {value: place for place, value in reversed(list(enumerate(sorted(values.values()), 1)))}
    return {name: places[value] for name, value in values.items()}


def _duel(own: dict[int, _Entry], name: str, other: dict[int, _Entry]) -> Duel:
    gaps = [own[puzzle].cost - entry.cost for puzzle, entry in other.items() if puzzle in own]
    return Duel(name, sum(gap < 0 for gap in gaps), gaps.count(0), sum(gap > 0 for gap in gaps))


def _hardest(puzzles: Iterable[list[_Entry]], series: Series) -> list[Puzzle]:
    """One player's bad day does not make a puzzle hard, so those that several played come first."""

    def hardness(entries: list[_Entry]) -> tuple[bool, float, int]:
        return len(entries) > 1, sum(entry.cost for entry in entries) / len(entries), len(entries)

    hardest = sorted(puzzles, key=hardness, reverse=True)[:_HARDEST]
    return [
        Puzzle(
            number=entries[0].puzzle if series.numbered else None,
            date=as_date(entries[0].day),
            played=len(entries),
            won=sum(entry.won for entry in entries),
            mean=hardness(entries)[1],
        )
        for entries in hardest
        if len(entries) > 1 or len(hardest[0]) == 1
    ]
