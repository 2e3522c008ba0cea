"""The routes of saved games."""

from typing import Any

from apiflask import APIBlueprint, fields
from flask import Response, jsonify, url_for

from lexiguess._base import caps
from lexiguess.hosting.game import HINT_LEVELS, Game
from lexiguess.hosting.games import HOSTS
from lexiguess.web.fields import Reply, Request, about, choice, many, text, whole
from lexiguess.web.service import heavy, service
from lexiguess.web.settings import SettingsRequest

blueprint = APIBlueprint("games", __name__)


class _PuzzleRequest(SettingsRequest):
    kind = choice(HOSTS, "Default: wordle.")
    length = whole(caps.HANGMAN_LENGTHS, "Letters in the word. Wordle: 4 to 11, by default 5.")
    lives = whole(caps.LIVES, "For Hangman. Default: 6.")


class GameRequest(_PuzzleRequest):
    daily = fields.Date(**about("For the daily word: the player's own date, within a day of UTC's."))
    challenge = text("A token from POST /challenges. The challenge's kind and settings replace any given here.")


class ChallengeRequest(_PuzzleRequest):
    word = text("The secret. For several boards, comma-separated.", required=True)


class GuessRequest(Request):
    guess = text("A word; in Hangman, a letter or the whole word.", required=True)
    turn = whole(range(1, 2**31), "Counted from 1. With it, the request is safe to send again.")


class HintRequest(Request):
    level = choice(HINT_LEVELS, "Default: suggestion.")
    strategy = text("A built-in strategy of the game's kind.")


class PlayedRow(Reply):
    guess = fields.String(required=True)
    feedback = fields.String(metadata={"description": "In Wordle: G, Y and -; for several boards, comma-separated."})


class Daily(Reply):
    date = fields.Date(required=True)
    number = fields.Integer(required=True)


class SavedGame(Reply):
    id = fields.String(required=True)
    kind = fields.String(required=True, metadata={"enum": list(HOSTS)})
    status = fields.String(required=True, metadata={"enum": ["playing", "won", "lost"]})
    lang = fields.String(required=True)
    accents = fields.String(required=True)
    rows = many(PlayedRow)
    hints = fields.Integer(required=True, metadata={"description": "How many were taken."})
    challenge = fields.Boolean(required=True)
    daily = fields.Nested(Daily)
    secret = fields.String(metadata={"description": "Only once the game has ended."})
    game = fields.String(metadata={"description": "The named game, if it is one."})
    length = fields.Integer(allow_none=True)
    mode = fields.String()
    turns = fields.Integer()
    boards = fields.Integer()
    absurdle = fields.Boolean()
    keys = fields.Dict(values=fields.String(), metadata={"description": "In Wordle: the best colour of each letter."})
    share = fields.String(metadata={"description": "In Wordle, once the game has ended: its grid of emoji."})
    pattern = fields.String(metadata={"description": "In Hangman."})
    missed = fields.Raw(metadata={"description": "In Hangman."})
    lives = fields.Integer(metadata={"description": "In Hangman: those left."})
    total_lives = fields.Integer(metadata={"description": "In Hangman: those that it began with."})


class Hint(Reply):
    remaining = fields.Integer(required=True)
    letter = fields.String(metadata={"description": "At level letter."})
    position = fields.Integer(metadata={"description": "The letter's place, counted from 1."})
    suggestions = fields.List(fields.Dict(), metadata={"description": "At levels suggestion and list; as in suggest."})
    candidates = fields.List(fields.Dict(), metadata={"description": "At level list."})


class Challenge(Reply):
    challenge = fields.String(required=True)


def _shown(game: Game) -> Response:
    return jsonify(service().games.view(game))


@blueprint.post("/games")
@blueprint.input(GameRequest, arg_name="options")
@blueprint.output(SavedGame, 201)
def start(options: dict[str, Any]) -> Response:
    """Start a game."""
    kind, daily, challenge = options.pop("kind", "wordle"), options.pop("daily", None), options.pop("challenge", None)
    game = service().games.start(kind, options, daily=daily, challenge=challenge)
    response = _shown(game)
    response.status_code, response.location = 201, url_for(".show", id=game.id)
    return response


@blueprint.get("/games/<id>")
@blueprint.output(SavedGame)
def show(id: str) -> Response:
    """See a game."""
    return _shown(service().games.get(id))


@blueprint.post("/games/<id>/guesses")
@blueprint.input(GuessRequest, arg_name="body")
@blueprint.output(SavedGame)
def guess(id: str, body: dict[str, Any]) -> Response:
    """Play a guess.

    The same guess for a turn already played changes nothing. Another guess for it, or a future turn, gives 409.
    A guess that the rules refuse gives 422, and costs no turn.
    """
    return _shown(service().games.guess(id, body["guess"], body.get("turn")))


@blueprint.post("/games/<id>/resign")
@blueprint.output(SavedGame)
def resign(id: str) -> Response:
    """Give up, and see the secret."""
    return _shown(service().games.resign(id))


@blueprint.get("/games/<id>/hint")
@blueprint.input(HintRequest, location="query", arg_name="query")
@blueprint.output(Hint)
@heavy
def hint(id: str, query: dict[str, Any]) -> Response:
    """Get a hint.

    From least to most: the count of words left, one letter, the suggestion, or the list of words that fit.
    """
    return jsonify(service().games.hint(id, **query))


@blueprint.post("/challenges")
@blueprint.input(ChallengeRequest, arg_name="options")
@blueprint.output(Challenge, 201)
def dare(options: dict[str, Any]) -> Response:
    """Make a challenge to guess a word of your choice."""
    kind, word = options.pop("kind", "wordle"), options.pop("word")
    response = jsonify(challenge=service().games.dare(kind, options, word))
    response.status_code = 201
    return response
