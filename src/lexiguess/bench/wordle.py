"""Playing a Wordle strategy against many secrets."""

import copy
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.jobs import run_jobs
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import tr
from lexiguess.bench.moves import score_moves
from lexiguess.bench.stats import draw
from lexiguess.bench.terms import NO_SETBACK, Setback, Terms, attempt
from lexiguess.bench.wordle_report import Game, Report, of_opening
from lexiguess.errors import InputError
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.advice.strategies import DEFAULT, StrategyLike, name_of, rank
from lexiguess.wordle.boards import Boards, Position, open_boards
from lexiguess.wordle.conflicts import require_fit
from lexiguess.wordle.openings import Openers, Opening, checked_openings, fixed_guess

_GAMES_OF_SEVERAL_BOARDS = 1_000  # by default, since there are far too many to play them all
_NODES_IN_A_BATCH = 256
_FEW_WORDS = 8  # `benchmarks.pairs` shows a change


@dataclass(frozen=True)
class Deal:
    """The games to play: a secret for each board."""

    games: list[tuple[str, ...]]
    unknown: tuple[str, ...] = ()
    gives_first: bool = False
    """Each game starts with its secret's first letter known, and takes only guesses that start with it."""

    def starts(self, position: Position) -> list[Position]:
        """Of each game. Those that start alike share one."""
        if not self.gives_first:
            return [position] * len(self.games)
        board = position.boards[0]
        letters = [board.lexicon.alphabet.fold(secret[0]) for (secret,) in self.games]
        starts = {letter: board.starting_with(letter) for letter in set(letters)}
        return [starts[letter] for letter in letters]


