"""What each release made of its bundled words still opens.

If a change of words or weights fails these, do not write the samples again: see "Changing the bundled words" in
docs/solvers.md.
"""

import gzip
import json
from itertools import chain
from pathlib import Path

import pytest

from lexiguess import InvalidTreeError, Tree, Wordle
from lexiguess.wordle.earlier_words import with_earlier_words
from tests.support import ROOT
from tests.wordle.released import OWN_LIST, boards, digest

SAMPLES = ROOT / "tests" / "samples"
RELEASES = {n: json.loads(gzip.decompress((SAMPLES / f"bundled-proofs-{n}.json.gz").read_bytes())) for n in [2]}
"""By their number. The first release's checkpoints are tested in proof/test_checkpoint.py."""


def each(kind):
    return sorted((release, name) for release, sample in RELEASES.items() for name in sample[kind])


@pytest.mark.parametrize(("release", "name"), each("proofs"))
def test_a_releases_checkpoint_resumes_and_its_tree_is_valid(cli, tmp_path, monkeypatch, release, name):
    proof = RELEASES[release]["proofs"][name]
    monkeypatch.chdir(tmp_path)
    Path("list.txt").write_text(OWN_LIST)
    Path("checkpoint.json").write_text(proof["checkpoint"], "utf-8")
    resumed = cli("solve", *proof["game"], *proof["search"], "--checkpoint", "checkpoint.json", "--json").json
    assert resumed.get("resumed"), resumed
    assert {key: resumed[key] for key in proof["result"]} == proof["result"]
    if proof["tree"]:
        Path("tree.json").write_text(proof["tree"], "utf-8")
        assert cli("verify", "tree.json", *proof["game"], "--json").json["total"] == resumed["total"]


@pytest.mark.parametrize(("release", "lang"), each("lists"))
def test_every_list_of_a_release_can_still_be_had_in_its_order_and_with_its_weights(release, lang):
    today = boards(lang)
    for name, released in RELEASES[release]["lists"][lang].items():
        assert released in map(digest, chain([today[name]], with_earlier_words(today[name]))), name


def test_the_first_releases_tree_is_valid_though_a_word_that_fits_was_added_since():
    path, rows = SAMPLES / "tree-1-bundled.json", ["budge=.ggg."]
    assert "FUDGY" in Wordle(rows=rows).candidates
    assert "FUDGY" not in path.read_text()
    assert Tree.read(path).verify(Wordle()).answers == len(Wordle(rows=rows).candidates) - 1


def test_a_tree_that_fits_no_releases_words_is_at_fault_with_todays(tmp_path):
    (tmp_path / "tree").write_text("budge BGGGB1 fudgy GGGGG2")
    with pytest.raises(InvalidTreeError, match=r"PUDGY.*no such branch"):
        Tree.read(tmp_path / "tree").verify(Wordle(rows=["budge=.ggg."]))
