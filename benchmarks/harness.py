"""What the benchmarks share: options, timers, and a line for each figure beside its target."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

LEXIGUESS = (sys.executable, "-m", "lexiguess")


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="the real games' word lists")
    return parser


class Report:
    """Prints figures as they come. `finish` exits with 1 if any missed its target."""

    def __init__(self) -> None:
        self.missed = 0

    def figure(
        self, name: str, value: float, unit: str = "", *, at_most: float | None = None, at_least: float | None = None
    ) -> None:
        target = f"<= {at_most:g}" if at_most is not None else f">= {at_least:g}" if at_least is not None else ""
        met = (at_most is None or value <= at_most) and (at_least is None or value >= at_least)
        self.missed += not met
        verdict = "" if not target else "met" if met else "MISSED"
        print(f"{name:<72} {value:>11.6g} {unit:<10} {target:<11} {verdict}".rstrip(), flush=True)

    def finish(self) -> None:
        sys.exit(1 if self.missed else 0)


def run_parts(description: str | None, *parts: Callable[[Report, Path], None]) -> None:
    """The parts that the command line names, or all. Each is given the report and the folder of word lists."""
    named, parser, report = {part.__name__: part for part in parts}, options(description), Report()
    parser.add_argument("--only", nargs="+", choices=named, default=named)
    asked = parser.parse_args()
    for name in asked.only:
        named[name](report, asked.data)
    report.finish()


def timings(work: Callable[[], object], repeat: int = 5) -> list[float]:
    """Wall seconds of each run, sorted, after one run that is not counted."""
    work()
    seconds = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return sorted(seconds)


@dataclass(frozen=True)
class Process:
    seconds: float
    cpu_seconds: float
    megabytes: float
    status: int
    output: str


# A child's peak memory counts its parent's at the moment of the fork, so a small process starts the command.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
quiet = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet), 0)
figures = time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss
print(*figures, os.waitstatus_to_exitcode(status), file=sys.stderr)
"""


def measure(command: Sequence[object], env: Mapping[str, str] | None = None) -> Process:
    """Run a whole process, on Linux or macOS."""
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, command)]
    done = subprocess.run(launch, capture_output=True, encoding="utf-8", env={**os.environ, **(env or {})}, check=True)
    seconds, cpu_seconds, peak, status = map(float, done.stderr.split())
    return Process(
        seconds, cpu_seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), int(status), done.stdout
    )


@dataclass(frozen=True)
class Install:
    """This or another install of lexiguess, with a cache of its own and with bytecode."""

    python: Path
    cache: Path

    def run(self, *arguments: object) -> Process:
        env = {"LEXIGUESS_CACHE": str(self.cache), "PYTHONDONTWRITEBYTECODE": ""}
        process = measure([self.python, "-P", *arguments], env)
        if process.status:
            sys.exit(f"{self.python} {arguments} failed")
        return process

    def lexiguess(self, *arguments: object) -> Process:
        return self.run("-m", "lexiguess", *arguments)


def compare(report: Report, name: str, before: float, now: float, at_least: float) -> None:
    report.figure(f"{name}: {before:.3g} s before, {now:.3g} s now", before / now, "times", at_least=at_least)
