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
from lexiguess.api.requests import flag, group, read_body, whole
from lexiguess.api.settings import SETTINGS
from lexiguess.hangman.rules import phrase
from lexiguess.storage.old_settings import upgraded_settings
from lexiguess.storage.saved_game import Puzzle
from lexiguess.storage.settings import HangmanSettings, Json, settings_from_json, settings_to_json
from lexiguess.wordle.rules import spell_guess

VERSION = 2

_CHECK_BYTES = 5
_RAW_DEFLATE = -15
_USUAL_TEXT = {
    1: '["hangman",{"lang":"es","accents":"exact","total_lives":6},"game":"accented":false,"mode":"hard",true'
    '["wordle",{"lang":"en","accents":"fold","length":5,"mode":"normal","turns":6,"boards":1,"absurdle":false},"',
    2: 'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ","folds":{"capitals":{"expansions":{"ÁÀÂÃÇÉÊÍÓÔÕÚÜÁÉÍÑÓÚÜ","accented":"'
    '["hangman",{"lang":"es","accents":"exact"},"lives":6},"game":"gives_first":true,"mode":"hard",'
    '["wordle",{"alphabet":{"lang":"en","accents":"fold","letters":"ABCDEFGHIJKLMNOPQRSTUVWXYZ"},"bundled":true,'
    '"length":5,"mode":"normal","turns":6,"boards":1,"absurdle":false},"',
}
"""By version: what deflate may refer to, which makes a token far shorter. Shared links depend on every byte."""

_RULES = {name: SETTINGS[name]._replace(required=True) for name in ("length", "mode", "turns", "boards")}
_FLAGS = dict.fromkeys(("bundled", "accented", "gives_first"), flag())
_SETTINGS = {
    "wordle": group(_RULES | _FLAGS | {"absurdle": flag(required=True), "game": SETTINGS["game"]}),
    "hangman": group({"lives": whole(caps.LIVES, required=True)}),
}
"""All but the alphabet, which checks itself."""


def token_of(challenge: Puzzle) -> str:
    return sealed([challenge.settings.kind, settings_to_json(challenge.settings), challenge.secret])


def sealed(fields: object, version: int = VERSION) -> str:
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_USUAL_TEXT[version].encode())
    written = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    packed = deflater.compress(written.encode()) + deflater.flush()
    check = _check(packed)
    return base64.urlsafe_b64encode(bytes([version]) + check + _masked(packed, check)).decode().rstrip("=")


def challenge_of(token: str) -> Puzzle | None:
    """None for any text that no version of `token_of` wrote."""
    try:
        data = base64.urlsafe_b64decode(token + "==")
        check = data[1 : 1 + _CHECK_BYTES]
        packed = _masked(data[1 + _CHECK_BYTES :], check)
        if _check(packed) != check:
            return None
        inflater = zlib.decompressobj(_RAW_DEFLATE, _USUAL_TEXT[data[0]].encode())
        match data[0], json.loads(inflater.decompress(packed)):
            case 1, [str(kind), dict(settings), str(word_list), str(secret)]:
                return _playable(kind, upgraded_settings(kind, settings, word_list), secret)
            case 2, [str(kind), dict(settings), str(secret)]:
                return _playable(kind, settings, secret)
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        pass
    return None


def _playable(kind: str, given: Json, secret: str) -> Puzzle | None:
    """Anyone can make a token, so its fields are checked as a request's are."""
    alphabet = given.pop("alphabet")
    settings = settings_from_json(kind, read_body(_SETTINGS[kind], json.dumps(given)) | {"alphabet": alphabet})
    if isinstance(settings, HangmanSettings):
        return Puzzle(settings=settings, secret=phrase(settings.alphabet, secret))
    rules = settings.rules
    words = [spell_guess(word, settings.alphabet, rules.length) for word in secret.split(",")]
    is_playable = len(words) == rules.boards and not rules.absurdle and (rules.boards == 1 or not settings.gives_first)
    return Puzzle(settings=settings, secret=",".join(words)) if is_playable else None


def _check(packed: bytes) -> bytes:
    return hashlib.sha256(packed).digest()[:_CHECK_BYTES]


def _masked(data: bytes, key: bytes) -> bytes:
    return bytes(one ^ other for one, other in zip(data, hashlib.shake_128(key).digest(len(data)), strict=True))
