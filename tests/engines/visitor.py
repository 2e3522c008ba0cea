"""Someone using the page through one of the drivers."""

import base64
import json
import math
import time

from tests.engines.drivers import PATIENCE_SECONDS

ENTER, BACKSPACE = "\ue007", "\ue003"
# The page takes a quicker second tap near the same spot for half of a double tap.
DOUBLE_TAP_SECONDS, NEAR_PIXELS = 0.45, 60

_IDLE = """document.querySelector("h1") !== null && document.getAnimations().every((one) => one.playState !== "running")
    && !document.querySelector(".unstarted, .waiting, [aria-busy=true], #progress:not([hidden])")"""

_CENTRE = """((selector, name) => {
    const found = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)]
        .find((one) => one.checkVisibility() && (!name || (one.ariaLabel ?? one.textContent).trim() === name));
    found?.scrollIntoView({ block: "nearest" });
    const box = found?.getBoundingClientRect();
    return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
})"""

_CHOOSE = """((name, base64) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
    Object.assign(document.querySelector("[type=file]"), { files: transfer.files }).dispatchEvent(new Event("change"));
})"""


class Visitor:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site
        self._last_tap = (-math.inf, (0, 0))

    def forget(self):
        self.driver.open(f"{self.site}icon.svg")
        self.driver.evaluate("localStorage.clear()")

    def open(self, route):
        """Load the page afresh, as a reload does."""
        self.driver.open(f"{self.site}icon.svg")
        self.driver.open(self.site + route)
        return self.settled()

    def reload(self):
        return self.open(self.driver.evaluate("location.hash"))

    def back(self):
        self.driver.evaluate("(window.onpopstate = () => (window.onpopstate = null), history.back())")
        self.until("window.onpopstate === null")
        return self.settled()

    def until(self, expression):
        """The expression's value, once it is true."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.driver.evaluate(expression)):
            assert time.monotonic() < deadline, f"{expression}\n{self.driver.evaluate('document.body.innerText')}"
            time.sleep(0.03)
        return value

    def settled(self):
        self.until(_IDLE)
        return self

    def texts(self, selector):
        """Of all that matches, once something does."""
        matches = f"document.querySelectorAll({json.dumps(selector)})"
        return self.until(f"{matches}.length && [...{matches}].map((one) => one.textContent)")

    def tap(self, name=None, selector="button, a, label"):
        x, y = spot = self.until(f"{_CENTRE}({json.dumps(selector)}, {json.dumps(name)})")
        when, where = self._last_tap
        if math.dist(spot, where) < NEAR_PIXELS:
            time.sleep(max(0, when + DOUBLE_TAP_SECONDS - time.monotonic()))
        press = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})
        self._last_tap = (time.monotonic(), spot)
        return self.settled()

    def press(self, keys):
        actions = [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keyboard", "actions": actions})
        return self.settled()

    def choose_file(self, name, content):
        self.driver.evaluate(f"{_CHOOSE}('{name}', '{base64.b64encode(content).decode()}')")
        return self

    def colours(self):
        """Those of each coloured row."""
        return self.driver.evaluate("""[...document.querySelectorAll(".row:has([data-colour])")]
            .map((row) => [...row.querySelectorAll(".tile")].map((tile) => tile.dataset.colour).join(""))""")

    def fits(self):
        """Whether nothing scrolls sideways, and every key is on the screen."""
        return self.driver.evaluate("""[...document.querySelectorAll("html, main, .scroller, .stage, .panel")]
            .every((part) => part.scrollWidth <= part.clientWidth + 1) && [...document.querySelectorAll(".key")]
            .every((key) => key.getBoundingClientRect().bottom <= innerHeight)""")
