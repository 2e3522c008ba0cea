"""What the operations of one server share."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from lexiguess.hosting.lexicons import Lexicons
from lexiguess.hosting.store import Store

if TYPE_CHECKING:
    from lexiguess.hosting.games import Games

Result = TypeVar("Result")


class Service:
    """This one does all work at once, in the caller's thread. A server with threads overrides the last two methods."""

    def __init__(self, store: Store, lexicons: Lexicons | None = None) -> None:
        self.store = store
        self.lexicons = lexicons or Lexicons()

    @cached_property
    def games(self) -> "Games":
        from lexiguess.hosting.games import Games

        return Games(self.store, self.lexicons)

    def search(self, work: Callable[[], Result]) -> Result:
        """Do the work of an operation that searches."""
        return work()

    def prepare(self) -> bool:
        """A page has opened, and will soon want advice. Returns whether nothing is still being loaded for it."""
        return True
