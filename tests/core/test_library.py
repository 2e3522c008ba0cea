import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

from lexiguess import LexiguessError
from lexiguess._core import library, wordle
from tests.core.results import results
from tests.support import ROOT


def python(*arguments, vectors):
    env = {**os.environ, "LEXIGUESS_VECTORS": vectors}
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, env=env, capture_output=True, text=True)


@pytest.mark.parametrize("vectors", ["baseline", "avx2"])
def test_narrower_vectors_give_the_same_totals_advice_and_nodes(vectors):
    assert python("-m", "tests.core.results", vectors=vectors).stdout == results() + "\n"


def test_the_setting_forces_the_baseline():
    script = "from lexiguess._core import library; print(library.library()._name)"
    assert "-baseline." in python("-c", script, vectors="baseline").stdout


def test_a_setting_that_names_no_level_is_refused():
    done = python("-m", "lexiguess", "suggest", "salet=.....", vectors="sse9")
    assert done.returncode == 2
    assert "LEXIGUESS_VECTORS must be one of baseline, avx2, avx512" in done.stderr


def test_the_loader_expects_the_interface_of_the_header():
    header = (ROOT / "core" / "lexiguess.h").read_text()
    assert re.findall(r"#define LG_INTERFACE (\d+)", header) == [str(library.INTERFACE)]


@pytest.fixture
def own_copy(tmp_path, monkeypatch):
    """Where the loader will look for the baseline."""
    original = library._path("baseline")
    monkeypatch.setattr(library, "FOLDER", tmp_path)
    return shutil.copy(original, tmp_path / original.name)


def refusal():
    with pytest.raises(LexiguessError, match="Install lexiguess again") as refused:
        library._load("baseline")
    return refused.value.code


def test_a_missing_library_is_named(own_copy):
    own_copy.unlink()
    assert refusal() == "missing_core"


def test_a_library_for_another_machine_is_refused(own_copy):
    shutil.copy(ROOT / "src/lexiguess/_core/lib/wasm32-baseline.wasm", own_copy)
    assert refusal() == "foreign_core"


def test_a_library_of_another_version_is_refused(own_copy, monkeypatch):
    monkeypatch.setattr(library, "INTERFACE", library.INTERFACE + 1)
    assert refusal() == "foreign_core"


@pytest.mark.parametrize(
    ("words", "ids"),
    [
        (np.zeros((3, 5), np.int8), np.zeros(1, np.int32)),
        (np.zeros((5, 3), np.uint8).T, np.zeros(1, np.int32)),
        (np.zeros((3, 5), np.uint8), np.zeros(1, np.int64)),
        (np.zeros((3, 5), np.uint8), np.array([3], np.int32)),
        (np.zeros((3, 5), np.uint8), np.array([-1], np.int32)),
    ],
)
def test_an_array_that_the_core_would_misread_never_reaches_it(words, ids):
    with pytest.raises((TypeError, IndexError)):
        wordle.lay_out(words, ids)
