"""The `words` command: list a lexicon, and say what was skipped in the user's files."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from lexiguess._base.messages import number, plural, tr
from lexiguess.cli import output
from lexiguess.cli.file_notes import warn_of_reading
from lexiguess.cli.options import Json, Length, WordOptions
from lexiguess.cli.parameters import flag
from lexiguess.wordle.setup import Settings

if TYPE_CHECKING:
    from lexiguess.words.lexicon import Lexicon
    from lexiguess.words.reading.entries import Skipped

_SHOWN_OF_EACH_REASON = 10


def words(
    options: WordOptions,
    length: Length = None,
    every_length: Annotated[bool, flag("--all", "Every length, and phrases too.")] = False,
    common: Annotated[bool, flag("--common", "Only the common words.")] = False,
    as_json: Json = False,
) -> None:
    """List the accepted words, and what was skipped in your files."""
    from lexiguess._advice import no_dictionary_note

    lexicon = options.unreported_lexicon()
    notes = (no_dictionary_note().message,) if lexicon.from_wordfreq else lexicon.notes
    warn_of_reading(notes, ())
    lengths = _lengths(lexicon, length, every_length)
    vocabularies = [lexicon.vocabulary(each, phrases=every_length) for each in lengths]
    skipped = lexicon.skipped + (() if every_length else lexicon.skipped_phrases)
    count = sum(map(len, vocabularies))
    common_count = sum(int(vocabulary.common.sum()) for vocabulary in vocabularies)
    if as_json:
        summary = {
            "count": count,
            "common": common_count,
            "answers": sum(vocabulary.answer_count for vocabulary in vocabularies),
            "lengths": {str(vocabulary.length): len(vocabulary) for vocabulary in vocabularies},
            "skipped": len(skipped),
            "skipped_entries": [entry.to_json() for entry in skipped],
            "merged": lexicon.merged,
            "notes": notes,
        }
        output.print_json(summary)
        return
    for vocabulary in vocabularies:
        if shown := (vocabulary.spellings[vocabulary.common] if common else vocabulary.spellings).tolist():
            print("\n".join(shown))
    _report(skipped)
    output.warn(
        plural(count, "{count} word, {common} common.", "{count} words, {common} common.", common=number(common_count)),
        "dim",
    )
    if not every_length and len(lexicon.skipped_phrases) > count:
        output.warn(tr("--column all takes every word by itself."), "dim")
    if not lexicon.bundled and length is None and set(lexicon.lengths) - set(lengths):
        output.warn(tr("There are words of other lengths too: add --length N, or --all."), "dim")


def _lengths(lexicon: "Lexicon", length: int | None, every_length: bool) -> Sequence[int]:
    if length is None and every_length:
        return lexicon.phrase_lengths
    if length is None:
        return lexicon.lengths if len(lexicon.lengths) == 1 else [Settings().rules(lexicon).length]
    return [length]


def _report(skipped: Sequence["Skipped"]) -> None:
    if not skipped:
        return
    output.warn(plural(len(skipped), "{count} entry was skipped:", "{count} entries were skipped:"))
    seen: Counter[str] = Counter()
    for entry in skipped:
        seen[entry.reason] += 1
        if seen[entry.reason] <= _SHOWN_OF_EACH_REASON:
            output.warn(f"  {entry}")
    if hidden := sum(max(count - _SHOWN_OF_EACH_REASON, 0) for count in seen.values()):
        output.warn("  " + tr("and {count} more, which --json lists", count=number(hidden)))
