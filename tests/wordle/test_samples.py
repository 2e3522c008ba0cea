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
PAST = "2026-01-01 brand\n2026-01-02 frank\n"


def sample(name):
    data = (SAMPLES / name).read_bytes()
    return json.loads(gzip.decompress(data) if name.endswith(".gz") else data)


PROOFS = {
    f"{release}: {name}": proof
    for release in [1, 2, 3]
    for name, proof in sample(f"bundled-proofs-{release}.json.gz")["proofs"].items()
}


@pytest.mark.parametrize("name", PROOFS)
def test_a_checkpoint_resumes_and_its_tree_is_valid(cli, tmp_path, monkeypatch, name):
    proof = PROOFS[name]
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text(OWN_LIST)
    Path("past.txt").write_text(PAST)
    Path("checkpoint.json").write_text(proof["checkpoint"], "utf-8")
    for _ in range(2):  # The first run migrates it.
        resumed = cli("solve", *proof["game"], *proof["search"], "--checkpoint", "checkpoint.json", "--json").json
        assert resumed.get("resumed"), resumed
        assert {key: resumed[key] for key in proof["result"]} == proof["result"]
        assert json.loads(Path("checkpoint.json").read_bytes())["version"] == 2
    if proof["tree"]:
        Path("tree.json").write_text(proof["tree"], "utf-8")
        verdict = cli("verify", "tree.json", *proof["game"], "--json").json
        assert (verdict.get("total"), verdict.get("missed")) == (resumed["total"], resumed["missed"]), verdict
        today = cli("candidates", *proof["game"], "--json").json["remaining"]
        assert 0 <= verdict["answers"] + len(verdict["missed"]) - today <= len(verdict["dropped"])


def test_a_proof_and_a_tree_open_though_their_language_is_no_longer_offered(cli, tmp_path):
    proof = sample("withdrawn-proof-2.json")
    for name in ("checkpoint", "tree"):
        (tmp_path / name).write_text(proof[name], "utf-8")
    for _ in range(2):
        resumed = cli("solve", *proof["game"], "--checkpoint", tmp_path / "checkpoint", "--json").json
        assert resumed.get("resumed"), resumed
        assert {key: resumed[key] for key in proof["result"]} == proof["result"]
    assert cli("verify", tmp_path / "tree", *proof["game"], "--json").json["total"] == resumed["total"]


def test_a_resumed_proof_says_which_words_it_is_about(cli, tmp_path):
    proof = PROOFS["1: the default options"]
    (path := tmp_path / "checkpoint.json").write_text(proof["checkpoint"])
    said = cli("solve", *proof["game"], "--checkpoint", path).out
    assert f"earlier words or weights, and this result is for its {proof['result']['answers']} answers" in said
    assert "Proven best for the checkpoint's words" in said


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


def test_an_old_tree_is_valid_for_its_own_words_and_names_those_that_it_misses(cli):
    path, today = SAMPLES / "tree-1-bundled.json", Wordle(rows=["budge=.ggg."]).candidates
    verdict = Tree.read(path).verify(Wordle())
    assert (verdict.valid_for, verdict.answers) == ("earlier_words", 1)
    assert "FUDGY" in verdict.missed
    assert verdict.missed == tuple(word for word in today if word != "PUDGY")
    assert cli("verify", path, "--json").json == verdict.to_json()
    said = cli("verify", path).out
    assert "valid only for the earlier words" in said
    assert "FUDGY" in said


def test_a_tree_that_fits_no_releases_words_is_at_fault_with_todays(tmp_path):
    (tmp_path / "tree").write_text("budge BGGGB1 fudgy GGGGG2")
    with pytest.raises(InvalidTreeError, match="no such branch") as fault:
        Tree.read(tmp_path / "tree").verify(Wordle(rows=["budge=.ggg."]))
    assert fault.value.details["missed"] == [
        word for word in Wordle(rows=["budge=.ggg."]).candidates if word != "FUDGY"
    ]
