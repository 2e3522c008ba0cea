import csv
import random
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lexiguess import Boards, IllegalGuessError, InputError, Lexicon, Rules, Wordle, evaluate, evaluate_hangman, review
from lexiguess.bench.tables import games_csv
from tests.wordle.twins import games

ATCH = ["batch", "catch", "hatch", "latch"]
WORDS = Lexicon(["blimp"], ATCH)


def saying(*answers):
    """A strategy that gives these answers in order, and then repeats the last. `asked` has its positions."""

    def strategy(position):
        strategy.asked.append(position)
        return answers[min(len(strategy.asked), len(answers)) - 1]

    strategy.asked = []
    return strategy


def test_by_default_an_illegal_guess_of_a_function_ends_the_bench():
    with pytest.raises(IllegalGuessError):
        evaluate(Wordle(WORDS), saying("zzzzz"))
    with pytest.raises(InputError, match="not a letter"):
        evaluate_hangman(WORDS, saying("7"), ask="afresh")


@pytest.mark.parametrize(("illegal", "turns", "won"), [("lose", 7, False), ("turn", 4, True), ("retry", 1, True)])
def test_what_an_illegal_guess_costs_in_wordle(illegal, turns, won):
    report = evaluate(Wordle(WORDS), saying("zzzzz", None, "no way", "latch"), secrets=["latch"], illegal=illegal)
    assert (report.total, report.played[0].won, report.to_json()["illegal_guesses"]) == (turns, won, 3 if won else 1)


@pytest.mark.parametrize(("illegal", "misses", "won"), [("lose", 6, False), ("turn", 2, True), ("retry", 0, True)])
def test_what_an_illegal_guess_costs_in_hangman(illegal, misses, won):
    report = evaluate_hangman(WORDS, saying("l", "l", "latch", *"atch"), secrets=["latch"], illegal=illegal)
    assert (report.played[0].misses, report.wins, len(report.to_json()["forfeits"])) == (misses, won, not won)


@pytest.mark.parametrize("start", [Wordle(WORDS, Rules(turns=3)), Boards(WORDS, Rules(turns=3, boards=2))])
def test_a_lost_turn_shows_in_the_position_and_can_lose_the_game(start):
    strategy = saying("zzzzz", "zzzzz", "blimp", "batch", "latch")
    report = evaluate(start, strategy, secrets=["batch", "latch"], sample=1, illegal="turn")
    assert [(p.turns_left, p.boards[-1].turns_left) for p in strategy.asked[:4]] == [(3, 3), (2, 2), (1, 1), (0, 0)]
    assert (report.wins, report.total) == (0, 2 + len(report.played[0].guesses))


@pytest.mark.parametrize(
    ("illegal", "turns", "calls", "counted"), [("turn", 6, 6, 7), ("turn", 0, 100, 100), ("retry", 6, 10, 7)]
)
def test_a_strategy_that_is_always_illegal_still_ends(illegal, turns, calls, counted):
    strategy = saying("zzzzz")
    report = evaluate(Wordle(WORDS, Rules(turns=turns)), strategy, illegal=illegal, review=True)
    assert (len(strategy.asked), report.wins, report.mean, report.to_json()["review"]["moves"]) == (
        calls,
        0,
        counted,
        0,
    )
    assert evaluate_hangman(WORDS, saying("7"), illegal=illegal).by_misses == [0] * 6 + [4]


def test_a_hard_mode_fault_is_illegal_but_a_bad_opener_is_the_users_error():
    hard = Wordle(WORDS, Rules(mode="hard"))
    report = evaluate(hard, saying("blimp"), secrets=["latch"], opener="batch", illegal="lose")
    assert (report.played[0].guesses, "Hard mode" in report.to_json()["forfeits"][0]["message"]) == (("BATCH",), True)
    assert not report.hardest
    with pytest.raises(IllegalGuessError):
        evaluate(hard, saying("batch"), opener="zzzzz", illegal="lose")


def test_a_game_can_stop_at_the_limit_and_then_counts_one_turn_more():
    strategy = saying("blimp")
    report = evaluate(Wordle(WORDS), strategy, at_limit="stop", ask="afresh")
    assert (len(strategy.asked), report.histogram, len(report.played[0].guesses)) == (4 * 6, {7: 4}, 6)
    assert evaluate(Wordle(WORDS, Rules(turns=3)), "common", at_limit="stop").wins == 3


