"""Hosting Hangman."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess.errors import InputError
from lexiguess.hangman.game import Round, secret_lists
from lexiguess.hangman.rules import DEFAULT, HIDDEN, LIVES, phrase, words_in
from lexiguess.play.errors import offensive_secret
from lexiguess.play.game import Game
from lexiguess.play.host import HANGMAN_LIMIT, Adviser
from lexiguess.play.lexicons import Lexicons, alphabet_settings, saved_alphabet
from lexiguess.play.view import PlayedRow, Progress, SmallHint
from lexiguess.storage.saved_game import Json, SavedGame
from lexiguess.words.alphabet import SEPARATORS
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary


class HangmanHost:
    """Guesses are never looked up in the word list, so a game outlives it. A view's `lives` are those left."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons

    def settle(self, options: Mapping[str, Any]) -> Json:
        lexicon, lives = self._lexicon(options), options.get("lives")
        check_range("lives", lives := LIVES if lives is None else lives, caps.LIVES)
        settings: Json = {**alphabet_settings(lexicon.alphabet), "total_lives": lives}
        return settings | ({} if options.get("length") is None else {"length": options["length"]})

    def vocabularies(self, settings: Json) -> list[Vocabulary]:
        return secret_lists(self._lexicons.of_game(settings), settings.get("length"))

    def challenge(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        """Any word or phrase will do, listed or not."""
        lexicon = self._lexicon(options)
        secret = phrase(lexicon.alphabet, word)
        for part in words_in(secret):
            vocabulary = lexicon.vocabulary(len(part))
            if (found := vocabulary.find(part)) is not None and vocabulary.offensive[found]:
                raise offensive_secret()
        return self.settle({**options, "length": None}), secret

    def play(self, game: SavedGame, guess: str) -> SavedGame:
        playing = self._resumed(game)
        row = vars(playing.guess(guess))
        return replace(game, rows=(*game.rows, row), status=playing.status)

    def view(self, game: SavedGame) -> Progress:
        now, rows = _round(game), cast(list[PlayedRow], list(game.rows))
        return Progress(rows=rows, pattern=now.pattern, missed=now.missed, lives=now.lives_left)

    def small_hint(self, game: SavedGame, *, with_letter: bool) -> SmallHint:
        now = _round(game)
        hint = SmallHint(remaining=len(self._resumed(game).position.candidate_ids))
        if with_letter:
            place = now.pattern.index(HIDDEN)
            hint["letter"] = now.alphabet.fold(now.secret[place])
            hint["position"] = 1 + sum(tile not in SEPARATORS for tile in now.secret[:place])
        return hint

    def advice(self, game: SavedGame, strategy: Adviser, count: int, page: slice | None, probes: str) -> Json:
        from lexiguess.hangman.advice import advise

        position, page = self._resumed(game).position, page or slice(0)
        advice = advise(position, strategy or DEFAULT, count, page.stop, HANGMAN_LIMIT)
        return replace(advice, candidates=advice.candidates[page]).to_json()

    def _lexicon(self, options: Mapping[str, Any]) -> Lexicon:
        return self._lexicons.get(options.get("lang"), options.get("accents"))

    def _resumed(self, game: SavedGame) -> Game:
        try:
            lexicon = self._lexicons.of_game(game.settings)
        except InputError:  # its language is no longer served
            lexicon = None
        return Game.resumed(_round(game), lexicon)


def _round(game: SavedGame) -> Round:
    alphabet = saved_alphabet(game.settings)
    return Round(alphabet, game.secret, game.settings["total_lives"], tuple(row["guess"] for row in game.rows))
