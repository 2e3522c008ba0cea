"""Files that have more than their words: what is taken of them, and the line that says so."""

import pytest

from lexiguess import InputError, Lexicon
from lexiguess.wordle.openings import read_openings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.choices import Choice
from lexiguess.words.reading.files import parse_words
from lexiguess.words.reading.past_lists import read_past

WORDS = ["HERON", "OWL", "SPARROW", "SWAN"]
LINES = "heron\nowl\nsparrow\nswan"


def parse(text, column=None, lang="en"):
    return parse_words(text, "mine", Alphabet(lang), Choice.of(column, None))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Birds\n" + LINES, "Birds"),
        ("animals\n" + LINES, "animals"),
        ("mine\n\n" + LINES, "mine"),
        ("NOUNS\nheron\nowl\nWORDS\nsparrow\nswan", "NOUNS"),
        ("Title: Birds\nBy: Sam\n\n" + LINES, "Title: Birds"),
        ("Vocabulary week 3\n1 heron\n2 owl\n3 sparrow\n4 swan", "Vocabulary week 3"),
        ("heron a grey wader\nowl a bird that hunts\nsparrow small and brown\nswan to wander about", "a grey wader"),
        ('"heron" ... a wader\n"owl" ... a hunter\n"sparrow" ... small\n"swan" ... white', "a wader"),
        ("heron%a wader\nowl%a hunter\nsparrow%small\nswan%white", "a wader"),
        ("BIRDS\n" + LINES.title(), "BIRDS"),
        ("4\n" + LINES, "4"),
        (LINES + "\n\nlearn them all", "learn them all"),
        (LINES + "\nTotal: 4 words", "Total: 4 words"),
        ("things that fly\n1. heron\n2. owl\n3. sparrow\n4. swan", "things that fly"),
        ("Waders\nheron\nowl\n\nOthers\nsparrow\nswan", "Others"),
        ("A list by somebody\nFree to use\nSee the licence\nSecond edition\n---\n" + LINES, "A list by somebody"),
        ("word,count\nheron,9\nowl,2\nsparrow,4\nswan,1\nSaved from a sheet", "Saved from a sheet"),
        ("heron,9\nowl,2\nsparrow,4\nswan,1\nGrand total,16\naverage,4", "Grand total,16"),
        ("heron|||a wader\nowl|||a hunter\nsparrow|||small\nswan|||white", "a wader"),
        ("heron~~a wader\nowl~~a hunter\nsparrow~~small\nswan~~white", "a wader"),
        ("heron#a wader\nowl#a hunter\nsparrow#small\nswan#white", "a wader"),
        ("heron n. a wader\nowl n. a hunter\nsparrow n.\nswan v. to wander", "n. a wader"),
        ("HERON a wader, grey\nOWL a hunter\nSPARROW small\nSWAN white", "a wader, grey"),
        ("heron 鹭\nowl 鸮\nsparrow 雀\nswan 鹄", "鹭"),
        ("heron\nowl (it hunts)\nsparrow\nswan", "it hunts"),
        ("heron, owl;tall\nsparrow (n);small\nswan;white", "tall"),
    ],
)
def test_one_line_says_what_was_taken_and_what_was_left(text, left):
    words = parse(text)
    [note] = words.notes
    assert words.entries == WORDS
    assert ("The first entry is" in note.fact, f'"{left}"' in note.fact.partition("Left out:")[2]) == (True, True)


@pytest.mark.parametrize(
    "text",
    [
        "Birds: heron, owl, sparrow\nswan",
        "1. heron 2. owl 3. sparrow 4. swan",
        "heron   owl   sparrow\nswan",
        "heron, owl, sparrow, swan.",
        "heron owl sparrow swan",
        "birds = ['heron', 'owl',\n 'sparrow', 'swan']\nart = ['''\n +-+\n''', '''\n |\n''']\nx = [f(c) for c in 'ab']",
        "letters = ['a', 'b']\nbirds = ('heron owl '\n  'sparrow swan').split()",
    ],
)
def test_several_words_on_a_line_are_each_taken_with_a_note(text):
    words = parse(text)
    assert (words.entries, len(words.notes)) == (WORDS, 1)


@pytest.mark.parametrize(
    ("text", "column", "entries"),
    [
        ("heron owl tit", "all", ["HERON", "OWL", "TIT"]),
        ("heron grey and tall\nowl hunts by night", "1", ["HERON", "OWL"]),
    ],
)
def test_phrases_are_never_taken_in_silence(text, column, entries):
    assert f"--column {column} takes" in parse(text).notes[0].hint
    assert parse(text, column).entries == entries


def test_a_title_and_a_footer_around_words_between_spaces_are_left():
    words = parse("for this week\nheron robin raven crane\nstork goose eagle finch\nplease learn them all")
    assert (len(words.entries), [entry.place for entry in words.skipped]) == (8, [1, 4])


def test_the_flag_that_the_note_names_takes_what_was_left():
    assert "--column line" in parse("Birds\n" + LINES).notes[0].hint
    assert parse("Birds\n" + LINES, "line").entries == ["BIRDS", *WORDS]


@pytest.mark.parametrize(
    ("text", "odd"), [("birds\n" + LINES, "birds"), ("name\n" + LINES, "name"), (LINES + "\nEND", "END")]
)
def test_a_line_that_is_only_a_little_unlike_the_rest_is_kept_with_a_remark(text, odd):
    words = parse(text)
    assert (odd.upper() in words.entries, f'"{odd}" is unlike the rest' in words.notes[0].fact) == (True, True)


