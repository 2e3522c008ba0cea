"""Hangman's assistant, and its player at work. These routes keep nothing, and so work without the database."""

import random
from typing import Any

from apiflask import APIBlueprint, fields
from flask import Response, jsonify

from lexiguess._base import caps
from lexiguess._base.limit import Limit
from lexiguess.bench import hangman as bench
from lexiguess.bench.hangman_charts import falling_bits, first_letters, won_against_lost
from lexiguess.hangman.advice import suggest
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.rules import DEFAULT, LIVES, STRATEGIES
from lexiguess.hangman.watch import watch
from lexiguess.hosting import drawing
from lexiguess.hosting.hangman import secret_lengths, secret_lists
from lexiguess.web.fields import Reply, choice, many, text, texts, whole
from lexiguess.web.service import heavy, service
from lexiguess.web.settings import WordsRequest
from lexiguess.web.wordle import Note
from lexiguess.words.lexicon import Lexicon

blueprint = APIBlueprint("hangman", __name__)

_LIMIT = Limit(threads=1, seconds=caps.REQUEST_SECONDS)
_ROUNDS_LIMIT = Limit(threads=1, seconds=caps.HANGMAN_ROUNDS_SECONDS)
_ROUNDS = 200
_SEEDS = range(2**32)


def _meaning(description: str) -> dict[str, str]:
    return {"description": description}


class _PlayerRequest(WordsRequest):
    lives = whole(caps.LIVES, "How many the game began with; each miss has cost one. Default: 6.")
    strategy = choice(STRATEGIES, "Default: best.")


class HangmanSuggestRequest(_PlayerRequest):
    pattern = text("With _ or . for each hidden letter.", 2 * caps.TEXT_CHARACTERS, required=True)
    missed = text("The letters that missed, in one string.")
    used = texts("Words that are not the secret.", caps.MARKED_WORDS)
    count = whole(caps.SUGGESTIONS, "How many letters to suggest. Default: 10.")
    candidates = whole(caps.LISTED_CANDIDATES, "How many of the words that fit to list. Default: 20.")


class HangmanWatchRequest(_PlayerRequest):
    secret = text("Any word or phrase. By default, one is drawn.")
    length = whole(caps.HANGMAN_LENGTHS, "Of the secret to draw. Default: any; of the bundled words, 4 to 9.")


class HangmanRoundsRequest(_PlayerRequest):
    length = whole(caps.HANGMAN_LENGTHS, "Of the secrets. Default: any; of the bundled words, 4 to 9.")
    rounds = whole(caps.HANGMAN_ROUNDS, "How many games to play. Default: 200.")
    seed = whole(_SEEDS, "The same seed draws the same secrets. By default, one is chosen.")


class HangmanCandidate(Reply):
    word = fields.String(required=True)
    probability = fields.Float(required=True)
    common = fields.Boolean(required=True)


class HangmanSuggestion(Reply):
    letter = fields.String(required=True)
    hit_probability = fields.Float(required=True)
    bits = fields.Float(required=True, metadata=_meaning("The information in where it shows, or that it misses."))


class HangmanAdvice(Reply):
    strategy = fields.String(required=True)
    pattern = fields.String(required=True)
    missed = fields.String(required=True)
    lives = fields.Integer(required=True)
    lives_left = fields.Integer(required=True)
    solved = fields.Boolean(required=True)
    remaining = fields.Integer(required=True)
    bits = fields.Float(required=True, metadata=_meaning("The uncertainty left."))
    outside_answers = fields.Boolean(required=True)
    candidates = many(HangmanCandidate)
    suggestions = many(HangmanSuggestion)
    win_probability = fields.Float(
        required=True, allow_none=True, metadata=_meaning("If the secret is a candidate and the strategy is followed.")
    )
    proven = fields.Boolean(required=True, metadata=_meaning("Whether no play is likelier to win."))
    notes = many(Note)


class HangmanStep(HangmanAdvice):
    guess = fields.String(required=True, allow_none=True, metadata=_meaning("Null in the last step."))
    hit = fields.Boolean(required=True, allow_none=True)


class HangmanReplay(Reply):
    secret = fields.String(required=True)
    strategy = fields.String(required=True)
    won = fields.Boolean(required=True)
    listed = fields.Boolean(required=True, metadata=_meaning("Whether the word list has the secret."))
    steps = many(HangmanStep)


class HangmanTally(Reply):
    strategy = fields.String(required=True)
    seed = fields.Integer(required=True)
    games = fields.Integer(required=True)
    wins = fields.Integer(required=True)
    losses = fields.Integer(required=True)
    win_interval = fields.List(fields.Float(), required=True, metadata=_meaning("Of the win rate, at 95%."))
    by_length = fields.Dict(required=True, metadata=_meaning("Games, wins and losses."))
    by_misses = fields.List(fields.Integer(), required=True, metadata=_meaning("Games with 0, 1, … misses."))
    bits_by_turn = fields.List(fields.Float(), required=True, metadata=_meaning("Mean log2 of the words left."))
    lost = fields.List(fields.String(), required=True)
    first_letters = fields.List(fields.Dict(), required=True, metadata=_meaning("letter and hit_probability."))
    letters = fields.List(fields.Dict(), required=True, metadata=_meaning("letter, and its share of won and lost."))


def _lexicon(body: dict[str, Any]) -> Lexicon:
    return service().shelf.lexicon(body.get("lang"), body.get("accents"))


@blueprint.post("/hangman/suggest")
@blueprint.input(HangmanSuggestRequest, arg_name="body")
@blueprint.output(HangmanAdvice)
@heavy
def advise(body: dict[str, Any]) -> Response:
    """Suggest the next letter.

    When no listed word fits, the letters come from spelling, with a note; on a closed list the reply is a 422.
    """
    position = Hangman(_lexicon(body), **{k: body[k] for k in ("pattern", "missed", "lives", "used") if k in body})
    asked = {name: body[name] for name in ("strategy", "count", "candidates") if name in body}
    return jsonify(suggest(position, limit=_LIMIT, **asked).to_json())


@blueprint.post("/hangman/watch")
@blueprint.input(HangmanWatchRequest, arg_name="body")
@blueprint.output(HangmanReplay)
@heavy
def replay(body: dict[str, Any]) -> Response:
    """Watch a strategy play one game."""
    lexicon = _lexicon(body)
    secret = body["secret"] if "secret" in body else drawing.draw(secret_lists(lexicon, body.get("length")), 1)[0]
    return jsonify(watch(lexicon, secret, body.get("strategy", DEFAULT), body.get("lives", LIVES), _LIMIT).to_json())


@blueprint.post("/hangman/rounds")
@blueprint.input(HangmanRoundsRequest, arg_name="body")
@blueprint.output(HangmanTally)
@heavy
def rounds(body: dict[str, Any]) -> Response:
    """Have a strategy play many games, with secrets drawn by weight.

    If they take too long, the reply is a 422 with the code `out_of_time`.
    """
    lexicon, seed = _lexicon(body), body.get("seed", random.choice(_SEEDS))
    dealt = bench.deal(lexicon, secret_lengths(lexicon, body.get("length")), None, body.get("rounds", _ROUNDS), seed)
    report = bench.play(dealt, body.get("strategy", DEFAULT), body.get("lives", LIVES), _ROUNDS_LIMIT)
    return jsonify(
        report.to_json()
        | {
            "seed": seed,
            "bits_by_turn": falling_bits(report),
            "first_letters": [{"letter": c, "hit_probability": chance} for c, chance in first_letters(dealt).items()],
            "letters": [shares._asdict() for shares in won_against_lost(lexicon.alphabet, report)],
        }
    )
