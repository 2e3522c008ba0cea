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
