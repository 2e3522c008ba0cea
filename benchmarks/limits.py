"""Input past the limits is refused at once under a memory cap, and ten times the usual list stays affordable."""

import json
import random
import tempfile
from pathlib import Path

from benchmarks.harness import LEXIGUESS, Report, measure, options
from lexiguess._base import caps

CAP_MEGABYTES = 1_000  # of the heap
LETTERS = "EEEEAAAIIIOOOTTTNNNRRRSSSLLCCUUDDPPMMHGBFYWKVXZJQ"


def refusals(report: Report, folder: Path) -> None:
    with (folder / "large").open("wb") as file:
        file.truncate(100 * caps.FILE_BYTES)
    (folder / "many").write_text("cat\n" * (caps.LIST_ENTRIES + 2))
    (folder / "line").write_text("a" * (caps.FILE_BYTES // 2))
    (folder / "nested").write_text("[" * 1_000_000)
    capped = ["sh", "-c", f'ulimit -d {CAP_MEGABYTES * 1024}; exec "$@"', "sh", *LEXIGUESS]
    for name, arguments in {
        "a file of 6.4 GB": ["suggest", "--words", folder / "large"],
        "a file with no end": ["suggest", "--words", "/dev/zero"],
        "too many words": ["suggest", "--words", folder / "many"],
        "a word of 32 MB": ["suggest", "--words", folder / "line"],
        "a list nested a million deep": ["suggest", "--words", folder / "nested"],
        "a tree nested a million deep": ["verify", folder / "nested"],
        "5,000 rows": ["suggest", *["fuzzy=....."] * 5_000],
        "a million boards": ["suggest", "--boards", 10**6],
        "a word of 100,000 letters": ["suggest", "a" * 100_000 + "=."],
        "a pattern of 100,000 letters": ["hangman", "suggest", "_" * 100_000],
        "a sample of a billion": ["bench", "--sample", 10**9],
        "a century of seconds": ["solve", "--seconds", 3e9],
        "a proof of 100 billion pairs": ["solve", "--lang", "pt", "--length", 11],
    }.items():
        run = min((measure([*capped, *arguments, "--json"]) for _ in range(2)), key=lambda run: run.seconds)
        code = json.loads(run.output)["error"]["code"]
        assert run.status in (1, 2), name
        assert code != "out_of_memory", name
        report.figure(f"Refusing {name} ({code})", run.seconds, "s", at_most=1)


def tenfold(report: Report, folder: Path) -> None:
    generator = random.Random(0)
    for name, length, usual, command in (
        ("suggest", 5, 13_000, ["suggest", "fuzzy=....."]),
        ("suggest, 11 letters", 11, 200_000, ["suggest"]),
        ("hangman bench of frequency", 9, 250_000, ["hangman", "bench", "--strategy", "frequency"]),
    ):
        runs = []
        for size in (usual, usual, 10 * usual):  # the first run fills the cache
            (folder / "words").write_text("\n".join("".join(generator.choices(LETTERS, k=length)) for _ in range(size)))
            runs.append(measure([*LEXIGUESS, *command, "--answers", folder / "words", "--json"]))
        _, small, large = runs
        assert not small.status + large.status, name
        report.figure(
            f"{name}: {usual:,} words and ten times that, time", large.seconds / small.seconds, "times", at_most=12
        )
        report.figure("  memory", large.megabytes / small.megabytes, "times", at_most=10)


def main() -> None:
    options(__doc__).parse_args()
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        refusals(report, Path(folder))
        tenfold(report, Path(folder))
    report.finish()


if __name__ == "__main__":
    main()
