"""The `@kernel` decorator: numba, with a cache that can be trusted.

numba's own cache misses a change to a helper in another file, raises in a read-only install, and crashes on a
damaged file. This one names each entry after all the source that went into it, and keeps it in `_cache`.
"""

import hashlib
import inspect
import logging
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast, overload

import numba
import numpy as np
from numba.core import serialize, typeinfer
from numba.core.compiler import CompileResult

from lexiguess._base import disk_cache

Function = TypeVar("Function", bound=Callable[..., Any])

log = logging.getLogger("lexiguess.compiling")


@overload
def kernel(function: Function, /) -> Function: ...
@overload
def kernel(signature: str | tuple[Any, ...] | None = None, /, **options: Any) -> Callable[[Function], Function]: ...
def kernel(first: Any = None, /, **options: Any) -> Any:
    """Compile a function that releases the GIL: at once if given a signature, otherwise when first called."""
    if inspect.isfunction(first):
        return kernel()(first)

    def decorate(function: Function) -> Function:
        compiled = numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        if compiled is function:  # NUMBA_DISABLE_JIT is set
            return function
        compiled._cache = _KernelCache(function)
        if first is not None:
            with typeinfer.register_dispatcher(compiled):  # lets the function call itself
                compiled.compile(first)
            compiled.disable_compile()
        return cast(Function, compiled)

    return decorate


class _KernelCache:
    """What a numba dispatcher asks of its cache."""

    cache_path = None

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        if data := disk_cache.load(self._name(signature, context.codegen())):
            return CompileResult._rebuild(context, *pickle.loads(data))
        log.info("Compiling %s", self._function.__qualname__)
        return None

    def save_overload(self, signature: Any, result: Any) -> None:
        if not result.library.has_dynamic_globals:  # such code holds addresses of this process
            disk_cache.store(self._name(signature, result.codegen), serialize.dumps(result._reduce()))

    def flush(self) -> None:
        """Nothing is ever stale, since an entry's name covers its source."""

    def _name(self, signature: Any, codegen: Any) -> str:
        function = self._function
        closure = [cell.cell_contents for cell in function.__closure__ or ()]
        sources = sorted(_fingerprint(module) for module in _modules_behind(sys.modules[function.__module__]))
        versions = (sys.version, numba.__version__, np.__version__, numba.config.BOUNDSCHECK)
        facts = (function.__qualname__, str(signature), closure, codegen.magic_tuple(), versions, sources)
        return f"kernels/{function.__name__}-{hashlib.sha256(repr(facts).encode()).hexdigest()[:32]}"


def _modules_behind(module: ModuleType) -> set[ModuleType]:
    """The module, and those of this package that it takes kernels, types or functions from, however indirectly."""
    found, waiting = {sys.modules[__name__]}, [module]
    while waiting:
        if (current := waiting.pop()) in found:
            continue
        found.add(current)
        for value in list(vars(current).values()):
            home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", None)
            if isinstance(home, str) and home.startswith("lexiguess."):
                waiting.append(sys.modules[home])
    return found


def _fingerprint(module: ModuleType) -> str:
    """A module's source, and its numbers, which numba freezes into the code even if they were imported."""
    numbers = [
        (name, value)
        for name, value in list(vars(module).items())
        if name.isupper() and isinstance(value, int | float | np.number)
    ]
    return f"{_source_digest(inspect.getfile(module))}{numbers}"


@cache
def _source_digest(path: str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()
