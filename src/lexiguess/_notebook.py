"""The HTML that a notebook shows. Text is escaped unless it is `Html`.

Styles are inline, since notebooks share one page, and set no text colour but on tiles, so that dark themes work.
"""

import html
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess._base.messages import labelled, masked, past_mark, percent, plural
from lexiguess.words.vocabulary import Mask, Vocabulary

Json = Mapping[str, Any]
"""A result, as its `to_json` gives it."""

WORDS_SHOWN = 12

_TILE = "display:inline-block;width:1.9em;line-height:1.9em;margin:1px;text-align:center;font-weight:bold;"
_COLOURS = {
    "G": "background:#2e7d32;color:#fff",
    "Y": "background:#f2c230;color:#000",
    "-": "background:#5f6368;color:#fff",
}
_PLAIN_TILE = "box-shadow:inset 0 0 0 1px #888"
_BAR_EMS = 16


class Html(str):
    """Markup that is safe to show."""


def tag(name: str, *children: object, style: str = "") -> Html:
    inner = "".join(child if isinstance(child, Html) else html.escape(str(child)) for child in children)
    return Html(f'<{name} style="{style}">{inner}</{name}>' if style else f"<{name}>{inner}</{name}>")


def display(*parts: str) -> str:
    """Each text is a paragraph. The classes keep MathJax from reading what stands between two dollar signs."""
    blocks = (part if isinstance(part, Html) else tag("p", part) for part in parts if part)
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(blocks)}</div>'


def tiles(word: str, feedback: str = "") -> Html:
    """The feedback follows in symbols, for those who cannot see the colours and for viewers that drop styles."""
    styles = [_COLOURS[colour] for colour in feedback] or [_PLAIN_TILE] * len(word)
    letters = (
        tag("span", letter.replace(" ", "\u00a0"), style=_TILE + style * (letter != " "))
        for letter, style in zip(word, styles, strict=True)
    )
    symbols = tag("small", f" {feedback}", style="font-family:monospace;opacity:.7")
    return tag("div", *letters, symbols, style="white-space:nowrap;text-align:left")


def side_by_side(parts: Iterable[Html]) -> Html:
    return tag("div", *parts, style="display:flex;flex-wrap:wrap;gap:0 2em")


def table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> Html:
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", tag("tr", *(tag("th", each) for each in headings))), tag("tbody", *body))


def bar(share: float) -> Html:
    return tag("div", "\u00a0", style=f"width:{_BAR_EMS * share:.2f}em;background:#2e7d32")


def words_left(remaining: int, likeliest: Iterable[tuple[str, float]]) -> Html:
    """Each word, as it is shown, comes with its chance."""
    words = [f"{word}\u00a0{percent(chance)}" for word, chance in likeliest][:WORDS_SHOWN]
    listing = labelled("", ", ".join(words) + ", …" * (remaining > len(words))) if words else ""
    return tag("p", tag("b", plural(remaining, "{count} word fits", "{count} words fit")), listing)


def likeliest(
    vocabulary: Vocabulary, ids: NDArray[np.integer], chances: Iterable[float], is_past: Mask | None = None
) -> Html:
    """The words that fit a position, given likeliest first."""
    words = (
        masked(vocabulary.word(i), vocabulary.offensive[i]) + past_mark(is_past is not None and is_past[i])
        for i in ids[:WORDS_SHOWN]
    )
    return words_left(len(ids), zip(words, chances, strict=False))


def advised_words(lists: Iterable[Json]) -> list[Html]:
    """The words that advice gives for each board, or for each word of a phrase."""
    return [
        words_left(each["remaining"], ((advised(word), word["probability"]) for word in each["candidates"]))
        for each in lists
    ]


def advised(word: Json) -> str:
    """A candidate or a suggestion, as it is shown."""
    return masked(word["word"], word["offensive"]) + past_mark(word.get("past"))


def notes(result: Json) -> list[str]:
    return [note["message"] for note in [*result["notes"], *filter(None, [result.get("past")])]]


def shown(word: str, vocabulary: Vocabulary) -> str:
    found = vocabulary.find(word)
    return masked(word, found is not None and bool(vocabulary.offensive[found]))
