"""A tree as JSON, in our own format."""

import json
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.trees import other_json
from lexiguess.wordle.trees.node import Node
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DEFAULT_LANG

FORMAT, VERSION = "lexiguess-tree", 1


def document(root: Node, lang: str, given: int) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, "lang": lang, "given": given, "tree": _fields(root)}


def dumps(fields: dict[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


def parse(text: str) -> tuple[Node, str, int]:
    """The root, the language, and the number of given rows."""
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError("bad_tree", tr("Its JSON breaks off at line {line}.", line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise _misshapen("tree") from None
    if isinstance(fields, dict) and "format" not in fields and (root := other_json.parse(fields)).after:
        return root, DEFAULT_LANG, 0
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise _misshapen("format")
    if not isinstance(fields.get("version"), int):
        raise _misshapen("version")
    if fields["version"] != VERSION:
        message = tr("It is of version {version}, and needs a newer lexiguess.", version=fields["version"])
        raise InputError("newer_tree", message)
    root, lang, given = _node(fields.get("tree"), 1), fields.get("lang", DEFAULT_LANG), fields.get("given", 0)
    if not isinstance(lang, str):
        raise _misshapen("lang")
    if not isinstance(given, int) or not 0 <= given <= _unbranched(root):
        raise _misshapen("given")
    return root, Alphabet(lang).lang, given


def _fields(node: Node) -> dict[str, Any]:
    after = {feedback: _fields(later) for feedback, later in node.after.items()}
    return {"guess": node.guess, **({"wins": True} if node.wins else {}), **({"after": after} if after else {})}


def _node(fields: Any, turn: int) -> Node:
    if not isinstance(fields, dict) or not isinstance(fields.get("guess"), str):
        raise _misshapen("guess")
    node, after = Node(fields["guess"], fields.get("wins") is True), fields.get("after", {})
    if not isinstance(after, dict) or turn > caps.TREE_DEPTH:
        raise _misshapen("after")
    for feedback, later in after.items():
        node.after[str(Feedback.parse(feedback))] = _node(later, turn + 1)
    return node


def _unbranched(node: Node) -> int:
    rows = 0
    while len(node.after) == 1:
        [node], rows = node.after.values(), rows + 1
    return rows


def _misshapen(key: str) -> InputError:
    return InputError("bad_tree", tr("The key {key} is missing or wrong.", key=quoted(key)))
