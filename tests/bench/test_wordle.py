import csv
import sys
from random import Random

import pytest

from lexiguess import Boards, InputError, Lexicon, Limit, Rules, Wordle, evaluate, suggest
from lexiguess.bench.stats import mean_interval, share_interval
from lexiguess.bench.wordle_endings import sure_endings
from lexiguess.wordle.advice.strategies import STRATEGIES
from lexiguess.wordle.boards import feedback_for
from lexiguess.wordle.openings import fixed_guess
from tests.support import shared_file

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(ATCH))
    (tmp_path / "words.txt").write_text("blimp\nclimb\n")
    return ["--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt"]


def played_by_itself(position, strategy, secrets, opening, at_limit):
    """The plain twin of a bench: `suggest` is asked at every turn that the opening does not fix."""
    guesses, remaining = [], []
    while not position.solved and not (at_limit == "stop" and position.turns_left == 0):
        guesses.append(fixed_guess(opening, position) or suggest(position, strategy, count=1).suggestions[0].word)
        remaining.append(sum(len(board.candidates) for board in position.boards if not board.solved))
        position = position.play(guesses[-1], feedback_for(position, guesses[-1], secrets))
    won = position.solved and len(guesses) <= (position.rules.turns or len(guesses))
    return " ".join(secrets), tuple(guesses), won, tuple(remaining)


@pytest.mark.parametrize(
    ("strategy", "rules", "fixed", "at_limit"),
    [
        ("best", Rules(4), 0, "continue"),
        ("best", Rules(4, turns=3), 2, "stop"),
        ("best", Rules(4, turns=2), 2, "stop"),
        ("best", Rules(6, "hard", turns=0), 2, "continue"),
        ("best", Rules(5, "ultra", turns=2), 1, "continue"),
        ("best", Rules(4, boards=2), 1, "continue"),
        *((name, Rules(4, turns=3), 1, "stop") for name in STRATEGIES),
    ],
)
def test_the_bench_plays_each_game_as_the_first_suggestions_would(strategy, rules, fixed, at_limit):
    generator = Random(f"{strategy} {rules}")
    weights = {"".join(generator.choices("ABCDEFG", k=rules.length)): generator.choice([1, 1, 3]) for _ in range(60)}
    words = list(weights)
    lexicon = Lexicon(weights, {word: weights[word] for word in words[5:]})  # five secrets are no listed answers
    start, sample = (Wordle(lexicon, rules), None) if rules.boards == 1 else (Boards(lexicon, rules), 5)
    opening = tuple(generator.sample(words, fixed))
    options = {"secrets": words, "sample": sample, "opener": ",".join(opening) or None, "at_limit": at_limit}
    for game in evaluate(start, strategy, limit=Limit(threads=2), **options).played:
        assert game == played_by_itself(start, strategy, game.secret.split(), opening, at_limit)


@pytest.mark.parametrize(("weight", "second"), [(1, "CLIMB"), (50, "BATCH")])
def test_a_word_that_tells_the_others_apart_gives_way_to_a_far_likelier_one(weight, second):
    lexicon = Lexicon(["found"], {"batch": weight, "climb": 1, "latch": 1, "match": 1})
    assert {game.guesses[1] for game in evaluate(Wordle(lexicon), opener="found").played} == {second}


def test_a_bench_plays_no_slur_while_another_word_fits():
    words = Lexicon().vocabulary(5)
    slur = int(words.offensive.argmax())
    rarer = len(words) - 1 - int(words.offensive[::-1].argmin())
    assert sure_endings(words, [slur, rarer], "best", 2) == {}
    assert sure_endings(words, [0, rarer], "best", 2)[words.word(rarer)] == (words.word(0), words.word(rarer))


def test_a_fixed_pair_reaches_its_known_total():
    lexicon = Lexicon(shared_file("en/guesses-12972.txt"), shared_file("en/answers-2309.txt"))
    assert evaluate(Wordle(lexicon), opener="parse,clint").total == 8302


def test_a_game_goes_on_past_the_limit_but_is_not_won():
    report = evaluate(Wordle(Lexicon(ATCH, ATCH)), "common")
    assert (report.games, report.wins, report.total, report.mean) == (7, 6, 28, 4)
    assert report.histogram == dict.fromkeys(range(1, 8), 1)
    assert report.hardest[0].secret == "WATCH"


def test_secrets_that_the_list_lacks_are_counted_and_not_played():
    report = evaluate(Wordle(Lexicon(["blimp"], ATCH)), secrets=["batch", "blimp", "zzzzz", "longer"])
    assert ([game.secret for game in report.played], report.unknown_secrets) == (["BATCH", "BLIMP"], ("ZZZZZ",))


def test_one_secret_may_be_given_as_text():
    assert [game.secret for game in evaluate(Wordle(Lexicon(ATCH)), secrets="latch").played] == ["LATCH"]


def test_an_unknown_strategy_is_refused_even_if_no_game_would_ask_it():
    with pytest.raises(InputError, match="must be one of"):
        evaluate(Wordle(Lexicon(ATCH)), "luck", secrets=["latch"], opener="latch")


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
    assert list(rows[1].values()) == ["CATCH", "BATCH CATCH", "true", "common", "2", "0", ""]
    assert sorted(path.name for path in (tmp_path / "charts").iterdir()) == ["guesses.svg", "words-left.svg"]


def test_a_users_function_is_benched_and_its_failure_is_named(cli, lists, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    file = tmp_path / f"own_wordle{'_' * 80}.py"
    file.write_text("def last(position): return position.candidates[-1]\ndef broken(position): return 1 / 0\n")
    shown = cli("bench", *lists, "--strategy", f"{file}:last").out
    assert ("Hardest: BATCH (7)" in shown, "4.0000" in shown) == (True, True)  # however long the strategy's name is
    failed = cli("bench", *lists, "--strategy", f"{file}:broken")
    assert (failed.status, "ZeroDivisionError" in failed.err) == (2, True)


def test_two_strategies_whose_files_have_one_name_are_told_apart(cli, lists, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    for folder, place in (("old", 0), ("new", -1)):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "random.py").write_text(f"def guess(position): return position.candidates[{place}]")
    strategies = [f"--strategy={tmp_path / folder / 'random.py'}:guess" for folder in ("old", "new")]
    reports = cli("bench", *lists, *strategies, "--json").json["strategies"]
    assert [report["hardest"][0]["secret"] for report in reports] == ["WATCH", "BATCH"]


def test_a_csv_path_that_cannot_be_written_is_refused(cli, lists, tmp_path):
    assert (
        cli("bench", *lists, "--csv", tmp_path / "no" / "games.csv", "--json").json["error"]["code"]
        == "unwritable_file"
    )


def test_the_intervals_match_their_textbook_values():
    assert share_interval(8, 10) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert mean_interval([1, 3]) == pytest.approx((2 - 1.96, 2 + 1.96), abs=1e-3)
    assert mean_interval([4]) is None
