"""Each language's own keys and letters, and the games that have rules of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SMALL_PHONE


def key_rows(player):
    return player.page.evaluate(
        "[...document.querySelectorAll('.key-row')].map(row => [...row.children].map(key => key.dataset.key).join(''))"
    )


def press(player, *keys):
    """Each key is the character that the player's layout gives, and its place."""
    browser = player.page.context.new_cdp_session(player.page)
    for key, code in keys:
        browser.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key})


@pytest.mark.parametrize(
    ("setup", "rows"),
    [
        ("lang=fr", ["AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"]),
        ("game=woerdl", ["QWERTZUIOP", "ASDFGHJKL", "YXCVBNM"]),
        ("lang=ru", ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"]),
        ("lang=tr", ["ERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZCVBNMÖÇ"]),
    ],
)
def test_a_language_has_its_own_keyboard_which_fits_the_smallest_phone(visit, setup, rows):
    player = visit(f"#/review?{setup}", size=SMALL_PHONE)
    assert key_rows(player) == rows
    assert player.sees(".key")
    assert player.sideways() == []


def test_typing_follows_the_languages_capitals_and_expansions(visit):
    player = visit(None, size=DESKTOP)
    for setup, text, tiles in [
        ("lang=tr", "ışin", "IŞİN"),
        ("lang=fr", "cœur", "COEUR"),
        ("lang=nl", "ĳs", "IJS"),
        ("lang=de", "bär", "BÄR"),
        ("game=woerdl", "süß", "SUESS"),
    ]:
        player.open(f"#/review?{setup}").type(text)
        assert player.typed() == tiles


def test_a_keyboard_that_is_set_to_another_layout_types_by_the_keys_places(visit):
    player = visit("#/review?lang=ru", size=DESKTOP)
    press(player, ("q", "KeyQ"), (";", "Semicolon"), ("ю", "Period"), (".", "Slash"))
    assert player.typed() == "ЙЖЮ"
    press(player.open("#/review?lang=de"), ("y", "KeyY"), (";", "Semicolon"))
    assert player.typed() == "YÖ"


def test_sutom_shows_its_first_letter_and_adds_it_to_a_word_typed_without(visit, game_of):
    player = visit(game_of("maison", game="sutom"))
    expect(player.find(".prompt")).to_have_text("Every guess starts with M.")
    assert player.enter("ANGER", "MAISON").rows() == ["MANGER=GGY---", "MAISON=GGGGGG"]


def test_the_assistant_asks_for_sutoms_length_and_letter_and_keeps_to_them(visit):
    player = visit("#/assistant?game=sutom", size=DESKTOP).click("7", "radio")
    best = player.find(".suggestion.best .tile")
    for letter in "PM":
        player.page.keyboard.press("Backspace")
        expect(player.find(".first-letter")).to_be_visible()
        expect(player.find(".prompt")).to_be_hidden()
        player.type(letter)
        expect(best.first).to_have_text(letter)
    assert best.count() == 7


def test_a_language_with_no_dictionary_is_in_the_assistant_with_a_note_but_not_in_games(visit):
    player = visit("#/assistant")
    player.page.get_by_label("Other languages").select_option("he")
    expect(player.settled().find(".note", has_text="no dictionary")).to_contain_text("Names are among them")
    player.type("של")
    first, second = (player.find(".row.current .tile").nth(place).bounding_box()["x"] for place in (0, 1))
    assert first > second
    assert key_rows(player.open("#/play"))[0] == "QWERTYUIOP"
