"""Openers searched ahead of time: for the bundled lists by `tools/build_book.py`, and for others in the cache."""

import json
from functools import cache
from pathlib import Path

from lexiguess._base import disk_cache
from lexiguess.wordle.advice.ranking import Outlook, Ranking
from lexiguess.wordle.patterns import as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.words.languages import DATA

VERSION = 1

Page = dict[str, list[float]]
"""Each opener's outlook, best first."""

_NEARLY_ALL = 0.995  # of the weight: a few used or refused words don't change which opener is best
_FEW_PAST = 0.03  # of the weight: nor do the past answers of two or three months

_searched: dict[str, Page] = {}
"""By this process, which may have no folder that it can write."""


def openers(position: Wordle) -> Ranking | None:
    """For an empty board that the book has a page for. A page holds for one limit on turns alone."""
    if position.evidence and position.evidence.share > _FEW_PAST:
        return None
    vocabulary = position.vocabulary
    weights = vocabulary.weights[: vocabulary.answer_count] / vocabulary.weights[0]
    if position.outside_answers or weights[position.candidate_ids].sum() < _NEARLY_ALL * weights.sum():
        return None
    page = bundled(vocabulary.alphabet.lang).get(page_name(position)) or _kept(position)
    legal = position.legal
    found = {word_id: page[word] for word in page if (word_id := vocabulary.find(word)) is not None and legal[word_id]}
    outlooks = tuple(map(Outlook._make, found.values()))
    return Ranking(as_ids(list(found)), outlooks, proven=False) if found else None


def is_whole(position: Wordle) -> bool:
    """Whether nothing that the player knows has changed the list."""
    return bool(position.unmarked.all()) and not position.evidence


def keep(position: Wordle, ranking: Ranking) -> None:
    name = _cache_name(position)
    _searched[name] = page_of(position, ranking)
    disk_cache.store(name, json.dumps(_searched[name]).encode())


def page_name(position: Wordle) -> str:
    """It holds the digest of the words and their weights, so that a page never outlives them."""
    listed = position.lexicon.vocabulary(position.rules.length)  # without any word that a review has added
    familiar = position.probes == "familiar" and bool((listed.familiar != listed.probe).any())
    return f"{listed.identity}-{position.rules.mode}-{position.rules.turns}{'-familiar' * familiar}"


def page_of(position: Wordle, ranking: Ranking) -> Page:
    words = map(position.vocabulary.word, ranking.ids)
    return {word: list(outlook) for word, outlook in zip(words, ranking.outlooks, strict=True)}


def path_of(lang: str) -> Path:
    return DATA / lang / "book.json"


@cache
def bundled(lang: str) -> dict[str, Page]:
    """The pages of one language's book, if it has one."""
    path = path_of(lang)
    book = json.loads(path.read_bytes()) if path.is_file() else {}
    return dict(book["pages"]) if book.get("version") == VERSION else {}


def _kept(position: Wordle) -> Page:
    """Only for the whole list, as advice must not depend on what was asked before."""
    if not is_whole(position):
        return {}
    name = _cache_name(position)
    return _searched.get(name) or dict(json.loads(disk_cache.load(name) or "{}"))


def _cache_name(position: Wordle) -> str:
    return f"openers/{VERSION}-{page_name(position)}"
