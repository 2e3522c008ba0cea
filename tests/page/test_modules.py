"""Runs the tests of the page's modules that need no browser: each `*.test.js` below this folder, in Node.js."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support import ROOT, unavailable

FOLDER = Path(__file__).parent


@pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.test.js")), ids=lambda path: path.relative_to(FOLDER).as_posix()
)
def test_a_module_of_the_page(path):
    if not (node := shutil.which("node")):
        unavailable("needs Node.js 20")
    if not (ROOT / "node_modules" / "fast-check").is_dir():
        unavailable("needs the packages of package.json: run `npm install`")
    run = subprocess.run([node, "--test", path], capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
