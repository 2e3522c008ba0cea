import doctest
import importlib
import re
import shlex

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOURCES = sorted((ROOT / "src").rglob("*.py"))


def holding(text, paths):
    return pytest.mark.parametrize("path", [p for p in paths if text in p.read_text("utf-8")], ids=lambda p: p.name)


@holding(">>> ", PAGES)
def test_a_pages_examples_run(path):
    assert doctest.testfile(str(path), module_relative=False, encoding="utf-8").failed == 0


@holding(">>> ", SOURCES)
def test_a_docstrings_examples_run(path):
    name = ".".join(path.relative_to(ROOT / "src").with_suffix("").parts)
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@holding("```console", PAGES)
def test_a_transcript_is_what_the_command_prints(cli, path):
    for command, printed in re.findall(r"```console\n\$ lexiguess (.*)\n([^`]*)```", path.read_text("utf-8")):
        outcome = cli(*shlex.split(command))
        assert (outcome.out + outcome.err).split() == printed.split()


@holding("](", PAGES)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
