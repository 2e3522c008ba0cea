import pytest

from tests.support import shared_file


@pytest.fixture
def few(tmp_path):
    path = tmp_path / "few.txt"
    path.write_text("abide\nolden\ndense\ncrane\n")
    return ["--words", path]


@pytest.mark.parametrize(
    ("arguments", "feedback"),
    [
        (["speed", "ABIDE"], "--Y-Y"),
        (["--lang", "es", "canon", "cañón"], "GG-GG"),
        (["--lang", "es", "suena", "suen\u0303o"], "GGG--"),
        (["--lang", "pt", "irmao", "limão"], "Y-GGG"),
        (["--lang", "ro", "--accents", "exact", "masca", "mască"], "GGGG-"),
        (["--lang", "ro", "--accents", "exact", "şarpe", "șarpe"], "GGGGG"),
        (["--lang", "tr", "incir", "İNCİR"], "GGGGG"),
        (["--lang", "de", "straße", "STRAẞE"], "GGGGGG"),
    ],
)
def test_score_counts_letters_as_the_language_does(cli, arguments, feedback):
    assert cli("score", *arguments, "--json").json["feedback"] == feedback
    assert cli("score", *arguments).out == f"{feedback}\n"


@pytest.mark.parametrize(("guess", "secret"), [("cat", "dog"), ("crane", "cranes"), ("cr4ne", "crane")])
def test_score_refuses_what_is_no_pair_of_words(cli, guess, secret):
    assert cli("score", guess, secret).status == 2


def test_candidates_are_one_a_line_or_json(cli, few):
    assert cli("candidates", "speed=..y.y", *few).out == "ABIDE\n"
    reply = cli("candidates", "speed=..y.y", *few, "--json").json
    assert reply["remaining"] == 1
    assert reply["candidates"] == [{"word": "ABIDE", "probability": 1, "common": True, "offensive": False}]


def test_used_words_may_come_from_a_file(cli, few, tmp_path):
    (tmp_path / "used.txt").write_text("Abide\r\nDENSE\r\n")
    assert cli("candidates", *few, "--used", f"@{tmp_path / 'used.txt'}", "--refused", "crane").out == "OLDEN\n"


def test_suggest_shows_the_rows_the_words_and_a_table(cli):
    out = cli("suggest", "geese=...gg", "--top", 2).out
    assert " G  E  E  S  E   ---GG" in out
    assert "words fit: " in out
    assert "Bits" in out


def test_when_no_word_fits_the_status_is_1_and_repairs_follow(cli):
    plain, as_json = (cli("suggest", "geese=.y.gg", "thorn=ggg..", *flag) for flag in ([], ["--json"]))
    assert (plain.status, plain.out, as_json.status) == (1, "", 1)
    assert "If row 1 was ---GG, 1 word fits: THOSE" in plain.err
    assert as_json.json["error"]["repairs"][0]["feedback"] == "---GG"


def test_repairs_are_in_the_language_of_their_failure(cli):
    arguments = ["suggest", "geese=.y.gg", "thorn=ggg.."]
    assert "Si la fila 1" in cli(*arguments, "--ui", "es").err
    assert "If row 1" in cli(*arguments).err


def test_a_shared_result_gives_the_colours_and_the_game(cli):
    text = "joguei term.ooo #1789 2/6 🔥 1\n\n🟨⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\n"
    reply = cli("suggest", "--share", "-", "irmao", "--json", typed=text).json
    assert reply["rows"] == [{"guess": "IRMÃO", "feedback": "Y-GGG"}]
    assert "LIMÃO" in [candidate["word"] for candidate in reply["candidates"]]


def test_the_original_lists_give_soare_by_entropy(cli):
    lists = ["--words", shared_file("en/guesses-12972.txt"), "--answers", shared_file("en/answers-2315.txt")]
    reply = cli("suggest", *lists, "--strategy", "entropy", "--json").json
    assert (reply["remaining"], reply["suggestions"][0]["word"]) == (2315, "SOARE")


