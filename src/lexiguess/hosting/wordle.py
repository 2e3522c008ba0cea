"""Hosting Wordle: one board, several, or Absurdle."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from lexiguess._base import caps
from lexiguess._base.limit import Limit
from lexiguess._base.messages import plural, tr
from lexiguess.errors import InputError
from lexiguess.hosting import drawing
from lexiguess.hosting.errors import offensive_secret, word_list_changed
from lexiguess.hosting.game import Game, Json, Status
from lexiguess.hosting.grid import board_rows, key_colours, share_text
from lexiguess.hosting.lexicons import Shelf
from lexiguess.wordle.absurdle import dodge, kept
from lexiguess.wordle.advice.strategies import DEFAULT
from lexiguess.wordle.advice.suggest import suggest, words_left
from lexiguess.wordle.boards import Boards, Position
from lexiguess.wordle.clues import Clues
from lexiguess.wordle.feedback import GREEN, Feedback, score
from lexiguess.wordle.position import Wordle, check_playable, known_guess, mode_fault
from lexiguess.wordle.rules import Row, Rules, spell_guess
from lexiguess.wordle.setup import Settings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.vocabulary import Vocabulary

_LISTED_SUGGESTIONS = 10
_LISTED_CANDIDATES = 300


def asked_for(shelf: Shelf, options: Mapping[str, Any]) -> tuple[Settings, Lexicon]:
    """The Wordle settings among `options`, and the words that they are played with."""
    settings = Settings(**{field.name: options.get(field.name) for field in fields(Settings)})
    lang, accents = settings.language(shelf.default_lang)
    lexicon = shelf.lexicon(lang, accents if settings.accents or settings.named else None)
    return settings, settings.secrets_of(lexicon)


class WordleHost:
    """A game outlives its word list: when today's list lacks the secret, any word of the right length is taken.

    In Absurdle the saved secret is just one word that fits every row, which the host keeps to if the list is gone.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def settle(self, options: Mapping[str, Any], like: str | None = None, boards: int = 1) -> Json:
        asked, lexicon = asked_for(self._shelf, options)
        settings = {"lang": lexicon.lang, "accents": lexicon.accents, **vars(asked.rules(lexicon, like, boards))}
        return settings | ({"game": asked.named.name, "accented": asked.named.accented} if asked.named else {})

    def vocabularies(self, settings: Json) -> list[Vocabulary]:
        return [asked_for(self._shelf, settings)[1].vocabulary(settings["length"])]

    def dare(self, options: Mapping[str, Any], word: str) -> tuple[Json, str]:
        words = word.split(",")
        settings = self.settle(options, like=words[0], boards=len(words))
        if len(words) != settings["boards"]:
            message = plural(settings["boards"], "Give one word.", "Give {count} words, separated by commas.")
            raise InputError("bad_boards", message)
        (vocabulary,) = self.vocabularies(settings)
        secrets = [known_guess(vocabulary, each) for each in words]
        if any(vocabulary.offensive[vocabulary.find(secret)] for secret in secrets):
            raise offensive_secret()
        return settings, ",".join(secrets)

    def play(self, game: Game, guess: str) -> Game:
        alphabet, length = Alphabet(game.settings["lang"], game.settings["accents"]), game.settings["length"]
        lexicon, boards = self._words_of(game), board_rows(game)
        word = known_guess(lexicon.vocabulary(length), guess) if lexicon else spell_guess(guess, alphabet, length)
        check_playable(False, len(game.rows), word)
        clues = ([Clues.of(row, alphabet) for row in rows] for rows in boards if not _solved(rows))
        if fault := mode_fault(game.settings["mode"], alphabet.key(word), clues):
            raise fault
        if lexicon and game.settings["absurdle"]:
            game = replace(game, secret=_dodged(Wordle(lexicon, _rules(game), boards[0]), word))
        feedback = [
            None if _solved(rows) else score(alphabet.key(word), alphabet.key(secret))
            for rows, secret in zip(boards, game.secret.split(","), strict=True)
        ]
        row = {"guess": word, "feedback": ",".join(str(each or "") for each in feedback)}
        return replace(game, rows=(*game.rows, row), status=_status(game, feedback))

    def view(self, game: Game) -> Json:
        view = {"rows": list(game.rows), "keys": key_colours(game)}
        return view | ({"share": share_text(game)} if game.ended else {})

    def hint(self, game: Game, level: str, strategy: str | None) -> Json:
        position = self.position(game)
        if level in ("count", "letter"):
            left = words_left(position, 0)
            return {"remaining": left.remaining, "common": left.common, **(_letter(game) if level == "letter" else {})}
        count, candidates = (_LISTED_SUGGESTIONS, _LISTED_CANDIDATES) if level == "list" else (1, 0)
        limit = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
        return suggest(position, strategy or DEFAULT, count=count, candidates=candidates, limit=limit).to_json()

    def position(self, game: Game) -> Position:
        """The game as its player sees it."""
        if not (lexicon := self._words_of(game)):
            raise word_list_changed()
        rules = _rules(game)
        rows = [(row["guess"], row["feedback"]) for row in game.rows]
        return (Boards if rules.boards > 1 else Wordle)(lexicon, rules, rows)

    def _words_of(self, game: Game) -> Lexicon | None:
        """Today's words, if they are those that the game began with or still hold its secrets."""
        with suppress(InputError):  # its language is no longer served
            _, lexicon = asked_for(self._shelf, game.settings)
            vocabulary = lexicon.vocabulary(game.settings["length"])
            unchanged = drawing.identity([vocabulary]) == game.word_list
            if unchanged or all(drawing.can_be_secret([vocabulary], secret) for secret in game.secret.split(",")):
                return lexicon
        return None


def _rules(game: Game) -> Rules:
    return Rules(**{field.name: game.settings[field.name] for field in fields(Rules)})


def _solved(rows: list[Row]) -> bool:
    return bool(rows) and rows[-1].feedback.solved


def _status(game: Game, feedback: list[Feedback | None]) -> Status:
    """After the row with this feedback."""
    if all(each is None or each.solved for each in feedback):
        return "won"
    return "lost" if len(game.rows) + 1 == game.settings["turns"] else "playing"


def _dodged(position: Wordle, guess: str) -> str:
    """A word that gives the feedback that Absurdle's host would choose; if it can, an inoffensive one."""
    left = kept(position.play(guess, dodge(position, guess)))
    return position.vocabulary.word(left[position.vocabulary.offensive[left].argmin()])


def _letter(game: Game) -> Json:
    """On the first open board, the leftmost letter that has been green the fewest times."""
    if game.settings["absurdle"]:
        raise InputError("no_fixed_secret", tr("Absurdle has no fixed secret, so it has no letter to show."))
    board, rows = next((board, rows) for board, rows in enumerate(board_rows(game)) if not _solved(rows))
    secret = game.secret.split(",")[board]
    place = min(range(len(secret)), key=lambda place: sum(row.feedback.colours[place] == GREEN for row in rows))
    return {"letter": secret[place], "position": place + 1, "board": board + 1}
