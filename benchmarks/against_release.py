"""Start-up, proofs and everyday advice, side by side with another install of lexiguess.

    python -m benchmarks.against_release --baseline PATH/TO/ITS/python

The targets are ratios to the first release, b810f84. The two take turns, so that a busy machine slows both.
"""

import json
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from benchmarks.harness import Process, Report, measure, options
from benchmarks.search import TOTALS, word_lists

SPEEDUP = 1.4


@dataclass(frozen=True)
class Install:
    python: Path
    cache: Path

    def run(self, *arguments: object, cache: Path | None = None) -> Process:
        env = {"LEXIGUESS_CACHE": str(cache or self.cache), "PYTHONDONTWRITEBYTECODE": ""}
        process = measure([self.python, "-P", *arguments], env)
        if process.status:
            sys.exit(f"{self.python} {arguments} failed")
        return process

    def lexiguess(self, *arguments: object, cache: Path | None = None) -> Process:
        return self.run("-m", "lexiguess", *arguments, cache=cache)


def compare(report: Report, name: str, before: float, now: float, at_least: float) -> None:
    report.figure(f"{name}: {before:.3g} s before, {now:.3g} s now", before / now, "times", at_least=at_least)


def start_up(report: Report, old: Install, new: Install, scratch: Path) -> None:
    command = "suggest", "salet=....."
    _, *runs = [(old.lexiguess(*command), new.lexiguess(*command)) for _ in range(8)]
    before, now = (median(run.seconds for run in side) for side in zip(*runs, strict=True))
    compare(report, "`suggest salet=.....`", before, now, 1 / 0.4)
    report.figure(f"  memory, {runs[0][0].megabytes:.0f} MB before", runs[0][1].megabytes, "MB", at_most=100)
    cold = [new.lexiguess(*command, cache=scratch / f"empty-{run}") for run in range(3)]
    compare(report, "  warm before, with an empty cache now", before, median(run.seconds for run in cold), 1)
    report.figure("  memory with an empty cache", max(run.megabytes for run in cold), "MB", at_most=100)


def single_openers(report: Report, installs: Sequence[Install], lists: Sequence[object]) -> None:
    for mode, totals in TOTALS.items():
        seconds = [0.0, 0.0]
        for opener, total in totals.items():
            command = "solve", *lists, "--json", "--threads", 1, "--mode", mode, "--opener", opener
            runs = [[json.loads(install.lexiguess(*command).output) for install in installs] for _ in range(3)]
            for side, solutions in enumerate(zip(*runs, strict=True)):
                assert {solution["total"] for solution in solutions} == {total}
                seconds[side] += min(solution["seconds"] for solution in solutions)
        compare(report, f"{', '.join(totals)} in {mode} mode", *seconds, SPEEDUP)


def all_openers(report: Report, installs: Sequence[Install], lists: Sequence[object], top: int) -> None:
    command = "solve", *lists, "--json", "--threads", 2, "--all-openers", "--top", top
    before, now = (install.lexiguess(*command) for install in installs)
    found_before, found_now = ([each["total"] for each in json.loads(run.output)["openers"]] for run in (before, now))
    assert found_before == found_now
    compare(report, f"All openers, the best {top}, two threads", before.seconds, now.seconds, SPEEDUP)
    report.figure(f"  memory, {before.megabytes:.0f} MB before", now.megabytes, "MB")


def everyday(report: Report, installs: Sequence[Install], data: Path) -> None:
    before, now = (json.loads(each.run(Path(__file__).with_name("workloads.py"), data).output) for each in installs)
    for name in before:
        compare(report, name, before[name], now[name], 1)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--baseline", type=Path, required=True, help="the Python of the other install")
    parser.add_argument("--baseline-cache", type=Path, help="its LEXIGUESS_CACHE, to save filling a new one")
    parser.add_argument("--top", type=int, nargs="*", default=[1, 100], help="proofs over all openers, of minutes each")
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder:
        old = Install(asked.baseline, asked.baseline_cache or Path(folder, "old"))
        installs = old, Install(Path(sys.executable), Path(folder, "new"))
        guesses, answers = word_lists(asked.data)
        lists = "--words", guesses, "--answers", answers
        start_up(report, *installs, Path(folder))
        single_openers(report, installs, lists)
        everyday(report, installs, asked.data)
        for top in asked.top:
            all_openers(report, installs, lists, top)
    report.finish()


if __name__ == "__main__":
    main()