def play(cli, *lines, options=()):
    return cli("suggest", "--interactive", "--strategy", "common", *options, typed="\n".join(lines))


def test_an_interactive_game_goes_to_its_end(cli, few):
    assert "Solved in 2 guesses." in play(cli, "speed ..y.y", "ggggg", options=few).out


def test_a_bad_line_changes_nothing(cli, few):
    outcome = play(cli, "speed=..y.y", "abide ..z..", "a b c", "abide .....", "abide=ggggg", options=few)
    assert [cause in outcome.err for cause in ('"z"', "not a row", "No word fits")] == [True] * 3
    assert "Solved in 2 guesses." in outcome.out


@pytest.mark.parametrize("back", ["undo", "reset"])
def test_a_row_can_be_taken_back(cli, few, back):
    assert "Solved in 1 guess." in play(cli, "speed ..y.y", back, "crane ggggg", options=few).out


def test_undo_also_takes_back_a_row_from_the_command_line(cli, few):
    assert "4 words fit" in play(cli, "undo", options=["speed=..y.y", *few]).out


def test_a_row_can_be_corrected(cli, few):
    assert "1 word fits: DENSE" in play(cli, "speed ..y.y", "/fix 1 y.yyy", options=few).out


def test_a_refused_word_is_dropped_even_if_it_is_the_opener(cli, few):
    last = play(cli, "/refused", options=[*few, "--opener", "crane"]).out.rpartition("/refused")[2]
    assert "3 words fit" in last
    assert "CRANE" not in last


def test_clues_narrow_the_words_with_or_without_rows(cli, few):
    assert cli("candidates", "--pattern", "____e", "--has", "d", "--lacks", "a", *few).out == "DENSE\n"
    assert cli("suggest", "crane=....g", "--has", "i", *few).status == 1
    assert cli("suggest", "moist=...g.", "--has", "ee", *few, "--json").json["best_candidate"]["word"] == "DENSE"


def test_a_probe_is_followed_by_the_best_word_that_can_be_the_answer_and_its_cost(cli, tmp_path):
    (tmp_path / "words").write_text("blimp\n")
    (tmp_path / "answers").write_text("batch\nlatch\nmatch\npatch\n")
    lists = ["--words", tmp_path / "words", "--answers", tmp_path / "answers"]
    assert "can be the answer is BATCH (25.0%). It takes 0.500 guesses more on average." in cli("suggest", *lists).out
    assert "It loses 50.0% more games." in cli("suggest", *lists, "--turns", 2).out
    assert "It tells 1.19 bits less." in cli("suggest", *lists, "--strategy", "entropy").out


def test_a_sure_win_is_not_shown_below_a_nearly_sure_one(cli):
    arguments = "suggest", "crane=gg...", "--top", 30
    chances = [suggestion["win_probability"] for suggestion in cli(*arguments, "--json").json["suggestions"]]
    assert 1 in chances[next(place for place, chance in enumerate(chances) if chance < 1) :]
    assert "100.0%" not in cli(*arguments).out.partition(">99.9%")[2]


def test_a_slur_is_masked_in_the_table_and_whole_in_json(cli):
    arguments = "suggest", "stare=..y..", "panic=.yyy.", "--has", "gg", "--pattern", "n____"
    [slur] = cli(*arguments, "--json").json["candidates"]
    assert slur["offensive"]
    assert cli(*arguments).out.count("N****") == 2
    assert slur["word"] not in cli(*arguments).out


def test_a_doubtful_row_is_warned_of_with_its_repair_and_not_called_proven(cli):
    outcome = cli("suggest", "trace=gy...", "throb=ggy..", "third=gg.g.")
    assert "If row 1 was GY--G, 1 word fits: THERE" in outcome.err
    assert "Not in our list, but in use" in outcome.err
    assert (outcome.status, "proven" in outcome.out) == (0, False)


def test_a_table_says_whether_its_order_is_proven(cli):
    assert "The order is not proven" in cli("suggest").out
    assert "The first is proven best" in cli("suggest", "crane=gg.g.").out
