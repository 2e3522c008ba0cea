"""`--help`, and the errors of a command line that cannot be parsed."""

import pytest

from lexiguess._base.messages import LANGUAGES
from lexiguess.cli import usage
from lexiguess.site.interpreter import data_files
from tests.catalogue import commands

PATHS = [path for path, _ in commands()]


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_each_help_has_examples_of_its_command(cli, path):
    assert " ".join(["lexiguess", *path]) in cli(*path, "--help").out.partition("Examples:")[2]


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_help_keeps_no_english_word_and_fits_80_columns(cli, monkeypatch, lang):
    monkeypatch.setenv("COLUMNS", "80")
    for path in [(), ("bench",), ("hangman", "suggest")]:
        above_examples = cli(*path, "-h", "--ui", lang).out.rpartition(":\n")[0]
        assert not {"the", "The", "with", "Default:", "Show", "FILE", "WORD"} & {*above_examples.split()}
        assert max(map(len, above_examples.splitlines())) <= 80


def test_a_static_site_has_the_translations_but_not_those_of_the_help():
    shipped = b"".join(data_files().values()).decode(errors="ignore")
    assert ("Aucun mot ne convient" in shipped, "Afficher cette aide" in shipped) == (True, False)


def test_help_gives_defaults_and_says_what_may_be_repeated(cli):
    words = " ".join(cli("suggest", "--help").out.split())
    assert "--top N Suggestions to show. Default: 10." in words
    assert "--used WORD Cannot be the secret. Or @FILE. Repeatable." in words


@pytest.mark.parametrize(
    "arguments",
    ["--ui fr score -h", "score --help --ui=fr", "--help --ui fr", "hangman --ui fr play -h", "help --ui fr_CA"],
)
def test_the_language_may_stand_anywhere(cli, arguments):
    assert "\nExemples\u00a0:\n" in cli(*arguments.split()).out


def test_the_language_may_come_from_the_environment(cli, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_UI", "de")
    assert cli("score", "speed").err == "LÖSUNG fehlt. Siehe: lexiguess score --help\n"
    assert cli("score", "speed", "--ui", "en").err.startswith("SECRET is missing.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sugest", 'There is no command "sugest". Did you mean suggest? See: lexiguess --help'),
        ("hangman", "COMMAND is missing. See: lexiguess hangman --help"),
        ("suggest --lenght 5", 'There is no option "--lenght". Did you mean --length? See: lexiguess suggest --help'),
        ("suggest --xyzzy", 'There is no option "--xyzzy". See:'),
        ("suggest --top", "--top needs a value."),
        ("bench --csv --review", "--csv needs a value."),
        ("score a b --ui", "--ui needs a value."),
        ("words --all=yes", "--all takes no value."),
        ("suggest --length five", '--length must be a whole number, not "five".'),
        ("suggest --seconds 1,500", '--seconds must be a number like 0.5, not "1,500".'),
        ("score speed abide crane", '"crane" was not expected.'),
        ("--lang de suggest", 'Put the command "suggest" before the options.'),
        ("play --daily --stats", "Give only one of --daily and --stats."),
    ],
)
def test_a_slip_is_named_in_any_language(cli, arguments, message):
    english, russian = cli(*arguments.split()), cli("--ui", "ru", *arguments.split())
    assert (english.status, russian.status, english.err[: len(message)]) == (2, 2, message)
    assert not {"is", "no", "a", "not", "the", "of", "See:"} & {*russian.err.split()}


@pytest.mark.parametrize(("typed", "value"), [("0,125", 0.125), ("1,5", 1.5), ("1.500", 1.5)])
def test_a_decimal_may_have_a_comma(typed, value):
    assert usage.decimal_number(None, None, typed) == value
