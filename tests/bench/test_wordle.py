import csv
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import InputError, Lexicon, Limit, Rules, Wordle, evaluate, suggest
from lexiguess.bench.stats import mean_interval, share_interval
from lexiguess.bench.tables import write_csv
from lexiguess.wordle.feedback import score
from tests.wordle.twins import games

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(ATCH))
    (tmp_path / "words.txt").write_text("blimp\nclimb\n")
    return ["--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"]


@settings(max_examples=20)
@given(games(most_rows=0), st.sampled_from(["best", "entropy", "letter-entropy", "common", "minimax"]))
def test_the_bench_plays_the_first_suggestion_of_every_position(game, strategy):
    for played in evaluate(game[0], strategy, sample=4, limit=Limit(threads=2)).played:
        position = game[0]
        for guess in played.guesses:
            assert guess == suggest(position, strategy).suggestions[0].word
            position = position.play(guess, score(guess, played.secret))
        assert position.solved


def test_a_game_goes_on_past_the_limit_but_is_not_won():
    report = evaluate(Wordle(Lexicon(ATCH, ATCH)), "common")
    assert (report.games, report.wins, report.total, report.mean) == (7, 6, 28, 4)
    assert report.histogram == dict.fromkeys(range(1, 8), 1)
    assert report.hardest[0].secret == "WATCH"


def test_secrets_that_the_list_lacks_are_counted_and_not_played():
    report = evaluate(Wordle(Lexicon(["blimp"], ATCH)), secrets=["batch", "blimp", "zzzzz", "longer"])
    assert ([game.secret for game in report.played], report.unknown_secrets) == (["BATCH", "BLIMP"], ("ZZZZZ",))


def test_a_seed_fixes_the_sample():
    drawn = [evaluate(Wordle(), "common", sample=5, seed=seed).played for seed in (1, 1, 2)]
    assert drawn[0] == drawn[1] != drawn[2]


def test_a_strategy_that_never_wins_still_ends():
    report = evaluate(Wordle(Lexicon(["blimp"], ["batch"]), Rules(turns=0)), lambda position: "blimp")
    assert (report.wins, report.total) == (0, 100)


def test_a_bench_with_no_playable_secret_is_refused():
    with pytest.raises(InputError, match="Too few"):
        evaluate(Wordle(), secrets=["zzzzz"])


def test_strategies_are_compared_on_the_same_secrets(cli, lists, tmp_path):
    outputs = ["--csv", tmp_path / "games.csv", "--charts", tmp_path / "charts", "--chart-format", "svg"]
    reply = cli("bench", *lists, "--strategy", "common", "--strategy", "best", *outputs, "--json").json
    common, best = reply["strategies"]
    assert reply["total"] == common["total"] == 28
    assert best["difference_interval"][0] < best["difference"] == pytest.approx(best["mean"] - 4)
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    assert rows[1] == {"secret": "CATCH", "guesses": "BATCH CATCH", "won": "true", "strategy": "common"}
    assert sorted(path.name for path in (tmp_path / "charts").iterdir()) == ["guesses.svg", "words-left.svg"]


def test_a_users_function_is_benched_and_its_failure_is_named(cli, lists, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    file = tmp_path / "own_wordle.py"
    file.write_text("def last(position): return position.candidates[-1]\ndef broken(position): return 1 / 0\n")
    assert "Hardest: BATCH (7)" in cli("bench", *lists, "--strategy", f"{file}:last").out
    failed = cli("bench", *lists, "--strategy", f"{file}:broken")
    assert (failed.status, "ZeroDivisionError" in failed.err) == (2, True)


def test_a_csv_path_that_cannot_be_written_is_refused(cli, lists, tmp_path):
    assert (
        cli("bench", *lists, "--csv", tmp_path / "no" / "games.csv", "--json").json["error"]["code"]
        == "unwritable_file"
    )


def test_a_cell_never_becomes_a_formula(tmp_path):
    write_csv(tmp_path / "t.csv", ["a"], [["=1+1"], ["-ATCH"], ["@x"], [-1]])
    assert (tmp_path / "t.csv").read_text().split() == ["a", "'=1+1", "'-ATCH", "'@x", "-1"]


def test_the_intervals_match_their_textbook_values():
    assert share_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert mean_interval([1, 3]) == pytest.approx((2 - 1.96, 2 + 1.96), abs=1e-3)
    assert mean_interval([4]) is None
