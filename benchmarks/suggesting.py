"""The entropy of every guess beside a peer's, and `suggest` as a whole process beside release 1.1's.

    python -m benchmarks.suggesting --peer PATH/TO/first --baseline PATH/TO/ITS/python

The peer is the program `first` of claytonwramsey/wordle_simd, which times each of its methods. We race the quickest
that uses one thread. The two sides take turns, so that a busy machine slows both.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.harness import Install, Report, options, timings
from benchmarks.search import word_lists
from lexiguess import Lexicon, Wordle
from lexiguess.wordle.advice.splits import splits

_PEERS_TIME = re.compile(r"^squeeze simd\(x\d+\): find best word: ([\d.]+)ms$", re.MULTILINE)


def entropy(report: Report, data: Path, peer: Path | None) -> None:
    guesses, answers = word_lists(data)
    position = Wordle(Lexicon(guesses, answers))
    ids = np.arange(len(position.vocabulary), dtype=np.int32)
    assert position.vocabulary.word(splits(position, ids).bits.argmax()) == "SOARE"
    ours, theirs = list[float](), list[float]()
    for _ in range(3):
        ours += [1000 * seconds for seconds in timings(lambda: splits(position, ids))]
        if peer:
            output = subprocess.run([peer, answers, guesses], capture_output=True, text=True, check=True).stdout
            theirs += map(float, _PEERS_TIME.findall(output))
    report.figure(f"The entropy of {len(ids):,} guesses against {len(position.candidate_ids):,}", min(ours), "ms")
    if peer:
        report.figure(f"  beside the peer's {min(theirs):.0f} ms", min(theirs) / min(ours), "times", at_least=1.5)


def whole_process(report: Report, baseline: Path) -> None:
    """The first run of each, which compiles its bytecode and fills its cache, is not counted."""
    with tempfile.TemporaryDirectory() as folder:
        installs = Install(baseline, Path(folder, "old")), Install(Path(sys.executable), Path(folder, "new"))
        _, *runs = [[each.lexiguess("suggest", "salet=.....") for each in installs] for _ in range(26)]
    before, now = (median(run.seconds for run in side) for side in zip(*runs, strict=True))
    report.figure(f"`suggest salet=.....`: {before:.3f} s before, {now:.3f} s now", now / before, "of it", at_most=0.7)
    report.figure("  memory", runs[0][1].megabytes, "MB", at_most=100)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--peer", type=Path, help="wordle_simd's program `first`")
    parser.add_argument("--baseline", type=Path, help="the Python of an install of 614ca1f")
    asked, report = parser.parse_args(), Report()
    if asked.baseline:
        whole_process(report, asked.baseline)
    entropy(report, asked.data, asked.peer)
    report.finish()


if __name__ == "__main__":
    main()
