"""What is known of the secret, letter by letter: from a row, or as a player gives it without one.

A row's clues serve the modes' rules, and explain things in words. Words are filtered by scoring the row again.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from lexiguess._base.messages import plural, quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import GREEN, GREY, RETYPED
from lexiguess.wordle.rules import Row
from lexiguess.words.alphabet import Alphabet, is_letter

_BLANKS = "_.-?*"


@dataclass(frozen=True)
class Clues:
    greens: dict[int, str]  # place → the letter there
    banned: dict[int, str]  # place → a letter that is not there
    at_least: Counter[str]
    at_most: dict[str, int]  # a grey copy caps the count

    @classmethod
    def of(cls, row: Row, alphabet: Alphabet) -> Self:
        tiles = list(enumerate(zip(alphabet.key(row.guess), row.feedback.colours, strict=True)))
        coloured = Counter(letter for _, (letter, colour) in tiles if colour != GREY)
        return cls(
            greens={place: letter for place, (letter, colour) in tiles if colour == GREEN},
            banned={place: letter for place, (letter, colour) in tiles if colour != GREEN},
            at_least=coloured,
            at_most={letter: coloured[letter] for _, (letter, colour) in tiles if colour == GREY},
        )

    @classmethod
    def given(cls, pattern: str, has: str, lacks: str, alphabet: Alphabet, length: int) -> Self | None:
        """Clues without rows, or None if they say nothing. A letter of the pattern counts as a copy that it `has`."""
        places = pattern_places(pattern, alphabet)
        if places and len(places) != length:
            message = plural(
                len(places),
                "The pattern {pattern} has {count} place, but this game's words have {length} letters.",
                "The pattern {pattern} has {count} places, but this game's words have {length} letters.",
                pattern=quoted(pattern),
                length=length,
            )
            raise InputError("bad_pattern", message)
        greens = {place: letter for place, letter in enumerate(places) if letter not in _BLANKS}
        at_least = Counter(_letters(has, alphabet)) | Counter(greens.values())
        at_most = dict.fromkeys(_letters(lacks, alphabet), 0)
        return cls(greens, {}, at_least, at_most) if at_least or at_most else None


def pattern_places(pattern: str, alphabet: Alphabet) -> str:
    """A letter or a blank for each place of a pattern such as `_a__e`."""
    places = "".join(alphabet.key(pattern.translate(RETYPED)).split())
    for symbol in places:
        if not (is_letter(symbol) or symbol in _BLANKS):
            message = tr(
                "{symbol} in {pattern} is not a letter. Write _ for a letter that you don't know.",
                symbol=quoted(symbol),
                pattern=quoted(pattern),
            )
            raise InputError("bad_pattern", message)
    return places


def _letters(text: str, alphabet: Alphabet) -> str:
    """They may be separated by commas or spaces."""
    joined = "".join(text.replace(",", " ").split())
    return alphabet.key(alphabet.word(joined)) if joined else ""


def ignored(key: str, rows: Sequence[Clues], mode: str = "normal") -> list[str]:
    """A sentence for each clue that the guess ignores.

    Hard mode enforces some and ultra mode all, so they are put as rules. Normal mode enforces none: all are facts.
    """
    faults = [fault for clues in rows for fault in _against_hard(key, clues, as_rules=mode != "normal")]
    if mode != "hard":
        faults += [fault for clues in rows for fault in _against_ultra(key, clues)]
    return list(dict.fromkeys(faults))


def _against_hard(key: str, clues: Clues, *, as_rules: bool) -> Iterator[str]:
    for place, letter in clues.greens.items():
        if key[place] != letter and as_rules:
            yield tr("The {nth} letter must be {letter}.", nth=ordinal(place), letter=letter)
        elif key[place] != letter:
            yield tr("The {nth} letter is {letter}.", nth=ordinal(place), letter=letter)
    for letter, count in clues.at_least.items():
        if key.count(letter) >= count or list(clues.greens.values()).count(letter) == count:
            continue
        if count == 1 and as_rules:
            yield tr("The guess must contain {letter}.", letter=letter)
        elif count == 1:
            yield tr("The secret contains {letter}.", letter=letter)
        elif as_rules:
            yield tr("The guess must contain a {nth} {letter}.", nth=ordinal(count - 1), letter=letter)
        else:
            yield tr("The secret contains a {nth} {letter}.", nth=ordinal(count - 1), letter=letter)


def _against_ultra(key: str, clues: Clues) -> Iterator[str]:
    for letter, count in clues.at_most.items():
        if count == 0 and letter in key:
            yield tr("The secret has no {letter}.", letter=letter)
        elif key.count(letter) > count:
            yield tr("The secret has no {nth} {letter}.", nth=ordinal(count), letter=letter)
    for place, letter in clues.banned.items():
        if key[place] == letter and clues.at_least[letter]:
            yield tr("The {nth} letter is not {letter}.", nth=ordinal(place), letter=letter)


def ordinal(index: int) -> str:
    """ "first" for 0, in the form that goes with "letter"."""
    return tr("first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh").split("|")[index]
