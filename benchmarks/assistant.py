"""The assistant's engine and command: scoring, narrowing, whole processes, and what shortlisting loses."""

import tempfile
from statistics import median

import numpy as np

from benchmarks.harness import LEXIGUESS, Report, measure, options, timings
from lexiguess import Lexicon, Rules, Wordle, suggest
from lexiguess._core import wordle as core
from lexiguess.wordle.advice.splits import shortlist, splits
from lexiguess.wordle.feedback import score
from lexiguess.wordle.patterns import tiles_of
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled

REFERENCE_PAIRS = 1_500_000_000  # for the guess that a shortlist is compared with


def scoring(report: Report) -> None:
    vocabulary = bundled("pt").vocabulary(5)
    secrets = tiles_of(vocabulary, np.tile(np.arange(len(vocabulary)), 10))

    def pairs_scored() -> int:
        return sum(len(core.score(guess, secrets)) for guess in vocabulary.letters[:500])

    speed = pairs_scored() / median(timings(pairs_scored)) / 1e6
    report.figure("Scoring at five letters, one core", speed, "M pairs/s", at_least=500)


def narrowing(report: Report, lang: str, length: int, target: float) -> None:
    position = Wordle(bundled(lang), Rules(length))
    guess, secret = position.vocabulary.key(0), position.vocabulary.key(1)
    feedback = score(guess, secret)
    seconds = median(timings(lambda: position.play(guess, feedback).candidate_ids, 200))
    name = f"Narrowing {len(position.vocabulary):,} words ({lang}, {length} letters)"
    report.figure(name, 1000 * seconds, "ms", at_most=target)


def processes(report: Report, largest: tuple[str, int]) -> None:
    with tempfile.TemporaryDirectory() as cache:
        command = [*LEXIGUESS, "suggest", "--lang", largest[0], "--length", largest[1]]
        for use in ("first use", "later"):
            run = measure(command, {"LEXIGUESS_CACHE": cache})
            report.figure(f"`suggest` on the largest list, {use}: whole process", run.seconds, "s")
            report.figure(f"`suggest` on the largest list, {use}: memory", run.megabytes, "MB", at_most=700)
            assert not run.status


def shortlisting(report: Report) -> None:
    """On the empty board, where the most is left out, against a list over a hundred times as long."""
    losses = {}
    for lang in bundled_languages():
        for length in (5, 8, 11):
            position = Wordle(Lexicon(lang=lang), Rules(length))
            wide = shortlist(position, REFERENCE_PAIRS // len(position.candidate_ids))
            chosen = suggest(position, "entropy", count=1).suggestions[0].bits
            losses[lang, length] = max(splits(position, wide).bits.max() - chosen, 0)
    for length in (5, 8, 11):
        report.figure(
            f"Most that shortlisting loses at {length} letters",
            max(losses[x, length] for x in bundled_languages()),
            "bits",
        )


def main() -> None:
    options(__doc__).parse_args()
    report = Report()
    sizes = {(lang, n): len(Lexicon(lang=lang).vocabulary(n)) for lang in bundled_languages() for n in range(4, 12)}
    largest = max(sizes, key=sizes.__getitem__)
    scoring(report)
    narrowing(report, "en", 5, target=1)
    narrowing(report, *largest, target=10)
    processes(report, largest)
    shortlisting(report)
    report.finish()


if __name__ == "__main__":
    main()
