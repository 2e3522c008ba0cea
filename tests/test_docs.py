import doctest
import importlib
import re
import shlex
import sys

import pytest

from lexiguess import Bot, Wordle, evaluate, evaluate_hangman
from lexiguess.words.lexicon import bundled
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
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


def program_in(page):
    return re.search(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)[1]


def test_the_chat_bot_has_twenty_lines_and_plays_a_game_with_each_player(capsys, monkeypatch):
    program, names = program_in("reference/library.md"), {}

    def messages():
        yield from ("ana: hi there\n", "ana: ?\n", "ana: xylyl\n", "bo: xylyl\n")
        yield from [f"ana: {names['game'].secret}\n"] * 2

    monkeypatch.setattr("sys.stdin", messages())
    exec(program, names)
    refusal, hint, first, second, heading, *_, after = capsys.readouterr().out.splitlines()
    assert len(program.splitlines()) <= 20
    assert ("not a letter" in refusal, hint[:4], first[:5], first) == (True, "Try ", "XYLYL", second)
    assert (heading, after) == ("lexiguess EN 2/6", "This game is over.")


def test_the_chat_bots_word_does_not_follow_from_its_program_and_the_date(monkeypatch):
    runs = [{} for _ in range(5)]
    for names in runs:
        monkeypatch.setattr("sys.stdin", ["ana: crane\n"])
        exec(program_in("reference/library.md"), names)
    assert len({names["game"].secret for names in runs}) > 1


def test_the_bot_in_another_process_plays_both_games(tmp_path):
    (tmp_path / "bot.py").write_text(program_in("guides/bots.md"))
    with Bot(f'"{sys.executable}" "{tmp_path / "bot.py"}"') as bot:
        reports = evaluate(Wordle(), bot, sample=5), evaluate_hangman(bundled(), bot, length=5, sample=5)
    assert [(report.wins > 0, report.to_json()["forfeits"]) for report in reports] == [(True, [])] * 2


@holding("](", PAGES)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
