"""Measurements for an estimate of the open case: the best opener when all 12,972 words may be the answer.

It proves the positions after the best opener known, LANTS, each for a limited time, and tries to refute a few others.
"""

import itertools
import random
import time
from contextlib import suppress

from benchmarks.harness import Report, options
from lexiguess import Lexicon, Wordle
from lexiguess._base.budget import Budget, StoppedError
from lexiguess._core.wordle_search import new_memo
from lexiguess.wordle.search.fixed import FixedStart
from lexiguess.wordle.search.problem import WIN_FIRST, Problem, Scope
from lexiguess.wordle.search.searcher import Searcher

BEST_KNOWN = 52_896
SIZES = (1, 50, 100, 200, 400, 800, 1600)


def afresh(problem: Problem, seconds: float | None = None) -> Searcher:
    return Searcher(problem, new_memo(2**24), budget=Budget(seconds))


def prove_parts(report: Report, problem: Problem, guess: int, seconds: float) -> None:
    sizes = FixedStart(problem, (guess,)).sizes
    for least, most in itertools.pairwise(SIZES):
        times, left = [], 0
        for part, size in sizes.items():
            if least <= size < most:
                start = time.perf_counter()
                try:
                    afresh(problem, seconds).solve_part(part, WIN_FIRST.loss)
                    times.append(time.perf_counter() - start)
                except StoppedError:
                    left += 1
        name = f"LANTS, parts of {least} to {most - 1} words: {len(times)} proven, {left} not in {seconds:g} s each"
        report.figure(name, sum(times), "s")


def refute_openers(report: Report, problem: Problem, count: int, seconds: float) -> None:
    times = []
    for guess in random.Random(1).sample(range(problem.secret_count), count):
        start = time.perf_counter()
        with suppress(StoppedError):
            afresh(problem, seconds).follow(guess, BEST_KNOWN)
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
    problem = Problem.of(position, Scope.every(position, position.legal), WIN_FIRST)
    lants = problem.guess_of(position.vocabulary.find("lants"))
    report.figure("LANTS: the bound from surveying its parts", problem.weight + afresh(problem).bound(lants), "guesses")
    prove_parts(report, problem, lants, asked.seconds)
    refute_openers(report, problem, asked.openers, 4 * asked.seconds)
    report.finish()


if __name__ == "__main__":
    main()
