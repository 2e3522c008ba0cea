"""The Wordle assistant's routes. They keep nothing, and so work without the database."""

from typing import Any

from apiflask import APIBlueprint, fields
from flask import Response, jsonify

from lexiguess import _caps
from lexiguess._limit import Limit
from lexiguess.hosting.wordle import asked_for
from lexiguess.web.fields import Reply, Request, choice, items, many, text, texts, whole
from lexiguess.web.service import heavy, service
from lexiguess.web.settings import SettingsRequest
from lexiguess.wordle.advice import suggest
from lexiguess.wordle.boards import Position
from lexiguess.wordle.choice import STRATEGIES

blueprint = APIBlueprint("wordle", __name__)

_LIMIT = Limit(threads=1, seconds=_caps.REQUEST_SECONDS)


class Row(Request):
    guess = text("The word played.", required=True)
    feedback = text("Such as ..y.g or --Y-G. For several boards, comma-separated; empty once solved.", required=True)


class _PositionRequest(SettingsRequest):
    rows = items(fields.Nested(Row), "The game so far.", _caps.ROWS)
    used = texts("Words that are not the secret, but may be probes.", _caps.MARKED_WORDS)
    refused = texts("Words that are never suggested.", _caps.MARKED_WORDS)


class SuggestRequest(_PositionRequest):
    strategy = choice(STRATEGIES, "How guesses are ranked.")
    opener = text("The first guess to suggest.")
    count = whole(_caps.SUGGESTIONS, "How many suggestions. Default: 10.")
    candidates = whole(_caps.LISTED_CANDIDATES, "How many of the words that fit to list. Default: 20.")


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


def _position(body: dict[str, Any], like: str | None = None) -> Position:
    settings, lexicon = asked_for(service().shelf, body)
    rows = [(row["guess"], row["feedback"]) for row in body.get("rows", ())]
    return settings.position(lexicon, rows, used=body.get("used", ()), refused=body.get("refused", ()), like=like)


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
