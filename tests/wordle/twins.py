"""Plain twins of the engine's fast paths, and small random games to compare them on."""

from collections import Counter, defaultdict
from math import log2

from hypothesis import strategies as st

from lexiguess import Lexicon, Rules, Wordle
from lexiguess.wordle.feedback import score


def words_of(length, letters="ABCDE"):
    """Few letters, so that repeats and near misses are the rule."""
    return st.text(letters, min_size=length, max_size=length)


@st.composite
def games(draw, most_rows=2):
    """A position that an honest host gave, and its words with their weights."""
    length = draw(st.integers(4, 11))
    weights = draw(st.dictionaries(words_of(length), st.integers(1, 9), min_size=2, max_size=30))
    position = Wordle(Lexicon(weights, weights), Rules(length, draw(st.sampled_from(["normal", "hard", "ultra"]))))
    secret = draw(st.sampled_from(sorted(weights)))
    for guess in draw(st.lists(words_of(length, "ABCDEF").filter(secret.__ne__), max_size=most_rows)):
        position = position.play(guess, score(guess, secret))
    return position, weights


def fits(word, rows):
    return all(score(row.guess, word) == row.feedback for row in rows)


def hard_legal(word, rows):
    for row in rows:
        tiles = list(zip(row.guess, str(row.feedback), word, strict=True))
        if any(colour == "G" and letter != played for letter, colour, played in tiles):
            return False
        if Counter(letter for letter, colour, _ in tiles if colour != "-") - Counter(word):
            return False
    return True


def parts(guess, secrets):
    found = defaultdict(list)
    for secret in secrets:
        found[score(guess, secret)].append(secret)
    return found


def entropy(guess, weights):
    chances = [sum(map(weights.get, part)) / sum(weights.values()) for part in parts(guess, weights).values()]
    return -sum(p * log2(p) for p in chances)
