import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

from lexiguess import Boards, Bot, Hangman, InputError, Lexicon, Rules, Wordle, evaluate, evaluate_hangman, suggest
from lexiguess._base import caps
from lexiguess.bench.terms import Refusal
from tests.support import ROOT

ATCH = ["batch", "latch", "match"]
WORDS = Lexicon(["blimp"], ATCH)
SAMPLE = ROOT / "tests" / "samples" / "bot-protocol-1.jsonl"

joined = subprocess.list2cmdline if sys.platform == "win32" else shlex.join


@pytest.fixture
def folder(tmp_path):
    """A shell would split its name, and run half of it."""
    (folder := tmp_path / "a bot; $HOME").mkdir()
    return folder


@pytest.fixture
def command(folder):
    return lambda fault="none": joined([sys.executable, str(Path(__file__).with_name("bots.py")), fault, str(folder)])


@pytest.fixture
def lists(tmp_path):
    (tmp_path / "answers.txt").write_text("\n".join(ATCH))
    return ["--words", tmp_path / "answers.txt", "--answers", tmp_path / "answers.txt"]


def requests(folder):
    return [json.loads(line) for line in (folder / "requests").read_text().splitlines()]


def assert_the_child_is_gone(folder):
    assert (folder / "lock").exists()
    with FileLock(folder / "lock", timeout=10):
        pass


def test_one_bot_plays_both_games_as_the_same_function_would_and_may_leave_by_itself(command, folder):
    def first_new_letter(position):
        return next(letter for letter in position.candidates[0] if letter not in position.pattern)

    with Bot(command()) as bot:
        assert evaluate(Wordle(WORDS), bot).played == evaluate(Wordle(WORDS), lambda p: p.candidates[0]).played
        assert [len(request["rows"]) for request in requests(folder)] == [0, 0, 1, 0, 1, 2]
        assert evaluate(Boards(WORDS), bot, sample=3).wins == 3
        assert evaluate_hangman(WORDS, bot, lives=2).played == evaluate_hangman(WORDS, first_new_letter, lives=2).played
        assert suggest(Wordle(WORDS, lacks="b"), bot).suggestions[0].word == "LATCH"
    assert (folder / "ended").exists()
    assert not Path(requests(folder)[0]["words"]).parent.exists()


def test_a_bot_written_for_the_first_version_of_the_protocol_gets_every_field_that_it_had(command, folder):
    lines = [json.loads(line) for line in SAMPLE.read_text().splitlines()]
    with Bot(command()) as bot:
        refusal = Refusal("zzzzz", "unknown_word", "ZZZZZ is not in the word list.")
        guesses = [bot.answer(Wordle(WORDS, Rules(mode="hard"), ["batch=.gggg"]), [refusal])]
        guesses.append(bot(Hangman(WORDS, "_a___", missed="b")))
        first = requests(folder)[0]
        assert [Path(first[name]).read_bytes() for name in ("answers", "words")] == [
            b"BATCH\nLATCH\nMATCH\n",
            b"BATCH\nLATCH\nMATCH\nBLIMP\n",
        ]
    for sample, reply, sent, guess in zip(lines[::2], lines[1::2], requests(folder), guesses, strict=True):
        assert {key: sent[key] for key in sample} == sample | {"words": sent["words"], "answers": sent["answers"]}
        assert reply == {"id": sent["id"], "guess": guess}


@pytest.mark.parametrize(
    ("fault", "code", "reason"),
    [
        ("crash", "bot_ended", 'status 1. "out of ideas"'),
        ("close", "bot_ended", "without an answer"),
        ("junk", "bot_junk", '"thinking\\x1b[2J�"'),
        ("stale", "bot_junk", '{"id": 2, "guess": "..."}'),
        ("nested", "bot_junk", "[[[…"),
        ("flood", "bot_junk", "over 65,536 bytes"),
    ],
)
def test_a_failure_loses_that_game_with_its_reason_and_the_bench_goes_on(command, capsys, fault, code, reason):
    with Bot(command(fault)) as bot:
        report = evaluate(Wordle(WORDS), bot)
    [forfeit] = report.to_json()["forfeits"]
    assert (forfeit["secret"], forfeit["code"], reason in forfeit["message"]) == ("LATCH", code, True)
    assert ([game.won for game in report.played], report.histogram) == ([True, False, True], {1: 1, 3: 1, 7: 1})
    assert forfeit["message"] in capsys.readouterr().err


