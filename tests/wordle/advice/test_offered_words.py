"""Which words advice may play: familiar ones, no slurs, and beside a probe the best that can be the answer."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Boards, InputError, Lexicon, Limit, Rules, Wordle, WordleSolver, coach, review, suggest
from lexiguess.wordle.advice import one_board
from lexiguess.wordle.advice.strategies import STRATEGIES
from tests.wordle.twins import games, words_of

SECOND_TURNS = [("en", "crane=gg..."), ("en", "stare=.y..."), ("es", "aireo=y.y.."), ("ro", "carte=gyg..")]


@pytest.fixture(scope="module")
def slur():
    vocabulary = Wordle().vocabulary
    return str(vocabulary.spellings[vocabulary.offensive][0])


def best_of(outlooks):
    return min(outlooks, key=lambda outlook: (-outlook.win_probability, outlook.expected_guesses))


def is_familiar(position, word):
    return position.vocabulary.familiar[position.vocabulary.find(word)]


@pytest.mark.parametrize(("lang", "row"), SECOND_TURNS)
@pytest.mark.parametrize("strategy", ["best", "entropy", "minimax"])
def test_a_suggestion_is_familiar_or_a_likely_answer(lang, row, strategy):
    position = Wordle(Lexicon(lang=lang), rows=[row])
    advice = suggest(position, strategy)
    likely = min(0.2, advice.candidates[0].probability)
    assert all(is_familiar(position, s.word) or s.probability >= likely - 1e-9 for s in advice.suggestions)


def test_all_probes_bring_rare_words_and_play_no_worse():
    position = Wordle(rows=["crane=gg..."])
    familiar, every = (suggest(position, probes=probes).suggestions for probes in ("familiar", "all"))
    assert not all(is_familiar(position, suggestion.word) for suggestion in every)
    assert every[0].expected_guesses <= familiar[0].expected_guesses
    with pytest.raises(InputError, match="probes"):
        suggest(position, probes="rare")


def test_review_and_coach_measure_against_the_chosen_probes():
    position = Wordle(rows=["stare=.y..."])
    familiar, every = (suggest(position, probes=probes).suggestions[0].word for probes in ("familiar", "all"))
    assert familiar != every
    assert coach(position, familiar).skill == coach(position, every).skill == 99
    assert review(position, ["might"], "might").turns[0].best == familiar
    assert review(position, ["might"], "might", probes="all").turns[0].best == every


@given(st.sets(words_of(4, "ABCDEFGH"), min_size=10, max_size=20), st.data())
def test_a_proof_holds_against_every_word_that_may_be_suggested_and_no_other(words, data):
    """The core also tries the rare ones among few candidates, and may like one of them best."""
    weights = {word: 40 + place for place, word in enumerate(sorted(words))}
    position = Wordle(Lexicon(weights, weights), Rules(4))
    position.vocabulary.familiar[:] = data.draw(st.lists(st.booleans(), min_size=len(words), max_size=len(words)))
    ranking = one_board.rank(position, 1, Limit(width=1))
    outlooks = one_board.assess(position, position.guess_ids, Limit())
    assert ranking.proven
    assert ranking.ids[0] in position.guess_ids
    assert ranking.outlooks[0] == pytest.approx(best_of(outlooks))


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize("turns", [1, 6])
def test_a_slur_stays_a_candidate_but_is_not_suggested_however_heavy(slur, strategy, turns):
    words = {slur: 1000, "batch": 1, "latch": 1, "match": 1}
    advice = suggest(Wordle(Lexicon(words, words), Rules(turns=turns)), strategy)
    assert (advice.candidates[0].word, advice.candidates[0].offensive) == (slur, True)
    assert sorted(suggestion.word for suggestion in advice.suggestions) == ["BATCH", "LATCH", "MATCH"]


def test_a_slur_is_suggested_and_marked_only_when_nothing_else_fits(slur):
    two = Wordle(Lexicon([slur, "batch"]))
    assert [(s.word, s.offensive) for s in suggest(two).suggestions] == [("BATCH", False)]
    assert [(s.word, s.offensive) for s in suggest(Wordle(pattern=slur)).suggestions] == [(slur, True)]
    assert review(two, ["batch"], slur).offensive == (slur,)
    assert WordleSolver([slur, "zzzzz"]).get_suggested_words() == ["zzzzz", slur]


@given(games())
def test_the_best_candidate_is_the_best_of_all_the_candidates(game):
    position = game[0]
    advice = suggest(position, count=1)
    outlooks = one_board.assess(position, position.candidate_ids, Limit())
    assert advice.best_candidate.word in position.candidates
    assert len(advice.suggestions) == 1
    if advice.suggestions[0].candidate:
        assert advice.best_candidate == advice.suggestions[0]
    elif len(outlooks) <= 8:
        assert advice.best_candidate.expected_guesses == pytest.approx(best_of(outlooks).expected_guesses)


@pytest.mark.parametrize("strategy", ["best", "entropy", "minimax", lambda position: "blimp"])
@pytest.mark.parametrize("rules", [Rules(), Rules(absurdle=True), Rules(boards=2)])
def test_every_strategy_names_a_candidate_beside_its_probe(strategy, rules):
    answers = ["batch", "latch", "match", "patch", "hatch"]
    lexicon = Lexicon(["blimp", "plumb"], answers)
    advice = suggest((Boards if rules.boards > 1 else Wordle)(lexicon, rules), strategy, count=1)
    first, candidate = advice.suggestions[0], advice.best_candidate
    assert (first.candidate, candidate.candidate) == (False, True)
    assert candidate.bits < first.bits
    assert strategy != "best" or candidate.expected_guesses > first.expected_guesses
