"""The assistant's advice, as tiles and tables."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from lexiguess._base.messages import number, percent, plural, tr
from lexiguess.cli import output
from lexiguess.wordle.advice.suggest import Advice, Suggestion, WordsLeft
from lexiguess.wordle.boards import BoardsRow
from lexiguess.wordle.rules import Row

_WORDS_SHOWN = 12


def show_advice(advice: Advice) -> None:
    show_rows(advice.rows)
    for note in advice.notes:
        output.warn(note.message)
    if advice.solved:
        output.say(plural(len(advice.rows), "Solved in {count} guess.", "Solved in {count} guesses."), style="bold")
        return
    for place, board in enumerate(advice.boards or [advice], 1):
        label = f"{tr('Board {board}', board=place)}: " if advice.boards else ""
        output.console().print(Text(label, "bold") + _words(board))
    if advice.suggestions:
        output.say()
        output.say(_table(advice.suggestions))
    if advice.proven:
        output.say(tr("The first is proven best."), style="dim")


def show_rows(rows: Sequence[Row | BoardsRow]) -> None:
    for row in rows:
        show_row(row.guess, str(row.feedback))
    if rows:
        output.say()


def show_row(guess: str, feedback: str) -> None:
    """The guess on each board, as many side by side as the terminal has room for."""
    boards = [output.tiles(guess, colours) if colours else None for colours in feedback.split(",")]
    width = max(len(tiles) for tiles in boards if tiles)
    across = max((output.console().width + 3) // (width + 3), 1)
    for start in range(0, len(boards), across):
        output.say(Text("   ").join(tiles or Text(" " * width) for tiles in boards[start : start + across]))


def _words(board: WordsLeft) -> Text:
    if board.solved:
        return Text(board.candidates[0].word, "green")
    shown = board.candidates[:_WORDS_SHOWN]
    heading = plural(board.remaining, "{count} word fits", "{count} words fit")
    words = [
        Text.assemble((c.word, "" if c.common else "dim"), (f"\u00a0{percent(c.probability)}", "dim")) for c in shown
    ]
    return Text.assemble((heading, "bold"), ": ", Text(", ").join(words), ", …" * (board.remaining > len(shown)))


def _table(suggestions: Sequence[Suggestion]) -> Table:
    columns = {
        tr("Is the answer"): [percent(s.probability) if s.candidate else tr("no") for s in suggestions],
        tr("Bits"): [number(s.bits, 2) for s in suggestions],
        tr("Words left"): [number(s.expected_remaining, 1) for s in suggestions],
        tr("At worst"): [number(s.worst_remaining) for s in suggestions],
        tr("Letter bits"): [number(s.letter_bits, 3) for s in suggestions if s.letter_bits is not None],
        tr("Guesses"): [number(s.expected_guesses, 3) for s in suggestions if s.expected_guesses is not None],
        tr("Win"): [percent(s.win_probability) for s in suggestions if s.win_probability is not None],
    }
    filled = {heading: cells for heading, cells in columns.items() if cells}
    table = output.table(tr("Guess"), *filled)
    for place, (suggestion, *cells) in enumerate(zip(suggestions, *filled.values(), strict=True)):
        table.add_row(suggestion.word, *cells, style="" if place else "green")
    return table
