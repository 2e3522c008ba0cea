"""A tree in the JSON of other solvers, which agree on its shape but not on its keys or on how to write feedback."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.trees.node import Node
from lexiguess.words.reading.terms import plain

_GUESS_KEYS = ("guess", "word", "best_guess", "bestGuess", "w", "g")
_AFTER_KEYS = ("after", "next", "map", "children", "branches", "responses", "subtrees", "results", "c")
_FEEDBACK_KEYS = ("feedback", "pattern", "response", "result", "hint", "clue", "score")
_ROOT_KEYS = ("tree", "root")


class _Written(NamedTuple):
    """A node whose feedback is still as the file has it."""

    guess: str
    after: "list[tuple[str, _Written]]"


def _as_tiles(text: str, length: int) -> Feedback:
    """`bgggg`, `0,2,2,2,2`, or `2222` where a number has lost its leading zero."""
    text = "".join(symbol for symbol in text if symbol not in "()[],'\" ")
    return Feedback.parse(text.zfill(length) if text.isdecimal() else text, length)


def _as_number(text: str, length: int) -> Feedback:
    """In base 3, with the first tile least significant."""
    if not (text.isdecimal() and len(text) < 10 and int(text) < 3**length):
        raise _unreadable(text)
    return Feedback.from_code(int(text), length)


def _as_number_reversed(text: str, length: int) -> Feedback:
    return Feedback(_as_number(text, length).colours[::-1])


_Notation = Callable[[str, int], Feedback]


def parse(fields: Any) -> Node:
    """Where the feedback can be read in several notations, the right one is that in which the last guesses win."""
    fields = next((fields[key] for key in _ROOT_KEYS if isinstance(fields, dict) and key in fields), fields)
    written, readings = _written(fields, 1), []
    for notation in (_as_tiles, _as_number, _as_number_reversed):
        with suppress(InputError):
            readings.append(_node(written, notation, []))
    return max(readings, key=_wins) if readings else _node(written, _as_tiles, [])


def _written(fields: Any, turn: int) -> _Written:
    if isinstance(fields, list) and len(fields) == 1:
        fields = fields[0]
    if isinstance(fields, str):
        return _Written(fields.strip(), [])
    if not isinstance(fields, dict) or turn > caps.TREE_DEPTH:
        raise _no_guess()
    if key := next((key for key in _GUESS_KEYS if isinstance(fields.get(key), str)), None):
        beside = {other: later for other, later in fields.items() if _is_feedback(other, len(fields[key]))}
        guess, after = fields[key].strip(), next((fields[name] for name in _AFTER_KEYS if name in fields), beside)
    elif len(fields) == 1:  # {"salet": {"bbbbb": ...}}
        [(guess, after)] = fields.items()
    else:
        raise _no_guess()
    if len(guess) not in caps.WORDLE_LENGTHS:
        raise _no_guess()
    # What follows a win is written as null, true, a count or nothing at all.
    branches = ((text, later) for text, later in _branches(after) if later and not isinstance(later, int))
    return _Written(guess, [(text, _written(later, turn + 1)) for text, later in branches])


def _branches(after: Any) -> Iterator[tuple[str, Any]]:
    """From an object by feedback, or from a list of nodes that each name theirs."""
    if isinstance(after, dict):
        yield from after.items()
    for later in after if isinstance(after, list) else ():
        if not isinstance(later, dict) or not (key := next((key for key in _FEEDBACK_KEYS if key in later), None)):
            raise _no_guess()
        yield str(later[key]), later


def _is_feedback(key: str, length: int) -> bool:
    with suppress(InputError):
        return key.isdecimal() or bool(_as_tiles(key, length))
    return False


def _node(written: _Written, notation: _Notation, rows: list[tuple[str, Feedback]]) -> Node:
    """These files do not mark wins, so a guess is taken to win wherever it fits the rows before it."""
    key = plain(written.guess)
    node = Node(written.guess, all(len(guess) == len(key) and score(guess, key) == colours for guess, colours in rows))
    for text, later in written.after:
        if not (feedback := notation(text, len(key))).solved:
            node.after[str(feedback)] = _node(later, notation, [*rows, (key, feedback)])
    return node


def _wins(node: Node) -> int:
    return node.wins + sum(map(_wins, node.after.values()))


def _unreadable(text: str) -> InputError:
    return InputError("bad_tree", tr("The key {key} is missing or wrong.", key=quoted(text)))


def _no_guess() -> InputError:
    return _unreadable("guess")
