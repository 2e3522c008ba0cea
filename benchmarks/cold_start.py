"""First uses, with nothing cached: a server's first answers, loading words, and building and installing the package."""

import sys
import tempfile
import time
from pathlib import Path

from benchmarks.harness import LEXIGUESS, Report, measure, run_parts
from lexiguess.words.languages import bundled_languages
from tests.servers import SERVE, Server

FIRST_REQUESTS = {
    "the page": ("/", None, None),
    "a new game": ("/api/v1/games", {}, None),
    "a best suggestion": ("/api/v1/wordle/suggest", {"rows": [{"guess": "salet", "feedback": "..y.."}]}, 3),
    "a Hangman suggestion": ("/api/v1/hangman/suggest", {"pattern": "_a___", "missed": "e"}, 4),
    "a letter by spelling": ("/api/v1/hangman/suggest", {"pattern": "zq_____"}, 4),
}

# Prints the seconds that it takes, after its imports, to load a lexicon at some lengths, or at all.
_LOADING = """
import time
from lexiguess import Lexicon
start, lexicon = time.perf_counter(), Lexicon({})
[lexicon.vocabulary(length, answers_only=True) for length in {} or lexicon.lengths]
print(time.perf_counter() - start)
"""

# Runs the command line, then prints how many of other languages' lists and books it opened.
_WATCHED = """
import atexit, re, sys
opened, foreign = set(), re.compile(r"bundled.data.(?!en).*(words.zip|labels.zip|book.json)")
sys.addaudithook(lambda event, details: opened.add(str(details[0])) if event == "open" else None)
atexit.register(lambda: print(sum(bool(foreign.search(path)) for path in list(opened))))
from lexiguess.cli import main
main()
"""


def server(report: Report, _: Path) -> None:
    for name, (path, body, most) in FIRST_REQUESTS.items():
        with tempfile.TemporaryDirectory() as empty:
            start = time.perf_counter()
            with Server(*SERVE, "--database", Path(empty, "games"), env={"LEXIGUESS_CACHE": empty}) as started:
                reply = started.get(path) if body is None else started.post(path, body)
                assert reply.status_code < 300, reply.text
                report.figure(f"From the start to {name}", time.perf_counter() - start, "s", at_most=most)


def words(report: Report, data: Path) -> None:
    with tempfile.TemporaryDirectory() as cache:
        env = {"LEXIGUESS_CACHE": cache}
        largest = measure([*LEXIGUESS, "suggest", "--lang", "pt", "--length", 11], env)
        report.figure("`suggest` on the largest list: whole process", largest.seconds, "s")
        report.figure("  memory", largest.megabytes, "MB", at_most=700)
        for name, lexicon, lengths, most in (
            *((f"Every length of {lang}", f"lang={lang!r}", [], 2) for lang in bundled_languages()),
            ("English at five letters, again", "", [5], 0.05),
            ("The largest list, again", "lang='pt'", [11], 1),
            ("IME-USP as --answers", f"answers={str(data / 'pt/ime-usp-245366.txt')!r}, lang='pt'", [], 1),
        ):
            seconds = float(measure([sys.executable, "-c", _LOADING.format(lexicon, lengths)], env).output)
            report.figure(name, seconds, "s", at_most=most)
    for command in ("suggest",), ("hangman", "suggest", "_______"):
        opened = int(measure([sys.executable, "-c", _WATCHED, *command]).output.split()[-1])
        report.figure(f"Other languages' files that `{' '.join(command)}` opens", opened, at_most=0)


def package(report: Report, _: Path) -> None:
    """With uv. The installed size is without bytecode, as a serverless host counts it."""
    with tempfile.TemporaryDirectory() as folder:
        built = measure(["uv", "build", "--wheel", "--out-dir", folder], {"ZIG_GLOBAL_CACHE_DIR": f"{folder}/zig"})
        wheel, target = next(Path(folder).glob("*.whl")), Path(folder, "installed")
        report.figure("Building a wheel, with nothing compiled before", built.seconds, "s", at_most=40)
        report.figure("The wheel", wheel.stat().st_size / 1e6, "MB", at_most=25)
        needs = [line for line in Path("requirements.txt").read_text("utf-8").splitlines() if not line.startswith(".")]
        (listed := Path(folder, "needs.txt")).write_text("\n".join(needs), "utf-8")
        assert not measure(["uv", "pip", "install", "--target", target, wheel, "-r", listed]).status
        size = sum(file.stat().st_size for file in target.rglob("*") if file.is_file())
        report.figure("Installed, with requirements.txt", size / 2**20, "MB", at_most=260)


if __name__ == "__main__":
    run_parts(__doc__, server, words, package)
