"""Each move of a Wordle bench, scored as Review scores it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

from lexiguess._base.jobs import run_jobs
from lexiguess._base.limit import Limit, thread_count
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.boards import Position

_GAMES_IN_A_BATCH = 256


@dataclass(frozen=True)
class Move:
    """The fields are those of a review's turn."""

    guess: str
    feedback: str
    skill: int
    gain: float  # guesses that `best` would have saved, on average
    best: str
    ignored: tuple[str, ...]  # a sentence for each clue that it ignores


Moves = tuple[Move, ...]


def score_moves(
    starts: Sequence[Position],
    secrets: Sequence[Sequence[str]],
    guesses: Sequence[Sequence[str]],
    limit: Limit,
    progress: Callable[[int, int], None] | None,
) -> tuple[Moves, ...]:
    """For each game, from its start, secrets and guesses. A move that several games share is judged once."""
    from lexiguess.wordle.advice.coach import ignored_clues, judge  # slow to import, and most benches do without

    judged: dict[object, tuple[int, float, str, tuple[str, ...]]] = {}
    scored: dict[int, Moves] = {}

    def score(game: int) -> None:
        position, moves = starts[game], []
        for guess in guesses[game]:
            if (key := (starts[game], position.rows, guess)) not in judged:
                verdict = judge(position, guess, limit)
                judged[key] = verdict.skill, verdict.gain, verdict.best, ignored_clues(position, guess)
            feedback = host_feedback(position, guess, secrets[game])
            moves.append(Move(guess, feedback, *judged[key]))
            position = position.play(guess, feedback)
        scored[game] = tuple(moves)

    def report() -> None:
        if progress:
            progress(len(scored), len(games))

    games = range(len(starts))
    for first in games[::_GAMES_IN_A_BATCH]:
        run_jobs([partial(score, game) for game in games[first:][:_GAMES_IN_A_BATCH]], thread_count(limit), report)
        report()
    return tuple(scored[game] for game in games)


def summary(moves: Sequence[Move], games: int = 1) -> dict[str, Any]:
    """The mean skill of these moves, how many ignore a clue, and the guesses that they lose in each of the games."""
    return {
        "moves": len(moves),
        "skill": fmean(move.skill for move in moves) if moves else None,
        "ignoring_clues": sum(bool(move.ignored) for move in moves),
        "guesses_lost": sum(move.gain for move in moves) / games,
    }


def overview(games: Sequence[Moves]) -> dict[str, Any]:
    """The summary of all the moves, and of each turn's."""
    turns = ([moves[turn] for moves in games if turn < len(moves)] for turn in range(max(map(len, games))))
    every = [move for moves in games for move in moves]
    return {**summary(every, len(games)), "by_turn": [summary(moves, len(games)) for moves in turns]}
