"""What can go wrong with a saved game, besides bad input."""

from lexiguess._base.messages import tr
from lexiguess.errors import InputError


class NotFoundError(InputError):
    """No game or challenge has this id."""


class ConflictError(InputError):
    """A request that was made for another state of the game."""


def word_list_changed() -> ConflictError:
    message = tr("The word list has changed since this game began, so it has no hints. You can still finish it.")
    return ConflictError("word_list_changed", message)


def offensive_secret() -> InputError:
    return InputError("offensive_word", tr("An offensive word cannot be the secret."))
