"""For migrations alone: the letters of the two releases whose files did not hold their own.

Later files do, so nothing is ever added to released_letters.json, and nothing in it may change.
"""

import json
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any


def released_alphabet(lang: str, accents: str, spelling: str) -> dict[str, Any]:
    """What `Alphabet.to_json` would have written then.

    `spelling` is "first-release", or as the second release named it: "standard", "as-written", "ss" or "digraphs".
    """
    rules = dict(_table()["first-release" if spelling == "first-release" else "standard"].get(lang, {}))
    expansions = rules.pop("expansions", {}) | rules.pop("spellings", {}).get(spelling, {})
    if expansions and spelling != "as-written":
        rules["expansions"] = expansions
    return {"lang": lang, "accents": accents, "letters": ascii_uppercase} | rules


@cache
def _table() -> dict[str, dict[str, dict[str, Any]]]:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_bytes()))
