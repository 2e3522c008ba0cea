import gzip
import zipfile
from datetime import date

import openpyxl
import pytest

from lexiguess import InputError, Lexicon
from lexiguess._base import caps


@pytest.fixture
def book(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "About": [["Exported by Ana"]],
        "Counts": [["Spring term"], [], [None, "word", "count"], [None, "mango", 1.234], [None, "pear", 12]],
        "Past": [[date(2024, 5, 1), 9, "lemon", "Ana"], [date(2024, 5, 2), 4, "lime", "Bo"]],
        "Titles": [["Titles:"], ["I, Robot"], ["Up"]],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "mine.xlsx")
    return tmp_path / "mine.xlsx"


def test_the_first_sheet_with_a_list_is_read_and_named(book):
    lexicon = Lexicon(answers=book)
    assert lexicon._answers.entries() == {"PEAR": 12, "MANGO": 1.234}
    assert 'the sheet "Counts"' in lexicon.notes[0]


@pytest.mark.parametrize(
    ("column", "entries"), [("past", ["LIME", "LEMON"]), ("Past!D", ["BO", "ANA"]), ("Titles", ["UP", "I, ROBOT"])]
)
def test_another_sheet_can_be_chosen(book, column, entries):
    lexicon = Lexicon(answers=book, column=column)
    assert (lexicon._answers.entries(), "no columns" in str(lexicon.notes)) == (entries, False)


def test_gzip_is_unpacked_whatever_the_files_name(tmp_path):
    (tmp_path / "words").write_bytes(gzip.compress("limón\n".encode("utf-16")))
    assert list(Lexicon(tmp_path / "words", lang="es")) == ["LIMÓN"]


def test_a_small_file_that_expands_past_the_limit_is_refused(book, tmp_path, monkeypatch):
    monkeypatch.setattr(caps, "FILE_BYTES", 2**20)
    (tmp_path / "big.gz").write_bytes(gzip.compress(b"a" * 2**21))
    with zipfile.ZipFile(book, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", b" " * 2**21)
    for path in (tmp_path / "big.gz", book):
        with pytest.raises(InputError, match="unpacks to more than"):
            Lexicon(path)


def test_a_few_cells_far_apart_count_as_the_rows_and_columns_between(tmp_path, monkeypatch):
    monkeypatch.setattr(caps, "LIST_ENTRIES", 1000)
    book = openpyxl.Workbook()
    book.active["XFD1"] = "mango"
    book.save(tmp_path / "wide.xlsx")
    with pytest.raises(InputError, match="more than 1,000 entries"):
        Lexicon(tmp_path / "wide.xlsx")


@pytest.mark.parametrize(("packed", "cause"), [(lambda data: data, "not a workbook"), (gzip.compress, "damaged gzip")])
def test_a_file_that_was_cut_short_is_refused(book, packed, cause):
    book.write_bytes(packed(book.read_bytes())[:2000])
    with pytest.raises(InputError, match=cause):
        Lexicon(book)
