"""A file of what a search is about and has found so far, from which it can go on.

It is JSON. `search` says what is looked for, `game` how the user set the position, and `subject` has the words, weights
and rules that this came to. `findings` has a section for each of the openers that are compared, or else just one.
"""

import base64
import hashlib
import json
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.files import PathLike, check_writable, named, read_bytes, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.wordle.goals import GOALS
from lexiguess.wordle.openings import Opening
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.proof import checkpoint_1
from lexiguess.wordle.proof.subject import Subject
from lexiguess.wordle.rules import PROBES
from lexiguess.wordle.search.plan import Finding
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.kept import settings_of

FORMAT, VERSION = "lexiguess-checkpoint", 2

SEARCH_VERSION = 4
"""Raise it whenever the search's bounds change. A checkpoint lists each version that has added to it, so that if one
proves unsound, its findings can be told from the others. Files that list none are from version 1."""

_EVERY_SECONDS = 1.0
_COPIES = 4  # of the file that are in memory while it is saved
_ANSWER_BYTES = 12  # about what each answer adds to a section, with its plan
_FRAME_BYTES = 200  # that a file takes beside its heading and its sections


class Checkpoint:
    """Opening it refuses a file that is no checkpoint, so that nothing else is ever overwritten."""

    def __init__(self, path: PathLike) -> None:
        check_writable(path)
        self._path, self._due, self._is_saved = path, 0.0, True
        self._heading: dict[str, Any] = {}
        self._sections: list[str] = []
        self._room = 0
        with self._reading():
            self._fields = self._parse(read_bytes(path)) if is_begun(path) else {}

    def resumed(self, position: Wordle, openings: Sequence[Opening], *, all_pairs: bool) -> Subject | None:
        """The subject of the file's proof, if that is the one asked for, though the bundled words may have changed."""
        fields = self._fields
        with self._reading():
            if not fields:
                return None
            if fields["version"] == 1:
                if not (migrated := checkpoint_1.migrated(fields, position, openings, all_pairs=all_pairs)):
                    return None
                subject, sections = migrated[0], list(map(_packed, migrated[1]))
            else:
                search = fields["search"]
                aims = GOALS[GOALS.index(search["goal"])], PROBES[PROBES.index(search["probes"])]
                subject, sections = Subject.from_json(fields["subject"], *aims), list(map(str, fields["findings"]))
                if search != _search(subject, openings, all_pairs):
                    return None
                if fields["game"] != _game(subject.alphabet, position) and not is_about(subject, position):
                    return None
            self._take(subject, position, openings, all_pairs)
            self._sections = [section for section, _ in zip(sections, self._sections, strict=True)]
            self._room -= sum(map(len, sections))
            self._is_saved = fields["version"] == VERSION or self._room < 0
        return subject

    def begin(self, subject: Subject, position: Wordle, openings: Sequence[Opening], *, all_pairs: bool) -> None:
        """Start a proof in a file that has none."""
        if self._fields:
            message = tr(
                "{path} is the checkpoint of other words, rules, rows or opener. It was left as it is.",
                path=named(self._path),
            )
            raise InputError("other_checkpoint", message)
        self._take(subject, position, openings, all_pairs)
        if self._room < 0:
            limit = caps.FILE_BYTES // 2**20
            message = tr("These words would take more than the {limit} MB that a checkpoint may have.", limit=limit)
            raise InputError("file_too_large", message)

    def check_aims(self, subject: Subject, goal: str | None, probes: str | None) -> None:
        """A proof keeps those that it began with, so others cannot be asked for."""
        if (goal or subject.goal, probes or subject.probes) != (subject.goal, subject.probes):
            message = tr(
                "{path} was begun with --goal {goal} and --probes {probes}. It was left as it is.",
                path=named(self._path),
                goal=subject.goal,
                probes=subject.probes,
            )
            raise InputError("other_checkpoint", message)

    def memory(self, answers: int) -> int:
        """The most bytes that it is likely to take, once each section has its findings."""
        to_come = sum(max(answers * _ANSWER_BYTES - len(section), 0) for section in self._sections)
        return _COPIES * (caps.FILE_BYTES - max(self._room - to_come, 0))

    def section(self, place: int) -> "Section":
        with self._reading():
            return Section(self, place, _unpacked(self._sections[place]))

    def keep(self, place: int, findings: dict[int, Finding]) -> None:
        """They are written when the file is next due. Whoever opened it saves it at the end.

        Findings that would make the file too large to read are left out, and a later run searches for them again.
        """
        section, before = _packed(findings), self._sections[place]
        if section and section != before and len(section) - len(before) <= self._room:
            self._room -= len(section) - len(before)
            self._sections[place], self._is_saved = section, False
        if self.is_due:
            self.save()

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def save(self) -> None:
        start = time.monotonic()
        if not self._is_saved:
            body = self._heading | {"findings": self._sections}
            frame = {"format": FORMAT, "version": VERSION, "digest": _digest(body)}
            write_atomically(self._path, _encoded(frame | body))
            self._is_saved = True
        self._due = start + max(_EVERY_SECONDS, 50 * (time.monotonic() - start))

    def damaged(self) -> InputError:
        message = tr("{path} is damaged, or is not a checkpoint. It was left as it is.", path=named(self._path))
        return InputError("bad_checkpoint", message)

    def _take(self, subject: Subject, position: Wordle, openings: Sequence[Opening], all_pairs: bool) -> None:
        """Make the file this search's, and let go of what was read."""
        search = _search(subject, openings, all_pairs)
        earlier = self._fields.get("search_versions", [1]) if self._fields else []
        self._heading = {
            "search_versions": sorted({*earlier, SEARCH_VERSION}),
            "search": search,
            "game": _game(subject.alphabet, position),
            "subject": subject.to_json(),
        }
        self._fields, self._sections = {}, [""] * (len(search["openers"]) or 1)
        self._room = caps.FILE_BYTES - _FRAME_BYTES - len(_encoded(self._heading | {"findings": self._sections}))

    def _parse(self, data: bytes) -> dict[str, Any]:
        fields = dict(json.loads(data))
        if fields["format"] != FORMAT:
            raise self.damaged()
        if fields["version"] > VERSION or max(fields.get("search_versions", [1])) > SEARCH_VERSION:
            message = tr("{path} is a checkpoint of a newer lexiguess. It was left as it is.", path=named(self._path))
            raise InputError("newer_checkpoint", message)
        body = {key: value for key, value in fields.items() if key not in ("format", "version", "digest")}
        if fields["digest"] != _digest(fields["findings"] if fields["version"] == 1 else body):
            raise self.damaged()
        return fields

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, zlib.error):
            raise self.damaged() from None


