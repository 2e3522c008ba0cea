import json

import pytest

from lexiguess import InputError, InvalidTreeError, Lexicon, Tree, Wordle

ANSWERS = ["hatch", "patch", "watch"]


def chain(guess, after, feedback, leaf="watch"):
    return {guess: "hatch", after: {feedback: {guess: "patch", after: {feedback: leaf}}}}


def read(tmp_path, fields):
    (tmp_path / "tree.json").write_text(json.dumps(fields))
    return Tree.read(tmp_path / "tree.json")


@pytest.mark.parametrize(
    "fields",
    [
        chain("word", "next", "bgggg", {"word": "watch"}),
        chain("guess", "map", "02222"),
        chain("guess", "children", "2222"),
        chain("guess", "map", "(0, 2, 2, 2, 2)", ["watch"]),
        chain("guess", "map", "240"),
        chain("guess", "map", "80"),
        {"tree": chain("w", "c", "⬛🟩🟩🟩🟩")},
        {"hatch": {"GGGGG": 1, "BGGGG": {"patch": {"GGGGG": "patch", "BGGGG": {"watch": {}}}}}},
        {"guess": "hatch", "size": 3, "-GGGG": {"guess": "patch", "-GGGG": "watch"}},
        {"word": "hatch", "children": [{"pattern": "02222", "word": "patch", "children": {"02222": "watch"}}]},
    ],
)
def test_other_solvers_trees_are_read(tmp_path, fields):
    assert read(tmp_path, fields).verify(Wordle(Lexicon(ANSWERS, ANSWERS))).total == 6


def test_a_tree_that_misses_an_answer_is_still_invalid(tmp_path):
    with pytest.raises(InvalidTreeError, match="WATCH"):
        read(tmp_path, {"word": "hatch", "next": {"bgggg": "patch"}}).verify(Wordle(Lexicon(ANSWERS, ANSWERS)))


@pytest.mark.parametrize("fields", [{}, {"a": 1, "b": 2}, chain("word", "next", "bqggg"), chain("word", "next", "243")])
def test_other_json_is_refused(tmp_path, fields):
    with pytest.raises(InputError, match="cannot be read as a tree"):
        read(tmp_path, fields)
