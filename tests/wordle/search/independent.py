"""A second solver, for games of 30 to 80 secrets: too large for brute force, and large enough for every bound.

It shares nothing with the core but the rules. It knows no clashes, sieve, inheritance or hashes. Its one shortcut is
that a set's secrets cannot all be won at once: all but the heaviest take at least two guesses.
"""

import math
import random
from collections import defaultdict

from lexiguess import Lexicon, Rules, Wordle
from lexiguess.wordle.feedback import score
from lexiguess.wordle.rules import Row
from tests.wordle import twins

LOSS = 10**12


class Independent:
    """A cost is LOSS for each unit of weight that is not won in time, plus the weighted number of guesses."""

    def __init__(self, words, weights, mode):
        self.weights, self.mode = weights, mode
        self.feedback = {guess: {secret: score(guess, secret) for secret in weights} for guess in words}
        self.codes = {guess: {secret: f.code for secret, f in row.items()} for guess, row in self.feedback.items()}
        self.words, self.known, self.allowed = frozenset(words), {}, {}

    def best(self, turns):
        """The weight lost, and the weighted guesses."""
        secrets = tuple(sorted(self.weights, key=lambda word: -self.weights[word]))
        return divmod(self.least(secrets, self.words, turns, math.inf), LOSS)

    def weight(self, secrets):
        return sum(map(self.weights.get, secrets))

    def floor(self, secrets, turns):
        rest = self.weight(secrets[1:])
        return self.weight(secrets) + rest + LOSS * rest * (turns == 1)

    def legal(self, guesses, guess, secret):
        if self.mode == "normal":
            return guesses
        row = Row(guess, self.feedback[guess][secret])
        if row not in self.allowed:
            rule = twins.hard_legal if self.mode == "hard" else twins.fits
            self.allowed[row] = frozenset(word for word in self.words if rule(word, [row]))
        return guesses & self.allowed[row]

    def least(self, secrets, guesses, turns, enough):
        """Exact if below `enough`."""
        if len(secrets) <= 2:
            return self.floor(secrets, turns)
        known, exact = self.known.get((secrets, guesses, turns), (0, False))
        if exact or known >= enough:
            return known
        best, later = enough, max(turns - 1, 0)
        for total, guess, parts in sorted(self.options(secrets, guesses, turns)):
            for part in parts:
                if total >= best:
                    break
                total -= self.floor(part, later)
                total += self.least(part, self.legal(guesses, guess, part[0]), later, best - total)
            best = min(best, total)
        self.known[secrets, guesses, turns] = best, best < enough
        return best

    def options(self, secrets, guesses, turns):
        for guess in guesses:
            parts, codes = defaultdict(tuple), self.codes[guess]
            for secret in secrets:
                if secret != guess:
                    parts[codes[secret]] += (secret,)
            if secrets not in parts.values():
                lost = sum(map(self.weight, parts.values())) * (turns == 1)
                floors = sum(self.floor(part, max(turns - 1, 0)) for part in parts.values())
                yield self.weight(secrets) + LOSS * lost + floors, guess, list(parts.values())


def middling_game(seed, mode, turns):
    """Skewed weights, few letters so that parts are large, and enough guesses for the sieve. With its best cost."""
    chance = random.Random(f"{seed} {mode} {turns}")
    length, letters = chance.choice([4, 5, 5, 6]), "AAABBCDEFGH"[: chance.randint(8, 11)]

    def some_words(count, letters, stem=""):
        words = set()
        while len(words) < count:
            words.add(stem + "".join(chance.choices(letters, k=length - len(stem))))
        return sorted(words)

    secrets = some_words(chance.randint(30, 80), letters, stem="A" * (length - 3))
    skew = chance.choice([0, 0.7, 1.5, 1.5])
    weights = {word: math.ceil(1000 / rank**skew) for rank, word in enumerate(chance.sample(secrets, len(secrets)), 1)}
    words = sorted({*secrets, *some_words(110, letters + "XYZ" * chance.choice([1, 4]))})
    position = Wordle(Lexicon(dict.fromkeys(words, 1), weights), Rules(length, mode, turns))
    return position, sum(weights.values()), Independent(words, weights, mode).best(turns)
