"""Replies that never change, worked out when a site is built. With them the page is of use while the engine loads."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from lexiguess import api
from lexiguess._base.messages import LANGUAGES, use_language
from lexiguess.api.owners_past import OwnersPast
from lexiguess.api.requests import Json
from lexiguess.play.lexicons import Lexicons
from lexiguess.site.archives import Files
from lexiguess.storage.store import MemoryStore
from lexiguess.wordle.rules import MODES, USUAL_LENGTH


def prepared_replies(lexicons: Lexicons, past: OwnersPast | None = None) -> Files:
    """A list of `{path, body, reply}`. One with a sentence in it comes again with each other `language`."""
    service = api.Service(MemoryStore(), lexicons, past)

    def suggest(body: Json) -> tuple[int, Any]:
        return api.handle(service, "POST", "/wordle/suggest", {}, json.dumps(body))

    _, offer = api.handle(service, "GET", "/lexicons", {}, "")
    entries = [{"path": "/lexicons", "reply": offer}]
    for body in _empty_boards(offer):
        with use_language(LANGUAGES[0]):
            status, reply = suggest(body)
        if status == 200:
            entries.append(entry := {"path": "/wordle/suggest", "body": body, "reply": reply})
            for language in LANGUAGES[1:] if reply.get("past") else ():
                with use_language(language):
                    entries.append(entry | {"language": language, "reply": suggest(body)[1]})
    return {"replies.json": json.dumps(entries, ensure_ascii=False, separators=(",", ":")).encode()}


def _empty_boards(offer: Mapping[str, Any]) -> Iterator[Json]:
    """What the assistant, in page/js/assistant/adviser.js, asks first for each choice on its first screen."""
    for words in offer["lexicons"]:
        if lengths := words["lengths"]:
            length = USUAL_LENGTH if USUAL_LENGTH in lengths else lengths[0]
            setup = {"lang": words["lang"], "length": length, "accents": offer["default_accents"]}
            yield from (_asking(setup | {"mode": mode, "turns": 6, "boards": 1}) for mode in MODES)
    for game in offer["games"]:
        setup = {name: game[name] for name in ("lang", "length", "accents", "turns", "boards")}
        yield _asking(setup | {"game": game["name"], "mode": "normal"})


def _asking(setup: Json) -> Json:
    return setup | {"count": 5, "candidates": 12 if setup["boards"] == 1 else 6}
