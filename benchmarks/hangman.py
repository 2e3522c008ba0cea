"""Hangman: the words lost beside the known optima, and the games won on secrets that the list lacks.

`noisy` reads Debian's `wamerican-insane`, from its usual place or from the folder of word lists.
"""

import json
import random
from pathlib import Path
from typing import Any

from benchmarks.harness import LEXIGUESS, Process, Report, measure, run_parts, timings
from lexiguess import Lexicon, evaluate_hangman

IME_USP, ENABLE = "pt/ime-usp-245366.txt", "en/enable-172823.txt"
OPTIMA = {(IME_USP, 5): 5896, (IME_USP, 6): 2522, (ENABLE, 5): 15555, (ENABLE, 6): 9097}
NOISY = "american-english-insane"


def bench(data: Path, name: str, lives: int, strategy: str, role: str = "--answers") -> tuple[dict[str, Any], Process]:
    arguments = role, data / name, "--lang", name[:2], "--lives", lives, "--strategy", strategy
    process = measure([*LEXIGUESS, "hangman", "bench", "--json", *arguments])
    return json.loads(process.output), process


def ime_usp(report: Report, data: Path) -> None:
    """With five lives."""
    lexicon = Lexicon(answers=data / IME_USP, lang="pt")
    seconds = timings(lambda: evaluate_hangman(lexicon, "frequency", lives=5))[2]
    report.figure("IME-USP: frequency, after loading", seconds, "s", at_most=0.3)
    for strategy, role, lost, seconds in (
        ("frequency", "--answers", None, 4),
        ("best", "--answers", 5915, 10),
        ("optimal", "--answers", OPTIMA[IME_USP, 5], 45),
        ("best", "--words", None, 10),
    ):
        played, process = bench(data, IME_USP, 5, strategy, role)
        report.figure(f"IME-USP as {role}: {strategy} loses", played["losses"], "words", at_most=lost)
        report.figure("  whole process", process.seconds, "s", at_most=seconds)
        report.figure("  memory", process.megabytes, "MB", at_most=2000)


def best(report: Report, data: Path) -> None:
    for (name, lives), known in OPTIMA.items():
        played, _ = bench(data, name, lives, "best")
        gap = 100 * (played["losses"] - known) / played["games"]
        report.figure(f"{name}, {lives} lives: best loses {played['losses']}, above the least", gap, "%", at_most=0.1)


def optima(report: Report, data: Path) -> None:
    """This takes minutes."""
    for (name, lives), known in OPTIMA.items():
        lost = bench(data, name, lives, "optimal")[0]["losses"]
        report.figure(f"{name}, {lives} lives: optimal loses", lost, "words", at_most=known)


def unlisted(report: Report, name: str, known: list[str], secrets: list[str], least: float) -> None:
    """With six lives. At a chance of 1 every strategy plays as `spelling`."""
    lexicon = Lexicon(known)
    for strategy, chance, aim in ("best", 1, least), ("spelling", None, least), ("best", None, None):
        played = evaluate_hangman(lexicon, strategy, secrets=secrets, unlisted=chance)
        label = f"{name}: {strategy}{' --unlisted 1' if chance else ''} wins, of {played.games:,}"
        report.figure(label, 100 * played.wins / played.games, "%", at_least=aim)


def enable(report: Report, data: Path) -> None:
    words = (data / ENABLE).read_text("utf-8").split()
    unlisted(report, "ENABLE's every 50th", [word for n, word in enumerate(words, 1) if n % 50], words[49::50], 87)


def noisy(report: Report, data: Path) -> None:
    """As many words as the Trexquant challenge gives, drawn from a list with names and oddities; and 4,000 others."""
    path = data / NOISY if (data / NOISY).exists() else Path("/usr/share/dict", NOISY)
    words = sorted({word for word in path.read_text("utf-8").lower().split() if word.isascii() and word.isalpha()})
    random.Random(0).shuffle(words)
    unlisted(report, "A noisy list", words[4_000:231_300], words[:4_000], 74)


if __name__ == "__main__":
    run_parts(__doc__, ime_usp, best, optima, enable, noisy)
