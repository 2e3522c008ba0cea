"""`solve`: the strategy that wins in time with the fewest guesses, and the proof that none does better."""

import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.files import PathLike
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import number, tr
from lexiguess._core.wordle_search import SLOT_BYTES, new_memo, search_bytes
from lexiguess.errors import InputError
from lexiguess.wordle.advice import absurdle
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.proof.checkpoint import Checkpoint, identity
from lexiguess.wordle.proof.stages import Outcome, Proof
from lexiguess.wordle.search.plan import Plan
from lexiguess.wordle.search.problem import WIN_FIRST, Problem, Scope
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.tree import Tree
from lexiguess.wordle.trees.verify import Verification, one_board, require_open
from lexiguess.words.first_release import FirstReleaseLexicon
from lexiguess.words.vocabulary import Vocabulary

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position

_OTHER_BYTES = 80 * 2**20  # Python and the words
_FEWEST_SLOTS, _MOST_SLOTS = 2**16, 2**25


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

    def to_json(self) -> dict[str, Any]:
        fields = {key: value for key, value in vars(self).items() if key != "tree"}
        histogram = {str(guesses): count for guesses, count in (self.histogram or {}).items()} or None
        openers = [opener._asdict() for opener in self.openers]
        return {**fields, "histogram": histogram, "openers": openers, "guesses": self.guesses and list(self.guesses)}


def solve(
    position: "Position",
    *,
    opener: str | None = None,
    top: int = 1,
    limit: Limit | None = None,
    progress: Callable[[int, int, float | None], None] | None = None,
    checkpoint: PathLike | None = None,
    executor: Executor | None = None,
) -> Solution:
    """The best strategy that starts with `opener`; with none, the best `top` of all openers.

    `progress` is told the tasks done, the tasks in all, and the best mean so far. The file `checkpoint` is read if it
    exists, and kept up to date. An `executor` searches the openers in place of this machine's threads; `limit.threads`
    then says how many it has.

    >>> from lexiguess import Lexicon, Wordle
    >>> solve(Wordle(Lexicon(["blimp"], ["batch", "latch", "match", "patch"]))).openers
    (Opener(word='BLIMP', total=8, mean=2.0, worst=2),)
    """
    board, limit = one_board(position), limit or Limit()
    check_range("top", top, caps.TOP_OPENERS)
    require_open(board)
    if (opener is not None or board.rules.absurdle) and (top > 1 or executor):
        raise InputError("usage", tr("Ranking and clusters are for all openers: not for one, nor for Absurdle."))
    if opener is not None:
        _playable(board, opener)
    if board.turns_left == 0:
        return Solution(solvable=False, proven=True, seconds=0.0, answers=len(board.candidate_ids))
    if board.rules.absurdle:
        return _outwit(board, opener, limit, checkpoint)
    saved = None if checkpoint is None else Checkpoint(checkpoint)
    if saved and not saved.take_for(_name_of_search(board, opener)):
        board = _as_begun(board, opener, saved)
    problem = _whole_problem(board)
    proof = Proof(problem, new_memo(_memo_slots(problem, limit, one_opener=opener is not None)), limit, saved, progress)
    if opener is None:
        return _solution(board, problem, proof.all_openers(top, executor))
    return _solution(board, problem, proof.one_opener(problem.guess_of(_playable(board, opener))))


def _whole_problem(position: Wordle) -> Problem:
    return Problem.of(position, Scope.every(position, position.legal), WIN_FIRST)


def _name_of_search(position: Wordle, opener: str | None) -> str:
    return (
        f"{identity(_whole_problem(position))} {[] if opener is None else [position.vocabulary.find(opener.strip())]}"
    )


def _as_begun(position: Wordle, opener: str | None, saved: Checkpoint) -> Wordle:
    """A proof that the first release began is finished with that release's words and weights."""
    if 1 in saved.search_versions:
        before = position.among(FirstReleaseLexicon(position.lexicon))
        if len(before.candidate_ids) and saved.take_for(_name_of_search(before, opener)):
            return before
    raise saved.of_another_search()


