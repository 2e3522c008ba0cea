"""A short list of an owner's, such as a class's: how its words are dealt, and a challenge for a word outside it."""

from datetime import date, timedelta
from itertools import pairwise

import pytest

from lexiguess import Lexicon
from lexiguess.play.options import Options
from tests.support import set_today

CLASS = ["milk", "moon", "apple", "horse", "zorba", "planet", "teacher"]


@pytest.fixture
def ask(asking):
    return asking(None, CLASS)


def challenge(ask, word, **settings):
    return f"/games/{ask('/games', challenge=ask('/challenges', word=word, **settings)['challenge'])['id']}"


def test_the_help_in_a_challenge_of_wordle_neither_trusts_the_list_nor_sets_the_secret_beside_it(ask):
    game = challenge(ask, "goat")
    dictionary = len(Lexicon().vocabulary(4))
    assert ask(f"{game}/hint", {"level": "count"})["remaining"] == dictionary
    assert not ask(f"{game}/hint", {})["proven"]
    listed = [each["word"] for each in ask(f"{game}/hint", {"level": "list", "candidates": "5000"})["candidates"]]
    assert (len(listed) > 1_000, "GOAT" in listed) == (True, True)
    assert ask(f"{game}/coach", guess="milk")["expected_guesses"] > 4


def test_a_word_that_only_the_list_has_can_still_be_played_and_coached(ask):
    game = challenge(ask, "crane")
    assert ask(f"{game}/coach", guess="zorba")["guess"] == "ZORBA"
    ask(f"{game}/guesses", guess="zorba")
    assert ask(f"{game}/hint", {"level": "count"})["remaining"] > 50


def test_a_challenge_on_a_word_of_the_list_has_its_hints_from_the_list(ask):
    for kind in ("wordle", "hangman"):
        assert ask(f"{challenge(ask, 'milk', kind=kind)}/hint", {"level": "count"})["remaining"] == 2


def test_a_review_of_such_a_challenge_counts_the_words_that_its_hints_did(ask):
    game = challenge(ask, "goat")
    ask(f"{game}/guesses", guess="moon")
    turn = ask("/wordle/review", guesses=["moon", "goat"], secret="goat")["turns"][1]
    assert turn["before"] == ask(f"{game}/hint", {"level": "count"})["remaining"] > 1


def test_in_hangman_the_dictionary_takes_the_lists_place(ask):
    game = challenge(ask, "goat", kind="hangman")
    ask(f"{game}/guesses", guess="o")
    hint = ask(f"{game}/hint", {"level": "list"})
    assert "GOAT" in [each["word"] for each in hint["candidates"]]
    assert hint["suggestions"][0]["overall_probability"] < 0.9


@pytest.mark.parametrize("lists", [(None, [*CLASS, "to the moon"]), ([*CLASS, "to the moon"],), (CLASS, CLASS)])
@pytest.mark.parametrize("secret", ["zorbo", "an odd goat", "mulx"])
def test_in_hangman_no_hint_is_sure_of_a_listed_word_when_the_secret_is_in_no_list(asking, lists, secret):
    ask = asking(*lists)
    game = challenge(ask, secret, kind="hangman")
    ask(f"{game}/guesses", guess=secret[0])
    hint = ask(f"{game}/hint", {"level": "list"})
    assert (hint["remaining"], hint["proven"], hint["win_probability"]) == (0, False, None)
    assert all(each["letter"] in secret.upper() for each in hint["suggestions"] if each["overall_probability"] > 0.9)


@pytest.mark.parametrize(("lists", "lang"), [((None, CLASS), "en"), ((CLASS,), "en"), ((None, CLASS), "zxx")])
@pytest.mark.parametrize("secret", ["goat", "mulx"])
def test_watch_is_not_sure_of_the_list_when_its_word_is_outside_it(asking, lists, lang, secret):
    first = asking(*lists, lang=lang)("/hangman/watch", secret=secret)["steps"][0]
    assert (first["remaining"] != 2, first["proven"]) == (True, False)
    assert first["suggestions"][0]["overall_probability"] < 0.9


@pytest.mark.parametrize("request_", [{"secret": "Milk"}, {"length": 4}, {"secret": "goat", "unlisted": 0}])
def test_watch_plays_by_the_list_for_a_word_of_it_or_when_told_to(ask, request_):
    assert ask("/hangman/watch", **request_)["steps"][0]["remaining"] == 2


@pytest.mark.parametrize("kind", ["wordle", "hangman"])
def test_a_player_meets_every_word_before_any_again_and_none_twice_running(ask, kind):
    met = ["not in the list"]
    for _ in range(3 * len(CLASS)):
        met.append(ask(f"/games/{ask('/games', kind=kind, met=met)['id']}/resign")["secret"].lower())
    assert_in_rounds([secret.upper() for secret in met[1:]])
    assert all(one != other for one, other in pairwise(met))


def test_several_boards_take_the_last_words_of_a_round_first_and_a_new_word_comes_once(open_games):
    games = open_games(answers=CLASS)
    for _ in range(10):
        assert games.start(Options(length=5, boards=2), met=["apple", "zorba"]).secret.startswith("HORSE,")
    old = 5 * CLASS[1:]
    assert games.start(Options(), met=old).secret == "MILK" != games.start(Options(), met=[*old, "milk"]).secret


def test_the_terminal_knows_what_its_player_has_met(open_games):
    games = open_games(answers=CLASS)
    assert_in_rounds([games.start(Options(), player="me").secret for _ in range(3 * len(CLASS))])


def test_the_daily_word_goes_through_the_list_in_rounds(open_games, monkeypatch):
    games, secrets = open_games(answers=CLASS), []
    for days in range(3 * len(CLASS)):
        day = date(2026, 3, 1) + timedelta(days)
        set_today(monkeypatch, day)
        secrets.append(games.start(Options(), daily=day).secret)
    assert_in_rounds(secrets)


def assert_in_rounds(secrets):
    rounds = [sorted(secrets[start : start + len(CLASS)]) for start in range(0, len(secrets), len(CLASS))]
    assert rounds == 3 * [sorted(word.upper() for word in CLASS)]
