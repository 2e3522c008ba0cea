"""Words of several lengths, with their weights and masks, in a form that compresses well.

A line of JSON, then a record for each word, in the order of their folded spellings. A record is the letters to add
to the word before (a byte each, below 128), and then three bytes from 128 up: how many to drop from it first, and in
two bytes the number of its rating, which is a weight and masks. So the forms of one verb give the same bytes as
those of the next.
"""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.spellings import characters, code_points, length_of
from lexiguess.words.vocabulary import Words

Bytes = NDArray[np.uint8]

_MARK = 128
_TAIL = 3  # bytes after a record's letters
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

    lengths = np.count_nonzero(rows, axis=1)
    shared = np.append(0, (rows[1:] != rows[:-1]).argmax(axis=1))
    rows[np.arange(width) < shared[:, None]] = 0
    tails = np.column_stack([np.append(0, lengths[:-1]) - shared, rating_ids // _MARK, rating_ids % _MARK]) + _MARK
    records = np.hstack([rows, tails.astype(np.uint8)])
    header = json.dumps({"letters": letters, "ratings": ratings.tolist()})
    return header.encode() + b"\n" + records[records > 0].tobytes()


def decoded(data: bytes, length: int) -> Words:
    """Those of one length."""
    line_end = data.index(b"\n")
    header, records = json.loads(data[:line_end]), np.frombuffer(data, np.uint8, offset=line_end + 1)
    tails = np.flatnonzero((records[1:] >= _MARK) & (records[:-1] < _MARK)) + 1
    added = np.diff(tails, prepend=-_TAIL).astype(np.int8) - _TAIL
    lengths = np.cumsum(added - (records[tails] - _MARK).view(np.int8), dtype=np.int8)
    shared, wanted = lengths - added, np.flatnonzero(lengths == length)

    points = np.array([0, *map(ord, header["letters"])], np.uint32)
    spelled = np.empty((len(wanted), length), np.uint32)
    for place in range(length):  # A letter comes from the last record that did not share it.
        changes = np.flatnonzero(shared <= place)
        sources = changes[changes.searchsorted(wanted, "right") - 1]
        spelled[:, place] = points[records[tails[sources] - lengths[sources] + place]]

    high, low = (records[tails[wanted] + offset].astype(np.intp) - _MARK for offset in (1, 2))
    ratings, ids = np.array(header["ratings"], np.uint64), high * _MARK + low
    weights = ratings.astype(np.uint32).view(np.float32).astype(np.float64)
    masks = (((ratings >> (32 + place)) & 1).astype(np.bool_)[ids] for place in range(len(_MASKS)))
    return Words(spelled.view(f"U{length}").ravel(), weights[ids], *masks)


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
