"""What a kind of game must supply to be hosted."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from lexiguess._base import caps
from lexiguess._base.limit import Limit
from lexiguess.play.view import Progress, SmallHint
from lexiguess.storage.saved_game import Json, SavedGame
from lexiguess.words.vocabulary import Vocabulary

Adviser = str | Callable[[Any], str] | None
"""The strategy behind hints. A request can only name a built-in one; the terminal may bring the user's own."""

# What one request may spend on searching, in a saved game or in the assistant.
WORDLE_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
REVIEW_LIMIT = Limit(threads=1, seconds=caps.REVIEW_SECONDS)
HANGMAN_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS, memory=caps.REQUEST_MEMO_BYTES)


class Host(Protocol):
    """What differs from one kind of game to another. Ids, turns, daily words and saving do not."""

    def settle(self, options: Mapping[str, Any]) -> Json:
        """The settings of a new game: `lang`, `accents` and all else that it needs, with defaults filled in.

        With `any_length` they lack `length`, which is then that of a word drawn from their `vocabularies`.
        """

    def vocabularies(self, settings: Json) -> Sequence[Vocabulary]:
        """The words that a secret is drawn from."""

    def challenge(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        """The settings and the secret of a challenge to guess `word`."""

    def play(self, game: SavedGame, guess: str) -> SavedGame:
        """The game with one more row and its new status. A guess that costs no turn raises an error."""

    def view(self, game: SavedGame) -> Progress:
        """It must not need the word list."""

    def small_hint(self, game: SavedGame, *, with_letter: bool) -> SmallHint:
        """How many words are left, and perhaps one letter of the secret."""

    def advice(self, game: SavedGame, strategy: Adviser, count: int, page: slice | None, probes: str) -> Json:
        """The assistant's reply, with `count` suggestions and that page, if any, of the words that fit.

        Only Wordle has `probes`.
        """