def _playable(position: Wordle, opener: str) -> int:
    word = position.check(opener)
    word_id = position.vocabulary.find(word)
    if word_id is None or not position.legal[word_id]:
        raise InputError("refused_word", tr("{word} is refused.", word=word))
    return word_id


def _memo_slots(problem: Problem, limit: Limit, *, one_opener: bool) -> int:
    """As many as the search is likely to fill, within the memory that the threads leave.

    A proof meets more positions the more pairs of an answer and a guess there are, and never ends if the memo can hold
    too few of them. So it is refused unless the limit has a byte for each pair.
    """
    count, threads = problem.secret_count, 1 if limit.nodes else thread_count(limit)
    fixed = _OTHER_BYTES + threads * search_bytes(problem.statement)
    needed = fixed + max(count * len(problem.word_ids), _FEWEST_SLOTS * SLOT_BYTES)
    allowed = limit.memory or caps.SOLVE_BYTES
    if needed > allowed:
        message = tr(
            "Solving {answers} answers with {guesses} guesses needs at least {needed} MB, and the limit is {limit} MB."
            " Allow more memory, give a list of answers, or play some rows first.",
            answers=number(count),
            guesses=number(len(problem.word_ids)),
            needed=number(needed // 2**20 + 1),
            limit=number(allowed // 2**20),
        )
        raise InputError("too_large_to_solve", message)
    return min(
        (allowed - fixed) // SLOT_BYTES, _MOST_SLOTS, max(count**2 // (8 if one_opener else 1), 16 << min(count, 14))
    )


def _solution(position: Wordle, problem: Problem, outcome: Outcome) -> Solution:
    facts: dict[str, Any] = {name: getattr(outcome, name) for name in ("proven", "seconds", "nodes", "resumed")}
    facts["answers"] = problem.secret_count
    if outcome.lower >= problem.prices.loss:
        return Solution(solvable=False, **facts)
    facts["lower_bound"] = outcome.lower if problem.weight == problem.secret_count else None
    facts["lower_bound_mean"] = outcome.lower / problem.weight
    verified = [Verification.of(position, dict(plan.games())) for plan in outcome.plans]
    openers = tuple(
        Opener(position.vocabulary.word(plan.guess), figures.total, figures.mean, figures.worst)
        for plan, figures in zip(outcome.plans, verified, strict=True)
    )
    word, total, mean, worst = openers[0]
    facts["lower_bound_mean"] = mean if outcome.proven else facts["lower_bound_mean"]  # not from rounded weights
    facts |= {"opener": word, "total": total, "mean": mean, "worst": worst, "histogram": verified[0].histogram}
    solvable = None if worst > (position.turns_left or worst) else True
    return Solution(solvable=solvable, openers=openers, tree=_tree(position, outcome.plans[0]), **facts)


def _tree(position: Wordle, plan: Plan) -> Tree:
    root = _node(position.vocabulary, plan)
    for row in reversed(position.rows):
        root = Node(row.guess, after={str(row.feedback): root})
    return Tree(root, position.lexicon.lang, len(position.rows))


def _node(vocabulary: Vocabulary, plan: Plan) -> Node:
    after = {str(Feedback.from_code(code, vocabulary.length)): later for code, later in plan.after.items()}
    return Node(vocabulary.word(plan.guess), plan.wins, {key: _node(vocabulary, after[key]) for key in sorted(after)})


def _outwit(position: Wordle, opener: str | None, limit: Limit, checkpoint: PathLike | None) -> Solution:
    """Against Absurdle there is one game, so its length is the total, the mean and the worst."""
    if checkpoint is not None:
        raise InputError("usage", tr("Absurdle has one game, so it has no tree and no checkpoint."))
    start = time.monotonic()
    win = absurdle.shortest_win(position, limit, opener)
    length, seconds, answers = len(win.guesses), time.monotonic() - start, len(position.candidate_ids)
    if length > (position.turns_left or length):
        return Solution(solvable=False if win.proven else None, proven=win.proven, seconds=seconds, answers=answers)
    facts: dict[str, Any] = {"opener": win.guesses[0], "total": length, "mean": float(length), "worst": length}
    return Solution(solvable=True, proven=win.proven, seconds=seconds, answers=answers, guesses=win.guesses, **facts)
