import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess.errors import InputError
from lexiguess.site.archives import stored_zip
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import archive, packs
from lexiguess.words.bundled.model import Model, chances
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


def contents(path, length):
    spellings, kind_ids, kinds = archive.read(path, length)
    return {spelling: set(kinds[kind]) for spelling, kind in zip(spellings.tolist(), kind_ids, strict=True)}


@given(
    st.dictionaries(st.text("ABÁÑ", min_size=1, max_size=4), st.sets(st.sampled_from(["lemma", "plural"])), min_size=1)
)
def test_words_read_back_in_the_order_of_their_keys(tmp_path_factory, flags):
    path, alphabet = tmp_path_factory.mktemp("archive") / "words.zip", Alphabet("es")
    archive.write(path, alphabet, flags)
    read = [contents(path, length) for length in archive.lengths(path)]
    assert {spelling: kind for words in read for spelling, kind in words.items()} == flags
    assert all(list(map(alphabet.key, words)) == sorted(map(alphabet.key, words)) for words in read)


def test_version_1_of_the_words_opens():
    assert archive.lengths(SAMPLES / "words-v1.zip") == (3, 5)
    assert contents(SAMPLES / "words-v1.zip", 5) == {"ÁRBOL": {"lemma"}, "ARCOS": {"form", "plural"}}


def test_version_1_of_the_model_opens_and_is_logistic():
    model = Model.read(SAMPLES / "words-model-v1.json")
    weights = chances(model.five_letters, np.array([3.0, 4.0]), [["lemma"], ["plural"]], np.array([0, 1]))
    assert weights == pytest.approx(1 / (1 + np.exp([-1, 3 - 2 + 0.5])), rel=0.004)


def test_newer_or_damaged_data_is_refused(tmp_path, monkeypatch):
    (tmp_path / "cut.zip").write_bytes((SAMPLES / "words-v1.zip").read_bytes()[:100])
    (tmp_path / "model.json").write_text(
        json.dumps(json.loads((SAMPLES / "words-model-v1.json").read_text()) | {"version": 2})
    )
    with monkeypatch.context() as later:
        later.setattr(archive, "VERSION", 2)
        archive.write(tmp_path / "newer.zip", Alphabet(), {"CRANE": ()})
        later.setattr(packs, "VERSION", 2)
        (tmp_path / "pack.zip").write_bytes(stored_zip(packs.PackWriter().members))
    for opening in (
        lambda: archive.lengths(tmp_path / "cut.zip"),
        lambda: archive.read(tmp_path / "cut.zip", 5),
        lambda: archive.read(tmp_path / "newer.zip", 5),
        lambda: packs.Pack(tmp_path / "pack.zip"),
        lambda: Model.read(tmp_path / "model.json"),
    ):
        with pytest.raises(InputError, match="Install lexiguess again"):
            opening()
