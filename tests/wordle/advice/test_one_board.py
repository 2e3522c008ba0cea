import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings

from lexiguess import Lexicon, Limit, Rules, Wordle, evaluate, solve, suggest
from lexiguess._base.shared_work import in_background
from lexiguess.wordle.advice import book, breadths, one_board
from lexiguess.wordle.advice.breadths import Breadth
from lexiguess.wordle.advice.limited_search import LimitedSearch
from lexiguess.wordle.advice.one_board import assess, rank
from lexiguess.wordle.advice.selection import words_within
from lexiguess.wordle.setup import Settings
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import bundled
from tests.support import shared_file
from tests.wordle.conftest import made_up
from tests.wordle.search.brute import small_games
from tools import build_book


def words(position, ranking):
    return [position.vocabulary.word(word_id) for word_id in ranking.ids]


def outlook(brute, cost):
    return pytest.approx((cost[1] / brute.weight, 1 - cost[0] / brute.weight))


@settings(max_examples=120)
@given(small_games())
def test_best_and_its_runners_up_are_those_of_brute_force(game):
    position, brute = game
    ranking = rank(position, 4, Limit())
    costs = [brute.after(word) for word in words(position, ranking)]
    assert ranking.proven
    assert costs[0] == brute.best()
    assert costs == sorted(costs)
    assert list(ranking.outlooks) == [outlook(brute, cost) for cost in costs]


@given(small_games(most=7))
def test_any_legal_guess_is_assessed_as_by_brute_force(game):
    position, brute = game
    outlooks = assess(position, map(position.vocabulary.find, brute.guesses), Limit())
    assert outlooks == [outlook(brute, brute.after(guess)) for guess in brute.guesses]


def test_a_probe_makes_a_trap_a_sure_win_and_hard_mode_an_even_chance(trap):
    normal, hard = (Wordle(trap, Rules(mode=mode, turns=3), ["catch=.gggg"]) for mode in ("normal", "hard"))
    assert (words(normal, rank(normal, 1, Limit())), rank(normal, 1, Limit()).outlooks) == (["BLIMP"], ((2, 1),))
    assert rank(hard, 1, Limit()).outlooks == ((2.5, 0.5),)


def test_on_a_closed_list_even_the_lightest_answer_is_worth_a_probe():
    lexicon = Lexicon(["blimp"], {"batch": 1e6, "latch": 1, "match": 1})
    position = Wordle(lexicon, Rules(turns=2))
    assert words(position, rank(position, 1, Limit())) == ["BLIMP"]


def test_on_the_last_turn_only_candidates_are_suggested_and_after_it_there_is_still_advice(trap):
    last, over = (Wordle(trap, Rules(turns=turns), ["catch=.gggg"]) for turns in (2, 1))
    assert words(last, rank(last, 10, Limit())) == ["BATCH", "LATCH", "MATCH", "PATCH"]
    assert (words(over, rank(over, 1, Limit())), rank(over, 1, Limit()).outlooks) == (["BLIMP"], ((2, 0),))


def test_the_first_suggestion_depends_neither_on_the_count_nor_on_other_threads():
    position = Wordle(bundled("en"), rows=["salet=.y..."])
    with ThreadPoolExecutor(3) as pool:
        rankings = list(pool.map(lambda count: rank(position, count, Limit()), [1, 5, 30]))
    assert len({(ranking.ids[0], ranking.outlooks[0], ranking.proven) for ranking in rankings}) == 1
    assert len(set(rankings[-1].ids.tolist())) == 30
    assert assess(position, rankings[0].ids, Limit()) == list(rankings[0].outlooks)


def test_a_narrow_search_is_not_called_proven_until_it_is_given_the_nodes(board):
    optimum = solve(board).mean
    narrow = LimitedSearch(board, Breadth(secrets=1000, pairs=20_000, openings=2, width=1)).ranking(1)
    assert not narrow.proven
    assert narrow.outlooks[0].expected_guesses > optimum
    thorough = rank(board, 1, Limit(width=1, nodes=10**6))
    assert (thorough.proven, thorough.outlooks[0].expected_guesses) == (True, pytest.approx(optimum))


def test_with_no_time_there_is_still_advice(board):
    ranking = rank(board, 3, Limit(seconds=1e-6))
    assert len(ranking.ids) == 3
    assert all(2 < guesses < 4 for guesses, _ in ranking.outlooks)


def test_a_sample_keeps_the_heaviest_candidates_and_the_whole_weight():
    position = Wordle(bundled("en"))
    sample, complete = words_within(position, secrets=4000, pairs=2_000_000)
    assert not complete
    assert len(sample.secret_ids) <= 4000
    assert len(sample.probe_ids) <= 500
    assert sample.secret_ids[:2000].tolist() == list(range(2000))
    assert (np.diff(sample.weights) <= 0).all()
    assert sample.weights.sum() == pytest.approx(position.vocabulary.weights.sum())


@pytest.mark.parametrize("rows", [[], ["fuzzy=....."], ["terco=....."]])
def test_a_long_shot_that_the_real_game_may_not_know_is_not_suggested(rows):
    position = Wordle(bundled("es"), rows=rows)
    assert position.vocabulary.probe[rank(position, 12, Limit()).ids].all()


