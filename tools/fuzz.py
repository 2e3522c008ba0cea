"""Fuzz one of our parsers with atheris. Only our own errors may escape.

uv run --with atheris python -m tools.fuzz PARSER [libFuzzer options, such as -max_total_time=60]
"""

import gzip
import io
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris
import openpyxl

PARSING = (
    "feedback rules setup share share_titles boards position conflicts clues trees.tree trees.tree_json trees.tree_text"
)
MODULES = [
    f"lexiguess.wordle.{name}"
    for name in f"{PARSING} trees.other_json trees.verify trees.node proof.checkpoint".split()
]
MODULES += ["lexiguess.words", "lexiguess._base.files"]
MODULES += [f"lexiguess.hangman.{name}" for name in ("patterns", "position", "rules")]

with atheris.instrument_imports(include=MODULES):
    from lexiguess import Feedback, Hangman, Lexicon, LexiguessError, Tree, Wordle, read_share, solve
    from lexiguess.wordle.conflicts import require_fit
    from lexiguess.wordle.setup import Settings

WORDS = Lexicon(["blimp", "sueño", "Dr. No"], ["batch", "latch", "match", "patch"], lang="es")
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


def workbook() -> bytes:
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["word", "count"], ["crane", 1.5], ["slate", 2]):
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def read_words(data: bytes) -> None:
    """The first byte chooses the options."""
    column, weights = (
        (None, None, 2, "word", "all", "line", "a!b")[sum(data[:1]) % 7],
        (None, "none", 2)[sum(data[:1]) % 3],
    )
    lexicon = Lexicon(answers=file(data[1:]), lang="es", column=column, weights=weights)
    lexicon.vocabulary(5, phrases=True, answers_only=True)


WORD_FILES = [
    b'word;count\r\n"crane";1,5\nslate;2\ntotal;3,5',
    b'{"a": [["crane", 1], {"word": "cake"}], "b": {"crane": {"count": 2}, "cake": {"count": 3}}}',
    b'{"word": "crane"}\n{"word": "cake"}',
    b"const a = [{word: 'crane', id: 1}, /* b */ {word: `\\u00f1u`}]\nb = 'a b'.split()",
    b"# a\n1. cake, ice cream\nDr. No, 2\nApollo 13",
    b"#separator:tab\n#html:true\n#tags column:2\n<b>crane</b>\tbird",
    b"| word | count |\n|---|---|\n| crane | 12 |",
    b"2\ncrane/SM\nslate",
    b"crane - a bird\nslate: a rock",
    b"1 crane 120\n2 slate 7",
    b"Mar 03 2024 Day 1 CRANE\n2024-03-04,#2,slate",
    b"crane slate abide\nolden house mouse",
]
SHARED = [
    "[14/03, 08:15] Sam: Wordle (RO) 1,234 2/6*\n⬛🟨⬛⬛:large_green_square:\n🟩🟩🟩🟩🟩\nwordle.global/ro",
    "Daily Dordle #12 1&2/7\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩",
    "term.ooo/4 #1\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩\n\n🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩",
    "lexiguess termo PT X/∞**\nSUTOM #1 -/6\n🟥🟦🟡🟦🟥🟦",
]
OTHER_TREE = (
    b'{"word": "batch", "map": {"02222": {"latch": {"240": "match"}}, "0": {"guess": "patch", "c": [{"hint": 2}]}}}'
)

# Each parser, and good inputs for the fuzzer to start from.
PARSERS = {
    "feedback": (lambda data: Feedback.parse(text(data), 5), lambda: ["..y?🟩".encode()]),
    "rows": (
        lambda data: require_fit(Settings().position(WORDS, text(data).split("\n"))),
        lambda: [b"blimp=.y...\nbatch=.gggg", "sueño=.....,..y..\nlatch=ggggg,.gggg".encode()],
    ),
    "share": (
        lambda data: read_share(text(data)).to_json(),
        lambda: list(map(str.encode, SHARED)),
    ),
    "pattern": (
        lambda data: Hangman(WORDS, *text(data).split("\n")[:2]).candidates,
        lambda: [b"_a__h\nez", b"___-.. _'_", b"__. _\\? 2!"],
    ),
    "words": (read_words, lambda: [b"\0" + data for data in WORD_FILES]),
    "packed": (read_words, lambda: [b"\0" + data for data in (workbook(), gzip.compress(WORD_FILES[0]))]),
    "tree": (
        lambda data: Tree.read(file(data)).verify(Wordle(WORDS)),
        lambda: [solved("t.json"), solved("t.txt"), OTHER_TREE],
    ),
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
