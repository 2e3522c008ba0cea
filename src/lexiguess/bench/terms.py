"""The terms on which a bench plays a user's strategy, and what becomes of its illegal guesses and failures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol, runtime_checkable

from lexiguess._advice import Note
from lexiguess._base import caps
from lexiguess._base.checks import check_choice
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError

_CHOICES = {"illegal": ("error", "lose", "turn", "retry"), "at_limit": ("continue", "stop"), "ask": ("once", "afresh")}


class BotError(InputError):
    """A bot hung, ended, or wrote what is no answer."""


@dataclass(frozen=True)
class Refusal:
    """An illegal guess, and why it is."""

    guess: str
    code: str
    message: str


@runtime_checkable
class _Bot(Protocol):
    """Stands for `Bot`, whose module the static site must not load."""

    def answer(self, position: Any, illegal: Sequence[Refusal]) -> str: ...


@dataclass(frozen=True)
class Terms:
    illegal: str = "error"
    """An illegal guess ends the bench with an `error`, can `lose` the game, costs a `turn` (or life), or a `retry`."""
    at_limit: str = "continue"
    """Whether a game of Wordle goes on past the turn limit."""
    ask: str = "once"
    """The strategy is asked `once` for each position, or `afresh` in every game."""

    @classmethod
    def of(cls, strategy: object, **chosen: str | None) -> "Terms":
        """What is not chosen follows the strategy: a bot may be slow, random and wrong."""
        given = {name: value for name, value in chosen.items() if value is not None}
        for name, value in given.items():
            check_choice(name, value, _CHOICES[name])
        return replace(cls("lose", "stop", "afresh") if isinstance(strategy, _Bot) else cls(), **given)

    def forgive(self, strategy: object) -> bool:
        """Whether the bench may outlive a mistake of this strategy. The built-in ones make none."""
        return callable(strategy) and (self.illegal != "error" or isinstance(strategy, _Bot))

    def separate(self, strategy: object) -> bool:
        """Whether each game is played by itself. A built-in strategy would only repeat its answers."""
        return callable(strategy) and self.ask == "afresh"


@dataclass(frozen=True)
class Setback:
    """What has gone wrong in one game."""

    illegal: tuple[Refusal, ...] = ()
    penalty: int = 0
    """The turns or lives that the game is charged beyond its legal guesses."""
    forfeit: Note | None = None
    """Why the game was lost there and then."""


NO_SETBACK = Setback()


def attempt(
    strategy: Any, position: object, check: Callable[[str], str], terms: Terms, so_far: Setback
) -> tuple[str | None, Setback]:
    """The strategy's guess, as `check` spells it; or None, and a setback with a forfeit or one more turn's penalty."""
    for _ in range(caps.TRIES_IN_A_TURN if terms.illegal == "retry" else 1):
        try:
            guess = strategy.answer(position, so_far.illegal) if isinstance(strategy, _Bot) else strategy(position)
        except BotError as error:
            return None, replace(so_far, forfeit=Note(error.code, error.message))
        try:
            if not isinstance(guess, str):
                raise InputError("not_a_word", tr("Give a word as text, not as {kind}.", kind=type(guess).__name__))
            return check(guess), so_far
        except InputError as error:
            if terms.illegal == "error":
                raise
            refusal = Refusal(str(guess)[: caps.TEXT_CHARACTERS], error.code, error.message)
            so_far = replace(so_far, illegal=(*so_far.illegal, refusal))
    if terms.illegal == "turn":
        return None, replace(so_far, penalty=so_far.penalty + 1)
    message = tr("The guess {guess} is illegal. {reason}", guess=quoted(refusal.guess), reason=refusal.message)
    return None, replace(so_far, forfeit=Note("illegal_guess", message))


def setbacks_json(setbacks: Mapping[int, Setback], secret_of: Callable[[int], str]) -> dict[str, Any]:
    """`setbacks` has those of the games that had any, by their place in the report."""
    ordered = sorted(setbacks.items())
    return {
        "illegal_guesses": sum(len(setback.illegal) for setback in setbacks.values()),
        "forfeits": [{"secret": secret_of(game), **asdict(each.forfeit)} for game, each in ordered if each.forfeit],
    }
