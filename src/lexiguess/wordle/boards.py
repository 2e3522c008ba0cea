"""Several secrets at once, as in Quordle: each guess is played on every board that is still open."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.past import Day, PastLike
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.wordle.position import Wordle, check_playable, known_guess, mode_fault, shown_guess
from lexiguess.wordle.rules import Row, RowLike, Rules, split_row
from lexiguess.words.lexicon import Lexicon


@dataclass(frozen=True)
class BoardsRow:
    guess: str
    feedback: Annotated[str, "A board's after another's, with commas; empty for a board already solved."]

    def __str__(self) -> str:
        return f"{self.guess}={self.feedback}"


class Boards:
    """Like `Wordle`, with a feedback for each board in a row: `"speed=..y.y,y.yyy"`, empty for a solved board.

    In hard and ultra mode a guess must be legal on at least one open board.
    """

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        rules: Rules | None = None,
        rows: Iterable[RowLike] = (),
        *,
        used: Iterable[str] = (),
        refused: Iterable[str] = (),
        past: PastLike | None = None,
        date: Day | None = None,
    ) -> None:
        self.rules = rules or Rules(boards=2)
        of_one = Rules(self.rules.length, self.rules.mode, self.rules.turns)
        empty = Wordle(lexicon, of_one, used=used, refused=refused, past=past, date=date)
        self.lexicon, self.vocabulary = empty.lexicon, empty.vocabulary
        self.boards: tuple[Wordle, ...] = (empty,) * self.rules.boards
        self.rows: tuple[BoardsRow, ...] = ()
        for row in rows:
            self._add(*split_row(row))

    def __repr__(self) -> str:
        return f"<Boards {' '.join(map(str, self.rows)) or 'with no rows'}>"

    def _repr_html_(self) -> str:
        from lexiguess._notebook import Html, display, side_by_side

        return display(side_by_side(Html(board._repr_html_()) for board in self.boards))

    def play(self, guess: str, feedback: str | Feedback) -> Self:
        """The position after one more row."""
        after = self._copy()
        after._add(guess, str(feedback))
        return after

    def knowing(self, word: str) -> Self:
        return self._with_each(lambda board: board.knowing(word))

    def admitting(self, secret: str) -> Self:
        return self._with_each(lambda board: board.admitting(secret))

    def with_probes(self, probes: str) -> Self:
        return self._with_each(lambda board: board.with_probes(probes))

    def without_probes(self) -> Self:
        return self._with_each(Wordle.without_probes)

    @property
    def solved(self) -> bool:
        return all(board.solved for board in self.boards)

    @property
    def turns_left(self) -> int | None:
        return self.rules.turns_after(len(self.rows))

    def check(self, guess: str) -> str:
        """The guess as its tiles show it; an error if the game would refuse it."""
        word = known_guess(self.vocabulary, guess)
        if fault := self.mode_fault(word):
            raise fault
        return word

    def mode_fault(self, guess: str) -> IllegalGuessError | None:
        clues = (board.clues for board in open_boards(self))
        return mode_fault(self.rules.mode, self.lexicon.alphabet.key(guess), clues)

    @cached_property
    def guess_ids(self) -> Ids:
        """The words that may be suggested."""
        offered = np.zeros(len(self.vocabulary), np.bool_)
        for board in open_boards(self):
            offered[board.guess_ids] = True
        return as_ids(np.flatnonzero(offered))

    def _copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).pop("guess_ids", None)
        return twin

    def _with_each(self, change: Callable[[Wordle], Wordle]) -> Self:
        """The position with every board changed. Boards that were one object still are."""
        changed = {board: change(board) for board in set(self.boards)}
        twin = self._copy()
        twin.boards = tuple(changed[board] for board in self.boards)
        twin.vocabulary = twin.boards[0].vocabulary
        return twin

    def _add(self, guess: str, feedback: str) -> None:
        word = shown_guess(self.vocabulary, guess)
        check_playable(self.solved, len(self.rows), word)
        given = [text.strip() for text in feedback.split(",")]
        if len(given) != len(self.boards):
            message = plural(
                len(given),
                "{row} has {count} feedback for {boards} boards. Separate them with commas; leave a solved one empty.",
                "{row} has {count} feedbacks for {boards} boards. Separate them with commas; leave a solved one empty.",
                row=quoted(f"{word}={feedback}", 120),
                boards=len(self.boards),
            )
            raise InputError("bad_boards", message)
        played = (
            _played(board, n, word, text) for n, (board, text) in enumerate(zip(self.boards, given, strict=True), 1)
        )
        # Boards with the same rows are one object, which is measured once. The others have no candidate in common, so
        # eight boards are no more work than one.
        alike: dict[tuple[Row, ...], Wordle] = {}
        self.boards = tuple(alike.setdefault(board.rows, board) for board in played)
        rows = len(self.rows) + 1
        shown = [str(board.rows[-1].feedback) if len(board.rows) == rows else "" for board in self.boards]
        self.rows = (*self.rows, BoardsRow(word, ",".join(shown)))


Position = Wordle | Boards


def open_boards(position: Position) -> list[Wordle]:
    return [board for board in position.boards if not board.solved]


def feedback_for(position: Position, guess: str, secrets: Sequence[str]) -> str:
    """What an honest host answers, given each board's secret."""
    key = position.lexicon.alphabet.key
    pairs = zip(position.boards, secrets, strict=True)
    return ",".join("" if board.solved else str(score(key(guess), key(secret))) for board, secret in pairs)


def _played(board: Wordle, number: int, word: str, feedback: str) -> Wordle:
    if board.solved and feedback:
        message = tr("Board {board} was solved before {word}, so leave its feedback empty.", board=number, word=word)
        raise InputError("board_solved", message)
    if not board.solved and not feedback:
        message = tr("Board {board} is not solved, so it needs a feedback for {word}.", board=number, word=word)
        raise InputError("bad_feedback_length", message)
    return board if board.solved else board.play(word, feedback)
