"""What can go wrong with a saved game, besides bad input."""

from lexiguess.errors import InputError


class NotFoundError(InputError):
    """No game or challenge has this id."""


class ConflictError(InputError):
    """A request that was made for another state of the game."""
