"""Words in use that fit a board, though the bundled list lacks them."""

from itertools import chain

import numpy as np

from lexiguess._base.memory_cache import cached
from lexiguess.wordle.position import Wordle
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.spellings import code_points
from lexiguess.words.vocabulary import Vocabulary, Words

_SHOWN = 10


def unlisted(board: Wordle) -> list[str]:
    """Words before names. A user's own list is taken to be their game's, so it lacks nothing."""
    if not board.lexicon.bundled:
        return []
    lexicon, length = board.lexicon, board.rules.length
    vocabulary = cached(lexicon, ("unlisted", length), lambda: _unlisted_words(lexicon, length))
    words: list[str] = vocabulary.spellings[board.fits_among(vocabulary)].tolist() if len(vocabulary) else []
    marked = set(chain(*board.marks))  # a word that the list lacks is there by its key
    return [word for word in words if vocabulary.alphabet.key(word) not in marked][:_SHOWN]


def _unlisted_words(lexicon: Lexicon, length: int) -> Vocabulary:
    """People disguise a slur by changing a letter, so the words one letter from a slur are left out."""
    listed, spellings = lexicon.vocabulary(length), lexicon.unlisted(length)
    points, decent = code_points(spellings), np.ones(len(spellings), np.bool_)
    for slur in code_points(listed.spellings[listed.offensive]):
        decent &= np.count_nonzero(points != slur, axis=1) > 1
    spellings = spellings[decent]
    no, none = np.zeros(len(spellings), np.bool_), Words.none(length)
    words = Words(spellings, np.arange(len(spellings), 0, -1.0), no, no, no, no, no)
    return Vocabulary.of(lexicon.alphabet, length, words, none, closed=False)
