import pytest

from lexiguess import Limit, Wordle, suggest
from lexiguess._base import caps
from lexiguess._base.budget import watched
from lexiguess.wordle.trees.advised_sheet import advised_sheet
from lexiguess.wordle.trees.tally import Setting
from lexiguess.wordle.trees.tree_html import sheet_page


def sheet_of(board, strategy="best", seconds=None):
    return advised_sheet(board, board.candidates[0], strategy, Limit(seconds=seconds), lambda *_: None)


@pytest.mark.parametrize("strategy", ["best", "entropy"])
def test_each_line_has_the_guess_that_would_be_suggested(board, strategy):
    sheet = sheet_of(board, strategy)
    assert (sum(line.remaining for line in sheet.lines), sheet.covered) == (len(board.candidates) - 1, 1)
    for line in sheet.lines[::7]:
        [first] = suggest(board.play(sheet.opener, line.feedback[0]), strategy, count=1).suggestions
        assert (line.guess, line.mean) == (first.word, first.expected_guesses and 1 + first.expected_guesses)


def test_out_of_time_or_of_lines_the_sheet_keeps_the_likeliest_and_says_so(board, monkeypatch):
    likeliest = sorted((line.probability for line in sheet_of(board, "common").lines), reverse=True)[:5]
    monkeypatch.setattr(caps, "SHEET_LINES", 5)
    sheet = sheet_of(board, seconds=1e-9)
    assert (len(sheet.lines), sheet.covered, sheet.cut_short) == (5, pytest.approx(sum(likeliest)), True)
    page = sheet_page(sheet, Setting())
    assert "Only the likeliest" in page
    assert "Time ran short" in page


def test_a_watcher_can_cancel_it(trap):
    def cancel():
        raise ConnectionError

    with pytest.raises(ConnectionError), watched(cancel):
        sheet_of(Wordle(trap), "common")
