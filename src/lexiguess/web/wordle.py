"""The Wordle assistant's routes. They keep nothing, and so work without the database."""

from typing import Any

from apiflask import APIBlueprint, fields
from flask import Response, jsonify

from lexiguess._base import caps
from lexiguess._base.limit import Limit
from lexiguess.hosting.wordle import asked_for
from lexiguess.web.fields import Reply, Request, choice, items, many, text, texts, whole
from lexiguess.web.service import heavy, service
from lexiguess.web.settings import SettingsRequest
from lexiguess.wordle.advice.coach import coach
from lexiguess.wordle.advice.review import review
from lexiguess.wordle.advice.strategies import STRATEGIES
from lexiguess.wordle.advice.suggest import suggest
from lexiguess.wordle.boards import Position
from lexiguess.wordle.share import read_share

blueprint = APIBlueprint("wordle", __name__)

_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
_REVIEW_LIMIT = Limit(threads=1, seconds=caps.REVIEW_SECONDS)


class Row(Request):
    guess = text("The word played.", required=True)
    feedback = text("Such as ..y.g or --Y-G. For several boards, comma-separated; empty once solved.", required=True)


class _MarkedRequest(SettingsRequest):
    used = texts("Words that are not the secret, but may be probes.", caps.MARKED_WORDS)
    refused = texts("Words that are never suggested.", caps.MARKED_WORDS)


class _PositionRequest(_MarkedRequest):
    rows = items(fields.Nested(Row), "The game so far.", caps.ROWS)


class SuggestRequest(_PositionRequest):
    strategy = choice(STRATEGIES, "How guesses are ranked.")
    opener = text("The first guess to suggest.")
    count = whole(caps.SUGGESTIONS, "How many suggestions. Default: 10.")
    candidates = whole(caps.LISTED_CANDIDATES, "How many of the words that fit to list. Default: 20.")


class Note(Reply):
    code = fields.String(required=True)
    message = fields.String(required=True)


class Candidate(Reply):
    word = fields.String(required=True)
    probability = fields.Float(required=True)
    common = fields.Boolean(required=True)
    bits = fields.Float(metadata={"description": "What it would tell as the next guess."})


class Suggestion(Reply):
    word = fields.String(required=True)
    bits = fields.Float(required=True, metadata={"description": "The information in its feedback."})
    candidate = fields.Boolean(required=True, metadata={"description": "Whether it can be the secret."})
    probability = fields.Float(required=True)
    sure = fields.Boolean(required=True, metadata={"description": "It is the only word left on a board."})
    expected_remaining = fields.Float(required=True)
    worst_remaining = fields.Integer(required=True)
    parts = fields.Integer(required=True)
    letter_bits = fields.Float(metadata={"description": "From letter-entropy."})
    expected_guesses = fields.Float(metadata={"description": "From best. This guess included."})
    win_probability = fields.Float(metadata={"description": "From best."})


class WordsLeft(Reply):
    remaining = fields.Integer(required=True)
    common = fields.Integer(required=True)
    bits = fields.Float(required=True, metadata={"description": "The uncertainty left."})
    solved = fields.Boolean(required=True)
    candidates = many(Candidate)


class Advice(WordsLeft):
    strategy = fields.String(required=True)
    suggestions = many(Suggestion)
    proven = fields.Boolean(metadata={"description": "From best: whether no guess is better than the first."})
    rows = many(Row)
    turns_left = fields.Integer(required=True, allow_none=True)
    outside_answers = fields.Boolean(required=True)
    notes = many(Note)
    boards = many(WordsLeft, required=False)


class CoachRequest(_PositionRequest):
    guess = text("The word that the player is considering.", required=True)


class Verdict(Reply):
    guess = fields.String(required=True)
    skill = fields.Integer(required=True, metadata={"description": "0 to 99."})
    win_probability = fields.Float(required=True)
    expected_guesses = fields.Float(required=True)
    ignored = fields.List(fields.String(), required=True, metadata={"description": "A sentence for each clue."})
    trap = fields.Boolean(required=True, metadata={"description": "Another guess is clearly likelier to win."})
    notes = many(Note)


