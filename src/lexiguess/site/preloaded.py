"""What the worker loads before it takes its snapshot, so that no later visit waits for it.

Nothing here may call the core, whose entry points a snapshot cannot hold. Nor may it depend on a site's settings, but
for its words, which the snapshot's name stands for.
"""

import gc
from importlib import import_module

_MODULES = (
    "encodings.cp437",  # for zip files
    "lexiguess.site.engine",
    "lexiguess.site.daily",
    "lexiguess.api.wordle",
    "lexiguess.api.play",
    "lexiguess.api.record",
    "lexiguess.wordle.advice.word_list",
)
"""Each delays a first visit, so Hangman's, which are a tenth of the time, are left out."""

_languages: set[str] = set()


def load_words(lang: str, default_lang: str, accents: str, own: bool) -> bool:
    """Those of the usual length. True if they were not loaded before, and their files are here."""
    from lexiguess.site.engine import site_lexicons
    from lexiguess.site.store import Interruption
    from lexiguess.wordle.rules import USUAL_LENGTH

    if lang in _languages:
        return False
    try:
        site_lexicons(default_lang, accents, own).get(lang).vocabulary(USUAL_LENGTH)
    except Interruption:
        return False
    _languages.add(lang)
    return True


# Modules last for ever, so looking for garbage among them is wasted, now and in each later collection.
gc.disable()
for _name in _MODULES:
    import_module(_name)
import_module("lexiguess.api.routing").operations_at("/wordle/suggest")  # which compiles the routes' patterns
gc.freeze()
gc.enable()
