"""The rule that a test fails if a server logs a traceback, tried on tests that break it."""

import subprocess
import sys

from tests.support import ROOT

TESTS = """
import asyncio
import sys

import pytest

from lexiguess.api.failures import log_crash
from tests.servers import Server

CRASHES_WHEN_ASKED = '''
from http.server import BaseHTTPRequestHandler, HTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        {}[self.path]
server = HTTPServer(("127.0.0.1", 0), Handler)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
'''

@pytest.fixture(scope="module")
def server():
    with Server(sys.executable, "-c", CRASHES_WHEN_ASKED) as running:
        yield running

def test_in_this_process():
    try:
        {}[0]
    except KeyError as error:
        log_crash(error, "GET", "/")

def test_in_the_event_loop():
    async def crash_in_a_callback():
        asyncio.get_running_loop().call_soon(lambda: {}[0])
        await asyncio.sleep(0)

    asyncio.run(crash_in_a_callback())

def test_in_another(server):
    with pytest.raises(OSError):
        server.get("/")

def test_after_those(server):
    pass
"""


def test_only_the_test_during_which_a_traceback_is_logged_fails(tmp_path):
    (tmp_path / "test_sample.py").write_text(TESTS)
    command = [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-rE", "-q", tmp_path, f"--rootdir={tmp_path}"]
    lines = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout.splitlines()
    failed = [line.split("::")[1].split()[0] for line in lines if line.startswith("ERROR ") and "::" in line]
    assert failed == ["test_in_this_process", "test_in_the_event_loop", "test_in_another"]
