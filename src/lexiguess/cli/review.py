"""`review` and `coach`: what a guess was worth."""

from typing import TYPE_CHECKING, Annotated

from rich.text import Text

from lexiguess._base.messages import number, past_mark, percent, plural, tr
from lexiguess.cli import output
from lexiguess.cli.command import Argument, Option
from lexiguess.cli.options import ClueOptions, Json, LimitOptions, PositionOptions, Probes, Rows
from lexiguess.cli.read import Image, finished_game_in
from lexiguess.errors import InputError

if TYPE_CHECKING:
    from lexiguess.wordle.advice.coach import Verdict
    from lexiguess.wordle.advice.review import Review, Turn

_BARS = "▁▂▃▄▅▆▇█"
_PARTS_DRAWN = 60


def review(
    options: PositionOptions,
    limits: LimitOptions,
    guesses: Annotated[list[str] | None, Argument("GUESS", "The words played, in order.")] = None,
    image: Image = None,
    secret: Annotated[
        list[str] | None, Option("--secret", "WORD", "One for each board. Default: the last guess.")
    ] = None,
    probes: Probes = "familiar",
    as_json: Json = False,
) -> None:
    """Score each turn of a game for skill and luck, and show the best play."""
    from lexiguess.wordle.advice import review as engine

    secrets = [word for given in secret or () for word in given.split(",")]
    if bool(guesses) == bool(image):
        raise InputError("usage", tr("Give either the words played or --image."))
    if image:
        options, guesses, secrets = finished_game_in(image, options, secrets)
    guesses = guesses or []
    secrets = secrets or guesses[-1].split(",")
    position = options.position(like=secrets[0], boards=len(secrets))
    result = engine.review(position, guesses, secrets, limit=limits.limit(), probes=probes)
    if as_json:
        output.print_json(result.to_json())
    else:
        _show_review(result)


def coach(
    options: PositionOptions,
    clues: ClueOptions,
    limits: LimitOptions,
    guess: Annotated[str, Argument("GUESS", "The word that you are considering.")],
    rows: Rows = None,
    probes: Probes = "familiar",
    as_json: Json = False,
) -> None:
    """Judge a word that you are considering, without giving any candidate away."""
    from lexiguess.wordle.advice import coach as engine

    if "=" in guess:
        raise InputError("usage", tr("Give the word that you are considering first, and then the rows."))
    verdict = engine.coach(options.position(rows, like=guess, clues=clues), guess, limit=limits.limit(), probes=probes)
    if as_json:
        output.print_json(verdict.to_json())
    else:
        show_verdict(verdict)


def show_verdict(verdict: "Verdict") -> None:
    summary = tr(
        "{word}: skill {skill}, chance of winning {chance}, {guesses} guesses to go on average.",
        word=verdict.guess + past_mark(bool(verdict.past_words)),
        skill=verdict.skill,
        chance=percent(verdict.win_probability),
        guesses=number(verdict.expected_guesses, 2),
    )
    output.say(summary, style="bold")
    _show_ignored(verdict.ignored)
    for note in verdict.notes:
        output.say(note.message, style="yellow")
    if verdict.past:
        output.warn(verdict.past.message, "dim")


def _show_review(result: "Review") -> None:
    from lexiguess.cli.advice import show_row

    for note in result.notes:
        output.warn(note.message)
    if result.past:
        output.warn(result.past.message, "dim")
    past = result.past_words or ()
    for turn in result.turns:
        show_row(turn.guess, turn.feedback, turn.guess in past)
        left = plural(
            turn.remaining,
            "{count} word left of {before}",
            "{count} words left of {before}",
            before=number(turn.before),
        )
        output.say(f"{_scores(turn.skill, turn.luck)} · {left}")
        if turn.best != turn.guess and turn.gain >= 0.005:
            best = output.masked(turn.best, turn.best in result.offensive) + past_mark(turn.best in past)
            output.say(tr("{word} would have saved {gain} guesses on average.", word=best, gain=number(turn.gain, 2)))
        _show_ignored(turn.ignored)
        if len(turn.parts) > 1:
            _show_parts(turn)
        output.say()
    output.say(f"{tr('The whole game')}: {_scores(result.skill, result.luck)}\n", style="bold")
    output.say(tr("The best play:"))
    for row in result.best_game:
        show_row(output.masked(row.guess, row.guess in result.offensive), str(row.feedback), row.guess in past)
    output.say()


def _scores(skill: int, luck: int | None) -> str:
    if luck is None:
        return tr("skill {skill}", skill=skill)
    return tr("skill {skill} · luck {luck}", skill=skill, luck=luck)


def _show_ignored(clues: tuple[str, ...]) -> None:
    if clues:
        output.say(tr("It ignores a clue: {clues}", clues=" ".join(clues)), style="yellow")


def _show_parts(turn: "Turn") -> None:
    """A bar for each feedback that the guess could have got, with a mark under the one that it did."""
    parts = [part for place, part in enumerate(turn.parts) if place < _PARTS_DRAWN or part.actual]
    heights = [_BARS[round((len(_BARS) - 1) * part.probability / parts[0].probability)] for part in parts]
    output.say(
        Text.assemble(*((bar, "green" if part.actual else "dim") for bar, part in zip(heights, parts, strict=True)))
    )
    output.say("".join("^" if part.actual else " " for part in parts).rstrip(), style="green")
