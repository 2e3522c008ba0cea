"""A game looked back on: each turn's skill and luck, and the game that `best` would have played."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean
from typing import Annotated, Any

import numpy as np

from lexiguess._advice import Note, surprise
from lexiguess._base import caps
from lexiguess._base.limit import Limit, countdown
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.wordle.absurdle import host_feedback
from lexiguess.wordle.advice.coach import TOP_SCORE, ignored_clues, judge, playable
from lexiguess.wordle.advice.splits import word_splits
from lexiguess.wordle.advice.strategies import best
from lexiguess.wordle.advice.suggest import as_json, past_use, unknown_guess_note
from lexiguess.wordle.boards import BoardsRow, Position, feedback_for, open_boards
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.past import PastUse
from lexiguess.wordle.patterns import patterns
from lexiguess.wordle.position import Wordle, shown_guess
from lexiguess.wordle.rules import Row

_PARTS_LISTED = 243  # all that five letters can make


@dataclass(frozen=True)
class Part:
    """The candidates that would have given one feedback."""

    feedback: str
    words: int
    probability: float
    actual: bool


@dataclass(frozen=True)
class Turn:
    guess: str
    feedback: str
    before: Annotated[int, "Words left before the guess."]
    remaining: Annotated[int, "And after it."]
    best: str
    gain: Annotated[float, "Guesses that `best` would have saved, on average."]
    bits: float
    best_bits: float
    win_probability: float
    best_win_probability: float
    skill: int
    luck: Annotated[int | None, "None in Absurdle, where nothing is left to chance."]
    ignored: tuple[str, ...]
    parts: Annotated[tuple[Part, ...], "Likeliest first; with several boards, those of the one with the most words."]


@dataclass(frozen=True)
class Review:
    secret: str
    won: bool
    skill: int
    luck: int | None
    turns: tuple[Turn, ...]
    best_game: tuple[Row | BoardsRow, ...]
    offensive: Annotated[tuple[str, ...], "The slurs among the guesses and the best ones, to be masked when shown."]
    notes: tuple[Note, ...]
    past: Annotated[PastUse | None, "If past answers were taken into account."] = None
    past_words: Annotated[tuple[str, ...] | None, "Then those among the secrets, the guesses and the best ones."] = None

    def _repr_html_(self) -> str:
        from lexiguess.wordle.notebook import review_html

        return review_html(self.to_json())

    def to_json(self) -> dict[str, Any]:
        turns = [{**as_json(turn), "luck": turn.luck} for turn in self.turns]
        return {**as_json(self), "luck": self.luck, "turns": turns}


def review(
    position: Position,
    guesses: Sequence[str],
    secret: str | Sequence[str],
    *,
    limit: Limit | None = None,
    probes: str = "familiar",
) -> Review:
    """Review the guesses played from `position`. With several boards, give a secret for each.

    Neither the guesses nor the secrets need be in the list. The limit's seconds are for the whole review.
    """
    left, secrets = countdown(limit or Limit()), _secrets(position, secret)
    given, position = position, _admitting(position.with_probes(probes), secrets)
    if not guesses:
        raise InputError("no_guesses", tr("A review needs at least one guess."))
    game = [position]  # all of it first, so that a bad guess is refused before any search
    for guess in [guesses] if isinstance(guesses, str) else guesses:
        word = playable(game[-1], guess)
        game.append(game[-1].play(word, feedback_for(game[-1], word, secrets)))
    turns = tuple(_turn(before, after, secrets, left()) for before, after in pairwise(game))
    lucks = [turn.luck for turn in turns if turn.luck is not None]
    best_game = _best_game(position, secrets, turns[0].best, left)
    advised = [*(turn.best for turn in turns), *(row.guess for row in best_game)]
    ids = {word: position.vocabulary.find(word) for word in [*advised, *(turn.guess for turn in turns)]}
    return Review(
        secret=",".join(secrets),
        won=game[-1].solved and game[-2].turns_left != 0,
        skill=round(fmean(turn.skill for turn in turns)),
        luck=round(fmean(lucks)) if lucks else None,
        turns=turns,
        best_game=best_game,
        offensive=tuple(
            word for word, found in ids.items() if found is not None and position.vocabulary.offensive[found]
        ),
        notes=tuple(_notes(given, secrets, [turn.guess for turn in turns])),
        past=past_use(position),
        past_words=position.boards[0].past_among([*secrets, *ids]),
    )


def luck(board: Wordle, guess: str, secret: str) -> float:
    """From 0 to 1: the chance of a feedback that leaves more uncertainty than this one did, and half that of a tie."""
    codes, chances, _, bits_left = _split(board, guess)
    bits_left[codes == 3**board.rules.length - 1] = -1  # winning beats knowing the word
    key = board.lexicon.alphabet.key
    actual = bits_left[codes == score(key(guess), key(secret)).code]
    if not len(actual):  # the secret is none of the listed answers
        return 0.0
    return float(chances[bits_left > actual[0]].sum() + chances[bits_left == actual[0]].sum() / 2)


def _split(board: Wordle, guess: str) -> tuple[np.typing.NDArray[Any], ...]:
    """For each feedback that the guess can get: its code, its chance, its words, and the bits of doubt among them."""
    found = patterns(board.vocabulary, guess, board.candidate_ids)
    codes, parts, sizes = np.unique(found, return_inverse=True, return_counts=True)
    chances = np.bincount(parts, board.chances)
    return codes, chances, sizes, np.bincount(parts, surprise(board.chances / chances[parts])).round(9)


def _turn(before: Position, after: Position, secrets: Sequence[str], limit: Limit) -> Turn:
    guess = after.rows[-1].guess
    judged = judge(before, guess, limit)
    played = [(b, a, secret) for b, a, secret in zip(before.boards, after.boards, secrets, strict=True) if not b.solved]
    widest, widest_after, _ = max(played, key=lambda boards: len(boards[0].candidate_ids))
    # A board that this guess solves has no words left, unless it was the last: then its one word is.
    still_open = open_boards(after) or [board for _, board, _ in played]
    lucks = [] if before.rules.absurdle else [luck(board, guess, secret) for board, _, secret in played]
    return Turn(
        guess=guess,
        feedback=str(after.rows[-1].feedback),
        before=sum(len(board.candidate_ids) for board, _, _ in played),
        remaining=sum(len(board.candidate_ids) for board in still_open),
        best=judged.best,
        gain=judged.gain,
        bits=_bits(before, guess),
        best_bits=_bits(before, judged.best),
        win_probability=judged.outlook.win_probability,
        best_win_probability=judged.ideal.win_probability,
        skill=judged.skill,
        luck=round(TOP_SCORE * fmean(lucks)) if lucks else None,
        ignored=ignored_clues(before, guess),
        parts=_parts(widest, guess, widest_after.rows[-1].feedback),
    )


def _bits(position: Position, guess: str) -> float:
    return sum(float(word_splits(board, guess).bits[0]) for board in open_boards(position))


def _parts(board: Wordle, guess: str, actual: Feedback) -> tuple[Part, ...]:
    codes, chances, sizes, _ = _split(board, guess)
    order = np.argsort(-chances, kind="stable")
    listed = order[(np.arange(len(order)) < _PARTS_LISTED) | (codes[order] == actual.code)]
    feedbacks = [Feedback.from_code(code, board.rules.length) for code in codes[listed]]
    columns = zip(feedbacks, sizes[listed].tolist(), chances[listed].tolist(), strict=True)
    return tuple(Part(str(feedback), words, chance, feedback == actual) for feedback, words, chance in columns)


def _best_game(
    position: Position, secrets: Sequence[str], first: str, left: Callable[[], Limit]
) -> tuple[Row | BoardsRow, ...]:
    start, guess = len(position.rows), first
    while True:
        position = position.play(guess, host_feedback(position, guess, secrets))
        if position.solved or len(position.rows) == caps.ROWS:
            return position.rows[start:]
        guess = position.vocabulary.word(best(position, 1, left()).ids[0])


def _secrets(position: Position, given: str | Sequence[str]) -> list[str]:
    secrets = [
        shown_guess(position.vocabulary, word) for word in (given.split(",") if isinstance(given, str) else given)
    ]
    if len(secrets) != len(position.boards):
        message = tr(
            "Give one secret for each board: the boards are {boards}, and the secrets {secrets}.",
            boards=len(position.boards),
            secrets=len(secrets),
        )
        raise InputError("bad_boards", message)
    return secrets


def _admitting(position: Position, secrets: Sequence[str]) -> Position:
    """The position in which these words can be the secrets, listed or not."""
    for secret in secrets:
        position = position.admitting(secret)
    for board, secret in zip(position.boards, secrets, strict=True):
        if not board.possible[position.vocabulary.find(secret)]:
            message = tr("{word} cannot be the secret: it is refused, or it does not fit the rows.", word=secret)
            raise InputError("bad_secret", message)
    return position


def _notes(position: Position, secrets: Sequence[str], guesses: Sequence[str]) -> Iterator[Note]:
    """On the words that the position, as it was given, did not expect."""
    vocabulary = position.vocabulary
    for word in dict.fromkeys([*secrets, *guesses]):
        found = vocabulary.find(word)
        if found is None and word not in secrets:
            yield unknown_guess_note(word)
        elif found is None:
            message = tr("{word} is not in our list, so it counts as a word left only when no other fits.", word=word)
            yield Note("unknown_secret", message)
        elif word in secrets and not position.boards[0].unmarked[found]:
            message = tr("{word} was marked as used, but it is the secret, so it counts as a word left.", word=word)
            yield Note("used_secret", message)
