import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess._base import caps
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.reading.files import parse_words, read_words

WORDS = ["SUEÑO", "CRANE", "ÁRBOL"]
WEIGHTS = [1200.5, 35000, 7]


def parse(text, lang="es"):
    return parse_words(text, "mine.txt", Alphabet(lang))


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse(text)
    return caught.value.message


@pytest.mark.parametrize(
    "text",
    [
        "sueño\ncrane\nárbol",
        "  Sueño \n\n \nCRANE\t\nárbol\n\n",
        unicodedata.normalize("NFD", "sueño\ncrane\nárbol\n"),
        "sueño,crane,árbol",
        "sueño, crane,\nárbol\n",
        "sueño;crane;árbol;",
        "sueño\tcrane\tárbol",
        '"sueño","crane","árbol"',
        "'sueño', 'crane', 'árbol'",
        "sueño,\ncrane,\nárbol,\n",
        "# mine\nsueño # dream\n// more\ncrane\nárbol",
        "```\nsueño\ncrane\nárbol\n```",
        "1. sueño\n2. crane\n3. árbol",
        "- sueño\n– crane\n+ árbol",
        "1.sueño\n2)crane\nc) árbol",
        "‘sueño’, ‘crane’, «árbol»",
        "word\nsueño\ncrane\nárbol",
        "Words\nsueño\ncrane\nárbol",
        "Palabras:\nsueño\ncrane\nárbol",
        "My word list\nsueño\ncrane\nárbol",
        "Class 5B, spring\nsueño\ncrane\nárbol",
        "Spring term\n\nword\nsueño\ncrane\nárbol",
        "Spring\n======\nsueño\ncrane\nárbol",
        "Spring\n\nsueño\ncrane\nárbol",
        "Spring term\nsueño, crane, árbol",
        "word,definition\nsueño,dream\ncrane,bird\nárbol,tree",
        "word,gloss\nsueño,a dream\ncrane,a bird\nárbol,a tree",
        'word,notes\nsueño,"two\nlines"\ncrane,\nárbol,',
        "rank,word\n1,sueño\n2,crane\n3,árbol",
        "1,sueño\n2,crane\n3,árbol",
        "date;day;answer\n2024-01-01;900;sueño\n2024-01-02;901;crane\n2024-01-03;902;árbol",
        '["sueño", "crane", "árbol"]',
        '// mine\n[\n  "sueño",\n  "crane",\n  "árbol",\n]',
        "['sueño', 'crane', 'árbol']",
        '{"language": "es", "words": ["sueño", "crane", "árbol"]}',
        '[{"id": 7, "word": "sueño"}, {"id": 9, "word": "crane"}, {"id": 12, "word": "árbol"}]',
        '{"sueño": "dream", "crane": "bird", "árbol": "tree"}',
        '["sueño", null, "crane", 5, true, "árbol"]',
    ],
)
def test_a_list_gives_the_clean_words_however_it_is_written(text):
    words = parse(text)
    assert (words.entries, words.weights) == (WORDS, None)


@pytest.mark.parametrize(
    "text",
    [
        "sueño,1200.5\ncrane,35000\nárbol,7",
        "word,count\nsueño,1200.5\ncrane,3.5e4\nárbol,7.0",
        'word,count\nsueño,"1,200.5"\ncrane,"35,000"\nárbol,7',
        "palabra;frecuencia\nsueño;1200,5\ncrane;35000\nárbol;7",
        "sueño;1.200,5\ncrane;35.000\nárbol;7",
        "sueño;1\u00a0200,5\ncrane;35\u202f000\nárbol;7",
        "sueño\t1200,5\ncrane\t35000\nárbol\t7",
        "sueño 1200.5\ncrane 35000\nárbol 7",
        "sueño 1200,5\ncrane 35000,0\nárbol 7",
        " 1200.5 sueño\n  35000 crane\n      7 árbol",
        "sep=;\nitem;uses\nsueño;1200,5\ncrane;35000\nárbol;7",
        "Count , Word \n1200.5, sueño\n35000, crane\n7, árbol",
        "Spring report,\n,\nDetails,Values\nword,count\n,-\nsueño,1200.5,\ncrane,35000,\nárbol,7,\n,,\n",
        "Exported:,2024\nword,count\nsueño,1200.5\ncrane,35000\nárbol,7",
        "rank,word,length,count,remarks\n1,sueño,5,1200.5,ok\n2,crane,5,35000,ok\n3,árbol,5,7,ok",
        ",word,uses\n0,sueño,1200.5\n1,crane,35000\n2,árbol,7",
        "word,count\nsueño,1200.5\ncrane,35000\nárbol,7\nTotal,36207.5",
        "sueño,1200.5\nCrane,5000\nárbol,7\ncrane,30000\nárbol,7",
        '{"sueño": 1200.5, "crane": 35000, "árbol": 7}',
        '[["sueño", 1200.5], ["crane", 35000], ["árbol", 7]]',
        '[{"word": "sueño", "count": 1200.5}, {"count": 35000, "word": "crane"}, {"word": "árbol", "count": "7"}]',
    ],
)
def test_a_table_gives_the_clean_weights_however_it_is_written(text):
    words = parse(text)
    assert (words.entries, words.weights) == (WORDS, WEIGHTS)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "latin-1", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, line_end):
    path = tmp_path / "mine.txt"
    path.write_bytes(line_end.join(["word", "sueño", "", "crane", "árbol", ""]).encode(encoding))
    assert read_words(path, Alphabet("es")).entries == WORDS


