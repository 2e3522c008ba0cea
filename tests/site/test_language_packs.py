import io
import tarfile

import numpy as np
import pytest

from lexiguess.site.archives import stored_zip
from lexiguess.site.language_packs import OwnLists, language_download, list_members
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import dictionaries, packs
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import Lexicon, own_lists


@pytest.mark.parametrize("lang", bundled_languages())
def test_a_pack_gives_back_every_word_weight_and_mask(lang, tmp_path, monkeypatch):
    monkeypatch.setattr("lexiguess.words.bundled.packed_words._BLOCK", 1_000)
    lists = {length: dictionaries.words(lang, length) for length in (1, 4, 5, dictionaries.lengths(lang)[-1])}
    writer = packs.PackWriter()
    writer.words(Alphabet(lang), list(lists.values()))
    (tmp_path / "pack").write_bytes(stored_zip(writer.members))
    pack = packs.Pack(tmp_path / "pack")
    assert pack.lengths() == tuple(lists)
    assert all(all(map(np.array_equal, pack.words(length), words)) for length, words in lists.items())


def test_an_owners_words_weigh_the_same_without_wordfreq(tmp_path, monkeypatch):
    def vocabulary_and_unlisted(*lists):
        lexicon = Lexicon(*lists, lang="is")
        return lexicon.vocabulary(4).identity, lexicon.unlisted(4).tolist()

    words = ["hafa", "ekki", "vatn", "qzxq", "sól"]
    expected = vocabulary_and_unlisted(words)
    (tmp_path / "pack").write_bytes(stored_zip(list_members("is", OwnLists(*own_lists(Lexicon(words, lang="is"))))))
    pack = packs.Pack(tmp_path / "pack")
    monkeypatch.setattr(packs, "of", lambda lang: pack)
    monkeypatch.delattr("lexiguess.words.bundled.frequency.table")
    assert vocabulary_and_unlisted(*pack.own_lists()) == expected
    assert len(expected[1]) > 100
    earlier = Alphabet.from_json(Alphabet("is").to_json() | {"expansions": {"Ó": "OO"}})
    assert "SOOL" in Lexicon(words, lang="is").with_spelling(earlier.spelling).vocabulary(4).spellings


def test_an_owners_list_comes_with_the_labels_that_its_language_shares():
    with tarfile.open(fileobj=io.BytesIO(language_download("hr", OwnLists(["prozor", "stol"])))) as download:
        names = {name.partition("/data/")[2] for name in download.getnames()}
    assert {"sh/labels.zip", "hr/pack.zip"} <= names


def test_only_the_words_and_weights_of_an_owners_file_are_published(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("# Marta's class\nword,count\ncrane,3\nice cream,1\n")
    assert own_lists(Lexicon(path, path)) == ({"CRANE": 3, "ICE CREAM": 1},) * 2


def test_a_download_carries_its_credit():
    with tarfile.open(fileobj=io.BytesIO(language_download("tlh", OwnLists(["QAPLA"])))) as tar:
        [licence] = (tar.extractfile(each).read().decode() for each in tar if "licence" in each.name)
    assert "wordfreq by Robyn Speer" in licence
