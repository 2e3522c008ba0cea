import base64
import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lexiguess import api
from lexiguess._base import caps
from lexiguess.play.options import Options
from lexiguess.site.challenges import challenge_of, sealed, token_of
from lexiguess.site.store import BrowserStore
from lexiguess.storage.saved_game import Puzzle
from lexiguess.storage.settings import HangmanSettings
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import described_languages
from tests.support import ROOT

ENGLISH = Alphabet().to_json()
SETTINGS = {"alphabet": ENGLISH, "lives": 6}
WORDLE = {"alphabet": ENGLISH, "length": 5, "mode": "normal", "turns": 6, "boards": 1, "absurdle": False}


def hangman(secret, lang="en"):
    return Puzzle(settings=HangmanSettings(alphabet=Alphabet(lang), lives=6), secret=secret)


@given(
    st.text(
        st.characters(categories=["Lo"], min_codepoint=0x20000, max_codepoint=0x2A000),
        min_size=1,
        max_size=caps.HANGMAN_LENGTHS[-1],
    ),
    st.sampled_from(described_languages()),
)
@example("".join(chr(0x20000 + 409 * n) for n in range(caps.HANGMAN_LENGTHS[-1])), "vi")
def test_a_phrase_of_the_widest_letters_comes_back_from_a_token_that_a_request_can_hold(secret, lang):
    token = token_of(hangman(secret, lang))
    assert challenge_of(token) == hangman(secret, lang)
    assert len(token) <= caps.TOKEN_CHARACTERS


def test_a_token_does_not_show_its_word_and_like_words_give_unlike_tokens():
    one, other = token_of(hangman("BANANA")), token_of(hangman("BANANE"))
    assert b"banana" not in one.encode().lower() + base64.urlsafe_b64decode(one + "==").lower()
    assert sum(map(str.__eq__, one, other)) < len(one) / 4


def test_a_link_that_was_cut_or_mistyped_is_no_challenge():
    token = token_of(hangman("BANANA"))
    spoilt = [token[:end] for end in range(len(token))] + [token[:20] + token[20:].swapcase(), "ñ", "0" * 32]
    assert set(map(challenge_of, spoilt)) == {None}


@pytest.mark.parametrize(
    ("kind", "settings", "secret"),
    [
        ("chess", SETTINGS, "BANANA"),
        ("hangman", {}, "BANANA"),
        ("hangman", SETTINGS | {"lives": "6"}, "BANANA"),
        ("hangman", SETTINGS | {"alphabet": ENGLISH | {"lang": "../en"}}, "BANANA"),
        ("hangman", SETTINGS | {"alphabet": "en"}, "BANANA"),
        ("wordle", WORDLE | {"boards": 2, "gives_first": True}, "THOSE,CRANE"),
        ("hangman", SETTINGS | {"status": "won"}, "BANANA"),
        ("hangman", SETTINGS, " "),
        ("wordle", SETTINGS, "THOSE"),
        ("wordle", WORDLE, "BANANA"),
        ("wordle", WORDLE, "THOSE,CRANE"),
        ("wordle", WORDLE | {"absurdle": True}, "THOSE"),
    ],
)
def test_a_whole_link_to_a_game_that_we_would_not_make_is_no_challenge(kind, settings, secret):
    assert challenge_of(sealed([kind, settings, secret])) is None
    assert challenge_of(sealed([kind, settings, "", secret], version=1)) is None


def test_those_links_are_spoilt_from_ones_that_open():
    assert challenge_of(sealed(["hangman", SETTINGS, "BANANA"])) == hangman("BANANA")
    assert challenge_of(sealed(["wordle", WORDLE, "THOSE"])).secret == "THOSE"


@pytest.mark.parametrize(
    "asked",
    [
        {"word": "those,crane", "mode": "ultra", "turns": 0},
        {"word": "limón", "game": "tildes"},
        {"word": "maison", "game": "sutom"},
        {"word": "gruen", "game": "woerdl"},
        {"word": "l'été à Noël", "kind": "hangman", "lang": "fr", "accents": "exact", "lives": 3},
        {"word": "ışık", "kind": "hangman", "lang": "tr"},
    ],
)
def test_every_kind_of_challenge_that_the_site_makes_can_be_won(asked):
    service = api.Service(BrowserStore({}))

    def post(path, body):
        return api.handle(service, "POST", path, {}, json.dumps(body))[1]

    game = post("/games", {"challenge": post("/challenges", asked)["challenge"]})
    replies = [post(f"/games/{game['id']}/guesses", {"guess": word}) for word in asked["word"].split(",")]
    assert replies[-1]["status"] == "won"


def samples(version):
    return json.loads((ROOT / f"tests/samples/site-challenges-{version}.json").read_bytes())


@pytest.mark.parametrize("sample", samples(1))
def test_version_1_of_a_link_opens(sample):
    service, stored = api.Service(BrowserStore({})), sample["challenge"]
    game = service.games.start(Options(), challenge=sample["token"])
    assert service.games.view(game).items() >= (stored["settings"] | {"kind": stored["kind"]}).items()
    assert game.secret == stored["secret"]


@pytest.mark.parametrize("sample", samples(2))
def test_version_2_of_a_link_opens(sample):
    assert challenge_of(sample["token"]).to_record() == sample["challenge"]
