"""A release's dictionary, kept as its differences from the next one: `released/N.xz` in the language's folder.

The first release's are from the second's, and never change. The second's are from today's words.zip, and
`tools.words.released` writes them anew whenever that is built.

A file is JSON. Its `model` and its `offensive` words are whole. For each of its `lengths` it has:

- `lacks`: the places of the next dictionary's words that it lacks, and `adds`: the words that only it has;
- `flags`: for each flag that differs, the next dictionary's most similar flag, and the places where the two disagree;
- `digest`: of the words and flags that all this must come to.

Places are in alphabetical order, and each is written as the step from the one before.
"""

import hashlib
import json
import lzma
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lexiguess.words.bundled import archive
from lexiguess.words.languages import damaged
from lexiguess.words.spellings import Spellings, locate
from lexiguess.words.vocabulary import Mask

FIRST, SECOND = 1, 2


class Listing(NamedTuple):
    """The words of one length in alphabetical order, and which of them have each dictionary flag."""

    spellings: Spellings
    flags: dict[str, Mask]

    @classmethod
    def empty(cls, length: int) -> "Listing":
        return cls(np.zeros(0, f"U{length}"), {})

    @classmethod
    def of(cls, path: Path, length: int) -> "Listing":
        """From an archive of words."""
        if length not in archive.lengths(path):
            return cls.empty(length)
        stored = archive.read(path, length)
        order = np.argsort(stored.spellings, kind="stable")
        stored = stored._replace(spellings=stored.spellings[order], kind_ids=stored.kind_ids[order])
        return cls(stored.spellings, {flag: stored.flagged(flag) for flag in sorted(set().union(*stored.kinds))})

    @property
    def digest(self) -> str:
        digest = hashlib.sha256(self.spellings.astype(self.spellings.dtype.newbyteorder("<")).tobytes())
        for flag, flagged in sorted(self.flags.items()):
            digest.update(flag.encode() + flagged.tobytes())
        return digest.hexdigest()[:16]

    def flags_of(self, spellings: Spellings) -> dict[str, Mask]:
        """A word that it lacks has none, and no word has the flag ""."""
        places = locate(self.spellings, spellings) if len(self.spellings) else np.zeros(len(spellings), np.intp)
        found = {flag: np.append(flagged, [False])[places] for flag, flagged in self.flags.items()}
        return {"": np.zeros(len(spellings), np.bool_), **found}


def path_of(folder: Path, release: int) -> Path:
    return folder / "released" / f"{release}.xz"


def read(folder: Path, release: int) -> dict[str, Any]:
    path = path_of(folder, release)
    try:
        return dict(json.loads(lzma.decompress(path.read_bytes())))
    except (OSError, lzma.LZMAError, ValueError):
        raise damaged(path) from None


def write(folder: Path, release: int, fields: dict[str, Any]) -> None:
    path_of(folder, release).parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    path_of(folder, release).write_bytes(lzma.compress(text.encode()))


def listing(folder: Path, release: int, length: int) -> Listing:
    """The release's words, with the flags that its weights depend on."""
    fields = read(folder, release)
    if (differences := fields["lengths"].get(str(length))) is None:
        return Listing.empty(length)
    later = listing(folder, SECOND, length) if release == FIRST else Listing.of(folder / "words.zip", length)
    try:
        if (found := _applied(later, differences, fields["flags"])).digest == differences["digest"]:
            return found
    except LookupError:
        pass
    raise damaged(path_of(folder, release))


def between(earlier: Listing, later: Listing) -> dict[str, Any]:
    """What `listing` needs to make the one from the other."""
    theirs, flags = later.flags_of(earlier.spellings), {}
    for flag, flagged in earlier.flags.items():
        if not np.array_equal(flagged, theirs.get(flag, theirs[""])):
            _, nearest = min((np.count_nonzero(flagged != other), name) for name, other in theirs.items())
            flags[flag] = [nearest, _steps(flagged != theirs[nearest])]
    lacks = ~np.isin(later.spellings, earlier.spellings, assume_unique=True)
    adds = np.setdiff1d(earlier.spellings, later.spellings, assume_unique=True)
    return {"digest": earlier.digest, "lacks": _steps(lacks), "adds": adds.tolist(), "flags": flags}


def _applied(later: Listing, differences: dict[str, Any], names: Sequence[str]) -> Listing:
    kept = later.spellings[~_mask(differences["lacks"], len(later.spellings))]
    spellings = np.sort(np.concatenate([kept, np.array(differences["adds"], kept.dtype)]), kind="stable")
    theirs, flags = later.flags_of(spellings), {}
    for flag in names:
        nearest, steps = differences["flags"].get(flag, (flag, []))
        flags[flag] = theirs.get(nearest, theirs[""]) ^ _mask(steps, len(spellings))
    return Listing(spellings, flags)


def _steps(chosen: Mask) -> list[int]:
    return list(np.diff(np.flatnonzero(chosen), prepend=[0]).tolist())


def _mask(steps: Sequence[int], size: int) -> Mask:
    chosen = np.zeros(size, np.bool_)
    chosen[np.cumsum(steps, dtype=np.intp)] = True
    return chosen
