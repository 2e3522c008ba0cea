"""Finding and loading the library that suits this processor."""

import ctypes
import os
import platform
import sys
import sysconfig
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from lexiguess._base.checks import check_choice
from lexiguess._base.files import named
from lexiguess._base.messages import tr
from lexiguess.errors import LexiguessError

INTERFACE = 5
"""`LG_INTERFACE` in the header."""

FOLDER = Path(__file__).with_name("lib")
LEVELS = ("baseline", "avx2", "avx512")
"""Of vector instructions. The baseline has NEON on ARM, and SIMD in WebAssembly."""


def entry_point(name: str, result: Any, *parameters: Any) -> Callable[..., Any]:
    """A function of the library, with its C types. The library is loaded at the first call."""

    @cache
    def function() -> Any:
        found = library()[name]
        found.restype, found.argtypes = result, parameters
        return found

    return lambda *arguments: function()(*arguments)


@cache
def library() -> ctypes.CDLL:
    return _load(level())


@cache
def level() -> str:
    """The widest vectors that this processor has, or the narrower ones that LEXIGUESS_VECTORS names."""
    asked = os.environ.get("LEXIGUESS_VECTORS") or LEVELS[-1]
    check_choice("LEXIGUESS_VECTORS", asked, LEVELS)
    return LEVELS[min(LEVELS.index(asked), int(_load("baseline").lg_vector_level()))]


def _path(level: str) -> Path:
    machine = sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()
    processor = {"amd64": "x86_64", "arm64": "aarch64"}.get(machine, machine)
    suffix = {"win32": ".dll", "darwin": ".dylib", "emscripten": ".wasm"}.get(sys.platform, ".so")
    return FOLDER / f"{processor}-{level}{suffix}"


def _load(level: str) -> ctypes.CDLL:
    path = _path(level)
    if not path.is_file():
        message = tr(
            "The compiled core for this machine, {path}, is missing. Install lexiguess again on this machine.",
            path=named(path),
        )
        raise LexiguessError("missing_core", message)
    try:
        loaded = ctypes.CDLL(str(path))
        if loaded.lg_interface() == INTERFACE:
            return loaded
    except (OSError, AttributeError):
        pass
    message = tr(
        "The compiled core {path} is damaged, or is for another machine or version. Install lexiguess again.",
        path=named(path),
    )
    raise LexiguessError("foreign_core", message)
