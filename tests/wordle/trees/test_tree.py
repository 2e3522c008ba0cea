import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import (
    InputError,
    InvalidTreeError,
    Lexicon,
    LexiguessError,
    Rules,
    Tree,
    Wordle,
    evaluate,
    solve,
    suggest,
)
from lexiguess.wordle.trees import tree as tree_module
from tests.support import ROOT, shared_file

SAMPLES = ROOT / "tests" / "samples"

TEXT = """\
batch BGGGG1 latch BGGGG2 match GGGGG3
                   GGGGG2
      GGGGG1
"""


@pytest.fixture
def three():
    return Wordle(Lexicon(["blimp"], ["batch", "latch", "match"]))


@pytest.fixture
def read(tmp_path):
    def from_text(content):
        (tmp_path / "tree").write_bytes(content if isinstance(content, bytes) else content.encode())
        return Tree.read(tmp_path / "tree")

    return from_text


@pytest.mark.parametrize(("mode", "total", "worst"), [("normal", 7920, 5), ("hard", 8122, 6)])
def test_selbys_trees_verify_and_are_written_back_line_for_line(original, mode, total, worst):
    path = shared_file(f"en/salet-{mode}-2315.tree")
    tree = Tree.read(path)
    verdict = tree.verify(Wordle(original, Rules(mode=mode)))
    assert (verdict.total, verdict.worst) == (total, worst)
    assert tree.to_text().splitlines() == [line.rstrip() for line in path.read_text().splitlines()]


@pytest.mark.parametrize("name", ["tree-1.json", "tree-1.txt", "tree-1.html", "tree-2.json", "tree-2.html"])
def test_the_samples_of_each_version_open(three, name):
    assert Tree.read(SAMPLES / name).verify(three).histogram == {1: 1, 2: 1, 3: 1}


@pytest.mark.parametrize("name", ["tree.json", "tree.txt"])
@pytest.mark.parametrize(
    ("lang", "accents", "answers"),
    [
        ("pt", "fold", ["ações", "limão", "irmão", "avião"]),
        ("ro", "exact", ["mască", "masca", "șarpe", "sarpe"]),
        ("tr", "exact", ["İNCİR", "ışıma", "kırık", "kirik"]),
        ("de", "fold", ["straße", "größen", "grüßen", "strafe"]),
    ],
)
def test_a_written_tree_reads_back_in_any_alphabet(tmp_path, name, lang, accents, answers):
    position = Wordle(Lexicon(answers, answers, lang=lang, accents=accents), Rules(len(answers[0])))
    solution = solve(position)
    solution.tree.write(tmp_path / name)
    assert Tree.read(tmp_path / name).verify(position).total == solution.total
    assert (tmp_path / name).read_text(encoding="utf-8").startswith("{") == name.endswith(".json")


def test_suggest_and_bench_follow_a_tree(board):
    solution = solve(board)
    assert suggest(board, solution.tree).suggestions[0].word == solution.opener
    assert evaluate(board, solution.tree).total == solution.total


def test_a_tree_solved_from_rows_keeps_them(trap, read):
    position = Wordle(trap, rows=["catch=.gggg"])
    tree = solve(position).tree
    assert tree.guess(position) == "BLIMP"
    assert read(json.dumps(tree.to_json())).verify(Wordle(trap)).total == 8
    assert tree.to_text().startswith("catch BGGGG1 blimp ")
    assert read(tree.to_text()).verify(position).total == 8


def test_rows_that_leave_the_tree_are_named(three, read):
    with pytest.raises(InputError, match='Row 1 leaves the tree, which plays "BATCH"'):
        read(TEXT).guess(three.play("latch", ".gggg"))
    with pytest.raises(InputError, match="no guess after row 1"):
        read(TEXT).guess(three.play("batch", "g...."))


@pytest.mark.parametrize(
    "form",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.upper(),
        TEXT.lower().replace(" ", "\t"),
        "# made by hand\n\n" + "\n".join(map(str.strip, TEXT.splitlines())),
        "batch BGGGG1 latch BGGGG2 match GGGGG3\nbatch BGGGG1 latch GGGGG2\nbatch GGGGG1",
    ],
)
def test_the_text_is_read_however_it_was_saved(three, read, form):
    assert read(form).verify(three).total == 6


