"""Checking a tree by playing it, with the plain scorer and the plain rules. It shares no code with the search."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from lexiguess._base.messages import labelled, tr
from lexiguess.errors import InputError, InvalidTreeError
from lexiguess.wordle.clues import Clues
from lexiguess.wordle.conflicts import require_fit
from lexiguess.wordle.feedback import score
from lexiguess.wordle.position import Wordle, known_guess, mode_fault
from lexiguess.wordle.rules import Row
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.validity import Validity

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position


@dataclass(frozen=True)
class Verification(Validity):
    """How a strategy does over all the answers that it is valid for. Guesses are counted from the position on."""

    answers: int
    total: int
    mean: float
    """By weight."""
    worst: int
    histogram: dict[int, int]
    wins: int
    """The answers that are found within the turns."""
    win_probability: float

    @classmethod
    def of(cls, position: Wordle, guesses: Mapping[int, int]) -> "Verification":
        """From the number of guesses for each candidate's id."""
        counts = [guesses[secret] for secret in position.candidate_ids.tolist()]
        weights = position.vocabulary.weights[position.candidate_ids]
        weights = weights / weights[0]
        histogram = dict(sorted(Counter(counts).items()))
        lost = [count > (position.turns_left or count) for count in counts]
        mean, risk = (float(weights @ each / weights.sum()) for each in (counts, lost))
        return cls(len(counts), sum(counts), mean, max(counts), histogram, len(counts) - sum(lost), 1 - risk)

    def to_json(self) -> dict[str, Any]:
        histogram = {str(guesses): count for guesses, count in self.histogram.items()}
        return {"valid": True, **super().to_json(), "histogram": histogram}


def one_board(position: "Position") -> Wordle:
    if not isinstance(position, Wordle):
        raise InputError("one_board_only", tr("A whole strategy is for one board, not several."))
    return position


def require_open(position: Wordle) -> None:
    require_fit(position)
    if position.solved:
        raise InputError("already_won", tr("The game is already won."))


def replay(root: Node, position: Wordle, goal: str) -> Verification:
    """Under any goal but `sure`, the tree may go on past the last turn."""
    require_open(position)
    try:
        start = root.following(position)
    except InputError as error:
        raise InvalidTreeError("invalid_tree", error.message) from None
    player = _Player(position, must_win=goal == "sure")
    return Verification.of(position, dict(player.games(start, position.candidate_ids.tolist(), position.rows)))


class _Player:
    def __init__(self, position: Wordle, *, must_win: bool) -> None:
        self._position, self._vocabulary, self._alphabet = position, position.vocabulary, position.lexicon.alphabet
        self._legal, self._must_win = position.legal, must_win

    def games(self, node: Node, secrets: list[int], rows: tuple[Row, ...]) -> Iterator[tuple[int, int]]:
        """The guesses for each of the secrets that reach this node."""
        word = self._guess(node, secrets[0], rows)
        key, parts = self._alphabet.key(word), dict[Row, list[int]]()
        for secret in secrets:
            parts.setdefault(Row(word, score(key, self._vocabulary.key(secret))), []).append(secret)
        for row, part in parts.items():
            if row.feedback.solved and node.wins:
                yield part[0], len(rows) + 1 - len(self._position.rows)
            elif row.feedback.solved or str(row.feedback) not in node.after:
                raise self._fault("missing_branch", tr("The tree has no such branch."), part[0], (*rows, row))
            else:
                yield from self.games(node.after[str(row.feedback)], part, (*rows, row))

    def _guess(self, node: Node, secret: int, rows: tuple[Row, ...]) -> str:
        """The node's word, if the game would take it after these rows."""
        rules = self._position.rules
        if self._must_win and rules.turns_after(len(rows)) == 0:
            reason = tr("The turns are used up.") + " " + tr("With --goal wins, such games count as lost.")
            raise self._fault("out_of_turns", reason, secret, rows)
        try:
            word = known_guess(self._vocabulary, node.guess)
        except InputError as error:
            raise self._fault(error.code, error.message, secret, rows) from None
        if fault := mode_fault(rules.mode, self._alphabet.key(word), [[Clues.of(row, self._alphabet) for row in rows]]):
            raise self._fault(fault.code, labelled(word, fault.message), secret, rows)
        if not self._legal[self._vocabulary.find(word)]:
            raise self._fault("refused_word", tr("{word} is refused.", word=word), secret, rows)
        return word

    def _fault(self, code: str, reason: str, secret: int, rows: tuple[Row, ...]) -> InvalidTreeError:
        word, played = self._vocabulary.word(secret), " ".join(map(str, rows))
        if rows:
            message = tr("The tree fails for {word}, after {rows}. {reason}", word=word, rows=played, reason=reason)
        else:
            message = tr("The tree fails at its first guess. {reason}", reason=reason)
        return InvalidTreeError("invalid_tree", message, fault=code, secret=word, rows=list(map(str, rows)))
