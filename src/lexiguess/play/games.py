"""Games of any kind: starting one, taking turns, hints, giving up."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.play import drawing
from lexiguess.play.daily import check_day, daily_secrets, daily_series, day_number, own_daily_secrets, puzzle_name
from lexiguess.play.errors import ConflictError, NotFoundError
from lexiguess.play.hangman import HangmanHost
from lexiguess.play.host import Adviser, Host
from lexiguess.play.lexicons import Lexicons, saved_alphabet
from lexiguess.play.record import series_of
from lexiguess.play.view import Daily, GameView
from lexiguess.play.wordle import WordleHost
from lexiguess.storage.saved_game import Challenge, Json, Puzzle, SavedGame
from lexiguess.storage.store import Store, new_id
from lexiguess.words.languages import FIRST_RELEASE
from lexiguess.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from lexiguess.wordle.advice.coach import Verdict

HOSTS: dict[str, Callable[[Lexicons], Host]] = {
    "wordle": WordleHost,
    "hangman": HangmanHost,
}
SMALL_HINTS = ("count", "letter")
HINT_LEVELS = (*SMALL_HINTS, "suggestion", "list")
LISTED_WORDS = 300

DailySecrets = Callable[[str, date, Sequence[Vocabulary], int], list[str]]
"""The secrets of a series on a day, from these words, for so many boards."""

_LISTED_SUGGESTIONS = 10
_REMEMBERED = 1_000
_STANDARD_IN_A_DAILY = {"turns": None, "lives": None}
"""Everyone has the same number of tries at the day's word, so that results can be compared."""


