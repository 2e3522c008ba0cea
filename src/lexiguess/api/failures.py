"""Every failure has one shape, `{"error": {"code", "message"}}`, and a status that follows from its class."""

from typing import Annotated, NotRequired, TypedDict

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess.errors import InputError, LexiguessError, UnavailableError
from lexiguess.play.errors import ConflictError, NotFoundError
from lexiguess.wordle.slips import Repair


class RefusedError(InputError):
    """A request that is not even looked at."""


class TooLargeError(InputError):
    """A body over the limit."""


class BodyTypeError(InputError):
    """A body whose Content-Type the operation does not take."""


class Error(TypedDict):
    code: Annotated[str, "Stable, for programs."]
    message: Annotated[str, "For people, in the language of Accept-Language."]
    field: Annotated[NotRequired[str], "With invalid_request: the field at fault."]
    repairs: Annotated[NotRequired[list[Repair]], "With no_word_fits: likeliest first."]
    unlisted: Annotated[NotRequired[list[str]], "With no_word_fits: words in use that fit, but that the list lacks."]
    left_out: Annotated[NotRequired[list[str]], "With no_word_fits: the used or refused words that do fit."]


class Failure(TypedDict):
    error: Error


_STATUSES = {
    RefusedError: 400,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    BodyTypeError: 415,
    UnavailableError: 503,
}


def status_of(error: LexiguessError) -> int:
    return _STATUSES.get(type(error), 422)


def protocol_error(status: int) -> LexiguessError:
    """The error for a status that says it all."""
    if status == 413:
        return too_large(caps.BODY_BYTES)
    errors = {
        404: ("not_found", tr("There is nothing at this address.")),
        405: ("method_not_allowed", tr("This address does not take that method.")),
        415: ("not_json", tr("Send JSON, with the header Content-Type: application/json.")),
        429: ("rate_limited", tr("Too many requests. Try again in a moment.")),
        500: ("internal_error", tr("Something went wrong on the server.")),
    }
    return LexiguessError(*errors.get(status, ("bad_request", tr("The request cannot be read."))))


def too_large(limit: int) -> TooLargeError:
    return TooLargeError("body_too_large", tr("The request is over the limit of {limit} bytes.", limit=number(limit)))


def log_crash(error: Exception, method: str, route: str) -> None:
    """An exception's own text can quote a secret, and a game's address is the key to it. The log gets neither."""
    import logging
    import traceback

    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("lexiguess.web").error("%s in %s %s\n%s", type(error).__name__, method, route, frames)
