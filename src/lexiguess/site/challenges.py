"""A challenge that travels whole in its link, since a static site has nowhere to keep it.

A token is base64url of: the version, a check of what follows, and the challenge as deflated JSON, masked with a stream
that is derived from the check. That hides the word from a glance, and tells a cut link from a whole one. It is no
encryption: anyone with this file can read a token.
"""

import base64
import hashlib
import json
import zlib

from lexiguess._base import caps
from lexiguess.api.requests import flag, group, read_body, text, whole
from lexiguess.api.settings import SETTINGS, WORDS
from lexiguess.hangman.rules import phrase
from lexiguess.play.lexicons import saved_alphabet
from lexiguess.storage.saved_game import Challenge
from lexiguess.wordle.rules import spell_guess

VERSION = 1

_CHECK_BYTES = 5
_RAW_DEFLATE = -15
_USUAL_TEXT = (
    b'["hangman",{"lang":"es","accents":"exact","total_lives":6},"game":"accented":false,"mode":"hard",true'
    b'["wordle",{"lang":"en","accents":"fold","length":5,"mode":"normal","turns":6,"boards":1,"absurdle":false},"'
)
"""What deflate may refer to, which halves a token. Links that were shared depend on every byte."""

_REQUIRED = {
    "wordle": {name: field for name, field in SETTINGS.items() if name != "game"} | {"absurdle": flag()},
    "hangman": {**WORDS, "total_lives": whole(caps.LIVES)},
}
_OPTIONAL = {"spelling": text(""), "game": SETTINGS["game"], "accented": flag()}


def token_of(challenge: Challenge) -> str:
    fields = [challenge.kind, challenge.settings, challenge.word_list, challenge.secret]
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_USUAL_TEXT)
    written = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    packed = deflater.compress(written.encode()) + deflater.flush()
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
        return _playable(json.loads(zlib.decompressobj(_RAW_DEFLATE, _USUAL_TEXT).decompress(packed)))
    except (ValueError, IndexError, RecursionError, zlib.error):
        return None


def _playable(fields: object) -> Challenge | None:
    """Anyone can make a token, so its fields are checked as a request's are."""
    match fields:
        case [str(kind), dict(given), str(word_list), str(secret)] if kind in _REQUIRED:
            required = {name: field._replace(required=True) for name, field in _REQUIRED[kind].items()}
            settings = read_body(group(required | _OPTIONAL), json.dumps(given))
            alphabet = saved_alphabet(settings)
            if kind == "hangman":
                return Challenge(kind=kind, settings=settings, word_list=word_list, secret=phrase(alphabet, secret))
            words = [spell_guess(word, alphabet, settings["length"]) for word in secret.split(",")]
            if len(words) == settings["boards"] and not settings["absurdle"]:
                return Challenge(kind=kind, settings=settings, word_list=word_list, secret=",".join(words))
    return None


def _check(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_CHECK_BYTES]


def _masked(data: bytes, key: bytes) -> bytes:
    return bytes(one ^ other for one, other in zip(data, hashlib.shake_128(key).digest(len(data)), strict=True))
