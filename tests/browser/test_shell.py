"""What every view relies on: settings, the line to the server, and the browser's storage."""

import json
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import ANDROID, DESKTOP, PHONE, SMALL_PHONE, STATIC
from tests.servers import SERVE, Server
from tests.support import ROOT

API = "**/api/v1/**"


def stored(player, name):
    return player.page.evaluate("(name) => localStorage.getItem(name)", name)


def test_the_interface_language_is_apart_from_the_words_and_reaches_errors(visit):
    player = visit("#/assistant?lang=pt&row=CARTA=gggg.&row=CARTO=.....", ui="es-MX")
    expect(player.find("html")).to_have_attribute("lang", "es")
    spanish = player.find(".no-fit .note").text_content()
    player.click("Ajustes").click("Română", "radio")
    expect(player.find("dialog[open] h2")).to_have_text("Setări")
    player.click("Întunecată", "radio").page.reload()

    expect(player.settled().find(".setup-button")).to_contain_text("Português")
    expect(player.find("html")).to_have_attribute("data-theme", "dark")
    romanian = player.find(".no-fit .note").text_content()
    assert spanish != romanian
    assert "No word" not in spanish + romanian


@pytest.mark.parametrize(
    ("locale", "ui", "first"),
    [("de-CH", "de", "Deutsch"), ("fr-CA", "fr", "Français"), ("ru-KZ", "ru", "Русский"), ("it-IT", "en", "English")],
)
def test_a_first_visit_takes_the_browsers_language_and_offers_its_words_first(visit, locale, ui, first):
    player = visit(size=SMALL_PHONE, ui=locale)
    expect(player.find("html")).to_have_attribute("lang", ui)
    expect(player.find(".language strong").first).to_have_text(first)
    expect(player.find("option[value=is]")).to_contain_text("Íslenska")


def test_on_a_phone_a_banners_text_is_not_squeezed_between_two_controls(visit):
    player = visit(size=SMALL_PHONE)
    player.page.evaluate("""async () => (await import("./js/components/notices.js"))
        .banner("A sample of some length.", { label: "A long label for its button", closable: true })""")
    assert player.find(".banner p").bounding_box()["width"] > 250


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


def test_a_frozen_server_gets_a_message_that_covers_and_moves_nothing(visit):
    player = visit("#/assistant?lang=en&row=SHOUT=ygg..", size=ANDROID)
    player.page.clock.install()
    tile = player.find(".row .tile").nth(3)
    place = tile.bounding_box()
    player.page.route(API, lambda route: None, times=1)
    with player.page.expect_request(API):
        tile.click()
    player.page.clock.fast_forward(5000)
    player.is_told("hasn't answered yet")
    assert player.sees(".masthead a, .toolbar button, .row .tile:visible, .banner")
    assert tile.bounding_box() == place
    player.find(".banner button").click()
    expect(player.find(".panel")).to_have_attribute("aria-busy", "false")
    expect(player.find(".banner")).to_have_count(0)


@pytest.mark.parametrize(
    ("reply", "said", "attempts"),
    [
        ({"status": 500, "json": {"error": {"code": "internal_error", "message": "It broke."}}}, "It broke.", 1),
        ({"status": 403, "body": "<h1>Forbidden</h1>"}, "HTTP 403", 1),
        ({"status": 200, "body": "<h1>Sign in to the Wi-Fi</h1>"}, "HTTP 200", 1),
        ({"status": 502, "body": "<h1>Bad Gateway</h1>"}, "HTTP 502", 3),
    ],
)
def test_a_failure_of_the_server_is_reported_as_one_and_not_retried_for_ever(visit, reply, said, attempts):
    player, asked = visit("#/assistant?lang=en&row=SHOUT=ygg.."), []
    player.page.route(API, lambda route: (asked.append(route), route.fulfill(**reply)))
    player.find(".row .tile").nth(4).click()
    expect(player.find(".failure")).to_contain_text(said)
    assert (player.find(".panel h2").text_content(), len(asked)) == ("The server has a problem", attempts)
    player.page.unroute_all()
    expect(player.click("Try again").find(".suggestion.best")).to_be_visible()


def test_settings_stay_closed_when_a_view_that_was_loading_in_a_new_language_arrives(visit):
    player, held = visit(None), []
    player.page.route("**/api/v1/lexicons", lambda route: held.append(route))
    player.page.goto(player.site)
    player.page.get_by_role("button", name="Settings").click()
    player.page.get_by_role("radio", name="Español").click()
    expect(player.find("dialog[open] h2")).to_have_text("Ajustes")
    player.page.keyboard.press("Escape")
    player.page.unroute_all()
    expect(player.settled().find("dialog")).to_have_count(0)


@pytest.mark.on_site_too
@pytest.mark.parametrize("lack", ["delete AbortSignal.any", "CSS.supports = (_, value) => !/light-dark/.test(value)"])
def test_a_browser_that_is_too_old_is_told_the_version_that_it_needs(visit, lack):
    player = visit(None)
    player.page.add_init_script(lack)
    expect(player.open("#/play").find("#view")).to_contain_text("needs iOS 17.5")


