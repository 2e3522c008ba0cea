"""`read`, and the `--image` of other commands: the rows in a screenshot."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.command import Argument, Option
from lexiguess.cli.options import Json, PositionOptions, WordOptions
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.score import typed_row

if TYPE_CHECKING:
    from lexiguess.screenshots.reading import Screenshot, Unsure

Image = Annotated[Path | None, Option("--image", "FILE", "A screenshot of the game so far, - for stdin.")]


def read(
    options: WordOptions,
    image: Annotated[Path, Argument("IMAGE", "A screenshot of a game: PNG, JPEG or WebP; - for stdin.")],
    as_json: Json = False,
) -> None:
    """Read the rows played from a screenshot."""
    screenshot = _read(image, options)
    if as_json:
        output.print_json(screenshot.to_json())
        return
    if output.console().is_terminal:
        from lexiguess.cli.advice import show_rows

        show_rows(screenshot.rows)
    print(" ".join(map(str, screenshot.rows)))
    _warn(screenshot)


def game_in(image: Path, options: PositionOptions) -> tuple[PositionOptions, "Screenshot"]:
    """The screenshot, and the options in its language if they name no words of their own."""
    screenshot = _read(image, options)
    if screenshot.other_lang and not (options.lang or options.game or options.words or options.answers):
        output.warn(tr("The words in the image are those of --lang {lang}, which is used.", lang=screenshot.other_lang))
        options = replace(options, lang=screenshot.other_lang)
        screenshot = replace(screenshot, other_lang=None)
    _warn(screenshot)
    return options, screenshot


def finished_game_in(
    image: Path, options: PositionOptions, secrets: list[str]
) -> tuple[PositionOptions, list[str], list[str]]:
    """The options, the guesses and the secrets. The secrets are by default the rows that won."""
    options, screenshot = game_in(image, options)
    alphabet = options.settings.alphabet()
    boards = [
        [(row.guess, colours) for row in screenshot.rows if (colours := str(row.feedback).split(",")[board])]
        for board in range(screenshot.boards)
    ]
    secrets = secrets or [rows[-1][0] for rows in boards if Feedback.parse(rows[-1][1]).solved]
    if len(secrets) != len(boards):
        raise InputError("usage", tr("The image does not show every secret. Give --secret, once for each board."))
    for rows, secret in zip(boards, secrets, strict=True):
        for guess, colours in rows:
            if (due := str(typed_row(guess, secret, alphabet)[1].feedback)) != colours:
                message = tr(
                    "The image has {row}, but against {secret} that guess gets {feedback}.",
                    row=f"{guess}={colours}",
                    secret=alphabet.spell(secret),
                    feedback=due,
                )
                output.warn(message)
    return options, [row.guess for row in screenshot.rows], secrets


def _read(image: Path, options: WordOptions) -> "Screenshot":
    from lexiguess.screenshots.from_file import read_screenshot

    given = sys.stdin.buffer.read(caps.IMAGE_BYTES + 1) if str(image) == "-" else image
    return read_screenshot(given, options.lexicon())


def _warn(screenshot: "Screenshot") -> None:
    if screenshot.other_lang:
        output.warn(tr("The words in the image look like those of --lang {lang}.", lang=screenshot.other_lang))
    doubts: dict[tuple[int, int | None], list[Unsure]] = {}
    for tile in screenshot.unsure:
        doubts.setdefault((tile.row, tile.board), []).append(tile)
    for (row, board), tiles in doubts.items():
        where = {
            "row": row + 1,
            "word": screenshot.rows[row].guess,
            "tiles": ", ".join(str(tile.column + 1) for tile in tiles),
        }
        if board is None:
            output.warn(tr("Check the letters of row {row}, {word}. In doubt: {tiles}.", **where))
        else:
            on_board = output.board_label(board + 1) if screenshot.boards > 1 else ""
            output.warn(on_board + tr("Check the colours of row {row}, {word}. In doubt: {tiles}.", **where))
