"""Use an installed lexiguess from an empty folder: its commands, and the page on its server and on its static site.

python -m tests.installed PATH/TO/lexiguess
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import CHROMIUM_FLAGS
from tests.browser.player import PHONE, Player
from tests.servers import Server
from tests.static_host import StaticHost
from tools.letters.boards import draw_game

ROWS = ["CRANE=GG-Y-", "ROUND=YY-Y-"]
SECRET = "CROWN"
ENGINE_START_MS = 120_000  # of the static site, on a busy machine


def check_commands(lexiguess, folder):
    def command(*arguments):
        return json.loads(subprocess.check_output([lexiguess, *arguments, "--json"], cwd=folder))

    assert command("suggest", *ROWS)["suggestions"][0]["word"] == SECRET
    assert [f"{row['guess']}={row['feedback']}" for row in command("read", "board.png")["rows"]] == ROWS
    assert command("suggest", "--lang", "pt", "acoes=.....")["suggestions"]
    assert command("hangman", "bench", "--length", "9", "--sample", "20", "--charts", "charts")["wins"] > 10


def check_saved_game(server):
    game = server.post("/api/v1/games", {"kind": "wordle", "lang": "en", "turns": 0}).json
    while game["status"] == "playing":
        advice = server.post("/api/v1/wordle/suggest", {"lang": "en", "rows": game["rows"]}).json
        game = server.post(f"/api/v1/games/{game['id']}/guesses", {"guess": advice["suggestions"][0]["word"]}).json
    assert game["status"] == "won"


def check_page(browser, address, folder):
    """From a screenshot to its rows and a suggestion."""
    player = Player.arrive(browser, PHONE, address).open("#/assistant?lang=en")
    player.find("[type=file]").first.set_input_files(folder / "board.png")
    expect(player.find(".suggestion").first).to_contain_text(SECRET, timeout=ENGINE_START_MS)
    assert (player.rows(), player.errors) == (ROWS, [])
    player.page.context.close()


def check(lexiguess, browser, folder):
    draw_game(ROWS).save(folder / "board.png")
    check_commands(lexiguess, folder)
    with Server(lexiguess, "serve", "--port", 0, "--no-browser", "--database", "games.db", cwd=folder) as server:
        check_saved_game(server)
        check_page(browser, f"http://127.0.0.1:{server.port}/", folder)
    subprocess.run([lexiguess, "site", "public"], cwd=folder, check=True)
    with StaticHost(folder / "public") as host:
        check_page(browser, host.url, folder)


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as empty,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS) as chromium,
    ):
        check(sys.argv[1], chromium, Path(empty))
    print(f"{sys.argv[1]} works")
