"""A host that serves a folder and does nothing more, on loopback, and the site that the tests put on it."""

import gzip
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

from lexiguess.errors import LexiguessError
from lexiguess.site.build import build
from lexiguess.words.lexicon import Lexicon
from tests.support import unavailable

SUB_PATH = "/any/sub-path/"


def build_site(folder, lexicon=None, seed=None):
    try:
        build(folder, lexicon or Lexicon(), seed)
    except LexiguessError as error:
        if error.code not in ("missing_node", "fetch_failed"):
            raise
        unavailable(f"needs a static site: {error.message}")
    return folder


def shared_site(tmp_path_factory):
    """The site of the bundled words, built once for all the processes of a test run. No test may change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        return folder if (folder / "index.html").exists() else build_site(folder)


def copy_of(site, folder):
    return Path(shutil.copytree(site, folder))


class StaticHost:
    """`sent` lists each (path, bytes). The files whose paths contain `cut` break off halfway, and `held` ones wait.

    `others` has the folders of more sites, by their paths on this host.
    """

    def __init__(self, folder, compress=False):
        self.folder, self.compress = folder, compress
        self.sent, self.cut, self.held, self.release = [], None, None, threading.Event()
        self.port, self.others = 0, {}

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        """After a stop, on the same port."""
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self), bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.handle_error = lambda *_: None  # a browser that has gone away
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        self.release.set()
        self._server.shutdown()
        self._server.server_close()

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments)

    def do_GET(self):
        address, sites = self.path.partition("?")[0], {SUB_PATH: self.host.folder} | self.host.others
        top = max(filter(address.startswith, sites), key=len, default=SUB_PATH)
        name = address.removeprefix(top) or "index.html"
        path = sites[top] / name
        if name.startswith("/") or ".." in name or not path.is_file():
            return self.send_error(404)
        if self.host.held and self.host.held in name:
            self.host.release.wait()
        content = path.read_bytes()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        if self.host.compress and path.suffix not in (".bin", ".png", ".woff2"):
            content = gzip.compress(content, 6)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.host.sent.append((name, len(content)))
        self.wfile.write(content[: len(content) // 2] if self.host.cut and self.host.cut in name else content)
        return None

    def log_message(self, *_):
        pass
