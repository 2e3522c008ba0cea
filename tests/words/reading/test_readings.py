"""Each kind of file, with the words that it has and what is said about reading it."""

import pytest

from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.choices import Choice
from lexiguess.words.reading.files import parse_words

WORDS = ["MANGO", "PERA", "LIMÓN"]


def parse(text, column=None, weights=None, lang="es"):
    return parse_words(text, "mine", Alphabet(lang), Choice.of(column, weights))


def said(words):
    return " ".join(map(str, words.notes))


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Español,Inglés\nmango,mango tree\npera,pear\nlimón,lemon", '1 ("Español")'),
        ("Fruta;Glosa\nmango;mango\npera;pear\nlimón;lemon", '1 ("Fruta")'),
        ("word,french\nmango,mangue\npera,poire\nlimón,citron", '1 ("word")'),
        ("mango,mangue\npera,poire\nlimón,citron", "1."),
        ("mango\tmangue\tfruit\npera\tpoire\tfruit\nlimón\tcitron\tsour", "1."),
        ("fruit,mango\nfruit,pera\nfruit,limón", "2."),
        ("#separator:Semicolon\n#html:true\n#deck column:1\nA;<b>mango</b>;x\nB;pera&nbsp;;y\nC;limón;z", "2."),
        ("mango - a fruit, and its tree\npera – a pear\nlimón - a lemon", "1."),
        ("Fruit\n1. **mango**: a fruit\n2. **pera**: a pear\n3. **limón**: a lemon", "1."),
        ("mango - a fruit\npera\u00a0- a pear\nlimón = (noun: a lemon)", "1."),
        ("mango (noun)\npera (noun)\nlimón (noun)", "1."),
        (
            "# Fruit\n\nSome of them.\n\nItem | Gloss\n:-- | --\nmango | a\n`pera` | b\nlimón | c\n\nThe end.",
            '1 ("Item")',
        ),
        ('{"2024-05-01": "mango", "2024-05-02": "pera", "2024-05-03": "limón"}', "2."),
    ],
)
def test_one_of_several_columns_of_text_is_taken_and_named(text, column):
    words = parse(text)
    assert (words.entries, words.weights) == (WORDS, None)
    assert f"the words are from column {column}" in said(words)


@pytest.mark.parametrize(
    "text",
    [
        '[{"puzzleId": 3, "word": "mango"}, {"puzzleId": 700, "word": "pera"}, {"puzzleId": 41, "word": "limón"}]',
        "Date,Puzzle #,Solution\n2024-05-01,9,mango\n2024-05-02,4,pera\n2024-09-18,150,limón",
        "Date,Puzzle #,Solution\n01/05/2024,9,mango\n02/05/2024,4,pera\n18/09/2024,150,limón",
        "#,Word\n9,mango\n4,pera\n150,limón",
        "2024-05-01,9,mango,Ana\n2024-05-02,4,pera,Bo\n2024-09-18,150,limón,Cy",
        "May 01 2024 Day 9 mango\nMay 02 2024 Day 10 pera\nMay 03 2024 Day 11 limón",
        "1er mai 2024 : mango\n2 mai 2024 : pera\n3. Mai 2024: limón",
        "mango,1\npera,2\nlimón,3",
        "mango 903\npera 902\nlimón 901",
        "4,mango\n50,pera\n600,limón",
        '{"mango": 0, "pera": 1, "limón": 2}',
    ],
)
def test_numbers_that_count_or_stand_beside_a_date_are_no_weights(text):
    words = parse(text)
    assert (words.entries, words.weights) == (WORDS, None)
    assert "not taken as weights" in said(words)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("1 mango 90\n2 pera 12\n3 limón 5", "3."),
        ("rank word count\n1 mango 90\n2 pera 12\n3 limón 5", "3."),
        ("1 mango NOUN 90\n2 pera NOUN 12\n3 limón NOUN 5", "4."),
        (
            "| # | word | count |\n|---|---|--:|\n| 1 | mango | 90 |\n| 2 | pera | 12 |\n| 3 | limón | 5 |",
            '3 ("count")',
        ),
        ("mango: 90\npera: 12\nlimón: 5", "2."),
        ("Wort;Häufigkeit\nmango;90\npera;12\nlimón;5", '2 ("Häufigkeit")'),
        ('{"mango": {"count": 90}, "pera": {"count": 12}, "limón": {"count": 5}}', '2 ("count")'),
        ("COUNTS = [\n  ('mango', 90),  # most\n  ('pera', 12),\n  ('limón', 5),\n]", "2."),
    ],
)
def test_weights_are_taken_and_their_column_named(text, column):
    words = parse(text)
    assert (words.entries, words.weights) == (WORDS, [90, 12, 5])
    assert f"The weights are from column {column}" in said(words)