@pytest.mark.parametrize("fault", ["hang", "noise"])
def test_a_bot_that_never_answers_is_stopped_and_its_stderr_is_bounded(command, capsys, monkeypatch, fault):
    monkeypatch.setattr(caps, "BOT_STDERR_CHARACTERS", 1000)

    def hurry_the_second_game(done, _):  # a busy machine may take long to start Python
        bot._seconds = 0.2 if done == 1 else 30

    with Bot(command(fault)) as bot:
        report = evaluate(Wordle(WORDS), bot, progress=hurry_the_second_game)
    assert ([each["code"] for each in report.to_json()["forfeits"]], report.wins) == (["bot_timeout"], 2)
    assert len(capsys.readouterr().err) < 2000


@pytest.mark.parametrize("fault", ["none", "crash"])
def test_no_child_of_a_bot_is_left_behind(command, folder, monkeypatch, fault):
    monkeypatch.setenv("LEXIGUESS_TEST_CHILD", "1")
    with Bot(command(fault), seconds=60) as bot:
        evaluate(Wordle(WORDS), bot, secrets=["latch"])
    assert_the_child_is_gone(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_bench_that_is_told_to_end_takes_its_hung_bot_along(command, folder, lists, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_TEST_CHILD", "1")
    arguments = ["bench", *lists, "--strategy", f"exec:{command('hang')}", "--bot-seconds", "60"]
    with subprocess.Popen([sys.executable, "-m", "lexiguess", *arguments]) as bench:
        while bench.poll() is None and not ((folder / "requests").exists() and len(requests(folder)) == 2):
            time.sleep(0.05)
        bench.terminate()
    assert bench.returncode == 128 + signal.SIGTERM
    assert_the_child_is_gone(folder)


def test_a_bot_is_told_of_its_illegal_guesses_and_of_the_turn_that_they_cost(command, folder):
    with Bot(command("illegal")) as bot:
        assert evaluate(Wordle(WORDS), bot, secrets=["batch"], illegal="turn").total == 2
        told = requests(folder)[1]
        assert (told["turns_left"], [each["code"] for each in told["illegal"]]) == (5, ["unknown_word"])
        assert evaluate(Wordle(WORDS), bot, illegal="retry").total == 6
        assert evaluate(Wordle(WORDS), bot).wins == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("suggest batch=.gggg", "LATCH"),
        ("play --hints", "best"),
        ("bench --review", "Guesses lost"),
        ("hangman suggest _atch --missed b", "L"),
        ("hangman play --hints", "Chance to hit"),
        ("hangman watch match", "Found MATCH with 2 misses"),
        ("hangman bench", "MATCH (2)"),
    ],
)
def test_every_command_with_a_strategy_takes_a_bot(cli, command, folder, lists, monkeypatch, arguments, expected):
    monkeypatch.setenv("LEXIGUESS_DATABASE", str(folder / "games.db"))
    outcome = cli(*arguments.split(), *lists, "--strategy", f"exec:{command()}")
    assert (outcome.status, expected in outcome.out, (folder / "ended").exists()) == (0, True, True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["exec:no-such-program"], "Cannot start"),
        (["exec: "], "Give the command"),
        (["exec:x", "--bot-seconds=0"], "above 0"),
    ],
)
def test_a_bot_that_cannot_start_is_bad_input(cli, lists, options, said):
    outcome = cli("bench", *lists, "--strategy", *options)
    assert (outcome.status, said in outcome.err) == (2, True)


def test_neither_the_api_nor_the_library_starts_a_bot_by_name(command, folder):
    from lexiguess import api
    from lexiguess.play.lexicons import Lexicons
    from lexiguess.storage.store import MemoryStore

    service, name = api.Service(MemoryStore(), Lexicons(WORDS)), f"exec:{command()}"

    def post(path, **body):
        return api.handle(service, "POST", path, {}, json.dumps(body))

    for strategy, status in (("best", 200), (name, 422)):
        for kind in ("wordle", "hangman"):
            hint = f"/games/{post('/games', kind=kind)[1]['id']}/hint"
            assert api.handle(service, "GET", hint, {"strategy": strategy}, None)[0] == status
        for path, body in (("/wordle/suggest", {}), ("/hangman/suggest", {"pattern": "_atch"}), ("/hangman/watch", {})):
            assert post(path, **body, strategy=strategy)[0] == status
        assert post("/hangman/rounds", rounds=1, strategy=strategy)[0] == status
    with pytest.raises(InputError, match="must be one of"):
        evaluate(Wordle(WORDS), name)
    assert not list(folder.iterdir())
