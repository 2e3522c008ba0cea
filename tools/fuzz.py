"""Fuzz one of our parsers with atheris. Only our own errors may escape.

uv run --with atheris python -m tools.fuzz PARSER [libFuzzer options, such as -max_total_time=60]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

PARSING = "feedback rules setup share boards position conflicts clues trees.tree trees.tree_json trees.tree_text"
MODULES = [f"lexiguess.wordle.{name}" for name in f"{PARSING} trees.verify trees.node proof.checkpoint".split()]
MODULES += ["lexiguess.words", "lexiguess.hangman.position", "lexiguess.hangman.rules", "lexiguess._base.files"]

with atheris.instrument_imports(include=MODULES):
    from lexiguess import Feedback, Hangman, Lexicon, LexiguessError, Tree, Wordle, read_share, solve
    from lexiguess.wordle.conflicts import require_fit
    from lexiguess.wordle.setup import Settings

WORDS = Lexicon(["blimp", "sueño"], ["batch", "latch", "match", "patch"], lang="es")
FOLDER = tempfile.TemporaryDirectory()


def text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")  # as Python reads a command line


def file(data: bytes) -> Path:
    path = Path(FOLDER.name, "input")
    path.write_bytes(data)
    return path


def solved(name: str, **options: Path) -> bytes:
    solution = solve(Wordle(WORDS), **options)
    if not options:
        solution.tree.write(Path(FOLDER.name, name))
    return Path(FOLDER.name, name).read_bytes()


# Each parser, and good inputs for the fuzzer to start from.
PARSERS = {
    "feedback": (lambda data: Feedback.parse(text(data), 5), lambda: ["..y?🟩".encode()]),
    "rows": (
        lambda data: require_fit(Settings().position(WORDS, text(data).split("\n"))),
        lambda: [b"blimp=.y...\nbatch=.gggg", "sueño=.....,..y..\nlatch=ggggg,.gggg".encode()],
    ),
    "share": (
        lambda data: read_share(text(data)).to_json(),
        lambda: ["Wordle 1,234 2/6*\n⬛🟨⬛⬛:large_green_square:\n🟩🟩🟩🟩🟩".encode()],
    ),
    "pattern": (
        lambda data: Hangman(WORDS, *text(data).split("\n")[:2]).candidates,
        lambda: [b"_a__h\nez", b"___-.. _'_"],
    ),
    "words": (
        lambda data: Lexicon(answers=file(data), lang="es").vocabulary(5, phrases=True, answers_only=True),
        lambda: [
            b'word;count\r\n"crane";1,5\nslate;2',
            b'[["crane", 1], {"word": "cake"}]',
            b"# a\n1. cake, ice cream",
        ],
    ),
    "tree": (lambda data: Tree.read(file(data)).verify(Wordle(WORDS)), lambda: [solved("t.json"), solved("t.txt")]),
    "checkpoint": (
        lambda data: solve(Wordle(WORDS), checkpoint=file(data)),
        lambda: [solved("c", checkpoint=Path(FOLDER.name, "c"))],
    ),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in PARSERS:
        sys.exit(f"{__doc__}\nPARSER is one of {', '.join(PARSERS)}.")
    parse, examples = PARSERS[sys.argv[1]]
    corpus = Path(FOLDER.name, "corpus")
    corpus.mkdir()
    for index, example in enumerate(examples()):
        (corpus / str(index)).write_bytes(example)

    def attempt(data: bytes) -> None:
        with suppress(LexiguessError):
            parse(data)

    atheris.Setup([sys.argv[0], str(corpus), *sys.argv[2:]], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
