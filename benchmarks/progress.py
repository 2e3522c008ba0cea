"""How soon the progress of 1,000 scored games shows, on a server and on the static site; and how true its chances are.

A careless player's games are scored by the page itself, and then copied over 1,000 days. Times are the page's own, in
Chromium, until the months, the habits and the figures of five openers are all there. The debugger slows
the site's engine.
"""

import json
import random
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Report, options, timings
from benchmarks.serving import warm_server
from lexiguess._base.limit import Limit
from lexiguess.wordle.advice.openers import best_opener, opener_figures
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.patterns import patterns
from lexiguess.wordle.position import Wordle
from tests.browser.conftest import CHROMIUM_FLAGS
from tests.engines.drivers import program
from tests.static_host import StaticHost, build_site

Json = dict[str, Any]

GAMES, DIFFERENT = 1_000, 30
OPENERS = ("ADIEU", "CRANE", "AUDIO", "STARE", "HOUSE")
SETUP = {"lang": "en", "length": 5, "accents": "fold", "mode": "normal", "turns": 6, "boards": 1}

_WATCH = """new MutationObserver(() => {
    const isWhole = document.querySelector(".costliest") && document.querySelector(".openers .marked");
    window.shownAt = isWhole ? (window.shownAt ?? performance.now()) : undefined;
}).observe(document, { childList: true, subtree: true })"""
_SHOWN_AT = """async () => {
    for (let waits = 0; !window.shownAt; waits++) {
        if (waits > 2400) throw new Error("The progress did not show.");
        await new Promise((resume) => setTimeout(resume, 50));
    }
    return window.shownAt;
}"""
_FORGET = """Object.keys(localStorage).filter((key) => /seen.(progress|openers)/.test(key))
    .forEach((key) => localStorage.removeItem(key))"""


def careless_game(chance: random.Random) -> Json:
    """Most guesses are likely words that fit, and the others any common word."""
    board = Wordle()
    common = board.vocabulary.spellings[board.vocabulary.common].tolist()
    secret, guess = chance.choice(common), chance.choice(OPENERS)
    while not (board := board.play(guess, score(guess, secret))).solved and board.turns_left:
        guess = chance.choice(board.candidates[:4] if chance.random() < 0.8 else common)
    guesses = [row.guess for row in board.rows]
    return {"kind": "wordle", "setup": SETUP, "guesses": guesses, "secret": secret, "won": board.solved, "series": "s"}


def history(games: list[Json], count: int) -> str:
    """As the browser stores it, with a game a day up to today."""
    days = (date.today() - timedelta(ago) for ago in reversed(range(count)))
    dated = [game | {"id": f"{day:%Y%m%d}" * 4, "at": f"{day}T12:00"} for day, game in zip(days, cycle(games))]
    return json.dumps({"version": 1, "data": {"games": dated}}, separators=(",", ":"))


@contextmanager
def opened(url: str, stored: str) -> Iterator[Page]:
    origin = {"origin": "/".join(url.split("/")[:3]), "localStorage": [{"name": "lexiguess.history", "value": stored}]}
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS) as browser:
        page = browser.new_page(storage_state={"origins": [origin]}, locale="en")
        page.set_default_timeout(120_000)
        page.add_init_script(_WATCH)
        page.goto(f"{url}#/history")
        yield page


def scored(url: str, games: list[Json]) -> list[Json]:
    with opened(url, history(games, len(games))) as page:
        page.click("[data-focus=score]")
        page.wait_for_selector("[data-focus=score]", state="detached")
        return list(json.loads(page.evaluate("localStorage['lexiguess.history']"))["data"]["games"])


def seconds(page: Page, *, reloads: bool, forgets: bool) -> float:
    page.wait_for_selector("#progress", state="hidden")
    if forgets:
        page.evaluate(_FORGET)
    if reloads:
        start = 0
        page.reload()
    else:
        page.evaluate("location.hash = '#/review'")
        page.wait_for_selector(".history", state="detached")
        start = page.evaluate("location.hash = '#/history', performance.now()")
    return float(page.evaluate(_SHOWN_AT) - start) / 1000


def in_the_page(report: Report, name: str, page: Page, repeat: int) -> None:
    page.evaluate(_SHOWN_AT)
    page.wait_for_timeout(8000 if name == "Site" else 0)  # for it to be kept, with its snapshot
    for case, reloads, forgets in (
        ("a new visit, with the last figures stored", True, False),
        ("from another section, all worked out afresh", False, True),
        ("a new visit, all worked out afresh", True, True),
    ):
        taken = median(seconds(page, reloads=reloads, forgets=forgets) for _ in range(repeat))
        report.figure(f"{name}: {case}", taken, "s", at_most=1)


def chance_within(board: Wordle, guess: str, turns: int) -> float:
    """Of a win, by following the assistant after every feedback."""
    codes, chance = patterns(board.vocabulary, guess, board.candidate_ids), 0.0
    for code in np.unique(codes):
        after, share = board.play(guess, Feedback.from_code(code, 5)), board.chances[codes == code].sum()
        if after.solved or turns > 1:
            chance += share * (after.solved or chance_within(after, best_opener(after, Limit()), turns - 1))
    return chance


def largest_error(words: tuple[str, ...]) -> float:
    rated = (opener_figures(Wordle(), word, Limit()) for word in words)
    pairs = [(each.word, *pair) for each in rated for pair in ((3, each.within_three), (4, each.within_four))]
    return max(abs(chance - chance_within(Wordle(), word, turns)) for word, turns, chance in pairs)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("parts", nargs="*", default=["server", "site", "chances"])
    parser.add_argument("--repeat", type=int, default=5)
    asked, report, chance = parser.parse_args(), Report(), random.Random(1)
    with warm_server() as server:
        url = f"http://127.0.0.1:{server.port}/"
        stored = history(scored(url, [careless_game(chance) for _ in range(DIFFERENT)]), GAMES)
        report.figure("A scored game in the browser's storage", len(stored) / GAMES, "characters")
        if "server" in asked.parts:
            with opened(url, stored) as page:
                with page.expect_request("**/progress") as sent:
                    page.reload()
                body = sent.value.post_data_json
                taken = median(timings(lambda: server.post("/api/v1/progress", body)))
                report.figure("Server: the request alone", taken, "s")
                in_the_page(report, "Server", page, asked.repeat)
    if "site" in asked.parts:
        with (
            tempfile.TemporaryDirectory() as folder,
            StaticHost(build_site(Path(folder, "site"))) as host,
            opened(host.url, stored) as page,
        ):
            in_the_page(report, "Site", page, asked.repeat)
    if "chances" in asked.parts:
        error = 100 * largest_error(OPENERS)
        report.figure(
            "An opener's chances, against following the assistant: largest error", error, "points", at_most=1.5
        )
    report.finish()


if __name__ == "__main__":
    main()
