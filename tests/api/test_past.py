import datetime
import json

import pytest

from lexiguess import api
from lexiguess._base import caps
from lexiguess.api.owners_past import OwnersPast
from lexiguess.play.lexicons import Lexicons
from lexiguess.storage.store import MemoryStore
from lexiguess.words.lexicon import Lexicon

ANSWERS = ["batch", "catch", "latch", "match", "patch"]


def marked(advice):
    return sorted(each["word"] for each in advice["candidates"] if each.get("past"))


@pytest.fixture
def owned():
    """A service whose owner's list has an old answer, and one whose day has not ended in every time zone."""
    unended = (datetime.datetime.now(datetime.UTC) - datetime.timedelta(hours=11)).date()
    past = OwnersPast.of("en", [("2024-01-01", "batch"), (unended, "catch"), "catch"])
    service = api.Service(MemoryStore(), Lexicons(Lexicon(ANSWERS, ANSWERS)), past)
    return lambda path, method="POST", query=None, **body: api.handle(
        service, method, path, query or {}, json.dumps(body)
    )[1]


def test_a_preview_says_what_was_taken_and_shows_no_answer_of_today(ask):
    text = "Our list of all the answers\r\nToday: REBUT\r\nYesterday: CIGAR\r\n#2 SISSY\r\nCIGAR REBUT ABACK"
    reply = ask("/past-answers/read", text=text, game="wordle", date="2025-01-05")
    assert reply == {
        "entries": ["2025-01-05 REBUT", "2025-01-04 CIGAR", "2021-06-21 SISSY", "CIGAR", "REBUT", "ABACK"],
        "words": ["CIGAR", "SISSY", "ABACK"],
        "count": 6,
        "later": 1,
        "first": "2021-06-21",
        "last": "2025-01-05",
        "skipped": ["Our list of all the answers"],
        "skipped_count": 1,
        "notes": [],
    }
    assert ask("/wordle/suggest", past=reply["entries"], date="2025-01-05")["past"]["count"] == 3
    assert ask("/past-answers/read", text="")["entries"] == []


def test_the_longest_list_fits_a_request_with_its_dates(asking):
    days = (datetime.date(1960, 1, 1) + datetime.timedelta(day) for day in range(caps.PAST_ANSWERS))
    assert marked(asking(ANSWERS, ANSWERS)("/wordle/suggest", past=[f"{day} batch" for day in days])) == ["BATCH"]


def test_the_owners_list_is_added_in_its_game_unless_it_is_declined(owned):
    assert marked(owned("/wordle/suggest")) == marked(owned("/wordle/suggest", game="wordle")) == ["BATCH"]
    assert marked(owned("/wordle/suggest", past=["latch"])) == ["BATCH", "LATCH"]
    assert owned("/wordle/review", guesses=["batch"], secret="batch")["past_words"] == ["BATCH"]
    for other in ({"owner_past": False}, {"game": "dordle"}, {"boards": 2}, {"date": "2024-01-01"}):
        assert "past" not in owned("/wordle/suggest", **other)


def test_no_date_shows_a_visitor_an_answer_whose_day_has_not_ended_everywhere(owned):
    assert marked(owned("/wordle/suggest", date="2999-01-01")) == ["BATCH"]
    assert owned("/lexicons", "GET")["past"] == {"lang": "en", "games": ["wordle"], "count": 1, "last": "2024-01-01"}


def test_an_owners_numbers_are_dated_by_the_languages_game_or_else_the_newest_are_held_back():
    numbered = [(1, "batch"), (2, "catch"), (99_998, "latch"), (99_999, "match")]
    assert OwnersPast.of("en", numbered).ended().entries == ("2021-06-20 BATCH", "2021-06-21 CATCH")
    assert OwnersPast.of("en", numbered, "2021-06-21").ended().entries == ("2021-06-20 BATCH",)
    assert OwnersPast.of("ro", numbered).ended().entries == ("#1 BATCH", "#2 CATCH")


def test_a_hosted_games_hints_know_nothing_of_the_owners_list(owned):
    game = owned("/games", kind="wordle")
    hint = owned(f"/games/{game['id']}/hint", "GET", {"level": "list"})
    assert "past" not in hint
    assert [each["probability"] for each in hint["candidates"]] == pytest.approx([0.2] * 5)


def test_a_sheet_marks_its_past_answers(owned):
    lines = owned("/wordle/sheet", opener="blimp")["lines"]
    assert [line["guess"] for line in lines if line.get("past")] == ["BATCH"]


def test_a_shared_result_has_its_puzzles_day(ask):
    assert ask("/wordle/share", text="Wordle 1,296 1/6\n🟩🟩🟩🟩🟩")["date"] == "2025-01-05"


def test_an_opener_that_the_list_lacks_is_taken_as_a_row_would_be(asking):
    ask = asking(ANSWERS, ANSWERS)
    advice = ask("/wordle/suggest", opener="blimp")
    assert (advice["suggestions"][0]["word"], advice["notes"][0]["code"]) == ("BLIMP", "unknown_guess")
    assert ask("/wordle/suggest", opener="blimp", boards=2)["suggestions"][0]["word"] == "BLIMP"
    assert len(ask("/wordle/sheet", opener="blimp")["lines"]) == 5
