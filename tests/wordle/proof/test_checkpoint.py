import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import InputError, Limit, Rules, Wordle, solve
from lexiguess.wordle.proof.checkpoint import SEARCH_VERSION
from tests.support import ROOT

SAMPLE = ROOT / "tests" / "samples" / "checkpoint-1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "checkpoint.json"


@pytest.mark.parametrize("opener", [None, "aaala"])
def test_a_search_cut_short_and_resumed_ends_where_a_whole_one_does(board, path, opener):
    whole = solve(board, opener=opener)
    first = solve(board, opener=opener, checkpoint=path, limit=Limit(nodes=1))
    second = solve(board, opener=opener, checkpoint=path)
    assert (first.proven, first.resumed, second.proven) == (False, 0, True)
    assert second.resumed
    assert second.total == second.tree.verify(board).total == whole.total
    assert solve(board, opener=opener, checkpoint=path).nodes <= 1


def test_a_proof_of_the_best_opener_goes_on_to_rank_more(board, path):
    solve(board, checkpoint=path)
    assert solve(board, top=5, checkpoint=path).openers == solve(board, top=5).openers


def test_the_sample_of_version_one_resumes(trap, path):
    shutil.copy(SAMPLE, path)
    solution = solve(Wordle(trap), checkpoint=path)
    assert (solution.total, solution.proven, solution.resumed) == (8, True, 1)


def test_a_checkpoint_lists_every_version_of_the_search_that_added_to_it(trap, path):
    solve(Wordle(trap), checkpoint=path)
    assert json.loads(path.read_text())["search_versions"] == [SEARCH_VERSION]
    shutil.copy(SAMPLE, path)
    solve(Wordle(trap), top=3, checkpoint=path)
    assert json.loads(path.read_text())["search_versions"] == [1, SEARCH_VERSION]


def test_an_empty_file_is_a_fresh_start(trap, path):
    path.touch()
    assert solve(Wordle(trap), checkpoint=path).resumed == 0
    assert json.loads(path.read_text())["version"] == 1


@pytest.mark.parametrize(
    ("change", "rules", "code"),
    [
        (lambda text: text.replace('"version":1', '"version":2'), Rules(), "newer_checkpoint"),
        (lambda text: text.replace('"digest"', '"search_versions":[99],"digest"'), Rules(), "newer_checkpoint"),
        (lambda text: text.replace("[8,8,", "[7,7,"), Rules(), "bad_checkpoint"),
        (lambda text: text[:60], Rules(), "bad_checkpoint"),
        (lambda text: "batch\nlatch\n", Rules(), "bad_checkpoint"),
        (str, Rules(mode="hard"), "other_checkpoint"),
        (str, Rules(turns=3), "other_checkpoint"),
    ],
)
def test_any_other_file_is_refused_and_left_as_it_is(trap, path, change, rules, code):
    path.write_text(text := change(SAMPLE.read_text()))
    with pytest.raises(InputError) as refusal:
        solve(Wordle(trap, rules), checkpoint=path)
    assert (refusal.value.code, path.read_text()) == (code, text)


@given(st.data())
def test_a_mangled_checkpoint_is_refused_or_harmless(trap, path, data):
    text = SAMPLE.read_text()
    start = data.draw(st.integers(0, len(text)))
    path.write_text(text[:start] + data.draw(st.text('019.e"{}[]:, ', max_size=2)) + text[start + 1 :])
    try:
        solution = solve(Wordle(trap), checkpoint=path)
    except InputError:
        return
    assert solution.total == 8
