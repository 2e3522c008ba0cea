import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import InputError, read_share

GRID = "⬛🟨⬛⬛⬛\n⬛🟩⬛🟨⬛\n🟩🟩⬛⬛🟩\n🟩🟩🟩🟩🟩"
ROWS = ["-Y---", "-G-Y-", "GG--G", "GGGGG"]
SLACK = {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}


@pytest.mark.parametrize(
    ("title", "game", "number", "hard"),
    [
        ("Wordle 1,234 4/6*", "wordle", 1234, True),
        ("Wordle 1.234 4/6", "wordle", 1234, False),
        ("Wordle 1 234 4/6", "wordle", 1234, False),
        ("Wordle 1\u202f234 🎉 4/6", "wordle", 1234, False),
        ("Look at this!\nWordle 987 4/6", "wordle", 987, False),
        ("joguei term.ooo #1789 4/6 🔥 1", "termo", 1789, False),
        ("La palabra del día #1671 4/6", "palabra", 1671, False),
        ("lexiguess EN #359 4/6*", None, 359, True),
        ("", None, None, False),
    ],
)
def test_the_title_tells_the_game(title, game, number, hard):
    share = read_share(f"{title}\n\n{GRID}\n\nhttps://example.com/2/3/")
    assert (share.game, share.number, share.hard, share.won) == (game, number, hard, True)
    assert share.to_json()["feedback"] == ROWS


@pytest.mark.parametrize(
    "changes",
    [
        {"⬛": "⬜"},
        {"⬛": "⬛\ufe0f"},
        {"🟩": "🟧", "🟨": "🟦"},
        SLACK,
        {square: f"{code} " for square, code in SLACK.items()},
        {"\n": "\r\n"},
        {"\n": " "},
    ],
)
def test_every_kind_of_square_reads_alike(changes):
    assert read_share("Wordle 1 4/6\n" + GRID.translate(str.maketrans(changes))).to_json()["feedback"] == ROWS


def test_a_lost_game_is_read():
    assert not read_share("Wordle 1,234 X/6\n" + "🟩🟩⬛⬛🟩\n" * 6).won


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "no rows"),
        (GRID + "\n⬛⬛⬛⬛⬛", "after the game's end"),
        (GRID[1:], "same number"),
        ("Wordle 1 5/6\n" + GRID, "do not match"),
        ("⬛🟨⬛⬛⬛ ⬛🟨⬛⬛⬛\n" * 2, "several boards"),
        ("x" * 10_001, "longer than"),
    ],
)
def test_a_text_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        read_share(text)


@given(st.lists(st.sampled_from([*"⬛🟨🟩 \n1X/6*#,", "🟩" * 5, "⬛" * 5, "Wordle ", *SLACK.values()])).map("".join))
def test_any_text_is_read_or_refused_with_our_error(text):
    try:
        assert 4 <= read_share(text).length <= 11
    except InputError as error:
        assert error.code == "bad_share"  # noqa: PT017
