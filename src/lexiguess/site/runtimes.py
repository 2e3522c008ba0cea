"""Others' code that runs or builds a site, pinned by checksum. npm and pip fetch it once from the user's registries."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from lexiguess._base import disk_cache
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import LexiguessError
from lexiguess.site.archives import Files

_OLDEST_NODE = 18
_FETCH_SECONDS = 600


@dataclass(frozen=True)
class Runtime:
    name: str
    version: str
    sha256: str
    command: Callable[[str], Sequence[str]]
    """Given the version, the command that saves the package in the working folder."""

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def _npm_pack(package: str, version: str) -> list[str]:
    options = ["--ignore-scripts", "--loglevel=error", "--fetch-retries=1"]
    return [_node_program("npm"), "pack", *options, f"{package}@{version}"]


def _pip_download(version: str) -> list[str]:
    wheel = ["--only-binary=:all:", "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
    return [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--retries=1", *wheel, f"numpy=={version}"]


PYODIDE = Runtime(
    "Pyodide",
    "314.0.7",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    partial(_npm_pack, "pyodide"),
)
NUMPY = Runtime("NumPy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc", _pip_download)
XZ = Runtime(
    "xz-decompress",
    "0.2.3",
    "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c",
    partial(_npm_pack, "xz-decompress"),
)
ESBUILD = Runtime(
    "esbuild",
    "0.28.2",
    "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa",
    partial(_npm_pack, "esbuild-wasm"),
)
ALL = (PYODIDE, NUMPY, XZ, ESBUILD)


@cache
def files_of(runtime: Runtime) -> Files:
    """The files in a runtime's package."""
    package = io.BytesIO(fetch(runtime))
    if package.getvalue().startswith(b"PK"):
        with zipfile.ZipFile(package) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    with tarfile.open(fileobj=package) as tar:
        return {each.name.removeprefix("package/"): file.read() for each in tar if (file := tar.extractfile(each))}


def fetch(runtime: Runtime) -> bytes:
    """A runtime's package, from the cache if it is there."""
    name = f"runtimes/{runtime.sha256}"
    if package := disk_cache.load(name):
        return package
    package = _download(runtime)
    if hashlib.sha256(package).hexdigest() != runtime.sha256:
        message = tr("The download of {runtime} has the wrong checksum, so it was not used.", runtime=runtime)
        raise LexiguessError("bad_checksum", message)
    disk_cache.store(name, package)
    return package


def node() -> str:
    """The path of a Node.js that can run Pyodide."""
    program = _node_program("node")
    version = subprocess.run([program, "--version"], capture_output=True, text=True, check=False).stdout
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < _OLDEST_NODE:
        raise _needs_node()
    return program


def _node_program(name: str) -> str:
    if program := shutil.which(name):
        return program
    raise _needs_node()


def _needs_node() -> LexiguessError:
    message = tr(
        "Building a site needs Node.js {version} or later, with npm. Install it, and try again.", version=_OLDEST_NODE
    )
    return LexiguessError("missing_node", message)


def _download(runtime: Runtime) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(
                runtime.command(runtime.version),
                cwd=folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=_FETCH_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise _not_fetched(runtime, tr("no answer came")) from None
        saved = [path for path in Path(folder).iterdir() if path.is_file()]
        if done.returncode or len(saved) != 1:
            raise _not_fetched(runtime, quoted(done.stderr.strip().partition("\n")[0], 200))
        return saved[0].read_bytes()


def _not_fetched(runtime: Runtime, reason: str) -> LexiguessError:
    message = tr(
        "Cannot fetch {runtime}: {reason}. The first build needs the network; later ones do not.",
        runtime=runtime,
        reason=reason,
    )
    return LexiguessError("fetch_failed", message)
