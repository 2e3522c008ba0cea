"""What is known of each language. Each is a folder in `bundled/data/`, as docs/contributing/words.md describes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from lexiguess._base import messages
from lexiguess._base.files import named
from lexiguess._base.messages import tr
from lexiguess.errors import InputError

DATA = Path(__file__).with_name("bundled") / "data"
DESCRIPTION = "language.json"
MODEL = "model.json"
"""A language is bundled if its folder has this. A site gets the words themselves only when they are needed."""

VERSION = 1

DEFAULT_LANG = messages.LANGUAGES[0]

STANDARD, AS_WRITTEN = "standard", "as-written"
"""The spellings that every language has: its usual one, and one with no expansions."""


@dataclass(frozen=True, eq=False)
class Language:
    """A folder's language.json. The defaults are all that is known of a language with no folder."""

    code: str
    name: str = ""
    letters: str = ascii_uppercase
    """Every letter that its words may have, in capitals."""
    accented: str = ""
    """Those of the letters that count as another when accents are folded."""
    folds: Mapping[str, str] = field(default_factory=dict)
    """That other letter, where Unicode does not tell it."""
    capitals: Mapping[str, str] = field(default_factory=dict)
    """Where they are not Unicode's."""
    expansions: Mapping[str, str] = field(default_factory=dict)
    """The capitals that take several tiles."""
    spellings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Further expansions, by the name under which a game may choose them."""
    bundled_spelling: str = STANDARD
    keyboard: tuple[str, ...] = ()
    """Its rows of letters. The last three start where QWERTY has Q, A and Z, and a space is a key with no letter."""
    greeting: str = ""
    """A word of five letters, shown beside its name."""
    right_to_left: bool = False
    code_pages: tuple[str, ...] = ("cp1252",)
    """What a file that is not Unicode may be saved in, Windows' first."""
    wordfreq: str = ""
    """Its code in wordfreq, if that has its words and we have labelled their slurs and names."""
    like: str = ""
    """The language whose description this one amends."""

    @cached_property
    def is_bundled(self) -> bool:
        return (DATA / self.code / MODEL).is_file()

    @property
    def word_folder(self) -> Path:
        """Languages that share wordfreq's words share what is known of them."""
        return DATA / (self.wordfreq or self.code)

    @property
    def has_words(self) -> bool:
        """Whether the assistant needs no list from the user."""
        return self.is_bundled or bool(self.wordfreq)


def language(code: str) -> Language:
    """`code` must be letters alone, as `Alphabet` makes sure."""
    return _described(code) if code in described_languages() else Language(code)


@cache
def described_languages() -> tuple[str, ...]:
    """The code of every folder: those of the interface first, then in alphabetical order."""
    codes = {folder.name for folder in DATA.iterdir() if folder.name.isalpha()}
    return (*(code for code in messages.LANGUAGES if code in codes), *sorted(codes.difference(messages.LANGUAGES)))


@cache
def bundled_languages() -> tuple[str, ...]:
    return tuple(code for code in described_languages() if (DATA / code / MODEL).is_file())


def read_versioned(path: Path, version: int = VERSION) -> dict[str, Any]:
    """The other fields of a JSON object that has this version."""
    try:
        fields = dict(json.loads(path.read_bytes()))
        if fields.pop("version") == version:
            return fields
    except (OSError, LookupError, TypeError, ValueError):
        pass
    raise damaged(path)


def damaged(path: Path) -> InputError:
    message = tr("{path} is damaged, or is from a newer version. Install lexiguess again.", path=named(path))
    return InputError("damaged_data", message)


@cache
def _described(code: str) -> Language:
    path = DATA / code / DESCRIPTION
    if not path.is_file():  # a site's folder for an owner's list
        return Language(code)
    fields = read_versioned(path)
    if "like" in fields:
        fields = read_versioned(DATA / fields["like"] / DESCRIPTION) | fields
    lists: dict[str, Any] = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    try:
        return Language(code, **(fields | lists))
    except TypeError:
        raise damaged(path) from None
