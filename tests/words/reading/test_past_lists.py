import datetime
import gzip
import json

import openpyxl
import pytest

from lexiguess import InputError
from lexiguess._base import caps
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.files import parse_words
from lexiguess.words.reading.past_lists import parse_past, read_past

MONDAY = datetime.date(2025, 3, 31)


def entries(text, lang="en"):
    return ", ".join(map(str, parse_past(text, "past.txt", Alphabet(lang), MONDAY).answers))


@pytest.mark.parametrize(
    "line",
    [
        "2025-03-{day},{word}",
        "{word};2025/3/{day}",
        "202503{day} {word}",
        "2025-03-{day}T00:00:00Z\t{word}",
        "{day}/03/2025 {word}",
        "3/{day}/25 {word}",
        "{day}.03.2025 | {word}",
        "{day}-Mar-25,{word}",
        "Wordle #13{day} March {day}, 2025: {word}",
        "Wordle 1,3{day} (Sun, Mar. {day}th) - {word}",
        "* March {day} (#13{day}): **{word}**",
        "{word} #13{day} 03/{day}/25",
        "{day} de marzo de 2025: {word}",
        "Termo #11{day}, sexta-feira, {day} de março: {word}",
        "The answer for March {day} was {word}.",
        "March {day}\n#13{day}\n{word}",
        "{word}\n13{day}\nMarch {day}, 2025",
    ],
)
@pytest.mark.parametrize("words", [("CRANE", "SLATE"), ("TODAY", "MARCH")])
def test_a_date_is_read_however_a_site_writes_it(line, words):
    text = "\n".join(line.format(day=day, word=word) for day, word in zip((24, 25), words, strict=True))
    assert entries(text) == "2025-03-24 {}, 2025-03-25 {}".format(*words)


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("March 2024\nERUPT\nMARCH\n## April 2024\nCLIMB", "2024-03 ERUPT, 2024-03 MARCH, 2024-04 CLIMB"),
        ("March\nERUPT SINCE\nFebruary\nCLIMB", "2025-03 ERUPT, 2025-03 SINCE, 2025-02 CLIMB"),
        ("March 2023\nMarch 2: ERUPT\n1. SINCE", "2023-03-02 ERUPT, 2023-03 SINCE"),
        ("Today: REBUT\nYesterday: CIGAR\nMonday: SISSY", "2025-03-31 REBUT, 2025-03-30 CIGAR, 2025-03-24 SISSY"),
        ("Today's Wordle answer is REBUT\nCIGAR", "2025-03-31 REBUT, CIGAR"),
        ("Today:\nREBUT\nYesterday\nCIGAR", "2025-03-31 REBUT, 2025-03-30 CIGAR"),
        ("Sun: REBUT\nSat - CIGAR", "2025-03-30 REBUT, 2025-03-29 CIGAR"),
        ("Today's answer: REBUT\nSunday's answer: CIGAR", "2025-03-31 REBUT, 2025-03-30 CIGAR"),
        ("Answers, by date\nMarch 2, 2025: REBUT\nMarch 3, 2025: CIGAR", "2025-03-02 REBUT, 2025-03-03 CIGAR"),
        (json.dumps(["2021-06-19 cigar", "#1 rebut"]), "2021-06-19 CIGAR, #1 REBUT"),
        ("Hier : REBUT\nFriday CIGAR", "2025-03-30 REBUT, 2025-03-28 CIGAR"),
        ("Hoy: nieve\nAyer: titán", "2025-03-31 NIEVE, 2025-03-30 TITÁN"),
        ("TOAST TODAY TOKEN\nTODAY", "TOAST, TODAY, TOKEN"),
        ("CIGAR (#0) REBUT (#1)\nABACK - ABASE | abate", "#0 CIGAR, #1 REBUT, ABACK, ABASE, ABATE"),
        ("date,word\n44366,cigar\n44367.0,rebut", "2021-06-19 CIGAR, 2021-06-20 REBUT"),
        ("March 30\t2021\tCIGAR", "2025-03-30 CIGAR"),
        ("3/29 cigar 4/6\n3/30 sissy X/6", "2025-03-29 CIGAR, 2025-03-30 SISSY"),
        ("Today: REBUT Yesterday: CIGAR", "2025-03-31 REBUT, 2025-03-30 CIGAR"),
        ("#7 CIGAR #8 REBUT", "#7 CIGAR, #8 REBUT"),
        ("2025-01-05 1296 CYBER\natlas", "2025-01-05 CYBER, ATLAS"),
        ("number,word\n1,nieve\n2,marzo", "#1 NIEVE, #2 MARZO"),
        ("2025-01-05: CYBER, INDEX, ATLAS", "2025-01-05 CYBER, 2025-01-05 INDEX, 2025-01-05 ATLAS"),
        ("date,word 1,word 2\n2025-01-05,cyber,atlas", "2025-01-05 CYBER, 2025-01-05 ATLAS"),
        ("Date;Answer;Editor\n2025-01-05;cyber;Smith\n2025-01-06;sprig;Jo", "2025-01-05 CYBER, 2025-01-06 SPRIG"),
        ("abruti absinthe accoudoir", "ABRUTI, ABSINTHE, ACCOUDOIR"),
        ("Jan 1: NERVE\nDec 31: LEMUR\nApril 2: SERUM", "2025-01-01 NERVE, 2024-12-31 LEMUR, 2024-04-02 SERUM"),
        ("Dec 31: LEMUR\nJan 1: NERVE\nJan 2: CHOSE", "2024-12-31 LEMUR, 2025-01-01 NERVE, 2025-01-02 CHOSE"),
        ("1/2/2025 CHOSE\n1/3/2025 CHEAP", "2025-01-02 CHOSE, 2025-01-03 CHEAP"),
        ("2/1/2025 CHOSE\n3/1/2025 CHEAP", "2025-01-02 CHOSE, 2025-01-03 CHEAP"),
        (json.dumps([{"id": 9, "solution": "cigar", "print_date": "2021-06-19"}]), "2021-06-19 CIGAR"),
        (json.dumps({"2021-06-19": "cigar", "2021-06-20": "rebut"}), "2021-06-19 CIGAR, 2021-06-20 REBUT"),
        (json.dumps(["cigar", "march"]), "CIGAR, MARCH"),
    ],
)
def test_each_answer_gets_the_date_or_the_number_that_its_layout_gives_it(text, taken):
    assert entries(text) == taken


