"""The time of Wordle's everyday work, without a server: scoring, narrowing, reviews and whole benches."""

import json
import random
import time
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.harness import LEXIGUESS, Report, measure, run_parts, timings
from benchmarks.search import word_lists
from lexiguess import Boards, Rules, Wordle, review
from lexiguess._core import wordle as core
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.boards import Position
from lexiguess.wordle.feedback import score
from lexiguess.wordle.patterns import tiles_of
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled


def scoring(report: Report, _: Path) -> None:
    vocabulary = bundled("pt").vocabulary(5)
    secrets = tiles_of(vocabulary, np.tile(np.arange(len(vocabulary)), 10))

    def pairs_scored() -> int:
        return sum(len(core.score(guess, secrets)) for guess in vocabulary.letters[:500])

    speed = pairs_scored() / median(timings(pairs_scored)) / 1e6
    report.figure("Scoring at five letters, one core", speed, "M pairs/s", at_least=500)


def narrowing(report: Report, _: Path) -> None:
    for lang, length, most in ("en", 5, 1), ("pt", 11, 10):
        position = Wordle(bundled(lang), Rules(length))
        guess, secret = position.vocabulary.key(0), position.vocabulary.key(1)
        play = partial(position.play, guess, score(guess, secret))
        seconds = median(timings(lambda play=play: play().candidate_ids, 200))
        report.figure(f"Narrowing {len(position.vocabulary):,} words", 1000 * seconds, "ms", at_most=most)


def review_seconds(start: Position, chance: random.Random) -> float:
    """Of six random common words, which leave more words than a player's would; from the call to its JSON."""
    common = start.vocabulary.spellings[start.vocabulary.common].tolist()
    position, secrets = start, chance.sample(common, len(start.boards))
    while len(position.rows) < 6:
        allowed = (word for word in chance.sample(common, len(common)) if not position.mode_fault(word))
        after = (position.play(word, host_feedback(position, word, secrets)) for word in allowed)
        position = next(each for each in after if not each.solved)
    secrets = [position.boards[0].candidates[0]] if start.rules.absurdle else secrets
    began = time.perf_counter()
    json.dumps(review(start, [row.guess for row in position.rows], secrets).to_json())
    return time.perf_counter() - began


def reviews(report: Report, _: Path) -> None:
    english, chance = bundled().vocabulary(5), random.Random(1)
    past = chance.sample(english.spellings[english.common].tolist(), 1500)
    for name, starts, games in (
        ("in each language", [Wordle(bundled(lang)) for lang in bundled_languages()], 4),
        ("in hard mode", [Wordle(rules=Rules(mode="hard"))], 10),
        ("with 1,500 past answers", [Wordle(past=past)], 10),
        ("of four boards", [Boards(rules=Rules(boards=4))], 10),
        ("of Absurdle", [Wordle(rules=Rules(absurdle=True))], 10),
        ("at 4, 6, 8 and 11 letters", [Wordle(rules=Rules(length)) for length in (4, 6, 8, 11)], 4),
    ):
        runs = ([review_seconds(start, chance) for _ in range(1 + games)] for start in starts)
        seconds = [each for run in runs for each in run[1:]]  # the first loads the words
        report.figure(f"A review {name}: median", median(seconds), "s")
        report.figure("  slowest", max(seconds), "s", at_most=0.5)


def commands(report: Report, data: Path) -> None:
    guesses, answers = word_lists(data)
    lists = "--words", guesses, "--answers", answers
    for name, most, arguments in (
        (
            "A bench of the original answers on the bundled words",
            15,
            ("bench", "--secrets", answers, "--probes", "all"),
        ),
        ("A bench of 2,000 games on four boards", 60, ("bench", *lists, "--boards", 4, "--sample", 2000)),
        ("Absurdle's shortest win", 30, ("solve", *lists, "--game", "absurdle")),
    ):
        process = measure([*LEXIGUESS, *arguments, "--json"])
        assert not process.status, name
        report.figure(f"{name}: whole process", process.seconds, "s", at_most=most)
    report.figure("  its guesses", json.loads(process.output)["worst"], at_most=4)


if __name__ == "__main__":
    run_parts(__doc__, scoring, narrowing, reviews, commands)
