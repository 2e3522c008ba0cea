"""The keys that a game needs, laid out as its language's typists know them."""

import math
from typing import Annotated, TypedDict

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DEFAULT_LANG, Language, described_languages, language
from lexiguess.words.lexicon import Lexicon

_LONGEST_ROW = 13


class Keyboard(TypedDict):
    rows: Annotated[list[str], "From the top, each from the left."]
    layout: Annotated[
        list[str], "The language's letters on a physical keyboard, from the places of Q, A and Z; a space is none."
    ]
    typed: Annotated[
        dict[str, str], "The tiles for a character, or for its capital, where they are not just that capital."
    ]
    folds: Annotated[dict[str, str], "The key of each letter that has none of its own."]
    right_to_left: Annotated[bool, "The direction of its words."]


def keyboard_of(lexicon: Lexicon) -> Keyboard:
    return keyboard(lexicon.alphabet, lexicon.own_letters)


def letters_of(lexicon: Lexicon) -> str:
    """The keys of `keyboard_of`: first those of the language, in its order."""
    own = lexicon.own_letters
    return _keys(lexicon.alphabet, _written_like(lexicon.alphabet, own), own)


def keyboard(alphabet: Alphabet, own: str = "") -> Keyboard:
    """`own` are the letters of a user's words. Keys that the layout lacks are in even rows above it."""
    like = _written_like(alphabet, own)
    keys = _keys(alphabet, like, own)
    layout = like.keyboard or language(DEFAULT_LANG).keyboard
    rows = ["".join(filter(keys.__contains__, row)) for row in layout]
    others = "".join(key for key in keys if key not in "".join(rows))
    size = math.ceil(len(others) / math.ceil(len(others) / _LONGEST_ROW)) if others else 1
    above = [others[start : start + size] for start in range(0, len(others), size)]
    known = (*like.letters, *like.folds, *own)
    return Keyboard(
        rows=[row for row in (*above, *rows) if row],
        layout=list(like.keyboard[-3:]),
        typed={**alphabet.capitals, **alphabet.expansions},
        folds={letter: key for letter in known if (key := alphabet.fold(letter)) != letter},
        right_to_left=like.right_to_left,
    )


def _keys(alphabet: Alphabet, like: Language, own: str) -> str:
    letters = alphabet.letters if like.code == alphabet.lang else alphabet.fold(like.letters)
    return "".join(dict.fromkeys(letters + alphabet.fold(own)))


def _written_like(alphabet: Alphabet, own: str) -> Language:
    """The alphabet's language. For words in another script, the language that has most of their letters, if any has."""
    keys = set(alphabet.fold(own))

    def shared(other: Language) -> int:
        return len(keys.intersection(other.letters))

    if 2 * shared(alphabet.language) >= len(keys):
        return alphabet.language
    nearest = max(map(language, described_languages()), key=lambda other: (shared(other), other.is_bundled))
    return nearest if 2 * shared(nearest) >= len(keys) else Language("", letters="")
