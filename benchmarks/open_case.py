"""Measurements for an estimate of the open case: the best opener when all 12,972 words may be the answer.

It proves the positions after the best opener known, LANTS, each for a limited time, and tries to refute a few others.
"""

import itertools
import random
import time
from contextlib import suppress

from benchmarks.harness import Report, options
from lexiguess import Lexicon, Wordle
from lexiguess.wordle.search.problem import WIN_FIRST, Layout, Problem, Words
from lexiguess.wordle.search.searcher import HaltedError, Searcher

BEST_KNOWN = 52_896
SIZES = (1, 50, 100, 200, 400, 800, 1600)


def prove_parts(report: Report, searcher: Searcher, guess: int, seconds: float) -> None:
    for least, most in itertools.pairwise(SIZES):
        times, left = [], 0
        for part in searcher.parts(guess):
            if least <= len(part.secrets) < most:
                start, fresh = time.perf_counter(), Searcher(searcher.problem.afresh())
                try:
                    with fresh.problem.deadline(seconds):
                        fresh.solve_part(guess, part, WIN_FIRST.loss)
                    times.append(time.perf_counter() - start)
                except HaltedError:
                    left += 1
        name = f"LANTS, parts of {least} to {most - 1} words: {len(times)} proven, {left} not in {seconds:g} s each"
        report.figure(name, sum(times), "s")


def refute_openers(report: Report, searcher: Searcher, count: int, seconds: float) -> None:
    times = []
    for guess in random.Random(1).sample(range(len(searcher.secrets)), count):
        start, fresh = time.perf_counter(), Searcher(searcher.problem.afresh())
        with fresh.problem.deadline(seconds), suppress(HaltedError):
            fresh.follow(guess, BEST_KNOWN)
            times.append(time.perf_counter() - start)
    report.figure(
        f"Random openers: {len(times)} refuted, {count - len(times)} not in {seconds:g} s each", sum(times), "s"
    )


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="for each part")
    parser.add_argument("--openers", type=int, default=3)
    asked, report = parser.parse_args(), Report()
    words = asked.data / "en/guesses-12972.txt"
    position = Wordle(Lexicon(words, words))
    layout = Layout.of(position, Words.every(position, position.legal), WIN_FIRST)
    searcher, lants = Searcher(Problem.build(layout, 2**24)), layout.column(position.vocabulary.find("lants"))
    report.figure("LANTS: the bound from surveying its parts", len(searcher.secrets) + searcher.bound(lants), "guesses")
    prove_parts(report, searcher, lants, asked.seconds)
    refute_openers(report, searcher, asked.openers, 4 * asked.seconds)
    report.finish()


if __name__ == "__main__":
    main()