class Section(NamedTuple):
    """One proof's share of a checkpoint."""

    file: Checkpoint
    place: int
    findings: dict[int, Finding]
    """As they were read, by task."""


def is_begun(path: PathLike) -> bool:
    """An empty file is a fresh start."""
    with suppress(OSError, RuntimeError):  # `check_writable` has the words for what is wrong
        return (file := Path(path).expanduser()).is_file() and file.stat().st_size > 0
    return False


def is_about(subject: Subject, position: Wordle) -> bool:
    """Whether these are the position's own words, weights and rules."""
    return bool(len(position.candidate_ids)) and subject.is_same_as(Subject.of(position, subject.goal, subject.probes))


def _search(subject: Subject, openings: Sequence[Opening], all_pairs: bool) -> dict[str, Any]:
    keys = (",".join(subject.alphabet.key(word.strip()) for word in opening) for opening in openings)
    return {
        "openers": list(dict.fromkeys(keys)),
        "all_pairs": all_pairs,
        "goal": subject.goal,
        "probes": subject.probes,
    }


def _game(alphabet: Alphabet, position: Wordle) -> dict[str, Any]:
    """All that the user chose, in a form that does not depend on the bundled words. Long lists are digests."""
    lists, clues = (*position.marks, position.evidence.known if position.evidence else ()), position.given
    used, refused, past = (_digest(sorted(set(map(alphabet.key, words)))) for words in lists)
    known = clues and (clues.greens, clues.at_least, clues.at_most)
    return settings_of(position.lexicon) | {
        "length": position.rules.length,
        "mode": position.rules.mode,
        "turns": position.rules.turns,
        "rows": [f"{alphabet.key(row.guess)}={row.feedback}" for row in position.rows],
        "clues": [{str(key): value for key, value in each.items()} for each in known or ()],
        "used": used,
        "refused": refused,
        "past": past,
    }


def _encoded(fields: Any) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


def _digest(fields: Any) -> str:
    return hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:32]


def _packed(findings: dict[int, Finding]) -> str:
    """JSON, compressed, in base 64; or nothing if it is too long to read. A thousand openers' then fit in memory."""
    data = _encoded(findings)
    return base64.b64encode(zlib.compress(data)).decode() if findings and len(data) <= caps.FILE_BYTES else ""


def _unpacked(section: str) -> dict[int, Finding]:
    data = zlib.decompressobj().decompress(base64.b64decode(section), caps.FILE_BYTES) if section else b"{}"
    return {int(task): Finding.from_json(*finding) for task, finding in json.loads(data).items()}
