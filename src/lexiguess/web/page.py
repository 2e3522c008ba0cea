"""The page's own files, and the health check."""

from pathlib import Path, PurePosixPath
from typing import TypedDict

from flask import Blueprint, Response, jsonify, send_from_directory

from lexiguess.api.operation import Operation
from lexiguess.api.requests import Json
from lexiguess.api.service import Service
from lexiguess.web.service import service

STATIC = Path(__file__).parent.with_name("page")

# Python asks the Windows registry for these, and a browser refuses a module that it calls text/plain.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

blueprint = Blueprint("page", __name__)


class Health(TypedDict):
    status: str


def check_health(service: Service, request: Json) -> Health:
    """Check that the server answers.

    It does not touch the database, because the assistant works without one.
    """
    return Health(status="ok")


HEALTH = Operation("GET", "/healthz", check_health, Health)


@blueprint.get(HEALTH.path)
def health() -> Response:
    return jsonify(check_health(service(), {}))


def _file(name: str, folder: str = "") -> Response:
    return send_from_directory(STATIC, folder + name, mimetype=_TYPES.get(PurePosixPath(name).suffix))


def _add_file_routes() -> None:
    """A route for each file and folder at the top, where a catch-all would turn the API's 405s into 404s."""
    blueprint.add_url_rule("/", "index", _file, defaults={"name": "index.html"})
    for entry in sorted(STATIC.glob("[!.]*")):
        endpoint = f"file_{entry.name.replace('.', '_')}"
        if entry.is_dir():
            blueprint.add_url_rule(f"/{entry.name}/<path:name>", endpoint, _file, defaults={"folder": f"{entry.name}/"})
        else:
            blueprint.add_url_rule(f"/{entry.name}", endpoint, _file, defaults={"name": entry.name})


_add_file_routes()
