"""Cutting Pyodide's exports to those that the engine can use.

Pyodide exports 8,500 names, for any package that might be loaded, and every start links each of them in JavaScript.
We load only NumPy and our core, which with Pyodide's two scripts need under a tenth of them.
"""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator

_HEADER_BYTES = 8
_IMPORTS, _EXPORTS = 2, 7
"""The numbers of two of a WebAssembly module's sections."""
_BINDING = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;')
"""How the script gives an export its variable."""


def trimmed(interpreter: bytes, script: str, loader: str, libraries: Iterable[bytes]) -> tuple[bytes, str]:
    """The interpreter and its script, less the exports that neither script nor any of the `libraries` names."""
    imports = b"".join(dict(_sections(library))[_IMPORTS] for library in libraries)
    mentions = Counter(re.findall(r"[\w$]+", _BINDING.sub("", script) + loader))  # one declares a variable
    unused = {
        variable: name.encode()
        for variable, name in _BINDING.findall(script)
        if mentions[variable] <= 1 and not mentions[name] and _sized(name.encode()) not in imports
    }
    script = _BINDING.sub(lambda binding: "" if binding[1] in unused else binding[0], script)
    script = re.sub(r",([\w$]+)(?=,)", lambda declared: "" if declared[1] in unused else declared[0], script)
    return _without_exports(interpreter, set(unused.values())), script


def _without_exports(module: bytes, names: set[bytes]) -> bytes:
    parts = [module[:_HEADER_BYTES]]
    for number, section in _sections(module):
        if number == _EXPORTS:
            kept = [_sized(name) + target for name, target in _exports(section) if name not in names]
            section = b"".join([_encoded(len(kept)), *kept])
        parts += [bytes([number]), _sized(section)]
    return b"".join(parts)


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(module[_HEADER_BYTES:])
    while number := stream.read(1):
        yield number[0], stream.read(_number(stream))


def _exports(section: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, and the kind and index of what it stands for."""
    stream = io.BytesIO(section)
    for _ in range(_number(stream)):
        yield stream.read(_number(stream)), stream.read(1) + _encoded(_number(stream))


def _number(stream: io.BytesIO) -> int:
    """In LEB128: seven bits a byte, the lowest first, with the eighth set on all but the last."""
    more, low = divmod(stream.read(1)[0], 128)
    return low + 128 * _number(stream) if more else low


def _encoded(number: int) -> bytes:
    high, low = divmod(number, 128)
    return bytes([low + 128]) + _encoded(high) if high else bytes([low])


def _sized(content: bytes) -> bytes:
    return _encoded(len(content)) + content
