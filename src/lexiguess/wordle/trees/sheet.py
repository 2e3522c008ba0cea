"""A sheet: what to play after each feedback to an opener."""

from dataclasses import dataclass

from lexiguess.wordle.feedback import Feedback


@dataclass(frozen=True)
class SheetLine:
    feedback: tuple[Feedback, ...]  # to each fixed guess
    guess: str
    offensive: bool  # a slur or an obscenity, to be masked when shown
    remaining: int  # words that give this feedback
    probability: float  # of this feedback
    mean: float | None  # guesses in such a game, the opener included; from best

    def place(self) -> list[tuple[int, ...]]:
        """Lines are looked up tile by tile from the left: grey, then yellow, then green."""
        return [feedback.colours for feedback in self.feedback]


@dataclass(frozen=True)
class Sheet:
    opener: str
    lines: tuple[SheetLine, ...]  # in the order of their `place`
    covered: float = 1.0  # the share of games that the lines cover; long words have too many feedbacks to list
    cut_short: bool = False  # time ran out, so some guesses come from a quicker search than advice would make
