import os
import subprocess
import sys

import numpy as np
import pytest

from lexiguess.words.bundled import frequency
from lexiguess.words.languages import DATA, bundled_languages
from lexiguess.words.lexicon import Lexicon, bundled
from lexiguess.words.reading.files import read_words
from tests.support import shared_file
from tools.words import recipe


def ids_of(lexicon, name, length=5):
    """The id of each word of a real list that has the length; None for those that we lack."""
    words = read_words(shared_file(name), lexicon.alphabet).entries
    return [lexicon.vocabulary(length).find(word) for word in words if len(word) == length]


@pytest.mark.parametrize(
    ("name", "share"),
    [
        ("en/answers-2315.txt", 1),
        ("en/answers-2309.txt", 1),
        ("en/answers-4-to-11-sample.txt", 1),
        ("es/answers-sample.txt", 0.98),
        ("es/answers-tildes-sample.txt", 0.97),  # 74 of its 76 five-letter words
        ("pt/answers-sample.txt", 0.98),
        ("ro/answers-sample.txt", 0.98),
        ("fr/answers-sample.txt", 0.98),
        ("de/answers-sample.txt", 0.96),
        ("nl/answers-sample.txt", 0.98),
        ("ru/answers-sample.txt", 0.98),
        ("tr/answers-sample.txt", 0.96),
    ],
)
def test_the_real_games_answers_are_covered_and_mostly_common(name, share):
    lexicon = bundled(name[:2])
    ids = ids_of(lexicon, name)
    known = [index for index in ids if index is not None]
    assert len(known) >= share * len(ids)
    # The accent game has few words to pick from, so it reaches for rarer ones.
    assert lexicon.vocabulary(5).common[known].mean() > (0.65 if "tildes" in name else 0.8)
    assert lexicon.vocabulary(5).common.mean() < 0.35


@pytest.mark.parametrize("length", range(4, 12))
def test_real_secrets_outweigh_other_words_at_every_length(length):
    weights = bundled().vocabulary(length).weights
    secrets = weights[ids_of(bundled(), "en/answers-4-to-11-sample.txt", length)]
    assert np.exp(np.log(secrets).mean()) > 1.5 * weights.mean()


def test_the_accent_games_answers_are_secrets_with_their_accents():
    lexicon = bundled("es", "exact").accented()
    found = [
        index is not None and index < lexicon.vocabulary(length).answer_count
        for length in (5, 6, 7)
        for index in ids_of(lexicon, "es/answers-tildes-sample.txt", length)
    ]
    assert np.mean(found) >= 0.96


@pytest.mark.parametrize("name", ["en/guesses-12972.txt", "es/guesses.txt", "pt/guesses.txt"])
def test_probes_are_plentiful_and_the_real_game_accepts_them(name):
    vocabulary = bundled(name[:2]).vocabulary(5)
    accepted = [index for index in ids_of(bundled(name[:2]), name) if index is not None]
    assert vocabulary.probe.sum() > 4000
    assert vocabulary.probe[accepted].sum() >= 0.97 * vocabulary.probe.sum()


@pytest.mark.parametrize(
    ("lang", "typed", "shown"),
    [
        ("pt", "acoes", "AÇÕES"),
        ("es", "arbol", "ÁRBOL"),
        ("ro", "ŞARPE", "ȘARPE"),
        ("fr", "cœur", "COEUR"),
        ("de", "groß", "GROSS"),
        ("nl", "prĳs", "PRIJS"),
        ("tr", "kayık", "KAYIK"),
    ],
)
def test_a_word_is_shown_as_the_languages_games_write_it(lang, typed, shown):
    vocabulary = bundled(lang).vocabulary(5)
    assert vocabulary.word(vocabulary.find(typed)) == shown


def test_russian_words_are_there_with_and_without_their_dots():
    exact, folded = bundled("ru", "exact").vocabulary(5), bundled("ru").vocabulary(5)
    assert [exact.word(exact.find(word)) for word in ("ковёр", "ковер")] == ["КОВЁР", "КОВЕР"]
    assert folded.find("ковёр") == folded.find("ковер")


def test_a_rare_word_is_common_where_the_real_game_picks_such_but_is_not_our_secret():
    vocabulary = bundled("tr").vocabulary(5)
    is_rare = frequency.zipf("tr", vocabulary.spellings) == 0
    assert (vocabulary.common & is_rare).sum() > 500
    assert not (vocabulary.drawable & is_rare).any()


def test_exact_accents_tell_spellings_apart():
    exact, folded = bundled("ro", "exact").vocabulary(5), bundled("ro").vocabulary(5)
    assert {exact.word(exact.find(word)) for word in ("masca", "mască")} == {"MASCA", "MASCĂ"}
    assert folded.find("masca") == folded.find("mască")


