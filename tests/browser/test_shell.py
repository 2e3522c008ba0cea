"""What every view relies on: settings, the line to the server, and the browser's storage."""

import json
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import STATIC
from tests.servers import SERVE, Server
from tests.support import ROOT

API = "**/api/v1/**"


def stored(player, name):
    return player.page.evaluate("(name) => localStorage.getItem(name)", name)


def test_the_interface_language_is_apart_from_the_words_and_reaches_errors(visit):
    player = visit("#/assistant?lang=pt&row=CARTA=gggg.&row=CARTO=.....", ui="es-MX")
    expect(player.find("html")).to_have_attribute("lang", "es")
    spanish = player.find(".no-fit .note").text_content()
    player.click("Idioma y tema").click("Română", "radio")
    expect(player.find("dialog[open] h2")).to_have_text("Limbă și temă")
    player.click("Întunecată", "radio").page.reload()

    expect(player.settled().find(".setup-button")).to_contain_text("Portugheză")
    expect(player.find("html")).to_have_attribute("data-theme", "dark")
    romanian = player.find(".no-fit .note").text_content()
    assert spanish != romanian
    assert "No word" not in spanish + romanian


def test_romanian_has_three_plural_forms(visit):
    page = visit(ui="ro").page
    say = "async (count) => (await import('./js/core/i18n.js')).t('wordle.words_count', { count })"
    said = [page.evaluate(say, count) for count in (1, 19, 20, 101)]
    assert said == ["1 cuvânt", "19 cuvinte", "20 de cuvinte", "101 cuvinte"]


def test_a_guess_whose_reply_is_lost_is_retried_and_played_once(visit, game_of):
    player = visit(game_of("those"))
    player.page.route(API, lambda route: (route.fetch(), route.abort()))
    player.enter("CRANE").is_told("isn't answering")
    with player.page.expect_request(API):
        player.find(".banner button").click()
    player.page.unroute_all(behavior="wait")
    expect(player.find(".banner")).to_have_count(0)
    player.page.reload()
    assert player.settled().rows() == ["CRANE=----G"]


def test_a_slow_reply_shows_a_sign_of_life_and_is_dropped_once_stale(visit):
    player = visit("#/assistant?lang=en&row=SHOUT=ygg..")
    held = []
    player.page.route(API, lambda route: held.append(route), times=1)
    with player.page.expect_request(API):
        player.find(".row .tile").nth(3).click()
    expect(player.find("#progress")).to_be_visible()
    player.find(".row .tile").nth(3).click()
    fresh = player.settled().find(".panel").text_content()
    held[0].fulfill(status=422, json={"error": {"code": "stale", "message": "A stale reply."}})
    assert player.settled().find(".panel").text_content() == fresh


def test_a_view_that_could_not_be_fetched_opens_on_retry(visit):
    player = visit()
    player.page.route("**/review/view.js", lambda route: route.abort(), times=1)
    player.click("Review", "link").page.get_by_role("button", name="Try again").click()
    expect(player.find(".keyboard")).to_be_visible()
    assert player.errors
    player.errors.clear()


def test_version_1_of_the_storage_opens(visit):
    sample = json.loads((ROOT / "tests" / "samples" / "browser-storage-1.json").read_bytes())
    player = visit(stored={name: json.dumps(entry) for name, entry in sample.items()})
    expect(player.find("html")).to_have_attribute("data-theme", "contrast")
    expect(player.find(".setup-button")).to_have_text("Dueto Português · 2 tabuleiros · 5 letras")

    # The sample's game is from another server, so a new one begins with its settings.
    player.click("Jogar", "link")
    expect(player.find(".setup-button")).to_have_text("Espanhol Difícil · 6 letras")
    expect(player.page.get_by_role("radio", name="Treinador")).to_be_checked()
    player.click("Mais").click("Estatísticas")
    assert player.find("dialog .figures dd").all_text_contents() == ["10", "90%", "4", "5"]


@pytest.mark.parametrize("entry", ['{"version": 2, "data": {"theme": "sepia"}}', '{"version": 1, "da'])
def test_newer_or_corrupt_storage_is_reported_and_never_overwritten(visit, entry):
    player = visit(stored={"lexiguess.preferences": entry}).click("Language and theme").click("Dark", "radio")
    player.is_told("left as it is")
    expect(player.find("html")).to_have_attribute("data-theme", "dark")
    assert stored(player, "lexiguess.preferences") == entry


def test_the_files_play_an_owners_list_from_a_static_server_given_the_apis_address(visit, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("θάλασσα\n", encoding="utf-8")
    files = (sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1", "--directory", STATIC.parent)
    with Server(*files) as static:
        origin = f"http://127.0.0.1:{static.port}"
        options = ("--database", tmp_path / "games.db", "--cors", origin, "--lang", "el", "--answers", words)
        with Server(*SERVE, *options, "--words", words) as api:
            player = visit(f"page/index.html?api=http://127.0.0.1:{api.port}#/play", site=f"{origin}/")
            assert player.enter("ΘΑΛΑΣΣΑ").rows() == ["ΘΆΛΑΣΣΑ=GGGGGGG"]
