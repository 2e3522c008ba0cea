"""Real servers in processes of their own, on loopback."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from http.client import HTTPConnection

SERVE = (sys.executable, "-m", "lexiguess", "serve", "--no-browser", "--port", "0")

TRACEBACK = re.compile(r'^ +(\| +)?File ".*", line \d+', re.MULTILINE)
_running = []


def check_no_traceback(log):
    assert not TRACEBACK.search(log), f"The server logged a traceback:\n{log[:5000]}"


def check_running_servers():
    """For those that outlive a test. A traceback fails only the test during which it was logged."""
    for server in _running:
        server.check_log()


def allow_open_files(count):
    """For a client with many connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))


@dataclass
class Reply:
    status_code: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Server:
    """Runs a command that prints its http://HOST:PORT. `get` and `post` work as those of Flask's test client.

    Leaving its block fails if it has logged a traceback.
    """

    def __init__(self, *command, env=None, **options):
        self._log = tempfile.NamedTemporaryFile("ab")  # noqa: SIM115 (closed on leaving the block)
        self._checked = 0
        self.process = subprocess.Popen(
            [str(part) for part in command], stdout=self._log, stderr=self._log, env=os.environ | (env or {}), **options
        )

    def __enter__(self):
        deadline = time.monotonic() + 120
        while not (address := re.search(r"http://[\w.]+:(\d+)\D", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.05)
        self.port = int(address[1])
        _running.append(self)
        return self

    def __exit__(self, *_):
        _running.remove(self)
        self.process.terminate()
        self.process.wait()
        with self._log:
            self.check_log()

    def check_log(self):
        news = self.log[self._checked :]
        self._checked += len(news)
        check_no_traceback(news)

    @property
    def log(self):
        with open(self._log.name, encoding="utf-8", errors="replace") as file:  # noqa: PTH123
            return file.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def get(self, path, headers=None):
        return self._request("GET", path, None, headers or {})

    def post(self, path, json=None, data=None, headers=None):
        body = data if json is None else _dumps(json)
        return self._request("POST", path, body, {"Content-Type": "application/json", **(headers or {})})

    def _request(self, method, path, body, headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, dict(response.headers), response.read().decode())
        finally:
            connection.close()


_dumps = json.dumps
