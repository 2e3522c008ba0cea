"""The API's service on a server, which has threads and a database."""

from collections.abc import Callable
from typing import cast

from flask import current_app

from lexiguess.api.service import Result, Service
from lexiguess.hosting.database import Database
from lexiguess.hosting.lexicons import Lexicons
from lexiguess.hosting.sql_store import SqlStore
from lexiguess.web.search_queue import SearchQueue
from lexiguess.web.warmup import Warmup


class WebService(Service):
    def __init__(self, database: Database, lexicons: Lexicons) -> None:
        super().__init__(SqlStore(database), lexicons)
        self.database = database
        self.search_queue = SearchQueue()
        self.warmup = Warmup(lexicons)

    def search(self, work: Callable[[], Result]) -> Result:
        return self.search_queue.run(work)

    def prepare(self) -> bool:
        self.warmup.start()
        return self.warmup.ready


def service() -> WebService:
    return cast(WebService, current_app.extensions["lexiguess"])
