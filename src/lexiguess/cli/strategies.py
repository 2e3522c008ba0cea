"""The options that choose a Wordle strategy."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from lexiguess.cli.command import Option
from lexiguess.cli.options import SEARCH

if TYPE_CHECKING:
    from lexiguess.wordle.advice.strategies import StrategyLike

_NAMES = "best (default), entropy, letter-entropy, common, minimax, or your own as module:function."

Strategy = Annotated[str | None, Option("--strategy", "NAME", _NAMES, SEARCH)]
Strategies = Annotated[list[str] | None, Option("--strategy", "NAME", f"{_NAMES} Repeat it to compare.", SEARCH)]
TreeFile = Annotated[Path | None, Option("--tree", "FILE", "Follow a strategy that `solve` wrote.", SEARCH)]


def chosen_strategies(names: list[str], tree: Path | None) -> "dict[str, StrategyLike]":
    """By name, the tree first; the default if none is chosen."""
    from lexiguess.wordle.advice.strategies import DEFAULT

    chosen: dict[str, StrategyLike] = {}
    if tree:
        from lexiguess.wordle.trees.tree import Tree

        chosen["tree"] = Tree.read(tree)
    chosen |= {name: _own_function(name) if ":" in name else name for name in names}
    return chosen or {DEFAULT: DEFAULT}


def _own_function(name: str) -> "StrategyLike":
    from lexiguess.bench.plugins import load_function

    return load_function(name)
