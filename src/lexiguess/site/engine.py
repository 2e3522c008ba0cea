"""The API inside the browser. The worker, page/js/site/worker.js, calls `Engine.answer` for each request."""

import json
import random
import sys
import time
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, Protocol
from urllib.parse import parse_qsl, unquote

from lexiguess import api
from lexiguess._base import memory_cache
from lexiguess._base.budget import watched
from lexiguess._base.messages import use_language
from lexiguess._core.meter import renewer
from lexiguess.api.owners_past import OwnersPast
from lexiguess.api.requests import Json
from lexiguess.play.lexicons import Lexicons
from lexiguess.site.store import BrowserStore, Interruption
from lexiguess.storage.settings import GameSettings
from lexiguess.words.bundled import packs
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from lexiguess.play.saved_games import SavedGames

_PATIENCE_SECONDS = 0.1
"""Between asking whether a request is still wanted, which takes a millisecond or two. Most end sooner."""

_KEPT_MEGABYTES = 50
"""Of word lists and models: enough for a game of Hangman in any bundled language.

Phones kill a tab that grows too large; benchmarks/site_memory.py measures ours.
"""

_READERS = Path("/packages/readers")

Progress = Callable[[int, int], None]


class Buffer(Protocol):
    """A typed array of JavaScript's."""

    def to_bytes(self) -> bytes: ...


class Engine:
    """`settings` is JSON: the site's `lang`, `accents`, `seed`, `kept` and `past`, and whether it has an `own` list."""

    def __init__(self, settings: str) -> None:
        self._settings = json.loads(settings)
        self._past = OwnersPast.from_shipped(self._settings["lang"], self._settings.get("past", ""))
        random.seed()  # or every engine that starts from one snapshot would draw the same numbers
        renewer()  # now, before the browser's compiler has other work
        memory_cache.set_limit(_KEPT_MEGABYTES)

    def answer(
        self, request: str, records: str, is_wanted: Callable[[], bool], progress: Progress, image: Buffer | None = None
    ) -> str:
        """`request` has `method`, `path`, `body` and `language`. `records` pairs ids with the games read so far.

        An `image` takes the place of the body. It is a file, whose `header` the browser has read, and which it may have
        found `damaged`; or its pixels, if the request has their `width`. The request may list the `only` other
        languages to try on it.

        The outcome is the reply's `status` and `text`, with the `changes` to save. Or it is one of `needs_game`,
        `needs_words`, `needs_file`, `needs_pixels` and `dropped`, and nothing has changed.
        """
        asked, store = json.loads(request), BrowserStore(dict(json.loads(records)))
        path, _, query = asked["path"].partition("?")
        parameters = dict(reversed(parse_qsl(query, keep_blank_values=True)))  # the first of each name counts
        parameters |= {"width": str(asked["width"])} if "width" in asked else {}
        body = asked["body"] if image is None else image.to_bytes()
        try:
            with use_language(asked["language"]), watched(_dropping_unless(is_wanted)):
                lexicons = site_lexicons(self._settings["lang"], self._settings["accents"], self._settings["own"])
                lexicons.is_offline = "only" in asked
                service = _Service(store, lexicons, self._past, self._settings, progress, asked)
                status, reply = api.handle(service, asked["method"], unquote(path), parameters, body)
        except Interruption as interruption:
            return json.dumps(interruption.outcome)
        changes = store.changes() if status < 400 else []
        return json.dumps({"status": status, "text": json.dumps(reply), "changes": changes})


@cache
def site_lexicons(lang: str, accents: str, own: bool) -> "_Lexicons":
    words, answers = _pack(lang).own_lists() if own else (None, None)
    return _Lexicons(Lexicon(words, answers, lang=lang, accents=accents), has_wordfreq=False)


class _Lexicons(Lexicons):
    is_offline = False
    """During a request that is asked again because a download failed."""

    def dictionary(self, settings: GameSettings) -> Lexicon | None:
        try:
            return super().dictionary(settings)
        except Interruption as missing:
            if self.is_offline:
                return None
            raise Interruption(**missing.outcome, can_do_without=True) from None

    def get(self, lang: str | None = None, accents: str | None = None) -> Lexicon:
        lexicon = super().get(lang, accents)
        _pack(lexicon.lang)
        return lexicon


class _Service(api.Service):
    rounds_seconds = None  # nobody else waits, and the player can stop them

    def __init__(
        self,
        store: BrowserStore,
        lexicons: Lexicons,
        past: OwnersPast | None,
        settings: Json,
        progress: Progress,
        asked: Json,
    ) -> None:
        super().__init__(store, lexicons, past)
        self._settings = settings
        self._progress = progress
        self._asked = asked

    @cached_property
    def games(self) -> "SavedGames":
        from lexiguess.play.saved_games import SavedGames

        return SavedGames(self.store, self.lexicons, self._daily_secrets)

    def progress(self, done: int, total: int) -> None:
        self._progress(done, total)

    def decode_image(self, data: bytes) -> NoReturn:
        from lexiguess.screenshots.files import check_bytes, check_size, damaged, lacks_its_end, undecodable
        from lexiguess.screenshots.letters import MODEL_FILE

        header = self._asked["header"]
        check_bytes(data)
        if not header["size"] or self._asked.get("damaged"):
            raise undecodable(header["type"])
        check_size(*header["size"])
        if lacks_its_end(data):
            raise damaged()
        raise Interruption(needs_pixels=True) if MODEL_FILE.exists() else Interruption(needs_file="letters")

    def load_readers(self) -> None:
        if not _READERS.exists():
            raise Interruption(needs_file="readers")
        if str(_READERS) not in sys.path:
            sys.path.append(str(_READERS))
            for folder in _READERS.iterdir():  # such as encodings, of which the engine has only a part
                if folder.is_dir() and not (folder / "__init__.pyc").exists():
                    import_module(folder.name).__path__.append(str(folder))

    def languages_at_hand(self, guesses: list[str]) -> list[str]:
        from lexiguess.site import word_samples

        if "only" in self._asked:
            return list(self._asked["only"])
        if not word_samples.FOLDER.exists():
            raise Interruption(needs_file="samples")
        return word_samples.likeliest_languages(guesses)

    def _daily_secrets(self, series: str, day: date, vocabularies: Sequence[Vocabulary], boards: int) -> list[str]:
        from lexiguess.site.daily import site_secrets

        return site_secrets(self._settings["seed"], self._settings["kept"], series, day, vocabularies, boards)


def _pack(lang: str) -> packs.Pack:
    if pack := packs.of(lang):
        return pack
    raise Interruption(needs_words=lang)


def _dropping_unless(is_wanted: Callable[[], bool]) -> Callable[[], None]:
    due = time.monotonic() + _PATIENCE_SECONDS

    def watch() -> None:
        nonlocal due
        if time.monotonic() >= due:
            if not is_wanted():
                raise Interruption(dropped=True)
            due = time.monotonic() + _PATIENCE_SECONDS

    return watch
