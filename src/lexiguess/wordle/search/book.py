"""Openers for the bundled lists, searched ahead of time by `tools/build_book.py`."""

import json
from functools import cache
from importlib import resources
from typing import Any

from lexiguess.wordle.patterns import as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.strategies import Outlook, Ranking

VERSION = 1
FILE = "book.json"

_NEARLY_ALL = 0.995  # a few used or refused words don't change which opener is best


def entry_name(position: Wordle) -> str:
    """It holds the digest of the words and their weights, so that an entry never outlives them."""
    return f"{position.vocabulary.identity} {position.rules.mode} {position.rules.turns}"


def openers(position: Wordle, count: int) -> Ranking | None:
    """The best `count` openers, or as many as the book has; None if it does not have this position."""
    if position.rows or not (entry := _entries().get(entry_name(position))):
        return None
    vocabulary = position.vocabulary
    if (
        vocabulary.weights[position.candidate_ids].sum()
        < _NEARLY_ALL * vocabulary.weights[: vocabulary.answer_count].sum()
    ):
        return None
    legal = position.legal
    listed = [(vocabulary.find(word), Outlook(*outlook)) for word, outlook in entry["openers"].items()]
    kept = [(word_id, outlook) for word_id, outlook in listed if word_id is not None and legal[word_id]][:count]
    if not kept:
        return None
    return Ranking(as_ids([word_id for word_id, _ in kept]), tuple(outlook for _, outlook in kept), proven=False)


@cache
def _entries() -> dict[str, Any]:
    book = json.loads(resources.files(__package__).joinpath(FILE).read_text(encoding="utf-8"))
    return book["entries"] if book["version"] == VERSION else {}