@pytest.mark.parametrize(
    ("text", "column", "other"),
    [
        ("uva,grape\npera,pear", "2", "GRAPE"),
        ("green house\nblack sheep", "all", "GREEN"),
        ("uva-grape\npera-pear", "1", "UVA"),
    ],
)
def test_a_close_reading_is_named_with_the_flag_that_gives_it(text, column, other):
    assert f"give --column {column}." in parse(text).notes[0].hint
    assert parse(text, column).entries[0] == other


@pytest.mark.parametrize(
    ("text", "lang", "first"),
    [
        ("house,casa\nbook,libro", "es", "CASA"),
        ("house;дом\nbook;книга", "ru", "ДОМ"),
        ("Thema,Englisch,Deutsch\nhome,lamp,Lampe\ntown,bank,Bank", "de", "LAMPE"),
        ("casa,house\nlibro,book", "en", "CASA"),
    ],
)
def test_a_named_language_chooses_its_column(text, lang, first):
    assert parse(text, lang=lang).entries[0] == first


def test_titles_keep_their_commas_in_a_column():
    assert parse('Title,Year\nThe Kid,1921\n"Yes, Minister",1980\nHigh Noon,1952').entries[1] == "YES, MINISTER"


def test_flags_far_down_make_a_hunspell_dictionary():
    stems = [f"{a}{b}{c}" for a in "bcdfghk" for b in "aeiou" for c in "lmnprst"]
    assert parse("\n".join(["246", *stems, "owl/S"])).entries[-1] == "OWL"


@pytest.mark.parametrize(
    ("data", "lang", "words"),
    [
        ("niño\n".encode("cp1252"), "es", ["NIÑO"]),
        ("niño\ncañón\n".encode("cp850"), "es", ["NIÑO", "CAÑÓN"]),
        ("kuş\n".encode("cp1254"), "tr", ["KUŞ"]),
        ("été\nçà\n".encode("cp1252"), "fr", ["ÇÀ", "ÉTÉ"]),
        ("año\nárbol\n".encode() + "muñeca\n".encode("cp1252"), "es", ["AÑO", "ÁRBOL"]),
    ],
)
def test_a_few_words_in_a_code_page_are_read_by_the_languages_letters(tmp_path, data, lang, words):
    (tmp_path / "mine").write_bytes(data)
    assert list(Lexicon(tmp_path / "mine", lang=lang)) == words


def test_a_code_page_is_named_with_a_word_to_check(tmp_path):
    (tmp_path / "mine").write_bytes("книга\nгород\n".encode("cp1251"))
    [note] = Lexicon(tmp_path / "mine").notes
    assert ('it has "книга"' in note, "--lang" in note) == (True, True)


def test_a_puzzles_number_may_be_in_scientific_notation(tmp_path):
    (tmp_path / "past").write_text("1E+00,heron\n1.381E+03,robin\n")
    assert list(map(str, read_past(tmp_path / "past", Alphabet()).answers)) == ["#1 HERON", "#1381 ROBIN"]


@pytest.mark.parametrize(
    "text",
    [
        "opener,games\nheron,12\nrobin,9\nTotal,21",
        "My openers\nheron\nrobin",
        "heron - my best\nrobin - for Sundays",
        '[{"word": "heron", "mean": 3.5}, {"word": "robin", "mean": 3.6}]',
    ],
)
def test_openers_are_read_as_words_are(tmp_path, text):
    (tmp_path / "openers").write_text(text)
    told = []
    assert (read_openings(tmp_path / "openers", told.append), len(told)) == ([("heron",), ("robin",)], 1)


def test_the_flag_that_the_openers_note_names_chooses_another_column(tmp_path):
    (tmp_path / "openers").write_text("opener,player\nheron,Sam\nrobin,Kim")
    told = []
    assert read_openings(tmp_path / "openers", told.append, "player") == [("Sam",), ("Kim",)]
    assert "--column" in told[0]


def test_a_column_that_is_meant_for_the_words_does_not_cut_a_plain_list_of_openers(tmp_path):
    (tmp_path / "openers").write_text("heron,robin\nraven,crane")
    assert read_openings(tmp_path / "openers", column="2") == [("heron", "robin"), ("raven", "crane")]


def test_a_forgotten_comma_in_a_program_joins_no_words():
    with pytest.raises(InputError, match="line 2"):
        parse("birds = ['heron',\n 'owl' 'swan']")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("word,count\n", 0),
        (": Birds\nBy: Sam\n\n" + LINES, 4),
        ("Details,Values\nopener,games\nheron,12\nrobin,9", 2),
        ("opener,games\nTotal,21\nheron,12\nrobin,9", 2),
        ("opener,games\nheron,12\nrobin,9\nAll,21", 2),
        ('"","x"\n"1","heron"\n"2","robin"\n"3","owl"', 3),
        ("Week of March 3\n1.- heron\n2.- robin\nHarder ones\n3.- owl\n4.- tit", 4),
        ("heron\nrobin\n01/15/2025 RAVEN\n01/16/2025 TODAY", 4),
        ("birds = ['heron', 'robin'] + ['owl']\nquote = /['\"]/", 3),
        ("birds = '''heron\nbarn owl'''.splitlines()", 2),
        ("Date,No,Answer\n2024-03-03,1,heron\n2024-03-04,2,robin\nTotal,3,", 2),
        ("heron robin raven crane stork owl\ngoose eagle finch swift quail", 11),
    ],
)
def test_one_odd_row_or_word_does_not_change_the_reading(text, count):
    assert len(parse(text).entries) == count
