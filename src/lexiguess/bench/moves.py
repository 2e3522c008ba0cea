"""Each move of a Wordle bench, scored as Review scores it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

from lexiguess._base.jobs import run_jobs
from lexiguess._base.limit import Limit, thread_count
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.advice.coach import ignored_clues, judge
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
    games: Sequence[tuple[Sequence[str], Sequence[str]]],
    limit: Limit,
    progress: Callable[[int, int], None] | None = None,
) -> tuple[Moves, ...]:
    """For each game, from its start, secrets and guesses. A move that several games share is judged once."""
    judged: dict[object, tuple[int, float, str, tuple[str, ...]]] = {}

    def score(start: Position, secrets: Sequence[str], guesses: Sequence[str]) -> Moves:
        position, moves = start, []
        for guess in guesses:
            if (key := (start, position.rows, guess)) not in judged:
                verdict = judge(position, guess, limit)
                judged[key] = verdict.skill, verdict.gain, verdict.best, ignored_clues(position, guess)
            feedback = host_feedback(position, guess, secrets)
            moves.append(Move(guess, feedback, *judged[key]))
            position = position.play(guess, feedback)
        finished.append(None)
        return tuple(moves)

    def report() -> None:
        if progress:
            progress(len(finished), len(games))

    scored, finished = list[Moves](), list[None]()
    for first in range(0, len(games), _GAMES_IN_A_BATCH):
        jobs = [partial(score, starts[game], *games[game]) for game in range(len(games))[first:][:_GAMES_IN_A_BATCH]]
        scored += run_jobs(jobs, thread_count(limit), report)
        report()
    return tuple(scored)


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