class Games:
    """The store has the last word on every game, so any number of processes can share it."""

    def __init__(self, store: Store, lexicons: Lexicons, daily: DailySecrets | None = None) -> None:
        """Without `daily`, the day's words are drawn at random and kept in the store."""
        self.store = store
        self.lexicons = lexicons
        self._daily = daily
        self._hosts = {kind: host(lexicons) for kind, host in HOSTS.items()}
        self._recent: dict[str, SavedGame] = {}

    def start(
        self,
        kind: str,
        options: Mapping[str, Any],
        *,
        daily: date | None = None,
        challenge: str | None = None,
        own: bool = False,
        player: str | None = None,
    ) -> SavedGame:
        """A new game, with a random secret or the day's. A challenge brings its own kind and settings.

        `own` says that the player made the challenge. Of a named player, we know.
        """
        if challenge is not None and daily:
            raise InputError("daily_and_challenge", tr("A game can be the daily one or a challenge, but not both."))
        puzzle = self._drawn(kind, options, daily) if challenge is None else self._challenge(challenge)
        game = SavedGame(
            **{field.name: getattr(puzzle, field.name) for field in fields(Puzzle)},
            id=new_id(),
            daily=daily,
            challenge=challenge is not None,
            challenge_token=challenge,
            own_challenge=isinstance(puzzle, Challenge) and (own or (player is not None and player == puzzle.player)),
            player=player,
        )
        self.store.add(game)
        return self.remember(game)

    def todays(self, kind: str, options: Mapping[str, Any], day: date, player: str) -> SavedGame:
        """The player's one game of the day's word, begun now if it was not yet."""
        puzzle = self._drawn(kind, options, day)
        series = daily_series(kind, puzzle.settings)
        for game in self.store.games_of(player, kind):
            # The secret is compared too, because each run of the terminal may bring another word list.
            if (game.daily, game.secret) == (day, puzzle.secret) and daily_series(kind, game.settings) == series:
                return game
        return self.start(kind, options, daily=day, player=player)

    def create_challenge(self, kind: str, options: Mapping[str, Any], word: str, player: str | None = None) -> str:
        """The token of a challenge to guess `word`."""
        host = self.host(kind)
        settings, secret = host.challenge(options, word)
        _check_fixed_secret(settings)
        word_list = drawing.identity(host.vocabularies(settings))
        challenge = Challenge(kind=kind, settings=settings, word_list=word_list, secret=secret, player=player)
        return self.store.add_challenge(challenge)

    def get(self, game_id: str) -> SavedGame:
        if game := self.store.load(game_id):
            return self.remember(game)
        raise NotFoundError("game_not_found", tr("There is no such game here."))

    def guess(self, game_id: str, guess: str, turn: int | None = None) -> SavedGame:
        """Play a guess. With its `turn`, counted from 1, it is safe to send again."""

        def play(game: SavedGame) -> SavedGame:
            if turn is not None and turn <= len(game.rows):
                _check_repeat(game, guess, turn)
                return game
            _check_playing(game)
            if turn is not None and turn != len(game.rows) + 1:
                message = tr("It is turn {next}, not turn {turn}.", next=len(game.rows) + 1, turn=turn)
                raise ConflictError("future_turn", message)
            return self.host(game.kind).play(game, guess)

        return self._change_remembered(game_id, play) or self._change(self.get(game_id), play)

    def resign(self, game_id: str) -> SavedGame:
        return self._change(self.get(game_id), lambda game: game if game.ended else replace(game, status="lost"))

    def hint(
        self,
        game_id: str,
        level: str = "suggestion",
        strategy: Adviser = None,
        candidates: int = LISTED_WORDS,
        offset: int = 0,
        probes: str = "familiar",
    ) -> Json:
        """A hint, with the game's new count of `hints`. The list has `candidates` words, from `offset` on."""
        check_choice("level", level, HINT_LEVELS)
        game = self.get(game_id)
        _check_playing(game)
        host = self.host(game.kind)
        if level == "list":
            hint = host.advice(game, strategy, _LISTED_SUGGESTIONS, slice(offset, offset + candidates), probes)
        elif level == "suggestion":
            hint = host.advice(game, strategy, 1, None, probes)
        else:
            hint = dict(host.small_hint(game, with_letter=level == "letter"))
        return hint | {"hints": self._count_hint(game, level)}

    def coach(self, game_id: str, guess: str, probes: str = "familiar") -> "tuple[Verdict, int]":
        """What the coach says of a word that the player is considering, and the game's new count of hints."""
        game = self.get(game_id)
        _check_playing(game)
        host = self.host(game.kind)
        if not isinstance(host, WordleHost):
            raise InputError("bad_kind", tr("Only Wordle has a coach."))
        return host.coach(game, guess, probes), self._count_hint(game, "coach")

    def view(self, game: SavedGame) -> GameView:
        """What the player may see. This is the only way out for a secret."""
        head = {"id": game.id, "kind": game.kind, "status": game.status}
        view = cast(GameView, head | game.settings | self.host(game.kind).view(game))
        view["hints"], view["listed"] = len(game.hints), _was_listed(game)
        view["challenge"], view["counts"] = game.challenge, not game.own_challenge
        view["series"] = series_of(game.kind, game.settings, daily=bool(game.daily))
        if saved_alphabet(game.settings).spelling == FIRST_RELEASE:
            view["keyboard"] = self.lexicons.keyboard(game.settings)
        if game.challenge_token:
            view["challenge_token"] = game.challenge_token
        if game.daily:
            puzzle = puzzle_name(game.kind, game.settings, game.daily)
            view["daily"] = Daily(date=game.daily.isoformat(), number=day_number(game.daily), puzzle=puzzle)
        if game.ended:
            view["secret"] = game.secret
        return view

    def host(self, kind: str) -> Host:
        check_choice("kind", kind, self._hosts)
        return self._hosts[kind]

    def remember(self, game: SavedGame) -> SavedGame:
        """Keep a copy of a game as the store has it, to spare a read at its next guess."""
        if len(self._recent) >= _REMEMBERED:
            self._recent.clear()
        if not game.ended:
            self._recent[game.id] = game
        return game

    def recall(self, game_id: str) -> SavedGame | None:
        """That copy, once. It may be stale, so only a save counts: that succeeds only if the copy was current."""
        return self._recent.pop(game_id, None)

    def _count_hint(self, game: SavedGame, level: str) -> int:
        """Each kind of help counts once a turn. The list may stay open, so it counts once a game.

        Before the first guess the list is the same whatever the secret, and does not count at all.
        """
        taken = f"{len(game.rows) + 1}:{level}"

        def count(now: SavedGame) -> SavedGame:
            is_free = level == "list" and (not game.rows or _was_listed(now))
            return now if is_free or taken in now.hints else replace(now, hints=(*now.hints, taken))

        return len(self._change(game, count).hints)

    def _change(self, game: SavedGame, change: Callable[[SavedGame], SavedGame]) -> SavedGame:
        """Apply a change and save it. If another tab or server saved first, apply it to what they saved."""
        while (changed := change(game)) is not game:
            if saved := self._saved(changed):
                return saved
            game = self.get(game.id)
        return game

    def _change_remembered(self, game_id: str, change: Callable[[SavedGame], SavedGame]) -> SavedGame | None:
        """Spares a read. It gives None unless it has saved, since a stale copy may refuse what the game would take."""
        with suppress(InputError):
            if (game := self.recall(game_id)) and (changed := change(game)) is not game:
                return self._saved(changed)
        return None

    def _saved(self, game: SavedGame) -> SavedGame | None:
        return self.remember(game.next_revision()) if self.store.save(game) else None

    def _drawn(self, kind: str, options: Mapping[str, Any], day: date | None) -> Puzzle:
        host = self.host(kind)
        settings = host.settle({**options, **_STANDARD_IN_A_DAILY} if day else options)
        if settings.get("any_length"):  # one draw picks the length, as likely as its words are, and another the secrets
            (word,) = self._secrets(kind, settings, day, 1)
            settings["length"] = len(word)
        secret = ",".join(self._secrets(kind, settings, day, settings.get("boards", 1)))
        word_list = drawing.identity(host.vocabularies(settings))
        return Puzzle(kind=kind, settings=settings, word_list=word_list, secret=secret)

    def _secrets(self, kind: str, settings: Json, day: date | None, count: int) -> list[str]:
        vocabularies = self.host(kind).vocabularies(settings)
        if day is None:
            return drawing.draw(vocabularies, count)
        _check_fixed_secret(settings)
        check_day(day)
        kept = daily_secrets if self.lexicons.get(settings["lang"]).bundled else own_daily_secrets
        return (self._daily or partial(kept, self.store))(daily_series(kind, settings), day, vocabularies, count)

    def _challenge(self, token: str) -> Challenge:
        if challenge := self.store.challenge(token):
            return challenge
        raise NotFoundError("challenge_not_found", tr("There is no such challenge here. Is the link complete?"))


def _was_listed(game: SavedGame) -> bool:
    return any(hint.endswith(":list") for hint in game.hints)


def _check_fixed_secret(settings: Json) -> None:
    if settings.get("absurdle"):
        raise InputError("no_fixed_secret", tr("Absurdle has no fixed secret, so no daily word or challenge."))


def _check_playing(game: SavedGame) -> None:
    if game.ended:
        raise ConflictError("game_over", tr("This game is over."))


def _check_repeat(game: SavedGame, guess: str, turn: int) -> None:
    alphabet = saved_alphabet(game.settings)
    played = game.rows[turn - 1]["guess"]
    if alphabet.key(guess).split() != alphabet.key(played).split():
        raise ConflictError("turn_taken", tr("Turn {turn} was already played, with {guess}.", turn=turn, guess=played))
