"""A short way for the two requests that a busy server gets most: a guess, and a new game.

A thread and Flask cost more than the game itself. So the event loop runs the operation on what is in memory, holds
back the one write that it makes, and sends the reply once that write is committed. Whatever else comes of it, such as
an error, or a need for the database or for words, is dropped: the request then goes the ordinary way.
"""

import asyncio
import json
import re
from functools import partial
from typing import Any, NoReturn

from werkzeug.exceptions import TooManyRequests

from lexiguess import api
from lexiguess._base.budget import watched
from lexiguess.api.failures import RefusedError
from lexiguess.api.service import Service
from lexiguess.errors import UnavailableError
from lexiguess.play.saved_games import SavedGames
from lexiguess.storage.database import unavailable
from lexiguess.storage.saved_game import SavedGame
from lexiguess.storage.sql_store import adding, saving
from lexiguess.web.clients import busy
from lexiguess.web.guards import HEADERS, REFUSAL
from lexiguess.web.routes import PREFIX, location_header
from lexiguess.web.service import WebService

Reply = tuple[int, list[tuple[str, str]], bytes]
"""A status, the headers and the body."""

_PATHS = re.compile(f"{PREFIX}/games(/[0-9a-f]+/guesses)?")
_JSON = json.JSONEncoder(separators=(",", ":"))


async def quick_reply(service: WebService, environ: dict[str, Any], client: str) -> Reply | None:
    """What Flask would reply to this WSGI request, or None if Flask must."""
    path, body = environ["PATH_INFO"], environ["wsgi.input"].getvalue()
    sent = (environ["REQUEST_METHOD"], environ.get("CONTENT_TYPE"), environ["CONTENT_LENGTH"])
    if sent != ("POST", "application/json", str(len(body))) or not _PATHS.fullmatch(path) or service.config.cors:
        return None
    try:
        service.admission.check_host(environ)
        service.admission.spend(environ, client, 1)
    except (RefusedError, TooManyRequests):
        return None
    store = _HeldStore(service.games)
    with watched(_leave_to_flask):
        status, reply = api.handle(Service(store, service.lexicons), "POST", path.removeprefix(PREFIX), {}, body)
    if status >= 300 or not (game := store.held):
        return None
    is_new = status == 201
    try:
        if not await asyncio.wrap_future(service.database.submit(*(adding if is_new else saving)(game))):
            return None  # another request or server has moved the game on
    except UnavailableError as error:  # it may have been written all the same, so it must not be played again
        environ[REFUSAL] = partial(unavailable, error.code)
        return None
    service.games.remember(game if is_new else game.next_revision())
    data = f"{_JSON.encode(reply)}\n".encode()
    headers = {"Content-Type": "application/json", "Content-Length": str(len(data))}
    return status, list((headers | location_header(path, status, reply) | HEADERS).items()), data


def _leave_to_flask(*_: object, **__: object) -> NoReturn:
    raise busy()


class _HeldStore:
    """A `Store` for one request. It has only the games that were lately read or saved, and writes nothing."""

    lasting = True

    def __init__(self, games: SavedGames) -> None:
        self._games = games
        self.held: SavedGame | None = None

    def add(self, game: SavedGame) -> None:
        self.held = game

    def load(self, game_id: str) -> SavedGame:
        return self._games.recall(game_id) or _leave_to_flask()

    def save(self, game: SavedGame) -> bool:
        self.held = game
        return True

    games_of = add_challenge = challenge = daily_words = add_daily_word = close = _leave_to_flask
