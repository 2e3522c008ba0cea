"""When only rare words fit: the secret may be a word that we lack, or a tile may have the wrong colour."""

from typing import Any

from lexiguess._advice import Note
from lexiguess._base.messages import labelled, tr
from lexiguess.wordle.boards import Position
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.slips import is_slip_likelier, repairs, slips
from lexiguess.wordle.unlisted import unlisted


def doubts(position: Position) -> tuple[dict[str, Any], list[Note]]:
    """The advice's `unlisted` and `repairs`, which it has only when no common word fits, and its notes on them.

    A board has repairs, and a note, only if a slip is likelier than its words.
    """
    boards = [(number, board) for number, board in enumerate(position.boards, 1) if has_only_rare_words(board)]
    if not boards:
        return {}, []
    several, offered, notes = len(position.boards) > 1, [], []
    for number, board in boards:
        found = [slip for slip in slips(board) if not slip.feedback.solved]  # a winner does not ask for advice
        if is_slip_likelier(board, found):
            offered += repairs(board, found, number if several else None)
            notes.append(_doubt_note(board, found[0].row, number if several else None))
    words = dict.fromkeys(word for _, board in boards for word in unlisted(board))
    return {"unlisted": tuple(words), "repairs": tuple(offered)}, notes


def _doubt_note(board: Wordle, row: int, number: int | None) -> Note:
    message = tr(
        "Only unlikely words fit, so a colour may be wrong. Check row {row} ({word}).",
        row=row,
        word=board.rows[row - 1].guess,
    )
    return Note("doubtful_row", labelled(tr("Board {board}", board=number), message) if number else message)


def has_only_rare_words(board: Wordle) -> bool:
    """Of a closed list, any word that is not an answer counts as rare. One that the game chose before does not."""
    ids = board.candidate_ids
    return not board.solved and (board.outside_answers or not (board.vocabulary.common[ids] | board.is_past[ids]).any())
