"""Writing a site into a folder, and replacing nothing there but what an earlier build wrote."""

import json
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lexiguess._base.files import named, unwritable, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.site.archives import Files
from lexiguess.site.daily import KeptDays

RECORD = "lexiguess-site.json"
VERSION = 2


class Record(NamedTuple):
    """What a build leaves for the next."""

    seed: str | None
    files: list[str]
    kept: KeptDays


def read_record(folder: Path) -> Record:
    """Refuses a folder that is neither new, empty nor a site of ours."""
    try:
        if not folder.exists() or not any(folder.iterdir()):
            return Record(None, [], {})
    except OSError as error:
        raise unwritable(folder, error) from None
    with suppress(OSError, ValueError):
        match json.loads((folder / RECORD).read_bytes()):
            case {"version": 1, "seed": str(seed), "files": list(files)}:
                return Record(seed, [name for name in files if _is_inside(folder, name)], {})
            case {"version": 2, "seed": str(seed), "files": list(files), "kept": dict(kept)}:
                return Record(seed, [name for name in files if _is_inside(folder, name)], kept)
    message = tr("{path} is not empty, and is no site that lexiguess built. Choose a new folder.", path=named(folder))
    raise InputError("folder_in_use", message)


def write(folder: Path, files: Files, seed: str, kept: KeptDays | None = None) -> None:
    """The files at the top name all the others and come last, so the folder holds a whole site at every moment."""
    _, old, kept_before = read_record(folder)
    if foreign := next((name for name in files if name not in old and (folder / name).exists()), None):
        message = tr("{path} was not written by lexiguess. Move it away, and try again.", path=named(folder / foreign))
        raise InputError("folder_in_use", message)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _write_record(folder, Record(seed, sorted({*old, *files}), kept_before | (kept or {})))
        for name in sorted(files, key=lambda name: ("/" not in name, name)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if "/" in name and not (folder / name).exists():
                (folder / name).write_bytes(files[name])
            elif not (folder / name).exists() or (folder / name).read_bytes() != files[name]:
                write_atomically(folder / name, files[name])
        for name in set(old) - set(files):
            _remove(folder, name)
    except OSError as error:
        raise unwritable(folder, error) from None
    _write_record(folder, Record(seed, sorted(files), kept or {}))


def _write_record(folder: Path, record: Record) -> None:
    write_atomically(folder / RECORD, json.dumps({"version": VERSION, **record._asdict()}, indent=1) + "\n")


def _is_inside(folder: Path, name: object) -> bool:
    return isinstance(name, str) and folder.resolve() in (folder / name).resolve().parents


def _remove(folder: Path, name: str) -> None:
    """With the folders that this leaves empty."""
    (folder / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in PurePosixPath(name).parents[:-1]:
            (folder / parent).rmdir()
