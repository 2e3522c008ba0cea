"""How good a guess is, in figures that give no word away."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from lexiguess._advice import Note
from lexiguess._base.limit import Limit
from lexiguess._base.messages import percent, tr
from lexiguess.wordle.advice.ranking import Outlook
from lexiguess.wordle.advice.strategies import assess, best
from lexiguess.wordle.advice.suggest import as_json, past_use, unknown_guess_note
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.clues import ignored
from lexiguess.wordle.conflicts import require_fit
from lexiguess.wordle.past import PastUse
from lexiguess.wordle.position import check_playable, shown_guess

TOP_SCORE = 99
_GUESSES_A_LOSS_COSTS = 3
_TRAP = 0.01  # of the chance of winning, given away
_SETTLED = 0.9  # a word with this chance is as good as the answer


@dataclass(frozen=True)
class Verdict:
    guess: str
    skill: Annotated[int, "0 to 99."]
    win_probability: float
    expected_guesses: Annotated[float, "From now on, this one included."]
    ignored: Annotated[tuple[str, ...], "A sentence for each clue that it ignores."]
    trap: Annotated[bool, "Another guess is clearly likelier to win."]
    settled: Annotated[bool, "One word is all but sure, so these figures can tell whether the guess is that word."]
    notes: tuple[Note, ...]
    past: Annotated[PastUse | None, "If past answers were taken into account."] = None
    past_words: Annotated[tuple[str, ...] | None, "Then the guess, if it is one of them."] = None

    def to_json(self) -> dict[str, Any]:
        return as_json(self)


def coach(position: Position, guess: str, *, limit: Limit | None = None, probes: str = "familiar") -> Verdict:
    """Judge a word that the player is considering. A word that the mode forbids raises IllegalGuessError."""
    position = position.with_probes(probes)
    word = playable(position, guess)
    judged = judge(position, word, limit or Limit())
    notes = [] if position.vocabulary.find(word) is not None else [unknown_guess_note(word)]
    if judged.trap:
        message = tr(
            "This risks a trap: more words alike than turns to try them. Another guess wins {chance} of the time.",
            chance=percent(judged.ideal.win_probability),
        )
        notes.append(Note("trap", message))
    expected, wins = judged.outlook
    past = past_use(position), position.boards[0].past_among([word])
    settled = any(board.chances.max() >= _SETTLED for board in open_boards(position))
    unheeded = ignored_clues(position, word)
    return Verdict(word, judged.skill, wins, expected, unheeded, judged.trap, settled, tuple(notes), *past)


def playable(position: Position, guess: str) -> str:
    """The guess as its tiles show it, if it can come next. The player's game may know words that we do not."""
    word = shown_guess(position.vocabulary, guess)
    check_playable(position.solved, len(position.rows), word)
    require_fit(position)
    if fault := position.mode_fault(word):
        raise fault
    return word


class Judgement(NamedTuple):
    outlook: Outlook
    best: str
    ideal: Outlook  # the best guess's

    @property
    def gain(self) -> float:
        """The guesses that the best one would have saved, on average."""
        return max(self.outlook.expected_guesses - self.ideal.expected_guesses, 0.0)

    @property
    def risk(self) -> float:
        """The chance of winning that was given away."""
        return max(self.ideal.win_probability - self.outlook.win_probability, 0.0)

    @property
    def skill(self) -> int:
        """99 for giving nothing away, down to 0 for a whole turn."""
        return round(TOP_SCORE * max(1 - self.gain - _GUESSES_A_LOSS_COSTS * self.risk, 0))

    @property
    def trap(self) -> bool:
        return self.risk >= _TRAP


def judge(position: Position, word: str, limit: Limit) -> Judgement:
    limit = replace(limit, seconds=limit.seconds and limit.seconds / 2)  # for each of two searches
    ranking = best(position, 1, limit)
    first, ideal = position.vocabulary.word(ranking.ids[0]), ranking.outlooks[0]
    return Judgement(ideal if word == first else assess(position, word, limit), first, ideal)


def ignored_clues(position: Position, word: str) -> tuple[str, ...]:
    """With several boards, those of the board whose clues the word follows best."""
    key = position.lexicon.alphabet.key(word)
    return min((tuple(ignored(key, board.clues)) for board in open_boards(position)), key=len)
