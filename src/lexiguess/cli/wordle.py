"""The assistant's commands: `score`, `candidates` and `suggest`."""

import sys
from functools import partial
from typing import Annotated

from lexiguess._base import caps
from lexiguess.cli import output
from lexiguess.cli.options import (
    Accents,
    ClueOptions,
    Game,
    Interactive,
    Json,
    Lang,
    LimitOptions,
    Opener,
    PositionOptions,
    Probes,
    Rows,
    Top,
)
from lexiguess.cli.parameters import Argument
from lexiguess.cli.read import Image, SharedResult, game_in, result_in
from lexiguess.cli.strategies import BotSeconds, Strategy, TreeFile, chosen_strategies, read_tree
from lexiguess.cli.usage import only_one
from lexiguess.wordle.score import typed_row
from lexiguess.wordle.setup import Settings


def score(
    guess: Annotated[str, Argument("WORD")],
    secret: Annotated[str, Argument("SECRET")],
    lang: Lang = None,
    accents: Accents = None,
    game: Game = None,
    as_json: Json = False,
) -> None:
    """Colour a guess against a secret."""
    secret, row = typed_row(guess, secret, Settings(lang=lang, accents=accents, game=game).alphabet())
    guess, colours = row.guess, str(row.feedback)
    if as_json:
        output.print_json({"guess": guess, "secret": secret, "feedback": colours})
    else:
        output.say(output.tiles(guess, colours) if output.console().is_terminal else colours)


def candidates(options: PositionOptions, clues: ClueOptions, rows: Rows = None, as_json: Json = False) -> None:
    """List the words that fit, likeliest first."""
    from lexiguess.cli.advice import show_notes, shown_word
    from lexiguess.wordle.advice.suggest import words_left

    left = words_left(options.position(rows, clues=clues))
    show_notes(left)
    if as_json:
        output.print_json(left.to_json())
        return
    for_reading = sys.stdout.isatty()  # a program that reads the list needs every word whole
    lists = ([shown_word(c) if for_reading else c.word for c in board.candidates] for board in left.boards or [left])
    print("\n\n".join(map("\n".join, lists)))


def suggest(
    options: PositionOptions,
    clues: ClueOptions,
    limits: LimitOptions,
    rows: Rows = None,
    strategy: Strategy = None,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    tree: TreeFile = None,
    opener: Opener = None,
    probes: Probes = "familiar",
    top: Top = 10,
    share: SharedResult = None,
    image: Image = None,
    interactive: Interactive = False,
    as_json: Json = False,
) -> None:
    """Show the words left and the best next guesses."""
    from lexiguess.cli.advice import show_advice
    from lexiguess.cli.assistant import Assistant
    from lexiguess.wordle.advice.suggest import suggest as advise

    only_one(strategy=strategy, tree=tree)
    only_one(interactive=interactive, json=as_json)
    only_one(share=share, image=image)
    followed = read_tree(tree) if tree else None
    [chosen] = chosen_strategies([strategy] if strategy else [], followed, bot_seconds).values()
    if image:
        options, screenshot = game_in(image, options)
        rows = [*map(str, screenshot.rows), *(rows or [])]
    if share:
        options, shared = result_in(share, options)
        rows = [f"{word}={colours}" for word, colours in shared.rows(rows or ())]
    assistant = Assistant(
        options, clues, partial(advise, strategy=chosen, count=top, limit=limits.limit(), probes=probes), opener
    )
    if interactive:
        assistant.turn_by_turn(rows or [])
    elif as_json:
        output.print_json(assistant.advise(rows or []).to_json())
    else:
        show_advice(assistant.advise(rows or []))
