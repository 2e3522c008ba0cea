"""The HTTP API and the page. `app` is the WSGI entry point, set up from the environment."""

from typing import TYPE_CHECKING

from lexiguess.web.factory import create_app

if TYPE_CHECKING:
    from flask import Flask

    app: Flask

__all__ = ["app", "create_app"]


def __getattr__(name: str) -> "Flask":
    """Make `app` when it is first asked for, so that importing this package reads no settings."""
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    made = globals()["app"] = create_app()
    return made
