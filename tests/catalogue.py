"""Compare the translations with the sentences in the source: `python -m tests.catalogue [PATH_PART]`."""

import ast
import json
import re
import sys
from functools import cache
from string import Formatter
from unittest.mock import patch

import click

from lexiguess._base.messages import LANGUAGES, TERMINAL, TRANSLATIONS, catalogue
from lexiguess.cli.app import app
from tests.support import ROOT

CLI = "src/lexiguess/cli/"
PLURAL_FORMS = {"ro": 3, "ru": 3}
"""The others have two."""
ALWAYS_COUNTED = ("fr", "ru")
"""Their first form is not for 1 alone: the French also takes 0, and the Russian 21."""


@cache
def sentences():
    """Each English sentence, with its file and whether it has plural forms."""
    found = set()
    for path in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name in ("tr", "plural"):
                counted, where = name == "plural", f"{path}:{node.lineno}"
                forms = node.args[1:3] if counted else node.args
                assert all(isinstance(form, ast.Constant) for form in forms), f"{where}: the sentence must be a literal"
                given = {keyword.arg for keyword in node.keywords} | ({"count"} if counted else set())
                filled = None in given or all(placeholders(form.value) <= given for form in forms)  # None is **values
                assert filled, f"{where}: a placeholder has no value"
                found.add((forms[-1].value, path.relative_to(ROOT).as_posix(), counted))
    return sorted(found | {(text, f"{CLI}--help", False) for text in _texts_of_help()})


def commands(group=app, path=()):
    """Each command and group, with the words that lead to it."""
    yield path, group
    for name in group.list_commands(None) if isinstance(group, click.Group) else ():
        yield from commands(group.get_command(None, name), (*path, name))


def _texts_of_help():
    """Those that the pages of help look up."""
    with patch("lexiguess._base.messages.catalogue") as looked_in:
        looked_in().get.side_effect = lambda english, default: default
        for path, command in commands():
            command.get_help(click.Context(command, info_name=" ".join(path)))
        return {call.args[0] for call in looked_in().get.call_args_list}


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def faults(lang):
    source, translated = sentences(), catalogue(lang)
    for english in translated.keys() - {english for english, _, _ in source}:
        yield f"{lang}: not in the source: {english!r}"
    yield from _misplaced(lang)
    for english, path, counted in source:
        if (text := translated.get(english)) is None:
            yield f"{lang}: missing{' (plural)' * counted}, from {path}: {english!r}"
        elif counted != isinstance(text, list) or (counted and len(text) != PLURAL_FORMS.get(lang, 2)):
            yield f"{lang}: wrong number of forms, from {path}: {english!r}"
        elif any(each != placeholders(english) for each in _placeholders_by_form(text, english, lang)):
            yield f"{lang}: other placeholders, from {path}: {english!r}"
        elif _flags(english) != _flags(text[-1] if counted else text):
            yield f"{lang}: other flags, from {path}: {english!r}"


def _misplaced(lang):
    off_site = json.loads((TRANSLATIONS / lang / TERMINAL).read_bytes()).keys()
    beyond_cli = {english for english, path, _ in sentences() if not path.startswith(CLI)}
    of_help = {english for english, path, _ in sentences() if path.endswith("--help")}
    for english in off_site & beyond_cli:
        yield f"{lang}: a static site needs it, so move it out of {TERMINAL}: {english!r}"
    for english in (of_help & catalogue(lang).keys()) - beyond_cli - off_site:
        yield f"{lang}: no static site needs it, so move it to {TERMINAL}: {english!r}"


def _flags(sentence):
    return set(re.findall(r"--[a-z]+(?:-[a-z]+)*", sentence))


def _placeholders_by_form(text, english, lang):
    """The singular alone may leave its count out, as "a word" does."""
    if isinstance(text, str):
        return [placeholders(text)]
    if lang in ALWAYS_COUNTED:
        return list(map(placeholders, text))
    return [placeholders(text[0]) | (placeholders(english) & {"count"}), *map(placeholders, text[1:])]


if __name__ == "__main__":
    wanted = "".join(sys.argv[1:2])
    print("\n".join(fault for lang in LANGUAGES[1:] for fault in faults(lang) if wanted in fault))
