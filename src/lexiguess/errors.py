"""The errors that lexiguess raises. Each has a stable `code` for programs and a message for people."""

from typing import Any


class LexiguessError(ValueError):
    """The base of every error here."""

    def __init__(self, code: str, message: str, /, **details: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = details

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, Any]:
        return {"error": {"code": self.code, "message": self.message, **self.details}}


class InputError(LexiguessError):
    """A word, an option or a file that cannot be used as given."""


class IllegalGuessError(InputError):
    """A guess that the game's rules refuse."""


class NoFitError(LexiguessError):
    """No word agrees with every clue. For Wordle, `details["repairs"]` has the likeliest corrections."""


class InvalidTreeError(LexiguessError):
    """A strategy tree that does not do what it claims."""


class UnavailableError(LexiguessError):
    """Nothing is wrong with the request, but it cannot be served now."""