@pytest.mark.parametrize(
    ("lang", "encoding", "text"),
    [
        ("ro", "cp1250", "ţăruş pâine şcoală frunză ţară câine uşă fereastră pădure înger"),
        ("es", "cp850", "cañón sueño árbol niño lápiz camión azúcar montaña jardín música"),
        ("pt", "mac_roman", "ações coração irmão maçã você avó lâmpada música feijão português"),
        ("tr", "cp1254", "yağış çiçek güneş ışık öğretmen köpek kuş ağaç şeker üzüm"),
        ("ru", "cp1251", "слово книга город река школа время место жизнь дорога окно"),
        ("ru", "koi8-r", "слово книга город река школа время место жизнь дорога окно"),
    ],
)
def test_a_file_in_an_older_code_page_is_read_whether_or_not_its_language_is_named(tmp_path, lang, encoding, text):
    path, lines = tmp_path / "mine.txt", text.replace(" ", "\n")
    path.write_bytes(lines.encode(encoding))
    for alphabet in (Alphabet(lang), Alphabet()):
        assert read_words(path, alphabet).entries == parse_words(lines, "mine.txt", alphabet).entries


def test_each_skipped_entry_has_its_line_and_reason():
    words = parse(f"word\nCake\n\ncake\n12345\n# note\n{'a' * 101}\nbread")
    assert words.entries == ["CAKE", "BREAD"]
    assert [(entry.place, entry.reason) for entry in words.skipped] == [
        (1, "heading"),
        (4, "duplicate"),
        (5, "not_letters"),
        (7, "too_long"),
    ]
    assert str(words.skipped[2]) == '"mine.txt", line 5: "12345" (not made of letters)'


def test_an_entry_with_spaces_is_one_phrase():
    words = parse("ice-cream  van\ncat\no’clock\ndog")
    assert words.entries == ["ICE-CREAM VAN", "CAT", "O'CLOCK", "DOG"]
    assert [entry.place for entry in words.phrases] == [1, 3]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("words\ncrane\nslate", "WORDS"),
        ("word\nbake\ncake", "WORD"),
        ("word\nworld\nworthy", "WORD"),
        ("words", "WORDS"),
        ("words,crane,slate\nabide,olden", "WORDS"),
        ("words,12\ncrane,3", "WORDS"),
        ("count,12\ncrane,3", "COUNT"),
        ("Crane\n\nslate\nabide\nolden", "CRANE"),
        ("ice-cream van\ncat\nhorse", "ICE-CREAM VAN"),
        ("New York\nLos Angeles\nRome", "NEW YORK"),
        ("word\nelephant\ncat", "ELEPHANT"),
        ("WORDS\ncrane\nslate", "CRANE"),
        ("words\n\ncrane\nslate", "CRANE"),
        ("words\naback\nabase\nabate\nabbey\nabbot\nabhor\nabide\nabled", "ABACK"),
    ],
)
def test_a_first_line_is_a_heading_only_if_it_is_unlike_the_words(text, first):
    assert parse(text).entries[0] == first


def test_total_is_a_word_unless_it_is_the_sum():
    assert parse("crane,5\nslate,4\ntotal,7").entries == ["CRANE", "SLATE", "TOTAL"]


def test_a_stray_quotation_mark_costs_no_other_line():
    assert parse('crane,1\n"slate,2\nabide,3').entries == ["CRANE", "SLATE", "ABIDE"]