@pytest.mark.parametrize(
    ("text", "marks", "fault", "secret"),
    [
        (TEXT.replace("                   GGGGG2\n", ""), {}, "missing_branch", "LATCH"),
        (TEXT.replace("BGGGG2", "YGGGG2"), {}, "missing_branch", "MATCH"),
        (TEXT.replace("match", "blimp"), {}, "missing_branch", "MATCH"),
        (TEXT.replace("latch", "zatch"), {}, "unknown_word", "LATCH"),
        (TEXT.replace("latch", "lat"), {}, "wrong_length", "LATCH"),
        (TEXT, {"rules": Rules(turns=2)}, "out_of_turns", "MATCH"),
        (TEXT, {"refused": ["latch"]}, "refused_word", "MATCH"),
        (TEXT.replace("latch", "blimp"), {"rules": Rules(mode="hard")}, "hard_mode", "LATCH"),
    ],
)
def test_the_first_fault_is_named_with_its_secret(three, read, text, marks, fault, secret):
    with pytest.raises(InvalidTreeError, match=secret) as error:
        read(text).verify(Wordle(three.lexicon, **marks))
    assert (error.value.details["fault"], error.value.details["secret"]) == (fault, secret)


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("", InputError, "It is empty"),
        ("batch latch", InputError, "in place of colours"),
        ("batch BGGGG1 latch", InputError, "with no colours"),
        ("batch BGGGG2", InvalidTreeError, "Line 1: turn 2 does not follow"),
        ("batch GGGGG1 latch GGGGG2", InvalidTreeError, "turn 2 does not follow"),
        ("batch GGGGG1\nlatch GGGGG1", InvalidTreeError, "Line 2.*same position"),
        ('{"format": "lexiguess-tree",\n', InputError, "breaks off at line 2"),
        ('{"guess": "batch"}', InputError, '"format" is missing'),
        ('{"format": "lexiguess-tree", "version": 3}', InputError, "newer lexiguess"),
        ('{"format": "lexiguess-tree", "version": 1, "tree": {"guess": "a"}, "given": 1}', InputError, '"given"'),
        ("[" * 100_000, InputError, "cannot be read as a tree"),
    ],
    ids=range(11),
)
def test_a_damaged_file_is_refused_with_the_cause(read, text, kind, words):
    with pytest.raises(kind, match=words):
        read(text)


@settings(max_examples=200)
@given(st.sampled_from(["tree-1.json", "tree-1.txt", "tree-2.json"]), st.data())
def test_only_our_own_errors_escape_from_a_mangled_tree(three, read, name, data):
    text = (SAMPLES / name).read_text()
    start = data.draw(st.integers(0, len(text)))
    text = (
        text[:start]
        + data.draw(st.text('GBY-123 \n"{}[]:,at', max_size=3))
        + text[start + data.draw(st.integers(0, 9)) :]
    )
    try:
        verdict = read(text).verify(three)
    except LexiguessError:
        return
    assert verdict.total == 6


@pytest.fixture
def older():
    """A tree's JSON, as a release whose bundled words lacked HATCH would have written it; and today's position."""
    rows = ["watch=.gggg"]
    fields = solve(Wordle(rows=rows, refused=["hatch"])).tree.to_json()
    return fields | {"made_for": fields["made_for"] | {"bundle": "another"}}, Wordle(rows=rows)


def test_a_tree_on_other_bundled_words_is_valid_for_its_own_and_is_played_once(read, older, monkeypatch):
    (fields, today), played, replay = older, [], tree_module.replay
    monkeypatch.setattr(tree_module, "replay", lambda *arguments: played.append(1) or replay(*arguments))
    verdict = read(json.dumps(fields)).verify(today)
    assert (verdict.valid_for, verdict.missed, verdict.dropped) == ("earlier_words", ("HATCH",), ())
    assert (verdict.answers, len(played)) == (len(today.candidates) - 1, 1)


def test_a_tree_that_plays_a_word_which_has_left_the_bundled_ones_names_it(read):
    rows = ["watch=.gggg"]
    fields = solve(Wordle(Lexicon(["latch", "zatch"]), rows=rows)).tree.to_json()
    fields["made_for"]["bundle"] = "another"
    verdict = read(json.dumps(fields)).verify(Wordle(rows=rows))
    assert (verdict.valid_for, verdict.total, verdict.dropped) == ("earlier_words", 3, ("ZATCH",))


def test_a_lost_branch_does_not_pass_for_earlier_words(read, older):
    fields, today = older
    fields["tree"]["after"]["-GGGG"]["after"].popitem()
    with pytest.raises(InvalidTreeError, match="no such branch"):
        read(json.dumps(fields)).verify(today)


def test_a_tree_on_todays_words_or_a_users_must_find_every_answer(older):
    _, today = older
    for made in (Wordle(rows=today.rows, used=["hatch"]), Wordle(Lexicon(answers=["batch", "latch"]), rows=today.rows)):
        with pytest.raises(InvalidTreeError) as fault:
            solve(made).tree.verify(today)
        assert "HATCH" in fault.value.details["missed"]


def test_a_tree_keeps_its_letters_when_the_language_changes_them(read):
    words = ["sääri", "koira"]
    fields = solve(Wordle(Lexicon(words)), opener="koira").tree.to_json()
    fields["made_for"]["alphabet"]["lang"] = fields["lang"] = "fi"  # as if Finnish had once folded Ä
    verdict = read(json.dumps(fields)).verify(Wordle(Lexicon(words, lang="fi")))
    assert (verdict.valid_for, verdict.total, verdict.missed) == ("earlier_words", 3, ())


def test_verify_takes_the_language_from_the_tree(cli, tmp_path):
    game = ["--lang", "es", "--accents", "exact"]
    total = cli("solve", "limón=..ggg", *game, "--tree", tmp_path / "tree.json", "--json").json["total"]
    verdict = cli("verify", tmp_path / "tree.json", "--json").json
    assert (verdict["total"], verdict["valid_for"]) == (total, "given_words")
