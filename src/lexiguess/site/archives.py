"""Archives whose bytes depend on their files alone, so that a rebuild leaves visitors' copies valid."""

import hashlib
import io
import lzma
import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from lexiguess._base import disk_cache

Files = dict[str, bytes]
"""By path, with forward slashes."""

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**22, "pb": 0}]


def files_in(folder: Path) -> Files:
    """All but hidden files and Python's own caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    return {
        name: path.read_bytes()
        for name, path in paths.items()
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def within(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def digest(files: Files) -> str:
    return hashlib.sha256(_tar(files)).hexdigest()[:16]


def packed(files: Files) -> bytes:
    return compressed(_tar(files))


def compressed(content: bytes) -> bytes:
    """With xz, which the worker unpacks itself. That is a third smaller than gzip, and needs no help from a host."""
    name = f"site/xz-{hashlib.sha256(content).hexdigest()}"
    if not (smaller := disk_cache.load(name)):
        disk_cache.store(name, smaller := lzma.compress(content, check=lzma.CHECK_CRC32, filters=_FILTERS))
    return smaller


def stored_zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def cached(name: str, sources: Files, make: Callable[[], Files]) -> Files:
    """What `make` gives, which must depend on `sources` alone."""
    entry = f"site/{name}-{digest(sources)}"
    if stored := disk_cache.load(entry):
        with zipfile.ZipFile(io.BytesIO(stored)) as archive:
            return {path: archive.read(path) for path in archive.namelist()}
    disk_cache.store(entry, stored_zip(files := make()))
    return files


def _tar(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()