def evaluate(
    position: Position,
    strategy: StrategyLike = DEFAULT,
    *,
    secrets: Iterable[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
    opener: Openers | None = None,
    probes: str = "familiar",
    illegal: str | None = None,
    at_limit: str | None = None,
    ask: str | None = None,
    review: bool = False,
    limit: Limit | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Play the strategy from an empty board against the secrets, which it never sees, or a seeded sample of them.

    An `illegal` guess is an `error`, can `lose` the game, costs a `turn`, or earns a `retry`. `at_limit`, a game can
    `continue` or `stop`. We `ask` the strategy `once` for each position, or `afresh` in every game. The first of each
    is the default; for a `Bot`, the second. With `review`, every move is scored.

    `opener` is as in `solve`. Of several, the report is the first's, and its `strategies` has them all.
    """
    position, limit = position.with_probes(probes), limit or Limit()
    terms = Terms.of(strategy, illegal=illegal, at_limit=at_limit, ask=ask)
    dealt, reports = deal(position, secrets, sample, seed), []
    openings = [()] if opener is None else checked_openings(position, opener)
    for opening in openings:
        report = play(position, strategy, dealt, opening, limit, progress, terms)
        reports.append(reviewed(dealt.starts(position), report, limit, progress) if review else report)
    if len(reports) == 1:
        return reports[0]
    compared = tuple(map(of_opening, reports, openings))
    return replace(compared[0], strategies=compared)


def deal(position: Position, secrets: Iterable[str] | None, sample: int | None, seed: int) -> Deal:
    """By default every answer, or of the bundled words the common ones. Secrets of other lengths are passed over."""
    require_fit(position)
    if position.rows:
        raise InputError("bad_position", tr("A bench starts from the empty board."))
    vocabulary, board = position.vocabulary, position.boards[0]
    if position.rules.absurdle:
        return Deal([()])
    if secrets is None:
        ids = board.candidate_ids
        words, unknown = (
            vocabulary.spellings[ids[vocabulary.common[ids]] if board.lexicon.bundled else ids].tolist(),
            [],
        )
        words.sort()
    else:
        spelled = (vocabulary.alphabet.word(secret) for secret in secrets)
        found = [(word, vocabulary.find(word)) for word in spelled if len(word) == vocabulary.length]
        playable = board.possible
        words = [vocabulary.word(i) for _, i in found if i is not None and playable[i]]
        unknown = [word for word, i in found if i is None or not playable[i]]
    if len(set(words)) < len(position.boards):
        message = tr("Too few of the secrets are words of {length} letters in the list.", length=vocabulary.length)
        raise InputError("no_secrets", message)
    if len(position.boards) == 1:
        return Deal([(word,) for word in (words if sample is None else draw(words, sample, seed))], tuple(unknown))
    sample = _GAMES_OF_SEVERAL_BOARDS if sample is None else sample
    check_range("sample", sample, caps.SAMPLE)
    generator, distinct = Random(seed), list(dict.fromkeys(words))
    return Deal([tuple(generator.sample(distinct, len(position.boards))) for _ in range(sample)], tuple(unknown))


class _Node(NamedTuple):
    """A position, the games that reach it, and the words that were left before each of its rows."""

    position: Position
    games: list[int]
    remaining: tuple[int, ...] = ()
    setback: Setback = NO_SETBACK
    winning: str = ""
    """A last guess that is the secret. Half of all rows are such, and no position is made for them."""

    @property
    def solved(self) -> bool:
        return bool(self.winning) or self.position.solved


def play(
    position: Position,
    strategy: StrategyLike,
    dealt: Deal,
    opening: Opening,
    limit: Limit,
    progress: Callable[[int, int], None] | None = None,
    terms: Terms | None = None,
) -> Report:
    """Walk the strategy's tree, so that it is asked once for each position, however many games pass through it.

    Asked afresh, each game is a tree of its own, and ends before the next begins.
    """
    terms = terms or Terms.of(strategy)

    def advance(node: _Node) -> list[_Node]:
        """Take one turn, note the games that it ends, and return the positions of the others."""
        guess, setback = _next_guess(node, opening, strategy, terms, limit)
        node, unfinished = node._replace(setback=setback), []
        if guess is None:
            if setback.forfeit or node.position.turns_left in (0, 1) or _turns_taken(node) == caps.ROWS:
                end(node)
                return []
            return [node._replace(position=_with_one_turn_less(node.position))]
        for after in _after(node, guess, dealt.games):
            stops = terms.at_limit == "stop" and after.position.turns_left == 0
            if after.solved or stops or _turns_taken(after) == caps.ROWS:
                end(after)
            else:
                unfinished.append(after)
        return unfinished

    def end(node: _Node) -> None:
        played.update({game: _ended(node, dealt.games[game]) for game in node.games})
        if (setback := _charged(node, position.rules.turns)) != NO_SETBACK:
            setbacks.update(dict.fromkeys(node.games, setback))

    def report() -> None:
        if progress:
            progress(len(played), len(dealt.games))

    start, played, setbacks = time.perf_counter(), dict[int, Game](), dict[int, Setback]()
    threads = thread_count(limit) if isinstance(strategy, str) else 1  # a user's function may not be thread-safe
    every = list(range(len(dealt.games)))
    starts, sharing = dealt.starts(position), defaultdict(list)
    for game in every:
        sharing[starts[game]].append(game)
    waiting, batch_size = [_Node(*each) for each in sharing.items()], _NODES_IN_A_BATCH
    if terms.separate(strategy):
        waiting, batch_size = [_Node(starts[game], [game]) for game in reversed(every)], 1
    while waiting:  # the newest first, which keeps few positions in memory
        batch = waiting[-batch_size:]
        del waiting[-batch_size:]
        for nodes, at_once in _by_threads(batch, threads):
            for unfinished in run_jobs([partial(advance, node) for node in nodes], at_once, report):
                waiting += unfinished
        report()
    games, vocabulary = tuple(played[game] for game in every), position.vocabulary
    return Report(
        name_of(strategy),
        games,
        dealt.unknown,
        time.perf_counter() - start,
        terms=terms,
        setbacks=setbacks,
        offensive=frozenset(vocabulary.spellings[vocabulary.offensive].tolist()),
    )


def reviewed(
    starts: Sequence[Position], report: Report, limit: Limit, progress: Callable[[int, int], None] | None = None
) -> Report:
    """The report, with a score for each legal guess."""
    games = [(game.secret.split(), game.guesses) for game in report.played]
    return replace(report, moves=score_moves(starts, games, limit, progress))


def _by_threads(batch: list[_Node], threads: int) -> list[tuple[list[_Node], int]]:
    """Small positions spend their time in Python, where threads only hold each other up."""
    small, large = list[_Node](), list[_Node]()
    for node in batch:
        (small if threads == 1 or _words_left(node.position) <= _FEW_WORDS else large).append(node)
    return [(small, 1), (large, threads)]


def _words_left(position: Position) -> int:
    return sum(len(board.candidate_ids) for board in open_boards(position))


def _next_guess(
    node: _Node, opening: Opening, strategy: StrategyLike, terms: Terms, limit: Limit
) -> tuple[str | None, Setback]:
    position = node.position
    if guess := fixed_guess(opening, position):
        return guess, node.setback
    if terms.forgive(strategy):
        return attempt(strategy, position, position.check, terms, node.setback)
    return position.vocabulary.word(rank(position, strategy, 1, limit).ids[0]), node.setback


def _after(node: _Node, guess: str, secrets: Sequence[tuple[str, ...]]) -> Iterator[_Node]:
    position, parts = node.position, defaultdict(list)
    for game in node.games:
        parts["" if secrets[game] == (guess,) else host_feedback(position, guess, secrets[game])].append(game)
    remaining = (*node.remaining, _words_left(position))
    if won := parts.pop("", None):
        yield _Node(position, won, remaining, node.setback, guess)
    for feedback, games in parts.items():
        yield _Node(position.play(guess, feedback), games, remaining, node.setback)


def _turns_taken(node: _Node) -> int:
    return len(node.position.rows) + node.setback.penalty


def _with_one_turn_less(position: Position) -> Position:
    """An illegal guess leaves no row, so the turn that it cost comes off the limit."""
    if not position.rules.turns:
        return position
    twin = copy.copy(position)
    twin.rules = replace(position.rules, turns=position.rules.turns - 1)
    if isinstance(twin, Boards):
        twin.boards = tuple(board for each in twin.boards for board in _with_one_turn_less(each).boards)
    return twin


def _charged(node: _Node, turns: int) -> Setback:
    """A game left unsolved counts as one turn more than the limit, so that giving up never lowers the mean."""
    if node.solved:
        return node.setback
    counted = min(max(_turns_taken(node), turns + 1), caps.ROWS) if turns else caps.ROWS
    return replace(node.setback, penalty=counted - len(node.position.rows))


def _ended(node: _Node, secrets: tuple[str, ...]) -> Game:
    position = node.position
    guesses, turns = (*(row.guess for row in position.rows), *node.winning.split()), position.rules.turns
    won = node.solved and (not turns or len(guesses) <= turns)
    # Absurdle has no secret, so a word that fits its rows stands for one.
    return Game(" ".join(secrets) or position.boards[0].candidates[0], guesses, won, node.remaining)
