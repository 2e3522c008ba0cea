"""How well `best` plays Wordle, on the real games' answers. Every figure is the same on any machine.

The bundled weights were fitted on these answers. `held_out` plays words that the fit did not see.
"""

import csv
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

import numpy as np
from wordfreq import zipf_frequency

from benchmarks.harness import Report, run_parts
from benchmarks.search import word_lists
from lexiguess import Boards, Lexicon, Rules, Wordle, evaluate, suggest
from lexiguess.wordle.boards import feedback_for, open_boards
from lexiguess.wordle.rules import PROBES
from lexiguess.words.bundled import archive
from lexiguess.words.bundled.dictionaries import EVERYDAY
from lexiguess.words.languages import DATA
from lexiguess.words.reading.files import read_words


class RealGame(NamedTuple):
    answers: str
    accepted: str
    openers: str
    """Those that people play."""
    mean: float
    """The target with all probes."""


GAMES = {
    "en": RealGame("answers-2315.txt", "guesses-14855.txt", "adieu stare crane audio house", 3.47),
    "es": RealGame("answers-sample.txt", "guesses.txt", "aireo cosas audio reina salto", 3.58),
    "pt": RealGame("answers-sample.txt", "guesses.txt", "areio termo rosea festa amigo", 3.46),
    "ro": RealGame("answers-sample.txt", "bucharest-11454.txt", "carte aurie soare mares lumea", 3.55),
}
LATER_OPENERS = {
    "en": "trace crate crane slate stare least react snare raise adieu audio house",
    "es": "terco terca corta corte celta cerdo cetro recto careo salto reina aireo",
}
_KNOWN_ZIPF, _SECOND_TURNS = 2.5, 100


def real_words(data: Path, lexicon: Lexicon, name: str) -> list[str]:
    return [word for word in read_words(data / lexicon.lang / name, lexicon.alphabet).entries if len(word) == 5]


def later_answers(data: Path, lexicon: Lexicon) -> list[str]:
    """Those that the bundled words have, without the repeats of earlier days."""
    rows = list(csv.DictReader((data / lexicon.lang / "past-answers.csv").read_text("utf-8").splitlines()))
    fitted = sum(row["date"] < "2025-07" if "date" in row else int(row["number"]) <= 800 for row in rows)
    keys = [lexicon.alphabet.key(row["word"]) for row in rows]
    return sorted(word for word in set(keys[fitted:]).difference(keys[:fitted]) if word in lexicon)


def closed_lists(report: Report, data: Path) -> None:
    bucharest = data / "ro/bucharest-11454.txt"
    for name, lexicon, mean, won in (
        ("The original lists", Lexicon(*word_lists(data)), 3.425, 100),
        ("The Bucharest list", Lexicon(bucharest, bucharest, lang="ro"), 3.92, 99.98),
    ):
        played = evaluate(Wordle(lexicon), probes="all")
        report.figure(f"{name}: mean of {played.games:,} games", played.mean, "guesses", at_most=mean)
        report.figure("  won in six", 100 * played.wins / played.games, "%", at_least=won)


def probes(report: Report, data: Path) -> None:
    """What familiar probes cost, and whether the real game accepts them."""
    for lang, game in GAMES.items():
        start, english = Wordle(Lexicon(lang=lang)), lang == "en"
        answers, accepted = (real_words(data, start.lexicon, name) for name in (game.answers, game.accepted))
        familiar, every = (evaluate(start, secrets=answers, probes=each) for each in PROBES)
        report.figure(
            f"{lang}: answers covered", 100 * every.games / len(answers), "%", at_least=100 if english else 98
        )
        report.figure("  mean with all probes", every.mean, "guesses", at_most=game.mean)
        report.figure("  won in six", 100 * every.wins / every.games, "%", at_least=100 if english else 99.7)
        report.figure("  more with familiar probes", familiar.mean - every.mean, "guesses", at_most=0.012)
        report.figure("  games lost with them", familiar.games - familiar.wins, at_most=every.games - every.wins)
        key = start.lexicon.alphabet.key
        keys = set(map(key, accepted + answers))
        share = fmean(key(guess) in keys for each in familiar.played for guess in each.guesses)
        report.figure("  their guesses that the game accepts", 100 * share, "%", at_least=99.7)


def second_guesses(report: Report, data: Path) -> None:
    """After openers that people play. A familiar word is frequent, or an inflection of a frequent one."""
    for lang, game in GAMES.items():
        chance, start, words = Random(0), Wordle(Lexicon(lang=lang)), []
        answers = real_words(data, start.lexicon, game.answers)
        while len(words) < _SECOND_TURNS:
            opener = chance.choice(game.openers.split())
            position = start.play(opener, feedback_for(start, opener, [chance.choice(answers)]))
            if not position.solved and position.candidates:
                words.append(suggest(position, count=1, candidates=0).suggestions[0].word)
        frequent = np.array([zipf_frequency(word, lang) >= _KNOWN_ZIPF for word in words])
        stored = archive.read(DATA / lang / "words.zip", 5)
        familiar = frequent | np.isin(words, stored.spellings[stored.flagged(EVERYDAY)])
        report.figure(f"{lang}: second guesses that are familiar", 100 * familiar.mean(), "%", at_least=95)


def later_days(report: Report, data: Path) -> None:
    """One opener's mean is largely luck, as a second guess that changes moves dozens of games. So twelve are played."""
    for lang, most in ("en", None), ("es", 3.496):
        start = Wordle(Lexicon(lang=lang))
        answers = later_answers(data, start.lexicon)
        mean = fmean(evaluate(start, secrets=answers, opener=opener).mean for opener in LATER_OPENERS[lang].split())
        report.figure(f"{lang}: mean of {len(answers)} later answers", mean, "guesses", at_most=most)


def boards(report: Report, data: Path) -> None:
    lexicon = Lexicon(*word_lists(data))
    for count, games, mean, won in (2, 2000, None, None), (4, 2000, 6.95, 99.8), (8, 1000, None, None):
        played = evaluate(Boards(lexicon, Rules(boards=count)), sample=games)
        report.figure(f"{count} boards: mean of {games:,} games", played.mean, "guesses", at_most=mean)
        report.figure("  won in time", 100 * played.wins / games, "%", at_least=won)


def estimates(report: Report, data: Path) -> None:
    """`best` estimates the guesses to go on several boards; compare that with what then happened."""
    lexicon = Lexicon(*word_lists(data))
    for count in (2, 4, 8):
        start, errors = Boards(lexicon, Rules(boards=count)), []
        for game in evaluate(start, sample=150, seed=7).played:
            position = start
            for turn, guess in enumerate(game.guesses):
                if len(open_boards(position)) > 1:
                    expected = suggest(position, count=1, candidates=0).suggestions[0].expected_guesses
                    errors.append(expected - (len(game.guesses) - turn))
                position = position.play(guess, feedback_for(position, guess, game.secret.split()))
        report.figure(f"{count} boards: estimated less actual guesses to go", fmean(errors), "guesses")


if __name__ == "__main__":
    run_parts(__doc__, closed_lists, probes, second_guesses, later_days, boards, estimates)
