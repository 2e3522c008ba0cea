"""Wordle's positions, advice and reviews, as a notebook shows them."""

from typing import TYPE_CHECKING

from lexiguess._base.messages import masked, number, percent, tr
from lexiguess._base.notebook import WORDS_SHOWN, Html, display, side_by_side, table, tag, tiles, words_left

if TYPE_CHECKING:
    from lexiguess.wordle.advice.review import Review
    from lexiguess.wordle.advice.suggest import Advice
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.position import Wordle


def position_html(position: "Position") -> str:
    boards = (tag("div", *_rows(board), _words(board), style="max-width:32em") for board in position.boards)
    return display(side_by_side(boards))


def boards_html(position: "Position") -> Html:
    """The rows alone, which give no word away."""
    return side_by_side(tag("div", *_rows(board)) for board in position.boards)


def advice_html(advice: "Advice") -> str:
    lists = (
        words_left(board.remaining, ((each.word, each.offensive, each.probability) for each in board.candidates))
        for board in advice.boards or [advice]
    )
    suggestions = advice.suggestions or ()
    columns = {
        tr("Guess"): [masked(each.word, each.offensive) for each in suggestions],
        tr("Is the answer"): [percent(each.probability) if each.candidate else tr("no") for each in suggestions],
        tr("Bits"): [number(each.bits, 2) for each in suggestions],
        tr("Guesses"): [number(each.expected_guesses, 3) for each in suggestions if each.expected_guesses is not None],
    }
    filled = {heading: cells for heading, cells in columns.items() if cells}
    guesses = table(list(filled), zip(*filled.values(), strict=True)) if filled else ""
    return display(*(note.message for note in advice.notes), *lists, guesses)


def review_html(review: "Review") -> str:
    def shown(word: str) -> str:
        return masked(word, word in review.offensive)

    def row(guess: str, feedback: object) -> Html:
        return side_by_side(tiles(shown(guess), colours) for colours in str(feedback).split(",") if colours)

    def luck(score: int | None) -> object:
        return "" if score is None else score

    headings = [tr("Guess"), tr("Words left"), tr("Skill"), tr("Luck"), tr("Best"), tr("Guesses lost"), ""]
    turns: list[list[object]] = [
        [
            row(turn.guess, turn.feedback),
            number(turn.remaining),
            turn.skill,
            luck(turn.luck),
            shown(turn.best),
            number(turn.gain, 2),
            " ".join(turn.ignored),
        ]
        for turn in review.turns
    ]
    lost = number(sum(turn.gain for turn in review.turns), 2)
    whole = [tag("b", tr("The whole game")), "", review.skill, luck(review.luck), "", lost, ""]
    return display(
        *(note.message for note in review.notes),
        table(headings, [*turns, whole]),
        tr("The best play:"),
        *(row(each.guess, each.feedback) for each in review.best_game),
    )


def _rows(board: "Wordle") -> list[Html]:
    def shown(word: str) -> str:
        found = board.vocabulary.find(word)
        return masked(word, found is not None and bool(board.vocabulary.offensive[found]))

    rows = [tiles(shown(row.guess), str(row.feedback)) for row in board.rows]
    return rows or [tiles("\u00a0" * board.rules.length)]


def _words(board: "Wordle") -> str:
    if board.solved:
        return ""
    vocabulary, ids = board.vocabulary, board.candidate_ids[:WORDS_SHOWN]
    likeliest = zip(vocabulary.spellings[ids].tolist(), vocabulary.offensive[ids], board.chances, strict=False)
    return words_left(len(board.candidate_ids), likeliest)
