"""The commands `solve` and `verify`."""

import math
import re
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

from click.exceptions import Exit

from lexiguess._base import caps
from lexiguess._base.limit import Limit
from lexiguess._base.messages import number, plural, quoted, tr
from lexiguess.cli import destination, output
from lexiguess.cli.options import SEARCH, ClueOptions, Json, LimitOptions, PositionOptions, Rows
from lexiguess.cli.parameters import Argument, Option, flag
from lexiguess.cli.solutions import figures, histogram, show_solution, summary, with_past_marked
from lexiguess.cli.stored_files import differences_in_words, withdrawn_words
from lexiguess.cli.strategies import Openers, read_tree
from lexiguess.cli.usage import only_one
from lexiguess.errors import InputError, InvalidTreeError, LexiguessError
from lexiguess.wordle.openings import read_openings

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.proof.solution import Solution
    from lexiguess.wordle.trees.verify import Verification

_SIZE = re.compile(r"([0-9]{1,15}(?:[.,][0-9]{1,9})?) *(?:([kmgt])i?)?(b?)", re.IGNORECASE | re.ASCII)
_CONNECT_SECONDS = 10
_GOALS = "Win every game (sure), win most (wins), or count a loss as 100 guesses (mean)."


@dataclass(frozen=True)
class SolveOptions:
    opener: Openers = None
    all_openers: Annotated[bool, flag("--all-openers", "Find the best opener, as it does by default.", SEARCH)] = False
    all_pairs: Annotated[bool, flag("--all-pairs", "Find the best two fixed guesses.", SEARCH)] = False
    top: Annotated[int, Option("--top", "N", "Rank the best N openers, or pairs.", SEARCH)] = 1
    goal: Annotated[str | None, Option("--goal", "sure|wins|mean", _GOALS, SEARCH)] = None
    probes: Annotated[
        str | None, Option("--probes", "familiar|all", "The words that may be played.", SEARCH, "all")
    ] = None
    tree: Annotated[
        Path | None, Option("--tree", "FILE", "Write the strategy: .json, .html, or else text.", SEARCH)
    ] = None
    checkpoint: Annotated[
        Path | None, Option("--checkpoint", "FILE", "Save progress there, and resume from it.", SEARCH)
    ] = None
    memory: Annotated[str | None, Option("--memory", "SIZE", "The most memory to use, as in 500M.", SEARCH, "2G")] = (
        None
    )
    scheduler: Annotated[str | None, Option("--scheduler", "ADDRESS", "Run on this Dask cluster.", SEARCH)] = None


def solve(
    words: PositionOptions,
    search: SolveOptions,
    limits: LimitOptions,
    clues: ClueOptions,
    rows: Rows = None,
    as_json: Json = False,
) -> None:
    """Find the best strategy, and prove it."""
    only_one(opener=search.opener, all_openers=search.all_openers, all_pairs=search.all_pairs)
    if search.checkpoint == destination.STANDARD_OUTPUT:
        raise InputError("usage", tr("A checkpoint is read again, so it needs a file."))
    limit = limits.limit(None if search.memory is None else _bytes(search.memory))
    from lexiguess.wordle.proof.checkpoint import is_begun
    from lexiguess.wordle.proof.solve import solve as run

    openings = None if search.opener is None else read_openings(search.opener, output.warn, words.column)
    lexicon = withdrawn_words(words) if search.checkpoint and is_begun(search.checkpoint) else None
    position = words.position(rows, like=openings[0][0] if openings else None, lexicon=lexicon, clues=clues)
    if evidence := position.boards[0].evidence:
        output.warn(evidence.use().message, "dim")
    destination.check(search.tree)
    if search.tree and position.rules.absurdle:
        raise InputError("usage", tr("Absurdle has one game, so it has no tree and no checkpoint."))
    with _cluster(search.scheduler, limit) as (executor, limit), output.progress(tr("Solving")) as update:
        left = list[str]()

        def estimate(seconds: float) -> None:
            left[:] = [] if limit.seconds else [_time_left(seconds)]

        def report(done: int, tasks: int, mean: float | None) -> None:
            best = [] if mean is None else [tr("best mean {mean}", mean=number(mean, 4))]
            update(done, tasks, ", ".join(best + left))

        solution = run(
            position,
            opener=openings,
            all_pairs=search.all_pairs,
            top=search.top,
            goal=search.goal,
            probes=search.probes,
            checkpoint=search.checkpoint,
            limit=limit,
            progress=report,
            time_left=estimate,
            executor=executor,
        )
    if solution.valid_for == "earlier_words":
        (output.warn if as_json else output.say)(_earlier_proof(solution, position), style="yellow")
    if solution.solvable is False:
        _fail(LexiguessError("unsolvable", _why_unsolvable(position)), solution.to_json(), as_json)
    try:
        if solution.tree and search.tree == destination.STANDARD_OUTPUT:
            destination.write(search.tree, solution.tree.to_text())
        elif solution.tree and search.tree:
            solution.tree.write(search.tree)
    except InputError:
        output.warn(summary(solution))  # the search may have taken days
        raise
    with destination.beside(search.tree):
        if as_json:
            output.print_json(solution.to_json())
        else:
            show_solution(with_past_marked(solution, position))
            if position.rules.mode != "normal" and any(len(opening) > 1 for opening in openings or ()):
                output.warn(tr("Where the mode forbids the next fixed guess, play is free from there on."))


