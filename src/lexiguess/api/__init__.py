"""The operations of the HTTP API, each from a request to a reply.

Nothing here knows of a web framework, a database or threads, so the same code can answer inside a browser.

>>> from lexiguess.storage.store import MemoryStore
>>> handle(Service(MemoryStore()), "POST", "/wordle/share", {}, '{"text": "🟩🟩🟩🟩🟩"}')[1]["won"]
True
"""

from lexiguess.api.routing import handle
from lexiguess.api.service import Service

__all__ = ["Service", "handle"]
