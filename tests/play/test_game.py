import pickle

import numpy as np
import pytest

from lexiguess import Game, IllegalGuessError, InputError, Lexicon, Rules, read_share, score, suggest
from lexiguess.play.options import Options

WORDS = ["abide", "dense", "speed", "crane", "planet"]
LEXICON = Lexicon(WORDS, WORDS)


def test_a_game_takes_guesses_until_it_is_won_and_then_has_a_text_to_share():
    game = Game("Abide", LEXICON)
    assert (game.guess(" speed ").feedback, game.status, game.share) == (score("speed", "abide"), "playing", None)
    game.guess(suggest(game.position).suggestions[0].word)
    assert (game.status, game.secret, game.rows) == ("won", "ABIDE", game.position.rows)
    assert read_share(game.share).feedback == tuple(row.feedback for row in game.rows)


@pytest.mark.parametrize(
    ("guess", "code"),
    [
        ("zzzzz", "unknown_word"),
        ("planet", "wrong_length"),
        ("", "wrong_length"),
        ("hi there", "not_a_word"),
        (None, "not_a_word"),
        ("crane", "hard_mode"),
    ],
)
def test_every_refusal_is_an_illegal_guess_and_costs_nothing(guess, code):
    game = Game("abide", LEXICON, Rules(mode="hard"))
    game.guess("speed")
    with pytest.raises(IllegalGuessError) as refusal:
        game.guess(guess)
    assert (refusal.value.code, len(game.rows)) == (code, 1)


@pytest.mark.parametrize("last", ["abide", "speed"])
def test_an_ended_game_takes_no_guess(last):
    game = Game("abide", LEXICON, Rules(turns=1))
    game.guess(last)
    with pytest.raises(IllegalGuessError, match="over"):
        game.guess("zzzzz")


def test_the_secret_gives_the_length_and_the_boards():
    assert Game("planet", LEXICON).position.rules.length == 6
    for secrets in (["abide", "dense"], "abide, dense"):
        assert Game(secrets, LEXICON).guess("abide").feedback == "GGGGG,---YG"


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ({"secret": "zzzzz"}, "unknown_word"),
        ({"secret": 5}, "not_a_word"),
        ({"secret": "abide", "rules": Rules(boards=2)}, "bad_boards"),
        ({"secret": "abide", "rules": Rules(absurdle=True)}, "no_fixed_secret"),
        ({"game": "chess"}, "bad_game"),
        ({"game": "dordle", "rules": Rules()}, "bad_game"),
        ({"seed": 1.5}, "bad_seed"),
        ({"rules": Rules(length=9)}, "too_few_words"),
    ],
)
def test_a_game_that_could_not_be_played_is_refused(arguments, code):
    with pytest.raises(InputError) as refusal:
        Game(lexicon=LEXICON, **arguments)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("name", "secret", "guess"),
    [("dordle", "abide,dense", "speed"), ("woerdl", "möwe", "boese"), ("sutom", "maison", "moulin")],
)
def test_a_named_game_is_played_as_the_server_plays_it(open_games, name, secret, guess):
    game, games = Game(secret, game=name), open_games()
    saved = games.start(Options(), challenge=games.create_challenge(Options(game=name), secret))
    for word in (guess, *secret.split(",")):
        assert str(game.guess(word).feedback) == (saved := games.guess(saved.id, word)).rows[-1]["feedback"]
    assert (game.status, game.share) == ("won", games.view(saved)["share"])


def test_a_game_that_gives_the_first_letter_takes_no_other():
    game = Game(lexicon=Lexicon(["moulin", "raison"], ["maison"], lang="fr"), game="sutom")
    with pytest.raises(IllegalGuessError):
        game.guess("raison")
    assert game.guess("moulin").feedback == score("moulin", "maison")


@pytest.mark.parametrize("start", [Game, Game.hangman])
def test_a_seed_fixes_the_secret(start):
    drawn = [[start(lexicon=LEXICON, seed=kind(seed)).secret for seed in range(12)] for kind in (int, np.int64, str)]
    assert drawn[0] == drawn[1] != drawn[2]
    assert len(set(drawn[0])) > 2


def test_a_game_keeps_its_secret_out_of_its_repr_and_survives_pickling():
    game = Game("abide", LEXICON)
    game.guess("speed")
    assert repr(game) == "<Game playing: SPEED>"
    assert pickle.loads(pickle.dumps(game)).guess("abide").feedback.solved


def test_hangman_is_played_through_the_same_class():
    game = Game.hangman("ice-cream", LEXICON, lives=3)
    assert [(row.hit, row.pattern) for row in map(game.guess, "ez")] == [(True, "__E-__E__"), (False, "__E-__E__")]
    with pytest.raises(IllegalGuessError, match="already"):
        game.guess("E")
    assert (game.position.missed, game.position.lives_left) == ("Z", 2)
    game.guess("ice cream")
    assert (game.status, game.share) == ("won", "lexiguess hangman EN 1/3\n\n✅❌✅")
    assert [row.pattern for row in game.rows] == ["__E-__E__", "__E-__E__", "ICE-CREAM"]


def test_hangman_lost_to_wrong_words_still_has_a_position():
    game = Game.hangman("abide", LEXICON, lives=1)
    game.guess("crane")
    assert (game.status, game.position.lives_left, len(game.position.candidates)) == ("lost", 0, 3)


@pytest.mark.parametrize(("kind", "guesses"), [("wordle", ["speed", "abide"]), ("hangman", ["z", "e", "abide"])])
def test_a_saved_game_goes_as_the_librarys_does(open_games, kind, guesses):
    games, game = open_games(WORDS, WORDS), (Game if kind == "wordle" else Game.hangman)("abide", LEXICON)
    saved = games.start(Options(), challenge=games.create_challenge(Options(kind=kind), "abide"))
    for text in guesses:
        row, saved = game.guess(text), games.guess(saved.id, text)
        assert (list(map(str, saved.rows[-1].values())), saved.status) == (
            list(map(str, vars(row).values())),
            game.status,
        )
    assert saved.status == "won"
