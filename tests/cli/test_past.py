import pytest

from lexiguess.web import server


@pytest.fixture
def given(tmp_path):
    """The options of a game of four words, of which BATCH and then MATCH have been the answer."""
    (tmp_path / "words").write_text("batch\nlatch\nmatch\npatch\n")
    (tmp_path / "past").write_text("Here is a list of them\n2024-01-01 BATCH\n2024-01-02 MATCH\n")
    return "--words", tmp_path / "words", "--answers", tmp_path / "words", "--past", tmp_path / "past"


@pytest.mark.parametrize(
    "command", [["suggest"], ["coach", "batch"], ["review", "latch", "batch"], ["solve", "--top", 4], ["bench"]]
)
def test_a_past_answer_is_marked_and_the_rate_is_said(cli, given, command):
    outcome = cli(*command, *given)
    assert "(past)" in outcome.out
    assert "a repeat has a chance of 9.1%" in outcome.err + outcome.out
    assert "line 1" in outcome.err
    assert "(past)" not in cli(*command, *given, "--date", "2024-01-01").out


def test_candidates_are_in_the_order_that_the_days_before_the_date_give(cli, given):
    assert cli("candidates", *given).out.split() == ["LATCH", "PATCH", "BATCH", "MATCH"]
    listed = cli("candidates", *given, "--date", "2024-01-02", "--json").json["candidates"]
    assert [(each["word"], each.get("past")) for each in listed][2:] == [("PATCH", None), ("BATCH", True)]
    assert cli("candidates", *given, "--date", "2/1/2024", "--json").json["error"]["code"] == "bad_date"


def test_the_list_lasts_through_a_game_and_a_shared_result_brings_its_day(cli, given, tmp_path):
    assert cli("suggest", "-i", *given, typed="latch .gggg\nreset\n").out.count("BATCH\u00a0(past)\u00a0") == 3
    (tmp_path / "share").write_text("Wordle 927 2/6\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩", "utf-8")
    assert cli("suggest", "latch", "--share", tmp_path / "share", *given, "--json").json["past"]["count"] == 1


def test_a_date_beside_a_list_that_has_none_is_said_to_leave_nothing_out(cli, given, tmp_path):
    (tmp_path / "past").write_text("batch")
    assert "no dates" in cli("suggest", *given, "--date", "2024-01-01").err


def test_solve_and_bench_play_the_likelier_words_first(cli, given):
    assert cli("solve", *given, "--json").json["opener"] in ("LATCH", "PATCH")
    assert cli("bench", *given, "--secrets", given[-1], "--json").json["total"] == 3 + 4


def test_serve_gives_its_visitors_the_days_before_its_date(cli, given, monkeypatch, tmp_path):
    offers = []

    def run(app, sockets):
        offers.append(app.test_client().get("/api/v1/lexicons").json["past"])
        app.extensions["lexiguess"].database.close()
        for listener in sockets:
            listener.close()

    monkeypatch.setattr(server, "run", run)
    monkeypatch.setattr(server, "keep_memory_small", lambda: None)
    outcome = cli("serve", *given, "--date", "2024-01-02", "--port", 0, "--no-browser", "--database", tmp_path / "db")
    assert "Visitors get 1 past answer." in outcome.err
    assert offers == [{"lang": "en", "games": ["wordle"], "count": 1, "last": "2024-01-01"}]
