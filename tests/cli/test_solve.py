import signal
import socket
import subprocess
import sys
import time

import pytest

from lexiguess.cli import output
from lexiguess.cli import solve as command
from tests.support import shared_file


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "words.txt").write_text("blimp\n")
    (tmp_path / "answers.txt").write_text("batch\nlatch\nmatch\npatch\n")
    return "--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"


@pytest.fixture
def original_lists():
    return "--words", shared_file("en/guesses-12972.txt"), "--answers", shared_file("en/answers-2315.txt")


def test_solve_has_the_contracts_keys(cli, lists):
    result = cli("solve", *lists, "--all-openers", "--json").json
    expected = {"solvable": True, "opener": "BLIMP", "total": 8, "mean": 2, "worst": 2, "proven": True}
    assert expected.items() <= result.items()
    assert result["seconds"] > 0


def test_solve_ranks_the_openers_for_a_person(cli, lists):
    out = cli("solve", *lists, "--top", 2).out
    assert "BLIMP: Total 8 over 4 answers, mean 2.0000, at worst 2." in out
    assert "BATCH" in out
    assert "Proven best" in out


@pytest.mark.parametrize("name", ["tree.json", "tree.txt", "tree.html"])
def test_a_written_tree_is_verified_suggested_and_benched(cli, lists, tmp_path, name):
    tree = tmp_path / name
    assert cli("solve", *lists, "--opener", "match", "--tree", tree, "--json").json["total"] == 10
    verdict = cli("verify", tree, *lists, "--json").json
    assert (verdict["valid"], verdict["total"], verdict["worst"]) == (True, 10, 4)
    assert "The tree is valid." in cli("verify", tree, *lists).out
    assert cli("suggest", "match=.gggg", *lists, "--tree", tree, "--json").json["suggestions"][0]["word"] == "BATCH"
    assert cli("bench", *lists, "--tree", tree, "--json").json["total"] == 10


def test_repeated_openers_and_a_file_of_them_are_compared_by_solve_and_bench(cli, lists, tmp_path):
    (tmp_path / "openers").write_text("match,latch\nblimp\n")
    arguments = *lists, "--turns", 3, "--opener", "match,blimp", "--opener", f"@{tmp_path / 'openers'}"
    rows = [line.split() for line in cli("solve", *arguments).out.splitlines()[-4:-1]]
    assert [row[:2] for row in rows] == [["BLIMP", "8"], ["MATCH,BLIMP", "10"], ["MATCH,LATCH", "no"]]
    benched = cli("bench", *arguments, "--json").json["strategies"]
    assert [(each["opener"], each["wins"]) for each in benched] == [
        ("MATCH,BLIMP", 4),
        ("MATCH,LATCH", 3),
        ("BLIMP", 4),
    ]


def test_clues_without_rows_narrow_what_is_solved_and_verified(cli, lists, tmp_path):
    assert cli("solve", *lists, "--lacks", "bl", "--tree", tmp_path / "tree", "--json").json["total"] == 3
    assert cli("verify", tmp_path / "tree", *lists, "--lacks", "bl", "--json").json["total"] == 3


def test_a_search_of_all_pairs_says_what_it_covered(cli, lists):
    out = cli("solve", *lists, "--all-pairs").out
    assert "BATCH,BLIMP: Total 10" in out
    assert "10 of 10.\nProven best" in out


def test_in_hard_mode_a_note_says_that_a_fixed_guess_may_be_dropped(cli, lists):
    assert "play is free" in cli("solve", *lists, "--mode", "hard", "--opener", "match,blimp").err


def test_no_strategy_is_status_one_with_both_the_result_and_the_error(cli, lists, tmp_path):
    arguments = "solve", "catch=.gggg", *lists, "--mode", "hard", "--turns", 3, "--tree", tmp_path / "tree"
    outcome = cli(*arguments, "--json")
    assert (outcome.status, outcome.json["solvable"], outcome.json["error"]["code"]) == (1, False, "unsolvable")
    assert "No strategy wins every game in time. --goal wins" in cli(*arguments).err
    assert not (tmp_path / "tree").exists()
    assert "turns are used up" in cli("solve", "catch=.gggg", *lists, "--turns", 1, "--goal", "wins").err


def test_a_strategy_that_loses_the_rarest_word_is_not_shown_as_sure(cli, tmp_path):
    (words := tmp_path / "words.csv").write_text("word,weight\nbatch,1000000000000\nlatch,1\n")
    out = cli("solve", "--words", words, "--turns", 1, "--goal", "wins", "--top", 2).out
    assert (out.count(">99.9999%"), "100" in out) == (2, False)


