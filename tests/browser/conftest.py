"""One server and one browser for all the tests of the page; each test gets browser profiles of its own."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PATIENCE_MS, PHONE, Player
from tests.servers import SERVE, Server
from tests.support import unavailable

# Each new window would otherwise build address-bar pages that cost more than ours. Chromium reads only the last list
# of features, so this one repeats those of Playwright's that keep it off the network.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "Translate,OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay,"
    "HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose"
)


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        unavailable("needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        options = ["--disable-gpu", f"--disable-features={UNWANTED}"]
        with playwright.chromium.launch(executable_path=program, args=options) as chromium:
            yield chromium


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    database = tmp_path_factory.mktemp("page") / "games.db"
    with Server(*SERVE, "--database", database, env={"LEXIGUESS_RATE": "off"}) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("#/play", size=DESKTOP, ui="es", theme="dark")` opens the page. A console error fails the test."""
    players = []

    def open_page(route="", size=PHONE, site=None, **options):
        players.append(Player.arrive(browser, size, site or f"http://127.0.0.1:{server.port}/", **options))
        players[-1].page.set_default_timeout(PATIENCE_MS)
        return players[-1].open(route)

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def game_of(server):
    """`game_of("those", mode="hard")` is the route of a game with that secret."""

    def route(word, **settings):
        return f"#/play?challenge={server.post('/api/v1/challenges', {'word': word, **settings}).json['challenge']}"

    return route
