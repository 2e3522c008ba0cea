"""When only rare words fit: the secret may be a word that we lack, or a tile may have the wrong colour."""

from typing import Any

from lexiguess._base.advice import Note
from lexiguess._base.messages import tr
from lexiguess.wordle.boards import Position
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.slips import Repair, is_slip_likelier, repairs, slips
from lexiguess.wordle.unlisted import unlisted


def doubts(position: Position) -> tuple[dict[str, Any], list[Note]]:
    """The advice's `unlisted` and `repairs`, which it has only when no common word fits; and a note for each board on
    which a slip is likelier than the words left. Such a board's repairs come first.
    """
    boards = [(n, board) for n, board in enumerate(position.boards, 1) if has_only_rare_words(board)]
    if not boards:
        return {}, []
    several, notes = len(position.boards) > 1, []
    likely: list[Repair] = []
    unlikely: list[Repair] = []
    for number, board in boards:
        found = [slip for slip in slips(board) if not slip.feedback.solved]  # a winner does not ask for advice
        doubtful = is_slip_likelier(board, found)
        (likely if doubtful else unlikely).extend(repairs(board, found, number if several else None))
        if doubtful:
            row = found[0].row
            message = tr(
                "Only unlikely words fit, so a colour is probably wrong. Check row {row} ({word}).",
                row=row,
                word=board.rows[row - 1].guess,
            )
            notes.append(
                Note("doubtful_row", f"{tr('Board {board}', board=number)}: {message}" if several else message)
            )
    words = dict.fromkeys(word for _, board in boards for word in unlisted(board))
    return {"unlisted": tuple(words), "repairs": (*likely, *unlikely)}, notes


def has_only_rare_words(board: Wordle) -> bool:
    """Of a closed list, any word that is not an answer counts as rare."""
    return not board.solved and (board.outside_answers or not board.vocabulary.common[board.candidate_ids].any())
