"""One server and one browser for all the tests of the page; each test gets browser profiles of its own."""

import inspect
import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from lexiguess import api
from lexiguess.site.store import BrowserStore
from tests.browser.player import PATIENCE_MS, PHONE, Player
from tests.servers import SERVE, Server
from tests.static_host import SUB_PATH, StaticHost, shared_site
from tests.support import unavailable

# Each new window would otherwise build address-bar pages that cost more than ours. Chromium reads only the last list
# of features, so this one repeats those of Playwright's that keep it off the network.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "Translate,OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,PreconnectToSearch,AimEnabled,LensOverlay,"
    "HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose"
)
CHROMIUM_FLAGS = ["--disable-gpu", f"--disable-features={UNWANTED}"]


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        unavailable("needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS) as chromium,
    ):
        yield chromium


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    database = tmp_path_factory.mktemp("page") / "games.db"
    with Server(*SERVE, "--database", database, env={"LEXIGUESS_RATE": "off"}) as running:
        yield running


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    return shared_site(tmp_path_factory)


def pytest_generate_tests(metafunc):
    """A test marked `on_site_too` also runs on the static site, where each page takes seconds to start Python.

    With LEXIGUESS_TEST_SITE=all, so does every test that neither asks the server nor intercepts its requests.
    """
    if "front" not in metafunc.fixturenames:
        return
    names_a_host = {"server", "site", "host"} & set(metafunc.fixturenames)
    fits_both = not names_a_host and not metafunc.definition.get_closest_marker("needs_server")
    is_asked = os.environ.get("LEXIGUESS_TEST_SITE") == "all" and ".route(" not in inspect.getsource(metafunc.function)
    if metafunc.definition.get_closest_marker("on_site_too") or (fits_both and is_asked):
        metafunc.parametrize("front", ["on_server", "on_site"], indirect=True)


@pytest.fixture
def front(request):
    """The page's address."""
    if getattr(request, "param", None) == "on_site":
        with StaticHost(request.getfixturevalue("site")) as host:
            yield host.url
    elif "host" in request.fixturenames:
        yield request.getfixturevalue("host").url
    else:
        yield f"http://127.0.0.1:{request.getfixturevalue('server').port}/"


@pytest.fixture
def host(site):
    """A static host of the test's own, at which `visit` then arrives."""
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def visit(browser, front):
    """`visit("#/play", size=DESKTOP, ui="es", theme="dark")` opens the page. A console error fails the test."""
    players = []

    def open_page(route="", size=PHONE, site=None, **options):
        players.append(Player.arrive(browser, size, site or front, **options))
        players[-1].page.set_default_timeout(PATIENCE_MS)
        return players[-1] if route is None else players[-1].open(route)

    yield open_page
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def game_of(front, request):
    """`game_of("those", mode="hard")` is the route of a game with that secret."""

    def route(word, **settings):
        body = {"word": word, **settings}
        if front.endswith(SUB_PATH):
            _, reply = api.handle(api.Service(BrowserStore({})), "POST", "/challenges", {}, json.dumps(body))
        else:
            reply = request.getfixturevalue("server").post("/api/v1/challenges", body).json
        return f"#/play?challenge={reply['challenge']}"

    return route
