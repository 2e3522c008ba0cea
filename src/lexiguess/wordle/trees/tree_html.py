"""A tree or a sheet as one page, which needs no other file and runs no script."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path
from typing import Any

from lexiguess._base.limit import Limit
from lexiguess._base.messages import in_guesses, labelled, masked, number, past_mark, percent, plural, tr, ui_language
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import GREEN, Feedback
from lexiguess.wordle.rules import Row
from lexiguess.wordle.trees.sheet import Sheet, ShortSheet
from lexiguess.wordle.trees.short_sheet import with_short_sheet
from lexiguess.wordle.trees.tally import Setting, Tally, sheet_of

_DATA_START = '<script type="application/json" id="lexiguess-tree">'
_DATA = re.compile(re.escape(_DATA_START) + "([^<]*)</script>")
_TILE_STARTS = "<b>", "<b class=y>", "<b class=g>"


def tree_page(root: Tally, given: Sequence[Row], setting: Setting, document: dict[str, Any]) -> str:
    """The page also holds the tree's JSON `document`, so that it can be read back."""
    page, sheet = _Page(setting), sheet_of(root, setting)
    if setting.position and setting.weights.keys() == set(setting.position.candidates):  # not a checkpoint's old words
        sheet = with_short_sheet(sheet, setting.position, Limit())
    figures = plural(
        root.words,
        "{count} answer, {guesses} on average, {worst} at worst.",
        "{count} answers, {guesses} on average, {worst} at worst.",
        guesses=in_guesses(root.mean, 4),
        worst=root.worst,
    )
    played = "".join(page.tiles(row.guess, row.feedback) for row in given)
    data = json.dumps(document, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    body = [
        f'<p class="given">{_text(tr("Counted after:"))} {played}</p>' if given else "",
        f'<section id="tree"><h2>{_text(tr("The whole strategy"))}</h2>',
        f"<p>{_text(tr('Open the colours that you got. Each line has the next guess, the words left and the mean.'))}",
        f' <a href="#{"short" if sheet.short else "sheet"}">{_text(tr("Go to the sheet for printing."))}</a></p>',
        *page.branches(root),
        "</section>",
        *page.sheet(sheet, is_second=not given and "," not in sheet.opener),
        f"{_DATA_START}{data}</script>",
    ]
    return page.whole(sheet, [figures], body)


def sheet_page(sheet: Sheet, setting: Setting) -> str:
    page, remarks = _Page(setting), []
    if sheet.covered < 1:
        remarks.append(tr("Only the likeliest colours are listed: {share} of games.", share=percent(sheet.covered)))
    if sheet.cut_short:
        remarks.append(tr("Time ran short, so the assistant may find a better guess for some colours."))
    return page.whole(sheet, remarks, page.sheet(sheet, is_second=True))


def json_in(page: str) -> str:
    if not (found := _DATA.search(page)):
        raise InputError("bad_tree", tr("It is a page that holds no tree."))
    return found[1]


class _Page:
    """Every piece of text passes through `_text`."""

    def __init__(self, setting: Setting) -> None:
        self._setting, self._colours = setting, (tr("grey"), tr("yellow"), tr("green"))

    def whole(self, sheet: Sheet, remarks: list[str], body: Iterable[str]) -> str:
        fixed = sheet.opener.split(",")
        title = _text(tr("How to play after {words}", words=" ".join(map(self._shown, fixed))))
        line = len(fixed) * (1.6 * len(fixed[0]) + 0.5) + 0.65 * len(fixed[0]) + 2.6  # tiles, a guess and a count
        line += 0.4 * len(past_mark(bool(self._setting.past)))
        style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
        key = (
            f'<span><span class="tiles" aria-hidden="true">{start}A</b></span> {_text(colour)}</span>'
            for start, colour in zip(_TILE_STARTS, self._colours, strict=True)
        )
        lines = [
            f'<!doctype html>\n<html lang="{_text(ui_language())}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title>\n<style>\n{style}\nol {{ column-width: {line:.1f}em; }}\n</style>",
            f"</head>\n<body>\n<main>\n<h1>{title}</h1>",
            f"<p>{_text(' '.join([*self._rules(), *remarks]))}</p>",
            f'<p class="key">{" ".join(key)}</p>',
            *body,
            "</main>\n</body>\n</html>\n",
        ]
        return "\n".join(lines)

    def branches(self, node: Tally) -> Iterator[str]:
        yield "<ul>"
        for feedback, later in node.after.items():
            words = plural(later.words, "{count} word", "{count} words")
            figures = f"<small>{_text(words)} · {number(later.mean, 2)}</small>"
            line = f"{self.tiles(node.guess, feedback)} {self._guess(later.guess)} {figures}"
            if later.after:
                yield f"<li><details><summary>{line}</summary>"
                yield from self.branches(later)
                yield "</details></li>"
            else:
                yield f"<li><p>{line}</p></li>"
        if node.wins:
            won = self.tiles(node.guess, Feedback((GREEN,) * len(node.guess)))
            yield f"<li><p>{won} <small>{_text(tr('Won by this guess'))}</small></p></li>"
        yield "</ul>"

    def sheet(self, sheet: Sheet, *, is_second: bool) -> Iterator[str]:
        fixed = sheet.opener.split(",")
        yield from self._short_sheet(sheet.short) if sheet.short else ()
        yield f'<section id="sheet"><h2>{_text(tr("Second guesses") if is_second else tr("Next guesses"))}</h2>'
        guide = tr("Find your colours from the left: grey, then yellow, then green. The number is the words left.")
        yield f"<p>{_text(guide)}</p>\n<ol>"
        for line in sheet.lines:
            rows = "".join(map(self.tiles, fixed, line.feedback))
            yield f"<li>{rows} {self._guess(line.guess)} <small>{number(line.remaining)}</small></li>"
        yield "</ol></section>"

    def _short_sheet(self, short: ShortSheet) -> Iterator[str]:
        yield f'<section id="short"><h2>{_text(tr("A sheet to remember"))}</h2><p>{_text(short.rule)}</p>\n<ol>'
        for line in short.lines:
            is_last = line is short.lines[-1] and len(short.lines) > 1
            when = _text(tr("Otherwise") if is_last else " + ".join(line.letters))
            guess = self._guess(line.guess) if line.guess else _text(tr("a word that fits"))
            yield f"<li><span>{when and f'{when} → '}{guess}</span></li>"
        yield f"</ol><p>{_text(short.cost)}</p></section>"

    def tiles(self, word: str, feedback: Feedback) -> str:
        shown = self._shown(word)
        label = labelled(shown, ", ".join(self._colours[colour] for colour in feedback.colours))
        tiles = (
            f"{_TILE_STARTS[colour]}{_text(letter)}</b>"
            for letter, colour in zip(shown, feedback.colours, strict=False)
        )
        return f'<span class="tiles" dir="auto" role="img" aria-label="{_text(label)}">{"".join(tiles)}</span>'

    def _guess(self, word: str) -> str:
        mark = f"<small>{_text(past_mark(True))}</small>" if word in self._setting.past else ""
        return f"<strong>{_text(self._shown(word))}</strong>{mark}"

    def _shown(self, word: str) -> str:
        return masked(word, word in self._setting.slurs)

    def _rules(self) -> Iterator[str]:
        if rules := self._setting.rules:
            if rules.mode != "normal":
                yield tr("For hard mode.") if rules.mode == "hard" else tr("For ultra mode.")
            if rules.turns:
                yield plural(rules.turns, "The game has {count} turn.", "The game has {count} turns.")
        if evidence := self._setting.position and self._setting.position.evidence:
            yield evidence.use().message


def _text(text: str) -> str:
    return escape(text, quote=True)
