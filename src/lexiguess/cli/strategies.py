"""The options that choose a strategy, and the terms on which a bench plays it."""

import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import click

from lexiguess._base.checks import check_choice
from lexiguess.cli.options import SEARCH
from lexiguess.cli.parameters import Option

if TYPE_CHECKING:
    from lexiguess.wordle.advice.strategies import StrategyLike
    from lexiguess.wordle.trees.tree import Tree

OWN = "{choices}, or your own as module:function or exec:COMMAND."
AGENTS = "Your own strategy"
_NAMES = "best, entropy, letter-entropy, common, minimax"
_BOT = "exec:"

Strategy = Annotated[str | None, Option("--strategy", "NAME", OWN, SEARCH, "best", _NAMES)]
Strategies = Annotated[list[str] | None, Option("--strategy", "NAME", OWN, SEARCH, "best", _NAMES)]
Openers = Annotated[
    list[str] | None,
    Option("--opener", "WORD", "The first guess, or several as in parse,clint. Or @FILE.", SEARCH),
]
TreeFile = Annotated[Path | None, Option("--tree", "FILE", "Follow a strategy that solve wrote.", SEARCH)]
BotSeconds = Annotated[float, Option("--bot-seconds", "N", "A bot's time for each answer.", AGENTS)]
Illegal = Annotated[
    str | None,
    Option("--illegal", "error|lose|turn|retry", "What an illegal guess costs.", AGENTS, "error (exec: lose)"),
]
AtLimit = Annotated[
    str | None,
    Option("--at-limit", "continue|stop", "What happens after the last turn.", AGENTS, "continue (exec: stop)"),
]
Ask = Annotated[
    str | None,
    Option(
        "--ask", "once|afresh", "Ask once for each position, or afresh in every game.", AGENTS, "once (exec: afresh)"
    ),
]


def read_tree(path: Path) -> "Tree":
    from lexiguess.wordle.trees.tree import Tree

    return Tree.read(path)


def chosen_strategies(names: list[str], tree: "Tree | None", bot_seconds: float) -> "dict[str, StrategyLike]":
    """Wordle's, by name, the tree first; the default if none is chosen."""
    from lexiguess.wordle.advice.strategies import DEFAULT, STRATEGIES

    chosen: dict[str, StrategyLike] = {"tree": tree} if tree else {}
    chosen |= {name: named_strategy(name, STRATEGIES, bot_seconds) for name in names}
    return chosen or {DEFAULT: DEFAULT}


def named_strategy(name: str, built_in: Collection[str], bot_seconds: float) -> str | Callable[[Any], str]:
    """Only here does a name become code to run, so no request to a server can start any. A bot ends with us."""
    if name.startswith(_BOT):
        from lexiguess.bench.bot import Bot

        command = click.get_current_context()
        command.with_resource(_tidy_exit_on_signals())
        return command.with_resource(Bot(name.removeprefix(_BOT), seconds=bot_seconds))
    if ":" in name:
        from lexiguess.bench.plugins import load_function

        return load_function(name)
    check_choice("strategy", name, built_in)
    return name


@contextmanager
def _tidy_exit_on_signals() -> Iterator[None]:
    """`timeout`, `kill` or a closed terminal would otherwise end us at once, and leave a hung bot running."""
    is_main = threading.current_thread() is threading.main_thread()
    every = (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if is_main and hasattr(signal, name))
    fatal = [number for number in every if signal.getsignal(number) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, lambda received, _: sys.exit(128 + received))
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)
