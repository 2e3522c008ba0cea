from datetime import date, timedelta
from itertools import pairwise, product

from lexiguess.site.daily import seeded_secrets
from lexiguess.words.lexicon import Lexicon

WORDS = ["".join(letters) for letters in product("BCDFG", "AEIOU", "LMNPR", "AEIOU", "STV")]


def days(words, count, seed="seed", boards=1, first=date(2027, 1, 1)):
    vocabularies = [Lexicon(words, words).vocabulary(5)]
    return [seeded_secrets(seed, "wordle", first + timedelta(day), vocabularies, boards) for day in range(count)]


def test_every_version_gives_a_day_the_same_word():
    assert days(WORDS, 2, first=date(2027, 12, 31)) == [["FUNOS"], ["DORIV"]]


def test_the_seed_chooses_the_words_and_the_lists_order_does_not():
    assert days(WORDS, 5) == days(WORDS[::-1], 5) != days(WORDS, 5, seed="another")


def test_a_short_list_is_played_through_before_a_word_returns_and_never_the_next_day():
    drawn = [word for [word] in days(WORDS[:4], 60)]
    assert all(sorted(drawn[start : start + 4]) == WORDS[:4] for start in range(0, 60, 4))
    assert all(today != tomorrow for today, tomorrow in pairwise(drawn))


def test_each_board_has_its_own_word_even_if_the_list_has_no_more():
    assert [sorted(words) for words in days(WORDS[:3], 3, boards=3)] == [WORDS[:3]] * 3


def test_a_few_words_less_in_a_long_list_change_few_days():
    before, after = days(WORDS, 40), days(WORDS[20:], 40)
    assert sum(map(list.__ne__, before, after)) <= 2


def test_heavier_words_come_sooner():
    weights = {word: 100 if word.startswith("B") else 1 for word in WORDS}
    assert sum(word.startswith("B") for [word] in days(weights, 30)) > 24
