"""What `solve` returns, and how it is made from a proof's outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.openings import name_of_opening
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.proof.stages import Outcome
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import Problem
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.tally import Setting
from lexiguess.wordle.trees.tree import Tree
from lexiguess.wordle.trees.verify import Verification
from lexiguess.words.vocabulary import Vocabulary

_COMPARED_KEYS = (
    "opener",
    "solvable",
    "proven",
    "total",
    "mean",
    "worst",
    "histogram",
    "lower_bound",
    "lower_bound_mean",
)


class Opener(NamedTuple):
    word: str
    total: int
    mean: float
    worst: int


@dataclass(frozen=True, kw_only=True)
class Solution:
    """Guesses are counted from the position on, so `opener` is the next guess if rows have been played."""

    solvable: bool | None
    """None if a limit ended the search before it had either a win for every answer or the proof that there is none.
    The other fields then describe a strategy that needs too many turns for a few answers."""
    proven: bool
    seconds: float
    """Of search, without loading the words or writing out the tree."""
    opener: str | None = None
    """Several fixed guesses are joined by commas."""
    total: int | None = None
    mean: float | None = None
    """By weight. This is what is minimised."""
    worst: int | None = None
    lower_bound: int | None = None
    """No strategy has a smaller total. None if the weights differ."""
    lower_bound_mean: float | None = None
    answers: int = 0
    histogram: dict[int, int] | None = None
    openers: tuple[Opener, ...] = ()
    """The best `top`, best first."""
    guesses: tuple[str, ...] | None = None
    """Absurdle's one game."""
    nodes: int = 0
    resumed: int = 0
    """The openers, or the parts of one, that came from the checkpoint."""
    tree: Tree | None = None
    compared: tuple["Solution", ...] | None = None
    """Of several openers, each one's, in the order given and without its tree. The other fields are the best one's."""
    pairs: int | None = None
    """In a search of all pairs: how many there are."""
    pairs_settled: int | None = None
    """How many of them were solved or ruled out."""

    def to_json(self) -> dict[str, Any]:
        fields = {key: value for key, value in vars(self).items() if key != "tree"}
        for key in ("compared", "pairs", "pairs_settled"):
            if fields[key] is None:
                del fields[key]
        if self.compared:
            each = (solution.to_json() for solution in self.compared)
            fields["compared"] = [{key: whole[key] for key in _COMPARED_KEYS} for whole in each]
        histogram = {str(guesses): count for guesses, count in (self.histogram or {}).items()} or None
        openers = [opener._asdict() for opener in self.openers]
        return {**fields, "histogram": histogram, "openers": openers, "guesses": self.guesses and list(self.guesses)}


def solution_of(position: Wordle, problem: Problem, outcome: Outcome) -> Solution:
    names = "proven", "seconds", "nodes", "resumed", "pairs", "pairs_settled"
    facts: dict[str, Any] = {name: getattr(outcome, name) for name in names}
    facts["answers"] = problem.secret_count
    if outcome.lower >= problem.prices.loss:
        return Solution(solvable=False, **facts)
    facts["lower_bound"] = outcome.lower if problem.weight == problem.secret_count else None
    facts["lower_bound_mean"] = outcome.lower / problem.weight
    verified = [Verification.of(position, dict(plan.games())) for plan in outcome.plans.values()]
    words = (tuple(map(position.vocabulary.word, problem.word_ids[list(guesses)])) for guesses in outcome.plans)
    openers = tuple(
        Opener(name_of_opening(opening), figures.total, figures.mean, figures.worst)
        for opening, figures in zip(words, verified, strict=True)
    )
    word, total, mean, worst = openers[0]
    facts["lower_bound_mean"] = mean if outcome.proven else facts["lower_bound_mean"]  # not from rounded weights
    facts |= {"opener": word, "total": total, "mean": mean, "worst": worst, "histogram": verified[0].histogram}
    solvable = None if worst > (position.turns_left or worst) else True
    return Solution(
        solvable=solvable, openers=openers, tree=_tree(position, next(iter(outcome.plans.values()))), **facts
    )


def standing(solution: Solution) -> tuple[int, float]:
    """Lower is better. A strategy that wins every game comes before one that does not."""
    return (True, None, False).index(solution.solvable), solution.mean or 0


def best_of(solutions: Sequence[Solution], top: int) -> Solution:
    """Several openers' solutions as one. With a `top` above 1, only so many are ranked."""
    ranked = sorted(solutions, key=standing)
    facts: dict[str, Any] = {key: sum(getattr(each, key) for each in ranked) for key in ("seconds", "nodes", "resumed")}
    for key in ("lower_bound", "lower_bound_mean"):
        facts[key] = min((bound for each in ranked if (bound := getattr(each, key)) is not None), default=None)
    openers = tuple(
        Opener(each.opener, each.total, each.mean, each.worst)
        for each in ranked
        if each.solvable is ranked[0].solvable and each.opener and each.total and each.mean and each.worst
    )
    return replace(
        ranked[0],
        opener=None if ranked[0].solvable is False else ranked[0].opener,
        proven=all(each.proven for each in ranked),
        openers=openers[: top if top > 1 else None],
        compared=tuple(solutions),
        **facts,
    )


def _tree(position: Wordle, plan: Plan) -> Tree:
    root = _node(position.vocabulary, plan)
    for row in reversed(position.rows):
        root = Node(row.guess, after={str(row.feedback): root})
    return Tree(root, position.lexicon.lang, len(position.rows), Setting.of(position))


def _node(vocabulary: Vocabulary, plan: Plan) -> Node:
    after = {str(Feedback.from_code(code, vocabulary.length)): later for code, later in plan.after.items()}
    return Node(vocabulary.word(plan.guess), plan.wins, {key: _node(vocabulary, after[key]) for key in sorted(after)})
