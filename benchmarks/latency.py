"""How long a running server takes to advise, timed by an HTTP client. Advice is never cached.

The first request for a language and length also loads its words; that is reported apart.
"""

import random
import time
from collections.abc import Callable, Iterator
from functools import wraps
from itertools import product
from pathlib import Path
from typing import Any

from benchmarks.harness import Report, run_parts
from benchmarks.serving import milliseconds, warm_server
from lexiguess._base import caps
from lexiguess.hangman.round import Round, secret_lists
from lexiguess.hangman.rules import MOST_ROUNDS
from lexiguess.wordle.feedback import score
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from tests.servers import Server

Json = dict[str, Any]

GAMES = 20  # in each language


def ask(server: Server, route: str, **body: Any) -> tuple[float, Json]:
    start = time.perf_counter()
    reply = server.post(f"/api/v1/wordle/{route}", body)
    assert reply.status_code == 200, reply.text
    return time.perf_counter() - start, reply.json


def row(guess: str, secrets: list[str], rows: list[Json], lang: str) -> Json:
    key, played = Alphabet(lang).key, {each["guess"] for each in rows}
    colours = ["" if secret in played else str(score(key(guess), key(secret))) for secret in secrets]
    return {"guess": guess, "feedback": ",".join(colours)}


def common_words(lang: str, length: int) -> list[str]:
    vocabulary = bundled(lang).vocabulary(length)
    return vocabulary.spellings[vocabulary.common].tolist()


def game(server: Server, chance: random.Random, lang: str = "en", boards: int = 1, **body: Any) -> Iterator[float]:
    """The seconds of each suggestion in a game that opens with a random common word and then follows the advice."""
    guess, *secrets = chance.sample(common_words(lang, body.get("length", 5)), boards + 1)
    rows: list[Json] = []
    while True:
        rows.append(row(guess, secrets, rows, lang))
        seconds, advice = ask(server, "suggest", lang=lang, rows=rows, **body)
        if advice["solved"]:
            return
        yield seconds
        guess = advice["suggestions"][0]["word"]


def hangman_games(server: Server, lang: str, secrets: list[str]) -> list[float]:
    """The seconds of each request, in whole games that follow the suggestions."""
    seconds = []
    for secret in secrets:
        game = Round(bundled(lang).alphabet, secret)
        while not (game.won or game.lost):
            start = time.perf_counter()
            reply = server.post(
                "/api/v1/hangman/suggest", {"lang": lang, "pattern": game.pattern, "missed": game.missed}
            )
            seconds.append(time.perf_counter() - start)
            game = game.play(reply.json["suggestions"][0]["letter"])
    return seconds


def five_letters(report: Report, server: Server, chance: random.Random) -> None:
    for lang in bundled_languages():
        ask(server, "suggest", lang=lang)
    entropy = [
        next(game(server, chance, lang, strategy="entropy")) for lang in bundled_languages() for _ in range(GAMES)
    ]
    report.figure("entropy, five letters, after one row: median", milliseconds(entropy, 0.5), "ms")
    report.figure("entropy, five letters, after one row: slowest", milliseconds(entropy, 1), "ms", at_most=100)
    played = [list(game(server, chance, lang)) for lang in bundled_languages() for _ in range(GAMES)]
    first, every = [each[0] for each in played], [seconds for each in played for seconds in each]
    report.figure("best, five letters, after one row: median", milliseconds(first, 0.5), "ms", at_most=100)
    report.figure("best, five letters, after one row: slowest", milliseconds(first, 1), "ms")
    report.figure(
        f"best, five letters, {len(every)} positions: 95% within", milliseconds(every, 0.95), "ms", at_most=300
    )


def every_length(report: Report, server: Server, chance: random.Random) -> None:
    """The empty board, and one after a row that tells next to nothing."""
    loading, times = [], {"entropy": [], "best": []}
    for lang, length in product(bundled_languages(), caps.WORDLE_LENGTHS):
        loading.append((ask(server, "suggest", lang=lang, length=length, strategy="common")[0], f"{lang} {length}"))
        for strategy, rows in product(times, ([], [{"guess": "q" * length, "feedback": "." * length}])):
            seconds, _ = ask(server, "suggest", lang=lang, length=length, rows=rows, strategy=strategy)
            times[strategy].append((seconds, f"{lang} {length}"))
        times["best"] += [(seconds, f"{lang} {length}") for seconds in game(server, chance, lang, length=length)]
    for name, slowest, target in (
        ("First request, which loads the words", max(loading), None),
        ("entropy, any language and length", max(times["entropy"]), 1000),
        ("best, any language and length", max(times["best"]), 1500),
    ):
        report.figure(f"{name}: slowest ({slowest[1]})", 1000 * slowest[0], "ms", at_most=target)


def several_boards(report: Report, server: Server, chance: random.Random) -> None:
    for boards in (2, 4, 8):
        times = [ask(server, "suggest", boards=boards)[0]]
        times += [seconds for _ in range(4) for seconds in game(server, chance, boards=boards)]
        report.figure(f"best, {boards} boards: slowest", milliseconds(times, 1), "ms", at_most=500)


def hangman(report: Report, server: Server, chance: random.Random) -> None:
    """The first pass loads each length's words and learns the language's spelling."""
    first, second = [], []
    for lang in bundled_languages():
        common = (words.spellings[words.common].tolist() for words in secret_lists(bundled(lang), None))
        secrets = chance.sample([word for words in common for word in words], GAMES)
        first += hangman_games(server, lang, secrets)
        second += hangman_games(server, lang, secrets)
    report.figure("Hangman: median", milliseconds(second, 0.5), "ms")
    report.figure("Hangman: slowest", milliseconds(second, 1), "ms", at_most=300)
    report.figure("Hangman: slowest while the words were still to load", milliseconds(first, 1), "ms")


def most_rounds(report: Report, server: Server, _: random.Random) -> None:
    """The most rounds of Hangman that a server offers must finish within its limit."""
    for lang in bundled_languages():
        for strategy, rounds in MOST_ROUNDS.items():
            start = time.perf_counter()
            server.post("/api/v1/hangman/rounds", {"lang": lang, "strategy": strategy, "rounds": rounds, "seed": 0})
            seconds, most = time.perf_counter() - start, caps.HANGMAN_ROUNDS_SECONDS
            report.figure(f"{rounds} rounds of {strategy}, {lang}", seconds, "s", at_most=most)


def with_a_server(part: Callable[[Report, Server, random.Random], None]) -> Callable[[Report, Path], None]:
    @wraps(part)
    def served(report: Report, _: Path) -> None:
        with warm_server() as server:
            part(report, server, random.Random(1))

    return served


if __name__ == "__main__":
    run_parts(__doc__, *map(with_a_server, (five_letters, every_length, several_boards, hangman, most_rounds)))
