import pytest

from tests.engines.visitor import ENTER, Visitor
from tests.static_host import StaticHost, shared_site
from tools.letters.boards import draw_game, encoded


# Selenium's own WebKitGTK class makes the deprecated call.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_the_site_advises_reads_a_screenshot_and_finishes_a_game_with_its_host_gone(driver, tmp_path_factory):
    with StaticHost(shared_site(tmp_path_factory)) as host:
        visitor = Visitor(driver, host.url).open("#/assistant?lang=en")
        visitor.until("navigator.serviceWorker.controller !== null")
        visitor.open("#/play?lang=en&turns=2").press(f"crane{ENTER}")
        played = visitor.colours()
    assert visitor.reload().colours() == played != []
    visitor.press(f"moist{ENTER}").until("document.querySelector('.result') !== null")
    assert "FLINT" in " ".join(visitor.open("#/assistant?row=SALET=..y.g&lang=en").texts(".candidate"))
    screenshot = encoded(draw_game(["GEESE=---GG", "HOUSE=YY-GG"]))
    visitor.choose_file("cut.png", screenshot[: len(screenshot) * 2 // 3])
    visitor.until("document.body.innerText.includes('cut short')")
    visitor.choose_file("screenshot.png", screenshot).until("location.hash.includes('HOUSE')")
    assert visitor.settled().colours() == ["---GG", "YY-GG"]
