"""How well advice tells a wrongly entered tile from a rare secret, on the real games' answers.

A player opens with a word that people play, and follows the first suggestion. Each game is played twice: entered
rightly, and with one tile of one row, but the winning one, in another colour.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from wordfreq import zipf_frequency

from benchmarks.familiar import HUMAN_OPENERS, KNOWN_ZIPF, LISTS, real_words
from benchmarks.harness import Report, options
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
        opener = chance.choice(HUMAN_OPENERS[start.lexicon.lang])
        if right := list(positions(start, opener, secret)):
            slip = chance.randrange(len(right)), chance.randrange(5), chance.randint(1, 2)
            yield right, list(positions(start, opener, secret, slip))[slip[0] :]


def is_warned(game: list[Wordle]) -> bool:
    return any(words_left(position, 0).repairs for position in game)


def has_only_little_used_words(position: Wordle) -> bool:
    """A stricter sense of rare. An everyday verb form is no likely secret, but nobody would call it obscure."""
    lang = position.lexicon.lang
    return has_only_rare_words(position) and all(zipf_frequency(w, lang) < KNOWN_ZIPF for w in position.candidates)


def percent_warned(played: Sequence[list[Wordle]]) -> float:
    return 100 * sum(map(is_warned, played)) / max(len(played), 1)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=LISTS, help="only this language")
    parser.add_argument("--sample", type=int, default=2500, help="games in each language; default 2,500")
    asked, report = parser.parse_args(), Report()
    for lang in [asked.lang] if asked.lang else LISTS:
        start = Wordle(Lexicon(lang=lang))
        answers = real_words(asked.data, start.lexicon, LISTS[lang][0])
        right, slipped = zip(*games(start, Random(0).sample(answers, min(asked.sample, len(answers)))), strict=True)
        misled = [game for game in slipped if any(map(has_only_rare_words, game))]
        obscure = [game for game in misled if any(map(has_only_little_used_words, game))]
        caught, doubted = percent_warned(misled), percent_warned(right)
        report.figure(f"{lang}: warned, of {len(misled)} slips that left only rare words", caught, "%", at_least=90)
        report.figure(f"{lang}: the same, of {len(obscure)} with all under Zipf 2.5", percent_warned(obscure), "%")
        report.figure(f"{lang}: warned, of {len(right)} games entered rightly", doubted, "%", at_most=1)
    report.finish()


if __name__ == "__main__":
    main()
