"""One `suggest` for both games, which do not know each other."""

from typing import Any, overload

from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.hangman import advice as hangman
from lexiguess.hangman.position import Hangman
from lexiguess.wordle.advice import suggest as wordle
from lexiguess.wordle.boards import Position


@overload
def suggest(
    position: Position,
    strategy: Any = ...,
    *,
    count: int = ...,
    candidates: int = ...,
    limit: Limit | None = ...,
    opener: str | None = ...,
    probes: str = ...,
) -> wordle.Advice: ...
@overload
def suggest(
    position: Hangman, strategy: Any = ..., *, count: int = ..., candidates: int = ..., limit: Limit | None = ...
) -> hangman.Advice: ...
def suggest(
    position: Position | Hangman,
    strategy: Any = "best",
    *,
    count: int = 10,
    candidates: int = 20,
    limit: Limit | None = None,
    opener: str | None = None,
    probes: str = "familiar",
) -> wordle.Advice | hangman.Advice:
    """The `count` best guesses and the `candidates` likeliest words. Raises NoFitError if no word fits.

    A strategy is a built-in one's name, a function from a position to a guess, or for Wordle a `Tree`.
    Wordle's `probes` are `familiar` words, or `all` that the game is likely to accept.
    """
    if not isinstance(position, Hangman):
        return wordle.suggest(
            position, strategy, count=count, candidates=candidates, limit=limit, opener=opener, probes=probes
        )
    if opener is not None:
        raise InputError("bad_opener", tr("Only Wordle has an opener."))
    return hangman.suggest(position, strategy, count=count, candidates=candidates, limit=limit)
