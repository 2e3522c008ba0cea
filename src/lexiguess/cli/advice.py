"""The assistant's advice, as tiles and tables."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from lexiguess._base.messages import in_guesses, labelled, masked, number, past_mark, percent, plural, tr
from lexiguess.cli import output
from lexiguess.wordle.advice.suggest import Advice, MeasuredCandidate, Suggestion, WordsLeft
from lexiguess.wordle.boards import BoardsRow
from lexiguess.wordle.rules import Row

_WORDS_SHOWN = 12


def show_advice(advice: Advice) -> None:
    show_rows(advice.rows)
    show_notes(advice)
    if advice.solved:
        output.say(plural(len(advice.rows), "Solved in {count} guess.", "Solved in {count} guesses."), style="bold")
        return
    for place, board in enumerate(advice.boards or [advice], 1):
        label = output.board_label(place) if advice.boards else ""
        output.say_wrapped(Text(label, "bold") + _words(board))
    if advice.suggestions:
        output.say()
        output.say(_table(advice.suggestions))
    if advice.proven and not advice.repairs:
        output.say(tr("The first is proven best."), style="dim")
    elif advice.proven is False and len(advice.suggestions or ()) > 1:
        output.say(tr("The order is not proven: only the most promising guesses were searched."), style="dim")
    if advice.suggestions and advice.best_candidate and not advice.suggestions[0].candidate:
        output.say(candidate_beside_probe(advice.best_candidate, advice.suggestions[0]))


def show_notes(advice: Advice) -> None:
    for note in advice.notes:
        output.warn(note.message)
    if advice.past:
        output.warn(advice.past.message, "dim")
    output.show_repairs(advice.repairs or ())
    output.show_unlisted(advice.unlisted or ())


def shown_word(word: MeasuredCandidate | Suggestion) -> str:
    return masked(word.word, word.offensive) + past_mark(word.past)


def show_rows(rows: Sequence[Row | BoardsRow]) -> None:
    for row in rows:
        show_row(row.guess, str(row.feedback))
    if rows:
        output.say()


def show_row(guess: str, feedback: str, is_past: bool = False) -> None:
    """The guess on each board, as many side by side as the terminal has room for."""
    boards = [output.tiles(guess, colours) if colours else None for colours in feedback.split(",")]
    width = max(len(tiles) for tiles in boards if tiles)
    across = max((output.console().width + 3) // (width + 3), 1)
    for start in range(0, len(boards), across):
        line = Text("   ").join(tiles or Text(" " * width) for tiles in boards[start : start + across])
        output.say(line + past_mark(is_past and not start))


def _words(board: WordsLeft) -> Text:
    if board.solved:
        return Text(board.candidates[0].word + past_mark(board.candidates[0].past), "green")
    return likeliest(output.words_fit(board.remaining), board.candidates, board.remaining)


def likeliest(heading: str, candidates: Sequence[MeasuredCandidate], total: int) -> Text:
    shown = candidates[:_WORDS_SHOWN]
    words = [
        Text.assemble((shown_word(c), "" if c.common else "dim"), (f"\u00a0{percent(c.probability)}", "dim"))
        for c in shown
    ]
    return Text.assemble((heading, "bold"), labelled(""), Text(", ").join(words), ", …" * (total > len(shown)))


def _table(suggestions: Sequence[Suggestion]) -> Table:
    columns = {
        tr("Is the answer"): [percent(s.probability) if s.candidate else tr("no") for s in suggestions],
        tr("Bits"): [number(s.bits, 2) for s in suggestions],
        tr("Words left"): [number(s.expected_remaining, 1) for s in suggestions],
        tr("At worst"): [number(s.worst_remaining) for s in suggestions],
        tr("Letter bits"): [number(s.letter_bits, 3) for s in suggestions if s.letter_bits is not None],
        tr("Guesses"): [number(s.expected_guesses, 3) for s in suggestions if s.expected_guesses is not None],
        tr("Win"): _win_cells([s.win_probability for s in suggestions if s.win_probability is not None]),
    }
    filled = {heading: cells for heading, cells in columns.items() if cells}
    table = output.table(tr("Guess"), *filled)
    for place, (suggestion, *cells) in enumerate(zip(suggestions, *filled.values(), strict=True)):
        table.add_row(shown_word(suggestion), *cells, style="" if place else "green")
    return table


def _win_cells(chances: list[float]) -> list[str]:
    """The search gives up a chance of one in thousands to save guesses, so a sure win can rank below a nearly sure
    one. Both then read ">99.9%", since the difference is not what ranks them.
    """
    sure, nearly = percent(1), percent(0.9999)
    cells = [percent(chance) for chance in chances]
    return [nearly if cell == sure and nearly in cells[:place] else cell for place, cell in enumerate(cells)]


def candidate_beside_probe(candidate: Suggestion, probe: Suggestion) -> str:
    """The word, and what playing it in place of the probe costs."""
    sentences = [
        tr(
            "The best word that can be the answer is {word} ({chance}).",
            word=shown_word(candidate),
            chance=percent(candidate.probability),
        )
    ]
    if candidate.expected_guesses is None or probe.expected_guesses is None:
        fewer = probe.bits - candidate.bits
        if fewer >= 0.005:
            sentences.append(plural(fewer, "It tells {count} bit less.", "It tells {count} bits less.", 2))
    else:
        more = candidate.expected_guesses - probe.expected_guesses
        risk = (probe.win_probability or 0) - (candidate.win_probability or 0)
        costs = [tr("It takes {guesses} more on average.", guesses=in_guesses(more, 3))] * (more >= 0.0005)
        costs += [tr("It loses {chance} more games.", chance=percent(risk))] * (risk >= 0.001)
        sentences += costs or [tr("It costs next to nothing.")]
    return " ".join(sentences)
