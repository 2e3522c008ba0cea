"""The `hangman` commands."""

import sys
import time
from contextlib import closing, nullcontext, redirect_stdout
from dataclasses import replace
from typing import Annotated

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.messages import tr
from lexiguess.bench.tables import games_csv
from lexiguess.cli import destination, hangman_output, output
from lexiguess.cli.command import Argument, Option, flag
from lexiguess.cli.options import SEARCH, BenchOptions, Database, Json, Length, LimitOptions, WordOptions
from lexiguess.cli.play import PLAYER, open_store, todays, unfinished
from lexiguess.cli.strategies import OWN, Ask, BotSeconds, Illegal, named_strategy
from lexiguess.errors import InputError
from lexiguess.hangman.rules import DEFAULT, HIDDEN, LIVES, STRATEGIES, UNLISTED

_NAMES = f"best (default), optimal, frequency, entropy or spelling; or {OWN}"

Strategy = Annotated[str, Option("--strategy", "NAME", _NAMES, SEARCH)]
Lives = Annotated[int, Option("--lives", "N", "Lives at the start of the game. Default 6.")]
Unlisted = Annotated[
    float | None,
    Option(
        "--unlisted",
        "P",
        f"The chance that the secret is in no list; 1 rules listed words out. Default {UNLISTED}, or 0 with --answers.",
    ),
]


def suggest(
    words: WordOptions,
    limits: LimitOptions,
    pattern: Annotated[str | None, Argument("PATTERN", "The word so far, with _ or . for each hidden letter.")] = None,
    length: Length = None,
    missed: Annotated[list[str] | None, Option("--missed", "LETTERS", "The misses. Each has cost a life.")] = None,
    lives: Lives = LIVES,
    used: Annotated[list[str] | None, Option("--used", "WORD", "Not the secret. Repeatable, or @FILE.")] = None,
    unlisted: Unlisted = None,
    strategy: Strategy = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    top: Annotated[int, Option("--top", "N", "How many letters to show. Default 10.")] = 10,
    interactive: Annotated[bool, flag("--interactive -i", "Go on turn by turn, with undo.")] = False,
    as_json: Json = False,
) -> None:
    """Suggest the next letter."""
    from lexiguess.cli.hangman_assistant import Assistant
    from lexiguess.hangman.position import Hangman

    if interactive and as_json:
        raise InputError("usage", tr("Choose either --interactive or --json."))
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
    secret: Annotated[str | None, Option("--secret", "WORD", "Play this word or phrase, set by a friend.")] = None,
    daily: Annotated[bool, flag("--daily", "Play today's word.")] = False,
    resume: Annotated[bool, flag("--resume", "Go on with the last unfinished game.")] = False,
    hints: Annotated[bool, flag("--hints", "Show the letters' chances before every turn.")] = False,
    strategy: Annotated[str, Option("--strategy", "NAME", f"For hints: {_NAMES}", SEARCH)] = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    database: Database = None,
    as_json: Json = False,
) -> None:
    """Play Hangman. Guess a letter, or the whole word."""
    from lexiguess.cli.hangman_game import HangmanGameLoop
    from lexiguess.play.lexicons import Lexicons
    from lexiguess.play.options import Options
    from lexiguess.play.saved_games import SavedGames

    if sum([secret is not None, daily, resume]) > 1:
        raise InputError("usage", tr("Give only one of --secret, --daily and --resume."))
    adviser = named_strategy(strategy, STRATEGIES, bot_seconds)
    lexicons, asked = Lexicons(words.lexicon()), Options(kind="hangman", length=length, lives=lives)
    games = SavedGames(open_store(database, needed=daily or resume or database is not None), lexicons)
    with closing(games.store), redirect_stdout(sys.stderr) if as_json else nullcontext():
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
    secret: Annotated[str | None, Argument("SECRET", "Any word or phrase. By default, one is drawn.")] = None,
    length: Length = None,
    lives: Lives = LIVES,
    unlisted: Unlisted = None,
    strategy: Strategy = DEFAULT,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    step: Annotated[bool, flag("--step", "Wait for Enter before each guess.")] = False,
    as_json: Json = False,
) -> None:
    """Watch the player find a word, as the words left and their entropy fall."""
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
    strategy: Annotated[
        list[str] | None, Option("--strategy", "NAME", f"{_NAMES} Repeat it to compare.", SEARCH)
    ] = None,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    illegal: Illegal = None,
    ask: Ask = None,
    as_json: Json = False,
) -> None:
    """Play a strategy against every word, or compare several on the same secrets."""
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
