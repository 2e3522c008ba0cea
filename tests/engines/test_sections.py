import pytest

from tests.engines.visitor import BACKSPACE, ENTER
from tests.support import ROOT

# Selenium's own WebKitGTK class makes the deprecated call.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


def challenge(server, word, **settings):
    return f"#/play?challenge={server.post('/api/v1/challenges', {'word': word, **settings}).json['challenge']}"


def test_the_assistant_narrows_the_words_and_back_undoes_a_tap_or_closes_a_dialog(visitor):
    visitor.open("#/assistant?lang=en&row=SHOUT=ygg..")
    before = visitor.texts(".candidate strong")
    visitor.tap(selector=".row .tile:nth-child(5)")
    assert (visitor.colours(), visitor.texts(".candidate strong")[0]) == (["YGG-Y"], "THOSE")
    visitor.tap("Settings").back().until("!document.querySelector('dialog')")
    assert visitor.colours() == ["YGG-Y"]
    assert (visitor.back().colours(), visitor.texts(".candidate strong")) == (["YGG--"], before)
    assert visitor.fits()


def test_a_game_is_played_by_both_keyboards_across_a_reload_then_reviewed_and_remembered(visitor, server):
    visitor.open(challenge(server, "those")).press(f"qxzjv{ENTER}")
    assert "QXZJV" in visitor.texts(".toast")[0]
    visitor.press(f"{BACKSPACE * 5}geese{ENTER}").reload()
    assert (visitor.colours(), visitor.fits()) == (["---GG"], True)
    for letter in "THOSE":
        visitor.tap(selector=f".key[data-key={letter}]")
    assert visitor.tap("Enter").texts(".panel .figures dd") == ["1", "100%", "1", "1"]
    assert len(visitor.tap(selector=".result a").texts(".turn")) == 2
    assert "Skill" in visitor.open("#/history").texts(".past-games li")[0]


def test_hangman_is_assisted_and_played(visitor, server):
    visitor.open("#/hangman?lang=en&pattern=____").press(f"o23{ENTER}z{ENTER}")
    assert (visitor.texts(".pattern"), visitor.texts(".misses li"), visitor.fits()) == (["OO"], ["Z"], True)
    visitor.open(challenge(server, "ice van", kind="hangman")).texts(".gallows")
    assert visitor.press("iczevan").texts(".result h2") == ["You found it!"]


def test_a_backup_is_imported_and_charted(visitor):
    visitor.open("#/history").choose_file("backup.json", (ROOT / "tests/samples/backup-1.json").read_bytes())
    assert visitor.texts(".past-games strong") == ["MONEY", "LIGHT"]
    assert (len(visitor.reload().texts(".lines circle")), visitor.fits()) == (4, True)
