"""A sheet: what to play after each feedback to an opener."""

from dataclasses import dataclass
from typing import Annotated

from lexiguess.wordle.feedback import Feedback


@dataclass(frozen=True)
class SheetLine:
    feedback: Annotated[tuple[Feedback, ...], "To each fixed guess."]
    guess: str
    offensive: Annotated[bool, "A slur or an obscenity, to be masked when shown."]
    remaining: Annotated[int, "Words that give this feedback."]
    probability: Annotated[float, "Of this feedback."]
    mean: Annotated[float | None, "Guesses in such a game, the opener included; from best."]
    past: Annotated[bool | None, "True if the guess has been an answer."] = None

    def place(self) -> list[tuple[int, ...]]:
        """Lines are looked up tile by tile from the left: grey, then yellow, then green."""
        return [feedback.colours for feedback in self.feedback]


@dataclass(frozen=True)
class Sheet:
    opener: str
    lines: Annotated[tuple[SheetLine, ...], "In the order of their `place`."]
    covered: Annotated[
        float, "The share of games that the lines cover; long words have too many feedbacks to list."
    ] = 1.0
    cut_short: Annotated[bool, "Time ran out, so some guesses come from a quicker search than advice would make."] = (
        False
    )
