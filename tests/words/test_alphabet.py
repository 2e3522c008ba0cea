import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess import Lexicon
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import described_languages, language


@pytest.mark.parametrize(
    ("lang", "text", "spelling", "key"),
    [
        ("es", "cañón", "CAÑÓN", "CAÑON"),
        ("es", "suen\u0303o", "SUEÑO", "SUEÑO"),
        ("en", "señor", "SEÑOR", "SENOR"),
        ("pt", "ações", "AÇÕES", "ACOES"),
        ("ro", "ŞARPE", "ȘARPE", "SARPE"),
        ("ro", "s\u0327arpe", "ȘARPE", "SARPE"),
        ("ro", "ţară", "ȚARĂ", "TARA"),
        ("de", "straße", "STRAẞE", "STRAẞE"),
        ("tr", "incir", "İNCİR", "İNCİR"),
        ("tr", "ılık", "ILIK", "ILIK"),
        ("tr", "İNCİR".lower(), "İNCİR", "İNCİR"),
        ("en", "İNCİR", "İNCİR", "INCIR"),
        ("ru", "ёжий", "ЁЖИЙ", "ЕЖИЙ"),
        ("el", "λόγος", "ΛΌΓΟΣ", "ΛΟΓΟΣ"),
        ("ko", "한글", "한글", "한글"),
        ("en", "ﬁeld", "FIELD", "FIELD"),
        ("en", "cra\u00adne\u200b", "CRANE", "CRANE"),
    ],
)
def test_a_word_has_one_character_a_tile(lang, text, spelling, key):
    alphabet = Alphabet(lang)
    assert (alphabet.word(text), alphabet.key(text)) == (spelling, key)
    assert Alphabet(lang, "exact").key(text) == spelling


def test_keyboards_have_the_letters_that_count_as_their_own():
    assert Alphabet("es").letters[26:] == "Ñ"
    assert Alphabet("pt").letters[26:] == ""
    assert Alphabet("ro", "exact").letters[26:] == "ĂÂÎȘȚ"


def test_vowel_signs_are_letters():
    assert len(Alphabet("hi").word("किताब")) == 5


@pytest.mark.parametrize(
    ("text", "named"), [("cr4ne", '"4"'), ("ice cream", '" "'), ("a\x1bb", r"\x1b"), (" ", "one letter")]
)
def test_what_is_not_a_letter_is_named(text, named):
    with pytest.raises(InputError) as caught:
        Alphabet().word(text)
    assert named in caught.value.message


def test_a_regional_code_stands_for_its_language():
    assert Alphabet("PT_br") == Alphabet("pt-BR") == Alphabet("pt")


@pytest.mark.parametrize("settings", [{"lang": "../en"}, {"lang": ""}, {"lang": "english"}, {"accents": "some"}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        Alphabet(**settings)


@given(st.text(st.characters(categories=["Lu", "Ll"], max_codepoint=0x52F)), st.sampled_from(["en", "es", "ro", "tr"]))
def test_spelling_is_stable_and_folding_keeps_the_length(text, lang):
    alphabet = Alphabet(lang)
    spelling = alphabet.spell(text)
    assert alphabet.spell(spelling) == alphabet.spell(unicodedata.normalize("NFD", text)) == spelling
    assert len(alphabet.key(text)) == len(spelling)
    assert alphabet.key(alphabet.key(text)) == alphabet.key(text)


@pytest.mark.parametrize("lang", [*described_languages(), "xx"])
def test_every_spelling_comes_back_from_a_file_as_itself(lang):
    for spelling in ("standard", "as-written", *language(lang).spellings):
        alphabet = Alphabet(lang, "exact", spelling)
        assert Alphabet.from_json(json.loads(json.dumps(alphabet.to_json()))) == alphabet


def test_rules_from_a_file_hold_though_the_language_has_others():
    written = Alphabet("es").to_json() | {"accented": "Ñ", "expansions": {"Ü": "UE"}}
    alphabet = Alphabet.from_json(written)
    assert (alphabet.key("cañón"), alphabet.spell("güiro")) == ("CANÓN", "GUEIRO")
    assert alphabet.to_json() == written
    assert "canon" in Lexicon(["cañon"], lang="es").with_spelling(alphabet.spelling)


@pytest.mark.parametrize(
    "damage",
    [
        {"lang": "../x"},
        {"accents": "some"},
        {"letters": ""},
        {"letters": "A<"},
        {"letters": None},
        {"accented": ["A"]},
        {"folds": {"É": "EE"}},
        {"folds": [["É", "E"]]},
        {"capitals": {"ij": "Y"}},
        {"expansions": {"Æ": ""}},
        {"expansions": {"Æ": "A" * 99}},
        {"expansions": {"Æ": 1}},
        {"tones": ""},
    ],
    ids=str,
)
def test_damaged_rules_are_refused(damage):
    with pytest.raises(ValueError, match=r"not |either"):
        Alphabet.from_json(Alphabet("fr").to_json() | damage)
