import doctest
import importlib
import re
import shlex
import sys

import pytest

from lexiguess import Bot, Wordle, evaluate, evaluate_hangman
from lexiguess.words.lexicon import bundled
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCES = sorted((ROOT / "src").rglob("*.py"))


def holding(text, paths):
    found = [path for path in paths if text in path.read_text("utf-8")]
    return pytest.mark.parametrize("path", found, ids=lambda path: f"{path.parent.name}/{path.name}")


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
        want, got = " ".join(printed.split()), " ".join((outcome.out + outcome.err).split())
        assert doctest.OutputChecker().check_output(want, got, doctest.ELLIPSIS), outcome.out + outcome.err


def example(page, language, text):
    """The one block of code in that page that has this text."""
    blocks = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"))
    (block,) = (block for block in blocks if text in block)
    return block


def test_the_chat_bot_has_twenty_lines_and_plays_a_game_with_each_player(capsys, monkeypatch):
    program, names = example("guides/bots.md", "python", "Game("), {}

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
        exec(example("guides/bots.md", "python", "Game("), names)
    assert len({names["game"].secret for names in runs}) > 1


def test_the_bot_in_another_process_plays_both_games(tmp_path):
    (tmp_path / "bot.py").write_text(example("guides/bots.md", "python", "json"))
    with Bot(f'"{sys.executable}" "{tmp_path / "bot.py"}"') as bot:
        reports = evaluate(Wordle(), bot, sample=5), evaluate_hangman(bundled(), bot, length=5, sample=5)
    assert [(report.wins > 0, report.to_json()["forfeits"]) for report in reports] == [(True, [])] * 2


@pytest.mark.parametrize("language", ["text", "json"])
def test_the_sample_tree_is_valid(cli, tmp_path, language):
    (tmp_path / "tree").write_text(example("reference/trees.md", language, "GGGG"))
    assert cli("verify", tmp_path / "tree", "--answers", "-", "--json", typed="batch\nlatch\nmatch\n").json["valid"]


def links(path):
    """Each file that it links to, with the anchor."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8"))
    return [((path.parent / file).resolve() if file else path, anchor) for file, anchor in found]


def anchors(path):
    prose = re.sub(r"(?s)```.*?```", "", path.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)]


@holding("](", PAGES)
def test_links_lead_somewhere(path):
    for target, anchor in links(path):
        assert target.exists()
        assert not anchor or anchor in anchors(target), target


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) <= {target for target, _ in links(PAGES[0])}


def test_the_pages_that_comments_name_exist():
    files = [*SOURCES, *ROOT.glob("core/**/*.?pp"), *ROOT.glob("src/**/recipe.toml")]
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))}
    assert {ROOT / page for page in named} <= set(PAGES)


@holding("`", sorted(ROOT.glob("docs/contributing/*.md")))
def test_the_files_that_a_contributors_page_names_exist(path):
    folders = ("src", "core", "tests", "tools", "benchmarks")
    files = "".join(f"{file.as_posix()}\n" for folder in folders for file in (ROOT / folder).rglob("*"))
    named = re.findall(r"`([\w/-]+\.(?:py|js|[ch]pp))`", path.read_text("utf-8"))
    assert [name for name in named if f"/{name}\n" not in files] == []
