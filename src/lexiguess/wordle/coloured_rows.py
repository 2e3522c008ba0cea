"""What rows that came with their colours, from a screenshot or a shared result, say of their secrets."""

from collections.abc import Iterator, Sequence

from lexiguess._base.messages import tr
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.score import typed_row
from lexiguess.words.alphabet import Alphabet

Board = list[tuple[str, str]]
"""Each guess with its colours, until the board was solved."""


def by_board(rows: Sequence[tuple[str, Feedback | str]]) -> list[Board]:
    columns = zip(*(str(colours).split(",") for _, colours in rows), strict=True)
    return [[(guess, each) for (guess, _), each in zip(rows, column, strict=True) if each] for column in columns]


def winning_guesses(boards: Sequence[Board]) -> list[str]:
    return [board[-1][0] for board in boards if Feedback.parse(board[-1][1]).solved]


def misfits(board: Board, secret: str, alphabet: Alphabet) -> Iterator[str]:
    """A sentence for each row whose colours the secret would not give."""
    for guess, colours in board:
        spelled, due = typed_row(guess, secret, alphabet)
        if str(due.feedback) != colours:
            yield tr(
                "A row is {row}, but against {secret} that guess gets {feedback}.",
                row=f"{guess}={colours}",
                secret=spelled,
                feedback=due.feedback,
            )
