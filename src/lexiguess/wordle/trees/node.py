"""One guess of a strategy tree."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError

if TYPE_CHECKING:
    from lexiguess.wordle.position import Wordle


@dataclass
class Node:
    guess: str
    wins: bool = False
    """Whether the tree lists the win with this guess."""
    after: dict[str, "Node"] = field(default_factory=dict)
    """The next guess for each other feedback, as it is printed."""

    def nodes(self) -> Iterator["Node"]:
        """This one and all that come after it."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.after.values()

    def following(self, position: "Wordle") -> "Node":
        """The node that the position's rows lead to from here."""
        node, alphabet = self, position.lexicon.alphabet
        for number, row in enumerate(position.rows, 1):
            if alphabet.key(row.guess) != alphabet.key(node.guess):
                message = tr(
                    "Row {row} leaves the tree, which plays {word} there.",
                    row=number,
                    word=quoted(alphabet.spell(node.guess)),
                )
                raise InputError("off_tree", message)
            if str(row.feedback) not in node.after:
                message = tr(
                    "The tree has no guess after row {row} ({played}). Was it made for other words?",
                    row=number,
                    played=row,
                )
                raise InputError("off_tree", message)
            node = node.after[str(row.feedback)]
        return node
