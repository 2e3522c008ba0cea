"""The rules of Hangman, for a secret that is known."""

from dataclasses import dataclass, replace

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.words.alphabet import SEPARATORS, Alphabet, is_letter

HIDDEN = "_"
LIVES = 6

STRATEGIES = ("best", "optimal", "frequency", "entropy", "spelling")
DEFAULT = "best"

MOST_ROUNDS = {"best": 1_000, "frequency": 2_000, "entropy": 2_000, "spelling": 500}
"""The games that a strategy can play in one request, on any bundled list; `benchmarks.hangman` times them.

`optimal` has none, as its very first letter can take minutes.
"""


def phrase(alphabet: Alphabet, text: str, also: str = "") -> str:
    """The spelling of a word or phrase, which may hold the symbols in `also`."""
    spelling = " ".join(alphabet.spell(text).split())
    if len(spelling) > caps.HANGMAN_LENGTHS[-1]:
        message = tr("{word} is longer than {most} letters.", word=quoted(text), most=caps.HANGMAN_LENGTHS[-1])
        raise InputError("bad_length", message)
    for symbol in spelling:
        if not (is_letter(symbol) or symbol in SEPARATORS + also):
            message = tr("{word} has {symbol}, which is not a letter.", word=quoted(text), symbol=quoted(symbol))
            raise InputError("not_a_word", message)
    if not spelling.strip(SEPARATORS):
        raise InputError("not_a_word", tr("A word needs at least one letter."))
    return spelling


@dataclass(frozen=True)
class Round:
    """One game, as the keeper of the secret sees it. A guess is a letter, or the whole secret.

    >>> Round(Alphabet(), "Alaska").play("a").pattern
    'A_A__A'
    """

    alphabet: Alphabet
    secret: str
    lives: int = LIVES
    guesses: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_range("lives", self.lives, caps.LIVES)
        object.__setattr__(self, "secret", phrase(self.alphabet, self.secret))

    def hits(self, guess: str) -> bool:
        key = self.alphabet.fold(self.secret)
        return guess in key if len(guess) == 1 else _letters(guess) == _letters(key)

    @property
    def pattern(self) -> str:
        """A hit shows every copy of its letter. Spaces, hyphens and apostrophes are shown from the start."""
        if any(len(guess) > 1 and self.hits(guess) for guess in self.guesses):
            return self.secret
        shown = {*self.guesses, *SEPARATORS}
        return "".join(tile if self.alphabet.fold(tile) in shown else HIDDEN for tile in self.secret)

    @property
    def missed(self) -> str:
        return "".join(guess for guess in self.guesses if len(guess) == 1 and not self.hits(guess))

    @property
    def wrong_words(self) -> tuple[str, ...]:
        return tuple(guess for guess in self.guesses if len(guess) > 1 and not self.hits(guess))

    @property
    def lives_left(self) -> int:
        return self.lives - len(self.missed) - len(self.wrong_words)

    @property
    def won(self) -> bool:
        return HIDDEN not in self.pattern

    @property
    def lost(self) -> bool:
        """The miss that takes the last life loses."""
        return self.lives_left <= 0

    def play(self, guess: str, keyboard: str | None = None) -> "Round":
        """The round after a guess. What cannot be a fresh guess is refused, and so costs no life.

        That includes a letter that is not on the `keyboard`, unless the secret itself needs such letters.
        """
        if self.won or self.lost:
            raise IllegalGuessError("game_over", tr("This game is over."))
        try:
            key = self.alphabet.fold(phrase(self.alphabet, guess))
        except InputError as error:
            message = tr("{guess} is not a letter or a word.", guess=quoted(guess))
            raise IllegalGuessError("not_a_letter", message) from error
        if (
            keyboard
            and (foreign := _missing(key, keyboard))
            and not _missing(self.alphabet.fold(self.secret), keyboard)
        ):
            message = tr("{letter} is not in this game's alphabet.", letter=foreign[0])
            raise IllegalGuessError("not_a_letter", message)
        if _letters(key) in map(_letters, self.guesses):
            raise IllegalGuessError("already_guessed", tr("{guess} was already guessed.", guess=key))
        if len(key) > 1 and len(_letters(key)) != len(_letters(self.secret)):
            message = tr("Guess one letter, or all {length} at once.", length=len(_letters(self.secret)))
            raise IllegalGuessError("wrong_length", message)
        return replace(self, guesses=(*self.guesses, key))


def _missing(text: str, keyboard: str) -> list[str]:
    return [letter for letter in _letters(text) if letter not in keyboard]


def _letters(text: str) -> str:
    return "".join(tile for tile in text if tile not in SEPARATORS)
