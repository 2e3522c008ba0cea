"""`lexiguess play`: choosing the game. It is saved in the same database as the page's games."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any

from lexiguess._base import caps
from lexiguess._base.checks import check_choice
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.options import Database, Json, Probes, WordleOptions
from lexiguess.cli.parameters import Option, flag
from lexiguess.cli.strategies import BotSeconds, Strategy, named_strategy
from lexiguess.cli.usage import only_one
from lexiguess.errors import InputError
from lexiguess.wordle.rules import PROBES

if TYPE_CHECKING:
    from lexiguess.play.options import Options
    from lexiguess.play.record import Record
    from lexiguess.play.saved_games import SavedGames
    from lexiguess.storage.saved_game import SavedGame
    from lexiguess.storage.settings import GameSettings
    from lexiguess.storage.store import Store
    from lexiguess.words.lexicon import Lexicon

PLAYER = "terminal"

Daily = Annotated[bool, flag("--daily", "Play today's word.")]
Resume = Annotated[bool, flag("--resume", "Go on with the last unfinished game.")]
Hints = Annotated[bool, flag("--hints", "List the words that fit before every turn.")]


def play(
    options: WordleOptions,
    daily: Daily = False,
    challenge: Annotated[str | None, Option("--challenge", "LINK", "Take a challenge.")] = None,
    own_word: Annotated[str | None, Option("--dare", "WORD", "Make a challenge to guess this word.")] = None,
    resume: Resume = False,
    stats: Annotated[bool, flag("--stats", "Show your statistics.")] = False,
    hints: Hints = False,
    strategy: Strategy = None,
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    probes: Probes = "familiar",
    database: Database = None,
    as_json: Json = False,
) -> None:
    """Play Wordle: one board, several, or Absurdle."""
    from lexiguess.cli.wordle_game import WordleGameLoop, show_record
    from lexiguess.play.options import Options, settings_for
    from lexiguess.wordle.advice.strategies import STRATEGIES

    only_one(daily=daily, challenge=challenge, dare=own_word, resume=resume, stats=stats)
    adviser = None if strategy is None else named_strategy(strategy, STRATEGIES, bot_seconds)
    check_choice("probes", probes, PROBES)
    asked, needed = Options(**vars(options.settings)), any([daily, challenge, own_word, resume, stats])
    with saved_games(options.lexicon(), database, needed=needed, as_json=as_json) as games:
        if own_word is not None:
            result = _create_challenge(games, asked, own_word)
        elif stats:
            result = _show_records(games, settings_for(games.lexicons, asked))
        else:
            if daily:
                game = todays(games, asked)
            else:
                game = unfinished(games, "wordle") if resume else _new(games, asked, challenge)
            game = WordleGameLoop(games, game, adviser, always_list=hints, probes=probes).play()
            record = _record(games, game.settings, daily=bool(game.daily))
            if game.ended and game.own_challenge:
                output.say(tr("You made this challenge, so it does not count."), style="dim")
            elif game.ended:
                show_record(record)
            result = {**games.view(game), "record": record.to_json()}
    if as_json:
        output.print_json(result)


@contextmanager
def saved_games(lexicon: "Lexicon", address: str | None, *, needed: bool, as_json: bool) -> Iterator["SavedGames"]:
    """With `--json`, the game is shown on standard error."""
    from lexiguess.play.lexicons import Lexicons
    from lexiguess.play.saved_games import SavedGames

    lexicons = Lexicons(lexicon)
    with closing(_store(address, needed)) as store, redirect_stdout(sys.stderr if as_json else sys.stdout):
        yield SavedGames(store, lexicons)


def _store(address: str | None, needed: bool) -> "Store":
    """A game that depends on nothing saved can do without the database."""
    from lexiguess.errors import UnavailableError
    from lexiguess.storage import database
    from lexiguess.storage.sql_store import SqlStore
    from lexiguess.storage.store import MemoryStore

    try:
        return SqlStore(database.Database(address).opened())
    except UnavailableError as error:
        if needed or address is not None:
            raise InputError(error.code, error.message) from None
    output.warn(tr("This game will not be saved."))
    return MemoryStore()


def _new(games: "SavedGames", asked: "Options", link: str | None) -> "SavedGame":
    token = None if link is None else link.strip().rpartition("challenge=")[2].partition("&")[0]
    game = games.start(asked, challenge=token, player=PLAYER)
    if game.settings.kind != "wordle":
        raise InputError("bad_kind", tr("This challenge is for Hangman. Open its link on the page."))
    return game


def todays(games: "SavedGames", asked: "Options") -> "SavedGame":
    game = games.todays(asked, date.today(), PLAYER)
    view = games.view(game)
    if asked.turns not in (None, view.get("turns")) or asked.lives not in (None, view.get("total_lives")):
        output.warn(tr("A daily game has the same turns and lives for everyone."))
    return game


def unfinished(games: "SavedGames", kind: str) -> "SavedGame":
    if begun := [game for game in games.store.games_of(PLAYER, kind) if not game.ended]:
        return begun[-1]
    raise InputError("game_not_found", tr("There is no unfinished game."))


def _create_challenge(games: "SavedGames", asked: "Options", word: str) -> dict[str, Any]:
    token = games.create_challenge(asked, word, PLAYER)
    output.say(tr("In the terminal: {command}", command=f"lexiguess play --challenge {token}"))
    output.say(
        tr("On the page of a server with this database, add to its address: {link}", link=f"#/play?challenge={token}")
    )
    return {"challenge": token}


def _show_records(games: "SavedGames", settings: "GameSettings") -> dict[str, Any]:
    """Of free play, and of the daily games if there have been any."""
    from lexiguess.cli.wordle_game import show_record

    free, daily = _record(games, settings, daily=False), _record(games, settings, daily=True)
    if not daily.played:
        show_record(free)
        return {**free.to_json()}
    for heading, record in ((tr("Daily word"), daily), (tr("Free play"), free)):
        output.say(heading, style="bold")
        show_record(record)
    return {**free.to_json(), "daily": daily.to_json()}


def _record(games: "SavedGames", settings: "GameSettings", *, daily: bool) -> "Record":
    from lexiguess.play.record import Record, series_of

    series = series_of(settings, daily=daily)
    return Record.of(games.store.games_of(PLAYER, "wordle"), series).as_of(date.today())
