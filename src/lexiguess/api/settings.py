"""The fields that several requests have."""

import re
from dataclasses import fields

from lexiguess._base import caps
from lexiguess.api.requests import Json, choice, group, items, text, whole
from lexiguess.play.lexicons import Lexicons
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.rules import MODES
from lexiguess.wordle.rules import PROBES as KINDS_OF_PROBES
from lexiguess.wordle.setup import Settings
from lexiguess.words.alphabet import ACCENTS
from lexiguess.words.lexicon import Lexicon

WORDS = {
    "lang": text("The words' language: one of those in GET /lexicons."),
    "accents": choice(ACCENTS, "Default: fold, where É counts as E."),
}
SETTINGS = {
    **WORDS,
    "length": whole(caps.WORDLE_LENGTHS, "Letters in a word. Default: those of the rows, else 5."),
    "mode": choice(MODES, "Default: normal."),
    "turns": whole(caps.TURNS, "Default: 6, or boards + 5. 0 is unlimited."),
    "boards": whole(caps.BOARDS, "Secrets at once. Default: 1."),
    "game": choice(GAMES, "A named game, whose settings are the defaults."),
}
_ROW = {
    "guess": text("The word played.", required=True),
    "feedback": text("Such as ..y.g or --Y-G. For several boards, comma-separated; empty once solved.", required=True),
}
ROWS = items(group(_ROW), "The game so far.", caps.ROWS)
CANDIDATES = whole(caps.LISTED_CANDIDATES, "How many of the words that fit to list. Default: 20.")
OFFSET = whole(caps.LISTED_OFFSETS, "How many of the words that fit to pass over first. Default: 0.")
PROBES = choice(KINDS_OF_PROBES, "In Wordle, the words that advice may play. Default: familiar.")
CONSIDERED = text("The word that the player is considering.", required=True)


def asked_for(lexicons: Lexicons, request: Json) -> tuple[Settings, Lexicon]:
    """The request's settings of Wordle, and the words that they are played with."""
    settings = Settings(**{field.name: request.get(field.name) for field in fields(Settings)})
    return settings, lexicons.asked_for(settings)


def rows_of(request: Json) -> list[tuple[str, str]]:
    return [(row["guess"], row["feedback"]) for row in request.get("rows", ())]


def pasted_text(request: Json) -> str:
    """With Unix line ends, as a file's text has once it is read."""
    return re.sub(r"\r\n?", "\n", request["text"])


def asks_for_exact_search(request: Json) -> bool:
    """Hangman's can take 90 MB, as can its rounds. No other search takes half of that."""
    return request.get("strategy") == "optimal"
