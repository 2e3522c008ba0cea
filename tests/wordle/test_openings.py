import pytest

from lexiguess import InputError, Rules, Wordle
from lexiguess.wordle.openings import checked_openings, fixed_guess, read_openings


def test_commas_fix_guesses_and_a_list_compares():
    assert read_openings("parse, clint") == [("parse", "clint")]
    assert read_openings(["salet", "parse,clint"]) == [("salet",), ("parse", "clint")]


@pytest.mark.parametrize(
    "text",
    [
        '\ufeff# mine\r\nsalet,\r\n\r\n"parse,clint"  # a pair\r\ncrane,spilt\r\n',
        "sep=;\nOpener;Second\nsalet;\nparse;clint\ncrane;spilt\n",
        "rank\tword\ttotal\n1\tsalet\t7,920\n2\tparse,clint\t8302\n3\tcrane,spilt\t3.6\n",
        "```\n1. salet\n2. parse, clint\n3. crane, spilt\n```\n",
    ],
)
def test_a_file_has_an_opener_on_each_line_even_as_a_spreadsheet_saves_it(tmp_path, text):
    path = tmp_path / "openers.csv"
    path.write_bytes(text.encode())
    expected = [("salet",), ("parse", "clint"), ("crane", "spilt")]
    assert read_openings(path) == read_openings(f"@{path}") == expected
    assert read_openings(["trace", f"@{path}"]) == [("trace",), *expected]


def test_a_first_word_that_could_be_an_opener_is_no_heading(tmp_path):
    (tmp_path / "openers").write_text("words\nsalet\n")
    assert read_openings(tmp_path / "openers") == [("words",), ("salet",)]


@pytest.mark.parametrize(
    ("text", "reason"),
    [("salet\nparse clint\n", 'Line 2 .* "parse clint"'), ("# none\n", "No opener"), ("salet\n" * 1001, "1,000")],
)
def test_an_ambiguous_empty_or_endless_file_is_refused(tmp_path, text, reason):
    (tmp_path / "openers").write_text(text)
    with pytest.raises(InputError, match=reason):
        read_openings(tmp_path / "openers")


def test_an_opener_given_twice_counts_once(trap):
    assert checked_openings(Wordle(trap), ["blimp", "match,batch", "BLIMP "]) == [("BLIMP",), ("MATCH", "BATCH")]


@pytest.mark.parametrize(
    ("opener", "code"), [("blimp,blimp", "bad_opener"), ("blimp,", "wrong_length"), ("blimp,zzzzz", "unknown_word")]
)
def test_a_slip_in_any_fixed_guess_is_refused(trap, opener, code):
    with pytest.raises(InputError) as refusal:
        checked_openings(Wordle(trap), opener)
    assert refusal.value.code == code


def test_more_fixed_guesses_than_the_core_takes_are_refused(board):
    with pytest.raises(InputError, match="at most 8"):
        checked_openings(board, ",".join(board.candidates[:9]))


def test_an_opening_ends_where_the_mode_forbids_its_next_word(trap):
    opening, rows = ("MATCH", "BLIMP", "PATCH"), ["match=.gggg"]
    assert fixed_guess(opening, Wordle(trap, rows=rows)) == "BLIMP"
    assert fixed_guess(opening, Wordle(trap, Rules(mode="hard"), rows)) is None
    assert fixed_guess(opening, Wordle(trap, Rules(mode="hard"), [*rows, "batch=.gggg"])) is None
