"""The bundled words: how much of the real games' lists they cover, and how fast they and a user's large file load."""

import itertools
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import Report, measure, options
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from lexiguess.words.reading.files import read_words

# Each runs in a process of its own, and prints the seconds after its imports.
TIMED = """
import sys, time
from lexiguess.words.lexicon import Lexicon
start = time.perf_counter()
{}
print(time.perf_counter() - start)
"""
BUNDLED = TIMED.format("Lexicon(lang=sys.argv[1]).vocabulary(int(sys.argv[2]))")
EVERY_LENGTH = "[lexicon.vocabulary(length, answers_only=True) for length in lexicon.lengths]"
ANSWERS = TIMED.format(f"lexicon = Lexicon(answers=sys.argv[1], lang='pt'); {EVERY_LENGTH}")
WORDS = TIMED.format(f"lexicon = Lexicon(sys.argv[1], lang='pt'); {EVERY_LENGTH}")
ALL_BUNDLED = TIMED.format(f"lexicon = Lexicon(lang=sys.argv[1]); {EVERY_LENGTH}")


def run(cache: str, code: str, *arguments: object) -> tuple[float, float]:
    """Seconds and megabytes."""
    process = measure([sys.executable, "-c", code, *arguments], {"LEXIGUESS_CACHE": cache})
    return float(process.output), process.megabytes


def coverage(report: Report, data: Path) -> None:
    for path in sorted(data.glob("*/answers-*.txt")):
        if path.parent.name not in ("en", "es", "pt", "ro"):  # `held_out` has the others, with their own targets.
            continue
        vocabulary = bundled(path.parent.name).vocabulary(5)
        answers = [word for word in read_words(path, vocabulary.alphabet).entries if len(word) == 5]
        share = 100 * sum(vocabulary.find(word) is not None for word in answers) / len(answers)
        name = f"five-letter answers covered, {path.parent.name}/{path.name}"
        report.figure(name, share, "%", at_least=100 if path.parent.name == "en" else 98)
    guesses = read_words(data / "en/guesses-14855.txt", bundled().alphabet).entries
    report.figure(
        "the New York Times' guesses covered",
        sum(bundled().vocabulary(5).find(word) is not None for word in guesses),
        "words",
    )


def loading(report: Report, large: Path) -> None:
    for lang in bundled_languages():
        with tempfile.TemporaryDirectory() as cache:
            report.figure(f"Bundled {lang}, every length, first use", run(cache, ALL_BUNDLED, lang)[0], "s", at_most=2)
    with tempfile.TemporaryDirectory() as cache:
        for lang, length, name, warm_seconds in (
            ("en", 5, "English, 5 letters", 0.05),
            ("pt", 11, "the largest list", 1),
        ):
            seconds, megabytes = run(cache, BUNDLED, lang, length)
            report.figure(f"{name}, first use", seconds, "s")
            report.figure(f"{name}, first use, memory", megabytes, "MB", at_most=700)
            report.figure(f"{name}, warm", run(cache, BUNDLED, lang, length)[0], "s", at_most=warm_seconds)

        report.figure("IME-USP as --words, weighed at every length, first use", run(cache, WORDS, large)[0], "s")
        report.figure("IME-USP as --words, weighed at every length, warm", run(cache, WORDS, large)[0], "s")
        seconds, megabytes = run(cache, ANSWERS, large)
        report.figure("IME-USP as --answers, every length", seconds, "s", at_most=1)
        report.figure("IME-USP as --answers, memory", megabytes, "MB")

        tenfold = Path(cache, "tenfold.txt")
        with tenfold.open("w") as file:
            file.writelines(
                letter + word + "\n" for letter, word in itertools.product("abcdefghij", large.read_text().split())
            )
        more_seconds, more_megabytes = run(cache, ANSWERS, tenfold)
        report.figure("ten times as many words, time", more_seconds / seconds, "times", at_most=15)
        report.figure("ten times as many words, memory", more_megabytes / megabytes, "times", at_most=10)


def main() -> None:
    data, report = options(__doc__).parse_args().data, Report()
    loading(report, data / "pt" / "ime-usp-245366.txt")
    coverage(report, data)
    report.finish()


if __name__ == "__main__":
    main()
