import json

import pytest

from lexiguess import api
from lexiguess.play.lexicons import Lexicons
from lexiguess.storage.store import MemoryStore
from lexiguess.words.lexicon import Lexicon


@pytest.fixture
def asking():
    """`asking(words, answers)` is a function that POSTs to one more service, or GETs if it is given a `query`."""

    def service(*lists, lang="en"):
        own = api.Service(MemoryStore(), Lexicons(Lexicon(*lists, lang=lang)))

        def ask(path, query=None, **body):
            return api.handle(own, "POST" if query is None else "GET", path, query or {}, json.dumps(body))[1]

        return ask

    return service


@pytest.fixture
def ask(asking):
    """On the bundled words."""
    return asking()
