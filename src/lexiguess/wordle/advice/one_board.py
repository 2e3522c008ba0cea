"""`best` for one board: the search under a limit.

The limits are widths and counts of work, and every position starts from an empty memo. So a position always gets
the same first suggestion, however many are asked for. Only `Limit.seconds` can cut that short.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit
from lexiguess._base.shared_work import shared
from lexiguess.wordle.advice import book, breadths
from lexiguess.wordle.advice.breadths import Breadth
from lexiguess.wordle.advice.limited_search import LimitedSearch
from lexiguess.wordle.advice.ranking import Outlook, Ranking
from lexiguess.wordle.advice.splits import hit_chances
from lexiguess.wordle.patterns import as_ids
from lexiguess.wordle.position import Wordle


def rank(position: Wordle, count: int, limit: Limit) -> Ranking:
    if len(position.candidate_ids) <= 2:
        ids = position.offered_ids[:count]
        outlooks = tuple(_outlook_of_two(position, chance) for chance in hit_chances(position, ids).tolist())
        return Ranking(ids, outlooks, proven=True)
    budget = Budget(limit.seconds)
    if openers := _openers(position, limit, budget):
        return Ranking(openers.ids[:count], openers.outlooks[:count], openers.proven)
    return LimitedSearch(position, _breadth(position, limit), budget).ranking(count, limit.nodes)


def assess(position: Wordle, guess_ids: Iterable[int], limit: Limit) -> list[Outlook]:
    """The outlook with each of any words as the next guess, and `best` after it."""
    ids, budget = as_ids(list(guess_ids)).tolist(), Budget(limit.seconds)
    openers = _openers(position, limit, budget)
    known = dict(zip(openers.ids.tolist(), openers.outlooks, strict=True)) if openers else {}
    if unknown := [word_id for word_id in ids if word_id not in known]:
        weighed = as_ids([*unknown, *list(known)[:1]])
        outlooks = LimitedSearch(position, _breadth(position, limit), budget, weighed).outlooks(weighed)
        if openers:  # the book's search was wider, and its first opener shows by how much this one falls short
            outlooks = [_shifted(outlook, outlooks[-1], openers.outlooks[0]) for outlook in outlooks]
        known |= zip(unknown, outlooks, strict=False)
    return [known[word_id] for word_id in ids]


def _openers(position: Wordle, limit: Limit, budget: Budget) -> Ranking | None:
    """From the book. A list whose opener is dear to find gets a page there too, for a second or two, once."""
    if position.clues or limit.width or limit.nodes:
        return None
    if openers := book.openers(position):
        return openers
    if not (breadth := book.is_whole(position) and breadths.of_kept_openers(position)):
        return None
    return shared(partial(book.openers, position), partial(_search_openers, position, breadth), budget)


def _search_openers(position: Wordle, breadth: Breadth, budget: Budget) -> Ranking:
    openers = LimitedSearch(position, breadth, budget).ranking(breadth.openings)
    openers = replace(openers, proven=False)  # as it will be read back
    if budget.may_go_on():
        book.keep(position, openers)
    return openers


def _breadth(position: Wordle, limit: Limit) -> Breadth:
    breadth = breadths.usual(position)
    return Breadth(breadth.secrets, breadth.pairs, limit.width, limit.width) if limit.width else breadth


def _shifted(outlook: Outlook, found: Outlook, true: Outlook) -> Outlook:
    """The outlook, corrected by as much as the search was off for another guess."""
    guesses = outlook.expected_guesses + true.expected_guesses - found.expected_guesses
    chance = outlook.win_probability + true.win_probability - found.win_probability
    return Outlook(max(guesses, 1.0), min(max(chance, 0.0), true.win_probability))


def _outlook_of_two(position: Wordle, chance: float) -> Outlook:
    """With this chance of a hit, and at most one other candidate."""
    turns = position.turns_left
    return Outlook(2 - chance, 1.0 if turns is None or turns > 1 else chance * turns)
