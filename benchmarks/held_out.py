"""How well `best` plays secrets that the weights were not fitted on. Needs `uv run --group words`.

The five-letter words are dealt into folds. For each fold the weights are fitted again on the other words, and `best`
plays the fold's real answers, choosing its own opener.
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.harness import Report, options
from lexiguess import Wordle, evaluate
from lexiguess.words import archive, bundled_data, frequency
from lexiguess.words.lexicon import Lexicon
from lexiguess.words.model import Coefficients, Model
from lexiguess.words.vocabulary import Words
from tools.words import recipe
from tools.words.fit import FOLDS, Examples, fit


class Refitted(Lexicon):
    """The bundled five-letter words, with other coefficients for their weights."""

    def __init__(self, lang: str, coefficients: Coefficients) -> None:
        super().__init__(lang=lang)
        self.model = replace(Model.read(bundled_data.DATA / lang / "model.json"), five_letters=coefficients)

    def _accepted(self, length: int, phrases: bool) -> Words:
        stored = archive.read(bundled_data.DATA / self.lang / "words.zip", length)
        zipf, labels = frequency.zipf(self.lang, stored.spellings), bundled_data.labels(self.lang, stored.spellings)
        return bundled_data.weighed(stored, self.model, zipf, labels)


def play_folds(report: Report, lang: str, data: Path, played: int) -> None:
    examples = Examples.of(lang, 5, recipe.of(lang).fit.five_letters[0], data)
    spellings = archive.read(bundled_data.DATA / lang / "words.zip", 5).spellings
    # Spellings that fold alike are one word, so they share a fold.
    folds = np.random.default_rng(0).integers(FOLDS, size=len(spellings))[examples.key_ids]
    firsts = np.unique(examples.key_ids, return_index=True)[1]
    answers = firsts[examples.listed[firsts]]
    games = guesses = wins = 0
    for fold in range(played):
        lexicon = Refitted(lang, fit([examples.only(folds != fold)], sampled=True))
        secrets = spellings[answers[folds[answers] == fold]].tolist()
        result = evaluate(Wordle(lexicon), "best", secrets=secrets).to_json()
        games, guesses, wins = games + result["games"], guesses + result["total"], wins + result["wins"]
    report.figure(f"Bundled {lang}, answers held out: mean of {games:,} games", guesses / games, "guesses")
    report.figure(f"Bundled {lang}, answers held out: won in six", 100 * wins / games, "%")


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=recipe.languages(), help="only this language")
    parser.add_argument("--folds", type=int, choices=range(1, FOLDS + 1), default=FOLDS, help="play only so many")
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as cache:
        os.environ["LEXIGUESS_CACHE"] = cache  # or the openers of each fold would stay in the user's cache
        for lang in [asked.lang] if asked.lang else recipe.languages():
            play_folds(report, lang, asked.data, asked.folds)
    report.finish()


if __name__ == "__main__":
    main()
