"""Hosting Wordle: one board, several, or Absurdle."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from lexiguess._base import caps
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.play import drawing
from lexiguess.play.daily import day_number
from lexiguess.play.errors import offensive_secret
from lexiguess.play.game import Game, given_secrets, share_text
from lexiguess.play.host import REVIEW_LIMIT, WORDLE_LIMIT, Adviser
from lexiguess.play.lexicons import Lexicons, alphabet_settings, saved_alphabet
from lexiguess.play.view import PlayedRow, Progress, SmallHint
from lexiguess.storage.saved_game import Json, SavedGame
from lexiguess.wordle.boards import BoardsRow
from lexiguess.wordle.feedback import GREEN
from lexiguess.wordle.game import Round
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.rules import Rules
from lexiguess.wordle.setup import Settings
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from lexiguess.wordle.advice.coach import Verdict

_DICTIONARY_WORDS = 1_000

_cached_rules = lru_cache(maxsize=256)(Rules)  # each guess needs its game's twice, and `Rules` checks its values
_values_of_rules = itemgetter(*(field.name for field in fields(Rules)))


def is_short_list(lexicon: Lexicon) -> bool:
    """Whether it is a list such as a class's, whose every word is to be played, and not a dictionary.

    A dictionary has so many words of five letters that its games can keep to those.
    """
    return not lexicon.bundled and lexicon.vocabulary(5, answers_only=True).answer_count < _DICTIONARY_WORDS


def playable_lengths(lexicon: Lexicon) -> list[int]:
    return [length for length in lexicon.lengths if length in caps.WORDLE_LENGTHS]


def asked_for(lexicons: Lexicons, options: Mapping[str, Any]) -> tuple[Settings, Lexicon]:
    """The Wordle settings among `options`, and the words that they are played with."""
    settings = Settings(**{field.name: options.get(field.name) for field in fields(Settings)})
    lang, accents = settings.language(lexicons.default_lang)
    lexicon = lexicons.get(lang, accents if settings.accents or settings.named else None)
    return settings, settings.secrets_of(lexicon)


class WordleHost:
    """A game outlives its word list: when today's list lacks the secret, any word of the right length is taken.

    Advice is imported by the methods that give it, so that a game starts without it.
    """

    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons

    def settle(self, options: Mapping[str, Any], like: str | None = None, boards: int = 1) -> Json:
        asked, lexicon = asked_for(self._lexicons, options)
        settings = alphabet_settings(lexicon.alphabet) | vars(asked.rules(lexicon, like, boards))
        is_unsaid = asked.length is None and not asked.named and like is None
        if is_unsaid and len(playable_lengths(lexicon)) > 1 and is_short_list(lexicon):
            del settings["length"]
            settings["any_length"] = True
        return settings | ({"game": asked.named.name, "accented": asked.named.accented} if asked.named else {})

    def vocabularies(self, settings: Json) -> list[Vocabulary]:
        lexicon = self._lexicon(settings)
        if "length" in settings:
            return [lexicon.vocabulary(settings["length"])]
        every = [lexicon.vocabulary(length, answers_only=True) for length in playable_lengths(lexicon)]
        return [each for each in every if each.drawable.sum() >= settings["boards"]] or every

    def challenge(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        words = word.split(",")
        settings = self.settle(options, like=words[0], boards=len(words))
        (vocabulary,) = self.vocabularies(settings)
        secrets = given_secrets(words, vocabulary, settings["boards"])
        if any(vocabulary.offensive[vocabulary.find(secret)] for secret in secrets):
            raise offensive_secret()
        return settings, ",".join(secrets)

    def play(self, game: SavedGame, guess: str) -> SavedGame:
        playing = self._resumed(game)
        row = playing.guess(guess)
        rows = (*game.rows, {"guess": row.guess, "feedback": str(row.feedback)})
        return replace(game, secret=playing.secret, rows=rows, status=playing.status)

    def view(self, game: SavedGame) -> Progress:
        now = _played(game)
        rows = [PlayedRow(guess=row.guess, feedback=row.feedback) for row in now.rows]
        view = Progress(rows=rows, keys=now.key_colours())
        if first := _given_letter(game):
            view["first"] = first
        if game.ended:
            day = day_number(game.daily) if game.daily else None
            view["share"] = share_text(now, game.settings.get("game"), day, len(game.hints))
        return view

    def small_hint(self, game: SavedGame, *, with_letter: bool) -> SmallHint:
        from lexiguess.wordle.advice.suggest import words_left

        left = words_left(self._resumed(game).position, 0, trusted=True)
        hint = SmallHint(remaining=left.remaining, common=left.common)
        if with_letter:
            hint["letter"], hint["position"], hint["board"] = _letter(_played(game))
        return hint

    def advice(self, game: SavedGame, strategy: Adviser, count: int, page: slice | None, probes: str) -> Json:
        from lexiguess.wordle.advice.strategies import DEFAULT
        from lexiguess.wordle.advice.suggest import suggest
        from lexiguess.wordle.advice.word_list import word_list

        position, strategy = self._resumed(game).position, strategy or DEFAULT
        if page is not None:
            return word_list(position, strategy, count, page, WORDLE_LIMIT, probes).to_json()
        advice = suggest(position, strategy, count=count, candidates=0, limit=WORDLE_LIMIT, probes=probes, trusted=True)
        return advice.to_json()

    def coach(self, game: SavedGame, guess: str, probes: str) -> "Verdict":
        from lexiguess.wordle.advice.coach import coach

        return coach(self._resumed(game).position, guess, limit=REVIEW_LIMIT, probes=probes)

    def _resumed(self, game: SavedGame) -> Game:
        return Game.resumed(_played(game), self._words_of(game))

    def _words_of(self, game: SavedGame) -> Lexicon | None:
        """Today's words, if they are those that the game began with or still hold its secrets."""
        with suppress(InputError):  # its language is no longer served
            lexicon = self._lexicon(game.settings)
            vocabulary = lexicon.vocabulary(game.settings["length"])
            unchanged = drawing.identity([vocabulary]) == game.word_list
            if unchanged or all(_could_have(game, vocabulary, secret) for secret in game.secret.split(",")):
                return lexicon.starting_with(_given_letter(game))
        return None

    def _lexicon(self, settings: Json) -> Lexicon:
        lexicon = self._lexicons.of_game(settings)
        return lexicon.accented() if settings.get("accented") else lexicon