@pytest.mark.parametrize("lang", bundled_languages())
def test_short_and_long_words_are_kept_with_their_licences(lang):
    lexicon = bundled(lang)
    assert set(range(2, 21)) <= set(lexicon.lengths)
    for length in (2, 3, 20, lexicon.lengths[-1]):
        vocabulary = lexicon.vocabulary(length)
        assert vocabulary.common[0]
        assert vocabulary.weights[-1] > 0
        assert set(vocabulary.symbols) <= set(lexicon.alphabet.letters)
    notices = (DATA / lang / "LICENSES.txt").read_text("utf-8")
    assert "opyright" in notices
    assert "SUBTLEX" in notices
    for name, package in recipe.of(lang).packages.items():
        assert f"{name} {package.version}: {package.licence}" in notices


@pytest.mark.parametrize(("lang", "word"), [("en", "xviii"), ("en", "iowa"), ("es", "xiii"), ("pt", "vldl")])
def test_names_numerals_and_abbreviations_are_left_out(lang, word):
    assert bundled(lang).vocabulary(len(word)).find(word) is None


@pytest.mark.parametrize(
    ("lang", "rude", "innocent"),
    [
        ("en", "whore", "spice"),
        ("es", "putas", "leche"),
        ("pt", "merda", "comer"),
        ("ro", "curva", "cursa"),
        ("fr", "negre", "neige"),
        ("de", "neger", "regen"),
        ("nl", "neger", "regen"),
        ("ru", "шлюха", "шляпа"),
        ("tr", "kahpe", "kahve"),
    ],
)
def test_an_offensive_word_is_a_candidate_that_weighs_next_to_nothing(lang, rude, innocent):
    for lexicon in (bundled(lang), Lexicon([rude, innocent], lang=lang)):
        vocabulary = lexicon.vocabulary(5)
        ids = [vocabulary.find(rude), vocabulary.find(innocent)]
        assert (vocabulary.offensive[ids].tolist(), vocabulary.probe[ids].tolist()) == ([True, False], [False, True])
        assert ids[0] < vocabulary.answer_count
        offensive = vocabulary.offensive
        assert vocabulary.weights[offensive].max() < vocabulary.weights[~offensive].min() / 100
        assert not (offensive & (vocabulary.common | vocabulary.familiar | vocabulary.drawable)).any()


def marks(lexicon, mask, words):
    """Those of the words that a mask has."""
    found = ((word, lexicon.vocabulary(len(word))) for word in words.split())
    return [word for word, vocabulary in found if getattr(vocabulary, mask).item(vocabulary.find(word))]


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "bimbo lynch wench murder slavery"),
        ("es", "anal nazi violar moro matanza"),
        ("pt", "anal nazi violar tortura"),
        ("ro", "viol labă asasin"),
        ("fr", "viol tuer idiot"),
        ("de", "mord sklave"),
        ("nl", "moord slaaf"),
        ("ru", "казнь пытка"),
        ("tr", "katil idam"),
    ],
)
def test_a_sensitive_word_keeps_its_weight_but_is_never_our_secret(lang, words):
    assert marks(bundled(lang), "common", words) == words.split()
    for mask in ("offensive", "drawable", "familiar"):
        assert marks(bundled(lang), mask, words) == []


def test_a_word_that_only_ends_like_an_inflection_does_not_weigh_like_one():
    alike, inflections = "shred embed unwed biped chaos pious hatred", "tamed cured tacos menus"
    assert marks(bundled(), "common", f"{alike} {inflections}") == alike.split()
    vocabulary = bundled().vocabulary(5)
    assert vocabulary.weights[vocabulary.find("unfed")] > 2 * vocabulary.weights[vocabulary.find("fazed")]


def test_a_word_that_dictionaries_write_with_an_accent_is_no_rarer_for_it():
    assert marks(bundled(), "common", "saute melee cliche") == ["saute", "melee", "cliche"]


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "kyle judy jenny"),
        ("es", "susana pedro"),
        ("pt", "paris maria"),
        ("ro", "eric iulian"),
        ("fr", "louis robert"),
        ("de", "peter mainz"),
        ("nl", "klaas gouda"),
        ("ru", "волга"),
        ("tr", "kemal bursa"),
    ],
)
def test_a_name_is_neither_our_secret_nor_a_familiar_probe(lang, words):
    assert marks(bundled(lang), "drawable", words) == marks(bundled(lang), "familiar", words) == []


@pytest.mark.parametrize(
    ("lang", "familiar", "rare"),
    [
        ("en", "point moist crane hoists", "touks souct yukos hoing howff"),
        ("es", "leche comen", "apipo silga"),
        ("pt", "termo corta", "pines"),
        ("ro", "carte merge", "sapan"),
        ("fr", "carte coeur", "cippe"),
        ("de", "karte apfel", "mulch"),
        ("nl", "kaart prijs", "educt"),
        ("ru", "карта", "карты"),
        ("tr", "kitap", "ifrağ"),
    ],
)
def test_familiar_words_are_those_that_people_know(lang, familiar, rare):
    assert marks(bundled(lang), "familiar", f"{familiar} {rare}") == familiar.split()


