"""What bundling many languages costs: the wheel's size, and nothing at all for one who uses a single language.

Each command runs twice, side by side: on the package as it is, and on a copy that has no other language's words.
"""

import shutil
import sys
import tempfile
from pathlib import Path

import lexiguess
from benchmarks.harness import Process, Report, measure, options
from lexiguess.words.languages import DEFAULT_LANG, bundled_languages

PACKAGE = Path(lexiguess.__file__).parent
REPEAT = 3

# Runs the command line, then prints the size of the other languages' words and books that it opened.
WATCHED = """
import atexit, pathlib, sys
lang, opened = sys.argv[-1], set()
sys.addaudithook(lambda event, details: opened.add(str(details[0])) if event == "open" else None)
def foreign_bytes():
    paths = [path for path in map(pathlib.Path, list(opened)) if path.parts[-4:-2] == ("bundled", "data")]
    paths = [path for path in paths if path.name in ("words.zip", "labels.zip", "book.json")]
    print(sum(path.stat().st_size for path in paths if path.parent.name != lang))
atexit.register(foreign_bytes)
from lexiguess.cli import main
main()
"""
COMMANDS = {"an opener": ("suggest",), "a Hangman letter": ("hangman", "suggest", "_______")}


def alone(lang: str, folder: Path) -> Path:
    """A copy of the package in which no other language is bundled. The default one lends others its model."""
    copy = shutil.copytree(PACKAGE, folder / lang / PACKAGE.name)
    for other in set(bundled_languages()) - {lang}:
        for name in ("words.zip", "labels.zip", "book.json", *["model.json"] * (other != DEFAULT_LANG)):
            (copy / "words" / "bundled" / "data" / other / name).unlink()
    return copy.parent


def run(root: Path, *arguments: str) -> Process:
    process = measure([sys.executable, "-c", WATCHED, *arguments], {"PYTHONPATH": str(root)})
    assert not process.status, arguments
    return process


def costs(report: Report, lang: str, folder: Path) -> None:
    roots = PACKAGE.parent, alone(lang, folder)
    for name, command in COMMANDS.items():
        runs = [[run(root, *command, "--lang", lang) for root in roots] for _ in range(1 + REPEAT)][1:]
        among_others, by_itself = zip(*runs, strict=True)
        opened = int(among_others[0].output.split()[-1])
        report.figure(f"{lang}, {name}: other languages' words and books opened", opened, "bytes", at_most=0)
        for measured, unit, noise in (("cpu_seconds", "s of CPU", 1.15), ("megabytes", "MB", 1.02)):
            ours, its = (min(getattr(each, measured) for each in side) for side in (among_others, by_itself))
            report.figure(f"{lang}, {name}: beside {its:.3g} alone", ours, unit, at_most=round(its * noise, 2))


def wheel_megabytes(folder: Path) -> float:
    built = measure(["uv", "build", "--wheel", "--out-dir", folder])
    assert not built.status
    return next(folder.glob("*.whl")).stat().st_size / 1e6


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--lang", choices=bundled_languages(), action="append", help="by default, the default one")
    parser.add_argument("--no-wheel", action="store_true", help="don't build the wheel, which takes half a minute")
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder:
        for lang in asked.lang or [DEFAULT_LANG]:
            costs(report, lang, Path(folder))
        if not asked.no_wheel:
            report.figure("The wheel", wheel_megabytes(Path(folder)), "MB", at_most=25)
    report.finish()


if __name__ == "__main__":
    main()
