"""A tree as JSON, in our own format."""

import json
from contextlib import suppress
from typing import Any

from lexiguess._base import caps
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import InputError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.goals import GOALS
from lexiguess.wordle.rules import Rules
from lexiguess.wordle.trees import other_json
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.origin import Origin
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import DEFAULT_LANG

FORMAT, VERSION = "lexiguess-tree", 2


def document(root: Node, lang: str, given: int, origin: Origin | None) -> dict[str, Any]:
    made_for = origin and {
        "alphabet": origin.alphabet.to_json(),
        **{name: getattr(origin.rules, name) for name in ("length", "mode", "turns")},
        **{name: getattr(origin, name) for name in ("answers", "closed", "bundle", "goal")},
    }
    heading = {"format": FORMAT, "version": VERSION, "lang": lang, "given": given, "made_for": made_for}
    return heading | {"tree": _fields(root)}


def dumps(fields: dict[str, Any]) -> str:
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


def parse(text: str) -> tuple[Node, str, int, Origin | None]:
    """The root, the language, the number of given rows, and what it was made for, which version 1 does not say."""
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError("bad_tree", tr("Its JSON breaks off at line {line}.", line=error.lineno)) from None
    except (ValueError, RecursionError):
        raise _misshapen("tree") from None
    if isinstance(fields, dict) and "format" not in fields and (root := other_json.parse(fields)).after:
        return root, DEFAULT_LANG, 0, None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise _misshapen("format")
    if not isinstance(fields.get("version"), int):
        raise _misshapen("version")
    if fields["version"] not in (1, VERSION):
        message = tr("It is of version {version}, and needs a newer lexiguess.", version=fields["version"])
        raise InputError("newer_tree", message)
    root, lang, given = _node(fields.get("tree"), 1), fields.get("lang", DEFAULT_LANG), fields.get("given", 0)
    if not isinstance(lang, str):
        raise _misshapen("lang")
    if not isinstance(given, int) or not 0 <= given <= _unbranched(root):
        raise _misshapen("given")
    return root, Alphabet(lang).lang, given, _origin(fields.get("made_for"))


def _origin(fields: Any) -> Origin | None:
    match fields:
        case None:
            return None
        case {"length": int(length), "mode": str(mode), "turns": int(turns), "answers": int(answers), **rest}:
            closed, bundle, goal = rest.get("closed"), rest.get("bundle"), rest.get("goal")
            if isinstance(closed, bool) and isinstance(bundle, str | None) and goal in GOALS:
                with suppress(ValueError):
                    alphabet = Alphabet.from_json(rest.get("alphabet"))
                    return Origin(alphabet, Rules(length, mode, turns), answers, closed, bundle, goal)
    raise _misshapen("made_for")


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
