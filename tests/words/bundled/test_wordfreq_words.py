import pytest

from lexiguess import Game, InputError, Lexicon, Wordle, suggest
from lexiguess.words.bundled import archive
from lexiguess.words.languages import described_languages, language

OFFERED = [code for code in described_languages() if language(code).wordfreq and not language(code).is_bundled]


def test_a_language_that_wordfreq_knows_needs_no_list_and_says_that_it_has_no_dictionary(cli):
    found = cli("suggest", "--lang", "is", "þetta=gg...", "--json")
    assert "ÞESSU" in [each["word"] for each in found.json["candidates"]]
    assert [note["code"] for note in found.json["notes"]] == ["no_dictionary"]
    for command in ("words", "candidates þetta=gg...", "hangman suggest þe___ --strategy frequency"):
        shown = cli(*command.split(), "--lang", "is")
        assert (shown.out + shown.err).count("We have no dictionary") == 1


def test_its_words_have_only_its_letters_and_the_commonest_weigh_most():
    words = Lexicon(lang="is").vocabulary(5)
    assert set(words.symbols) <= set(words.alphabet.letters)
    assert words.weights[words.find("þetta")] > words.weights[-1]


@pytest.mark.parametrize("lang", OFFERED)
def test_every_language_on_offer_has_its_slurs_names_and_words_labelled(lang):
    for name, flags in {"labels.zip": ("offensive", "sensitive"), "unlisted.zip": ("name", "word")}.items():
        stored = archive.read(language(lang).word_folder / name, 5)
        assert all(stored.flagged(flag).sum() >= 5 for flag in flags)


@pytest.mark.parametrize(("lang", "row"), [("it", "sorta=--gyg"), ("uk", "карту=gyg-y")])
@pytest.mark.parametrize("probes", ["familiar", "all"])
def test_no_slur_is_suggested(lang, row, probes):
    position = Wordle(Lexicon(lang=lang), rows=[row])
    words = position.vocabulary
    assert words.offensive[words.find({"it": "negri", "uk": "кацап"}[lang])]
    suggested = [words.find(each.word) for each in suggest(position, probes=probes).suggestions]
    assert suggested
    assert not words.offensive[suggested].any()


@pytest.mark.parametrize(
    ("lang", "slur", "name", "word"),
    [
        ("da", "neger", "jensen", "vindue"),
        ("el", "πούστης", "γιάννης", "δάσκαλος"),
        ("he", "הזונה", "אברהם", "שולחן"),
        ("hr", "pederi", "zagreb", "prozor"),
    ],
)
def test_slurs_and_names_are_light_and_no_probes(lang, slur, name, word):
    def facts(text):
        words = Lexicon(lang=lang).vocabulary(len(text))
        found = words.find(text)
        return words.offensive[found], words.probe[found], words.common[found]

    assert [facts(slur), facts(name), facts(word)] == [(True, False, False), (False, False, False), (False, True, True)]


def test_a_slur_in_your_own_list_is_marked_too():
    words = Lexicon(["perker", "vindue"], lang="da").vocabulary(6)
    assert words.spellings[words.offensive].tolist() == ["PERKER"]


def test_no_secret_is_drawn_from_them():
    with pytest.raises(InputError, match="To play, give a list"):
        Game(lexicon=Lexicon(lang="is"))


@pytest.mark.parametrize("lang", ["ja", "hi", "ko", "az", "eo", "ur", "vi"])
def test_any_other_language_is_told_how_to_bring_a_list(cli, lang):
    refused = cli("suggest", "--lang", lang)
    assert (refused.status, "--words FILE" in refused.err) == (2, True)


def test_your_own_list_is_weighed_by_frequency_in_a_language_that_is_not_on_offer():
    assert Wordle(Lexicon(["nghễu", "người"], lang="vi")).candidates == ("NGƯỜI", "NGHỄU")
