"""The results in one message, as far as a league needs them: the game, the puzzle and the number of guesses."""

import re
from collections.abc import Callable
from datetime import date
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess.errors import InputError
from lexiguess.play.league.chat import OURS, Series, clean_name
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.shares.marks import FIGURE_MARKS
from lexiguess.wordle.shares.reading import Share, read_share
from lexiguess.wordle.shares.titles import Title, titles

_SQUARES = "⬛⬜🟨🟦🟩🟧🟥🟡🟪"
_MARK = re.compile(f"[{_SQUARES}\u20e3]")  # the last makes a keycap, as in Quordle's scores
_NUMBER_AND_SCORE = re.compile(r"\d\d\W{1,5}[1-9Xx]/[6-9]")
_SQUARE = f"(?:[{_SQUARES}]\ufe0f? ?|:[a-z_]{{1,20}}_square: ?)"
_GRID = re.compile(rf"(?m)^[^{_SQUARES}\n]{{0,40}}?{_SQUARE}{{4}}.*\n{{1,2}}[> ]{{0,2}}{_SQUARE}{{4}}")
_NAME = re.compile(r"(?i)(wordle[^\d#]{0,20}|[^\W\d][^\s\d#]{0,29})\W{0,9}\d")

_ROW = re.compile("[⬛⬜🟨🟦🟩🟧]+")
_REMARK = re.compile(rf"[^\W\d_][^{_SQUARES}{FIGURE_MARKS}]*")
_NUMBER = re.compile(r"(?<![\w/.,:&'])(?:\d{1,3}[,.'\s]\d{3}|\d{2,6})(?![\w/:&]|[.,'\s]\d{3}|[.,]\d)")
_MAY_HAVE_DATE = re.compile(r"20\d\d|\d[-/.]\d\d?[-/.]\d\d")
_LINK_OR_CODE = re.compile(r"\S*(?:\w\.\w|_square:|_circle:)\S*")
_FIGURE = re.compile(r"[\d/]")  # a title with no number and no score gives no result
_STAND_IN = 987_001
_KEPT = 50_000  # lines and shapes, of one chat


class Score(NamedTuple):
    series: Series
    puzzle: int | None
    """Its number. If the series has none, the ordinal of the date in its title."""
    guesses: int
    won: bool


Scores = tuple[Score | None, ...]
"""None stands for what looks like a result, but is none that we can read."""


def may_have_result(text: str) -> bool:
    return bool(_MARK.search(text) or "_square:" in text or ("/" in text and _NUMBER_AND_SCORE.search(text)))


def scores_in(text: str) -> Scores:
    if len(text) > caps.SHARE_CHARACTERS:
        return (None,) if _GRID.search(text[: caps.SHARE_CHARACTERS]) else ()
    found = titles(text)
    cuts = pairwise([0, *(title.start for title in found[1:]), len(text)])
    return tuple(
        score
        for title, (start, end) in zip(found or [Title()], cuts, strict=True)
        for score in _score(text[start:end], title, text[title.start : end].partition("\n")[0])
    )


def quick_scorer() -> Callable[[str], Scores]:
    """Like `scores_in`, for the messages of one chat.

    Reading a result takes 0.3 ms. But most differ only in their numbers, their remarks and the colours of the rows
    that did not win, so each shape is read once. The caches hold the chat's text, and so must end with its reading.
    """
    is_title = lru_cache(_KEPT)(lambda line: bool(titles(line)))
    plain_line = lru_cache(_KEPT)(partial(_plain_line, is_title))
    of_shape = lru_cache(_KEPT)(scores_in)

    @lru_cache(_KEPT)
    def with_numbers(shape: str, numbers: tuple[int, ...]) -> Scores:
        real: dict[int | None, int] = dict(enumerate(numbers, _STAND_IN))
        return tuple(each and each._replace(puzzle=real.get(each.puzzle, each.puzzle)) for each in of_shape(shape))

    def scores(text: str) -> Scores:
        if len(text) > caps.SHARE_CHARACTERS:
            return scores_in(text)
        lines: list[str] = []
        numbers: tuple[int, ...] = ()
        for line in text.split("\n"):
            plain, own = plain_line(line, len(numbers))
            lines.append(plain)
            numbers += own
        return with_numbers("\n".join(lines).strip(), numbers)

    return scores


def _plain_line(is_title: Callable[[str], bool], line: str, earlier: int) -> tuple[str, tuple[int, ...]]:
    """With stand-ins for its numbers, which follow those of so many `earlier` numbers; and the numbers themselves."""
    numbers: list[int] = []

    def stand_in(found: re.Match[str]) -> str:
        numbers.append(int(re.sub(r"\D", "", found[0])))
        return str(_STAND_IN + earlier + len(numbers) - 1)

    def greyed(row: re.Match[str]) -> str:
        return row[0] if set(row[0]).isdisjoint("⬛⬜🟨") else "⬛" * len(row[0])

    if _MAY_HAVE_DATE.search(line) or len(line) > caps.TEXT_CHARACTERS:
        return line, ()
    line = _ROW.sub(greyed, _NUMBER.sub(stand_in, line))
    if _FIGURE.search(line) and is_title(line):
        return line, tuple(numbers)
    kept = _LINK_OR_CODE.findall(line)
    if _MARK.search(line) or any(mark in line for mark in FIGURE_MARKS):
        return line if kept else _REMARK.sub("a", line), ()
    return line if "_square:" in line else " ".join(kept), ()


def _score(text: str, title: Title, title_line: str) -> Scores:
    try:
        share = read_share(text)
    except InputError:
        is_named = (title.game or title.lang) and title.number is not None
        return (None,) if (is_named and (title.scores or "\u20e3" in text)) or _GRID.search(text) else ()
    if not (title.scores or title.number is not None):
        return (None,) if len(share.feedback) > 1 else ()
    series = _series(share, "" if title.ours else title_line)
    puzzle = date.fromisoformat(share.date).toordinal() if share.date and share.number is None else share.number
    return (series and Score(series, puzzle, len(share.feedback), share.won),)


def _series(share: Share, title_line: str) -> Series | None:
    """A game that we do not know goes by the name before its number."""
    named = None if share.game else _NAME.search(title_line[max(0, title_line.lower().find("wordle")) :])
    name = OURS if share.hosted else clean_name(named[1]).strip(" -—:*") if named else ""
    if not (share.game or share.lang or (name and share.number is not None)):
        return None
    length = GAMES[share.game].length if share.game and not share.hosted else share.length
    turns = share.turns or 0
    return Series(name, share.game or "", share.lang or "", length, len(share.boards), turns, share.number is not None)
