from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Lexicon, Limit, Rules, Wordle, evaluate
from lexiguess.wordle.absurdle import dodge
from lexiguess.wordle.advice.absurdle import shortest_win
from tests.wordle.twins import parts, words_of

RULES = Rules(absurdle=True)


def plain_dodge(guess, words):
    def order(part):
        text = str(part[0])
        return -len(part[1]), text.count("G"), text.count("Y"), ["-YG".index(colour) for colour in text]

    return min(parts(guess, words).items(), key=order)


def replayed(position, guesses):
    for guess in guesses:
        position = position.play(guess, dodge(position, guess))
    return position


@given(st.lists(words_of(5, "ABC"), min_size=1, max_size=14, unique=True))
def test_the_host_and_the_shortest_win_agree_with_brute_force(words):
    @cache
    def shortest(left):
        kept = (tuple(plain_dodge(guess, left)[1]) for guess in words)
        return 1 if len(left) == 1 else 1 + min(shortest(part) for part in kept if len(part) < len(left))

    position = Wordle(Lexicon(words, words), RULES)
    win = shortest_win(position, Limit())
    assert dodge(position, words[0]) == plain_dodge(words[0], words)[0]
    assert (len(win.guesses), win.proven) == (shortest(tuple(words)), True)
    assert replayed(position, win.guesses).solved


def test_the_known_win_wins(original):
    assert replayed(Wordle(original, RULES), ["abhor", "sidle", "punty", "twixt"]).solved


def test_the_original_lists_take_four_guesses_and_not_three(original):
    win = shortest_win(Wordle(original, RULES), Limit())
    assert (len(win.guesses), win.proven) == (4, True)
    assert replayed(Wordle(original, RULES), win.guesses).solved


def test_the_assistant_plays_for_the_shortest_win(original):
    assert evaluate(Wordle(original, RULES)).total == 4


def test_on_the_bundled_words_the_host_ends_on_a_common_one():
    position = Wordle(rules=RULES)
    [game] = evaluate(position, "minimax").played
    assert position.vocabulary.common[position.vocabulary.find(game.secret)]


def test_the_host_holds_no_sensitive_word_unless_a_saved_game_is_down_to_one():
    start = Wordle(rules=Rules(turns=0, absurdle=True))
    assert start.play("combo", "--GGG").play("jumbo", "--GGG").candidates == ("LIMBO", "MAMBO")
    assert start.play("limbo", "-GGGG").candidates == ("BIMBO",)
