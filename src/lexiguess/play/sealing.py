"""Tokens that hold all of a challenge or of a word set, so that a link needs nobody to keep anything.

A token is base64url of: the version, a check of what follows, and deflated JSON, masked with a stream that is derived
from the check. That hides the words from a glance, and tells a cut link from a whole one. It is no encryption: anyone
with this file can read a token.
"""

import base64
import hashlib
import json
import zlib
from collections.abc import Mapping

from lexiguess._base import caps

_CHECK_BYTES = 5
_RAW_DEFLATE = -15


def sealed(fields: object, version: int, usual_text: str) -> str:
    """`usual_text` is what deflate may refer to, which makes a token shorter. Shared links depend on its every byte."""
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=usual_text.encode())
    written = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    packed = deflater.compress(written.encode()) + deflater.flush()
    check = _check(packed)
    return base64.urlsafe_b64encode(bytes([version]) + check + _masked(packed, check)).decode().rstrip("=")


def unsealed(token: str, usual_texts: Mapping[int, str]) -> tuple[int, object] | None:
    """The version and the fields, or None if the token is not whole. A version with no usual text has no fields."""
    try:
        data = base64.b64decode(token.replace("-", "+").replace("_", "/") + "==")  # urlsafe_b64decode warns of a /
        check = data[1 : 1 + _CHECK_BYTES]
        packed = _masked(data[1 + _CHECK_BYTES :], check)
        if _check(packed) != check:
            return None
        if (version := data[0]) not in usual_texts:
            return version, None
        inflater = zlib.decompressobj(_RAW_DEFLATE, usual_texts[version].encode())
        return version, json.loads(inflater.decompress(packed, caps.BODY_BYTES))
    except (ValueError, RecursionError, zlib.error):
        return None


def _check(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_CHECK_BYTES]


def _masked(data: bytes, key: bytes) -> bytes:
    return bytes(one ^ other for one, other in zip(data, hashlib.shake_128(key).digest(len(data)), strict=True))
