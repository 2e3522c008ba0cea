"""A disk cache for what is slow to compute. A missing, damaged or unwritable entry only costs that time again."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from lexiguess._base.files import write_atomically
from lexiguess.errors import InputError

_CHECKSUM_BYTES = 32


def load(name: str) -> bytes | None:
    with suppress(OSError):
        entry = (folder() / name).read_bytes()
        checksum, data = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
        if hashlib.sha256(data).digest() == checksum:
            return data
    return None


def store(name: str, data: bytes) -> None:
    with suppress(OSError, InputError):
        path = folder() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, hashlib.sha256(data).digest() + data)


def folder() -> Path:
    """LEXIGUESS_CACHE or the user's cache folder; where that is read-only, a private temporary one."""
    with suppress(OSError, RuntimeError):
        usual = Path(os.environ.get("LEXIGUESS_CACHE") or _users_folder())
        usual.mkdir(parents=True, exist_ok=True)
        if os.access(usual, os.W_OK):
            return usual
    user = os.getuid() if hasattr(os, "getuid") else 0
    spare = Path(tempfile.gettempdir(), f"lexiguess-cache-{user}")
    spare.mkdir(mode=0o700, exist_ok=True)
    if spare.lstat().st_uid != user:  # entries are trusted, so no one else may have written them
        raise PermissionError(spare)
    return spare


def _users_folder() -> Path:
    from platformdirs import user_cache_path  # a browser lacks it, and has LEXIGUESS_CACHE

    return user_cache_path("lexiguess", appauthor=False)
