import pytest

from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.files import parse_words


def parse(text):
    return parse_words(text, "past.txt", Alphabet("pt"))


@pytest.mark.parametrize(
    "line",
    [
        "Wordle #1381 March 31, 2025: {}",
        "Wordle 1,381 (Monday, Mar. 31st) - {}",
        "March 31, 2025 - {}",
        "31 March 2025\t1381\t{}",
        "#1381 {}",
        "{} #1381 03/31/25",
        "2025-03-31 {}",
        "2025-03-31,1381,{}",
        "Day 12: {}",
        "* Sun 30 Mar | Answer: {}",
        "Termo #1184, segunda-feira, 31 de março de 2025: {}",
        "Palabra del día #1180 31 de marzo: {}",
        "31.03.2025; {} # a hard one",
    ],
)
@pytest.mark.parametrize("words", [["BOOTY"], ["MARCH", "AÇÕES", "NOTES", "TERMO", "TODAY"]])
def test_only_the_word_is_taken_from_a_line_with_a_date_or_a_number(line, words):
    found = parse("\n".join(line.format(word.lower()) for word in words))
    assert (found.entries, found.weights, found.skipped) == (words, None, ())


def test_other_lines_among_past_answers_are_words_or_are_reported():
    found = parse("All past answers\nMarch\n#3 CRANE\n#2 SLATE\n#1 ABIDE\n# mine\nquilt\n#0 ?\n#4 BOOTY\n#5 SHEAR")
    assert found.entries == ["CRANE", "SLATE", "ABIDE", "QUILT", "BOOTY", "SHEAR"]
    assert [(entry.place, entry.reason) for entry in found.skipped] == [(1, "heading"), (2, "heading"), (8, "heading")]


def test_a_named_weight_beside_a_date_is_still_a_weight():
    assert parse("date,word,count\n2025-01-01,crane,3\n2025-01-02,slate,5\n2025-01-03,abide,1").weights == [3, 5, 1]


@pytest.mark.parametrize("text", ["#1 list\naback\nabase", "# of 2025-03-31 only\naback\nabase"])
def test_a_number_or_a_date_in_a_comment_does_not_make_a_list_dated(text):
    assert parse(text).entries == ["ABACK", "ABASE"]
