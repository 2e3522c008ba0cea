"""Hangman: the known figures, the speed of playing whole lists, and a running server's suggestions."""

import json
import random
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import LEXIGUESS, Report, measure, options, timings
from benchmarks.serving import megabytes as resident_megabytes
from benchmarks.serving import milliseconds, warm_server
from lexiguess import Lexicon, evaluate_hangman
from lexiguess._base import caps
from lexiguess.hangman.round import Round, secret_lists
from lexiguess.hangman.rules import MOST_ROUNDS
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from tests.servers import SERVE, Server

IME_USP, ENABLE = "pt/ime-usp-245366.txt", "en/enable-172823.txt"
OPTIMA = {(IME_USP, 5): 5896, (IME_USP, 6): 2522, (ENABLE, 5): 15555, (ENABLE, 6): 9097}
GAMES_A_LANGUAGE = 15


def bench(*arguments: object) -> tuple[dict, float, float]:
    """The report, the seconds and the megabytes of a whole `hangman bench` process."""
    process = measure([*LEXIGUESS, "hangman", "bench", "--json", *arguments])
    return json.loads(process.output), process.seconds, process.megabytes


def whole_list(report: Report, words: Path) -> None:
    lexicon = Lexicon(answers=words, lang="pt")
    seconds = timings(lambda: evaluate_hangman(lexicon, "frequency", lives=5))[2]
    report.figure("IME-USP, 5 lives: frequency, after loading", seconds, "s", at_most=0.3)
    for strategy, role, most in (("frequency", "--answers", 4), ("best", "--answers", 10), ("best", "--words", 10)):
        played, seconds, _ = bench(role, words, "--lang", "pt", "--lives", 5, "--strategy", strategy)
        report.figure(f"IME-USP as {role}, 5 lives: {strategy}, whole process", seconds, "s", at_most=most)
        report.figure("  words lost", played["losses"])


def optimum(report: Report, data: Path, name: str, lives: int, *, search: bool) -> None:
    label, known = f"{Path(name).stem}, {lives} lives", OPTIMA[name, lives]
    arguments = "--answers", data / name, "--lang", name[:2], "--lives", lives
    played, _, _ = bench(*arguments, "--strategy", "best")
    gap = 100 * (played["losses"] - known) / played["games"]
    report.figure(f"{label}: best's {played['losses']} losses, above the optimum", gap, "points", at_most=0.1)
    if search:
        played, seconds, megabytes = bench(*arguments, "--strategy", "optimal")
        targeted = (name, lives) == (IME_USP, 5)
        report.figure(f"{label}: optimal, words lost", played["losses"], at_most=known)
        report.figure("  whole process", seconds, "s", at_most=45 if targeted else None)
        report.figure("  memory", megabytes, "MB", at_most=2000 if targeted else None)


def unlisted_words(report: Report, enable: Path) -> None:
    words = enable.read_text().split()
    with tempfile.TemporaryDirectory() as folder:
        known, unknown = Path(folder, "known.txt"), Path(folder, "unknown.txt")
        known.write_text("\n".join(word for line, word in enumerate(words, 1) if line % 50))
        unknown.write_text("\n".join(words[49::50]))
        for strategy, role, least in (("spelling", "--answers", 84), ("best", "--words", 80)):
            played, seconds, _ = bench(role, known, "--secrets", unknown, "--strategy", strategy)
            name = f"ENABLE's every 50th word, the rest as {role}: {strategy} wins"
            report.figure(name, 100 * played["win_rate"], "%", at_least=least)
            report.figure("  whole process", seconds, "s")


def suggestions(server: Server, lang: str, secrets: list[str]) -> list[float]:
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


def serving(report: Report) -> None:
    """The first pass loads each length's words and learns the language's spelling. No advice is ever cached."""
    with warm_server() as server:
        for lang in bundled_languages():
            common = (words.spellings[words.common].tolist() for words in secret_lists(bundled(lang), None))
            secrets = random.Random(0).sample([word for words in common for word in words], GAMES_A_LANGUAGE)
            first, second = suggestions(server, lang, secrets), suggestions(server, lang, secrets)
            report.figure(f"A suggestion over HTTP, {lang}: median", milliseconds(second, 0.5), "ms")
            report.figure("  slowest", milliseconds(second, 1), "ms", at_most=300)
            report.figure("  slowest while the words were still to load", milliseconds(first, 1), "ms")


def against_baseline(report: Report, baseline: Path, words: Path) -> None:
    """Whole processes, each right after the same command of an earlier release. That one is warmed up first."""
    whole = "bench", "--answers", words, "--lang", "pt", "--lives", 5, "--strategy"
    commands: dict[str, Sequence[object]] = {
        **{f"IME-USP, 5 lives: {name}": (*whole, name) for name in ("frequency", "entropy", "best", "optimal")},
        "200 games by spelling": ("bench", "--sample", 200, "--strategy", "spelling"),
        "A first letter": ("suggest", "_______"),
        "A letter with one word left": ("suggest", "__i_i_i", "--missed", "em"),
    }
    for strategy in ("best", "entropy"):
        measure([baseline, "hangman", "watch", "skibidi", "--strategy", strategy])
    for name, command in commands.items():
        before, now = (measure([*program, "hangman", *command, "--json"]) for program in ([baseline], LEXIGUESS))
        assert before.status == now.status == 0, name
        least = 1.5 if "optimal" in command else 1
        report.figure(f"{name}, against the baseline", before.seconds / now.seconds, "x as fast", at_least=least)


def cold_server(report: Report) -> None:
    """With nothing cached. A word that is not listed needs the spelling model too."""
    for name, pattern in (("a first letter", "_______"), ("a letter by spelling", "zq_____")):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            with Server(*SERVE, "--database", Path(folder, "games"), env={"LEXIGUESS_CACHE": folder}) as server:
                assert server.post("/api/v1/hangman/suggest", {"pattern": pattern}).json["suggestions"]
                report.figure(f"From a server's start to {name}", time.perf_counter() - start, "s", at_most=4)
                report.figure("  memory", resident_megabytes(server), "MB", at_most=400)


def most_rounds(report: Report) -> None:
    """The most rounds that a server offers must finish within its limit."""
    with warm_server() as server:
        for lang in bundled_languages():
            for strategy, rounds in MOST_ROUNDS.items():
                start = time.perf_counter()
                server.post("/api/v1/hangman/rounds", {"lang": lang, "strategy": strategy, "rounds": rounds, "seed": 0})
                seconds, most = time.perf_counter() - start, caps.HANGMAN_ROUNDS_SECONDS
                report.figure(f"{rounds} rounds of {strategy}, {lang}", seconds, "s", at_most=most)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--all-optima", action="store_true", help="also prove the other three optima (some minutes)")
    parser.add_argument("--baseline", type=Path, help="the lexiguess command of an earlier release, to compare with")
    parser.add_argument("--rounds", action="store_true", help="also time the most rounds on offer (a minute or so)")
    arguments, report = parser.parse_args(), Report()
    whole_list(report, arguments.data / IME_USP)
    for name, lives in OPTIMA:
        optimum(report, arguments.data, name, lives, search=arguments.all_optima or (name, lives) == (IME_USP, 5))
    unlisted_words(report, arguments.data / ENABLE)
    serving(report)
    cold_server(report)
    if arguments.rounds:
        most_rounds(report)
    if arguments.baseline:
        against_baseline(report, arguments.baseline, arguments.data / IME_USP)
    report.finish()


if __name__ == "__main__":
    main()