def verify(
    tree: Annotated[Path, Argument("FILE", "A strategy, as solve writes it.")],
    words: PositionOptions,
    clues: ClueOptions,
    rows: Rows = None,
    goal: Annotated[
        str | None, Option("--goal", "sure|wins|mean", "With sure, a lost game is a fault.", SEARCH)
    ] = None,
    as_json: Json = False,
) -> None:
    """Check a strategy against every answer."""
    try:
        strategy = read_tree(tree)
        if strategy.origin and not (words.lang or words.game):
            alphabet = strategy.origin.alphabet
            words = replace(words, lang=alphabet.lang, accents=words.accents or alphabet.accents)
        position = words.position(rows, like=strategy.opener, lexicon=withdrawn_words(words), clues=clues)
        verdict = strategy.verify(position, goal=goal)
    except InvalidTreeError as error:
        _fail(error, {"valid": False, "total": None, "worst": None, "wins": None}, as_json)
    if verdict.valid_for == "earlier_words":
        (output.warn if as_json else output.say)(_earlier_tree(verdict, position), style="yellow")
    elif not as_json:
        output.say(tr("The tree is valid."), tr("It finds every answer, by the words and rules given."), style="green")
    if as_json:
        output.print_json(verdict.to_json())
    else:
        output.say(figures(verdict))
        output.say(histogram(verdict.histogram))


def _why_unsolvable(position: "Position") -> str:
    if position.turns_left == 0:
        return tr("The turns are used up.")
    message = tr("No strategy wins every game in time.")
    return message if position.rules.absurdle else f"{message} {tr('--goal wins finds the one that wins most.')}"


def _time_left(seconds: float) -> str:
    if seconds < 90:
        return tr("about {seconds} s left", seconds=number(math.ceil(seconds)))
    if seconds < 90 * 60:
        return tr("about {minutes} min left", minutes=number(round(seconds / 60)))
    return tr("about {hours} h left", hours=number(round(seconds / 3600)))


def _earlier_proof(solution: "Solution", position: "Position") -> str:
    about = plural(
        solution.answers,
        "The checkpoint was begun with earlier words or weights, and this result is for its {count} answer.",
        "The checkpoint was begun with earlier words or weights, and this result is for its {count} answers.",
    )
    return " ".join([about, *differences_in_words(solution, position), tr("For today's, use a new checkpoint.")])


def _earlier_tree(verdict: "Verification", position: "Position") -> str:
    about = plural(
        verdict.answers,
        "The tree is valid only for the earlier words or letters that it was made with, which have {count} answer.",
        "The tree is valid only for the earlier words or letters that it was made with, which have {count} answers.",
    )
    return " ".join([about, *differences_in_words(verdict, position)])


def _fail(error: LexiguessError, fields: dict[str, Any], as_json: bool) -> NoReturn:
    """A failure that is also a result: its JSON has the result's keys beside the error."""
    if not as_json:
        raise error
    output.print_json({**fields, **error.to_json()})
    raise Exit(1)


def _bytes(size: str) -> int:
    """A bare number is megabytes, unless it is so large that it can only be bytes."""
    match = _SIZE.fullmatch(size.strip())
    if not match or not (amount := float(match[1].replace(",", "."))):
        raise InputError("bad_memory", tr("{size} is not a size of memory, such as 500M or 8G.", size=quoted(size)))
    unit = (match[2] or ("b" if match[3] or amount >= 2**24 else "m")).lower()
    return max(int(amount * 1024 ** "bkmgt".index(unit)), 1)


@contextmanager
def _cluster(address: str | None, limit: Limit) -> Iterator[tuple[Executor | None, Limit]]:
    """The cluster's executor, and the limit with as many threads as it has."""
    if address is None:
        yield None, limit
        return
    try:
        from distributed import Client
    except ImportError:
        message = tr("--scheduler needs Dask. Install lexiguess with its extra, lexiguess[cluster].")
        raise InputError("no_dask", message) from None
    connect: Any = Client
    try:
        client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, RuntimeError):
        raise InputError(
            "no_scheduler", tr("No Dask scheduler answers at {address}.", address=quoted(address))
        ) from None
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            output.warn(tr("The cluster has no workers yet. The search will wait for them."))
        limit = replace(limit, threads=limit.threads or min(threads, caps.THREADS[-1]) or None)
        yield client.get_executor(pure=False), limit
