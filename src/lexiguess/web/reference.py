"""The OpenAPI file, and a reference page drawn from it that needs no script and no other host."""

import json
from typing import Any

from apiflask import APIBlueprint, APIFlask
from flask import Response, current_app, render_template

Json = dict[str, Any]

_FAILURES = {
    "400": "The Host header is not allowed, or the request cannot be read.",
    "404": "There is no such game or challenge.",
    "409": "The request was made for another turn, or the game is over.",
    "413": "The body is too large.",
    "415": "The body is not sent as application/json.",
    "422": "A field is invalid, the rules refuse the guess, or no word fits.",
    "429": "Too many requests from this address.",
    "503": "The server is busy, or its database is out of reach.",
}
_FAILURE: Json = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {
                "code": {"type": "string", "description": "Stable, for programs."},
                "message": {"type": "string", "description": "For people, in the language of Accept-Language."},
                "field": {"type": "string", "description": "With invalid_request: the field at fault."},
                "repairs": {
                    "type": "array",
                    "items": {"type": "object"},
                    "description": "When no word fits: {row, feedback, remaining}, likeliest first.",
                },
            },
        }
    },
}

blueprint = APIBlueprint("reference", __name__, enable_openapi=False)


def describe(app: APIFlask) -> None:
    app.description = "A Wordle assistant, a Wordle game and a Hangman player. Words are read in any case."
    app.config.update(AUTO_SERVERS=False, AUTO_404_RESPONSE=False, AUTO_VALIDATION_ERROR_RESPONSE=False)
    app.spec_processor(_with_failures)
    app.register_blueprint(blueprint)


def _with_failures(spec: Any) -> Any:
    """Add to each route the failures that the guards and the error handlers can answer with."""
    spec["components"]["schemas"]["Failure"] = _FAILURE
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Failure"}}}
    for path, operations in spec["paths"].items():
        for operation in operations.values():
            statuses = ["400", "413"]
            statuses += ["422", "429", "503"] if path.startswith("/api/") else []
            statuses += ["404"] if "/games" in path else []
            statuses += ["409"] if path.endswith(("/guesses", "/hint")) else []
            if "requestBody" in operation:
                operation["requestBody"]["required"] = True
                statuses.append("415")
            for status in sorted(statuses):
                operation["responses"][status] = {"description": _FAILURES[status], "content": content}
    return spec


@blueprint.get("/docs")
def page() -> str:
    spec = json.loads(current_app.view_functions["openapi.spec"]().get_data())  # type: ignore[union-attr]
    return render_template("reference.html", spec=spec)


@blueprint.get("/docs.css")
def style() -> Response:
    return Response(render_template("reference.css"), mimetype="text/css")
