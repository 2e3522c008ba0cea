"""One game in play, of Wordle or of Hangman. This is the library's; the page's and the terminal's are saved."""

from collections.abc import Sequence
from numbers import Integral
from random import Random
from typing import Any, Self

from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.hangman import round as hangman
from lexiguess.hangman.rules import LIVES
from lexiguess.play import drawing
from lexiguess.storage.saved_game import Status
from lexiguess.wordle import round as wordle
from lexiguess.wordle.position import known_guess
from lexiguess.wordle.rules import Rules
from lexiguess.wordle.setup import Settings
from lexiguess.words.lexicon import Lexicon, bundled
from lexiguess.words.vocabulary import Vocabulary

Round = wordle.Round | hangman.Round


class Game:
    """A secret and the guesses so far. `Game(...)` is Wordle, and `Game.hangman(...)` is Hangman.

    Without a `secret` one is drawn: the same one for the same `seed` and words. Several boards take one each, in a
    list or with commas between. Without `rules`, the secret gives the length and the boards. `game` names one
    such as "termo", which then gives the language, the spelling and the rules.

    >>> game = Game("abide", Lexicon(["abide", "speed"]))
    >>> str(game.guess("speed").feedback), game.status, game.position.candidates
    ('--Y-Y', 'playing', ('ABIDE',))
    """

    _round: Round
    _lexicon: Lexicon
    _name: str | None = None  # in the text to share

    def __init__(
        self,
        secret: str | Sequence[str] | None = None,
        lexicon: Lexicon | None = None,
        rules: Rules | None = None,
        *,
        game: str | None = None,
        seed: int | str | None = None,
    ) -> None:
        if rules and game is not None:
            raise InputError("bad_game", tr("A named game has its own rules, so it cannot be given others."))
        settings = Settings(game=None if game is None else str(game))
        lexicon = settings.secrets_of(lexicon) if lexicon else settings.lexicon()
        if secret is None:
            rules = rules or settings.rules(lexicon)
            secrets = drawing.draw([lexicon.vocabulary(rules.length)], rules.boards, random=_random(seed))
        else:
            several = isinstance(secret, Sequence) and not isinstance(secret, str)
            words = (",".join(map(_text, secret)) if several else _text(secret)).split(",")
            rules = rules or settings.rules(lexicon, like=words[0], boards=len(words))
            secrets = given_secrets(words, lexicon.vocabulary(rules.length), rules.boards)
            if rules.absurdle:
                raise InputError("no_fixed_secret", tr("Absurdle has no fixed secret, so it cannot be given one."))
        self._round = wordle.Round(lexicon.alphabet, rules, tuple(secrets))
        self._lexicon = lexicon.starting_with(secrets[0][0]) if settings.gives_first else lexicon
        self._name = settings.named.name if settings.named else None

    @classmethod
    def hangman(
        cls,
        secret: str | None = None,
        lexicon: Lexicon | None = None,
        *,
        lives: int = LIVES,
        length: int | None = None,
        seed: int | str | None = None,
    ) -> Self:
        """The `secret` is any word or phrase, listed or not. `length` is that of one to be drawn."""
        lexicon = lexicon or bundled()
        if secret is None:
            [secret] = drawing.draw(hangman.secret_lists(lexicon, length), 1, random=_random(seed))
        game = cls.__new__(cls)
        game._round, game._lexicon = hangman.Round(lexicon.alphabet, _text(secret), lives), lexicon
        return game

    def __repr__(self) -> str:
        return f"<Game {self.status}: {' '.join(self._round.guesses) or 'no guesses'}>"

    def _repr_html_(self) -> str:
        """No word is given away before the end."""
        from lexiguess._notebook import display, side_by_side
        from lexiguess.hangman import notebook as hangman_notebook
        from lexiguess.wordle import notebook as wordle_notebook

        position = self.position
        if isinstance(self._round, hangman.Round):
            board = hangman_notebook.board_html(
                position.pattern, position.missed, position.lives_left, position.lexicon
            )
        else:
            board = side_by_side(wordle_notebook.board_html(each.rows, each.vocabulary) for each in position.boards)
        if self.status == "playing":
            return display(board)
        word = hangman_notebook.without_slurs(self.secret, position.lexicon)
        won = self.status == "won"
        return display(
            board,
            tr("You won! The word was {word}.", word=word) if won else tr("You lost. The word was {word}.", word=word),
        )

    # Rows and positions are typed Any, since their classes follow from the kind of game, which the caller knows.

    def guess(self, guess: str) -> Any:
        """Take a turn, and return its row. A refused guess raises IllegalGuessError, and changes nothing."""
        try:
            self._round = self._round.play(_text(guess), self._lexicon)
        except InputError as error:
            raise IllegalGuessError(error.code, error.message) from None
        return self._round.row(-1)

    @property
    def rows(self) -> tuple[Any, ...]:
        """Each has its `guess`, and in Wordle its `feedback`; in Hangman, whether it `hit` and the `pattern` after."""
        return tuple(map(self._round.row, range(len(self._round.guesses))))

    @property
    def position(self) -> Any:
        """What the player knows, for `suggest`: a `Wordle`, `Boards` or `Hangman`."""
        return self._round.position(self._lexicon)

    @property
    def status(self) -> Status:
        return status_of(self._round)

    @property
    def secret(self) -> str:
        """With commas between, for several boards. In Absurdle, one word that fits every row so far."""
        return self._round.secret

    @property
    def share(self) -> str | None:
        """The result without its letters, once the game has ended."""
        name = "hangman" if isinstance(self._round, hangman.Round) else self._name
        return None if self.status == "playing" else share_text(self._round, name)


def status_of(played: Round) -> Status:
    return "won" if played.won else "lost" if played.lost else "playing"


def share_text(played: Round, name: str | None, day: int | None = None, hints: int = 0) -> str:
    """A line such as `lexiguess EN #12 4/6*`, then the grid."""
    number = None if day is None else f"#{day}"
    heading = ["lexiguess", name, played.alphabet.lang.upper(), number, played.result(), hints and f"💡{hints}"]
    return f"{' '.join(str(part) for part in heading if part)}\n\n{played.grid()}".rstrip()


def given_secrets(words: Sequence[str], vocabulary: Vocabulary, boards: int) -> list[str]:
    """Wordle's secrets in the list's spelling. Each must be an accepted word, or the game could not be won."""
    if len(words) != boards:
        raise InputError("bad_boards", plural(boards, "Give one word.", "Give {count} words, separated by commas."))
    return [known_guess(vocabulary, word) for word in words]


def _text(word: object) -> str:
    if not isinstance(word, str):
        raise InputError("not_a_word", tr("Give a word as text, not as {kind}.", kind=type(word).__name__))
    return word


def _random(seed: int | str | None) -> Random | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral | str):
        raise InputError("bad_seed", tr("A seed is a whole number or a text, not {value}.", value=quoted(seed)))
    return Random(seed if isinstance(seed, str) else int(seed))
