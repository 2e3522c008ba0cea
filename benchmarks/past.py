"""Past answers as evidence: the real games' days, each played with only the earlier days known.

The openers' times are those of a new list each day. Later suggestions are timed as the API gives them, the list sent
with each, beside the same rows without a list.
"""

import json
import statistics
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import Report, options
from lexiguess import NoFitError, api, score, suggest
from lexiguess.storage.store import MemoryStore
from lexiguess.wordle.boards import Position
from lexiguess.wordle.setup import Settings
from lexiguess.words.past import PastAnswers
from lexiguess.words.reading.past_lists import read_past


class RealDays(NamedTuple):
    game: str
    first: str
    mean: float


GAMES = {
    "en": RealDays("wordle", "2025-07-01", 3.22),
    "es": RealDays("palabra", "2025-04-21", 3.20),  # puzzle 1,201
}


class Played(NamedTuple):
    rows: list[dict[str, str]]
    won: bool
    opener_seconds: float


def play(position: Position, secret: str) -> Played:
    """A secret that our list lacks is lost once no word fits."""
    key, rows, opener_seconds = position.lexicon.alphabet.key, [], 0.0
    while not position.solved and position.turns_left:
        start = time.perf_counter()
        try:
            guess = suggest(position).suggestions[0].word
        except NoFitError:
            break
        opener_seconds = opener_seconds or time.perf_counter() - start
        rows.append({"guess": guess, "feedback": str(score(key(guess), key(secret), lang=position.lexicon.lang))})
        position = position.play(**rows[-1])
    return Played(rows, position.solved, opener_seconds)


def mean(games: list[Played]) -> float:
    return statistics.fmean(len(game.rows) if game.won else 7 for game in games)


def later_seconds(game: str, past: PastAnswers, days: list[str], played: list[Played]) -> Iterator[tuple[float, float]]:
    """Of each suggestion after the first: with the list, and without."""
    service = api.Service(MemoryStore())

    def seconds(body: Mapping[str, object]) -> float:
        text, start = json.dumps({"game": game, **body}), time.perf_counter()
        api.handle(service, "POST", "/wordle/suggest", {}, text)
        return time.perf_counter() - start

    for day, each in zip(days, played, strict=True):
        seconds({"past": past.entries, "date": day, "strategy": "common"})  # as the opener's request would
        for turn in range(1, len(each.rows)):
            plain = {"rows": each.rows[:turn]}
            listed = {**plain, "past": past.entries, "date": day}
            first, second, third, fourth = map(
                seconds, (listed, plain, plain, listed)
            )  # so that neither gains by its place
            yield first + fourth, second + third


def measure(report: Report, lang: str, data: Path, every: int) -> None:
    real = GAMES[lang]
    settings = Settings(game=real.game)
    lexicon = settings.lexicon()
    listed = PastAnswers.of(read_past(data / lang / "past-answers.csv", lexicon.alphabet).answers)
    past = PastAnswers.of(PastAnswers(listed.entries, settings.day_zero).answers)
    days = [answer for answer in past.answers if answer.date >= real.first][::every]
    without = [play(settings.position(lexicon), day.word) for day in days]
    played = [play(settings.position(lexicon, past=past, date=day.date), day.word) for day in days]

    report.figure(f"{lang}: mean of {len(days)} days, without the list", mean(without), "guesses")
    report.figure(f"{lang}: with the earlier days known", mean(played), "guesses", at_most=real.mean)
    report.figure(f"{lang}: lost", sum(not game.won for game in played), "games", at_most=0)
    report.figure(f"{lang}: slowest opener", max(game.opener_seconds for game in played), "s", at_most=1)
    with_list, plain = map(sum, zip(*later_seconds(real.game, past, [day.date for day in days], played), strict=True))
    report.figure(f"{lang}: later suggestions, against their time without a list", with_list / plain, "x", at_most=1)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=GAMES, help="default: both")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="play only each Nth day, for a quick look")
    asked, report = parser.parse_args(), Report()
    for lang in [asked.lang] if asked.lang else GAMES:
        measure(report, lang, asked.data, asked.every)
    report.finish()


if __name__ == "__main__":
    main()
