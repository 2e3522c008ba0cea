"""A sheet that can be remembered: a few familiar words, a rule that chooses among them, and what that costs.

The rule is a list, of which the player takes the first line that applies. In normal mode a line applies if its one or
two letters of the opener got a colour, and the last line has none. Where the mode limits the guesses, that limit is all
the rule there is: a line applies if its word is legal. No ten words are legal after every feedback, so there the last
line is a word that fits, which always is. So it is too where that alone is far better than a list, as with long words.

The words are chosen by an estimate. The cost is not one: it comes from the search that gives advice.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lexiguess._advice import surprise
from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit, share_of
from lexiguess._base.messages import in_guesses, number, percent, tr
from lexiguess.wordle.advice.one_board import assess
from lexiguess.wordle.advice.splits import PAIRS, hit_chances, shortlist, splits
from lexiguess.wordle.feedback import GREY
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.trees.sheet import Sheet, SheetLine, ShortLine, ShortSheet
from lexiguess.words.vocabulary import Mask, Weights

MOST_WORDS = 10
_MOST_LETTERS = 2  # of a line; a third is harder to remember, and gains nothing after CRANE
_WORTH_REMEMBERING = 0.001  # guesses that a line must save in the mean game
_THINKING = 0.05  # guesses: what it is worth not to have to think of the likeliest word that fits
_MOST_TRIED = 3_000  # words
_SHARES = 4  # no feedback may take more than one such share of the time that is left


class _Part(NamedTuple):
    """The games that reach one line of the full sheet."""

    line: SheetLine
    position: Wordle
    chance: float
    coloured: frozenset[str]


class _Line(NamedTuple):
    condition: int
    word: int


def with_short_sheet(
    sheet: Sheet, position: Wordle, limit: Limit, progress: Callable[[int, int], None] = lambda *_: None
) -> Sheet:
    """The sheet of this position with a short one, unless it has nothing to remember."""
    fixed, vocabulary = sheet.opener.split(","), position.vocabulary
    parts = sorted((_part(position, fixed, line) for line in sheet.lines), key=lambda part: -part.chance)
    if not parts:
        return sheet
    letters, word_ids, places = _chosen(position, fixed, parts)
    guesses = [None if word_id is None else vocabulary.word(word_id) for word_id in word_ids]
    chances = np.array([part.chance for part in parts])
    lines = tuple(map(ShortLine, letters, guesses, np.bincount(places, chances, len(guesses)).tolist()))

    outlooks, in_time = _outlooks(parts, [word_ids[place] for place in places], limit, progress)
    hits = hit_chances(position, as_ids([position.knowing(word).vocabulary.find(word) for word in fixed]))
    games = hits.sum() + chances.sum()
    means = ((hits @ np.arange(1, len(fixed) + 1) + chances @ (len(fixed) + outlooks[..., 0])) / games).tolist()
    wins = ((hits.sum() + chances @ outlooks[..., 1]) / games).tolist()
    cost = " ".join(_cost(lines, means, wins, games))
    short = ShortSheet(lines, _rule(lines, position.rules.mode), cost, *means, *wins)
    return replace(sheet, short=short, cut_short=sheet.cut_short or not in_time)


def _chosen(
    position: Wordle, fixed: list[str], parts: list[_Part]
) -> tuple[list[tuple[str, ...]], list[int | None], NDArray[np.intp]]:
    """Each line's letters and the id of its word, and each part's line."""
    is_free = position.rules.mode == "normal"
    shown = {position.vocabulary.alphabet.fold(letter): letter for letter in "".join(fixed)}
    conditions = [keys for size in range(_MOST_LETTERS * is_free + 1) for keys in combinations(shown, size)]
    holds = np.array([[part.coloured.issuperset(keys) for part in parts] for keys in conditions])
    words = _familiar_words(position)
    if parts[0].position.turns_left == 1:  # nothing beats the likeliest word
        words = words[:0]
    chooser = _Chooser(parts, holds, words)
    lines, last = chooser.choose(may_end_in_a_word=is_free)
    letters = [tuple(shown[key] for key in conditions[line.condition]) for line in lines]
    word_ids = [int(words[line.word]) for line in lines]
    return [*letters, ()], [*word_ids, None if last is None else int(words[last])], chooser.places(lines)


def _part(position: Wordle, fixed: list[str], line: SheetLine) -> _Part:
    after, coloured, weights = position, set[str](), position.vocabulary.weights
    for word, feedback in zip(fixed, line.feedback, strict=True):
        after, keys = after.play(word, feedback), position.vocabulary.alphabet.fold(word)
        coloured |= {key for key, colour in zip(keys, feedback.colours, strict=True) if colour != GREY}
    chance = weights[after.candidate_ids].sum() / weights[position.candidate_ids].sum()
    return _Part(line, after, float(chance), frozenset(coloured))


def _familiar_words(position: Wordle) -> Ids:
    """All of a user's words count as familiar, and so they must be common too."""
    vocabulary = position.vocabulary
    ids = as_ids(np.flatnonzero(position.legal & vocabulary.familiar & vocabulary.common))
    return shortlist(position, min(max(3 * PAIRS // len(position.candidate_ids), MOST_WORDS), _MOST_TRIED), ids)


def _estimates(position: Wordle, words: Ids) -> Weights:
    """The guesses that a game will take from here, with each word as the next, and last with the likeliest that fits.

    That is three, less the chances of needing only one and only two, and more as more bits are left. The factors are a
    least-squares fit to `assess` after CRANE, from which they stray by 0.07.
    """
    guess_ids = as_ids(np.append(words, position.offered_ids[0]))
    split = splits(position, guess_ids)
    bits = surprise(position.chances).sum() - split.bits
    return np.asarray(3 - hit_chances(position, guess_ids) - split.by_next + (0.033 + 0.0095 * bits) * bits)


class _Chooser:
    """Adds the line that saves most, wherever in the list, while one is worth it. Then each is chosen once more."""

    def __init__(self, parts: list[_Part], holds: Mask, words: Ids) -> None:
        """`holds` is by condition and part. The costs are by part and word."""
        self._costs = np.array([part.chance * _estimates(part.position, words) for part in parts])
        self._legal = np.array([np.append(part.position.legal[words], False) for part in parts])
        self._holds, self._fitting = holds, len(words)

    def choose(self, *, may_end_in_a_word: bool) -> tuple[list[_Line], int | None]:
        """The lines before the last, and the last one's word."""
        if may_end_in_a_word and self._fitting:
            lines = self._lines(MOST_WORDS - 1, self._best_last_word)
            words = np.array([*(line.word for line in lines), last := self._best_last_word(lines)])
            costs = self._costs[np.arange(len(self._costs)), words[self.places(lines)]]
            if costs.sum() < self._costs[:, self._fitting].sum() + _THINKING:
                return lines, last
        return self._lines(MOST_WORDS, lambda _: self._fitting), None

    def places(self, lines: list[_Line]) -> NDArray[np.intp]:
        """For each part, the first line that applies; if none does, the one after them."""
        applies = [self._holds[condition] & self._legal[:, word] for condition, word in lines]
        return np.asarray(np.argmax([*applies, np.ones(len(self._costs), np.bool_)], axis=0))

    def _best_last_word(self, lines: list[_Line]) -> int:
        return _best(-self._costs[self.places(lines) == len(lines), : self._fitting].sum(axis=0))

    def _lines(self, most: int, last_word: Callable[[list[_Line]], int]) -> list[_Line]:
        lines: list[_Line] = []
        for _ in range(most):
            lines = self._with_one_more(lines, last_word(lines))
        for line in tuple(lines):
            others = [other for other in lines if other != line]
            lines = self._with_one_more(others, last_word(others))
        return [lines[place] for place in np.unique(self.places(lines)) if place < len(lines)]

    def _with_one_more(self, lines: list[_Line], last_word: int) -> list[_Line]:
        """A line takes its games from those below it, so the savings add up from the foot of the list."""
        words, places = [*(line.word for line in lines), last_word], self.places(lines)
        savings, most, longer = np.zeros((len(self._holds), self._costs.shape[1])), _WORTH_REMEMBERING, lines
        for place, word in reversed(list(enumerate(words))):
            for part in np.flatnonzero(places == place):
                savings[self._holds[:, part]] += (self._costs[part, word] - self._costs[part]) * self._legal[part]
            line = _Line(*divmod(_best(savings), savings.shape[1]))
            if savings[line] > most + 1e-9:
                most, longer = savings[line], [*lines[:place], line, *lines[place:]]
        return longer


def _best(merits: Weights) -> int:
    """Of equals the first, which has the fewest letters and the likeliest word. No order of summing breaks a tie."""
    return int(merits.round(9).argmax())


def _outlooks(
    parts: list[_Part], word_ids: list[int | None], limit: Limit, progress: Callable[[int, int], None]
) -> tuple[Weights, bool]:
    """[part, short or full sheet, field of `Outlook`], and whether the time was enough. One search weighs both."""
    outlooks, budget, in_time = [], Budget(limit.seconds), True
    for done, (part, word_id) in enumerate(zip(parts, word_ids, strict=True)):
        progress(done, len(parts))
        after, share = part.position.knowing(part.line.guess), share_of(limit, budget, _SHARES)
        both = [after.offered_ids[0] if word_id is None else word_id, after.vocabulary.find(part.line.guess)]
        allowed = Budget(share.seconds)
        outlooks.append(assess(after, as_ids(both), share))
        in_time &= allowed.may_go_on()
    return np.array(outlooks), in_time


def _rule(lines: tuple[ShortLine, ...], mode: str) -> str:
    if len(lines) == 1:
        return tr("Play this, whatever the colours.")
    if mode == "normal":
        return tr("Take the first line whose letters all got a colour. Yellow and green count alike.")
    if mode == "hard":
        return tr("Play the first of these that hard mode allows: it keeps your greens in place, and has your yellows.")
    return tr("Play the first of these that fits your colours.")


def _cost(lines: tuple[ShortLine, ...], means: list[float], wins: list[float], covered: float) -> Iterator[str]:
    """Each pair of figures is of the short sheet and of the full one."""
    short, full = (round(mean, 2) for mean in means)
    figures = {"short": number(short, 2), "full": number(full, 2), "extra": in_guesses(short - full, 2)}
    if short > full:
        yield tr("It costs {extra} a game: {short} on average, against {full} with the full sheet.", **figures)
    else:
        yield tr("It costs no guesses: {short} on average, against {full} with the full sheet.", **figures)
    if (won := percent(wins[0])) != (full_won := percent(wins[1])):
        yield tr("It wins {short} of games, against {full}.", short=won, full=full_won)
    yield tr("After either sheet, these figures follow the assistant's advice.")
    if lines[-1].guess is None:
        yield tr("For a word that fits, they take the likeliest.")
    if covered < 0.9995:
        yield tr("They are of the games that the full sheet lists.")
