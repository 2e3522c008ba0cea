"""The `hangman` commands."""

import sys
import time
from dataclasses import replace
from typing import Annotated

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.messages import tr
from lexiguess.bench.tables import games_csv
from lexiguess.cli import destination, hangman_output, output
from lexiguess.cli.options import (
    SEARCH,
    BenchOptions,
    Database,
    Interactive,
    Json,
    Length,
    LimitOptions,
    Top,
    WordOptions,
)
from lexiguess.cli.parameters import Argument, Option, flag
from lexiguess.cli.play import PLAYER, Daily, Hints, Resume, saved_games, todays, unfinished
from lexiguess.cli.strategies import OWN, Ask, BotSeconds, Illegal, named_strategy
from lexiguess.cli.usage import only_one
from lexiguess.errors import InputError
from lexiguess.hangman.rules import DEFAULT, HIDDEN, LIVES, STRATEGIES, UNLISTED

_NAMES = "best, optimal, frequency, entropy, spelling"

Strategy = Annotated[str, Option("--strategy", "NAME", OWN, SEARCH, choices=_NAMES)]
Lives = Annotated[int, Option("--lives", "N", "Lives at the start of the game.")]
Unlisted = Annotated[
    float | None,
    Option("--unlisted", "P", "The chance that the secret is in no list.", default=f"{UNLISTED} (--answers → 0)"),
]


def suggest(
    words: WordOptions,
    limits: LimitOptions,
    pattern: Annotated[str | None, Argument("PATTERN", "The word so far, with _ or . for each hidden letter.")] = None,
    length: Length = None,
    missed: Annotated[list[str] | None, Option("--missed", "LETTERS", "The letters that missed.")] = None,
    lives: Lives = LIVES,
    used: Annotated[list[str] | None, Option("--used", "WORD", "Cannot be the secret. Or @FILE.")] = None,
    unlisted: Unlisted = None,
    strategy: Strategy = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    top: Top = 10,
    interactive: Interactive = False,
    as_json: Json = False,
) -> None:
    """Suggest the next letter."""
    from lexiguess.cli.hangman_assistant import Assistant
    from lexiguess.hangman.position import Hangman

    only_one(interactive=interactive, json=as_json)
    assistant = Assistant(named_strategy(strategy, STRATEGIES, bot_seconds), top, limits.limit())
    lexicon = words.lexicon()
    if pattern is None and length is not None:
        check_range("length", length, caps.HANGMAN_LENGTHS)
        pattern = HIDDEN * length
    if pattern is None or length not in (None, len(Hangman(lexicon, pattern).pattern)):
        raise InputError("usage", tr("Give a pattern, or --length, or both of the same length."))
    not_secret = words.marked_words(used, lexicon.alphabet)
    position = Hangman(lexicon, pattern, "".join(missed or ()), lives, used=not_secret, unlisted=unlisted)
    if interactive:
        assistant.turn_by_turn(position)
    elif as_json:
        output.print_json(assistant.advise(position).to_json())
    else:
        hangman_output.show_advice(assistant.advise(position))


def play(
    words: WordOptions,
    length: Length = None,
    lives: Lives = LIVES,
    secret: Annotated[str | None, Option("--secret", "WORD", "Play this word or phrase.")] = None,
    daily: Daily = False,
    resume: Resume = False,
    hints: Hints = False,
    strategy: Strategy = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    database: Database = None,
    as_json: Json = False,
) -> None:
    """Play Hangman."""
    from lexiguess.cli.hangman_game import HangmanGameLoop
    from lexiguess.play.options import Options

    only_one(secret=secret, daily=daily, resume=resume)
    adviser = named_strategy(strategy, STRATEGIES, bot_seconds)
    asked = Options(kind="hangman", length=length, lives=lives)
    with saved_games(words.lexicon(), database, needed=daily or resume, as_json=as_json) as games:
        if resume:
            game = unfinished(games, "hangman")
        elif daily:
            game = todays(games, asked)
        else:
            challenge = None if secret is None else games.create_challenge(asked, secret, PLAYER)
            game = games.start(asked, challenge=challenge, player=PLAYER)
        view = games.view(HangmanGameLoop(games, game, adviser, always_list=hints).play())
    if as_json:
        output.print_json(view)


def watch(
    words: WordOptions,
    limits: LimitOptions,
    secret: Annotated[str | None, Argument("SECRET", "Any word or phrase. Without it, one is drawn.")] = None,
    length: Length = None,
    lives: Lives = LIVES,
    unlisted: Unlisted = None,
    strategy: Strategy = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    step: Annotated[bool, flag("--step", "Wait for Enter before each guess.")] = False,
    as_json: Json = False,
) -> None:
    """Watch the computer find a word."""
    from lexiguess.hangman.round import secret_lists
    from lexiguess.hangman.watch import watch as play_out
    from lexiguess.play import drawing

    chosen, limit, lexicon = named_strategy(strategy, STRATEGIES, bot_seconds), limits.limit(), words.lexicon()
    secret = drawing.draw(secret_lists(lexicon, length), 1)[0] if secret is None else secret
    with output.progress(strategy):
        replay = play_out(lexicon, secret, chosen, lives, limit, unlisted=unlisted)
    if as_json:
        output.print_json(replay.to_json())
    else:
        hangman_output.show_replay(replay, (lambda: output.ask("")) if step else _pause)


def bench(
    words: WordOptions,
    run: BenchOptions,
    limits: LimitOptions,
    length: Length = None,
    lives: Lives = LIVES,
    unlisted: Unlisted = None,
    strategy: Annotated[list[str] | None, Option("--strategy", "NAME", OWN, SEARCH, DEFAULT, _NAMES)] = None,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    illegal: Illegal = None,
    ask: Ask = None,
    as_json: Json = False,
) -> None:
    """Play strategies against every secret, and compare them."""
    from lexiguess.bench import hangman, hangman_charts, hangman_report
    from lexiguess.bench.terms import Terms

    strategies = {name: named_strategy(name, STRATEGIES, bot_seconds) for name in strategy or [DEFAULT]}
    limit, charts, lexicon = limits.limit(), run.prepare(), words.lexicon()
    lengths = None if length is None else [length]
    dealt = hangman.deal(lexicon, lengths, run.read_secrets(words, lexicon.alphabet), run.sample, run.seed, unlisted)
    reports, by_lives = [], []
    for name, chosen in strategies.items():
        terms = Terms.of(chosen, illegal=illegal, ask=ask)
        with hangman_output.search_progress(name) as progress:
            reports.append(replace(hangman.play(dealt, chosen, lives, limit, progress, terms), strategy=name))
            if charts:
                by_lives.append(hangman.wins_by_lives(dealt, chosen, reports[-1], limit, progress))
    if run.csv:
        destination.write(run.csv, games_csv(reports))
    if charts:
        hangman_charts.draw_charts(charts, dealt, reports, by_lives)
    with destination.beside(run.csv):
        if as_json:
            output.print_json(hangman_report.comparison_json(reports))
        else:
            hangman_output.show_reports(reports)


def _pause() -> None:
    if sys.stdout.isatty():
        time.sleep(0.5)
