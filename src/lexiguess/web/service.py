"""The API's service on a server, which has threads and a database."""

import weakref
from collections.abc import Callable
from typing import cast

from flask import current_app, g

from lexiguess._base.shared_work import in_background
from lexiguess.api.owners_past import OwnersPast
from lexiguess.api.service import Result, Service
from lexiguess.play.lexicons import Lexicons
from lexiguess.storage.database import Database
from lexiguess.storage.sql_store import SqlStore
from lexiguess.web.admission import Admission
from lexiguess.web.config import Config
from lexiguess.web.search_queue import SearchQueue
from lexiguess.web.warmup import Warmup


class WebService(Service):
    def __init__(self, config: Config, lexicons: Lexicons, past: OwnersPast | None = None) -> None:
        self.config = config
        self.database = Database(config.database)
        super().__init__(SqlStore(self.database), lexicons, past)
        self.admission = Admission(config)
        self.search_queue = SearchQueue()
        self.warmup = Warmup(lexicons)
        weakref.finalize(self, self.database.close)  # which runs at exit too, under any WSGI server

    def search(self, work: Callable[[], Result], *, is_large: Callable[[], bool]) -> Result:
        with self.search_queue.turn(g.asker, large=is_large()), in_background():
            return work()

    def prepare(self) -> bool:
        self.warmup.start()
        return self.warmup.ready


def service() -> WebService:
    return cast(WebService, current_app.extensions["lexiguess"])
