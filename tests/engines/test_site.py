import pytest

from tests.engines.visitor import ENTER, Visitor
from tests.static_host import StaticHost, shared_site


# Selenium's own WebKitGTK class makes the deprecated call.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_the_site_once_opened_advises_and_finishes_a_game_with_its_host_gone(driver, tmp_path_factory):
    with StaticHost(shared_site(tmp_path_factory)) as host:
        visitor = Visitor(driver, host.url, patience=120).open("#/assistant?lang=en")
        visitor.until("navigator.serviceWorker.controller !== null")
        visitor.open("#/play?lang=en&turns=2").press(f"crane{ENTER}")
        played = visitor.colours()
    assert visitor.reload().colours() == played != []
    visitor.press(f"moist{ENTER}").until("document.querySelector('.result') !== null")
    assert "FLINT" in " ".join(visitor.open("#/assistant?row=SALET=..y.g&lang=en").texts(".candidate"))
