"""The exact search on the original lists, side by side with Alex Selby's solver.

Each program's own figure for its search is used, without loading or tables. The best of a few runs counts.
"""

import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.harness import LEXIGUESS, Process, Report, measure, options

TOTALS = {"normal": {"salet": 7920, "crane": 7930, "raise": 8014}, "hard": {"salet": 8122, "crane": 8155}}

Lists = tuple[Path, Path]
Prover = Callable[[str, str], tuple[int, float]]  # from the mode and the opener to the total and the seconds


def word_lists(data: Path) -> Lists:
    return data / "en/guesses-12972.txt", data / "en/answers-2315.txt"


def solve(lists: Lists, *arguments: object) -> tuple[dict[str, Any], Process]:
    process = measure([*LEXIGUESS, "solve", "--words", lists[0], "--answers", lists[1], "--json", *arguments])
    return json.loads(process.output), process


def ours(lists: Lists) -> Prover:
    def prove(mode: str, opener: str) -> tuple[int, float]:
        result, _ = solve(lists, "--mode", mode, "--opener", opener, "--threads", 1)
        return result["total"], result["seconds"]

    return prove


def peer(path: Path, lists: Lists) -> Prover:
    def prove(mode: str, opener: str) -> tuple[int, float]:
        output = measure([path, "-a", lists[0], "-h", lists[1], "-w", opener, *["-H"] * (mode == "hard")]).output
        total, seconds = re.findall(r"(?:Best first guess score|Time taken) = ([0-9.]+)", output)
        return int(total), float(seconds)

    return prove


def summed_seconds(report: Report, name: str, prove: Prover, mode: str, repeat: int) -> float:
    summed = 0.0
    for opener, known in TOTALS[mode].items():
        totals, seconds = zip(*(prove(mode, opener) for _ in range(repeat)), strict=True)
        if set(totals) != {known}:
            sys.exit(f"{name} found {totals} for {opener} in {mode} mode, not {known}")
        summed += min(seconds)
    report.figure(f"{name}, {mode} mode, one thread: {', '.join(TOTALS[mode])}", summed, "s")
    return summed


def proof(report: Report, lists: Lists, mode: str, threads: int, most_seconds: float | None = None) -> float:
    result, process = solve(lists, "--mode", mode, "--all-openers", "--threads", threads)
    if (result["opener"], result["total"], result["proven"]) != ("SALET", TOTALS[mode]["salet"], True):
        sys.exit(f"The proof in {mode} mode went wrong: {result}")
    name = f"All 12,972 openers, {mode} mode, {threads} thread{'s' * (threads > 1)}"
    report.figure(f"{name}: whole process", process.seconds, "s", at_most=most_seconds)
    report.figure(f"{name}: memory", process.megabytes, "MB", at_most=2048)
    return process.seconds


def proofs(report: Report, lists: Lists, chosen: Sequence[str]) -> None:
    if "normal" in chosen or "threads" in chosen:
        together = proof(report, lists, "normal", 2, most_seconds=150)
    if "threads" in chosen:
        report.figure("Two threads against one", proof(report, lists, "normal", 1) / together, "times", at_least=1.7)
    if "hard" in chosen:
        proof(report, lists, "hard", 2)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--peer", type=Path, help="a build of github.com/alex1770/wordle, with -O3 -march=native")
    parser.add_argument("--repeat", type=int, default=2)
    parser.add_argument(
        "--all-openers", nargs="+", default=[], choices=["normal", "threads", "hard"], help="longer proofs"
    )
    asked, report = parser.parse_args(), Report()
    lists = word_lists(asked.data)
    for mode, target in ("normal", 25), ("hard", None):
        seconds = summed_seconds(report, "lexiguess", ours(lists), mode, asked.repeat)
        if asked.peer:
            other = summed_seconds(report, "Selby", peer(asked.peer, lists), mode, asked.repeat)
            report.figure(f"As fast as Selby, {mode} mode", other / seconds, "times", at_least=target)
    proofs(report, lists, asked.all_openers)
    report.finish()


if __name__ == "__main__":
    main()