class ReviewRequest(_MarkedRequest):
    guesses = texts("The words played, in order.", caps.ROWS, required=True)
    secret = text("For several boards, comma-separated.", required=True)


class Part(Reply):
    feedback = fields.String(required=True)
    words = fields.Integer(required=True)
    probability = fields.Float(required=True)
    actual = fields.Boolean(required=True)


class Turn(Reply):
    guess = fields.String(required=True)
    feedback = fields.String(required=True)
    before = fields.Integer(required=True, metadata={"description": "Words left before the guess."})
    remaining = fields.Integer(required=True)
    best = fields.String(required=True)
    gain = fields.Float(required=True, metadata={"description": "Guesses that the best one would have saved."})
    bits = fields.Float(required=True)
    best_bits = fields.Float(required=True)
    win_probability = fields.Float(required=True)
    best_win_probability = fields.Float(required=True)
    skill = fields.Integer(required=True)
    luck = fields.Integer(required=True)
    ignored = fields.List(fields.String(), required=True)
    parts = many(Part)


class Review(Reply):
    secret = fields.String(required=True)
    won = fields.Boolean(required=True)
    skill = fields.Integer(required=True)
    luck = fields.Integer(required=True)
    turns = many(Turn)
    best_game = many(Row)


class ShareRequest(Request):
    text = text("What a game gave its player to share.", caps.SHARE_CHARACTERS, required=True)


class Share(Reply):
    game = fields.String(required=True, allow_none=True)
    lang = fields.String(required=True, allow_none=True)
    number = fields.Integer(required=True, allow_none=True)
    length = fields.Integer(required=True)
    boards = fields.Integer(required=True)
    hard = fields.Boolean(required=True)
    won = fields.Boolean(required=True)
    feedback = fields.List(fields.String(), required=True)


def _position(body: dict[str, Any], like: str | None = None, boards: int = 1) -> Position:
    settings, lexicon = asked_for(service().shelf, body)
    rows = [(row["guess"], row["feedback"]) for row in body.get("rows", ())]
    used, refused = body.get("used", ()), body.get("refused", ())
    return settings.position(lexicon, rows, used=used, refused=refused, like=like, boards=boards)


@blueprint.post("/wordle/suggest")
@blueprint.input(SuggestRequest, arg_name="body")
@blueprint.output(Advice)
@heavy
def advise(body: dict[str, Any]) -> Response:
    """Suggest the next guess.

    When no word fits, the reply is a 422 whose error has `repairs`.
    """
    asked = {name: body[name] for name in ("strategy", "opener", "count", "candidates") if name in body}
    return jsonify(suggest(_position(body, like=body.get("opener")), limit=_LIMIT, **asked).to_json())


@blueprint.post("/wordle/coach")
@blueprint.input(CoachRequest, arg_name="body")
@blueprint.output(Verdict)
@heavy
def judge(body: dict[str, Any]) -> Response:
    """Judge a word before it is played, and give no candidate away."""
    return jsonify(coach(_position(body, like=body["guess"]), body["guess"], limit=_REVIEW_LIMIT).to_json())


@blueprint.post("/wordle/review")
@blueprint.input(ReviewRequest, arg_name="body")
@blueprint.output(Review)
@heavy
def look_back(body: dict[str, Any]) -> Response:
    """Review a game: the skill and luck of each turn."""
    secrets = body["secret"].split(",")
    position = _position(body, like=secrets[0], boards=len(secrets))
    return jsonify(review(position, body["guesses"], secrets, limit=_REVIEW_LIMIT).to_json())


@blueprint.post("/wordle/share")
@blueprint.input(ShareRequest, arg_name="body")
@blueprint.output(Share)
def share(body: dict[str, Any]) -> Response:
    """Read the colours of a shared result."""
    return jsonify(read_share(body["text"]).to_json())
