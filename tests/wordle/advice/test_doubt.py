import pytest

from lexiguess import Boards, Lexicon, NoFitError, Rules, Wordle, suggest
from lexiguess.wordle.advice.suggest import suggest as advise
from lexiguess.wordle.feedback import score

SLIPPED = ["trace=gy...", "throb=ggy..", "third=gg.g."]  # THERE would have turned the E of TRACE green


def codes(advice):
    return [note.code for note in advice.notes]


def rows_for(secret, *guesses):
    return [(guess, score(guess, secret)) for guess in guesses]


def test_a_slip_that_leaves_only_an_obscure_word_is_doubted_and_its_repair_offered():
    advice = suggest(Wordle(rows=SLIPPED))
    assert codes(advice) == ["doubtful_row"]
    assert "row 1 (TRACE)" in advice.notes[0].message
    assert advice.repairs[0] == {"row": 1, "feedback": "GY--G", "remaining": 1, "words": ["THERE"]}


@pytest.mark.parametrize(
    ("secret", "guesses"),
    [("FUDGY", "stare found budgy"), ("JANKY", "stare cling hanky"), ("QUESO", "stare poems")],
)
def test_a_word_that_is_newer_than_the_dictionaries_is_not_blamed_on_a_tile(secret, guesses):
    advice = suggest(Wordle(rows=rows_for(secret.lower(), *guesses.split())))
    assert (advice.suggestions[0].word, bool(advice.repairs)) == (secret, False)


def test_while_a_common_word_fits_nothing_is_doubted():
    reply = suggest(Wordle(rows=SLIPPED[:1])).to_json()
    assert not {"unlisted", "repairs"} & reply.keys()


@pytest.mark.parametrize(("weight", "doubted"), [(1e3, False), (1, True)])
def test_a_slip_is_weighed_against_the_words_left(weight, doubted):
    lexicon = Lexicon({"zzzzz": 1e12, "batch": 1e4, "botch": weight})
    advice = suggest(Wordle(lexicon, rows=["waxen=....."], lacks="z"))
    assert (advice.common, bool(advice.repairs), "doubtful_row" in codes(advice)) == (0, doubted, doubted)


def test_a_row_is_doubted_when_no_answer_of_a_closed_list_fits(trap):
    advice = suggest(Wordle(trap, rows=["enemy=...g."]))
    assert advice.outside_answers
    assert advice.repairs[0]["words"] == ["BATCH", "LATCH", "PATCH"]


def test_no_repair_says_that_the_game_was_already_won():
    advice = suggest(Wordle(Lexicon({"batch": 1e9, "latch": 1}), rows=["batch=.gggg"]))
    assert advice.repairs == ()


def test_with_several_boards_the_doubt_names_its_board():
    rows = [(row[:5], f"{score(row[:5], 'mound')},{row[6:]}") for row in SLIPPED]
    advice = suggest(Boards(rules=Rules(boards=2), rows=rows))
    assert advice.notes[0].message.startswith("Board 2: ")
    assert {repair["board"] for repair in advice.repairs} == {2}


def test_the_rows_of_a_game_that_we_host_are_not_doubted():
    advice = advise(Wordle(rows=SLIPPED), trusted=True)
    assert (advice.notes, advice.repairs, advice.unlisted) == ((), None, None)


def test_words_in_use_that_the_list_lacks_are_offered_when_they_fit():
    start = Wordle()
    secret = str(start.lexicon.unlisted(5)[500])
    position = Wordle(rows=rows_for(secret, "STARE"), pattern=secret)
    with pytest.raises(NoFitError) as caught:
        suggest(position)
    assert caught.value.details["unlisted"] == [secret]
    with pytest.raises(NoFitError) as caught:
        suggest(Wordle(pattern=secret, refused=[secret.lower()]))
    assert caught.value.details["unlisted"] == []


def test_a_slur_with_a_letter_changed_is_not_offered_as_unlisted():
    assert any(word.startswith("N") and word.endswith("GGA") for word in Wordle().lexicon.unlisted(5).tolist())
    assert suggest(Wordle(pattern="n_gga")).unlisted == ()


def test_unlisted_words_are_offered_beside_rare_ones_but_not_for_a_users_own_list():
    position = Wordle(rows=SLIPPED)
    unlisted = suggest(position).unlisted
    assert unlisted
    assert all(position.vocabulary.find(word) is None for word in unlisted)
    assert all(score(row.guess, word) == row.feedback for word in unlisted for row in position.rows)
    assert suggest(Wordle(Lexicon(["thurl", "there"]), rows=SLIPPED)).unlisted == ()
