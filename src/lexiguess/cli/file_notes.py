"""Telling the user how their files were read."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lexiguess._base.messages import labelled, plural, quoted, tr
from lexiguess.cli import output

if TYPE_CHECKING:
    from lexiguess.api.owners_past import OwnersPast
    from lexiguess.words.alphabet import Alphabet
    from lexiguess.words.past import Answer
    from lexiguess.words.reading.entries import Skipped

_SKIPPED_SHOWN = 3


def read_past_answers(path: Path, alphabet: "Alphabet") -> "list[Answer]":
    from lexiguess.words.reading.past_lists import read_past

    answers, skipped, notes = read_past(path, alphabet)
    warn_of_reading(notes, ())
    if lines := [entry for entry in skipped if entry.reason != "heading"]:
        output.warn(plural(len(lines), "{count} line gave no past answer:", "{count} lines gave no past answer:"))
    for entry in lines[:_SKIPPED_SHOWN]:
        output.warn("  " + labelled(entry.origin.at(entry.place), quoted(entry.text)))
    return answers


def report_owners_past(past: "OwnersPast | None") -> None:
    if past is None:
        return
    answers = past.ended().answers
    output.warn(plural(len(answers), "Visitors get {count} past answer.", "Visitors get {count} past answers."), "dim")
    if any(not answer.date and answer.number is None for answer in answers):
        output.warn(tr("Some have no date, so make sure that today's answer is not among them."))


def warn_of_reading(notes: Sequence[object], skipped: Sequence["Skipped"]) -> None:
    """Say how the files were read, and show the first few entries that were left out. The notes tell of titles."""
    for note in notes:
        output.warn(str(note))
    if skipped := [entry for entry in skipped if entry.reason not in ("heading", "total")]:
        message = plural(
            len(skipped),
            "{count} entry was skipped. `lexiguess words --words FILE` says which, and why.",
            "{count} entries were skipped. `lexiguess words --words FILE` says which, and why.",
        )
        output.warn(message)
    for entry in sorted(skipped, key=lambda entry: entry.reason == "duplicate")[:_SKIPPED_SHOWN]:
        output.warn(f"  {entry}")
