import pytest

from lexiguess.site.word_samples import likeliest_languages, sample_files


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    for name, content in sample_files(["en", "ro"], lengths=[5]).items():
        (folder / name).write_bytes(content)
    return folder


@pytest.mark.parametrize(
    ("words", "languages"),
    [
        (["HOUSE", "LIGHT", "CARTE"], ["en"]),
        (["ȘCOLI", "PAINE", "QXZJV"], ["ro"]),
        (["QXZJV", "ZZXQA", "LIGHT"], []),
    ],
)
def test_the_language_worth_fetching_has_over_a_third_of_the_words_with_or_without_accents(folder, words, languages):
    assert likeliest_languages(words, folder) == languages
