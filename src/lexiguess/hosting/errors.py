"""What can go wrong with a saved game, besides bad input."""

from lexiguess.errors import InputError, LexiguessError


class NotFoundError(InputError):
    """No game or challenge has this id."""


class ConflictError(InputError):
    """A request that was made for another state of the game."""


class UnavailableError(LexiguessError):
    """Nothing is wrong with the request, but it cannot be served now."""
