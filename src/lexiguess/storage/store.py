"""What play needs of a place to keep games, and the simplest such place."""

import secrets
from datetime import date
from typing import Protocol

from lexiguess.storage.saved_game import Puzzle, SavedGame


def new_id() -> str:
    """Random, so that nobody can guess it and it tells nothing."""
    return secrets.token_hex(16)


class Store(Protocol):
    """Each call takes effect whole or not at all. A store that is out of reach raises `UnavailableError`.

    The ids and tokens that it is asked for come from users, and may be any text.
    """

    @property
    def lasting(self) -> bool:
        """Whether its games outlive this process."""

    def add(self, game: SavedGame) -> None: ...

    def load(self, game_id: str) -> SavedGame | None: ...

    def save(self, game: SavedGame) -> bool:
        """Save a changed game as its next revision, unless someone else has saved it since it was loaded."""

    def games_of(self, player: str, kind: str) -> list[SavedGame]:
        """In the order in which they were last saved."""

    def add_challenge(self, challenge: Puzzle) -> str:
        """Returns its token."""

    def challenge(self, token: str) -> Puzzle | None: ...

    def daily_words(self, series: str, since: date) -> dict[date, str]: ...

    def add_daily_word(self, series: str, day: date, secret: str) -> None:
        """Make this the day's word, unless the day has one."""

    def close(self) -> None: ...


class MemoryStore:
    """For one thread, and until the process ends."""

    lasting = False

    def __init__(self) -> None:
        self._games: dict[str, SavedGame] = {}
        self._challenges: dict[str, Puzzle] = {}
        self._daily_words: dict[str, dict[date, str]] = {}

    def add(self, game: SavedGame) -> None:
        self._games[game.id] = game

    def load(self, game_id: str) -> SavedGame | None:
        return self._games.get(game_id)

    def save(self, game: SavedGame) -> bool:
        if self._games[game.id].revision != game.revision:
            return False
        del self._games[game.id]  # so that it moves to the end
        self.add(game.next_revision())
        return True

    def games_of(self, player: str, kind: str) -> list[SavedGame]:
        return [game for game in self._games.values() if (game.player, game.settings.kind) == (player, kind)]

    def add_challenge(self, challenge: Puzzle) -> str:
        token = new_id()
        self._challenges[token] = challenge
        return token

    def challenge(self, token: str) -> Puzzle | None:
        return self._challenges.get(token)

    def daily_words(self, series: str, since: date) -> dict[date, str]:
        return {day: secret for day, secret in self._daily_words.get(series, {}).items() if day >= since}

    def add_daily_word(self, series: str, day: date, secret: str) -> None:
        self._daily_words.setdefault(series, {}).setdefault(day, secret)

    def close(self) -> None:
        """There is nothing to let go of."""
