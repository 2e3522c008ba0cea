"""The daily word, from the date and the site's seed, so that devices agree on it with no server to ask."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from lexiguess.play import drawing
from lexiguess.words.spellings import Spellings, code_points
from lexiguess.words.vocabulary import Vocabulary

KeptDays = dict[str, str]
"""The secrets that an earlier build of the site gave, `masked`, by `day_name`."""


def day_name(series: str, day: date) -> str:
    return f"{day.isoformat()} {series}"


def masked(secrets: list[str]) -> str:
    """So that a glance at the page's source does not give the day away."""
    return b64encode(",".join(secrets).encode()).decode()


def site_secrets(
    seed: str, kept: KeptDays, series: str, day: date, vocabularies: Sequence[Vocabulary], boards: int
) -> list[str]:
    if words := kept.get(day_name(series, day)):
        return b64decode(words).decode().split(",")
    return seeded_secrets(seed, series, day, vocabularies, boards)


def seeded_secrets(seed: str, series: str, day: date, vocabularies: Sequence[Vocabulary], boards: int) -> list[str]:
    """The year's draws are repeated up to this day, so that no word comes again in it until all have come.

    Each day, each word gets a lot that depends on its spelling and not on its place, and the lowest lot for its weight
    wins. So a few words more or less in a long list change few days.
    """
    words, weights = drawing.pool(vocabularies, boards)
    hashes, handicaps = _hashes(words), 1 / weights
    taken = np.zeros(len(words), np.bool_)
    chosen: list[int] = []
    for ordinal in range(day.replace(month=1, day=1).toordinal(), day.toordinal() + 1):
        if np.count_nonzero(~taken) < boards:
            taken[:] = False
        yesterdays = chosen if len(words) >= 2 * boards else []  # not the same word two days running
        salt = hashlib.sha256(f"{seed}\n{series}\n{ordinal}".encode(errors="surrogatepass")).digest()[:8]
        lots = (_mixed(hashes ^ np.frombuffer(salt, "<u8")) >> 33).astype(np.int32) * handicaps
        lots[taken] = lots[yesterdays] = np.inf
        chosen = []
        for _ in range(boards):
            chosen.append(int(lots.argmin()))
            lots[chosen[-1]] = np.inf
        taken[chosen] = True
    return [str(words[place]) for place in chosen]


def _hashes(words: Spellings) -> NDArray[np.uint64]:
    """Shorter words are padded with zeros, which add nothing."""
    points = code_points(words).astype(np.uint64)
    factors = _mixed(np.arange(1, points.shape[1] + 1, dtype=np.uint64)) | 1
    return _mixed(points @ factors)


def _mixed(values: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Two rounds of multiplying and shifting, with SplitMix64's constants. The products overflow freely."""
    values = (values ^ (values >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    return (values ^ (values >> 27)) * np.uint64(0x94D049BB133111EB)
