"""How well `best` plays the real games' answers with all probes, by `bench`. `familiar` measures the default.

The bundled weights were fitted on these same lists, so `held_out` also plays answers that the fit did not see.
"""

import csv
import json
import tempfile
from pathlib import Path

from benchmarks.harness import LEXIGUESS, Process, Report, measure, options
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.files import read_words


def bench(report: Report, name: str, mean: float, won: float, *arguments: object) -> Process:
    process = measure([*LEXIGUESS, "bench", "--strategy", "best", "--probes", "all", "--json", *arguments])
    result = json.loads(process.output)
    report.figure(f"{name}: mean of {result['games']:,} games", result["mean"], "guesses", at_most=mean)
    report.figure(f"{name}: won in six", 100 * result["wins"] / result["games"], "%", at_least=won)
    return process


def accepted_share(games: Path, accepted: Path, lang: str) -> float:
    """Of all the guesses made, those that the real game would take."""
    alphabet = Alphabet(lang)
    keys = set(map(alphabet.key, read_words(accepted, alphabet).entries))
    with games.open(encoding="utf-8-sig", newline="") as file:
        guesses = [guess for game in csv.DictReader(file) for guess in game["guesses"].split()]
    return sum(alphabet.key(guess) in keys for guess in guesses) / len(guesses)


def main() -> None:
    data, report = options(__doc__).parse_args().data, Report()
    measure([*LEXIGUESS, "suggest", "salet=..y.g"])  # so that filling the cache is not timed
    answers = data / "en/answers-2315.txt"
    process = bench(report, "Bundled English, the original answers", 3.47, 100, "--secrets", answers)
    report.figure("Bundled English, the original answers: whole process", process.seconds, "s", at_most=15)
    for lang, mean in ("es", 3.58), ("pt", 3.46), ("ro", 3.55):
        with tempfile.TemporaryDirectory() as folder:
            games, secrets = Path(folder, "games.csv"), data / lang / "answers-sample.txt"
            bench(
                report,
                f"Bundled {lang}, real answers",
                mean,
                99.7,
                "--lang",
                lang,
                "--secrets",
                secrets,
                "--csv",
                games,
            )
            if lang != "ro":
                share = accepted_share(games, data / lang / "guesses.txt", lang)
                report.figure(f"Bundled {lang}: guesses that the real game accepts", 100 * share, "%", at_least=97)
    bench(report, "The original lists", 3.425, 100, "--words", data / "en/guesses-12972.txt", "--answers", answers)
    bucharest = data / "ro/bucharest-11454.txt"
    bench(report, "The Bucharest list", 3.92, 99.98, "--lang", "ro", "--words", bucharest, "--answers", bucharest)
    report.finish()


if __name__ == "__main__":
    main()
