"""The result that a pupil sends back: one line that ends in a code, and finding such codes in any text.

    Ana · Animals · 7/9 · LEX1-6TQ2M-…

Only the code is read. After LEX and its version it has, in base32: the set's id, the attempt's, the name, a digit for
each entry, and a check. Capitals and digits survive any chat's markup, and can be copied by hand.
"""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.play.names import is_plain, one_line
from lexiguess.play.sets.view import Outcome
from lexiguess.play.sets.word_set import ID_BYTES, TURNS, WordSet

VERSION = 1
ATTEMPT_BYTES = 4

_CHECK_BYTES = 3
_GROUP = 5
_DASHES = "-‐‑‒–—"
_PART = f"[A-Z0-9{_DASHES}]{{1,1000}}+"
_CODE = re.compile(rf"(?<![^\W_])LEX(\d\d?)[{_DASHES}]((?:{_PART})?)", re.IGNORECASE)
_WRAPPED = re.compile(rf"[\s>]{{1,20}}+({_PART})", re.IGNORECASE)
_MOST_WRAPS = 8
_CUT = re.compile(rf"· \d{{1,3}}/\d{{1,3}}(?= ·|$)(?![\s>·]{{0,20}}+LEX\d\d?[{_DASHES}])", re.MULTILINE | re.IGNORECASE)
_AS_WRITTEN_BY_HAND = str.maketrans("018", "OIB", _DASHES)
_EXCERPT = 80


class Mark(NamedTuple):
    """All that a result says of one entry."""

    status: str
    misses: int = 0
    hinted: bool = False

    @classmethod
    def of(cls, outcome: Outcome | None) -> "Mark":
        if outcome is None:
            return cls("unplayed")
        if outcome["won"]:
            return cls("won", min(outcome["misses"], TURNS - 1), outcome["hinted"])
        return cls("learned" if outcome.get("learned") else "missed", 0, outcome["hinted"])


_MARKS = (
    Mark("unplayed"),
    *(Mark(status, 0, hinted) for status in ("missed", "learned") for hinted in (False, True)),
    *(Mark("won", misses, hinted) for misses in range(TURNS) for hinted in (False, True)),
)
"""By their digits in a code. Results that were sent depend on this order."""


class Result(NamedTuple):
    set_id: str
    attempt: str
    """Drawn when the pupil opened the set. It tells a result that is sent again from that of a namesake."""
    name: str
    marks: tuple[Mark, ...]

    @property
    def won(self) -> int:
        return sum(mark.status == "won" for mark in self.marks)

    @property
    def code(self) -> str:
        name, digits = self.name.encode(), 1  # the 1 stays in front, and so tells how many digits follow
        for mark in self.marks:
            digits = digits * len(_MARKS) + _MARKS.index(mark)
        data = bytes.fromhex(self.set_id + self.attempt) + bytes([len(name)]) + name
        data += digits.to_bytes((digits.bit_length() + 7) // 8)
        letters = base64.b32encode(data + _check(data)).decode().rstrip("=")
        return "-".join([f"LEX{VERSION}", *(letters[at : at + _GROUP] for at in range(0, len(letters), _GROUP))])


class Found(NamedTuple):
    """What looks like a result in a text."""

    line: int
    excerpt: str
    result: Result | None
    is_newer: bool = False


def result_text(word_set: WordSet, attempt: str, name: str, outcomes: Sequence[Outcome | None]) -> str:
    if not (name := one_line(name)[: caps.PUPIL_CHARACTERS]):
        raise InputError("no_name", tr("Give your name, so that the result can be told from the others."))
    if not re.fullmatch(f"[0-9a-f]{{{2 * ATTEMPT_BYTES}}}", attempt):
        raise InputError("bad_attempt", tr("{attempt} is not an attempt at a set.", attempt=quoted(attempt)))
    result = Result(word_set.id, attempt, name, tuple(map(Mark.of, outcomes)))
    return " · ".join(filter(None, [name, word_set.title, f"{result.won}/{len(result.marks)}", result.code]))


def results_in(text: str) -> Iterator[Found]:
    """In their order. A line that has a result's score and has lost its code is among them."""
    text = "\n".join(text.splitlines()).replace("\u00ad", "").replace("\u200b", "")
    line, counted = 1, 0
    for found in sorted([*_CODE.finditer(text), *_CUT.finditer(text)], key=re.Match.start):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        excerpt = one_line(text[max(0, counted - _EXCERPT) : counted].rpartition("\n")[2] + found[0][:16])
        version = int(found[1]) if found.re is _CODE else 0
        results = map(_decoded, accumulate(_parts(text, found))) if version == VERSION else ()
        yield Found(line, excerpt, next(filter(None, results), None), version > VERSION)


def _parts(text: str, code: re.Match[str]) -> Iterator[str]:
    """E-mail breaks a long line, so a code may go on in the next."""
    yield code[2]
    end = code.end()
    for _ in range(_MOST_WRAPS):
        if not (more := _WRAPPED.match(text, end)):
            return
        yield more[1]
        end = more.end()


def _decoded(written: str) -> Result | None:
    letters = written.upper().translate(_AS_WRITTEN_BY_HAND)
    try:
        whole = base64.b32decode(letters + "=" * (-len(letters) % 8))
        data, name_at = whole[:-_CHECK_BYTES], ID_BYTES + ATTEMPT_BYTES + 1
        if _check(data) != whole[-_CHECK_BYTES:]:
            return None
        marks_at = name_at + data[name_at - 1]
        name, digits = data[name_at:marks_at].decode(), int.from_bytes(data[marks_at:])
    except (ValueError, IndexError):
        return None
    marks = []
    while digits > 1:
        digits, digit = divmod(digits, len(_MARKS))
        marks.append(_MARKS[digit])
    result = Result(data[:ID_BYTES].hex(), data[ID_BYTES : name_at - 1].hex(), name, tuple(reversed(marks)))
    return result if 0 < len(name) <= caps.PUPIL_CHARACTERS and is_plain(name) else None


def _check(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:_CHECK_BYTES]
