"""A disk cache for what is slow to compute. A missing, damaged or unwritable entry only costs that time again."""

import hashlib
import os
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
    if chosen := os.environ.get("LEXIGUESS_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path  # a browser lacks it, and has LEXIGUESS_CACHE

    return user_cache_path("lexiguess", appauthor=False)