def test_the_most_wins_are_solved_ranked_and_verified(cli, lists, tmp_path):
    game, tree = ("catch=.gggg", *lists, "--mode", "hard", "--turns", 3), tmp_path / "tree"
    result = cli("solve", *game, "--goal", "wins", "--tree", tree, "--json").json
    assert {"goal": "wins", "solvable": True, "proven": True, "wins": 2, "total": 10}.items() <= result.items()
    out = cli("solve", *game, "--goal", "wins", "--top", 2).out
    assert "Won in time: 2 of 4, with a chance of 50.0%." in out
    assert ["LATCH", "10", "2.5000", "4", "2", "50.0%"] in [line.split() for line in out.splitlines()]
    assert cli("verify", tree, *game, "--goal", "wins", "--json").json["wins"] == 2
    assert "--goal wins" in cli("verify", tree, *game).err


def test_on_the_bundled_words_it_says_what_a_loss_costs(cli):
    assert "a lost game counts as 100 more guesses" in cli("solve", "slate=.y.y.").out


def test_a_ranking_that_is_cut_short_marks_each_opener(cli, original_lists):
    assert cli("solve", *original_lists, "--top", 3, "--seconds", 0.001).out.count("not proven") == 3


def test_a_long_run_shows_an_estimate(cli, lists, monkeypatch):
    monkeypatch.setattr(output, "_LOG_EVERY_SECONDS", -1)
    assert "1/2 best mean 2.0000, about 1 s left" in cli("solve", *lists, "--opener", "blimp", "--opener", "match").err


def test_an_invalid_tree_is_status_one_and_names_the_fault(cli, lists, tmp_path):
    (tmp_path / "tree").write_text("batch GGGGG1\n")
    outcome = cli("verify", tmp_path / "tree", *lists, "--json")
    assert (outcome.status, outcome.json["valid"], outcome.json["error"]["secret"]) == (1, False, "LATCH")


def test_a_search_cut_short_says_so_and_gives_its_bound(cli, original_lists):
    out = cli("solve", *original_lists, "--seconds", 0.01).out
    assert "Not proven" in out
    assert "No strategy has a total below" in out


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--opener", "blimp", "--all-openers"], "usage"),
        (["--all-pairs", "--all-openers"], "usage"),
        (["--opener", "@no-such-file"], "unreadable_file"),
        (["--game", "absurdle", "--probes", "familiar"], "usage"),
        (["--goal", "most"], "bad_goal"),
        (["--memory", "lots"], "bad_memory"),
        (["--memory", "10M"], "too_large_to_solve"),
        (["--tree", "no/such/folder/tree.json"], "unwritable_file"),
        (["--checkpoint", "no/such/folder/checkpoint.json"], "unwritable_file"),
        (["--boards", "2"], "one_board_only"),
        (["--game", "absurdle", "--tree", "tree.json"], "usage"),
    ],
)
def test_bad_options_are_status_two(cli, lists, monkeypatch, tmp_path, arguments, code):
    monkeypatch.chdir(tmp_path)
    outcome = cli("solve", *lists, *arguments, "--json")
    assert (outcome.status, outcome.json["error"]["code"]) == (2, code)


def test_a_list_too_large_for_a_table_is_refused(cli):
    assert cli("solve", "--lang", "pt", "--length", 10, "--json").json["error"]["code"] == "too_large_to_solve"


@pytest.mark.parametrize(
    ("text", "megabytes"), [("500", 500), ("500M", 500), ("1.5g", 1536), ("2 GiB", 2048), ("1073741824", 1024)]
)
def test_memory_is_read_as_people_write_it(text, megabytes):
    assert command._bytes(text) == megabytes * 2**20


def test_a_scheduler_that_does_not_answer_is_named(cli, lists, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(command, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        outcome = cli("solve", *lists, "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}", "--json")
    assert (outcome.status, outcome.json["error"]["code"]) == (2, "no_scheduler")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
def test_a_killed_proof_goes_on_from_its_checkpoint(cli, original_lists, tmp_path, name):
    checkpoint, sent = tmp_path / "proof.json", getattr(signal, name)
    arguments = ["solve", *map(str, original_lists), "--checkpoint", str(checkpoint), "--json"]
    process = subprocess.Popen(
        [sys.executable, "-m", "lexiguess", *arguments],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job in the background ignores it
    )
    try:
        while process.poll() is None and not checkpoint.exists():
            time.sleep(0.05)
        process.send_signal(sent)
        errors = process.communicate(timeout=30)[1]
    finally:
        process.kill()
    assert process.returncode == (130 if name == "SIGINT" else -sent)
    assert b"Traceback" not in errors
    assert cli(*arguments, "--seconds", 0.01).json["resumed"] > 0
