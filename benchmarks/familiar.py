"""What familiar probes cost, and whether they are words that people know and that the real games accept.

`best` plays each real answer list twice, with familiar probes and with all. It is also asked for its second guess after
openers that people play.
"""

from pathlib import Path
from random import Random

import numpy as np
from wordfreq import zipf_frequency

from benchmarks.harness import Report, options
from lexiguess import Lexicon, Limit, Wordle, evaluate, suggest
from lexiguess.wordle.boards import feedback_for
from lexiguess.wordle.rules import PROBES
from lexiguess.words.bundled import archive
from lexiguess.words.bundled.dictionaries import EVERYDAY
from lexiguess.words.languages import DATA
from lexiguess.words.reading.files import read_words

LISTS = {
    "en": ("answers-2315.txt", "guesses-14855.txt"),
    "es": ("answers-sample.txt", "guesses.txt"),
    "pt": ("answers-sample.txt", "guesses.txt"),
    "ro": ("answers-sample.txt", "bucharest-11454.txt"),
}
"""Each real game's answers, and the words that it accepts."""

HUMAN_OPENERS = {
    "en": ("adieu", "stare", "crane", "audio", "house"),
    "es": ("aireo", "cosas", "audio", "reina", "salto"),
    "pt": ("areio", "termo", "rosea", "festa", "amigo"),
    "ro": ("carte", "aurie", "soare", "mares", "lumea"),
}
KNOWN_ZIPF = 2.5
_SECOND_TURNS = 100


def real_words(data: Path, lexicon: Lexicon, name: str) -> list[str]:
    return [word for word in read_words(data / lexicon.lang / name, lexicon.alphabet).entries if len(word) == 5]


def second_guesses(report: Report, start: Wordle, answers: list[str], positions: int) -> None:
    """The build's flag takes in inflections. Frequency alone is stricter, and does not rest on our data.

    The vocabulary's own mark would not do, as it also takes in common words that are a little less used.
    """
    chance, lang, words = Random(0), start.lexicon.lang, []
    while len(words) < positions:
        opener = chance.choice(HUMAN_OPENERS[lang])
        position = start.play(opener, feedback_for(start, opener, [chance.choice(answers)]))
        if not position.solved and position.candidates:
            words.append(suggest(position, count=1, candidates=0).suggestions[0].word)
    frequent = np.array([zipf_frequency(word, lang) >= KNOWN_ZIPF for word in words])
    stored = archive.read(DATA / lang / "words.zip", 5)
    familiar = frequent | np.isin(words, stored.spellings[stored.flagged(EVERYDAY)])
    report.figure(f"{lang}: second guesses that are familiar, of {positions}", 100 * familiar.mean(), "%", at_least=95)
    report.figure(f"{lang}: the same, by frequency alone", 100 * frequent.mean(), "%")
    print("   the rest:", *sorted({word for word, known in zip(words, frequent, strict=True) if not known}))


def whole_games(report: Report, start: Wordle, answers: list[str], accepted: list[str], sample: int | None) -> None:
    lang, key = start.lexicon.lang, start.lexicon.alphabet.key
    familiar, every = (
        evaluate(start, secrets=answers, sample=sample, probes=probes, limit=Limit(threads=2)) for probes in PROBES
    )
    report.figure(f"{lang}: mean of {familiar.games:,} games with familiar probes", familiar.mean, "guesses")
    report.figure(f"{lang}: more than with all probes", familiar.mean - every.mean, "guesses", at_most=0.012)
    more = [len(one.guesses) - len(other.guesses) for one, other in zip(familiar.played, every.played, strict=True)]
    report.figure(f"{lang}: its standard error", np.std(more, ddof=1) / np.sqrt(len(more)), "guesses")
    expected = [suggest(start, count=1, probes=probes).suggestions[0].expected_guesses for probes in PROBES]
    report.figure(f"{lang}: the same cost, as the weights expect it", expected[0] - expected[1], "guesses")
    report.figure(f"{lang}: games lost", familiar.games - familiar.wins, at_most=every.games - every.wins)
    keys = set(map(key, accepted + answers))
    guesses = [guess for game in familiar.played for guess in game.guesses]
    refused = [guess for guess in guesses if key(guess) not in keys]
    report.figure(f"{lang}: guesses that the game accepts", 100 - 100 * len(refused) / len(guesses), "%", at_least=99.7)
    print("   refused:", *sorted(set(refused)))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=LISTS, help="only this language")
    parser.add_argument("--sample", type=int, help="play only so many of each list's answers")
    asked, report = parser.parse_args(), Report()
    for lang in [asked.lang] if asked.lang else LISTS:
        start = Wordle(Lexicon(lang=lang))
        answers, accepted = (real_words(asked.data, start.lexicon, name) for name in LISTS[lang])
        second_guesses(report, start, answers, min(asked.sample or _SECOND_TURNS, _SECOND_TURNS))
        whole_games(report, start, answers, accepted, asked.sample and min(asked.sample, len(answers)))
    report.finish()


if __name__ == "__main__":
    main()
