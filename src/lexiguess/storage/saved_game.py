"""What is saved of a game, and of a challenge."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal, Self

Json = dict[str, Any]
Status = Literal["playing", "won", "lost"]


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
class Challenge(Puzzle):
    player: str | None = None
    """Who made it, if that was in the terminal."""


@dataclass(frozen=True, kw_only=True)
class SavedGame(Puzzle):
    """Everything that is saved of one attempt at a puzzle."""

    id: str
    rows: tuple[Json, ...] = ()
    """One for each turn played. Each has a `guess`; the rest is the kind's own."""
    status: Status = "playing"
    hints: tuple[str, ...] = ()
    """The hints taken, as `turn:level`, so that asking twice counts once."""
    daily: date | None = None
    challenge: bool = False
    challenge_token: str | None = None
    """Games saved in version 1 lack it, even those of a challenge."""
    own_challenge: bool = False
    player: str | None = None
    """Set for games in the terminal, whose record is kept here. A browser keeps its own."""
    revision: int = 0
    """How many times the game has been saved since it began."""

    @property
    def ended(self) -> bool:
        return self.status != "playing"

    def next_revision(self) -> Self:
        """The game as it stands once it has been saved."""
        return replace(self, revision=self.revision + 1)
