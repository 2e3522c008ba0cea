import pytest

from lexiguess._base.limit import Limit
from lexiguess.wordle.advice.suggest import suggest
from lexiguess.wordle.advice.word_list import word_list
from lexiguess.wordle.boards import Boards
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.rules import Rules
from lexiguess.words.lexicon import Lexicon

ROWS = ["salet=..y..", "crane=.y..y", "adieu=y...."]


def listed(position, strategy, count=3, probes="familiar"):
    return word_list(position, strategy, count, slice(None), Limit(threads=1), probes)


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize("strategy", ["letter-entropy", "common"])
def test_the_list_is_the_strategys_own_ranking_and_its_first_word_is_the_best(strategy, row):
    position = Wordle(rows=[row])
    words, ranked = listed(position, strategy).candidates, suggest(position, strategy, count=100).suggestions
    assert [(w.word, w.letter_bits) for w in words if not w.offensive][:100] == [
        (s.word, s.letter_bits) for s in ranked
    ]
    assert [word.best for word in words] == [True] + [None] * (len(position.candidates) - 1)


@pytest.mark.parametrize(("strategy", "order", "sign"), [("entropy", "bits", -1), ("minimax", "worst_remaining", 1)])
def test_the_list_is_sorted_by_the_figure_that_it_names(strategy, order, sign):
    advice = listed(Wordle(rows=ROWS[:1]), strategy, probes="all")
    figures = [sign * round(getattr(word, advice.order), 9) for word in advice.candidates]
    assert (advice.order, figures) == (order, sorted(figures))


def test_no_word_is_marked_when_the_best_guess_is_a_probe():
    rhymes = ["batch", "latch", "match", "patch"]
    advice = listed(Wordle(Lexicon([*rhymes, "blimp"], rhymes)), "entropy")
    assert (advice.suggestions[0].word, [word.best for word in advice.candidates]) == ("BLIMP", [None] * 4)


def test_each_open_board_has_its_own_words_in_that_order():
    position = Boards(rules=Rules(boards=3), rows=["salet=..y..,ggggg,y...y"])
    advice = listed(position, "letter-entropy")
    for board, words in zip(position.boards, advice.boards, strict=True):
        assert sorted(word.word for word in words.candidates) == sorted(board.candidates)
        figures = [round(word.letter_bits, 9) for word in words.candidates if not board.solved]
        assert figures == sorted(figures, reverse=True)
