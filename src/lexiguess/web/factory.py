"""Putting the app together."""

from collections.abc import Iterable
from functools import lru_cache
from importlib.metadata import version
from typing import Any

from apiflask import APIFlask
from flask import Flask
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from lexiguess._base.messages import LANGUAGES, use_language
from lexiguess.hosting.database import Database
from lexiguess.hosting.games import Games
from lexiguess.hosting.lexicons import Shelf
from lexiguess.hosting.store import Store
from lexiguess.web import games, hangman, lexicons, page, reference, wordle
from lexiguess.web.config import Config
from lexiguess.web.failures import handle_failures
from lexiguess.web.guards import guard
from lexiguess.web.search_queue import Gate
from lexiguess.web.service import Service
from lexiguess.web.warmup import Warmup
from lexiguess.words.lexicon import Lexicon

BLUEPRINTS = (
    wordle.blueprint,
    hangman.blueprint,
    games.blueprint,
    lexicons.blueprint,
)


class _App(APIFlask):
    def wsgi_app(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        with use_language(interface_language(environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])):
            return super().wsgi_app(environ, start_response)


@lru_cache(maxsize=256)
def interface_language(accept_language: str) -> str:
    """The first of the browser's languages that we speak, whatever its region."""
    wanted = parse_accept_header(accept_language, LanguageAccept)
    languages = (tag.lower().partition("-")[0] for tag, quality in wanted if quality > 0)
    return next((lang for lang in languages if lang in LANGUAGES), "en")


def create_app(**settings: Any) -> Flask:
    """The WSGI app. It opens no database and starts no thread before its first request, so it is safe to fork.

    The settings are `database`, `cors`, `hosts`, `rate`, `proxies`, `lang`, `accents`, `words` and `answers`.
    One that is left out comes from its environment variable, such as LEXIGUESS_DATABASE.
    """
    config = Config.read(**settings)
    shelf = Shelf(Lexicon(config.words, config.answers, lang=config.lang, accents=config.accents))
    store = Store(Database(config.database))

    app = _App(
        __package__,
        title="lexiguess",
        version=version("lexiguess"),
        docs_path=None,
        json_errors=False,
        static_folder=None,  # type: ignore[arg-type]
    )
    app.extensions["lexiguess"] = Service(shelf, Games(store, shelf), Gate(), Warmup(shelf))
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.url_map.merge_slashes = app.url_map.redirect_defaults = False
    handle_failures(app)
    guard(app, config)
    for blueprint in BLUEPRINTS:
        app.register_blueprint(blueprint, url_prefix="/api/v1")
    app.register_blueprint(page.blueprint)
    reference.describe(app)
    return app
