"""The nodes that a fixed set of searches visit. Any change to a search's bounds or order moves some of them.

If that was meant, put the new counts here, and raise the checkpoints' SEARCH_VERSION if a bound changed. The exact
results beside them may never change.
"""

import random

import pytest

from lexiguess import Hangman, Lexicon, Limit, Rules, Wordle, solve
from lexiguess.hangman.advice import suggest


def made_up(count, length=5, letters="AAAAAABCDEEEEEEFGHIKLMNOPRST"):
    """By `random()` alone, the one method that gives the same numbers in every Python."""
    chance = random.Random(length)
    words = ("".join(letters[int(chance.random() * len(letters))] for _ in range(length)) for _ in range(count))
    return list(dict.fromkeys(words))


def lexicon(words, answers, weighted=False):
    """Every weight is given, and the language has no data, so nothing comes from the bundled words."""
    secrets = {word: 1 + place % 7 if weighted else 1 for place, word in enumerate(words[:answers])}
    return Lexicon(dict.fromkeys(words, 1), secrets, lang="zxx")


FIVE, FOUR, EIGHT = made_up(1600), made_up(700, 4), made_up(1200, 8, "A" * 30 + "BCDEFGHI")
EQUAL, WEIGHTED = lexicon(FIVE, 900), lexicon(FIVE, 900, weighted=True)

PROOFS = {  # the position, the arguments of `solve`, and then the total and the nodes
    "normal": (Wordle(EQUAL), {}, (2811, 7890)),
    "hard": (Wordle(EQUAL, Rules(mode="hard")), {}, (2841, 10825)),
    "ultra": (Wordle(EQUAL, Rules(mode="ultra", turns=0)), {}, (2843, 11251)),
    "four turns": (Wordle(EQUAL, Rules(turns=4)), {}, (2811, 7859)),
    "weighted": (Wordle(WEIGHTED), {}, (2844, 5348)),
    "weighted, hard": (Wordle(WEIGHTED, Rules(mode="hard")), {}, (2875, 7778)),
    "a ranking": (Wordle(EQUAL), {"top": 5}, (2811, 8260)),
    "one opener": (Wordle(lexicon(FIVE, 1500)), {"opener": FIVE[0]}, (5388, 1715)),
    "two fixed guesses": (Wordle(lexicon(FOUR, 650), Rules(4)), {"opener": f"{FOUR[0]},{FOUR[1]}"}, (2650, 62)),
    "all pairs": (Wordle(lexicon(FOUR[:450], 400), Rules(4)), {"all_pairs": True}, (1445, 2126)),
    "all pairs, weighted": (
        Wordle(lexicon(FOUR[:450], 400, weighted=True), Rules(4)),
        {"all_pairs": True},
        (1455, 825),
    ),
    "a narrow search": (Wordle(EQUAL), {"limit": Limit(width=3, threads=1)}, (2811, 616)),
    "four letters": (Wordle(lexicon(FOUR, 300), Rules(4)), {}, (947, 1576)),
    "eight letters": (Wordle(lexicon(EIGHT, 500), Rules(8)), {}, (1280, 94)),
}

HANGMAN = {  # the position, the strategy, and then the letter, the chance to win and the nodes
    "exact": (Hangman(lexicon(FIVE, 300), "_____", lives=4), "optimal", ("A", 0.983333, 2241)),
    "exact, weighted": (Hangman(WEIGHTED, "_____", lives=3), "optimal", ("E", 0.801614, 1814)),
    "exact, after a hit": (Hangman(EQUAL, "_A___", lives=3), "optimal", ("E", 0.808824, 87)),
    "narrow": (Hangman(lexicon(FOUR, 600), "____", lives=6), "best", ("A", 0.948333, 1732)),
}


@pytest.mark.parametrize("name", PROOFS)
def test_a_proof_of_wordle_visits_the_pinned_nodes(name):
    position, arguments, pinned = PROOFS[name]
    solution = solve(position, **{"limit": Limit(threads=1)} | arguments)
    assert (solution.total, solution.nodes) == pinned


@pytest.mark.parametrize("name", HANGMAN)
def test_a_search_of_hangman_visits_the_pinned_nodes(name):
    (position, strategy, pinned), counts = HANGMAN[name], []
    advice = suggest(position, strategy, progress=lambda tried, letters, nodes: counts.append(nodes))
    assert (advice.suggestions[0].letter, round(advice.win_probability, 6), counts[-1]) == pinned
