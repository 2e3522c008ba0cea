"""What `solve` returns, and how it is made from a proof's outcome."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.openings import name_of_opening
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.proof.stages import Outcome
from lexiguess.wordle.proof.subject import Subject
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import WIN_FIRST
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.origin import Origin
from lexiguess.wordle.trees.tally import Setting
from lexiguess.wordle.trees.tree import Tree
from lexiguess.wordle.validity import Validity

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
class Solution(Validity):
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
        fields = {key: value for key, value in super().to_json().items() if key != "tree"}
        if self.compared:
            each = (solution.to_json() for solution in self.compared)
            fields["compared"] = [{key: whole[key] for key in _COMPARED_KEYS} for whole in each]
        histogram = {str(guesses): count for guesses, count in (self.histogram or {}).items()} or None
        openers = [opener._asdict() for opener in self.openers]
        return {**fields, "histogram": histogram, "openers": openers, "guesses": self.guesses and list(self.guesses)}


def solution_of(position: Wordle, subject: Subject, outcome: Outcome) -> Solution:
    names = "proven", "seconds", "nodes", "resumed", "pairs", "pairs_settled"
    facts: dict[str, Any] = {name: getattr(outcome, name) for name in names}
    facts["answers"], weight = len(subject.weights), int(subject.whole_weights.sum())
    if outcome.lower >= WIN_FIRST.loss or not outcome.best:
        return Solution(solvable=False, **facts)
    openers = tuple(
        Opener(name_of_opening(tuple(subject.words[list(guesses)].tolist())), *figures)
        for guesses, figures in outcome.best.figures.items()
    )
    (word, total, mean, worst), plan = openers[0], outcome.best.plan
    facts["lower_bound"] = outcome.lower if weight == facts["answers"] else None
    facts["lower_bound_mean"] = mean if outcome.proven else outcome.lower / weight  # not from rounded weights
    facts["histogram"] = dict(sorted(Counter(guesses for _, guesses in plan.games()).items()))
    facts |= {"opener": word, "total": total, "mean": mean, "worst": worst}
    solvable = None if worst > (subject.turns or worst) else True
    return Solution(solvable=solvable, openers=openers, tree=_tree(position, subject, plan), **facts)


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


def _tree(position: Wordle, subject: Subject, plan: Plan) -> Tree:
    root, answers = _node(subject, plan), subject.answers
    for row in reversed(position.rows):
        root = Node(row.guess, after={str(row.feedback): root})
    chances = dict(zip(answers, (subject.weights / subject.weights.sum()).tolist(), strict=True))
    origin = Origin(subject.alphabet, position.rules, len(answers), position.lexicon.closed, subject.bundle)
    return Tree(root, subject.alphabet.lang, len(position.rows), origin, replace(Setting.of(position), weights=chances))


def _node(subject: Subject, plan: Plan) -> Node:
    guess = str(subject.words[plan.guess])
    after = {str(Feedback.from_code(code, len(guess))): later for code, later in plan.after.items()}
    return Node(guess, plan.wins, {key: _node(subject, after[key]) for key in sorted(after)})
