import pytest


@pytest.fixture
def play(cli, tmp_path, monkeypatch):
    """Games whose secret is ABIDE, or HELP at four letters."""
    monkeypatch.setenv("LEXIGUESS_DATABASE", str(tmp_path / "games.sqlite3"))
    (tmp_path / "words.txt").write_text("crane\nslate\nspeed\ndense\nhint\nquit\n")
    (tmp_path / "answers.txt").write_text("abide\nhelp\n")
    lists = ("--words", tmp_path / "words.txt", "--answers", tmp_path / "answers.txt", "--strategy", "entropy")

    def run(*options, typed=""):
        length = () if "--length" in options else ("--length", 5)
        return cli("play", *lists, *length, *options, typed=typed)

    return run


def guesses(outcome):
    return [row["guess"] for row in outcome.json["rows"]]


def test_a_won_game_shows_its_rows_the_grid_and_the_record(play):
    outcome = play(typed="speed\nabide\n")
    assert outcome.status == 0
    for text in (
        "--Y-Y",
        "Solved in 2 guesses.",
        "2/6\n\n⬜⬜🟨⬜🟨\n🟩🟩🟩🟩🟩",
        "Played 1, won 1. Streak 1, best 1.",
    ):
        assert text in outcome.out


def test_a_refused_line_costs_no_turn_and_says_why(play):
    outcome = play("--mode", "hard", "--json", typed="zzzzz\n\ncat\n[red]\n/what\nspeed\ncrane\nabide\n")
    assert guesses(outcome) == ["SPEED", "ABIDE"]
    for reason in ("not in the word list", "3 letters", "not a letter", "not a command", "must contain D"):
        assert reason in outcome.err


def test_the_secret_is_shown_after_the_last_turn_or_on_giving_up_and_not_before(play):
    assert "ABIDE" not in play(typed="crane\n" * 5).out
    assert "The word was ABIDE." in play(typed="crane\n" * 6).out
    assert "The word was ABIDE." in play(typed="give up\n").out
    assert play("--turns", 0, "--json", typed="crane\n" * 9 + "abide\n").json["status"] == "won"


def test_hints_give_more_each_time_and_start_over_each_turn(play):
    shown = play(typed="?\n/hint\nhint\n").out
    assert shown.index("1 word fits") < shown.index("Letter 1 is A.") < shown.index("Try ABIDE.")
    assert "Letter" not in play(typed="?\ncrane\n?\n").out


def test_the_coach_judges_a_word_and_costs_no_turn(play):
    outcome = play("--json", typed="/coach crane\n")
    assert ("CRANE: skill 0" in outcome.err, guesses(outcome), "ABIDE" in outcome.err) == (True, [], False)


def test_the_list_marks_the_best_word(play):
    assert ["ABIDE", "100.0%", "0.00", "best"] in [line.split() for line in play("--hints").out.splitlines()]


def test_a_command_that_is_also_a_word_is_a_guess(play):
    assert guesses(play("--length", 4, "--json", typed="hint\nquit\nhelp\n")) == ["HINT", "QUIT", "HELP"]


def test_a_game_that_was_left_can_be_resumed(play):
    assert play("--resume").status == 2
    assert "--resume" in play(typed="crane\n/quit\nslate\n").out
    assert guesses(play("--resume", "--json", typed="abide\n")) == ["CRANE", "ABIDE"]


def test_the_daily_word_is_played_once(play):
    play("--daily", typed="crane\n")
    assert guesses(play("--daily", "--json", typed="abide\n")) == ["CRANE", "ABIDE"]
    again = play("--daily", "--json", typed="slate\n")
    assert (guesses(again), again.json["record"]["played"]) == (["CRANE", "ABIDE"], 1)


def test_a_challenge_is_taken_by_its_token_or_link(play):
    token = play("--dare", "slate,dense", "--json").json["challenge"]
    for given in (token, f"http://localhost:5000/#/play?challenge={token}"):
        assert "The words were SLATE, DENSE." in play("--challenge", given, typed="crane\n/giveup\n").out


def test_the_record_follows_streaks(play):
    for typed in ("abide\n", "crane\nabide\n", "/giveup\n"):
        play(typed=typed)
    record = {"played": 3, "won": 2, "streak": 0, "best_streak": 2, "histogram": {"1": 1, "2": 1}}
    assert play("--stats", "--json").json == record


def test_absurdle_lets_no_guess_win_while_it_has_a_choice(cli, tmp_path):
    (tmp_path / "words.txt").write_text("crane\nslate\n")
    options = ("--game", "absurdle", "--words", tmp_path / "words.txt", "--database", tmp_path / "games", "--json")
    assert guesses(cli("play", *options, typed="crane\nslate\n")) == ["CRANE", "SLATE"]
    assert guesses(cli("play", *options, typed="slate\ncrane\n")) == ["SLATE", "CRANE"]


def test_with_nowhere_to_save_a_random_game_is_still_played(play, tmp_path, monkeypatch):
    monkeypatch.delenv("LEXIGUESS_DATABASE")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "words.txt" / "data")
    outcome = play(typed="abide\n")
    assert ("Solved in 1 guess." in outcome.out, "will not be saved" in outcome.err) == (True, True)
    assert "--resume" not in play().out
    assert play("--daily").status == 2


def test_the_daily_word_has_its_standard_turns_and_a_record_of_its_own(play):
    play(typed="/giveup\n")
    outcome = play("--daily", "--turns", 0, "--json", typed="abide\n")
    assert (outcome.json["turns"], "the same turns" in outcome.err) == (6, True)
    stats = play("--stats", "--json").json
    assert (stats["played"], stats["streak"], stats["daily"]["played"], stats["daily"]["streak"]) == (1, 0, 1, 1)


def test_solving_ones_own_challenge_does_not_count(play):
    outcome = play("--challenge", play("--dare", "slate", "--json").json["challenge"], "--json", typed="slate\n")
    assert (outcome.json["status"], outcome.json["record"]["played"]) == ("won", 0)
    assert "does not count" in outcome.err


def test_the_coach_counts_as_a_hint(play):
    assert "1/6 💡1" in play(typed="/coach crane\nabide\n").out
