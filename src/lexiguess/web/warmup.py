"""Compiling the kernels and loading the default words in the background, while the page opens."""

import contextvars
import gc
import threading
from collections.abc import Callable
from contextlib import suppress

from lexiguess._base.limit import Limit
from lexiguess.errors import LexiguessError
from lexiguess.hangman.spelling import spelling_of
from lexiguess.hangman.watch import watch
from lexiguess.hosting.lexicons import Shelf
from lexiguess.hosting.wordle import asked_for
from lexiguess.wordle.advice.suggest import suggest
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import Rules
from lexiguess.words.lexicon import Lexicon


def _wordle(shelf: Shelf) -> None:
    """A small search at each width of feedback code, then the opening of the default words."""
    for stem in ("ATCH", "ATCHES", "ATCHMAKERS"):
        rhymes = Lexicon(dict.fromkeys([letter + stem for letter in "BCHLM"], 1.0))
        suggest(Wordle(rhymes, Rules(1 + len(stem))), limit=Limit(threads=1))
    settings, lexicon = asked_for(shelf, {})
    suggest(settings.position(lexicon), limit=Limit(threads=1))


def _hangman(shelf: Shelf) -> None:
    """A small game that needs every kernel, and the spelling of the default words."""
    rhymes = Lexicon(dict.fromkeys(["BAT", "CAT", "HAT", "MAT"], 1.0))
    watch(rhymes, "ZOO", lives=3, limit=Limit(threads=1))
    watch(rhymes, "CAT", "entropy")
    spelling_of(shelf.lexicon())


STEPS: tuple[Callable[[Shelf], None], ...] = (
    _wordle,
    _hangman,
)


class Warmup:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._first = threading.Lock()
        self._done = threading.Event()

    @property
    def ready(self) -> bool:
        return self._done.is_set()

    def start(self) -> None:
        """Only the first call does anything."""
        if self._first.acquire(blocking=False):
            in_this_language = contextvars.copy_context().run
            threading.Thread(target=in_this_language, args=[self._run], name="warmup", daemon=True).start()

    def finish(self) -> None:
        self.start()
        self._done.wait()

    def _run(self) -> None:
        try:
            for step in STEPS:
                with suppress(LexiguessError):  # the owner's list may have no words for this game
                    step(self._shelf)
            gc.collect()
            gc.freeze()  # or each full collection stops every request to walk the compiler's objects
        finally:
            self._done.set()
