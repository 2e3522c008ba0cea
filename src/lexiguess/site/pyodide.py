"""Running a Python script on the browser's interpreter, under Node.js."""

import json
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import cachetools

from lexiguess.site import archives, runtimes

PACKAGE = Path(__file__).parent.parent


def run(
    script: str,
    folders: Mapping[str, Path] | None = None,
    arguments: Sequence[str] = (),
    environment: Mapping[str, str] | None = None,
) -> subprocess.CompletedProcess[str]:
    """Run source code, which can import NumPy, cachetools and lexiguess. An exception gives status 1 and a traceback.

    `folders` are this machine's, by the path at which the script sees them, such as /checkout. They are on `sys.path`.
    """
    node = runtimes.node()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for folder, runtime in (("pyodide", runtimes.PYODIDE), ("packages", runtimes.NUMPY)):
            archives.write(scratch / folder, runtimes.files_of(runtime))
        sources = {"/source/lexiguess": PACKAGE, "/source/cachetools": Path(cachetools.__file__).parent}
        mounts = {"/packages": scratch / "packages", **sources, **(folders or {})}
        job = {
            "pyodide": str(scratch / "pyodide"),
            "mounts": {inside: str(outside.resolve()) for inside, outside in mounts.items()},
            "path": ["/packages", "/source", *(folders or {})],
            "arguments": list(arguments),
            "environment": dict(environment or {}),
            "script": script,
        }
        command = [node, str(Path(__file__).with_name("pyodide.mjs"))]
        return subprocess.run(command, input=json.dumps(job), capture_output=True, encoding="utf-8", check=False)
