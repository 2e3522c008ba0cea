import pytest


@pytest.mark.parametrize(
    ("arguments", "start", "lines"),
    [
        ("bench --csv", "secret,", 4),
        ("hangman bench --csv", "secret,", 4),
        ("solve --opener batch --tree", "batch ", 3),
    ],
)
def test_a_dash_is_standard_output_and_the_report_keeps_off_it(cli, tmp_path, monkeypatch, arguments, start, lines):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "words").write_text("batch\ncatch\nhatch\n")
    outcome = cli(*arguments.split(), "-", "--words", "words")
    assert (outcome.out.startswith(start), len(outcome.out.splitlines()), bool(outcome.err)) == (True, lines, True)
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        "bench --words words --csv ./words",
        "hangman bench --words words --csv words",
        "solve --opener @words --tree words --answers other",
        "solve --words words --tree proof.json --checkpoint proof.json",
        "solve --words words --checkpoint -",
        "league words --csv words",
    ],
)
def test_no_output_takes_the_place_of_an_input(cli, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    files = {"words": "batch\n", "other": "batch\ncatch\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert cli(*arguments.split(), "--json").json["error"]["code"] == "usage"
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
