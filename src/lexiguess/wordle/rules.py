"""A game's settings, and its rows."""

from dataclasses import dataclass

from lexiguess._base import caps
from lexiguess._base.checks import check_choice, check_range
from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.wordle.feedback import Feedback
from lexiguess.words.alphabet import Alphabet

USUAL_LENGTH = 5
MODES = ("normal", "hard", "ultra")
PROBES = ("familiar", "all")
"""The words that advice may play although they can't be the secret."""


@dataclass(frozen=True, init=False)
class Rules:
    """How a game is played.

    In `hard` mode greens stay in place and coloured letters are used again; in `ultra` a guess fits every row.
    `turns` is boards + 5 unless given, and 0 is unlimited. An `absurdle` host has no secret, and dodges every guess.
    """

    length: int
    mode: str
    turns: int
    boards: int
    absurdle: bool

    def __init__(
        self,
        length: int = USUAL_LENGTH,
        mode: str = "normal",
        turns: int | None = None,
        boards: int = 1,
        absurdle: bool = False,
    ) -> None:
        check_range("length", length, caps.WORDLE_LENGTHS)
        check_choice("mode", mode, MODES)
        check_range("boards", boards, caps.BOARDS)
        if turns is None:
            turns = 0 if absurdle else boards + 5
        check_range("turns", turns, caps.TURNS)
        if absurdle and boards > 1:
            raise InputError("bad_boards", tr("Absurdle has one board."))
        vars(self).update(length=int(length), mode=mode, turns=int(turns), boards=int(boards), absurdle=absurdle)

    def turns_after(self, rows: int) -> int | None:
        """The turns left; None if they are unlimited."""
        return max(self.turns - rows, 0) if self.turns else None


@dataclass(frozen=True)
class Row:
    guess: str
    feedback: Feedback

    def __str__(self) -> str:
        return f"{self.guess}={self.feedback}"


RowLike = Row | str | tuple[str, str | Feedback]


def split_row(row: RowLike) -> tuple[str, str]:
    """The guess and the feedback of a row in any form, both still unchecked."""
    if isinstance(row, tuple | list):
        guess, feedback = row
        return guess.strip(), str(feedback)
    guess, equals, feedback = str(row).partition("=")
    if not equals:
        raise InputError("bad_row", tr("{row} is not a row. Write WORD=FEEDBACK, as in crane=..y.g", row=quoted(row)))
    return guess.strip(), feedback


def check_row_count(rows: int) -> None:
    if rows > caps.ROWS:
        raise InputError("too_many_rows", tr("A game has at most {limit} rows.", limit=caps.ROWS))


def spell_guess(text: str, alphabet: Alphabet, length: int) -> str:
    """The text as a row's tiles, if it is `length` letters."""
    word = alphabet.word(text.strip()) if text.strip() else ""
    if len(word) != length:
        message = plural(
            len(word),
            "{word} has {count} letter, but this game's words have {length}.",
            "{word} has {count} letters, but this game's words have {length}.",
            word=quoted(word),
            length=length,
        )
        raise IllegalGuessError("wrong_length", message)
    return word


def check_first_letter(word: str, alphabet: Alphabet, first: str) -> None:
    """`first` is the letter that the game gives, if it gives one."""
    if not alphabet.fold(word).startswith(first):
        message = tr("In this game every guess starts with {letter}, and {word} does not.", letter=first, word=word)
        raise IllegalGuessError("first_letter", message)
