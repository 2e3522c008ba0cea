import pytest


@pytest.fixture
def messy(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes("Words\r\n\r\nCrane\r\ncrane\r\n12345\r\nice cream\r\nhouse\r\ncat\r\n[red]\r\n".encode("utf-16"))
    return path


def test_words_are_listed_one_a_line_and_the_report_stays_off_stdout(cli, messy):
    outcome = cli("words", "--words", messy)
    assert (outcome.status, outcome.out) == (0, "HOUSE\nCRANE\n")
    for part in ("5 entries were skipped", 'line 5: "12345" (not made of letters)', '"[red]"', "only Hangman", "--all"):
        assert part in outcome.err


def test_other_commands_tell_of_a_title_in_one_line(cli, tmp_path):
    (path := tmp_path / "colours.txt").write_text("COLOURS\nred\ngreen\nblue\nyellow\n")
    [line] = cli("candidates", "--words", path, "--length", 5).err.split(str(path))[1:]
    assert 'Left out: "COLOURS"' in " ".join(line.split())


def test_json_has_the_counts_and_each_skipped_entry(cli, messy):
    result = cli("words", "--words", messy, "--json").json
    assert (result["count"], result["common"], result["skipped"]) == (2, 2, 5)
    assert {"source": str(messy), "line": 4, "text": "crane", "reason": "duplicate"} in result["skipped_entries"]


def test_all_lists_every_length_and_phrase(cli, messy):
    assert cli("words", "--words", messy, "--all").out.splitlines() == ["CAT", "HOUSE", "CRANE", "ICE CREAM"]


def test_a_file_of_one_length_sets_the_length(cli, tmp_path):
    (tmp_path / "de.txt").write_text("straße\n", "utf-8")
    assert cli("words", "--words", tmp_path / "de.txt", "--lang", "de").out == "STRAẞE\n"


def test_bundled_words_keep_their_accents_and_agree_with_their_counts(cli):
    counts = cli("words", "--lang", "pt", "--json").json
    listed, common = cli("words", "--lang", "pt").out.split(), cli("words", "--lang", "pt", "--common").out.split()
    assert (len(listed), len(common), counts["skipped"]) == (counts["count"], counts["common"], 0)
    assert "AÇÕES" in common


def test_a_long_report_is_cut_short(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("crane\n" * 31)
    assert "and 20 more" in cli("words", "--words", tmp_path / "mine.txt").err


def test_a_file_without_words_is_bad_input(cli, tmp_path):
    (tmp_path / "mine.txt").write_text("12345\n")
    outcome = cli("words", "--words", tmp_path / "mine.txt", "--json")
    assert (outcome.status, outcome.json["error"]["code"]) == (2, "no_words")
    assert "not made of letters" in outcome.json["error"]["message"]


def test_a_dash_is_standard_input_and_the_flags_choose_columns(cli):
    table = "es,en,uses\npera,pear,1\nlima,lime,50\n"
    outcome = cli("words", "--words", "-", "--column", "en", "--json", typed=table)
    assert ['column 2 ("en")' in outcome.json["notes"][0], 'column 3 ("uses")' in outcome.err] == [True, True]
    chances = cli("candidates", "--answers", "-", "--weights", "none", "--json", typed=table).json["candidates"]
    assert {each["word"]: each["probability"] for each in chances} == {"PERA": 0.5, "LIMA": 0.5}


def test_standard_input_is_not_read_twice(cli):
    assert "only once" in cli("candidates", "--answers", "-", "--used", "@-", typed="crane\n").err


@pytest.mark.parametrize("option", ["--used", "--refused", "--secrets"])
def test_every_option_that_reads_words_reports_what_it_skipped(cli, tmp_path, option):
    (tmp_path / "all").write_text("batch\nlatch\nmatch\n")
    (tmp_path / "some.js").write_text("export default ['batch', 'l4tch', 'hot dog']")
    value = f"{'@' * (option != '--secrets')}{tmp_path / 'some.js'}"
    command = "bench" if option == "--secrets" else "candidates"
    outcome = cli(command, "--words", tmp_path / "all", "--answers", tmp_path / "all", option, value)
    assert (outcome.status, '"l4tch"' in outcome.err, '"hot dog"' in outcome.err) == (0, True, True)