def test_a_pages_titles_prose_and_own_date_are_no_part_of_its_list():
    words = ["ABACK", "ABASE", "ABATE", "ABBEY", "ABIDE", "ABOUT", "ABOVE", "ABYSS", "ACORN"]
    top = "Past Wordle answers, by date\nHere is every word that has been used.\nNewsletter\nUpdated March 31, 2025"
    read = parse_past("\n".join([top, *words, "Privacy Policy"]), "past.txt", Alphabet(), MONDAY)
    assert list(map(str, read.answers)) == words
    assert [entry.place for entry in read.skipped] == [1, 2, 3, 14]


def test_the_numbers_of_an_alphabetical_list_are_not_those_of_puzzles():
    words = ["ABACK", "ABASE", "ABATE", "ABBEY", "ABIDE", "ABOUT", "ABOVE", "ABYSS"]
    assert entries("\n".join(f"{n}. {word}" for n, word in enumerate(words, 1))) == ", ".join(words)


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("crane\n01/02/2025 slate", "ambiguous_file", "line 2"),
        ("2025-02-28 crane\n2025-02-30 slate", "bad_date", "line 2"),
        ("13/01/2025 crane\n01/14/2025 slate", "ambiguous_file", "line 1"),
        ("<!DOCTYPE html><title>Sorry</title>", "web_page", "source code"),
        ("crane " * (caps.PAST_ANSWERS + 1), "too_many_words", "20,000"),
        ("\n" * (caps.PAST_LINES + 1), "file_too_large", "20,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_list_that_cannot_be_read_surely_is_refused_with_the_cause(text, code, said):
    with pytest.raises(InputError, match=said) as refusal:
        entries(text)
    assert refusal.value.code == code


def test_a_workbook_and_a_zipped_file_are_read_with_their_dates_and_an_empty_one_is_refused(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Word", "Date"], ["cigar", datetime.date(2021, 6, 19)], ["rebut", datetime.date(2021, 6, 20)]):
        book.active.append(row)
    book.save(tmp_path / "past.xlsx")
    (tmp_path / "past.gz").write_bytes(gzip.compress(b"2021-06-19,cigar\r\n2021-06-20,rebut\r\n"))
    for name in ("past.xlsx", "past.gz"):
        assert list(map(str, read_past(tmp_path / name, Alphabet()).answers)) == [
            "2021-06-19 CIGAR",
            "2021-06-20 REBUT",
        ]
    (tmp_path / "page").write_text("404: this page was not found.\n")
    with pytest.raises(InputError, match="no words"):
        read_past(tmp_path / "page", Alphabet())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("March 2024\nERUPT\nSINCE\nApril 2024\nCLIMB", "ERUPT SINCE CLIMB"),
        ("Today: REBUT\nYesterday: CIGAR\nMonday: SISSY", "REBUT CIGAR SISSY"),
        ("CIGAR (#0) REBUT (#1)\nABACK - ABASE", "CIGAR REBUT ABACK ABASE"),
        ("2025-01-05 1296 CYBER\natlas\ndraft", "CYBER ATLAS DRAFT"),
        ("Monday: lunes\nTuesday: martes", "MONDAY TUESDAY"),
    ],
)
def test_such_a_list_is_a_word_file_too(text, words):
    assert " ".join(parse_words(text, "past.txt", Alphabet()).entries) == words


def test_a_last_line_with_a_longer_answer_is_no_footer():
    text = "Today: MOUSE\nYesterday: HOUSE\n\nMarch 2024\nERUPT PUZZLE\n"
    read = parse_past(text, "mine", Alphabet("en"), MONDAY)
    assert [answer.word for answer in read.answers] == ["MOUSE", "HOUSE", "ERUPT", "PUZZLE"]
