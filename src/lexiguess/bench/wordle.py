"""Playing a Wordle strategy against many secrets."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from lexiguess._base import caps
from lexiguess._base.checks import check_range
from lexiguess._base.jobs import run_jobs
from lexiguess._base.limit import Limit, thread_count
from lexiguess._base.messages import tr
from lexiguess.bench.stats import draw
from lexiguess.bench.wordle_report import Game, Report
from lexiguess.errors import InputError
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.advice.strategies import DEFAULT, StrategyLike, name_of, rank
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.conflicts import require_fit

_GAMES_OF_SEVERAL_BOARDS = 1_000  # by default, since there are far too many to play them all
_NODES_IN_A_BATCH = 256


@dataclass(frozen=True)
class Deal:
    """The games to play: a secret for each board."""

    games: list[tuple[str, ...]]
    unknown: tuple[str, ...] = ()


def evaluate(
    position: Position,
    strategy: StrategyLike = DEFAULT,
    *,
    secrets: Iterable[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
    opener: str | None = None,
    probes: str = "familiar",
    limit: Limit | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Play the strategy from an empty board against the secrets, which it never sees, or a seeded sample of them."""
    position = position.with_probes(probes)
    return play(position, strategy, deal(position, secrets, sample, seed), opener, limit or Limit(), progress)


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


def play(
    position: Position,
    strategy: StrategyLike,
    dealt: Deal,
    opener: str | None,
    limit: Limit,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Walk the strategy's tree, so that it is asked once for each position, however many games pass through it."""

    def advance(node: _Node) -> list[_Node]:
        """Play one guess, note the games that it ends, and return the positions of the others."""
        guess, unfinished = position.vocabulary.word(rank(node.position, strategy, 1, limit, opener).ids[0]), []
        for after in _after(node, guess, dealt.games):
            if after.position.solved or len(after.position.rows) == caps.ROWS:
                played.update({game: _ended(after, dealt.games[game]) for game in after.games})
            else:
                unfinished.append(after)
        return unfinished

    start, played = time.perf_counter(), dict[int, Game]()
    threads = thread_count(limit) if isinstance(strategy, str) else 1  # a user's function may not be thread-safe
    waiting = [_Node(position, list(range(len(dealt.games))))]

    def report() -> None:
        if progress:
            progress(len(played), len(dealt.games))

    while waiting:  # the newest first, which keeps few positions in memory
        batch, waiting = waiting[-_NODES_IN_A_BATCH:], waiting[:-_NODES_IN_A_BATCH]
        for unfinished in run_jobs([partial(advance, node) for node in batch], threads, report):
            waiting += unfinished
        report()
    games = tuple(played[game] for game in range(len(dealt.games)))
    return Report(name_of(strategy), games, dealt.unknown, time.perf_counter() - start)


def _after(node: _Node, guess: str, secrets: Sequence[tuple[str, ...]]) -> Iterator[_Node]:
    position, parts = node.position, defaultdict(list)
    for game in node.games:
        parts[host_feedback(position, guess, secrets[game])].append(game)
    remaining = (*node.remaining, sum(len(board.candidate_ids) for board in open_boards(position)))
    return (_Node(position.play(guess, feedback), games, remaining) for feedback, games in parts.items())


def _ended(node: _Node, secrets: tuple[str, ...]) -> Game:
    guesses, turns = tuple(row.guess for row in node.position.rows), node.position.rules.turns
    won = node.position.solved and (not turns or len(guesses) <= turns)
    return Game(" ".join(secrets) or guesses[-1], guesses, won, node.remaining)
