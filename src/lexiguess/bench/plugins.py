"""A user's own strategy, named as `module:function` or `path/to/file.py:function`."""

import functools
import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError


def load_function(name: str) -> Callable[[Any], Any]:
    """The function, with whatever it raises turned into an error that names it."""
    home, _, attribute = name.rpartition(":")
    try:
        function = getattr(_module(home), attribute)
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


def _module(home: str) -> ModuleType:
    """It may import its neighbours. A module's name is looked up in the current folder first."""
    file = Path(home).expanduser().resolve() if home.endswith(".py") else None
    if (folder := str(file.parent if file else Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    if file is None:
        return importlib.import_module(home)
    # The file's own name may be taken: by a library, or by another strategy's file, as with old/bot.py and new/bot.py.
    namesake = sys.modules.get(file.stem)
    name = file.stem if namesake is None or getattr(namesake, "__file__", None) == str(file) else str(file)
    if name not in sys.modules:
        spec: Any = importlib.util.spec_from_file_location(name, file)
        sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def _described(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
