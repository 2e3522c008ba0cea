"""The page in Firefox and WebKit. The tests of tests/browser, in Chromium, go into detail."""

import pytest

from tests.engines.drivers import Firefox, WebKit
from tests.engines.visitor import Visitor
from tests.servers import SERVE, Server

PHONE = (390, 844)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("engines") / "games.db"
    with Server(*SERVE, "--database", database, env={"LEXIGUESS_RATE": "off"}) as running:
        yield running


@pytest.fixture(scope="package", params=[Firefox, WebKit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile"), PHONE) as started:
        yield started


@pytest.fixture
def visitor(driver, server):
    """Someone whose browser keeps nothing yet."""
    visitor = Visitor(driver, f"http://127.0.0.1:{server.port}/")
    visitor.forget()
    return visitor
