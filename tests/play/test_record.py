from datetime import date

import pytest

from lexiguess.play.record import Record, Result


def daily(*days):
    """A negative day was lost."""
    return Record().counting(Result(day > 0, 4, abs(day)) for day in days)


@pytest.mark.parametrize(
    ("days", "played", "streak", "best"),
    [
        pytest.param((1, 2, 3), 3, 3, 3, id="each day won"),
        pytest.param((1, 2, -3, 4), 4, 1, 2, id="a loss"),
        pytest.param((1, 2, 4), 3, 1, 2, id="a day missed"),
        pytest.param((1, 1, -1, 2, 1), 2, 2, 2, id="a day played again"),
        pytest.param((2, 3, -1), 3, 2, 2, id="lost late"),
        pytest.param((1, 3, 2), 3, 1, 1, id="won late"),
    ],
)
def test_a_daily_streak_is_of_days_won_in_a_row(days, played, streak, best):
    record = daily(*days)
    assert (record.played, record.streak, record.best_streak) == (played, streak, best)


def test_a_daily_streak_is_shown_until_a_day_has_been_missed():
    assert [daily(1, 2).as_of(date(2026, 1, day)).streak for day in (2, 3, 4)] == [2, 2, 0]


def test_a_streak_of_free_play_waits_for_any_length_of_time():
    assert Record().counting([Result(True, 3)] * 2).as_of(date(2030, 1, 1)) == Record(2, 2, 2, {3: 2})
