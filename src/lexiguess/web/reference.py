"""The OpenAPI file, and a reference page drawn from it that needs no script and no other host."""

from functools import cache
from typing import Any

from flask import Blueprint, Response, jsonify, render_template

from lexiguess.web.page import HEALTH
from lexiguess.web.routes import PREFIX

blueprint = Blueprint("reference", __name__)


@cache
def _description() -> dict[str, Any]:
    from importlib.metadata import version

    from lexiguess.api.openapi import openapi

    return openapi(version("lexiguess"), PREFIX, [HEALTH])


@blueprint.get("/openapi.json")
def file() -> Response:
    return jsonify(_description())


@blueprint.get("/docs")
def page() -> str:
    return render_template("reference.html", spec=_description())


@blueprint.get("/docs.css")
def style() -> Response:
    return Response(render_template("reference.css"), mimetype="text/css")
