"""Playing many games of Wordle as one tree, so that a strategy is asked once for each position that they share."""

import copy
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from lexiguess._base import caps
from lexiguess._base.jobs import run_jobs
from lexiguess._base.limit import Limit, thread_count
from lexiguess._core.wordle import Codes
from lexiguess.bench.terms import NO_SETBACK, Setback, Terms, attempt
from lexiguess.bench.wordle_endings import Endings, sure_endings
from lexiguess.bench.wordle_report import Game
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.advice.strategies import StrategyLike, rank
from lexiguess.wordle.boards import Boards, Position, open_boards
from lexiguess.wordle.openings import Opening, fixed_guess
from lexiguess.wordle.patterns import patterns
from lexiguess.words.vocabulary import Vocabulary

_NODES_IN_A_BATCH = 256
_FEW_WORDS = 8  # with no more than this left, a position is not worth a thread; `benchmarks.pairs` shows a change

Secrets = tuple[str, ...]
"""One for each board. Absurdle has none."""


class _Node(NamedTuple):
    """A position, the games that reach it, and the words that were left before each of their guesses."""

    position: Position
    games: list[int]
    remaining: tuple[int, ...] = ()
    setback: Setback = NO_SETBACK
    ending: tuple[str, ...] = ()
    """The guesses that follow, up to the winning one, where they are known without making their positions."""

    @property
    def solved(self) -> bool:
        return bool(self.ending) or self.position.solved

    @property
    def turns_taken(self) -> int:
        return len(self.position.rows) + self.setback.penalty


