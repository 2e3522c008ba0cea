"""Print, as JSON, the CPU seconds that the library takes for everyday work. `against_release` runs it in two installs.

    python workloads.py DATA

It uses the public names alone, and lists from DATA, so that any release does the same work.
"""

import json
import math
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

from lexiguess import Boards, Lexicon, Limit, Rules, Wordle, evaluate, review, solve, suggest

ONE_THREAD = Limit(threads=1)


def skewed(path: Path) -> dict[str, float]:
    """Seeded weights, spread about as the learned ones are: a fifth are heavy, and the rest fall away."""
    chance = random.Random(0)
    return {word: max(1 / (1 + math.exp(chance.gauss(3.5, 3))), 1e-5) for word in path.read_text().split()}


def workloads(data: Path) -> dict[str, Callable[[], object]]:
    guesses, enable = data / "en/guesses-12972.txt", data / "en/enable-172823.txt"
    closed = Lexicon(guesses, data / "en/answers-2315.txt")
    open_list, weighted = Lexicon(skewed(guesses)), Lexicon(skewed(enable))
    grey = {length: Wordle(weighted, Rules(length), [("q" * length, "." * length)]) for length in range(4, 12)}
    rows = ["salet=.....", "crane=.y...", "adieu=...y.", "stare=..y.y", "house=.g...", "trace=y...y"]
    boards = Boards(closed, Rules(boards=4), ["salet=.....,.y...,...y.,y...."])

    def games(lexicon: Lexicon, rules: Rules, opener: str) -> Callable[[], object]:
        return lambda: evaluate(Wordle(lexicon, rules), opener=opener, sample=150, limit=ONE_THREAD)

    return {
        "best, after six first rows": lambda: [suggest(Wordle(open_list, rows=[row])) for row in rows],
        "best, 150 games on the original lists": games(closed, Rules(), "salet"),
        "best, 150 games on weighted words": games(weighted, Rules(), "slate"),
        "best, the same in hard mode": games(weighted, Rules(mode="hard"), "slate"),
        "best, the same at 4 letters": games(weighted, Rules(4), "tale"),
        "best, the same at 6 letters": games(weighted, Rules(6), "tailer"),
        "best, whole lists of 4 to 11 letters": lambda: [suggest(position) for position in grey.values()],
        "entropy, the same": lambda: [suggest(position, "entropy") for position in grey.values()],
        "Narrowing, the same": lambda: [grey[n].play("regulations"[:n], "." * n) for n in list(grey) * 50],
        "Four boards": lambda: suggest(boards),
        "A review": lambda: review(Wordle(closed), ["adieu", "story", "crown"], "crown"),
        "Absurdle's shortest win": lambda: solve(Wordle(closed, Rules(absurdle=True))),
    }


def least_seconds(work: Callable[[], object]) -> float:
    """Of two runs, the first of which also loads the words."""
    seconds = []
    for _ in range(2):
        start = time.process_time()
        work()
        seconds.append(time.process_time() - start)
    return min(seconds)


if __name__ == "__main__":
    print(json.dumps({name: least_seconds(work) for name, work in workloads(Path(sys.argv[1])).items()}))
