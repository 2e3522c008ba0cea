"""What this server offers: languages, named games and strategies."""

from functools import lru_cache
from typing import Any

from apiflask import APIBlueprint, fields
from flask import Response, jsonify

from lexiguess._base import caps
from lexiguess.hangman import rules as hangman
from lexiguess.web.fields import Reply, many
from lexiguess.web.service import service
from lexiguess.wordle.advice.strategies import DEFAULT, STRATEGIES
from lexiguess.wordle.named import GAMES
from lexiguess.words.alphabet import ACCENTS, Alphabet
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.spellings import characters, code_points

blueprint = APIBlueprint("lexicons", __name__, tag="Server")


class WordList(Reply):
    lang = fields.String(required=True)
    lengths = fields.List(fields.Integer(), required=True, metadata={"description": "Those of Wordle."})
    hangman_lengths = fields.List(fields.Integer(), required=True)
    letters = fields.Dict(required=True, metadata={"description": "The keyboard's letters, for fold and for exact."})
    custom = fields.Boolean(required=True, metadata={"description": "Whether it is the owner's own list."})


class NamedGame(Reply):
    name = fields.String(required=True)
    title = fields.String(required=True)
    lang = fields.String(required=True)
    length = fields.Integer(required=True)
    boards = fields.Integer(required=True)
    turns = fields.Integer(required=True)
    accents = fields.String(required=True)
    absurdle = fields.Boolean(required=True)


class Offer(Reply):
    lexicons = many(WordList)
    games = many(NamedGame)
    strategies = fields.Dict(
        required=True, metadata={"description": "Their names, by kind of game; the default first."}
    )
    default_lang = fields.String(required=True)
    default_accents = fields.String(required=True)
    ready = fields.Boolean(required=True, metadata={"description": "False while the server compiles its kernels."})


@blueprint.get("/lexicons")
@blueprint.output(Offer)
def offer() -> Response:
    """List the languages, named games and strategies."""
    shelf, warmup = service().shelf, service().warmup
    warmup.start()
    return jsonify(
        lexicons=[_described(shelf.lexicon(lang)) for lang in shelf.languages],
        games=[game.to_json() for game in GAMES.values()],
        strategies={
            "wordle": list(dict.fromkeys([DEFAULT, *STRATEGIES])),
            "hangman": hangman.STRATEGIES,
        },
        default_lang=shelf.default_lang,
        default_accents=shelf.lexicon().accents,
        ready=warmup.ready,
    )


def _described(lexicon: Lexicon) -> dict[str, Any]:
    return {
        "lang": lexicon.lang,
        "lengths": [length for length in lexicon.lengths if length in caps.WORDLE_LENGTHS],
        "hangman_lengths": lexicon.phrase_lengths,
        "letters": {accents: _keyboard(lexicon, accents) for accents in ACCENTS},
        "custom": not lexicon.bundled,
    }


def _keyboard(lexicon: Lexicon, accents: str) -> str:
    """The language's letters, and any others that the owner's words are written with."""
    alphabet = Alphabet(lexicon.lang, accents)
    return "".join(dict.fromkeys(alphabet.letters + alphabet.fold(_own_letters(lexicon))))


@lru_cache(maxsize=8)
def _own_letters(lexicon: Lexicon) -> str:
    if lexicon.bundled:
        return ""
    spellings = (lexicon.vocabulary(length, answers_only=True).spellings for length in lexicon.lengths)
    return "".join(sorted({letter for each in spellings for letter in characters(code_points(each))}))
