import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lexiguess.cli import output

LEXIGUESS = [sys.executable, "-m", "lexiguess"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["suggest", "--nope"], "usage"),
        (["suggest", "--ui", "xx"], "bad_ui"),
        (["review"], "usage"),
        (["suggest", "--length", "3"], "bad_length"),
        (["suggest", "--seconds", "nan"], "bad_seconds"),
        (["suggest", "--game", "chess"], "bad_game"),
        (["suggest", "--lang", "ja"], "unknown_language"),
        (["suggest", "--words", "no/such/file"], "unreadable_file"),
        (["suggest", "--strategy", "no_such_module:f"], "bad_strategy"),
    ],
)
def test_bad_input_gives_status_2_and_the_contracts_error(cli, arguments, code):
    plain, as_json = cli(*arguments), cli(*arguments, "--json")
    assert (plain.status, plain.out, as_json.status, as_json.json["error"]["code"]) == (2, "", 2, code)
    assert plain.err.strip() == as_json.json["error"]["message"]


@pytest.mark.parametrize(
    ("arguments", "start"),
    [("suggest --top 0", "--top must"), ("suggest --mode hrad --ui de", "--mode kann"), ("review a=g", "Give only")],
)
def test_a_refusal_speaks_of_what_was_typed(cli, arguments, start):
    assert cli(*arguments.split()).err.startswith(start)


def test_a_wrapped_line_keeps_a_word_with_its_chance(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    lines = cli("suggest", "crane=..y.g", "--ui", "de", "--strategy", "common").out.split("\n\n")[1].splitlines()
    assert len(lines) > 3
    assert all(len(line) <= 30 and line.endswith(("%,", "…")) for line in lines[1:])


def test_a_narrow_table_folds_its_names_and_not_its_figures(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    table = output.table("Name", "Gewonnen", "Schnitt")
    table.add_row("A sample name that is long", "1.234", "3,4567")
    output.say(table)
    assert {"Gewonnen", "Schnitt", "1.234", "3,4567", "long"} <= {*capsys.readouterr().out.split()}


def test_a_command_at_a_prompt_may_have_a_turkish_capital(cli):
    assert cli("suggest", "-i", "crane=gggg.", typed="QUİT\n").err == ""


def test_a_users_text_is_not_markup_or_a_terminal_code(cli):
    assert '"[/bold]\\x1b[2J"' in cli("suggest", "[/bold]\x1b[2J").err


def test_a_progress_bar_takes_any_title(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    with output.progress("exec:awk '{print}' [/x]") as update:
        update(1, 2, "half")
    assert "'{print}' [/x]" in capsys.readouterr().err


def test_errors_come_in_the_interface_language(cli):
    assert "Ninguna palabra" in cli("suggest", "crane=ggggy", "--ui", "es").err


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        ("--help", "numpy flask"),
        ("score speed abide --json", "numpy difflib lexiguess.cli.serve"),
        ("words", "lexiguess.wordle.advice"),
        ("suggest salet=.....", "flask sqlalchemy lexiguess.hangman lexiguess.play lexiguess.storage lexiguess.bench"),
    ],
)
def test_a_command_imports_only_what_it_needs(arguments, needless):
    script = "import sys; from lexiguess.cli import run; run(sys.argv[1:]); print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments.split()], capture_output=True, text=True, check=True
    )
    assert not {*done.stdout.splitlines()[-1].split()} & {*needless.split()}


def test_an_encoding_that_the_user_chose_is_kept_though_it_lacks_a_letter():
    command = [*LEXIGUESS, "words", "--lang", "ro", "--length", "5"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert done.returncode == 0
    assert b"?ARPE" in done.stdout.split()


def test_pipes_carry_utf_8_and_not_the_systems_code_page(monkeypatch):
    piped_in, piped_out = (io.TextIOWrapper(io.BytesIO(data), "cp1252") for data in ("🟩".encode(), b""))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, value in {"stdin": piped_in, "stdout": piped_out}.items():
        monkeypatch.setattr(sys, name, value)
    with output.terminal():
        print("ȘARPE", input(), end="")
    assert piped_out.buffer.getvalue().decode() == "ȘARPE 🟩"


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen(
        [*LEXIGUESS, "words", "--length", "8"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_a_message():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*LEXIGUESS, "score", "speed", "abide", "--json"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"That failed: the disk is full.\n")
