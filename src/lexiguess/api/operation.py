"""An operation: its address, what it takes, what it gives, and the function that does it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lexiguess._base import caps
from lexiguess.api.requests import Field, Fields, Json, group
from lexiguess.api.service import Service

Function = Callable[[Service, Json], Mapping[str, Any]]
"""Takes the request's fields, checked and with the path's among them. Its docstring goes into the reference."""


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    """Below /api/v1. A part such as {id} stands for any text."""
    function: Function
    reply: object
    """The type that the reply's schema is derived from. See `replies.Schemas.of`."""
    body: Fields | None = None
    query: Fields | None = None
    status: int = 200
    searches: bool | Callable[[Mapping[str, Any]], bool] = False
    """Whether it can take a tenth of a second or more, or a function of its query that tells. A server queues it."""
    is_large: Callable[[Json], bool] = lambda _: False
    """Tells from a request's fields whether its search takes much memory. A server runs one such at a time.

    It is called before every search, and before the wait for one, so it may also refuse the request at once.
    """
    takes_file: bool = False
    """Whether the body is a file's bytes rather than JSON. They are then the field `file`."""
    body_bytes: int = caps.BODY_BYTES
    """The most that a body may have."""
    failures: tuple[int, ...] = ()
    """The statuses that it can fail with, besides those that any operation can."""

    def is_search(self, query: Mapping[str, Any]) -> bool:
        return self.searches(query) if callable(self.searches) else self.searches

    def match(self, path: str) -> dict[str, str] | None:
        """The path's fields, if it is this operation's."""
        return found.groupdict() if (found := self._pattern.fullmatch(path)) else None

    @cached_property
    def body_group(self) -> Field:
        return group(self.body or {})

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))
