"""Proofs, side by side with release 1.1 (614ca1f).

    python -m benchmarks.proofs --baseline PATH/TO/ITS/python

Selby's list of 3,158 answers is read from `en/answers-3158.txt`. Without that file a stand-in of the same size is made:
the 2,315 answers, and the likeliest other bundled words that do not end in a single S.
"""

import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import Install, Report, compare, options
from benchmarks.search import word_lists
from lexiguess import Wordle

SPEEDUP, LONGER = 1.5, 3_158
OPENERS = {"normal": ("salet", "crane", "raise"), "hard": ("salet", "least")}


def longer_answers(data: Path, scratch: Path) -> tuple[str, Path]:
    if (path := data / f"en/answers-{LONGER}.txt").exists():
        return f"Selby's {LONGER:,}", path
    answers, guesses = (
        (data / f"en/{name}.txt").read_text().upper().split() for name in ("answers-2315", "guesses-14855")
    )
    others = set(guesses) - set(answers)
    answers += (word for word in Wordle().candidates if word in others and (word[-1] != "S" or word[-2] == "S"))
    (path := scratch / "stand-in.txt").write_text("\n".join(answers[:LONGER]))
    return f"a stand-in of {LONGER:,}", path


def least_seconds(installs: Sequence[Install], arguments: Sequence[object], repeat: int) -> list[float]:
    """Each side's own time for its search. They take turns, and must find the same total."""
    runs = [
        [json.loads(each.lexiguess("solve", *arguments, "--json").output) for each in installs] for _ in range(repeat)
    ]
    if len({(solution["total"], solution["proven"]) for run in runs for solution in run}) != 1:
        sys.exit(f"The two differ on {arguments}: {runs}")
    return [min(solution["seconds"] for solution in side) for side in zip(*runs, strict=True)]


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--baseline", type=Path, required=True, help="the Python of the other install")
    parser.add_argument("--repeat", type=int, default=3, help="for single openers; 0 leaves them out")
    parser.add_argument("--all-openers", type=int, default=1, metavar="REPEAT", help="the same, for all openers")
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder:
        installs = Install(asked.baseline, Path(folder, "old")), Install(Path(sys.executable), Path(folder, "new"))
        (guesses, answers), (name, longer) = word_lists(asked.data), longer_answers(asked.data, Path(folder))
        lists = {
            "the 2,315": ("--words", guesses, "--answers", answers),
            name: ("--words", asked.data / "en/guesses-14855.txt", "--answers", longer),
        }
        for name, words in lists.items() if asked.repeat else ():
            for mode, openers in OPENERS.items():
                commands = ([*words, "--threads", 1, "--mode", mode, "--opener", opener] for opener in openers)
                seconds = zip(*(least_seconds(installs, command, asked.repeat) for command in commands), strict=True)
                compare(report, f"Openers on {name}, {mode}", *map(sum, seconds), SPEEDUP)
        if asked.all_openers:
            before, now = least_seconds(installs, [*lists["the 2,315"], "--threads", 2], asked.all_openers)
            compare(report, "All openers on the 2,315, two threads", before, now, SPEEDUP)
    report.finish()


if __name__ == "__main__":
    main()
