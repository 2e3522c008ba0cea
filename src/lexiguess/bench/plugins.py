"""A user's own strategy, named as `module:function` or `path/to/file.py:function`."""

import functools
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError


def load_function(name: str) -> Callable[[Any], Any]:
    """The function, with whatever it raises turned into an error that names it."""
    module, _, attribute = name.rpartition(":")
    file = Path(module)
    folder, module = (file.parent, file.stem) if file.suffix == ".py" else (Path(), module)
    if str(folder.resolve()) not in sys.path:
        sys.path.insert(0, str(folder.resolve()))
    try:
        function = getattr(importlib.import_module(module), attribute)
    except Exception as error:
        message = tr("Cannot load the strategy {name}: {reason}", name=quoted(name, 200), reason=_described(error))
        raise InputError("bad_strategy", message) from error

    @functools.wraps(function)
    def guarded(position: Any) -> Any:
        try:
            return function(position)
        except Exception as error:
            message = tr(
                "The strategy {name} failed on {position}: {reason}",
                name=quoted(name, 200),
                position=position,
                reason=_described(error),
            )
            raise InputError("bad_strategy", message) from error

    return guarded


def _described(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
