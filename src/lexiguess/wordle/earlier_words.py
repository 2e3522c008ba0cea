"""A position with the words of earlier releases, for the checkpoints and trees that they wrote.

docs/solvers.md says, under "Changing the bundled words", when and how to add a release.
"""

from collections.abc import Iterator

from lexiguess.wordle.position import Wordle
from lexiguess.words.bundled.first_release import FirstReleaseLexicon
from lexiguess.words.languages import STANDARD


def with_earlier_words(position: Wordle) -> Iterator[Wordle]:
    """For each release whose letters, words or weights have changed since, newest first, if some word of it fits."""
    if position.lexicon.alphabet.spelling == STANDARD:  # the first release had no other
        earlier = position.among(FirstReleaseLexicon(position.lexicon))
        if len(earlier.candidate_ids):
            yield earlier
