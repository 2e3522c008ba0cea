"""Use an installed lexiguess from an empty folder: the page, a suggestion, a game and a Hangman bench.

python smoke.py PATH/TO/lexiguess
"""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request

LOOPBACK = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(url, body=None):
    data = None if body is None else json.dumps(body).encode()
    with LOOPBACK.open(urllib.request.Request(url, data, {"Content-Type": "application/json"}), timeout=120) as reply:
        return json.load(reply) if "/api/" in url else reply.read().decode()


def check(lexiguess, folder):
    def command(*arguments):
        return json.loads(subprocess.check_output([lexiguess, *arguments, "--json"], cwd=folder))

    assert command("suggest", "crane=gg.y.", "round=yy.y.")["suggestions"][0]["word"] == "CROWN"
    assert command("suggest", "--lang", "pt", "acoes=.....")["suggestions"]
    assert command("hangman", "bench", "--length", "9", "--sample", "20", "--charts", "charts")["wins"] > 10

    serve = [lexiguess, "serve", "--port", "0", "--no-browser", "--database", "games.db"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://[\w.]+:\d+", line)))
            script = re.search(r'<script[^>]* src="([^"]+)"', ask(url))[1]
            assert ask(f"{url}/{script}")
            game = ask(f"{url}/api/v1/games", {"kind": "wordle", "lang": "en", "turns": 0})
            while game["status"] == "playing":
                advice = ask(f"{url}/api/v1/wordle/suggest", {"lang": "en", "rows": game["rows"]})
                game = ask(f"{url}/api/v1/games/{game['id']}/guesses", {"guess": advice["suggestions"][0]["word"]})
            assert game["status"] == "won"
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as empty:
        check(sys.argv[1], empty)
    print(f"{sys.argv[1]} works")