@pytest.mark.parametrize(
    "text",
    [
        "export default ['mango', 'pera', 'limón']",
        "import x from 'y';\n/* it's [mine] */\nexport const all: string[] = ["
        "\n  `mango`, // one\n  'pera',\n  'lim\\u00f3n',\n];",
        'module.exports = new Set(["mango", "pera", "limón"]);\nconsole.log("done", 1);',
        '"""Fruit."""\nWORDS = (\n    "mango",\n    "pera",\n    "limón",\n)\nprint(WORDS[0])',
        'WORDS = {"mango", "pera", "limón"}',
        'WORDS = """\nmango pera\nlimón\n""".split()',
        '#include <stdio.h>\nstatic const char *words[3] = {\n"mango", "pera",\n"limón"};',
        'class A { static String[] W = {"mango", "pera", "limón"}; }',
        "let past = [\n  {\n    day: 'x',\n    word: 'mango'\n  },\n  {word: 'pera'}, {word: 'limón', ok: true}\n]",
        '{"word": "mango"}\n{"word": "pera"}\n{"word": "limón"}\n',
        "w = [{word: 'mango', def: 'a fruit'}, {word: 'pera', def: \"it's one\"}, {word: 'limón', def: f(1)}]",
        '"mango"\n"pera"\n"limón"\n',
        '{"data": {"words": ["mango", "pera", "limón"]}, "version": 2}',
        "[mango, pera, limón]",
    ],
)
def test_a_programs_list_is_read_whole(text):
    words = parse(text)
    assert (words.entries, words.weights, words.skipped) == (WORDS, None, ())


@pytest.mark.parametrize("count", ["3\n", ""])
def test_hunspell_gives_its_stems_with_a_note(count):
    words = parse(count + "mango/S\npera\nlimón/12,7\tpo:noun")
    assert words.entries == WORDS
    assert "without affixes" in said(words)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("mango melon grape\nlemon peach", 5),
        ("My fruit\nmango melon grape\nlemon peach guava", 6),
        ("fig mango apricot pear plum", 5),
        ("pear mango apricot banana plum\nlime cherry melon quince date", 10),
    ],
)
def test_words_between_spaces_are_each_a_word(text, count):
    words = parse(text)
    assert (len(words.entries), words.phrases) == (count, ())
    assert "--column line" in said(words)


@pytest.mark.parametrize(
    "lines",
    [
        ["Up", "The Cook, the Thief and Me", "District 9", "Airplane!", "Se7en", "Mr. Bean", "I, Robot", "Alien: Two"],
        ["Easy come, easy go", "No pain, no gain", "First come, first served"],
        ["green house", "black sheep", "white whale", "brown bread"],
        ["ice cream van"],
        ["better late than never", "look before you leap"],
        ["break the ice", "call it a day", "hit the sack", "spill the beans"],
        ["I", "you", "he", "she", "we"],
        ["Have a nice day", "Take a break", "Make a wish"],
        ["Monday", "Tuesday", "Friday", "May", "June"],
        ["Rocky 2", "Alien", "Heat", "Up", "Brazil", "Amadeus"],
    ],
)
def test_phrases_stay_whole_with_their_digits_and_punctuation(lines):
    assert parse("\n".join(lines)).entries == [line.upper() for line in lines]


def test_numbered_headings_and_stray_marks_among_words_are_no_phrases():
    words = parse("mango\nWeek 2\npera\nb4rn\netc.\nlimón\nPrinted 2024-05-01\nkiwi\nuva\nhigo\ncoco")
    assert [entry.text for entry in words.skipped] == ["Week 2", "b4rn", "etc.", "Printed 2024-05-01"]


