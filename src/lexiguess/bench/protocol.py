"""The lines that pass between us and a bot, each one JSON object. docs/reference/bots.md has their keys."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import number, quoted, tr
from lexiguess.bench.terms import BotError, Refusal
from lexiguess.hangman.position import Hangman
from lexiguess.wordle.boards import Position
from lexiguess.wordle.position import Wordle
from lexiguess.words.keyboard import letters_of

VERSION = 1

_CANDIDATES_SENT = 20


def request(request_id: int, position: Position | Hangman, illegal: Sequence[Refusal], folder: Path) -> bytes:
    """All that the player knows, so that a bot need remember nothing. The word lists are written into `folder`."""
    lexicon = position.lexicon
    fields = {
        "protocol": VERSION,
        "id": request_id,
        "game": "hangman" if isinstance(position, Hangman) else "wordle",
        "lang": lexicon.lang,
        "accents": lexicon.accents,
        **(_hangman(position) if isinstance(position, Hangman) else _wordle(position)),
        "illegal": [asdict(refusal) for refusal in illegal],
        **_lists(position, folder),
    }
    return json.dumps(fields).encode() + b"\n"


def guess_in(line: bytes, request_id: int) -> str:
    """The id shows a line too many at once, before it can be taken for the answer to a later request."""
    if len(line) >= caps.BOT_LINE_BYTES:
        message = tr("The bot wrote a line of over {limit} bytes.", limit=number(caps.BOT_LINE_BYTES))
        raise BotError("bot_junk", message)
    try:
        reply = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        reply = None
    if isinstance(reply, dict) and reply.get("id") == request_id and isinstance(guess := reply.get("guess"), str):
        return guess
    message = tr(
        "The bot wrote {line}, not a line such as {example}. Anything else belongs on stderr.",
        line=quoted(line.decode(errors="replace").strip(), 80),
        example=json.dumps({"id": request_id, "guess": "..."}),
    )
    raise BotError("bot_junk", message)


def _wordle(position: Position) -> dict[str, Any]:
    return {
        "length": position.rules.length,
        "mode": position.rules.mode,
        "absurdle": position.rules.absurdle,
        "first": position.vocabulary.first or None,
        "turns_left": position.turns_left,
        "rows": [{"guess": row.guess, "feedback": str(row.feedback)} for row in position.rows],
        "boards": [{"solved": board.solved, **_left(board)} for board in position.boards],
    }


def _hangman(position: Hangman) -> dict[str, Any]:
    return {
        "length": len(position.pattern),
        "pattern": position.folded,
        "missed": position.missed,
        "lives_left": position.lives_left,
        "letters": letters_of(position.lexicon),
        **_left(position),
    }


def _left(board: Wordle | Hangman) -> dict[str, Any]:
    ids = board.candidate_ids
    return {"remaining": len(ids), "candidates": board.vocabulary.spellings[ids[:_CANDIDATES_SENT]].tolist()}


def _lists(position: Position | Hangman, folder: Path) -> dict[str, str]:
    """Files, since a list can have 100,000 words. Each is written once."""
    vocabulary = position.vocabulary
    paths = {name: folder / f"{name}-{vocabulary.identity}.txt" for name in ("words", "answers")}
    for path, count in zip(paths.values(), (len(vocabulary), vocabulary.answer_count), strict=True):
        if not path.exists():
            path.write_bytes("".join(f"{word}\n" for word in vocabulary.spellings[:count].tolist()).encode())
    return {name: str(path) for name, path in paths.items()}
