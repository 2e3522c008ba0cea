"""Words of several lengths, with their weights and masks, in a form that compresses well.

A line of JSON, then a record for each word, in the order of their folded spellings. A record is the letters to add
to the word before (a byte each, below 128), and then three bytes from 128 up: how many to drop from it first, and in
two bytes the number of its rating, which is a weight and masks. So the forms of one verb give the same bytes as
those of the next. Records come in blocks, each of which starts from an empty word, so that reading takes little memory.
"""

import json
from collections.abc import Sequence
from io import BufferedIOBase

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.spellings import characters, code_points, length_of
from lexiguess.words.vocabulary import Words

Bytes = NDArray[np.uint8]

_MARK = 128
_TAIL = 3  # bytes after a record's letters
_BLOCK = 50_000  # records
_MASKS = Words._fields[2:]


def encoded(alphabet: Alphabet, lists: Sequence[Words]) -> bytes:
    """The words of each list must be in the order of their folded spellings, as the bundled ones are."""
    letters = "".join(sorted({letter for words in lists for letter in characters(code_points(words.spellings))}))
    ratings, rating_ids = np.unique(np.concatenate([_ratings(words) for words in lists]), return_inverse=True)
    if len(letters) >= _MARK or len(ratings) > _MARK**2:
        raise ValueError(f"{len(letters)} letters and {len(ratings)} ratings are more than a record can tell apart")
    rows = _letter_rows(lists, letters)
    width = rows.shape[1]
    folded = np.unique(list(alphabet.fold(letters)), return_inverse=True)[1] + 1
    keys = np.append(0, folded).astype(np.uint8)[rows]
    order = np.argsort(keys.view(f"S{width}").ravel(), kind="stable")
    rows, rating_ids = rows[order], rating_ids[order]

    starts = range(0, len(rows), _BLOCK)
    blocks = [_records(rows[start : start + _BLOCK], rating_ids[start : start + _BLOCK]) for start in starts]
    counts = {length_of(words.spellings): len(words.spellings) for words in lists}
    header = {"letters": letters, "ratings": ratings.tolist(), "counts": counts, "blocks": list(map(len, blocks))}
    return b"".join([json.dumps(header).encode(), b"\n", *blocks])


def decoded(stream: BufferedIOBase, length: int) -> Words:
    """Those of one length."""
    header = json.loads(stream.readline())
    count, points = header["counts"][str(length)], np.array([0, *map(ord, header["letters"])], np.uint32)
    spelled, ids, done = np.empty((count, length), np.uint32), np.empty(count, np.uint16), 0
    for size in header["blocks"]:
        rows, rating_ids = _rows(np.frombuffer(stream.read(size), np.uint8), length)
        spelled[done : done + len(rows)], ids[done : done + len(rows)] = points[rows], rating_ids
        done += len(rows)
    ratings = np.array(header["ratings"], np.uint64)
    weights = ratings.astype(np.uint32).view(np.float32).astype(np.float64)
    masks = (((ratings >> (32 + place)) & 1).astype(np.bool_)[ids] for place in range(len(_MASKS)))
    return Words(spelled.view(f"U{length}").ravel(), weights[ids], *masks)


def _records(rows: Bytes, rating_ids: NDArray[np.intp]) -> bytes:
    lengths = np.count_nonzero(rows, axis=1)
    shared = np.append(0, (rows[1:] != rows[:-1]).argmax(axis=1))
    added = rows * (np.arange(rows.shape[1]) >= shared[:, None])
    tails = np.column_stack([np.append(0, lengths[:-1]) - shared, rating_ids // _MARK, rating_ids % _MARK]) + _MARK
    records = np.hstack([added, tails.astype(np.uint8)])
    return bytes(records[records > 0].tobytes())


def _rows(records: Bytes, length: int) -> tuple[Bytes, NDArray[np.intp]]:
    """The letters of a block's words of one length, and the numbers of their ratings."""
    tails = np.flatnonzero((records[1:] >= _MARK) & (records[:-1] < _MARK)) + 1
    added = np.diff(tails, prepend=-_TAIL).astype(np.int8) - _TAIL
    lengths = np.cumsum(added - (records[tails] - _MARK).view(np.int8), dtype=np.int8)
    shared, wanted = lengths - added, np.flatnonzero(lengths == length)
    rows = np.empty((len(wanted), length), np.uint8)
    for place in range(length if len(wanted) else 0):  # A letter comes from the last record that did not share it.
        changes = np.flatnonzero(shared <= place)
        sources = changes[changes.searchsorted(wanted, "right") - 1]
        rows[:, place] = records[tails[sources] - lengths[sources] + place]
    high, low = (records[tails[wanted] + offset].astype(np.intp) - _MARK for offset in (1, 2))
    return rows, high * _MARK + low


def _ratings(words: Words) -> NDArray[np.uint64]:
    """A word's weight as a float32, and above that a bit for each mask."""
    ratings = words.weights.astype(np.float32).view(np.uint32).astype(np.uint64)
    for place, mask in enumerate(_MASKS):
        ratings |= getattr(words, mask).astype(np.uint64) << (32 + place)
    return ratings


def _letter_rows(lists: Sequence[Words], letters: str) -> Bytes:
    """A row for each word: its letters' places in `letters`, from 1, and then zeros."""
    table = np.zeros(ord(letters[-1]) + 1, np.uint8)
    table[list(map(ord, letters))] = range(1, len(letters) + 1)
    width = max(length_of(words.spellings) for words in lists)
    parts = (table[code_points(words.spellings)] for words in lists)
    return np.concatenate([np.pad(part, ((0, 0), (0, width - part.shape[1]))) for part in parts])