def test_a_random_policy_is_asked_in_every_game():
    generator = random.Random(0)
    for ask, openers in (("once", 1), ("afresh", 4)):
        report = evaluate(Wordle(WORDS), lambda p: generator.choice(p.candidates), sample=40, ask=ask)
        assert len({game.guesses[0] for game in report.played}) == openers
        report = evaluate_hangman(
            WORDS, lambda p: generator.choice(sorted({*"BCHLAT"} - p.guessed)), sample=40, ask=ask
        )
        assert (len({game.guesses[0] for game in report.played}) > 1) == (ask == "afresh")


@settings(max_examples=15)
@given(games(most_rows=0), st.integers(1, 4))
def test_the_terms_change_nothing_for_a_steady_and_legal_strategy(game, lives):
    def last_word(position):
        return position.candidates[-1]

    def last_letter(position):
        return max(set("".join(position.candidates) or "ABCDEFGHIJKLMNOPQRSTUVWXYZ") - position.guessed)

    start = game[0]
    for terms in ({"ask": "afresh"}, {"illegal": "turn"}):
        assert evaluate(start, last_word, sample=5, **terms).played == evaluate(start, last_word, sample=5).played
        slow, quick = (evaluate_hangman(start.lexicon, last_letter, lives=lives, sample=5, **t) for t in (terms, {}))
        assert (slow.played, slow.hardest) == (quick.played, quick.hardest)
        assert slow.bits_by_turn == pytest.approx(quick.bits_by_turn)


def test_an_unknown_term_is_refused():
    with pytest.raises(InputError, match="error, lose, turn, retry"):
        evaluate(Wordle(WORDS), illegal="ignore")


@pytest.mark.parametrize("start", [Wordle(WORDS), Boards(WORDS), Wordle(WORDS, Rules(absurdle=True))])
def test_each_move_is_scored_as_a_review_scores_it(start):
    def wasteful(position):
        return "batch" if len(position.rows) < 2 else next(b for b in position.boards if not b.solved).candidates[0]

    report = evaluate(start, wasteful, sample=4, review=True)
    turns = [review(start, game.guesses, game.secret.split()).turns for game in report.played]
    for moves, reviewed in zip(report.moves, turns, strict=True):
        assert [vars(move).items() <= vars(turn).items() for move, turn in zip(moves, reviewed, strict=True)] == [
            True
        ] * len(moves)
    every, overall = [turn for game in turns for turn in game], report.to_json()["review"]
    assert overall["guesses_lost"] == pytest.approx(sum(turn.gain for turn in every) / report.games)
    assert overall["ignoring_clues"] == sum(bool(turn.ignored) for turn in every) > 0
    assert overall["skill"] == pytest.approx(sum(turn.skill for turn in every) / len(every))


def test_the_csv_has_the_same_columns_on_any_terms():
    text = games_csv([evaluate_hangman(Lexicon(answers=["AB"]), lives=1)])
    header, row = text.splitlines()
    assert (header, row) == ("secret,guesses,won,strategy,misses,illegal,forfeit", "AB,A B,true,best,0,0,")
    text = games_csv([evaluate(Wordle(WORDS), saying("batch", "=1+1"), illegal="lose", review=True)])
    won, lost, *_ = csv.DictReader(text.splitlines())
    assert list(won)[:7] == ["secret", "guesses", "won", "strategy", "turns", "illegal", "forfeit"]
    assert (won["forfeit"], lost["turns"], lost["forfeit"][:16]) == ("", "7", 'The guess "=1+1"')


def test_a_reports_games_and_moves_go_into_pandas():
    report = evaluate(Wordle(WORDS), "common", review=True)
    frame, moves = report.to_pandas(), report.to_pandas(moves=True)
    assert (frame.turns.mean(), frame.won.sum(), frame.guesses[1]) == (report.mean, 4, "BATCH CATCH")
    assert moves.groupby("game").gain.sum().tolist() == pytest.approx(frame.guesses_lost.tolist())
    hangman = evaluate_hangman(WORDS, "frequency", lives=2)
    assert (hangman.to_pandas().misses.mean(), {*hangman.to_pandas().strategy}) == (hangman.mean_misses, {"frequency"})
    with pytest.raises(InputError, match="review=True"):
        evaluate(Wordle(WORDS)).to_pandas(moves=True)


def test_without_pandas_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(InputError, match="pip install pandas"):
        evaluate(Wordle(WORDS)).to_pandas()