def test_a_language_that_fails_to_load_can_be_retried(visit):
    player = visit().click("Settings")
    player.page.route("**/locales/es/**", lambda route: route.abort())
    player.click("Español", "radio").is_told("Español couldn't be loaded")
    player.page.unroute_all()
    player.click("Try again")
    expect(player.find("dialog[open] h2")).to_have_text("Ajustes")
    player.errors.clear()


@pytest.mark.parametrize("lost", ["**/locales/es/**", "**/locales/**", "**/js/core/dom.js"])
def test_a_page_whose_messages_or_scripts_fail_to_load_offers_a_retry(visit, lost):
    player = visit(ui="es")
    player.page.route(lost, lambda route: route.fulfill(status=404, json={}))
    player.page.reload()
    retry = player.page.get_by_text("Try again").filter(visible=True)
    expect(retry).to_be_visible()
    player.page.unroute_all()
    retry.click()
    expect(player.find("#masthead")).to_contain_text("Jugar")
    player.errors.clear()


def test_back_closes_a_dialog_and_a_closed_one_costs_no_step(visit):
    player = visit("#/assistant?lang=en&row=CRANE=....g").click("Review", "link").click("Assistant", "link")
    player.click("More").click("How it works").back()
    expect(player.find("dialog")).to_have_count(0)
    assert player.rows() == ["CRANE=----G"]
    player.click("More").click("Close").back()
    expect(player.find("#masthead [aria-current]")).to_have_text("Review")


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
@pytest.mark.parametrize(("gap_ms", "refused"), [(390, 1), (450, 2)])
def test_the_second_half_of_a_double_tap_misses_a_control_that_has_just_appeared(visit, size, gap_ms, refused):
    player = visit("#/assistant?lang=en&row=GEESE=...gg", size=size)
    player.double_tap(player.find(".suggestion .icon-button").first, gap_ms)
    expect(player.page.get_by_role("button", name="Bring back")).to_have_count(refused)


def test_a_double_tap_counts_twice_on_a_control_that_stays_and_leaves_a_dialog_open(visit):
    player = visit("#/assistant?lang=en&row=GEESE=....g")
    assert player.double_tap(player.find(".row .tile").nth(3)).rows() == ["GEESE=---GG"]
    player.double_tap(player.page.get_by_role("button", name="More", exact=True))
    expect(player.find("dialog[open]")).to_be_visible()


def test_the_focus_returns_to_a_control_that_a_dialog_had_redrawn(visit):
    player = visit("#/assistant?lang=en&row=CRANE=....g", size=DESKTOP).click("Edit row 1")
    player.page.get_by_label("Word", exact=True).fill("slate")
    assert player.click("Save").focused() == "Edit row 1"


def test_no_address_ends_in_punctuation(visit):
    read = """async (text) => {
        const address = (await import("./js/core/router.js")).href("view", { text });
        return [address.at(-1), new URLSearchParams(address.split("?")[1]).get("text")];
    }"""
    page = visit().page
    for text in ("CRANE=g....", "_A__", "A=g,", "(A)"):
        last, read_back = page.evaluate(read, text)
        assert (last.isalnum(), read_back) == (True, text)


def test_version_1_of_the_storage_opens(visit):
    sample = json.loads((ROOT / "tests" / "samples" / "browser-storage-1.json").read_bytes())
    player = visit(stored={name: json.dumps(entry) for name, entry in sample.items()})
    expect(player.find("html")).to_have_attribute("data-theme", "contrast")
    expect(player.find(".setup-button")).to_have_text("Dueto Português · 2 tabuleiros · 5 letras")

    # The sample's game is from another server, so a new one begins with its settings.
    player.click("Jogar", "link")
    expect(player.find(".setup-button")).to_have_text("Español Difícil · 6 letras")
    expect(player.page.get_by_role("radio", name="Treinador")).to_be_checked()
    player.click("Mais").click("Estatísticas")
    assert player.find("dialog .figures dd").all_text_contents() == ["10", "90%", "4", "5"]


@pytest.mark.parametrize("entry", ['{"version": 2, "data": {"theme": "sepia"}}', '{"version": 1, "da'])
def test_newer_or_corrupt_storage_is_reported_and_never_overwritten(visit, entry):
    player = visit(stored={"lexiguess.preferences": entry}).click("Settings").click("Dark", "radio")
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


def test_a_classs_list_opens_on_play_with_a_word_of_any_length(visit, tmp_path):
    (tmp_path / "class.txt").write_text("moon\nplanet\n")
    with Server(*SERVE, "--database", tmp_path / "games.db", "--answers", tmp_path / "class.txt") as school:
        player = visit(site=f"http://127.0.0.1:{school.port}/")

        def game_opened(other_than=None):
            player.page.wait_for_url(lambda url: "#/play?id=" in url and url != other_than)
            return school.get(f"/api/v1/games/{player.settled().page.url.rpartition('=')[2]}").json

        assert game_opened()["any_length"]
        for label, series in (("6", "random/en/6/1"), ("Any", "random/en/any/1")):
            before = player.page.url
            player.click("More")
            player.click("New game")
            player.page.get_by_role("combobox", name="Letters").select_option(label=label)
            player.click("Start")
            assert game_opened(other_than=before)["series"] == series
