"""Hosting Hangman."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.hangman.position import seen_by_guesser
from lexiguess.hangman.rules import DEFAULT, HIDDEN, LIVES, Round, phrase
from lexiguess.hosting.errors import offensive_secret, word_list_changed
from lexiguess.hosting.lexicons import Lexicons
from lexiguess.hosting.saved_game import Json, SavedGame, Status
from lexiguess.hosting.view import PlayedRow, Progress, SmallHint
from lexiguess.words.alphabet import SEPARATORS, Alphabet
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

USUAL_LENGTHS = range(4, 10)
"""Of a bundled secret, when no length is asked for. Shorter words are luck, and longer ones are never lost."""


def secret_lists(lexicon: Lexicon, length: int | None) -> list[Vocabulary]:
    """The words that a secret of this length, or of any, is drawn from."""
    return [lexicon.vocabulary(each, phrases=True, answers_only=True) for each in secret_lengths(lexicon, length)]


def secret_lengths(lexicon: Lexicon, length: int | None) -> Sequence[int]:
    if length is None:
        return USUAL_LENGTHS if lexicon.bundled else lexicon.phrase_lengths
    check_range("length", length, caps.HANGMAN_LENGTHS)
    if length not in lexicon.phrase_lengths:
        raise InputError("bad_length", tr("There is no secret of {length} letters.", length=length))
    return [length]


class HangmanHost:
    """Guesses are never looked up in the word list, so a game outlives it. A view's `lives` are those left."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons

    def settle(self, options: Mapping[str, Any]) -> Json:
        lexicon, lives = self._lexicon(options), options.get("lives")
        check_range("lives", lives := LIVES if lives is None else lives, caps.LIVES)
        settings: Json = {"lang": lexicon.lang, "accents": lexicon.accents, "total_lives": lives}
        return settings | ({} if options.get("length") is None else {"length": options["length"]})

    def vocabularies(self, settings: Json) -> list[Vocabulary]:
        return secret_lists(self._lexicon(settings), settings.get("length"))

    def challenge(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        """Any word or phrase will do, listed or not."""
        lexicon = self._lexicon(options)
        secret = phrase(lexicon.alphabet, word)
        for part in secret.replace("-", " ").split():
            vocabulary = lexicon.vocabulary(len(part))
            if (found := vocabulary.find(part)) is not None and vocabulary.offensive[found]:
                raise offensive_secret()
        return self.settle({**options, "length": None}), secret

    def play(self, game: SavedGame, guess: str) -> SavedGame:
        after = _round(game).play(guess, self._keyboard(game))
        row = {"guess": after.guesses[-1], "hit": after.hits(after.guesses[-1]), "pattern": after.pattern}
        status: Status = "won" if after.won else "lost" if after.lost else "playing"
        return replace(game, rows=(*game.rows, row), status=status)

    def view(self, game: SavedGame) -> Progress:
        now, rows = _round(game), cast(list[PlayedRow], list(game.rows))
        return Progress(rows=rows, pattern=now.pattern, missed=now.missed, lives=now.lives_left)

    def small_hint(self, game: SavedGame, *, with_letter: bool) -> SmallHint:
        now = _round(game)
        hint = SmallHint(remaining=len(seen_by_guesser(self._words_of(game), now).candidate_ids))
        if with_letter:
            place = now.pattern.index(HIDDEN)
            hint["letter"] = now.alphabet.fold(now.secret[place])
            hint["position"] = 1 + sum(tile not in SEPARATORS for tile in now.secret[:place])
        return hint

    def advice(self, game: SavedGame, strategy: str | None, count: int, page: slice | None, probes: str) -> Json:
        from lexiguess.hangman.advice import advise

        position, page = seen_by_guesser(self._words_of(game), _round(game)), page or slice(0)
        limit = Limit(threads=1, seconds=caps.REQUEST_SECONDS, memory=caps.REQUEST_MEMO_BYTES)
        advice = advise(position, strategy or DEFAULT, count, page.stop, limit)
        return replace(advice, candidates=advice.candidates[page]).to_json()

    def _lexicon(self, options: Mapping[str, Any]) -> Lexicon:
        return self._lexicons.get(options.get("lang"), options.get("accents"))

    def _keyboard(self, game: SavedGame) -> str | None:
        """The language's letters, and those of the owner's words of this length."""
        with suppress(InputError):  # its language is no longer served
            lexicon = self._lexicon(game.settings)
            lists = [] if lexicon.bundled else [lexicon.vocabulary(len(game.secret), phrases=True, answers_only=True)]
            return lexicon.alphabet.letters + "".join(words.symbols for words in lists)
        return None

    def _words_of(self, game: SavedGame) -> Lexicon:
        with suppress(InputError):  # its language is no longer served
            return self._lexicon(game.settings)
        raise word_list_changed()


def _round(game: SavedGame) -> Round:
    alphabet = Alphabet(game.settings["lang"], game.settings["accents"])
    return Round(alphabet, game.secret, game.settings["total_lives"], tuple(row["guess"] for row in game.rows))