@pytest.mark.parametrize("lang", bundled_languages())
def test_familiar_words_are_accepted_by_the_real_game(lang):
    vocabulary = bundled(lang).vocabulary(5)
    name = recipe.of(lang).fit.accepted.file
    accepted = [index for index in ids_of(bundled(lang), f"{lang}/{name}") if index is not None]
    # Those games' lists have gaps that follow no rule.
    share = 0.99 if lang in ("de", "ru", "tr") else 0.997
    assert vocabulary.familiar[list(set(accepted))].sum() >= share * vocabulary.familiar.sum()


@pytest.mark.parametrize("lang", bundled_languages())
@pytest.mark.parametrize("length", [4, 5, 7, 20])
def test_there_are_secrets_to_draw_and_familiar_probes_to_play(lang, length):
    vocabulary = bundled(lang).vocabulary(length)
    assert vocabulary.drawable.sum() >= (500 if length < 20 else min(20, len(vocabulary) // 2))
    assert vocabulary.familiar.sum() >= (500 if length < 20 else 0)
    assert not (vocabulary.familiar & ~vocabulary.probe).any()


def test_we_withhold_sensitive_words_of_a_users_list_unless_they_chose_them_as_answers():
    words = "lynch whore kyle crane"
    assert marks(Lexicon(words.split()), "drawable", words) == ["kyle", "crane"]
    answers = Lexicon(["crane"], words.split())
    assert marks(answers, "drawable", words) == marks(answers, "familiar", words) == ["lynch", "kyle", "crane"]
    assert set(answers.vocabulary(5).weights[:3]) == {1}


@pytest.mark.parametrize(("lang", "word"), [("en", "fudgy"), ("en", "janky"), ("en", "queso"), ("pt", "prémio")])
def test_rarer_recent_and_regional_words_are_there(lang, word):
    vocabulary = bundled(lang, "exact").vocabulary(len(word))
    assert vocabulary.find(word) is not None


def test_a_users_words_weigh_what_they_do_in_the_bundle_even_without_accents():
    users, ours = Lexicon(["acoes", "termo"], lang="pt").vocabulary(5), bundled("pt").vocabulary(5)
    for word in ("acoes", "termo"):
        assert users.weights[users.find(word)] == ours.weights[ours.find(word)]


@pytest.mark.parametrize(
    ("lang", "rare", "usual"),
    [
        ("en", "AQXZT", "IDAHO"),
        ("de", "AQXZTU", "STRAẞE"),
        ("it", "AQXZTU", "PERCHE"),
        ("fr", "AQXZT", "ECOLE"),
        ("ja", "ぬぬぬ", "わたし"),
    ],
)
def test_words_outside_the_bundle_are_ranked_by_frequency(lang, rare, usual):
    vocabulary = Lexicon([rare, usual], lang=lang).vocabulary(len(usual))
    assert vocabulary.weights[vocabulary.find(usual)] > 10 * vocabulary.weights[vocabulary.find(rare)]


def test_in_a_language_without_frequencies_all_words_are_equal_and_common():
    vocabulary = Lexicon(["hundo", "house"], lang="eo").vocabulary(5)
    assert vocabulary.weights[0] == vocabulary.weights[1]
    assert vocabulary.common.all()


def test_frequencies_are_read_only_until_the_cache_is_warm_or_mended(tmp_path):
    def start():
        code = (
            "import sys; from lexiguess.words.lexicon import bundled;"
            "print(bundled('ro').vocabulary(5).identity, 'msgpack' in sys.modules)"
        )
        environment = {**os.environ, "LEXIGUESS_CACHE": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).split()

    identity = bundled("ro").vocabulary(5).identity
    assert (start(), start()) == ([identity, "True"], [identity, "False"])
    [entry] = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:1000])
    assert start() == [identity, "True"]


def test_a_large_lists_cached_weights_are_those_of_its_words(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))
    ours = bundled().vocabulary(4)
    for _ in ("cold", "warm"):
        assert Lexicon(ours.spellings.tolist()).vocabulary(4).weights.tolist() == ours.weights.tolist()
        assert len(list(tmp_path.glob("weights-*"))) == 1


@pytest.mark.parametrize(("lang", "word"), [("en", "udder"), ("es", "seria"), ("pt", "folha")])
def test_a_common_word_in_use_is_familiar(lang, word):
    assert marks(bundled(lang), "familiar", word) == [word]


def test_a_known_romanian_word_that_wordfreq_lacks_outweighs_an_obscure_one():
    vocabulary = bundled("ro").vocabulary(5)
    assert vocabulary.weights[vocabulary.find("koala")] > 5 * vocabulary.weights[vocabulary.find("xilan")]
