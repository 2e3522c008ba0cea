"""Games of any kind: starting one, taking turns, hints, giving up."""

import re
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.hosting import drawing
from lexiguess.hosting.daily import check_day, daily_secrets, day_number, own_daily_secrets
from lexiguess.hosting.errors import ConflictError, NotFoundError
from lexiguess.hosting.game import HINT_LEVELS, Game, Host, Json, Puzzle
from lexiguess.hosting.hangman import HangmanHost
from lexiguess.hosting.lexicons import Shelf
from lexiguess.hosting.store import Store
from lexiguess.hosting.wordle import WordleHost
from lexiguess.words.alphabet import Alphabet

HOSTS: dict[str, Callable[[Shelf], Host]] = {
    "wordle": WordleHost,
    "hangman": HangmanHost,
}

_ID = re.compile("[0-9a-f]{32}")
_REMEMBERED = 1_000
_DAILY_SERIES = ("lang", "length", "boards", "accented")
"""The settings that have daily words of their own. Hard mode, for one, plays the same word as normal mode."""


class Games:
    """The store has the last word on every game, so any number of processes can share it."""

    def __init__(self, store: Store, shelf: Shelf) -> None:
        self.store = store
        self.shelf = shelf
        self._hosts = {kind: host(shelf) for kind, host in HOSTS.items()}
        self._recent: dict[str, Game] = {}

    def start(
        self,
        kind: str,
        options: Mapping[str, Any],
        *,
        daily: date | None = None,
        challenge: str | None = None,
        player: str | None = None,
    ) -> Game:
        """A new game, with a random secret or the day's. A challenge brings its own kind and settings."""
        if challenge is not None and daily:
            raise InputError("daily_and_challenge", tr("A game can be the daily one or a challenge, but not both."))
        puzzle = self._drawn(kind, options, daily) if challenge is None else self._challenge(challenge)
        game = Game(**vars(puzzle), id=_new_id(), daily=daily, challenge=challenge is not None, player=player)
        self.store.add(game)
        return self._remember(game)

    def todays(self, kind: str, options: Mapping[str, Any], day: date, player: str) -> Game:
        """The player's one game of the day's word, begun now if it was not yet."""
        secret = self._drawn(kind, options, day).secret
        begun = (game for game in self.store.games_of(player, kind) if (game.daily, game.secret) == (day, secret))
        return next(begun, None) or self.start(kind, options, daily=day, player=player)

    def dare(self, kind: str, options: Mapping[str, Any], word: str) -> str:
        """The token of a challenge to guess `word`. It is random, so it tells nothing of the word."""
        host = self.host(kind)
        settings, secret = host.dare(options, word)
        _check_fixed_secret(settings)
        word_list = drawing.identity(host.vocabularies(settings))
        token = _new_id()
        self.store.add_challenge(token, Puzzle(kind=kind, settings=settings, word_list=word_list, secret=secret))
        return token

    def get(self, game_id: str) -> Game:
        if game := _ID.fullmatch(game_id) and self.store.load(game_id):
            return game
        raise NotFoundError("game_not_found", tr("There is no such game here."))

    def guess(self, game_id: str, guess: str, turn: int | None = None) -> Game:
        """Play a guess. With its `turn`, counted from 1, it is safe to send again."""

        def play(game: Game) -> Game:
            if turn is not None and turn <= len(game.rows):
                _check_repeat(game, guess, turn)
                return game
            _check_playing(game)
            if turn is not None and turn != len(game.rows) + 1:
                message = tr("It is turn {next}, not turn {turn}.", next=len(game.rows) + 1, turn=turn)
                raise ConflictError("future_turn", message)
            return self.host(game.kind).play(game, guess)

        return self._remember(self._change_remembered(game_id, play) or self._change(self.get(game_id), play))

    def resign(self, game_id: str) -> Game:
        return self._change(self.get(game_id), lambda game: game if game.ended else replace(game, status="lost"))

    def hint(self, game_id: str, level: str = "suggestion", strategy: str | None = None) -> Json:
        check_choice("level", level, HINT_LEVELS)
        game = self.get(game_id)
        _check_playing(game)
        hint = self.host(game.kind).hint(game, level, strategy)
        taken = f"{len(game.rows) + 1}:{level}"
        self._change(game, lambda now: now if taken in now.hints else replace(now, hints=(*now.hints, taken)))
        return hint

    def view(self, game: Game) -> Json:
        """What the player may see. This is the only way out for a secret."""
        view = {"id": game.id, "kind": game.kind, "status": game.status, **game.settings}
        view |= {"hints": len(game.hints), "challenge": game.challenge, **self.host(game.kind).view(game)}
        if game.daily:
            view["daily"] = {"date": game.daily.isoformat(), "number": day_number(game.daily)}
        if game.ended:
            view["secret"] = game.secret
        return view

    def host(self, kind: str) -> Host:
        check_choice("kind", kind, self._hosts)
        return self._hosts[kind]

    def _change(self, game: Game, change: Callable[[Game], Game]) -> Game:
        """Apply a change and save it. If another tab or server saved first, apply it to what they saved."""
        while (changed := change(game)) is not game:
            if saved := self._saved(changed):
                return saved
            game = self.get(game.id)
        return game

    def _change_remembered(self, game_id: str, change: Callable[[Game], Game]) -> Game | None:
        """Spares a read. The copy may be stale, so only a save counts: it succeeds only if the copy was current."""
        with suppress(InputError):
            if (game := self._recent.pop(game_id, None)) and (changed := change(game)) is not game:
                return self._saved(changed)
        return None

    def _saved(self, game: Game) -> Game | None:
        return replace(game, revision=game.revision + 1) if self.store.save(game) else None

    def _remember(self, game: Game) -> Game:
        if len(self._recent) >= _REMEMBERED:
            self._recent.clear()
        if not game.ended:
            self._recent[game.id] = game
        return game

    def _drawn(self, kind: str, options: Mapping[str, Any], day: date | None) -> Puzzle:
        host = self.host(kind)
        settings = host.settle(options)
        vocabularies, boards = host.vocabularies(settings), settings.get("boards", 1)
        if day is None:
            words = drawing.draw(vocabularies, boards)
        else:
            _check_fixed_secret(settings)
            check_day(day)
            series = " ".join([kind, *(f"{name}={settings[name]}" for name in _DAILY_SERIES if settings.get(name))])
            of_the_day = daily_secrets if self.shelf.lexicon(settings["lang"]).bundled else own_daily_secrets
            words = of_the_day(self.store, series, day, vocabularies, boards)
        return Puzzle(kind=kind, settings=settings, word_list=drawing.identity(vocabularies), secret=",".join(words))

    def _challenge(self, token: str) -> Puzzle:
        if puzzle := _ID.fullmatch(token) and self.store.challenge(token):
            return puzzle
        raise NotFoundError("challenge_not_found", tr("There is no such challenge here. Is the link complete?"))


def _new_id() -> str:
    return secrets.token_hex(16)


def _check_fixed_secret(settings: Json) -> None:
    if settings.get("absurdle"):
        raise InputError("no_fixed_secret", tr("Absurdle has no fixed secret, so no daily word or challenge."))


def _check_playing(game: Game) -> None:
    if game.ended:
        raise ConflictError("game_over", tr("This game is over."))


def _check_repeat(game: Game, guess: str, turn: int) -> None:
    alphabet = Alphabet(game.settings["lang"], game.settings["accents"])
    played = game.rows[turn - 1]["guess"]
    if alphabet.key(guess).split() != alphabet.key(played).split():
        raise ConflictError("turn_taken", tr("Turn {turn} was already played, with {guess}.", turn=turn, guess=played))
