"""The first release's words, and what it stored for users' lists in languages whose letters have changed since.

The samples are what it wrote, and how it went on to play each game.
"""

import json

import pytest

from lexiguess import Lexicon, Wordle, solve
from lexiguess.words.bundled.first_release import FirstReleaseLexicon
from lexiguess.words.lexicon import bundled
from tests.support import ROOT

SAMPLE = ROOT / "tests" / "samples" / "other-languages-1.json"
STORED = json.loads(SAMPLE.read_text("utf-8"))


def test_its_words_are_of_the_kinds_that_they_are_today():
    words = FirstReleaseLexicon(bundled()).vocabulary(5)
    ids = [words.find("crane"), words.find("whore")]
    assert words.find("fudgy") is None
    assert (words.common[ids].tolist(), words.offensive[ids].tolist()) == ([True, False], [False, True])


@pytest.mark.parametrize("name", STORED["proofs"])
def test_a_checkpoint_resumes_and_its_tree_is_valid(name, cli, tmp_path):
    (lang, role), proof = name.split(), STORED["proofs"][name]
    (checkpoint := tmp_path / "checkpoint.json").write_text(proof["checkpoint"])
    (words := tmp_path / "words.txt").write_text("\n".join(STORED["lists"][lang]), encoding="utf-8")
    solution = solve(Wordle(Lexicon(**{role: words}, lang=lang)), checkpoint=checkpoint)
    assert (solution.total, solution.proven, bool(solution.resumed)) == (proof["total"], True, True)
    for file, text in {"tree.json": json.dumps(proof["tree"]), "tree.txt": proof["text"]}.items():
        (tmp_path / file).write_text(text, encoding="utf-8")
        options = ["--lang", lang, f"--{role}", words, "--json"]
        assert cli("verify", tmp_path / file, *options).json["total"] == proof["total"]
    assert cli("bench", "--tree", tmp_path / file, *options).json["total"] == proof["total"]
