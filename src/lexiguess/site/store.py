"""Saved games in the browser.

IndexedDB answers later, and Python cannot wait for it. So a request runs on the games that the worker has read for it.
When it asks for another, it is abandoned, and run again with that one. What it saves is handed to the worker, which
writes it only if no other tab has saved the game meanwhile.
"""

from collections.abc import Mapping
from datetime import date

from lexiguess._base.messages import tr
from lexiguess.play.errors import ConflictError
from lexiguess.site.challenges import challenge_of, token_of
from lexiguess.storage.old_settings import upgraded_settings
from lexiguess.storage.saved_game import Puzzle, SavedGame
from lexiguess.storage.settings import Json
from lexiguess.storage.store import MemoryStore

VERSION = 2


class Interruption(BaseException):
    """Ends a request with `outcome`, and no reply. Like Ctrl-C, it passes every handler of errors."""

    def __init__(self, **outcome: object) -> None:
        self.outcome = outcome


class BrowserStore(MemoryStore):
    """For one request. `records` are by id, with None for a game that IndexedDB lacks."""

    lasting = True

    def __init__(self, records: Mapping[str, Json | None]) -> None:
        super().__init__()
        self._records = records
        self._changed: dict[str, SavedGame] = {}

    def changes(self) -> list[Json]:
        """The records to write."""
        return [record_of(game) for game in self._changed.values()]

    def add(self, game: SavedGame) -> None:
        self._changed[game.id] = game

    def load(self, game_id: str) -> SavedGame | None:
        if game_id in self._changed:
            return self._changed[game_id]
        if game_id not in self._records:
            raise Interruption(needs_game=game_id)
        return game_of(record) if (record := self._records[game_id]) else None

    def save(self, game: SavedGame) -> bool:
        self.add(game.next_revision())
        return True

    def add_challenge(self, challenge: Puzzle) -> str:
        return token_of(challenge)

    def challenge(self, token: str) -> Puzzle | None:
        return challenge_of(token)


def record_of(game: SavedGame) -> Json:
    return {"version": VERSION, **game.to_record(), "daily": game.daily and game.daily.isoformat()}


def game_of(record: Json) -> SavedGame:
    fields = dict(record)
    if (version := fields.pop("version")) > VERSION:
        raise ConflictError("newer_game", tr("This game was saved by a newer version. Reload the page to play it."))
    if version == 1:
        fields["settings"] = upgraded_settings(fields["kind"], fields["settings"], fields.pop("word_list"))
    fields["daily"] = fields["daily"] and date.fromisoformat(fields["daily"])
    return SavedGame.from_record(**fields)
