import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexiguess._base import caps
from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon, bundled
from lexiguess.words.vocabulary import UNKNOWN_LETTER
from tests.support import shared_file


def spellings(vocabulary):
    return vocabulary.spellings.tolist()


def test_answers_come_first_and_are_accepted_too():
    vocabulary = Lexicon(["aahed", "slate", "house"], ["slate", "crane"]).vocabulary(5)
    assert spellings(vocabulary) == ["CRANE", "SLATE", "HOUSE", "AAHED"]
    assert (vocabulary.closed, vocabulary.answer_count, vocabulary.weights[:2].tolist()) == (True, 2, [1, 1])


def test_a_lexicon_is_a_collection_of_its_accepted_words():
    lexicon = Lexicon({"cañón": 1, "canon": 3, "sol": 1, "ya no": 2}, ["árbol", "ÁRBOL", "lunares"], lang="es")
    assert (list(lexicon), len(lexicon)) == (["SOL", "ÁRBOL", "CANON", "YA NO", "CAÑÓN", "LUNARES"], 6)
    assert all(word in lexicon for word in (*lexicon, "arbol", " Cañon ", "a\u0301rbol"))
    assert not any(word in lexicon for word in ("luna", "", "s0l", "x" * 500, 5, None))
    assert "arbol" not in lexicon.with_accents("exact")
    assert "cat" in Lexicon(answers=["crane"])


def test_the_truth_of_a_lexicon_loads_no_word(monkeypatch):
    monkeypatch.delattr(Lexicon, "vocabulary")
    assert Lexicon()


def test_answers_alone_are_joined_by_the_bundled_words_unless_declined():
    lexicon = Lexicon(answers=["slate", "crane"])
    assert lexicon.vocabulary(5).find("kefir") >= 2
    assert spellings(lexicon.vocabulary(5, answers_only=True)) == ["CRANE", "SLATE"]
    assert lexicon.lengths == (5,)


def test_one_file_as_words_and_answers_is_reported_once(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("crane\n12345\nslate\n")
    lexicon = Lexicon(path, path)
    assert (spellings(lexicon.vocabulary(5)), len(lexicon.skipped)) == (["CRANE", "SLATE"], 1)


def test_phrases_are_for_hangman_only():
    lexicon = Lexicon(["ice-cream van", "a cat", "crane"])
    assert (lexicon.lengths, lexicon.phrase_lengths) == ((5,), (5, 13))
    assert spellings(lexicon.vocabulary(5)) == ["CRANE"]
    assert set(spellings(lexicon.vocabulary(5, phrases=True))) == {"A CAT", "CRANE"}
    assert [entry.text for entry in lexicon.skipped_phrases] == ["ice-cream van", "a cat"]


def test_spellings_that_fold_alike_are_one_word_until_accents_are_exact():
    lexicon = Lexicon({"sabia": 1, "sábia": 3, "termo": 2}, lang="pt")
    assert spellings(lexicon.vocabulary(5)) == ["SÁBIA", "TERMO"]
    assert lexicon.vocabulary(5).weights.tolist() == [4, 2]
    assert spellings(lexicon.with_accents("exact").vocabulary(5)) == ["SÁBIA", "TERMO", "SABIA"]
    assert lexicon.with_accents("exact") is lexicon.with_accents("exact")


def test_only_accented_words_are_secrets_in_the_accent_game():
    vocabulary = Lexicon(["sueño", "árbol", "perro"], lang="es", accents="exact").accented().vocabulary(5)
    assert (vocabulary.word(0), vocabulary.answer_count, len(vocabulary)) == ("ÁRBOL", 1, 3)


def test_an_empty_length_is_an_empty_vocabulary():
    vocabulary = Lexicon(["crane"]).vocabulary(7)
    assert (len(vocabulary), vocabulary.letters.shape, vocabulary.find("example")) == (0, (0, 7), None)


def test_letters_outside_the_vocabulary_have_their_own_code():
    vocabulary = Lexicon(["abc"]).vocabulary(3)
    assert vocabulary.encode("cáz").tolist() == [2, 0, UNKNOWN_LETTER]
    assert [vocabulary.find(text) for text in ("Abc", "abz", "ab", "aaa")] == [0, None, None, None]


def test_identity_follows_words_and_weights_but_not_their_order():
    def identity(answers):
        return Lexicon(["zebra"], answers).vocabulary(5).identity

    assert identity(["crane", "slate"]) == identity(["SLATE", "crane"])
    assert len({identity(["crane", "slate"]), identity({"crane": 2, "slate": 1}), identity(["crane"])}) == 3


def test_threads_share_one_vocabulary_and_processes_get_a_copy():
    lexicon = Lexicon(["crane", "slate"])
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lexicon.vocabulary, [5] * 8))) == 1
    assert pickle.loads(pickle.dumps(lexicon)).vocabulary(5).identity == lexicon.vocabulary(5).identity
    assert bundled("pt-BR") is bundled("pt", "fold")


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: Lexicon(lang="eo"), "unknown_language"),
        (lambda: Lexicon([]), "no_words"),
        (lambda: Lexicon(answers=["12345"]), "no_words"),
        (lambda: Lexicon(["crane", 5]), "bad_words"),
        (lambda: Lexicon(5), "bad_words"),
        (lambda: Lexicon({"crane": float("nan")}), "bad_weight"),
        (lambda: Lexicon({"crane": 10**5000}), "bad_weight"),
        (lambda: Lexicon("no such file.txt"), "unreadable_file"),
        (lambda: Lexicon(itertools.repeat("crane")), "too_many_words"),
        (lambda: Lexicon(["crane"]).vocabulary(caps.ENTRY_CHARACTERS + 1), "bad_length"),
        (lambda: Lexicon(answers=map(chr, range(0x4E00, 0x4F00)), lang="zh").vocabulary(1), "too_many_letters"),
    ],
)
def test_what_cannot_be_a_lexicon_is_refused(make, code):
    with pytest.raises(InputError) as caught:
        make()
    assert caught.value.code == code


WEIGHTED = st.dictionaries(st.text("ABÁÑ", min_size=2, max_size=2), st.integers(1, 3), min_size=1)


@given(WEIGHTED, WEIGHTED, st.sampled_from(["fold", "exact"]))
def test_the_arrays_agree_with_plain_sorting(words, answers, accents):
    alphabet = Alphabet("es", accents)

    def in_order(weights, without=()):
        totals = {}
        for word, weight in weights.items():
            totals[alphabet.key(word)] = totals.get(alphabet.key(word), 0) + weight
        return sorted(
            ((key, total) for key, total in totals.items() if key not in without), key=lambda p: (-p[1], p[0])
        )

    secrets = in_order(answers)
    expected = secrets + in_order(words, without=dict(secrets))
    vocabulary = Lexicon(words, answers, lang="es", accents=accents).vocabulary(2)
    keys = ["".join(vocabulary.symbols[code] for code in row) for row in vocabulary.letters]
    assert list(zip(keys, vocabulary.weights, strict=True)) == expected
    assert vocabulary.answer_count == len(secrets)
    assert [vocabulary.key(index) for index in vocabulary.alphabetical] == sorted(keys)
    assert [vocabulary.find(key) for key in keys] == list(range(len(keys)))


@pytest.mark.parametrize(("name", "count"), [("pt/ime-usp-245366.txt", 245_119), ("en/enable-172823.txt", 172_823)])
def test_the_big_public_lists_have_their_known_sizes(name, count):
    lexicon = Lexicon(answers=shared_file(name), lang=name[:2])
    assert sum(len(lexicon.vocabulary(length, answers_only=True)) for length in lexicon.lengths) == count