@pytest.mark.parametrize("value", ["-3", "NaN", "inf", "1e999", "n/a", "#DIV/0!", "about 12", "1.2.3"])
def test_a_bad_weight_is_named_with_its_line(value):
    assert f'line 1: "{value}" can\'t be a weight' in refusal(f"slate;{value}\ncrane;2\nabide;4")
    assert f'line 3: "{value}" can\'t be a weight' in refusal(f"word;count\ncrane;2\nslate;{value}\nabide;4")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("crane;1.234\nslate;12", ["line 1", '"1.234"', "1234 or as 1.2340"]),
        ("crane\t7\nslate\t1,234", ["line 2", '"1,234"', "1234 or as 1,2340"]),
        ("word,weight\ncrane,2\nslate,0,5", ["line 3", '"0" and "5"', "without commas"]),
        ("crane,3,5\nslate,8,25", ["line 1", '"3"', '"5"', "--weights"]),
        ("crane,3\nslate\nabide,4", ["line 2 has no weight"]),
        ("crane,0\nslate,0", ["Every weight", "zero"]),
        ('{"answers": ["crane"], "guesses": ["slate"]}', ['"answers"', '"guesses"', "--column"]),
        ('["crane",\n"slate"\n"abide"]', ["line 2", "JSON"]),
        ('["crane"]\nslate', ["line 2", "JSON"]),
        ("a = ['crane', 'slate']\nb = ['abide' 'olden']", ["line 2", "code"]),
        ('{"crane": 2, "slate": -1}', ["entry 2", '"-1"']),
        ("[" * 100_000, ["JSON"]),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_doubtful_file_is_refused_with_the_place_the_value_and_the_fix(text, parts):
    message = refusal(text)
    assert [part for part in parts if part not in message] == []


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        ("crane,1.234\nslate,12", [1.234, 12]),
        ('crane,7\nslate,"1,500"', [7, 1500]),
        ("crane 7\nslate 1,500", [7, 1500]),
        ("Wort;Anzahl\ncrane;7\nslate;1.500", [7, 1500]),
        ("crane;1.234\nslate;2.500", [1.234, 2.5]),
        ("crane;1.234\nslate;0.5", [1.234, 0.5]),
        ("crane;1.234\nslate;1.000.000", [1234, 1e6]),
        ("crane;12,5%\nslate;50%", [0.125, 0.5]),
        ("word,count\ncrane,1\nslate,2\nabide,3", [1, 2, 3]),
        ("crane,1\nslate,5\nabide,30", [1, 5, 30]),
        ("crane,10\nslate,2\nabide,1", [10, 2, 1]),
        ("crane,200\nslate,0", [200, 2]),
        ("crane,1e308\nslate,5e307\nabide,1e-300", [1, 0.5, 1e-12]),
    ],
)
def test_weights_come_out_positive_and_safe_to_add(text, weights):
    assert parse(text).weights == pytest.approx(weights, rel=1e-9, abs=0)


@pytest.mark.parametrize("entry", ["a\n", "a,"])
def test_too_many_entries_are_refused(entry):
    assert "more than" in refusal(entry * (caps.LIST_ENTRIES + 1))


PIECES = [
    *"\n\n\n,,;\t|\"' #[]{}:.-%0",
    "word",
    "count",
    "total",
    "crane",
    "sueño",
    "ß",
    "\u0303",
    "12",
    "1.234",
    "nan",
    "x = ",
    "2024-03-03",
    " - ",
    "(",
    "/SM",
    "|---|",
    "#separator:tab",
]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=40).map("".join)))
def test_any_text_gives_clean_words_or_our_own_error(text):
    try:
        words = parse(text)
    except InputError:
        return
    assert len(set(map(Alphabet("es").key, words.entries))) == len(words.entries)
    assert all(entry and entry == entry.strip() for entry in words.entries)
    assert words.weights is None or (len(words.weights) == len(words.entries) and min(words.weights) > 0)


@given(
    st.dictionaries(st.text("BCDFGÑÁ", min_size=1, max_size=6), st.integers(1, 10**9), min_size=1, max_size=20),
    st.sampled_from(",;\t|"),
    st.booleans(),
)
def test_a_written_table_reads_back(counts, delimiter, with_header):
    rows = [("word", "count")] * with_header + [(word.lower(), str(count)) for word, count in counts.items()]
    words = parse("\n".join(map(delimiter.join, rows)))
    assert dict(zip(words.entries, words.weights, strict=True)) == counts
