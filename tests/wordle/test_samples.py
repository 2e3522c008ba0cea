"""The checkpoints and trees that releases wrote still open, whatever has become of the bundled words.

The samples hold what a release wrote, and what it found. They are never written again.
"""

import gzip
import json
from pathlib import Path

import pytest

from lexiguess import InvalidTreeError, Lexicon, Rules, Tree, Wordle, solve
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"
OWN_LIST = "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\nblimp\nfudgy\nzzxyq\n"


def sample(name):
    data = (SAMPLES / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


PROOFS = {
    f"{release}: {name}": proof
    for release in [2]
    for name, proof in sample(f"bundled-proofs-{release}.json.gz")["proofs"].items()
}


@pytest.mark.parametrize("name", PROOFS)
def test_a_checkpoint_resumes_and_its_tree_is_valid(cli, tmp_path, monkeypatch, name):
    proof = PROOFS[name]
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text(OWN_LIST)
    Path("checkpoint.json").write_text(proof["checkpoint"], "utf-8")
    resumed = cli("solve", *proof["game"], *proof["search"], "--checkpoint", "checkpoint.json", "--json").json
    assert resumed.get("resumed"), resumed
    assert {key: resumed[key] for key in proof["result"]} == proof["result"]
    if proof["tree"]:
        Path("tree.json").write_text(proof["tree"], "utf-8")
        assert cli("verify", "tree.json", *proof["game"], "--json").json["valid"]


EVERYDAY = ["blimp", "climb", "clamp", "fudgy", "plumb", "table", "which", "thumb", "bitch", "zzxyq"]
RHYMES = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
BEGUN_BY_THE_FIRST_RELEASE = {
    "lists": lambda: (Wordle(Lexicon(EVERYDAY, RHYMES)), None),
    "answers": lambda: (Wordle(Lexicon(answers=RHYMES), refused=["blimp"]), "clamp"),
    "bundled": lambda: (Wordle(Lexicon(lang="pt"), Rules(mode="hard"), ["termo=.g.yy"], used=["medos"]), None),
    "accents": lambda: (
        Wordle(Lexicon(["mască", "masca", "masci", "carte", "cărți", "fasca"], lang="ro", accents="exact")),
        None,
    ),
}


@pytest.mark.parametrize("name", BEGUN_BY_THE_FIRST_RELEASE)
def test_a_proof_on_the_first_releases_words_and_weights_resumes(tmp_path, name):
    proof = sample("checkpoints-1-learned.json")[name]
    (path := tmp_path / "checkpoint.json").write_text(proof["checkpoint"])
    position, opener = BEGUN_BY_THE_FIRST_RELEASE[name]()
    for _ in range(2):
        solution = solve(position, opener=opener, checkpoint=path)
        assert (solution.opener, solution.total, solution.proven) == (proof["opener"], proof["total"], True)
        assert solution.resumed == proof["tasks"]


OTHER_LETTERS = sample("other-languages-1.json")


@pytest.mark.parametrize("name", OTHER_LETTERS["proofs"])
def test_a_proof_in_the_first_releases_letters_resumes_and_its_tree_is_valid(name, cli, tmp_path):
    (lang, role), proof = name.split(), OTHER_LETTERS["proofs"][name]
    (checkpoint := tmp_path / "checkpoint.json").write_text(proof["checkpoint"])
    (words := tmp_path / "words.txt").write_text("\n".join(OTHER_LETTERS["lists"][lang]), encoding="utf-8")
    for _ in range(2):
        solution = solve(Wordle(Lexicon(**{role: words}, lang=lang)), checkpoint=checkpoint)
        assert (solution.total, solution.proven, bool(solution.resumed)) == (proof["total"], True, True)
    for file, text in {"tree.json": json.dumps(proof["tree"]), "tree.txt": proof["text"]}.items():
        (tmp_path / file).write_text(text, encoding="utf-8")
        options = ["--lang", lang, f"--{role}", words, "--json"]
        assert cli("verify", tmp_path / file, *options).json["total"] == proof["total"]
    assert cli("bench", "--tree", tmp_path / file, *options).json["total"] == proof["total"]


def test_the_first_releases_tree_is_valid_though_a_word_that_fits_was_added_since():
    assert "FUDGY" in Wordle(rows=["budge=.ggg."]).candidates
    assert Tree.read(SAMPLES / "tree-1-bundled.json").verify(Wordle()).answers == 1


def test_a_tree_that_fits_no_releases_words_is_at_fault_with_todays(tmp_path):
    (tmp_path / "tree").write_text("budge BGGGB1 fudgy GGGGG2")
    with pytest.raises(InvalidTreeError, match=r"PUDGY.*no such branch"):
        Tree.read(tmp_path / "tree").verify(Wordle(rows=["budge=.ggg."]))