class Walk:
    """The games of one strategy after one opening. `run` fills `played` and `setbacks`, by each game's place."""

    def __init__(
        self,
        starts: Sequence[Position],
        secrets: Sequence[Secrets],
        strategy: StrategyLike,
        opening: Opening,
        terms: Terms,
        limit: Limit,
    ) -> None:
        self._starts, self._secrets = starts, secrets
        self._strategy, self._opening, self._terms, self._limit = strategy, opening, terms, limit
        find = cache(Vocabulary.find)
        ids = [[find(start.vocabulary, word) for word in words] for start, words in zip(starts, secrets, strict=True)]
        self._secret_ids = np.array(ids, np.intp)  # [game, board]
        self.played: dict[int, Game] = {}
        self.setbacks: dict[int, Setback] = {}

    def run(self, tick: Callable[[], None]) -> None:
        """Asked afresh, each game is a tree of its own, and ends before the next begins."""
        if self._terms.separate(self._strategy):
            waiting, batch_size = [_Node(start, [game]) for game, start in enumerate(self._starts)][::-1], 1
        else:
            sharing = defaultdict(list)
            for game, start in enumerate(self._starts):
                sharing[start].append(game)
            waiting, batch_size = [_Node(*each) for each in sharing.items()], _NODES_IN_A_BATCH
        # A user's function may not be thread-safe.
        threads = thread_count(self._limit) if isinstance(self._strategy, str) else 1
        while waiting:  # the newest first, which keeps few positions in memory
            batch = waiting[-batch_size:]
            del waiting[-batch_size:]
            for nodes, at_once in _by_threads(batch, threads):
                for unfinished in run_jobs([partial(self._advance, node) for node in nodes], at_once, tick):
                    waiting += unfinished
            tick()

    def _advance(self, node: _Node) -> list[_Node]:
        """Take one turn, note the games that it ends, and return the positions of the others."""
        guess, setback = self._next_guess(node)
        node, unfinished = node._replace(setback=setback), []
        if guess is None:
            if setback.forfeit or node.position.turns_left in (0, 1) or node.turns_taken == caps.ROWS:
                self._end(node)
                return []
            return [node._replace(position=_with_one_turn_less(node.position))]
        for after in self._after(node, guess):
            stops = self._terms.at_limit == "stop" and after.position.turns_left == 0
            if after.solved or stops or after.turns_taken == caps.ROWS:
                self._end(after)
            else:
                unfinished.append(after)
        return unfinished

    def _next_guess(self, node: _Node) -> tuple[str | None, Setback]:
        position = node.position
        if guess := fixed_guess(self._opening, position):
            return guess, node.setback
        if self._terms.forgive(self._strategy):
            return attempt(self._strategy, position, position.check, self._terms, node.setback)
        return position.vocabulary.word(rank(position, self._strategy, 1, self._limit).ids[0]), node.setback

    def _after(self, node: _Node, guess: str) -> Iterator[_Node]:
        """The node's games, parted by their feedback. The core scores them all, and the host one of each part."""
        position, codes = node.position, patterns(node.position.vocabulary, guess)
        remaining, parts = (*node.remaining, _words_left(position)), defaultdict(list)
        for game, by_board in zip(node.games, codes[self._secret_ids[node.games]].tolist(), strict=True):
            parts[tuple(by_board)].append(game)
        endings_after = self._endings(node, codes)
        for by_board, games in parts.items():
            if self._secrets[games[0]] == (guess,):
                yield _Node(position, games, remaining, node.setback, (guess,))
                continue
            endings, others = endings_after(by_board), []
            for game in games:
                if ending := endings.get(" ".join(self._secrets[game])):
                    left = (len(endings), 1)[: len(ending)]  # before each guess of the ending
                    yield _Node(position, [game], remaining + left, node.setback, (guess, *ending))
                else:
                    others.append(game)
            if others:
                feedback = host_feedback(position, guess, self._secrets[others[0]])
                yield _Node(position.play(guess, feedback), others, remaining, node.setback)

    def _endings(self, node: _Node, codes: Codes) -> Callable[[tuple[int, ...]], Endings]:
        """`sure_endings` after each feedback to the guess that has these codes, where the strategy is free by then."""
        position, strategy, turn = node.position, self._strategy, node.turns_taken + 1
        if not isinstance(strategy, str) or len(self._secrets[0]) != 1 or turn < len(self._opening):
            return lambda _: {}
        ids, parts = position.boards[0].candidate_ids, defaultdict(list)
        for word_id, code in zip(ids.tolist(), codes[ids].tolist(), strict=True):
            parts[code].append(word_id)
        turns_left = (position.rules.turns or caps.ROWS) - turn
        return lambda by_board: sure_endings(position.vocabulary, parts[by_board[0]], strategy, turns_left)

    def _end(self, node: _Node) -> None:
        position, turns = node.position, node.position.rules.turns
        guesses = (*(row.guess for row in position.rows), *node.ending)
        won = node.solved and (not turns or len(guesses) <= turns)
        setback = node.setback if node.solved else _charged(node, self._starts[0].rules.turns)
        for game in node.games:
            # Absurdle has no secret, so a word that fits its rows stands for one.
            secret = " ".join(self._secrets[game]) or position.boards[0].candidates[0]
            self.played[game] = Game(secret, guesses, won, node.remaining)
        if setback != NO_SETBACK:
            self.setbacks.update(dict.fromkeys(node.games, setback))


def _by_threads(batch: list[_Node], threads: int) -> list[tuple[list[_Node], int]]:
    """Small positions spend their time in Python, where threads only hold each other up."""
    small, large = list[_Node](), list[_Node]()
    for node in batch:
        (small if threads == 1 or _words_left(node.position) <= _FEW_WORDS else large).append(node)
    return [(small, 1), (large, threads)]


def _words_left(position: Position) -> int:
    return sum(len(board.candidate_ids) for board in open_boards(position))


def _with_one_turn_less(position: Position) -> Position:
    """An illegal guess leaves no row, so the turn that it cost comes off the limit."""
    if not position.rules.turns:
        return position
    twin = copy.copy(position)
    twin.rules = replace(position.rules, turns=position.rules.turns - 1)
    if isinstance(twin, Boards):
        twin.boards = tuple(board for each in twin.boards for board in _with_one_turn_less(each).boards)
    return twin


def _charged(unsolved: _Node, turns: int) -> Setback:
    """A game left unsolved counts as one turn more than the limit, so that giving up never lowers the mean."""
    counted = min(max(unsolved.turns_taken, turns + 1), caps.ROWS) if turns else caps.ROWS
    return replace(unsolved.setback, penalty=counted - len(unsolved.position.rows))
