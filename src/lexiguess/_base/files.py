"""Reading and writing users' files, with errors that name the file and the cause."""

import gzip
import io
import os
import re
import secrets
import sys
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakSet

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess._base.system_errors import reason_of
from lexiguess.errors import InputError

PathLike = str | os.PathLike[str]

_NOT_UTF_8 = re.compile("[\udc80-\udcff]")  # the bytes that "surrogateescape" passes on
_TELLING_BYTES = 2**16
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
    return decoded(read_unzipped(path), path)


def decoded(data: bytes, path: PathLike, is_likely: Callable[[str], bool] = lambda _: True) -> str:
    """A file's text, with Unix line ends. A few words fit many code pages, so one that `is_likely` comes first."""
    text = data.decode("utf-8-sig", "surrogateescape")
    is_binary = any(bytes([control]) in data for control in b"\0\1\4")  # or UTF-16
    if is_binary or (not text.isascii() and _NOT_UTF_8.search(text)):
        others = [line for line in text.split("\n") if not line.isascii()]
        odd = [line.encode(errors="surrogateescape") for line in others if _NOT_UTF_8.search(line)]
        if is_binary or 2 * len(odd) > len(others) - bool(_NOT_UTF_8.match(text[-1])):  # or it is cut short
            text = _in_other_encoding(data, path, is_likely)
        else:  # some lines were added to a UTF-8 file by another editor
            added = iter(_in_other_encoding(b"\n".join(odd), path, is_likely).split("\n"))
            text = "\n".join(next(added, "") if _NOT_UTF_8.search(line) else line for line in text.split("\n"))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _in_other_encoding(data: bytes, path: PathLike, is_likely: Callable[[str], bool]) -> str:
    import chardet  # slow to import

    names = [each["encoding"] for each in chardet.detect_all(data, ignore_threshold=True, max_bytes=caps.FILE_BYTES)]
    if not names[0]:
        message = tr("{path} is not a text file. Save it as plain text or CSV, in UTF-8.", path=named(path))
        raise InputError("not_text", message)
    likely = (name for name in names if name and is_likely(data[:_TELLING_BYTES].decode(name, "replace")))
    return data.decode(next(likely, names[0]), "replace")


def write_atomically(path: PathLike, data: bytes | str) -> None:
    """Write the whole file or leave the old one as it was. For a text, `-` is standard output."""
    if os.fspath(path) == "-" and isinstance(data, str):
        print(data.removeprefix("\ufeff").replace("\r\n", "\n"), end="")
        return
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
        elif os.fspath(path) != "-" and (target.is_file() or not target.exists()):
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
