"""The page's own files, and the health check."""

from pathlib import Path, PurePosixPath

from apiflask import APIBlueprint, fields
from flask import Response, jsonify, send_from_directory

from lexiguess.web.fields import Reply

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

blueprint = APIBlueprint("page", __name__, tag="Server")


class Health(Reply):
    status = fields.String(required=True)


@blueprint.get("/healthz")
@blueprint.output(Health)
def health() -> Response:
    """Check that the server answers.

    It does not touch the database, because the assistant works without one.
    """
    return jsonify(status="ok")


def _file(name: str) -> Response:
    return send_from_directory(STATIC, name, mimetype=_TYPES.get(PurePosixPath(name).suffix))


def _add_file_routes() -> None:
    """A route for each file and folder at the top, where a catch-all would turn the API's 405s into 404s."""
    send = blueprint.doc(hide=True)(lambda name, folder="": _file(folder + name))
    blueprint.add_url_rule("/", "index", send, defaults={"name": "index.html"})
    for entry in sorted(STATIC.glob("[!.]*")):
        endpoint = f"file_{entry.name.replace('.', '_')}"
        if entry.is_dir():
            blueprint.add_url_rule(f"/{entry.name}/<path:name>", endpoint, send, defaults={"folder": f"{entry.name}/"})
        else:
            blueprint.add_url_rule(f"/{entry.name}", endpoint, send, defaults={"name": entry.name})


_add_file_routes()
