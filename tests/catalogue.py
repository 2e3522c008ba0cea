"""Compare the translations with the sentences in the source: `python -m tests.catalogue [PATH_PART]`."""

import ast
import sys
from string import Formatter

from lexiguess._base.messages import LANGUAGES, catalogue
from tests.support import ROOT

PLURAL_FORMS = {"es": 2, "pt": 2, "ro": 3}


def sentences():
    """{English sentence: (its file, whether it has plural forms)}"""
    found = {}
    for path in sorted((ROOT / "src").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name in ("tr", "plural"):
                english = node.args[2 if name == "plural" else 0]
                assert isinstance(english, ast.Constant), f"{path}:{node.lineno}: the sentence must be a literal"
                found[english.value] = (path.relative_to(ROOT).as_posix(), name == "plural")
    return found


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def faults(lang):
    source, translated = sentences(), catalogue(lang)
    for english in translated.keys() - source.keys():
        yield f"{lang}: not in the source: {english!r}"
    for english, (path, counted) in source.items():
        if (text := translated.get(english)) is None:
            yield f"{lang}: missing{' (plural)' * counted}, from {path}: {english!r}"
        elif counted != isinstance(text, list) or (counted and len(text) != PLURAL_FORMS[lang]):
            yield f"{lang}: wrong number of forms, from {path}: {english!r}"
        elif any(placeholders(form) | {"count"} != placeholders(english) | {"count"} for form in _forms(text)):
            yield f"{lang}: other placeholders, from {path}: {english!r}"


def _forms(text):
    return text if isinstance(text, list) else [text]


if __name__ == "__main__":
    wanted = "".join(sys.argv[1:2])
    print("\n".join(fault for lang in LANGUAGES[1:] for fault in faults(lang) if wanted in fault))
