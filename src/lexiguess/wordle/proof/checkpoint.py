"""A file of what a search has found so far, from which it can go on."""

import hashlib
import json
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lexiguess._base.files import PathLike, check_writable, named, read_bytes, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.wordle.search.plan import Finding, Plan
from lexiguess.wordle.search.problem import Problem

FORMAT, VERSION = "lexiguess-checkpoint", 1

SEARCH_VERSION = 2
"""Raise it whenever the search's bounds change. A checkpoint lists each version that has added to it, so that if one
proves unsound, its findings can be told from the others. Files that list none are from version 1."""

_EVERY_SECONDS = 1.0


def identity(problem: Problem) -> str:
    """What tells a problem from every other. Checkpoints hold it, so the bytes that go into it may never change."""
    statement, (scale, guess, loss) = problem.statement, problem.prices
    tried = np.packbits(np.pad(statement.tried, (0, statement.words.stride - statement.words.size)), bitorder="little")
    arrays = problem.word_ids, statement.words.letters, statement.weights, tried
    settings = statement.letter_count, statement.mode, statement.turns, f"Prices({scale=}, {guess=}, {loss=})"
    fields = [*(array.tobytes() for array in arrays), *(str(setting).encode() for setting in settings)]
    return hashlib.sha256(b"".join(hashlib.sha256(field).digest() for field in fields)).hexdigest()[:32]


class Checkpoint:
    """Opening it refuses a file that is no checkpoint, so that nothing else is ever overwritten."""

    def __init__(self, path: PathLike) -> None:
        check_writable(path)
        self._path, self._due = path, 0.0
        self._search: str | None = None
        self.search_versions = {SEARCH_VERSION}
        data = read_bytes(path) if Path(path).expanduser().is_file() else b""
        self._written = self._parse(data) if data else {}
        self.findings = dict(self._written)

    def take_for(self, search: str) -> bool:
        """Whether the file is new or is this search's, whose name tells it from every other. Ask before saving."""
        if self._search is None:
            self._search = search
        return self._search == search

    def sections(self, count: int) -> list["Section"]:
        """One for each of the openers that are compared; any other search has just one."""
        sections = [Section(self, place, count, {}) for place in range(count)]
        for key, finding in self.findings.items():
            sections[key % count].findings[key // count] = finding
        return sections

    @property
    def is_due(self) -> bool:
        return time.monotonic() >= self._due

    def save(self) -> None:
        start = time.monotonic()
        if self.findings != self._written:
            body = json.loads(json.dumps(self.findings))
            fields = {"format": FORMAT, "version": VERSION, "search": self._search, "digest": _digest(body)}
            fields |= {"search_versions": sorted(self.search_versions), "findings": body}
            write_atomically(self._path, json.dumps(fields, separators=(",", ":")) + "\n")
            self._written = dict(self.findings)
        self._due = start + max(_EVERY_SECONDS, 50 * (time.monotonic() - start))

    def damaged(self) -> InputError:
        message = tr("{path} is damaged, or is not a checkpoint. It was left as it is.", path=named(self._path))
        return InputError("bad_checkpoint", message)

    def of_another_search(self) -> InputError:
        message = tr(
            "{path} is the checkpoint of other words, rules, rows or opener. It was left as it is.",
            path=named(self._path),
        )
        return InputError("other_checkpoint", message)

    def _parse(self, data: bytes) -> dict[int, Finding]:
        try:
            fields = json.loads(data)
            self.search_versions.update(fields.get("search_versions", [1]))
            is_ours = fields["format"] == FORMAT
            if is_ours and (fields["version"] > VERSION or max(self.search_versions) > SEARCH_VERSION):
                message = tr(
                    "{path} is a checkpoint of a newer lexiguess. It was left as it is.", path=named(self._path)
                )
                raise InputError("newer_checkpoint", message)
            if not is_ours or fields["digest"] != _digest(fields["findings"]):
                raise self.damaged()
            self._search = str(fields["search"])
            return {int(task): _finding(*finding) for task, finding in fields["findings"].items()}
        except InputError:
            raise
        except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
            raise self.damaged() from None


class Section(NamedTuple):
    """One proof's share of a checkpoint."""

    file: Checkpoint
    place: int
    places: int
    findings: dict[int, Finding]
    """As they were read, by task."""

    def keep(self, findings: dict[int, Finding]) -> None:
        """They are written when the file is next due. Whoever opened it saves it at the end."""
        self.file.findings |= {task * self.places + self.place: finding for task, finding in findings.items()}
        if self.file.is_due:
            self.file.save()


def _digest(findings: Any) -> str:
    return hashlib.sha256(json.dumps(findings).encode()).hexdigest()[:32]


def _finding(lower: Any, upper: Any, plan: Any) -> Finding:
    return Finding(int(lower), int(upper), None if plan is None else _plan(*plan))


def _plan(guess: Any, wins: Any, after: Any) -> Plan:
    return Plan(int(guess), bool(wins), {int(feedback): _plan(*later) for feedback, later in after.items()})
