"""Hangman's positions and advice, as a notebook shows them."""

import re
from typing import TYPE_CHECKING

from lexiguess._base.messages import masked, number, percent, plural, tr
from lexiguess._base.notebook import WORDS_SHOWN, Html, display, table, tag, tiles, words_left
from lexiguess.hangman.rules import HIDDEN

if TYPE_CHECKING:
    from lexiguess.hangman.advice import Advice
    from lexiguess.hangman.position import Hangman
    from lexiguess.words.lexicon import Lexicon


def position_html(position: "Hangman") -> str:
    if position.solved:
        return display(board_html(position))
    vocabulary, ids = position.vocabulary, position.candidate_ids
    chances, shown = vocabulary.weights[ids] / vocabulary.weights[ids].sum(), ids[:WORDS_SHOWN]
    likeliest = zip(vocabulary.spellings[shown].tolist(), vocabulary.offensive[shown], chances, strict=False)
    return display(board_html(position), words_left(len(ids), likeliest))


def board_html(position: "Hangman") -> Html:
    """The pattern, the misses and the lives, which give no word away."""
    missed = f"{tr('Missed: {letters}', letters=' '.join(position.missed))} · " if position.missed else ""
    lives = plural(position.lives_left, "{count} life left", "{count} lives left")
    pattern = without_slurs(position.pattern, position.lexicon).replace(HIDDEN, "\u00a0")
    return tag("div", tiles(pattern), tag("p", missed, lives))


def advice_html(advice: "Advice") -> str:
    lists = (
        words_left(word.remaining, ((each.word, each.offensive, each.probability) for each in word.candidates))
        for word in advice.words or [advice]
    )
    letters = [(each.letter, percent(each.overall_probability), number(each.bits, 2)) for each in advice.suggestions]
    guesses = table([tr("Letter"), tr("Chance to hit"), tr("Bits")], letters) if letters else ""
    return display(*(note.message for note in advice.notes), *lists, guesses)


def without_slurs(phrase: str, lexicon: "Lexicon") -> str:
    def shown(word: re.Match[str]) -> str:
        vocabulary = lexicon.vocabulary(len(word[0]))
        found = vocabulary.find(word[0])
        return masked(word[0], found is not None and bool(vocabulary.offensive[found]))

    return re.sub(r"\b[^\W_]+\b", shown, phrase)
