import re

import pytest

from lexiguess._base.messages import (
    LANGUAGES,
    catalogue,
    in_guesses,
    labelled,
    number,
    percent,
    plural,
    quoted,
    use_language,
)
from tests.catalogue import faults


@pytest.mark.parametrize("lang", LANGUAGES[1:])
def test_every_sentence_is_translated_and_no_translation_is_dead(lang):
    assert list(faults(lang)) == []


@pytest.mark.parametrize(
    ("count", "text"), [(1, "1 cuvânt"), (2, "2 cuvinte"), (20, "20 de cuvinte"), (1101, "1.101 cuvinte")]
)
def test_romanian_has_three_plural_forms(count, text):
    with use_language("ro"):
        assert plural(count, "{count} word fits", "{count} words fit").endswith(text)


@pytest.mark.parametrize(
    ("lang", "alike"), [("ru", [(1, 21, 101), (2, 4, 23), (0, 5, 11, 12, 114)]), ("fr", [(0, 1), (2, 21)])]
)
def test_counts_share_a_plural_form_as_their_language_has_it(lang, alike):
    def form(count):
        return plural(count, "{count} word fits", "{count} words fit").replace(str(count), "")

    with use_language(lang):
        forms = [set(map(form, counts)) for counts in alike]
    assert [len(each) for each in forms] == [1] * len(alike)
    assert len(set.union(*forms)) == len(alike)


@pytest.mark.parametrize(
    ("lang", "texts"),
    [
        ("en", ["0.50 guesses", "1.00 guesses", "2.00 guesses", "21.25 guesses"]),
        ("fr", ["0,50 essai", "1,00 essai", "2,00 essais", "21,25 essais"]),
        ("ru", ["0,50 попытки", "1,00 попытки", "2,00 попытки", "21,25 попытки"]),
    ],
)
def test_a_fraction_takes_the_form_of_the_number_as_it_is_shown(lang, texts):
    with use_language(lang):
        assert [in_guesses(count, 2) for count in (0.5, 1, 1.999, 21.25)] == texts


@pytest.mark.parametrize(("lang", "text"), [("en", 'a: "b"'), ("de", "a: „b“"), ("fr", "a\u00a0: «\u00a0b\u00a0»")])
def test_punctuation_follows_the_language(lang, text):
    with use_language(lang):
        assert labelled("a", quoted("b")) == text


def test_french_has_a_no_break_space_before_its_double_punctuation():
    texts = [text for each in catalogue("fr").values() for text in ([each] if isinstance(each, str) else each)]
    assert [text for text in texts if re.search(r"(?<!\xa0)(?<!Content-Type)(?<!, )[:;?!](?: |$)", text)] == []


def test_a_chance_is_never_rounded_to_certainty():
    assert [percent(share) for share in (0, 1e-6, 0.5, 0.99999, 1)] == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


@pytest.mark.parametrize(
    ("lang", "large", "chance"),
    [
        ("en", "1,234.5", "<0.1%"),
        ("de", "1.234,5", "<0,1 %"),
        ("fr", "1 234,5", "<0,1 %"),
        ("nl", "1.234,5", "<0,1%"),
        ("ru", "1 234,5", "<0,1 %"),
        ("tr", "1.234,5", "<%0,1"),
    ],
)
def test_each_language_writes_numbers_its_own_way(lang, large, chance):
    with use_language(lang):
        assert (number(1234.5, 1), percent(1e-6)) == (large.replace(" ", "\u00a0"), chance.replace(" ", "\u00a0"))
