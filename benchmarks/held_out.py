"""How well `best` plays the real games, on words that our models were not fitted on. Needs `uv run --group words`.

The words are dealt into folds. Each word's weight, and its chance of being accepted, come from models that were fitted
again without its fold. With those, `best` plays every real answer that we have. It opens as the book does,
except in SUTOM, which has no book.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from benchmarks.harness import Report, options
from lexiguess import Lexicon, evaluate, suggest
from lexiguess.wordle.setup import Settings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive, dictionaries, frequency
from lexiguess.words.bundled.model import Model
from lexiguess.words.languages import DATA
from lexiguess.words.reading.files import read_words
from lexiguess.words.spellings import keys_of
from lexiguess.words.vocabulary import Words
from tools.words import fit, recipe


class RealGame(NamedTuple):
    lang: str
    game: str | None = None
    answers: str = "answers-sample.txt"
    guesses: str = "guesses.txt"
    covered: float | None = None
    """The target, as a percentage of the answers. A game that has one is held to the other targets too."""
    mean: float | None = None

    @property
    def settings(self) -> Settings:
        return Settings(lang=self.lang, game=self.game)


GAMES = {
    "en": RealGame("en", "wordle", "answers-2315.txt", "guesses-14855.txt"),
    "es": RealGame("es", "palabra"),
    "pt": RealGame("pt", "termo"),
    "ro": RealGame("ro", guesses="bucharest-11454.txt"),
    "fr": RealGame("fr", "lemot", covered=98, mean=3.5),
    "sutom": RealGame("fr", "sutom", "answers-sutom.txt", "guesses-sutom.txt", covered=98, mean=3.5),
    "de": RealGame("de", covered=96, mean=3.75),
    "woerdl": RealGame("de", "woerdl", "answers-woerdl-sample.txt", "guesses-woerdl.txt", covered=96, mean=3.75),
    "nl": RealGame("nl", "woordle", covered=98, mean=3.5),
    "ru": RealGame("ru", covered=98, mean=3.45),
    "tr": RealGame("tr", covered=96, mean=3.9),
}


@cache
def models(lang: str, data: Path, other_lengths: bool) -> list[Model]:
    """For each fold, the bundled thresholds with coefficients fitted on the other folds."""
    lists, bundled = recipe.of(lang).fit, Model.read(DATA / lang / "model.json")

    def fitted(real: Sequence[recipe.RealList], sampled: bool = True) -> list[dict[str, float]]:
        groups = fit.examples(lang, real, data)
        return [fit.fit([each.only(each.folds != fold) for each in groups], sampled) for fold in range(fit.FOLDS)]

    five, accepted = fitted(lists.five_letters), fitted([lists.accepted], sampled=False)
    others = fitted(lists.other_lengths) if other_lengths and lists.other_lengths else five
    return [
        replace(bundled, five_letters=five[fold], other_lengths=others[fold], accepted=accepted[fold])
        for fold in range(fit.FOLDS)
    ]


def held_out_words(data: Path, lang: str, length: int) -> Words:
    """Stands in for `dictionaries.words`."""
    stored = archive.read(DATA / lang / "words.zip", length)
    zipf, labels = frequency.zipf(lang, stored.spellings), dictionaries.labels(lang, stored.spellings)
    folds, words = fit.folds_of(keys_of(Alphabet.of_bundle(lang), stored.spellings)), Words.none(length)
    for fold, model in enumerate(models(lang, data, length != 5)):
        words = words.plus(dictionaries.weighed(stored, model, zipf, labels).only(folds == fold))
    return words


def book_opener(settings: Settings) -> str | None:
    if settings.named and settings.named.gives_first:
        return None
    return suggest(settings.position(settings.lexicon()), count=1, candidates=0).suggestions[0].word


def play(report: Report, name: str, data: Path, opener: str | None) -> None:
    real = GAMES[name]
    settings = real.settings
    lexicon = settings.secrets_of(Lexicon(lang=real.lang))
    answers, accepted = (
        sorted(map(lexicon.alphabet.key, read_words(data / real.lang / file, lexicon.alphabet).entries))
        for file in (real.answers, real.guesses)
    )
    lengths, gives_first = (settings.named.lengths, settings.named.gives_first) if settings.named else ((5,), False)

    def empty_board(word: str) -> str:
        return word[:gives_first].ljust(len(word), "_")

    answers = [word for word in answers if len(word) in lengths]
    covered = [word for word in answers if lexicon.vocabulary(len(word)).find(word) is not None]
    results = [
        evaluate(settings.position(lexicon, like=board.replace("_", "A")), secrets=list(secrets), opener=opener)
        for board, secrets in groupby(sorted(covered, key=empty_board), empty_board)
    ]
    guesses = [lexicon.alphabet.key(guess) for result in results for game in result.played for guess in game.guesses]
    known = {*accepted, *answers}
    listed_lengths = set(map(len, accepted))  # SUTOM's list is from before it had words of ten letters
    judged = [guess in known for guess in guesses if len(guess) in listed_lengths]

    won, mean = sum(result.wins for result in results), sum(result.total for result in results) / len(covered)
    share = 100 * len(covered) / len(answers)
    report.figure(f"{name}: answers covered, of {len(answers):,}", share, "%", at_least=real.covered)
    report.figure(f"{name}: of those, won in six", 100 * won / len(covered), "%", at_least=real.covered and 99)
    report.figure(f"{name}: mean of {len(covered):,} games", mean, "guesses", at_most=real.mean)
    share = 100 * sum(judged) / len(judged)
    report.figure(f"{name}: guesses that the game accepts", share, "%", at_least=real.covered and 98)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"any of {', '.join(GAMES)}; all by default")
    asked, report = parser.parse_args(), Report()
    if unknown := set(asked.games) - GAMES.keys():
        parser.error(f"no such game: {', '.join(sorted(unknown))}")
    for name in asked.games or GAMES:
        opener = book_opener(GAMES[name].settings)
        with mock.patch.object(dictionaries, "words", partial(held_out_words, asked.data)):
            play(report, name, asked.data, opener)
    report.finish()


if __name__ == "__main__":
    main()
