"""Every failure, in one shape: `{"error": {"code", "message"}}`."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Response, jsonify, request
from werkzeug.exceptions import HTTPException

from lexiguess._base import caps
from lexiguess._base.messages import number, quoted, tr
from lexiguess.errors import InputError, LexiguessError
from lexiguess.hosting.errors import ConflictError, NotFoundError, UnavailableError


class RefusedError(InputError):
    """A request that is not even looked at."""


_STATUSES = {RefusedError: 400, NotFoundError: 404, ConflictError: 409, UnavailableError: 503}

log = logging.getLogger("lexiguess.web")


def handle_failures(app: APIFlask) -> None:
    app.register_error_handler(LexiguessError, _ours)
    app.register_error_handler(HTTPError, _invalid)
    app.register_error_handler(HTTPException, _protocol)
    app.register_error_handler(Exception, _unexpected)


def protocol_error(status: int) -> LexiguessError:
    errors = {
        404: ("not_found", tr("There is nothing at this address.")),
        405: ("method_not_allowed", tr("This address does not take that method.")),
        413: ("body_too_large", tr("The request is over the limit of {limit} bytes.", limit=number(caps.BODY_BYTES))),
        415: ("not_json", tr("Send JSON, with the header Content-Type: application/json.")),
        429: ("rate_limited", tr("Too many requests. Try again in a moment.")),
        500: ("internal_error", tr("Something went wrong on the server.")),
    }
    return LexiguessError(*errors.get(status, ("bad_request", tr("The request cannot be read."))))


def _reply(error: LexiguessError, status: int) -> Response:
    response = jsonify(error.to_json())
    response.status_code = status
    if status == 503:
        response.headers["Retry-After"] = "1"
    return response


def _ours(error: LexiguessError) -> Response:
    return _reply(error, _STATUSES.get(type(error), 422))


def _invalid(error: HTTPError) -> Response:
    """A body or a query that does not fit its schema."""
    faults = [fault for location in dict(error.detail).values() for fault in _faults(location)]
    field, reason = faults[0]
    return _reply(InputError("invalid_request", f"{quoted(field)}: {reason}", field=field[:100]), 422)


def _faults(messages: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(messages, dict):
        for name, inner in messages.items():
            yield from _faults(inner, path if name == "_schema" else (*path, str(name)))
    else:
        yield ".".join(path), _translated(messages[0])


def _translated(reason: str) -> str:
    """marshmallow's own sentences, in ours. Those of our validators pass as they are."""
    if reason.startswith("Missing data"):
        return tr("This field is required.")
    if reason.startswith("Unknown field"):
        return tr("There is no such field.")
    if reason.startswith(("Not a valid", "Invalid input", "Field may not be null", "Special numeric", "Number too")):
        return tr("This value has the wrong type or form.")
    return reason


def _protocol(error: HTTPException) -> Response:
    status = error.code or 400
    response = _reply(protocol_error(status), status)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _unexpected(error: Exception) -> Response:
    # An exception's own text can quote a secret, and a game's address is the key to it. The log gets neither.
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in %s %s\n%s", type(error).__name__, request.method, request.url_rule, frames)
    return _reply(protocol_error(500), 500)
