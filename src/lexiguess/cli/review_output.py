"""A review in the terminal, with each turn's groups, the best play and the text to share; and the coach's verdict."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from lexiguess._base.messages import in_guesses, labelled, masked, number, past_mark, percent, plural, tr
from lexiguess.cli import output
from lexiguess.cli.advice import likeliest, show_row
from lexiguess.wordle.advice.coach import Verdict
from lexiguess.wordle.advice.groups import Part
from lexiguess.wordle.advice.review import Review, Turn

_GROUPS_SHOWN, _WORDS_SHOWN = 5, 3


def show_review(result: Review, to_share: str) -> None:
    for note in result.notes:
        output.warn(note.message)
    if result.past:
        output.warn(result.past.message, "dim")
    for turn in result.turns:
        _show_turn(turn, result)
        output.say()
    output.say(labelled(tr("The whole game"), _scores(result.skill, result.luck)) + "\n", style="bold")
    output.say(tr("To share:"), style="bold")
    output.say(f"{to_share}\n")
    output.say(tr("The best play:"), style="bold")
    for row in result.best_game:
        show_row(_shown(row.guess, result), str(row.feedback), row.guess in (result.past_words or ()))
    output.say()


def _show_turn(turn: Turn, result: Review) -> None:
    past = result.past_words or ()
    show_row(turn.guess, turn.feedback, turn.guess in past)
    left = plural(
        turn.remaining, "{count} word left of {before}", "{count} words left of {before}", before=number(turn.before)
    )
    output.say(f"{_scores(turn.skill, turn.luck)} · {left}")
    output.say_wrapped(Text(turn.reason.message))
    if turn.best != turn.guess and turn.gain >= 0.005:
        best = _shown(turn.best, result) + past_mark(turn.best in past)
        output.say(tr("{word} would have saved {gain} on average.", word=best, gain=in_guesses(turn.gain, 2)))
    _show_ignored(turn.ignored)
    if turn.before > 1:
        output.say_wrapped(likeliest(tr("Likeliest before it"), turn.candidates, turn.before))
        output.say(_side_by_side(turn, result))


def show_verdict(verdict: Verdict) -> None:
    summary = tr(
        "{word}: skill {skill}, chance of winning {chance}, {guesses} to go on average.",
        word=verdict.guess + past_mark(bool(verdict.past_words)),
        skill=verdict.skill,
        chance=percent(verdict.win_probability),
        guesses=in_guesses(verdict.expected_guesses, 2),
    )
    output.say(summary, style="bold")
    _show_ignored(verdict.ignored)
    for note in verdict.notes:
        output.say(note.message, style="yellow")
    if verdict.past:
        output.warn(verdict.past.message, "dim")


def _show_ignored(clues: tuple[str, ...]) -> None:
    if clues:
        output.say(tr("It ignores a clue: {clues}", clues=" ".join(clues)), style="yellow")


def _side_by_side(turn: Turn, result: Review) -> Table:
    """The likeliest groups of the guess and of the best one."""
    splits = {turn.guess: turn.parts, turn.best: turn.best_parts}
    label, total = "", turn.before
    if turn.boards:
        label, total = output.board_label(turn.board), turn.boards[turn.board - 1].remaining
    table = Table.grid(padding=(0, 3))
    table.add_row(*(Text(label + _shown(guess, result), "bold") for guess in splits))
    table.add_row(*(_groups(parts, total, result) for parts in splits.values()))
    return table


def _groups(parts: Sequence[Part], total: int, result: Review) -> Table:
    """The actual group has an arrow, and the secret has brackets."""
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(justify="right", no_wrap=True)
    listed = [part for place, part in enumerate(parts) if place < _GROUPS_SHOWN or part.actual]
    for part in listed:
        words = list(part.examples[:_WORDS_SHOWN])
        if part.secret and part.secret not in words:
            words[-1] = part.secret
        shown = [f"[{_shown(word, result)}]" if word == part.secret else _shown(word, result) for word in words]
        colours, examples = "> "[not part.actual] + part.feedback, " ".join(shown + ["…"] * (part.words > len(words)))
        table.add_row(Text(colours), number(part.words), Text(examples), style="green" if part.actual else "dim")
    if others := total - sum(part.words for part in listed):
        table.add_row("", number(others), tr("in other groups"), style="dim")
    return table


def _shown(word: str, result: Review) -> str:
    return masked(word, word in result.offensive)


def _scores(skill: int, luck: int | None) -> str:
    scores = [tr("skill {skill}", skill=skill), *([] if luck is None else [tr("luck {luck}", luck=luck)])]
    return " · ".join(scores)