@pytest.mark.parametrize(
    "text",
    [
        "mango,melon\nlemon,peach\ngrape,guava",
        "fig,mango,pear\nplum,apricot,lime",
        "fig,mango,\npear,plum,\napricot,lime",
        "ugli fruit,fig,mango\nstar fruit,pear,lime",
        "date,fig\nlime,mango\npear,quince",
    ],
)
def test_a_grid_of_words_is_read_whole_and_says_so(text):
    words = parse(text)
    assert len(words.entries) == 6
    assert "every cell" in said(words)


TABLE = "es,en,uses,votes\nmango,mango,1,7\npera,pear,2,9"


@pytest.mark.parametrize(
    ("text", "column", "weights", "entries", "amounts"),
    [
        (TABLE, "EN", "votes", ["MANGO", "PEAR"], [7, 9]),
        (TABLE, 2, 3, ["MANGO", "PEAR"], [1, 2]),
        (TABLE, "B", "none", ["MANGO", "PEAR"], None),
        ("uno,dos\npera,pear\nuva,grape", "dos", None, ["PEAR", "GRAPE"], None),
        ("uva;a, b;grape\npera;c, d;pear", 3, None, ["GRAPE", "PEAR"], None),
        ("mango,melon\nlemon,peach", 2, None, ["MELON", "PEACH"], None),
        ("pera pear\nuva grape", 2, None, ["PEAR", "GRAPE"], None),
        ("pera,pear\nuva,grape", "all", None, ["PERA", "PEAR", "UVA", "GRAPE"], None),
        ("ice cream\nhot dog", "all", None, ["ICE", "CREAM", "HOT", "DOG"], None),
        ("Rocky 2\nRoom 237", "line", None, ["ROCKY 2", "ROOM 237"], None),
        ("2024-05-01,9,mango\n2024-05-02,4,pera", None, 2, ["MANGO", "PERA"], [9, 4]),
        ("const a = ['uva', 'pera'], b = ['fig', 'pear']", "b", None, ["FIG", "PEAR"], None),
        ("x = {'easy': ['uva', 'pera'], 'hard': ['higo']}", "all", None, ["UVA", "PERA", "HIGO"], None),
        ('{"3": ["uva"], "4": ["pera"]}', "all", None, ["UVA", "PERA"], None),
    ],
)
def test_other_columns_can_be_chosen(text, column, weights, entries, amounts):
    words = parse(text, column, weights)
    assert (words.entries, words.weights) == (entries, amounts)


def test_a_column_that_is_not_there_is_refused_with_those_that_are():
    with pytest.raises(InputError, match=r'no column "fr".* 1 \("es"\), 2 \("en"\)'):
        parse(TABLE, "fr")


@pytest.mark.parametrize("text", ["mango\npera", '["mango", "pera"]'])
def test_a_plain_list_says_that_it_has_no_columns_to_choose(text):
    assert "no columns" in said(parse(text, 2))
    assert parse(text).notes == ()


@pytest.mark.parametrize(
    ("text", "entries", "weights"),
    [
        ('{"word": "mango"}', ["MANGO"], None),
        ('{"word": "mango", "count": 3}', ["MANGO"], [3]),
        ('{"word": 9, "count": 3}', ["WORD", "COUNT"], [9, 3]),
        ('{"word": "palabra", "pear": "pera"}', ["WORD", "PEAR"], None),
    ],
)
def test_an_object_is_one_words_record_only_if_its_keys_name_columns(text, entries, weights):
    words = parse(text)
    assert (words.entries, words.weights) == (entries, weights)


def test_a_dated_word_is_spelled_in_its_own_language():
    assert parse("1 Mart 2024 incir\n2 Mart 2024 ılgın", lang="tr").entries == ["İNCİR", "ILGIN"]


def test_a_line_of_words_is_no_title_for_lacking_the_one_length_of_the_next():
    words = parse("Spelling words week 4\napple banana cherry grape\nlemon mango melon peach", lang="en")
    assert words.entries == ["APPLE", "BANANA", "CHERRY", "GRAPE", "LEMON", "MANGO", "MELON", "PEACH"]


def test_the_only_list_of_a_program_is_named():
    words = parse('import random\nFRUIT = ["mango", "pera", "limón"]\nprint(random.choice(FRUIT))')
    assert words.entries == WORDS
    assert 'the list "FRUIT" is read' in said(words)
