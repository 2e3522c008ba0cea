"""Reading the text that a game gives its player to share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.named import GAMES

_CHAT_CODES = {"green": "🟩", "yellow": "🟨", "black": "⬛", "white": "⬜", "orange": "🟧", "blue": "🟦"}
_CHAT_CODE = re.compile(rf":(?:large_)?({'|'.join(_CHAT_CODES)})_(?:large_)?square:")
_SQUARES = re.compile(f"[{''.join(_CHAT_CODES.values())}]+")
_TITLES = {  # the first that matches: the others' texts may mention Wordle too
    "tildes": r"tildes",
    "palabra": r"palabra\s*del\s*d[ií]a|wordle\s*\(es\)",
    "termo": r"term\.ooo|\btermo\b",
    "wordle": r"wordle",
}
_RESULT = re.compile(r"(?<![\d/])(?P<guesses>\d{1,3}|X)/(?:\d{1,3}|∞)(?![\d/])(?P<hard>\*)?", re.IGNORECASE)
_NUMBER = re.compile(r"(?<!\d)\d{1,3}(?:[,.'\s]\d{3}){1,2}(?!\d)|\d{1,9}")


class SharedResult(TypedDict):
    game: str | None  # the named game, if the title line tells
    lang: str | None
    number: int | None
    length: int
    boards: int
    hard: bool
    won: bool
    feedback: list[str]  # for each row


@dataclass(frozen=True)
class Share:
    """The colours of a game, and what its title line tells."""

    feedback: tuple[Feedback, ...]
    game: str | None = None
    number: int | None = None
    hard: bool = False

    @property
    def length(self) -> int:
        return len(self.feedback[0].colours)

    @property
    def won(self) -> bool:
        return self.feedback[-1].solved

    def rows(self, words: Sequence[str]) -> list[tuple[str, Feedback]]:
        """The first rows of the game, given their words."""
        if len(words) > len(self.feedback):
            message = tr(
                "There are more words ({words}) than rows in the shared result ({rows}).",
                words=len(words),
                rows=len(self.feedback),
            )
            raise InputError("bad_share", message)
        return list(zip(words, self.feedback, strict=False))

    def to_json(self) -> SharedResult:
        return {
            "game": self.game,
            "lang": GAMES[self.game].lang if self.game else None,
            "number": self.number,
            "length": self.length,
            "boards": 1,
            "hard": self.hard,
            "won": self.won,
            "feedback": [str(feedback) for feedback in self.feedback],
        }


def read_share(text: str) -> Share:
    """Read a grid of squares or of chat codes such as `:large_green_square:`, with or without its title line."""
    if len(text) > caps.SHARE_CHARACTERS:
        raise _unreadable(tr("it is longer than {limit} characters.", limit=number(caps.SHARE_CHARACTERS)))
    text = _CHAT_CODE.sub(lambda code: _CHAT_CODES[code[1]], text.replace("\ufe0f", ""))
    result = _RESULT.search(text)
    claimed = result["guesses"].upper() if result else None
    rows = _grid(text, claimed)
    _check(rows, claimed)
    title = text[: result.start()].rpartition("\n")[2] if result else ""
    game = next((game for game, pattern in _TITLES.items() if re.search(pattern, text, re.IGNORECASE)), None)
    if game and len(rows[0].colours) not in GAMES[game].lengths:
        game = None
    numbers = [int(re.sub(r"\D", "", digits)) for digits in _NUMBER.findall(title)]
    return Share(rows, game, numbers[-1] if numbers else None, bool(result and result["hard"]))


def _grid(text: str, claimed: str | None) -> tuple[Feedback, ...]:
    rows: list[str] = []
    lines = [runs for line in text.splitlines() if (runs := _SQUARES.findall(line))]
    for runs in lines:
        if max(map(len, runs)) == 1:  # squares set apart by spaces, or a stray one in a sentence
            rows += ["".join(runs)] * (len(runs) >= caps.WORDLE_LENGTHS[0])
        elif len(runs) == 1 or (len(lines) == 1 and claimed):  # a one-line field has turned the line ends to spaces
            rows += runs
        else:
            raise _unreadable(tr("it has several boards side by side. Enter their colours on the boards."))
    return tuple(map(Feedback.parse, rows))


def _check(rows: Sequence[Feedback], claimed: str | None) -> None:
    if not rows:
        raise _unreadable(tr("it has no rows of coloured squares."))
    lengths = {len(row.colours) for row in rows}
    if len(lengths) > 1 or not lengths <= set(caps.WORDLE_LENGTHS):
        raise _unreadable(tr("its rows must all have the same number of squares, from 4 to 11."))
    if len(rows) > caps.ROWS or any(row.solved for row in rows[:-1]):
        raise _unreadable(tr("it has rows after the game's end. Paste one game at a time."))
    if claimed and (int(claimed) if claimed != "X" else None) != (len(rows) if rows[-1].solved else None):
        raise _unreadable(tr("its rows do not match the result in its title. Paste the whole text."))


def _unreadable(reason: str) -> InputError:
    return InputError("bad_share", tr("That is not a shared result that can be read: {reason}", reason=reason))
