import hashlib
import sys

import pytest

from lexiguess.errors import LexiguessError
from lexiguess.site import runtimes

PACKAGE = b"a package"


def runtime(code):
    return runtimes.Runtime(
        "Thing", "1.0", hashlib.sha256(PACKAGE).hexdigest(), lambda _: [sys.executable, "-Sc", code]
    )


def saving(content):
    return runtime(f"open('thing.tgz', 'wb').write({content!r})")


OFFLINE = runtime("raise SystemExit('no route to host')")


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LEXIGUESS_CACHE", str(tmp_path))


def test_a_runtime_is_fetched_once():
    assert runtimes.fetch(saving(PACKAGE)) == PACKAGE
    assert runtimes.fetch(OFFLINE) == PACKAGE


def test_a_download_with_another_checksum_is_neither_used_nor_kept():
    with pytest.raises(LexiguessError, match=r"Thing 1\.0 has the wrong checksum"):
        runtimes.fetch(saving(b"another package"))
    with pytest.raises(LexiguessError, match=r"no route to host.*needs the network"):
        runtimes.fetch(OFFLINE)


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    for needs_it in (runtimes.node, lambda: runtimes.fetch(runtimes.PYODIDE)):
        with pytest.raises(LexiguessError, match=r"needs Node\.js 18"):
            needs_it()
