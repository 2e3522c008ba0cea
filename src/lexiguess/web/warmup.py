"""Loading the default words in the background, while the page opens."""

import gc
import threading
from collections.abc import Callable
from contextlib import suppress

from lexiguess.api.routing import all_operations
from lexiguess.errors import LexiguessError
from lexiguess.play.lexicons import Lexicons


def _import_operations(lexicons: Lexicons) -> None:
    all_operations()


def _wordle_words(lexicons: Lexicons) -> None:
    from lexiguess.wordle.setup import Settings

    Settings().position(lexicons.get())


def _hangman_words(lexicons: Lexicons) -> None:
    from lexiguess.hangman.spelling import spelling_model

    spelling_model(lexicons.get())


STEPS: tuple[Callable[[Lexicons], None], ...] = (_wordle_words, _import_operations, _hangman_words)


class Warmup:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._first = threading.Lock()
        self._done = threading.Event()

    @property
    def ready(self) -> bool:
        return self._done.is_set()

    def start(self) -> None:
        """Only the first call does anything."""
        if self._first.acquire(blocking=False):
            threading.Thread(target=self._run, name="warmup", daemon=True).start()

    def _run(self) -> None:
        try:
            for step in STEPS:
                with suppress(LexiguessError):  # the owner's list may have no words for this game
                    step(self._lexicons)
            gc.collect()
            gc.freeze()  # or each full collection stops every request to walk the modules' objects
        finally:
            self._done.set()
