"""`read`, and the `--image` and `--share` of other commands: the rows in a screenshot or a shared result."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from lexiguess._base import caps
from lexiguess._base.files import read_text
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.options import Json, PositionOptions, WordOptions
from lexiguess.cli.parameters import Argument, Option

if TYPE_CHECKING:
    from lexiguess.screenshots.reading import Screenshot, Unsure
    from lexiguess.wordle.shares.reading import Share

Image = Annotated[Path | None, Option("--image", "FILE", "A screenshot of the game: PNG, JPEG or WebP.")]
SharedResult = Annotated[
    Path | None, Option("--share", "FILE", "A shared result. Then give the words without colours.")
]


def read(
    options: WordOptions,
    image: Annotated[Path, Argument("FILE", "A screenshot of the game: PNG, JPEG or WebP.")],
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


def result_in(path: Path, options: PositionOptions) -> tuple[PositionOptions, "Share"]:
    """The shared result, and the options with its game's settings where they leave them open."""
    from lexiguess.wordle.shares.reading import read_share

    shared, own_game = read_share(read_text(path)), bool(options.game or options.lang)
    options = replace(
        options,
        game=options.game or (None if options.lang else shared.game),
        lang=options.lang if own_game else shared.lang,
        mode=options.mode or shared.mode,
        length=options.length or shared.length,
        boards=options.boards or len(shared.boards),
        date=options.date or shared.date,
        turns=shared.turns if options.turns is None else options.turns,
    )
    settings = (f"--{name} {value}" for name in ("game", "lang", "mode") if (value := getattr(options, name)))
    output.warn(tr("The shared result is read with {options}.", options=" ".join(settings)), "dim")
    return options, shared


def _read(image: Path, options: WordOptions) -> "Screenshot":
    from lexiguess.screenshots.from_file import read_screenshot

    given = sys.stdin.buffer.read(caps.IMAGE_BYTES + 1) if str(image) == "-" else image
    return read_screenshot(given, options.lexicon())


def _warn(screenshot: "Screenshot") -> None:
    if screenshot.other_lang:
        output.warn(tr("The words in the image look like those of --lang {lang}.", lang=screenshot.other_lang))
    if screenshot.cut:
        output.warn(tr("The board in the image is cut off or covered, so rows may be missing. Check them."))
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
