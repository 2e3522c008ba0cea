"""A saved game as a `Round`, which has the rules, and back."""

from dataclasses import replace

from lexiguess.hangman import round as hangman
from lexiguess.play.game import Round, status_of
from lexiguess.storage.saved_game import PlayedRow, SavedGame
from lexiguess.storage.settings import HangmanSettings
from lexiguess.wordle import round as wordle
from lexiguess.wordle.boards import BoardsRow
from lexiguess.words.lexicon import Lexicon


def round_of(game: SavedGame) -> Round:
    settings = game.settings
    if isinstance(settings, HangmanSettings):
        return hangman.Round(settings.alphabet, game.secret, settings.lives, tuple(row["guess"] for row in game.rows))
    rows = tuple(BoardsRow(row["guess"], row["feedback"]) for row in game.rows)
    return wordle.Round(settings.alphabet, settings.rules, tuple(game.secret.split(",")), rows)


def after_guess(game: SavedGame, guess: str, lexicon: Lexicon | None) -> SavedGame:
    """The game with one more row. A guess that costs no turn raises an error."""
    if entry := game.settings.entry:
        key = game.settings.alphabet.key
        if own := [word for word in (game.secret, *entry.accepted) if key(word) == key(guess).strip()]:
            guess, lexicon = own[0], None
    played = round_of(game).play(guess, lexicon)
    if isinstance(played, hangman.Round):
        last = played.row(-1)
        row = PlayedRow(guess=last.guess, hit=last.hit, pattern=last.pattern)
    else:
        row = PlayedRow(guess=played.rows[-1].guess, feedback=played.rows[-1].feedback)
    return replace(game, secret=played.secret, rows=(*game.rows, row), status=status_of(played))
