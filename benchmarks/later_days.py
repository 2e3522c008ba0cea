"""How the bundled weights do on the real games' days after those they were fitted on, with no list of past answers.

One opener's mean is largely luck: a second guess that changes moves dozens of games at once. So each answer is played
from several openers.
"""

import csv
from pathlib import Path

import numpy as np

from benchmarks.familiar import HUMAN_OPENERS
from benchmarks.harness import Report, options
from benchmarks.slips import is_warned, positions
from lexiguess import Lexicon, Wordle, evaluate
from lexiguess.wordle.rules import PROBES

OPENERS = {
    "en": "trace crate crane slate stare least react snare raise adieu audio house",
    "es": "terco terca corta corte celta cerdo cetro recto careo salto reina aireo",
}
FIRST_RELEASE = {"en": None, "es": 3.496}
"""Its mean over the same answers and openers, with all probes."""


def later_answers(data: Path, lexicon: Lexicon) -> list[str]:
    """Those that the bundled words have, without the repeats of earlier days."""
    rows = list(csv.DictReader((data / lexicon.lang / "past-answers.csv").read_text("utf-8").splitlines()))
    fitted = sum(row["date"] < "2025-07" if "date" in row else int(row["number"]) <= 800 for row in rows)
    keys = [lexicon.alphabet.key(row["word"]) for row in rows]
    return sorted(word for word in set(keys[fitted:]).difference(keys[:fitted]) if word in lexicon)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=OPENERS, help="only this language")
    asked, report = parser.parse_args(), Report()
    for lang in [asked.lang] if asked.lang else OPENERS:
        start = Wordle(Lexicon(lang=lang))
        answers, words = later_answers(asked.data, start.lexicon), start.vocabulary
        common = [words.common[words.find(answer)] for answer in answers]
        report.figure(f"{lang}: common, of {len(answers)} answers", 100 * np.mean(common), "%")
        for probes in PROBES:
            means = [evaluate(start, secrets=answers, opener=one, probes=probes).mean for one in OPENERS[lang].split()]
            report.figure(f"{lang}: mean with {probes} probes", np.mean(means), "guesses", at_most=FIRST_RELEASE[lang])
        games = [list(positions(start, opener, answer)) for opener in HUMAN_OPENERS[lang] for answer in answers]
        doubted, aim = 100 * np.mean(list(map(is_warned, games))), 0.5 if lang == "en" else None
        report.figure(f"{lang}: doubted, of {len(games):,} games entered rightly", doubted, "%", at_most=aim)
    report.finish()


if __name__ == "__main__":
    main()
