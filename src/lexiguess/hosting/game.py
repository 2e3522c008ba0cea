"""A saved game, and what a kind of game must supply to be hosted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, Protocol

from lexiguess.words.vocabulary import Vocabulary

Json = dict[str, Any]
Status = Literal["playing", "won", "lost"]

HINT_LEVELS = ("count", "letter", "suggestion", "list")


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A secret, and the rules under which it is to be found."""

    kind: str
    settings: Json
    word_list: str
    """The identity of the words that the secret was chosen from."""
    secret: str = field(repr=False)
    """Comma-separated when there are several boards."""


@dataclass(frozen=True, kw_only=True)
class Game(Puzzle):
    """Everything that is saved of one attempt at a puzzle."""

    id: str
    rows: tuple[Json, ...] = ()
    """One for each turn played. Each has a `guess`; the rest is the kind's own."""
    status: Status = "playing"
    hints: tuple[str, ...] = ()
    """The hints taken, as `turn:level`, so that asking twice counts once."""
    daily: date | None = None
    challenge: bool = False
    player: str | None = None
    """Set for games in the terminal, whose record is kept here. A browser keeps its own."""
    revision: int = 0
    """How many times the game has been saved since it began."""

    @property
    def ended(self) -> bool:
        return self.status != "playing"


class Host(Protocol):
    """What differs from one kind of game to another. Ids, turns, daily words and saving do not."""

    def settle(self, options: Mapping[str, Any]) -> Json:
        """The settings of a new game: `lang`, `accents` and all else that it needs, with defaults filled in."""

    def vocabularies(self, settings: Json) -> Sequence[Vocabulary]:
        """The words that a secret is drawn from."""

    def dare(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        """The settings and the secret of a challenge to guess `word`."""

    def play(self, game: Game, guess: str) -> Game:
        """The game with one more row and its new status. A guess that costs no turn raises an error."""

    def view(self, game: Game) -> Json:
        """What a player sees besides the settings, `rows` at least. It must not need the word list."""

    def hint(self, game: Game, level: str, strategy: str | None) -> Json:
        """A hint of one of the `HINT_LEVELS`, with `remaining` at least."""