def _given_letter(game: SavedGame) -> str:
    """The secret's first letter, in a game that gives it."""
    named = GAMES.get(game.settings.get("game", ""))
    return saved_alphabet(game.settings).fold(game.secret[0]) if named and named.gives_first else ""


def _could_have(game: SavedGame, vocabulary: Vocabulary, secret: str) -> bool:
    """A challenge's secret may be any accepted word."""
    return vocabulary.find(secret) is not None if game.challenge else drawing.can_be_secret([vocabulary], secret)


def _played(game: SavedGame) -> Round:
    alphabet = saved_alphabet(game.settings)
    rules = _cached_rules(*_values_of_rules(game.settings))
    return Round(alphabet, rules, tuple(game.secret.split(",")), tuple(BoardsRow(**row) for row in game.rows))


def _letter(game: Round) -> tuple[str, int, int]:
    """On the first open board, the leftmost letter that has been green the fewest times; its place; that board."""
    if game.rules.absurdle:
        raise InputError("no_fixed_secret", tr("Absurdle has no fixed secret, so it has no letter to show."))
    board = game.unsolved[0]
    secret, rows = game.secrets[board], game.boards[board]
    place = min(range(len(secret)), key=lambda place: sum(row.feedback.colours[place] == GREEN for row in rows))
    return secret[place], place + 1, board + 1