def test_a_huge_list_of_long_words_gets_advice_without_a_table_of_all_pairs():
    position = Wordle(bundled("pt"), Rules(11, "hard", turns=5))
    ranking = rank(position, 2, Limit())
    assert not ranking.proven
    assert all(2 < guesses < 3.5 for guesses, _ in ranking.outlooks)


def test_it_plays_the_original_game_within_a_thousandth_of_the_optimum(original):
    report = evaluate(Wordle(original), "best")
    assert report.wins == 2315
    assert 7920 <= report.total <= 7928


@pytest.mark.parametrize("lang", bundled_languages())
def test_the_book_is_that_of_the_bundled_words(lang):
    """If this fails, run `python -m tools.build_book`."""
    assert list(book.bundled(lang)) == [book.page_name(position) for position in build_book.positions(lang)]


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        (Settings(game="lemot"), "fr/guesses.txt"),
        (Settings(lang="de"), "de/guesses.txt"),
        (Settings(game="woerdl"), "de/guesses-woerdl.txt"),
        (Settings(game="woordle"), "nl/guesses.txt"),
        (Settings(lang="ru"), "ru/guesses.txt"),
        (Settings(lang="tr"), "tr/guesses.txt"),
    ],
)
def test_the_real_game_accepts_the_books_opener(settings, name):
    position = settings.position(settings.lexicon()).with_probes("familiar")
    accepted = position.lexicon.alphabet.key(shared_file(name).read_text("utf-8")).split()
    assert position.vocabulary.key(book.openers(position).ids[0]) in accepted


def test_a_page_of_the_book_is_what_the_tool_finds_today():
    position = Wordle(bundled("es"), Rules(4, "ultra"))
    assert build_book.page(position) == book.bundled("es")[book.page_name(position)]


def test_the_book_skips_a_refused_opener_and_is_not_used_for_other_words(board):
    position = Wordle(bundled("en"))
    first, second, *_ = words(position, book.openers(position))
    assert words(position, rank(Wordle(bundled("en"), refused=[first]), 1, Limit())) == [second]
    assert book.openers(Wordle(bundled("en"), used=position.candidates[:500])) is None
    assert book.openers(Wordle(bundled("en"), Rules(turns=4))) is None
    assert book.openers(board) is None


@pytest.mark.parametrize("turns", [0, 20])
def test_the_chance_of_an_opener_is_for_the_turns_that_the_game_has(turns):
    usual, long = (rank(Wordle(bundled("en"), Rules(4, "hard", each)), 1, Limit()).outlooks[0] for each in (6, turns))
    assert usual.win_probability < 0.99
    assert long.win_probability == 1


def test_an_opener_outside_the_book_is_assessed_on_the_books_scale():
    position = Wordle(bundled("en"))
    ranking = rank(position, 1, Limit())
    first, fair, poor = assess(position, [ranking.ids[0], *map(position.vocabulary.find, ["audio", "mamma"])], Limit())
    assert first == ranking.outlooks[0]
    assert first.expected_guesses < fair.expected_guesses < poor.expected_guesses < first.expected_guesses + 1


def test_on_a_server_the_opener_is_searched_to_the_end_once_though_its_requests_time_out(monkeypatch, tmp_path):
    (tmp_path / "unwritable").touch()
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path / "unwritable"))
    monkeypatch.setattr(book, "_searched", {})
    monkeypatch.setattr(breadths, "_MANY_AT_FIRST", 100)
    position = Wordle(Lexicon(answers=made_up(200, seed=3), words=made_up(400, seed=3)))
    search, searches, may_begin = one_board._search_openers, [], threading.Event()

    def held_up(*arguments):
        searches.append(may_begin.wait(30))
        return search(*arguments)

    monkeypatch.setattr(one_board, "_search_openers", held_up)
    with in_background():
        assert [len(rank(position, 1, Limit(seconds=0.05)).ids) for _ in range(2)] == [1, 1]
        may_begin.set()
        assert rank(position, 1, Limit()).ids[0] == book.openers(position).ids[0]
    assert searches == [True]


def test_the_opener_of_a_long_list_of_answers_is_searched_once(monkeypatch, tmp_path):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))
    monkeypatch.setattr(book, "_searched", {})
    monkeypatch.setattr(breadths, "_MANY_AT_FIRST", 100)
    position = Wordle(Lexicon(answers=made_up(200, seed=3), words=made_up(400, seed=3)))
    first = rank(position, 3, Limit())
    monkeypatch.setattr(one_board, "LimitedSearch", None)
    book._searched.clear()  # as in a new process
    again = rank(position, 3, Limit())
    assert (again.ids.tolist(), again.outlooks, again.proven) == (first.ids.tolist(), first.outlooks, first.proven)


def test_in_four_turns_best_wins_nearly_as_many_as_can_be_won(original):
    """The most promising openers by their splits lose 25 games or more, and the best of all 17."""
    position = Wordle(original, Rules(turns=4))
    [first] = suggest(position, count=1).suggestions
    assert round(first.win_probability * 2315) >= 2297
    assert solve(position, opener=first.word, goal="wins").win_probability == pytest.approx(first.win_probability)
