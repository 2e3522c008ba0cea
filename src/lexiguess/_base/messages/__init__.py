"""Sentences for people, in the interface's language.

The English sentence in the source is the key. `translations/LANG/AREA.json` holds its translations.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

TRANSLATIONS = Path(__file__).parent / "translations"
TERMINAL = "terminal.json"
"""The area of all that only the command line says. A static site leaves it out."""


def _romanian_form(count: int) -> int:
    """1 cuvânt, 2 cuvinte, 20 de cuvinte."""
    return 0 if count == 1 else 1 if count == 0 or 1 <= count % 100 <= 19 else 2


def _russian_form(count: int) -> int:
    """1 and 21 слово, 2 and 22 слова, 5 and 12 слов."""
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    return 0 if last == 1 else 1 if 2 <= last <= 4 else 2


class _Style(NamedTuple):
    name: str
    separators: str = ".,"
    """Of thousands, and of decimals."""
    percent: str = "{}%"
    quotes: str = '"{}"'
    colon: str = ":"
    form: Callable[[int], int] = lambda count: int(count != 1)
    """Which of a sentence's plural forms goes with a count."""
    singular_below: int = 0
    """A number with decimals takes the second form, unless it is below this."""


_STYLES = {
    "en": _Style("English", ",."),
    "es": _Style("Español"),
    "pt": _Style("Português", singular_below=2),
    "ro": _Style("Română", form=_romanian_form),
    "de": _Style("Deutsch", percent="{}\u00a0%", quotes="„{}“"),
    "fr": _Style("Français", "\u00a0,", "{}\u00a0%", "«\u00a0{}\u00a0»", "\u00a0:", lambda count: int(count > 1), 2),
    "nl": _Style("Nederlands"),
    "ru": _Style("Русский", "\u00a0,", "{}\u00a0%", "«{}»", form=_russian_form),
    "tr": _Style("Türkçe", percent="%{}"),
}
LANGUAGES = tuple(_STYLES)
LANGUAGE_NAMES = {lang: style.name for lang, style in _STYLES.items()}

_language = ContextVar("language", default="en")


@contextmanager
def use_language(lang: str) -> Iterator[None]:
    """Speak `lang` inside the block, in this thread only."""
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


def ui_language() -> str:
    return _language.get()


def tr(english: str, /, **values: object) -> str:
    """The sentence, translated, with its {placeholders} filled."""
    return translated(english).format(**values)


def translated(english: str) -> str:
    """For a text of `--help`, which is written before the language is known. All others are literals in `tr`."""
    sentence: str = catalogue(_language.get()).get(english, english)
    return sentence


def plural(count: float, one: str, other: str, places: int = 0, /, **values: object) -> str:
    """Like `tr`, in the form that agrees with `count`, which fills {count} and has so many decimal `places`."""
    style, forms = _style(), catalogue(_language.get()).get(other, [one, other])
    form = int(round(count, places) >= style.singular_below) if places else style.form(round(count))
    sentence: str = forms[min(form, len(forms) - 1)]
    return sentence.format(count=number(count, places), **values)


def in_guesses(count: float, places: int) -> str:
    """Such as "3.42 guesses"."""
    return plural(count, "{count} guess", "{count} guesses", places)


def number(value: float, places: int = 0) -> str:
    """1,234.5 in English, 1.234,5 in Spanish."""
    return f"{value:,.{places}f}".translate(str.maketrans(",.", _style().separators))


def percent(share: float, places: int = 1) -> str:
    """A chance, never rounded to a false 0% or 100%."""
    least = 10 ** (-2 - places)
    sign, shown = "", share
    if 0 < share < least:
        sign, shown = "<", least
    elif 1 - least < share < 1 - 1e-9:
        sign, shown = ">", 1 - least
    return sign + _style().percent.format(number(100 * shown, places))


def listed(items: Sequence[str]) -> str:
    """Such as "B, L and K"."""
    return tr("{some} and {last}", some=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


def quoted(text: object, longest: int = 40) -> str:
    """A user's text, fit to stand in a message: short, and with control characters spelled out."""
    whole = str(text)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in whole[:longest])
    return _style().quotes.format(shown + "…" * (len(whole) > longest))


def labelled(label: object, text: object = "") -> str:
    """With a colon and a space between."""
    return f"{label}{_style().colon} {text}"


def masked(word: str, offensive: bool) -> str:
    """A slur or an obscenity shows only its first letter."""
    return word[0] + "*" * (len(word) - 1) if offensive else word


def past_mark(is_past: bool | None) -> str:
    """What follows a word that has been an answer."""
    return f"\u00a0{tr('(past)')}" if is_past else ""


def _style() -> _Style:
    return _STYLES[_language.get()]


@cache
def catalogue(lang: str) -> dict[str, Any]:
    files = sorted((TRANSLATIONS / lang).glob("*.json")) if lang in LANGUAGES else []
    return {english: text for file in files for english, text in json.loads(file.read_bytes()).items()}
