"""A challenge that travels whole in its link, since a static site has nowhere to keep it.

A token is base64url of: the version, a check of what follows, and the challenge as deflated JSON, masked with a stream
that is derived from the check. That hides the word from a glance, and tells a cut link from a whole one. It is no
encryption: anyone with this file can read a token.
"""

import base64
import hashlib
import json
import zlib

from lexiguess.hosting.saved_game import Challenge

VERSION = 1

_CHECK_BYTES = 5
_RAW_DEFLATE = -15
_USUAL_TEXT = (
    b'["hangman",{"lang":"es","accents":"exact","total_lives":6},"game":"accented":false,"mode":"hard",true'
    b'["wordle",{"lang":"en","accents":"fold","length":5,"mode":"normal","turns":6,"boards":1,"absurdle":false},"'
)
"""What deflate may refer to, which halves a token. Links that were shared depend on every byte."""


def token_of(challenge: Challenge) -> str:
    fields = [challenge.kind, challenge.settings, challenge.word_list, challenge.secret]
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_USUAL_TEXT)
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    packed = deflater.compress(text.encode()) + deflater.flush()
    check = _check(packed)
    return base64.urlsafe_b64encode(bytes([VERSION]) + check + _masked(packed, check)).decode().rstrip("=")


def challenge_of(token: str) -> Challenge | None:
    """None for any text that `token_of` did not write."""
    try:
        data = base64.urlsafe_b64decode(token + "==")
        check = data[1 : 1 + _CHECK_BYTES]
        packed = _masked(data[1 + _CHECK_BYTES :], check)
        if data[0] != VERSION or _check(packed) != check:
            return None
        fields = json.loads(zlib.decompressobj(_RAW_DEFLATE, _USUAL_TEXT).decompress(packed))
    except (ValueError, IndexError, RecursionError, zlib.error):
        return None
    match fields:
        case [str(kind), dict(settings), str(word_list), str(secret)]:
            return Challenge(kind=kind, settings=settings, word_list=word_list, secret=secret)
    return None


def _check(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_CHECK_BYTES]


def _masked(data: bytes, key: bytes) -> bytes:
    return bytes(one ^ other for one, other in zip(data, hashlib.shake_128(key).digest(len(data)), strict=True))
