"""Hosting Hangman."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.hangman.position import seen_by_guesser
from lexiguess.hangman.rules import DEFAULT, HIDDEN, LIVES, Round, phrase
from lexiguess.hosting.errors import offensive_secret, word_list_changed
from lexiguess.hosting.game import Game, Json, Status
from lexiguess.hosting.lexicons import Shelf
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

USUAL_LENGTHS = range(4, 10)
"""Of a bundled secret, when no length is asked for. Shorter words are luck, and longer ones are never lost."""

_LISTED_LETTERS, _LISTED_WORDS = 10, 300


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

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def settle(self, options: Mapping[str, Any]) -> Json:
        lexicon, lives = self._lexicon(options), options.get("lives")
        check_range("lives", lives := LIVES if lives is None else lives, caps.LIVES)
        settings: Json = {"lang": lexicon.lang, "accents": lexicon.accents, "total_lives": lives}
        return settings | ({} if options.get("length") is None else {"length": options["length"]})

    def vocabularies(self, settings: Json) -> list[Vocabulary]:
        return secret_lists(self._lexicon(settings), settings.get("length"))

    def dare(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        """Any word or phrase will do, listed or not."""
        lexicon = self._lexicon(options)
        secret = phrase(lexicon.alphabet, word)
        for part in secret.replace("-", " ").split():
            vocabulary = lexicon.vocabulary(len(part))
            if (found := vocabulary.find(part)) is not None and vocabulary.offensive[found]:
                raise offensive_secret()
        return self.settle({**options, "length": None}), secret

    def play(self, game: Game, guess: str) -> Game:
        after = _round(game).play(guess)
        row = {"guess": after.guesses[-1], "hit": after.hits(after.guesses[-1]), "pattern": after.pattern}
        status: Status = "won" if after.won else "lost" if after.lost else "playing"
        return replace(game, rows=(*game.rows, row), status=status)

    def view(self, game: Game) -> Json:
        now = _round(game)
        return {"rows": list(game.rows), "pattern": now.pattern, "missed": now.missed, "lives": now.lives_left}

    def hint(self, game: Game, level: str, strategy: str | None) -> Json:
        from lexiguess.hangman.advice import advise

        now = _round(game)
        position = seen_by_guesser(self._words_of(game), now)
        if level == "count":
            return {"remaining": len(position.candidate_ids)}
        if level == "letter":
            place = now.pattern.index(HIDDEN)
            letter = now.alphabet.fold(now.secret[place])
            return {"remaining": len(position.candidate_ids), "letter": letter, "position": place + 1}
        count, candidates = (_LISTED_LETTERS, _LISTED_WORDS) if level == "list" else (1, 0)
        limit = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
        return advise(position, strategy or DEFAULT, count, candidates, limit).to_json()

    def _lexicon(self, options: Mapping[str, Any]) -> Lexicon:
        return self._shelf.lexicon(options.get("lang"), options.get("accents"))

    def _words_of(self, game: Game) -> Lexicon:
        with suppress(InputError):  # its language is no longer served
            return self._lexicon(game.settings)
        raise word_list_changed()


def _round(game: Game) -> Round:
    alphabet = Alphabet(game.settings["lang"], game.settings["accents"])
    return Round(alphabet, game.secret, game.settings["total_lives"], tuple(row["guess"] for row in game.rows))
