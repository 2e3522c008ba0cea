"""The API's service on a server, which has threads and a database."""

import gc
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from flask import current_app, g

from lexiguess._base.shared_work import in_background
from lexiguess.api.owners_past import OwnersPast
from lexiguess.api.routing import all_operations
from lexiguess.api.service import Result, Service
from lexiguess.errors import LexiguessError
from lexiguess.play.lexicons import Lexicons
from lexiguess.storage.database import Database
from lexiguess.storage.sql_store import SqlStore
from lexiguess.web.admission import Admission
from lexiguess.web.config import Config
from lexiguess.web.search_queue import SearchQueue
from lexiguess.wordle.setup import Settings


class WebService(Service):
    def __init__(self, config: Config, lexicons: Lexicons, past: OwnersPast | None = None) -> None:
        self.config = config
        self.database = Database(config.database)
        super().__init__(SqlStore(self.database), lexicons, past)
        self.admission = Admission(config)
        self.search_queue = SearchQueue()
        self._warming = threading.Thread(target=warm_up, args=[lexicons], name="warm-up", daemon=True)
        self._starting = threading.Lock()
        weakref.finalize(self, self.database.close)  # which runs at exit too, under any WSGI server

    def search(self, work: Callable[[], Result], *, is_large: Callable[[], bool]) -> Result:
        with self.search_queue.turn(g.asker, large=is_large()), in_background():
            return work()

    def prepare(self) -> bool:
        with self._starting:
            if self._warming.ident is None:
                self._warming.start()
        return not self._warming.is_alive()


def warm_up(lexicons: Lexicons) -> None:
    """Load the default words while the page opens. The owner's list may have none for one of the games."""
    with suppress(LexiguessError):
        Settings().position(lexicons.get())
    all_operations()
    from lexiguess.hangman.spelling import spelling_model

    with suppress(LexiguessError):
        spelling_model(lexicons.get())
    gc.collect()
    gc.freeze()  # or each full collection stops every request to walk the modules' objects


def service() -> WebService:
    return cast(WebService, current_app.extensions["lexiguess"])
