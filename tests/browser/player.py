"""Someone using the page."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.servers import TRACEBACK
from tests.support import ROOT

STATIC = ROOT / "src" / "lexiguess" / "page"

SMALL_PHONE = (320, 568)
ANDROID = (360, 640)
PHONE = (390, 844)
DESKTOP = (1280, 800)

# The first request in each language waits for its words to be built.
PATIENCE_MS = 30_000

_SETTLED = """async (patience) => {
    const has = (selector) => document.querySelector(selector);
    for (const start = performance.now(); performance.now() - start < patience; ) {
        await new Promise((resume) => setTimeout(resume, 15));
        if (has("h1") && !has(".unstarted, .waiting, [aria-busy=true], #progress:not([hidden])")) return true;
    }
}"""

# The page drops the second half of a double tap. A test taps faster than any finger, and unevenly on a busy machine,
# so events get a clock of their own, on which each tap comes `tapGap` milliseconds after the last.
_TAP_CLOCK = """{
    let now = 0;
    addEventListener("pointerdown", () => (now += window.tapGap ?? 1000), { capture: true });
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => now });
}"""

# A fresh profile is refused it, and the static site would say so after each test's first finished game.
_LASTING_STORAGE = "if (navigator.storage) StorageManager.prototype.persist = async () => true;"

_SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("main, .scroller, .stage, .panel, dialog")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.className || part.tagName)"""

_ROWS = """(board) => [...board.querySelectorAll(".row:not(.empty):not(.current)")].map((row) => {
    const tiles = [...row.querySelectorAll(".tile")];
    return `${tiles.map((tile) => tile.textContent).join("")}=${tiles.map((tile) => tile.dataset.colour).join("")}`;
})"""

_UNCOVERED = """(elements) => elements.length > 0 && elements.every((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]];
    return edges.every((point) => element.contains(document.elementFromPoint(...point)));
})"""


class Player:
    def __init__(self, page, site, touch, errors):
        self.page, self.site, self.touch, self.errors = page, site, touch, errors
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", self._heard)

    @classmethod
    def arrive(cls, browser, size, site, ui="en", theme=None, stored=None, **options):
        """A fresh profile, with touch at a phone's size. `stored` is what its localStorage holds at first."""
        touch = size != DESKTOP
        stored = stored or {}
        if theme:
            stored["lexiguess.preferences"] = json.dumps({"version": 1, "data": {"theme": theme}})
        items = [{"name": name, "value": value} for name, value in stored.items()]
        defaults = {
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": touch,
            "is_mobile": touch,
            "locale": ui,
            "reduced_motion": "reduce",
            "permissions": ["clipboard-read", "clipboard-write"],
            "storage_state": {"origins": [{"origin": "/".join(site.split("/")[:3]), "localStorage": items}]}
            if items
            else None,
        }
        context = browser.new_context(**defaults | options)
        context.add_init_script(_TAP_CLOCK + _LASTING_STORAGE)
        return cls(context.new_page(), site, touch, [])

    def _heard(self, message):
        # The browser logs each refusal of the API, which is an answer and no fault. A site's Python only warns.
        if (message.type == "error" and "/api/v1/" not in message.location["url"]) or TRACEBACK.search(message.text):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def second_tab(self):
        return Player(self.page.context.new_page(), self.site, self.touch, self.errors)

    def open(self, route):
        self.page.goto(self.site + route)
        return self.settled()

    def settled(self):
        """Wait until the view is drawn and no request is under way."""
        assert self.page.evaluate(_SETTLED, PATIENCE_MS), "the page is still busy"
        return self

    def find(self, selector, has_text=None):
        return self.page.locator(selector, has_text=has_text)

    def click(self, name, role="button"):
        """Press the control with this name, in the open dialog if there is one."""
        scope = self.find("dialog[open]") if self.find("dialog[open]").count() else self.page
        scope.get_by_role(role, name=name, exact=True).click()
        return self.settled()

    def type(self, word):
        """On a phone with the on-screen keys, and else with real ones."""
        if not self.touch:
            return self.page.keyboard.type(word.lower())
        if word and not self.find(".keyboard").is_visible():
            self.click("Type a word")
        for letter in word.upper():
            self._touch(f".key[data-key='{letter}']")
        return None

    def enter(self, *words):
        for word in words:
            self.type(word)
            self._touch(".key.enter") if self.touch else self.page.keyboard.press("Enter")
            self.settled()
        return self

    def _touch(self, selector):
        # Much quicker than Locator.tap, which waits several frames to see that the key holds still.
        box = self.find(selector).bounding_box()
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def double_tap(self, control, gap_ms=300):
        """Tap a locator, and then the same spot once the page has answered."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        tap = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        for gap in (gap_ms, None):
            tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.settled().page.evaluate("(gap) => { window.tapGap = gap }", gap)
        return self

    def back(self):
        self.page.go_back()
        return self.settled()

    def focused(self):
        """The name of the control that has the focus, or its tag."""
        return self.page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.tagName")

    def colour(self, row, feedback, board=0):
        """Tap a row's tiles until they show the feedback."""
        tiles = self.find(".board").nth(board).locator(".row").nth(row).locator(".tile")
        for place, colour in enumerate(feedback):
            shown = tiles.nth(place).get_attribute("data-colour") or "-"
            for _ in range(("-YG".index(colour) - "-YG".index(shown)) % 3):
                tiles.nth(place).click()
        return self.settled()

    def rows(self, board=0):
        """As ["CRANE=--Y-G"]."""
        return self.find(".board").nth(board).evaluate(_ROWS)

    def typed(self):
        return "".join(self.find(".row.current").first.locator(".tile").all_text_contents())

    def sees(self, selector):
        """Whether everything that matches is wholly on the screen, with nothing over it."""
        return self.find(selector).evaluate_all(_UNCOVERED)

    def is_told(self, text):
        expect(self.find("#notices")).to_contain_text(text)

    def announcements(self):
        return self.find("#announcer p").all_text_contents()

    def clipboard(self):
        return self.page.evaluate("navigator.clipboard.readText()")

    def sideways(self):
        """The parts of the page that are wider than their room."""
        return self.page.evaluate(_SIDEWAYS)

    def violations(self):
        """What axe finds, as ["rule: element"]."""
        found = Axe().run(self.page).response["violations"]
        return [f"{violation['id']}: {node['target']}" for violation in found for node in violation["nodes"]]
