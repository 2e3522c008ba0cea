"""Hangman's boards and advice, as a notebook shows them."""

import re

from lexiguess._base.messages import number, percent, plural, tr
from lexiguess._notebook import Html, Json, advised_words, display, notes, shown, table, tag, tiles
from lexiguess.hangman.rules import HIDDEN
from lexiguess.words.lexicon import Lexicon


def board_html(pattern: str, missed: str, lives_left: int, lexicon: Lexicon) -> Html:
    misses = f"{tr('Missed: {letters}', letters=' '.join(missed))} · " if missed else ""
    lives = plural(lives_left, "{count} life left", "{count} lives left")
    return tag("div", tiles(without_slurs(pattern, lexicon).replace(HIDDEN, "\u00a0")), tag("p", misses, lives))


def advice_html(advice: Json) -> str:
    letters = [
        (each["letter"], percent(each["overall_probability"]), number(each["bits"], 2))
        for each in advice["suggestions"]
    ]
    guesses = table([tr("Letter"), tr("Chance to hit"), tr("Bits")], letters) if letters else ""
    return display(*notes(advice), *advised_words(advice["words"] or [advice]), guesses)


def without_slurs(phrase: str, lexicon: Lexicon) -> str:
    return re.sub(r"\b[^\W_]+\b", lambda word: shown(word[0], lexicon.vocabulary(len(word[0]))), phrase)
