"""A game's settings, as requests give them."""

from lexiguess._base import caps
from lexiguess.web.fields import Request, choice, text, whole
from lexiguess.wordle.named import GAMES
from lexiguess.wordle.rules import MODES
from lexiguess.words.alphabet import ACCENTS


class WordsRequest(Request):
    lang = text("The words' language: one of those in GET /lexicons.")
    accents = choice(ACCENTS, "Default: fold, where É counts as E.")


class SettingsRequest(WordsRequest):
    length = whole(caps.WORDLE_LENGTHS, "Letters in a word. Default: those of the rows, else 5.")
    mode = choice(MODES, "Default: normal.")
    turns = whole(caps.TURNS, "Default: 6, or boards + 5. 0 is unlimited.")
    boards = whole(caps.BOARDS, "Secrets at once. Default: 1.")
    game = choice(GAMES, "A named game, whose settings are the defaults.")
