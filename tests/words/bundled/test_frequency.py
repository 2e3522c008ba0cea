import numpy as np
import pytest
import wordfreq

from lexiguess.errors import InputError
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.bundled import frequency


@pytest.mark.parametrize(("lang", "length"), [("ro", 5), ("ro", 1), ("tr", 4), ("el", 9)])
def test_a_table_holds_what_wordfreq_itself_gives(lang, length, tmp_path, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))
    used = wordfreq.get_frequency_dict(lang)
    spelled = zip(Alphabet(lang).spell("\n".join(used)).split("\n"), used.values(), strict=True)
    spellings, shares = zip(*(pair for pair in spelled if len(pair[0]) == length), strict=True)
    for _ in ("cold", "warm"):
        table = frequency.table(lang, length)
        assert table.spellings.tolist() == list(spellings)
        assert table.zipf == pytest.approx(9 + np.log10(shares))


def test_frequencies_in_an_unknown_format_are_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))
    monkeypatch.setattr(frequency, "_FORMAT", {"format": "cB", "version": 0})
    with pytest.raises(InputError, match="Install lexiguess again"):
        frequency.table("is", 5)
