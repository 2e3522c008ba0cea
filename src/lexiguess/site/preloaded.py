"""What the worker imports before it takes its snapshot, so that no later visit waits for these modules.

Nothing here may call the core, whose entry points a snapshot cannot hold, nor depend on a site's settings.
Each module delays a first visit, so Hangman's, which are a tenth of the time, are left out.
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

# Modules last for ever, so looking for garbage among them is wasted, now and in each later collection.
gc.disable()
for _name in _MODULES:
    import_module(_name)
gc.freeze()
gc.enable()
