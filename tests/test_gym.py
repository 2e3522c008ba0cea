import importlib
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from lexiguess import InputError, Lexicon, Rules
from lexiguess.gym import HangmanEnv, WordleEnv

WORDS = Lexicon(["abide", "dense", "speed"], ["abide", "dense"])
PHRASES = Lexicon(answers=["año-luz", "sol"], lang="es")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("Wordle", {}),
        ("Wordle", {"lexicon": WORDS, "rules": Rules(mode="hard", boards=2)}),
        ("Wordle", {"lexicon": WORDS, "rules": Rules(absurdle=True)}),
        ("Hangman", {"length": 5}),
        ("Hangman", {"lexicon": PHRASES, "lives": 1}),
    ],
)
def test_an_environment_passes_gymnasiums_checks_and_its_masked_actions_end_a_game(name, settings):
    env = gymnasium.make(f"lexiguess.gym:lexiguess/{name}-v0", **settings)
    check_env(env.unwrapped)
    (_, info), ended = env.reset(seed=1), False
    env.action_space.seed(1)
    while not ended:
        observation, _, ended, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        assert (observation in env.observation_space, truncated, "illegal" in info) == (True, False, False)


def test_wordle_shows_letters_and_colours_and_charges_each_step_but_the_winning_one():
    env = WordleEnv(WORDS, Rules(mode="ultra", turns=2), render_mode="ansi")
    env.reset(options={"secret": "abide"})
    observation, reward, ended, _, info = env.step(env.actions.index("SPEED"))
    assert "".join(env.letters[code - 1] for code in observation["letters"][0]) == "SPEED"
    assert observation["colours"].tolist() == [[[1, 1, 2, 1, 2], [0] * 5]]
    assert (reward, ended, info["action_mask"].tolist(), env.render()) == (-1, False, [1, 0, 0], "SPEED --Y-Y")
    _, reward, ended, _, info = env.step(env.actions.index("DENSE"))
    assert (reward, ended, info["illegal"]) == (-1, False, "ultra_mode")
    assert env.step(np.array(env.actions.index("ABIDE")))[1:3] == (0, True)


def test_hangman_shows_the_pattern_and_charges_each_miss():
    env = HangmanEnv(PHRASES, lives=2)
    env.reset(options={"secret": "ño-ño"})
    steps = [env.step(env.actions.index(letter)) for letter in "ÑXXO"]
    assert [(reward, seen["lives"], ended) for seen, reward, ended, *_ in steps] == [
        (0, 2, False),
        (-1, 1, False),
        (-1, 1, False),
        (0, 1, True),
    ]
    enye = 3 + env.actions.index("Ñ")
    assert steps[1][0]["pattern"].tolist() == [enye, 1, 2, enye, 1, 0, 0]
    assert steps[1][0]["guessed"].tolist() == (~env.action_masks() & [a != "O" for a in env.actions]).tolist()


def test_an_agent_that_only_repeats_itself_is_cut_off():
    env = HangmanEnv(WORDS)
    env.reset(seed=0)
    assert [env.step(0)[3] for _ in range(100)] == [False] * 99 + [True]


def test_a_seed_starts_a_series_of_different_secrets():
    def series():
        env = WordleEnv()
        return [env.reset(seed=None if turn else 7) and env.game.secret for turn in range(4)]

    assert series() == series()
    assert len(set(series())) > 1


def test_what_an_environment_cannot_hold_is_refused():
    env = HangmanEnv(WORDS)
    for secret in ("planets", "кот"):
        with pytest.raises(InputError, match="5 places"):
            env.reset(options={"secret": secret})
    env.reset()
    with pytest.raises(InputError, match="action must be"):
        env.step(-1)


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "gymnasium", None)
    monkeypatch.delitem(sys.modules, "lexiguess.gym")
    with pytest.raises(ImportError, match=r"lexiguess\[gym\]"):
        importlib.import_module("lexiguess.gym")
