"""A bot for the tests: `python bots.py FAULT FOLDER`.

It plays the likeliest word, but meets its second request with the fault, once. FOLDER gets the requests that it read.
"""

import json
import os
import sys
import time

fault, folder = sys.argv[1:]


def start_a_child():
    """It outlives its parent unless it is killed, and holds the file `lock` while it lives."""
    import subprocess

    script = "import filelock, sys, time; held = filelock.FileLock(sys.argv[1]).acquire(); print(); time.sleep(60)"
    child = subprocess.Popen([sys.executable, "-c", script, f"{folder}/lock"], stdout=subprocess.PIPE)
    child.stdout.readline()


def misbehave(request):
    if fault == "hang":
        time.sleep(60)
    elif fault == "crash":
        sys.exit("out of ideas")
    elif fault == "close":
        os.close(1)
        time.sleep(60)
    elif fault == "junk":
        os.write(1, b"thinking\x1b[2J\xff\n")
    elif fault == "stale":
        print(json.dumps({"id": request["id"] - 1, "guess": "batch"}))
    elif fault == "nested":
        print("[" * 5000)
    while fault == "flood":
        os.write(1, b"x" * 4096)
    while fault == "noise":
        os.write(2, b"x" * 4096)


def guess_for(request):
    if fault == "illegal" and not request["illegal"]:
        return "zzzzz"
    if request["game"] == "hangman":
        return next(letter for letter in request["candidates"][0] if letter not in request["pattern"])
    return next(board["candidates"][0] for board in request["boards"] if not board["solved"])


if "LEXIGUESS_TEST_CHILD" in os.environ:
    start_a_child()
for line in sys.stdin:
    request = json.loads(line)
    with open(f"{folder}/requests", "a") as log:  # noqa: PTH123
        log.write(line)
    if request["id"] == 2:
        misbehave(request)
    print(json.dumps({"id": request["id"], "guess": guess_for(request)}))
print("goodbye")
open(f"{folder}/ended", "w").close()  # noqa: PTH123
