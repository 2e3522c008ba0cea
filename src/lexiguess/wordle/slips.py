"""Tiles that may have been entered in the wrong colour, and how likely that is."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple, NotRequired, TypedDict

import numpy as np

from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.patterns import Ids, agreeing, as_ids, fitting, patterns
from lexiguess.wordle.position import Wordle, preferring_answers
from lexiguess.words.vocabulary import Mask

_REPAIRS = 5
_EXAMPLES = 3

_SLIP_ODDS = 0.015
"""Of one tile being given one wrong colour, against every tile being right. Higher odds catch more slips, and doubt
more games whose secret is simply rare. `benchmarks/slips.py` measures both."""


class Repair(TypedDict):
    """One tile changed."""

    row: Annotated[int, "Counted from 1."]
    feedback: str
    remaining: int
    words: Annotated[list[str], "The likeliest of them."]
    board: NotRequired[int]
    past_words: Annotated[NotRequired[list[str]], "Those of `words` that have been answers."]


class Slip(NamedTuple):
    """What a row would have been with one tile changed, and the words that would then fit."""

    row: int  # counted from 1
    feedback: Feedback
    ids: Ids


def slips(board: Wordle) -> list[Slip]:
    """Those that leave some word other than a slur, likeliest first. A slip is as likely as the words it leaves."""
    vocabulary, found = board.vocabulary, []
    wrong_rows = sum(misfits(board), np.zeros(len(vocabulary), np.uint8))
    nearly = as_ids(np.flatnonzero((wrong_rows == 1) & board.unmarked & agreeing(vocabulary, board.given)))
    for number, row in enumerate(board.rows, 1):
        codes = patterns(vocabulary, row.guess, nearly)
        for feedback in _one_tile_from(row.feedback):
            ids = preferring_answers(vocabulary, nearly[codes == feedback.code])
            if not vocabulary.offensive[ids].all() and not (feedback.solved and number < len(board.rows)):
                found.append(Slip(number, feedback, ids))
    return sorted(found, key=lambda s: (s.ids[0] < vocabulary.answer_count, _weight(board, s.ids)), reverse=True)


def repairs(board: Wordle, found: list[Slip], number: int | None = None) -> list[Repair]:
    """The first few slips, as they are shown. With several boards, give the board's `number`."""
    vocabulary, shown = board.vocabulary, []
    for row, feedback, ids in found[:_REPAIRS]:
        words = vocabulary.spellings[ids[~vocabulary.offensive[ids]][:_EXAMPLES]].tolist()
        shown.append(Repair(row=row, feedback=str(feedback), remaining=len(ids), words=words))
        if past := board.past_among(words):
            shown[-1]["past_words"] = list(past)
        if number:
            shown[-1]["board"] = number
    return shown


def is_slip_likelier(board: Wordle, found: list[Slip]) -> bool:
    """Whether one of these slips is likelier than that the secret fits the rows, be it a word that was left out."""
    answers = board.vocabulary.answer_count
    fits = np.append(board.candidate_ids, board.left_out)
    slipped = sum(_weight(board, slip.ids) for slip in found if slip.ids[0] < answers)
    return _SLIP_ODDS * slipped > _weight(board, fits[fits < answers])


def misfits(board: Wordle) -> Iterator[Mask]:
    """For each row, the words that would not have given it."""
    return (~fitting(board.vocabulary, row.guess, row.feedback) for row in board.rows)


def _weight(board: Wordle, ids: Ids) -> float:
    return float(board.vocabulary.weights[ids].sum())


def _one_tile_from(feedback: Feedback) -> Iterator[Feedback]:
    colours = feedback.colours
    for place, colour in enumerate(colours):
        for other in {0, 1, 2} - {colour}:
            yield Feedback((*colours[:place], other, *colours[place + 1 :]))
