import gc
import math
import weakref

import pytest

from lexiguess._base import memory_cache
from lexiguess.words.vocabulary import Vocabulary


@pytest.fixture(autouse=True)
def _limit_lifted_afterwards():
    yield
    memory_cache.set_limit(math.inf)


def test_no_operation_keeps_words_that_the_cache_has_dropped(serving, tmp_path, monkeypatch):
    made, make = weakref.WeakSet(), Vocabulary.of

    def noted(*arguments, **options):
        made.add(vocabulary := make(*arguments, **options))
        return vocabulary

    monkeypatch.setattr(Vocabulary, "of", noted)
    (tmp_path / "words.txt").write_text("crane\nslate\nabide\nplanet\n")
    client = serving(words=tmp_path / "words.txt", word_cache=500)
    game = client.post("/api/v1/games", json={"length": 5}).headers["Location"]
    replies = [
        client.get(f"{game}/hint?level=list"),
        client.post(f"{game}/coach", json={"guess": "crane"}),
        client.post("/api/v1/games", json={"kind": "hangman"}),
        client.post("/api/v1/wordle/review", json={"guesses": ["crane", "slate"], "secret": "slate"}),
        client.post("/api/v1/hangman/suggest", json={"pattern": "q____"}),
        client.post("/api/v1/hangman/rounds", json={"rounds": 3}),
        client.get("/api/v1/lexicons"),
    ]
    assert all(reply.status_code < 300 for reply in replies)
    no_fit = client.post("/api/v1/wordle/suggest", json={"rows": [{"guess": "crane", "feedback": "gggg."}]})
    assert no_fit.json["error"]["code"] == "no_word_fits"
    assert len(made) >= 2
    memory_cache.set_limit(0)
    gc.collect()
    assert len(made) <= 1
    assert client.post(f"{game}/guesses", json={"guess": "crane"}).status_code == 200


def test_the_words_of_every_language_stay_within_the_size_that_the_owner_sets(serving, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_WORD_CACHE", "2")
    client = serving()
    for lang in ("en", "es", "pt", "ro"):
        assert client.post("/api/v1/games", json={"lang": lang}).status_code == 201
        assert 0.3 < memory_cache.megabytes_kept() <= 2
