import base64

import pytest

from tests.engines.visitor import ENTER, Visitor
from tests.static_host import StaticHost, shared_site
from tools.letters.boards import draw_game, encoded

_CHOOSE = """((base64) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], "screenshot.png"));
    Object.assign(document.querySelector("[type=file]"), { files: transfer.files }).dispatchEvent(new Event("change"));
})"""


# Selenium's own WebKitGTK class makes the deprecated call.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
def test_the_site_advises_reads_a_screenshot_and_finishes_a_game_with_its_host_gone(driver, tmp_path_factory):
    with StaticHost(shared_site(tmp_path_factory)) as host:
        visitor = Visitor(driver, host.url, patience=120).open("#/assistant?lang=en")
        visitor.until("navigator.serviceWorker.controller !== null")
        visitor.open("#/play?lang=en&turns=2").press(f"crane{ENTER}")
        played = visitor.colours()
    assert visitor.reload().colours() == played != []
    visitor.press(f"moist{ENTER}").until("document.querySelector('.result') !== null")
    assert "FLINT" in " ".join(visitor.open("#/assistant?row=SALET=..y.g&lang=en").texts(".candidate"))
    image = base64.b64encode(encoded(draw_game(["GEESE=---GG", "HOUSE=YY-GG"]))).decode()
    driver.evaluate(f"{_CHOOSE}('{image}')")
    visitor.texts(".reading p")
    assert visitor.colours() == ["---GG", "YY-GG"]
