"""With no time left, each kind of game gives advice after a bounded amount of work. No clock is read here."""

import pytest

from lexiguess import Boards, Lexicon, Limit, Rules, Wordle, suggest
from lexiguess._base.budget import Budget
from lexiguess._core import wordle as core
from lexiguess._core.meter import Meter
from lexiguess.wordle.advice import splits
from lexiguess.wordle.advice.splits import PAIRS, board_splits, splits_in_time
from tests.wordle.conftest import made_up

NO_TIME = Limit(seconds=1e-9)


@pytest.fixture(scope="module")
def long_list():
    words = made_up(5_000, seed=5)
    return Lexicon(words, words)


@pytest.fixture
def pairs(monkeypatch):
    """The pairs of a guess and a candidate that are measured."""
    counted, measure = [], core.measure_splits

    def counting(guesses, secrets, chances):
        counted.append(len(guesses) * secrets.size)
        return measure(guesses, secrets, chances)

    monkeypatch.setattr(core, "measure_splits", counting)
    return counted


def test_a_hundred_suggestions_need_no_search_once_the_time_is_up(long_list, monkeypatch):
    meters, make = [], Meter.__init__
    monkeypatch.setattr(Meter, "__init__", lambda meter, budget: (meters.append(meter), make(meter, budget))[1])
    advice = suggest(Wordle(long_list, rows=["zzzzz=....."]), count=100, limit=NO_TIME)
    assert len({each.word for each in advice.suggestions}) == 100
    assert all(3 < each.expected_guesses < 6 for each in advice.suggestions)
    assert sum(meter.nodes for meter in meters) <= 2 * 100 + 2  # each is met, and halts before it is surveyed
    assert sum(meter.work for meter in meters) < 50_000_000


@pytest.mark.parametrize(
    ("strategy", "rules"),
    [("best", Rules(boards=8)), ("entropy", Rules()), ("minimax", Rules()), ("best", Rules(absurdle=True))],
)
def test_few_guesses_are_measured_once_the_time_is_up(long_list, pairs, monkeypatch, strategy, rules):
    monkeypatch.setattr(splits, "_PAIRS_AT_A_TIME", 200_000)
    position = (Boards if rules.boards > 1 else Wordle)(long_list, rules)
    assert len(suggest(position, strategy, count=3, candidates=1, limit=NO_TIME).suggestions) == 3
    assert sum(pairs) < PAIRS / 20


def test_with_time_enough_the_shares_add_up_to_the_whole(long_list, monkeypatch):
    monkeypatch.setattr(splits, "_PAIRS_AT_A_TIME", 20_000)
    position = Boards(long_list, Rules(boards=2), ["aeiou=y....,.y..."])
    ids = position.guess_ids[::7].copy()
    ids[:2] = sorted(board.candidate_ids[0] for board in position.boards)
    ids.sort()
    measured_ids, measured = splits_in_time(position, ids, Budget(600))
    assert measured_ids.tolist() == ids.tolist()
    assert [each.bits.tolist() for each in measured] == [each.bits.tolist() for each in board_splits(position, ids)]


def test_boards_with_the_same_rows_are_measured_once(long_list):
    position = Boards(long_list, Rules(boards=3), ["zzzzz=.....,.....,.....", "aeiou=y....,.....,Y----"])
    assert position.boards[0] is position.boards[2] is not position.boards[1]
