"""Absurdle: the host has no secret, and answers each guess so as to keep the most words."""

from collections.abc import Sequence

import numpy as np

from lexiguess.wordle.boards import Position, feedback_for
from lexiguess.wordle.feedback import GREEN, YELLOW, Feedback
from lexiguess.wordle.patterns import patterns
from lexiguess.wordle.position import Wordle


def dodge(position: Wordle, guess: str) -> Feedback:
    """The largest part's feedback; among equals the fewest greens, then yellows, then the smallest from the left."""
    codes, sizes = np.unique(patterns(position.vocabulary, guess, position.candidate_ids), return_counts=True)
    largest = (Feedback.from_code(code, position.rules.length) for code in codes[sizes == sizes.max()])
    return min(largest, key=lambda f: (f.colours.count(GREEN), f.colours.count(YELLOW), f.colours))


def host_feedback(position: Position, guess: str, secrets: Sequence[str]) -> str:
    """The reply of the host that the rules name. Absurdle's has no use for secrets."""
    if isinstance(position, Wordle) and position.rules.absurdle:
        return str(dodge(position, guess))
    return feedback_for(position, guess, secrets)
