"""A tree in the text format that solvers exchange: a line for each game, less what it shares with the line above.

salet BBBBB1 courd BBBBB2 nymph BBBBY3 whiff GGGGG4
                                GGGGG3
                   BBBBG2 vivid GGGGG3
"""

import re

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError, InvalidTreeError
from lexiguess.wordle.trees.node import Node
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import AS_WRITTEN

_FEEDBACK = re.compile(r"([BGY]+)([1-9][0-9]{0,2})", re.IGNORECASE | re.ASCII)


def render(root: Node, lang: str) -> str:
    lines: list[str] = []
    _render(root, Alphabet(lang, spelling=AS_WRITTEN), "", 1, lines)
    return "".join(lines)


def _render(node: Node, alphabet: Alphabet, start: str, turn: int, lines: list[str]) -> None:
    lower = node.guess.lower()
    start += (lower if alphabet.spell(lower) == node.guess else node.guess) + " "
    branches: dict[str, Node | None] = {feedback.replace("-", "B"): later for feedback, later in node.after.items()}
    if node.wins:
        branches["G" * len(alphabet.spell(node.guess))] = None
    for feedback in sorted(branches):
        if later := branches[feedback]:
            _render(later, alphabet, f"{start}{feedback}{turn} ", turn + 1, lines)
        else:
            lines.append(f"{start}{feedback}{turn}\n")
        start = " " * len(start)


def parse(text: str) -> Node:
    """The turn numbers give the tree its shape, so the indentation may be anything, and lines may be whole."""
    above_root = Node("")
    path = [(above_root, "")]  # for each turn, the node and the feedback last read
    for number, line in enumerate(text.split("\n"), 1):
        word = None
        for token in line.partition("#")[0].split():
            match = _FEEDBACK.fullmatch(token)
            if match and int(match[2]) <= caps.TREE_DEPTH:
                _add(path, word, match[1].upper().replace("B", "-"), int(match[2]), number)
                word = None
            elif word is None:
                word = token
            else:
                message = tr("Line {line} has {text} in place of colours like BBYBG2.", line=number, text=quoted(token))
                raise InputError("bad_tree", message)
        if word is not None:
            raise InputError(
                "bad_tree", tr("Line {line} ends in {text}, with no colours.", line=number, text=quoted(word))
            )
    if not above_root.after:
        raise InputError("bad_tree", tr("It is empty."))
    return above_root.after[""]


def _add(path: list[tuple[Node, str]], word: str | None, feedback: str, turn: int, line: int) -> None:
    if turn > len(path) - (word is None) or _is_win(path[turn - 1][1]):
        message = tr("Line {line}: turn {turn} does not follow from what is above it.", line=line, turn=turn)
        raise InvalidTreeError("invalid_tree", message, line=line)
    parent, branch = path[turn - 1]
    node = path[turn][0] if word is None else parent.after.setdefault(branch, Node(word))
    if word is not None and word.casefold() != node.guess.casefold():
        message = tr(
            "Line {line}: {word} and {other} are both played in the same position.",
            line=line,
            word=quoted(word),
            other=quoted(node.guess),
        )
        raise InvalidTreeError("invalid_tree", message, line=line)
    node.wins |= _is_win(feedback)
    path[turn:] = [(node, feedback)]


def _is_win(feedback: str) -> bool:
    return set(feedback) == {"G"}
