"""Colouring a guess against a secret, both as a person types them. It needs no word list, and no NumPy."""

from lexiguess.wordle import feedback
from lexiguess.wordle.rules import Row, spell_guess
from lexiguess.wordle.setup import word_length
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DEFAULT_LANG


def score(guess: str, secret: str, *, lang: str = DEFAULT_LANG, accents: str = "fold") -> feedback.Feedback:
    """The colours that `guess` gets. The words may be in any case, and need not be in any list.

    >>> str(score("speed", "Abide")), score("canon", "cañón", lang="es").colours
    ('--Y-Y', (2, 2, 0, 2, 2))
    """
    return typed_row(guess, secret, Alphabet(lang, accents))[1].feedback


def typed_row(guess: str, secret: str, alphabet: Alphabet) -> tuple[str, Row]:
    """The secret as its tiles show it, and the row."""
    secret = alphabet.word(secret)
    guess = spell_guess(guess, alphabet, word_length(secret))
    return secret, Row(guess, feedback.score(alphabet.key(guess), alphabet.key(secret)))
