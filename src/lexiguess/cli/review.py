"""`review` and `coach`: what a guess was worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.options import ClueOptions, Json, LimitOptions, PositionOptions, Probes, Rows
from lexiguess.cli.parameters import Argument, Option
from lexiguess.cli.read import Image, SharedResult, game_in, result_in
from lexiguess.cli.usage import only_one
from lexiguess.errors import InputError
from lexiguess.wordle import coloured_rows

if TYPE_CHECKING:
    from lexiguess.wordle.feedback import Feedback
    from lexiguess.wordle.shares.reading import Share


def review(
    options: PositionOptions,
    limits: LimitOptions,
    guesses: Annotated[list[str] | None, Argument("WORD", "The words played, in order.")] = None,
    image: Image = None,
    share: SharedResult = None,
    secret: Annotated[
        list[str] | None, Option("--secret", "WORD", "One for each board, if not the last guess.")
    ] = None,
    probes: Probes = "familiar",
    spoilers: Annotated[
        str | None, Option("--spoilers", "discord|reddit", "Add the words, hidden, to the text to share.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Score each turn of a game for skill and luck."""
    from lexiguess.cli.review_output import show_review
    from lexiguess.wordle.advice import review as engine

    if spoilers is not None:
        check_choice("spoilers", spoilers, ("discord", "reddit"))
    guesses, secrets = guesses or [], [word for given in secret or () for word in given.split(",")]
    only_one(share=share, image=image)
    if not share and bool(guesses) == bool(image):
        raise InputError("usage", tr("Give either the words played, --share or --image."))
    if not share and any("=" in guess for guess in guesses):
        raise InputError("usage", tr("Give only the words played. Their colours follow from the secret."))
    if image:
        options, screenshot = game_in(image, options)
        rows = [(row.guess, row.feedback) for row in screenshot.rows]
    if share:
        options, shared = result_in(share, options)
        rows = _every_row(shared, guesses, secrets)
        secrets = secrets or (shared.secret.split(",") if shared.secret and not shared.won else [])
    if image or share:
        guesses, secrets = [guess for guess, _ in rows], _secrets(rows, secrets, options)
    secrets = secrets or guesses[-1].split(",")
    position = options.position(like=secrets[0], boards=len(secrets))
    result = engine.review(position, guesses, secrets, limit=limits.limit(), probes=probes, game=options.game)
    if as_json:
        output.print_json(result.to_json())
    else:
        show_review(result, getattr(result.spoilers, spoilers) if spoilers else result.share)


def _secrets(rows: "Sequence[tuple[str, Feedback | str]]", given: list[str], options: PositionOptions) -> list[str]:
    boards = coloured_rows.by_board(rows)
    secrets = given or coloured_rows.winning_guesses(boards)
    if len(secrets) != len(boards):
        raise InputError("usage", tr("The rows do not show every secret. Give --secret, once for each board."))
    for board, secret in zip(boards, secrets, strict=True):
        for misfit in coloured_rows.misfits(board, secret, options.settings.alphabet()):
            output.warn(misfit)
    return secrets


def _every_row(shared: "Share", words: list[str], secrets: list[str]) -> list[tuple[str, "Feedback | str"]]:
    """The secret is also the word of a lone board's green row."""
    words = words or list(shared.words)
    if shared.won and len(secrets) == len(shared.boards) == len(shared.feedback) - len(words) == 1:
        words = [*words, *secrets]
    if len(words) < len(shared.feedback):
        message = tr(
            "Give a word for each row of the shared result: the rows are {rows}, and the words {words}.",
            rows=len(shared.feedback),
            words=len(words),
        )
        raise InputError("bad_share", message)
    return shared.rows(words)


def coach(
    options: PositionOptions,
    clues: ClueOptions,
    limits: LimitOptions,
    guess: Annotated[str, Argument("WORD", "The word that you are considering.")],
    rows: Rows = None,
    probes: Probes = "familiar",
    as_json: Json = False,
) -> None:
    """Judge a word before you play it, with no spoiler."""
    from lexiguess.cli.review_output import show_verdict
    from lexiguess.wordle.advice import coach as engine

    if "=" in guess:
        raise InputError("usage", tr("Give the word that you are considering first, and then the rows."))
    verdict = engine.coach(options.position(rows, like=guess, clues=clues), guess, limit=limits.limit(), probes=probes)
    if as_json:
        output.print_json(verdict.to_json())
    else:
        show_verdict(verdict)
