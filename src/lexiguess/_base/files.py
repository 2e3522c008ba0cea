"""Reading and writing users' files, with errors that name the file and the cause."""

import gzip
import io
import os
import re
import secrets
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess._base.system_errors import reason_of
from lexiguess.errors import InputError

PathLike = str | os.PathLike[str]

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LOCK_PAUSES = tuple(0.01 * 2**attempt for attempt in range(10))  # ten seconds in all

_read_inputs: WeakSet[object] = WeakSet()


def read_bytes(path: PathLike, most: int = caps.FILE_BYTES) -> bytes:
    """`-` is standard input."""
    try:
        data = _standard_input(most) if os.fspath(path) == "-" else _file(path, most)
    except (OSError, ValueError, RuntimeError) as error:
        raise unreadable(path, error) from None
    if data is None or len(data) > most:
        message = tr("{path} is larger than the limit of {limit} MB.", path=named(path), limit=most // 2**20)
        raise InputError("file_too_large", message)
    return data


def read_unzipped(path: PathLike) -> bytes:
    """The file's content, unpacked if it is gzip, whatever its name."""
    data = read_bytes(path)
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        try:
            data = file.read(caps.FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            if file.mtime is not None:  # it has found a header of its own
                raise InputError("unreadable_file", tr("{path} is a damaged gzip file.", path=named(path))) from None
    if len(data) > caps.FILE_BYTES:
        raise expands_too_far(path, caps.FILE_BYTES)
    return data


def expands_too_far(path: PathLike, most: int) -> InputError:
    limit = most // 2**20
    message = tr("{path} unpacks to more than the limit of {limit} MB.", path=named(path), limit=limit)
    return InputError("file_too_large", message)


def read_text(path: PathLike) -> str:
    return decoded(read_unzipped(path), path)[0]


def is_utf_8(data: bytes) -> bool:
    """But for a few bad bytes, as in a file that was cut short or added to, which cost only their own words."""
    text = data.decode(errors="replace")
    accents = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= accents and not re.search(rb"[\0-\6]", data[:4096])


def decoded(data: bytes, path: PathLike, code_pages: Sequence[str] = ()) -> tuple[str, str]:
    """A file's text with Unix line ends, and its encoding: Unicode, or one of the code pages (by default any)."""
    encoding: str | None = "utf-8-sig"
    if not is_utf_8(data):
        import chardet  # slow to import, and a static site must first download it

        possible = [*_UNICODE, *code_pages] if code_pages else None
        found = chardet.detect(data, max_bytes=len(data), include_encodings=possible, prefer_superset=True)
        encoding = found["encoding"]
    if not encoding:
        message = tr("{path} is not a text file. Save it as plain text or CSV, in UTF-8.", path=named(path))
        raise InputError("not_text", message)
    return data.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n"), encoding


def write_atomically(path: PathLike, data: bytes | str) -> None:
    """Write the whole file or leave the old one as it was."""
    content = data.encode() if isinstance(data, str) else data
    try:
        target = Path(path).expanduser()
        if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
            target.write_bytes(content)
        else:
            _replace(target.resolve(), content)
    except (OSError, ValueError, RuntimeError) as error:
        raise unwritable(path, error) from None


def check_writable(path: PathLike) -> None:
    """Refuse now, not after a long run, a path that `write_atomically` could not write."""
    try:
        target = Path(path).expanduser()
        if target.is_dir():
            target.write_bytes(b"")  # raises, with the system's reason
        elif target.is_file() or not target.exists():
            draft = _draft(target.resolve())
            draft.touch()
            _once_unlocked(draft.unlink)
    except (OSError, ValueError, RuntimeError) as error:
        raise unwritable(path, error) from None


def unreadable(path: PathLike, error: Exception) -> InputError:
    return InputError("unreadable_file", tr("Cannot read {path}: {reason}.", path=named(path), reason=reason_of(error)))


def unwritable(path: PathLike, error: Exception) -> InputError:
    return InputError(
        "unwritable_file", tr("Cannot write {path}: {reason}.", path=named(path), reason=reason_of(error))
    )


def named(path: PathLike) -> str:
    """A path as it stands in a message."""
    return quoted(os.fspath(path), 300)


def _file(path: PathLike, most: int) -> bytes | None:
    """None if its size is over the limit. A pipe has no size to ask for, so one byte too many is read."""
    with Path(path).expanduser().open("rb") as file:
        return None if os.fstat(file.fileno()).st_size > most else file.read(most + 1)


def _standard_input(most: int) -> bytes:
    """A second reading would find it empty, and so pass for an empty file."""
    if sys.stdin is None or sys.stdin in _read_inputs:
        raise OSError(tr("standard input can be read only once"))
    _read_inputs.add(sys.stdin)
    if hasattr(sys.stdin, "buffer"):
        return sys.stdin.buffer.read(most + 1)
    return sys.stdin.read(most + 1).encode()  # a notebook's has only text


def _draft(target: Path) -> Path:
    return target.with_name(f".lexiguess-{secrets.token_hex(6)}.tmp")


def _replace(target: Path, content: bytes) -> None:
    draft = _draft(target)
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        _once_unlocked(lambda: draft.replace(target))
    finally:
        _once_unlocked(lambda: draft.unlink(missing_ok=True))


def _once_unlocked(change: Callable[[], object]) -> None:
    """Windows refuses to replace or delete a file while a virus scanner, a backup or an indexer has it open."""
    for pause in _LOCK_PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()
