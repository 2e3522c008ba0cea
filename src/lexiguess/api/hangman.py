"""Hangman's assistant, and its player at work. These operations keep nothing, and so work without the store."""

import random
from dataclasses import replace
from typing import Annotated, TypedDict

from lexiguess._base import caps
from lexiguess.api.operation import Operation
from lexiguess.api.requests import Json, amount, choice, picked, text, texts, whole
from lexiguess.api.service import Service
from lexiguess.api.settings import CANDIDATES, WORDS, asks_for_exact_search
from lexiguess.bench import hangman as bench
from lexiguess.bench.hangman_charts import falling_bits, first_letters, won_against_lost
from lexiguess.hangman.advice import Advice, suggest
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.round import secret_lengths, secret_lists
from lexiguess.hangman.rules import DEFAULT, LIVES, STRATEGIES, UNLISTED, phrase
from lexiguess.hangman.watch import Replay, watch
from lexiguess.play import drawing
from lexiguess.play.lexicons import allowing_for_phrase, is_short_list
from lexiguess.play.limits import HANGMAN_LIMIT
from lexiguess.words.lexicon import Lexicon

_DEFAULT_ROUNDS = 200
_SEEDS = range(2**32)

_PLAYER = {
    **WORDS,
    "lives": whole(caps.LIVES, "How many the game began with; each miss has cost one. Default: 6."),
    "unlisted": amount(
        1, f"The chance that the secret is in no list; 1 rules listed words out. Default: {UNLISTED}, or 0 if closed."
    ),
    "strategy": choice(STRATEGIES, "Default: best."),
}
_SUGGEST = {
    **_PLAYER,
    "pattern": text(
        r"With _ or . for each hidden letter. \. is always a full stop.", 2 * caps.TEXT_CHARACTERS, required=True
    ),
    "missed": text("The letters that missed, in one string."),
    "used": texts("Words that are not the secret.", caps.MARKED_WORDS),
    "count": whole(caps.SUGGESTIONS, "How many letters to suggest. Default: 10."),
    "candidates": CANDIDATES,
}
_WATCH = {
    **_PLAYER,
    "secret": text("Any word or phrase. By default, one is drawn."),
    "length": whole(caps.HANGMAN_LENGTHS, "Of the secret to draw. Default: any; of the bundled words, 4 to 9."),
}
_ROUNDS = {
    **_PLAYER,
    "length": whole(caps.HANGMAN_LENGTHS, "Of the secrets. Default: any; of the bundled words, 4 to 9."),
    "rounds": whole(caps.HANGMAN_ROUNDS, f"How many games to play. Default: {_DEFAULT_ROUNDS}."),
    "seed": whole(_SEEDS, "The same seed draws the same secrets. By default, one is chosen."),
}


class Tally(TypedDict):
    """The promised part of a bench's report."""

    strategy: str
    games: int
    wins: int
    losses: int
    win_interval: Annotated[tuple[float, float], "Of the win rate, at 95%."]
    by_length: Annotated[dict[str, dict[str, int]], "Games, wins and losses."]
    by_misses: Annotated[list[int], "Games with 0, 1, … misses."]
    lost: list[str]


class FirstLetter(TypedDict):
    letter: str
    hit_probability: float


class LetterShares(TypedDict):
    letter: str
    won: Annotated[float | None, "The share of the words won that have it."]
    lost: float | None


class Charts(TypedDict):
    seed: int
    bits_by_turn: Annotated[list[float], "The mean of log2 of the words left."]
    first_letters: list[FirstLetter]
    letters: list[LetterShares]


def suggest_letter(service: Service, request: Json) -> Json:
    """Suggest the next letter.

    When no listed word fits, the letters come from spelling, with a note; on a closed list the reply is a 422.
    """
    position = Hangman(_lexicon(service, request), **picked(request, "pattern", "missed", "lives", "used", "unlisted"))
    return suggest(position, limit=HANGMAN_LIMIT, **picked(request, "strategy", "count", "candidates")).to_json()


def watch_game(service: Service, request: Json) -> Json:
    """Watch a strategy play one game.

    A short or closed list that lacks the secret is not trusted, unless `unlisted` says how far to trust it.
    """
    lexicon, secret, unlisted = _lexicon(service, request), request.get("secret"), request.get("unlisted")
    if secret is None:
        [secret] = drawing.draw(secret_lists(lexicon, request.get("length")), 1)
    elif unlisted is None:
        lexicon = allowing_for_phrase(lexicon, secret := phrase(lexicon.alphabet, secret))
        if (lexicon.closed or is_short_list(lexicon)) and not lexicon.has_secret(secret):
            unlisted = 1
    strategy, lives = request.get("strategy", DEFAULT), request.get("lives", LIVES)
    return watch(lexicon, secret, strategy, lives, HANGMAN_LIMIT, unlisted=unlisted).to_json()


def play_rounds(service: Service, request: Json) -> Json:
    """Have a strategy play many games, with secrets drawn by weight.

    If they take too long, the reply is a 422 with the code `out_of_time`.
    """
    lexicon, seed = _lexicon(service, request), request.get("seed", random.randrange(_SEEDS.stop))
    lengths = secret_lengths(lexicon, request.get("length"))
    dealt = bench.deal(lexicon, lengths, None, request.get("rounds", _DEFAULT_ROUNDS), seed, request.get("unlisted"))
    strategy, lives = request.get("strategy", DEFAULT), request.get("lives", LIVES)
    limit = replace(HANGMAN_LIMIT, seconds=service.rounds_seconds)
    report = bench.play(dealt, strategy, lives, limit, lambda done, total, _: service.progress(done, total))
    charts = Charts(
        seed=seed,
        bits_by_turn=falling_bits(report),
        first_letters=[FirstLetter(letter=c, hit_probability=chance) for c, chance in first_letters(dealt).items()],
        letters=[
            LetterShares(letter=letter, won=won, lost=lost)
            for letter, won, lost in won_against_lost(lexicon.alphabet, report)
        ],
    )
    return {**report.figures(), **charts}


def _lexicon(service: Service, request: Json) -> Lexicon:
    return service.lexicons.get(request.get("lang"), request.get("accents"))


OPERATIONS = [
    Operation(
        "POST", "/hangman/suggest", suggest_letter, Advice, _SUGGEST, searches=True, is_large=asks_for_exact_search
    ),
    Operation("POST", "/hangman/watch", watch_game, Replay, _WATCH, searches=True, is_large=asks_for_exact_search),
    Operation("POST", "/hangman/rounds", play_rounds, (Tally, Charts), _ROUNDS, searches=True, is_large=lambda _: True),
]
