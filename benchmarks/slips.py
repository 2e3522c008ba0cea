"""How well advice tells a wrongly entered tile from a rare secret, on the real games' answers.

A player opens with a word that people play, and follows the first suggestion. Each game is played twice: entered
rightly, and with one tile of one row, but the winning one, in another colour.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.harness import Report, run_parts
from benchmarks.quality import GAMES, later_answers, real_words
from lexiguess import Feedback, Lexicon, Wordle, suggest
from lexiguess.wordle.advice.doubt import has_only_rare_words
from lexiguess.wordle.advice.suggest import words_left
from lexiguess.wordle.boards import feedback_for

Slip = tuple[int, int, int]  # the row, the tile, and how far its colour is shifted


@cache
def next_guess(lexicon: Lexicon, rows: tuple[str, ...]) -> str:
    return suggest(Wordle(lexicon, rows=rows), count=1, candidates=0).suggestions[0].word


def positions(start: Wordle, opener: str, secret: str, slip: Slip | None = None) -> Iterator[Wordle]:
    """Those in which the player is advised. The game ends when it is won or lost, or no word fits."""
    position, guess = start, opener
    while not (feedback := Feedback.parse(feedback_for(start, guess, [secret]))).solved:
        colours = list(feedback.colours)
        if slip and slip[0] == len(position.rows):
            colours[slip[1]] = (colours[slip[1]] + slip[2]) % 3
        position = position.play(guess, Feedback(tuple(colours)))
        if position.solved or not position.candidates or not position.turns_left:
            return
        yield position
        guess = next_guess(start.lexicon, tuple(map(str, position.rows)))


def games(start: Wordle, secrets: list[str]) -> Iterator[tuple[list[Wordle], list[Wordle]]]:
    """The positions of each game as it was, and those after a slip in it."""
    chance = Random(0)
    for secret in secrets:
        opener = chance.choice(GAMES[start.lexicon.lang].openers.split())
        if right := list(positions(start, opener, secret)):
            slip = chance.randrange(len(right)), chance.randrange(5), chance.randint(1, 2)
            yield right, list(positions(start, opener, secret, slip))[slip[0] :]


def is_warned(game: list[Wordle]) -> bool:
    return any(words_left(position, 0).repairs for position in game)


def percent_warned(played: Sequence[list[Wordle]]) -> float:
    return 100 * sum(map(is_warned, played)) / max(len(played), 1)


def wrong_tiles(report: Report, data: Path) -> None:
    for lang, real in GAMES.items():
        start = Wordle(Lexicon(lang=lang))
        answers = real_words(data, start.lexicon, real.answers)
        right, slipped = zip(*games(start, Random(0).sample(answers, len(answers))), strict=True)
        misled = [game for game in slipped if any(map(has_only_rare_words, game))]
        caught, doubted = percent_warned(misled), percent_warned(right)
        report.figure(f"{lang}: warned, of {len(misled)} slips that left only rare words", caught, "%", at_least=90)
        report.figure(f"{lang}: warned, of {len(right)} games entered rightly", doubted, "%", at_most=1)


def later_days(report: Report, data: Path) -> None:
    for lang, most in ("en", 0.5), ("es", None):
        start = Wordle(Lexicon(lang=lang))
        pairs = product(GAMES[lang].openers.split(), later_answers(data, start.lexicon))
        doubted = percent_warned([list(positions(start, *pair)) for pair in pairs])
        report.figure(f"{lang}: warned, of later days' games entered rightly", doubted, "%", at_most=most)


if __name__ == "__main__":
    run_parts(__doc__, wrong_tiles, later_days)
