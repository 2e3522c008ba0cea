"""How soon the static site is of use, in three browsers, beside a site that another install of lexiguess builds.

    python -m benchmarks.site_start --baseline PATH/TO/ITS/python

The targets are ratios to release 614ca1f. The two sites take turns, so that a busy machine slows both. Linux only.
"""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.harness import Report, options
from benchmarks.visits import BROWSERS, Visits, add_probe, visits_in
from tests.static_host import StaticHost

ROWS = ("SALET=..y.g", "CRANE=..y..", "AUDIO=y...y", "HOUSE=.y..y", "TRAIN=.y.y.", "STARE=y...g", "LEAST=.y..y")
"""Each visit has another, so that no advice can come from what the page has stored."""
SETTLING_SECONDS = 8
"""After a first visit's advice, for the site to be kept."""


def position(row: str) -> str:
    return f"#/assistant?lang=en&row={row}"


def compare(report: Report, name: str, turns: Sequence[Sequence[float]], at_most: float) -> None:
    before, now = (median(side) for side in zip(*turns, strict=True))
    report.figure(f"{name}: {before:.2f} s before, {now:.2f} s now", now / before, "of it", at_most=at_most)


def first_visits(visits: Visits, sites: Sequence[Path], repeat: int) -> list[list[float]]:
    def visit(site: Path) -> float:
        with StaticHost(site) as host:  # on a new port, so the browser has nothing of it
            return float(visits.seconds(host.url, position(ROWS[0]), "advice"))

    return [[visit(site) for site in sites] for _ in range(repeat)]


def measure(report: Report, browser: str, sites: Sequence[Path], parts: Sequence[str], repeat: int) -> None:
    with visits_in(browser) as visits, ExitStack() as stack:
        hosts = [stack.enter_context(StaticHost(site)) for site in sites]

        def in_turn(route: str, until: str, stay: float = 0) -> list[float]:
            return [visits.seconds(host.url, route, until, stay) for host in hosts]

        in_turn(position("ADIEU=y..y."), "advice", SETTLING_SECONDS)
        if "advice" in parts:
            turns = [in_turn(position(row), "advice") for row in islice(cycle(ROWS), repeat)]
            compare(report, f"{browser}, advice on a new position", turns, 0.4)
        if "play" in parts:
            in_turn("#/play", "letter", SETTLING_SECONDS / 2)
            compare(
                report, f"{browser}, Play takes a letter", [in_turn("#/play", "letter") for _ in range(repeat)], 0.2
            )
        if "first" in parts:
            compare(report, f"{browser}, advice on a first visit", first_visits(visits, sites, repeat), 1)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("parts", nargs="*", default=["advice", "play", "first"])
    parser.add_argument("--baseline", type=Path, required=True, help="the Python of the other install")
    parser.add_argument("--browser", action="append", choices=BROWSERS, help="default: every one")
    parser.add_argument("--repeat", type=int, default=5)
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder:
        sites = Path(folder, "before"), Path(folder, "now")
        for python, site in zip((asked.baseline, sys.executable), sites, strict=True):
            subprocess.run([python, "-P", "-m", "lexiguess", "site", site], check=True, capture_output=True)
            add_probe(site)
        for browser in asked.browser or BROWSERS:
            measure(report, browser, sites, asked.parts, asked.repeat)
    report.finish()


if __name__ == "__main__":
    main()
