"""Joining the page's modules and style sheets. Offline, each file costs a few milliseconds in the service worker."""

import re
import subprocess
import tempfile
from pathlib import Path

from lexiguess._base.messages import quoted, tr
from lexiguess.errors import LexiguessError
from lexiguess.site import archives, runtimes
from lexiguess.site.archives import Files, within

_ENTRIES = ("js/site/start.js", "js/site/worker.js")
"""They keep their places. Modules that find files from `import.meta.url` must lie as deep as these."""
_OLDEST_BROWSER = "safari16.4"
"""It cannot run the page, but must be able to parse the script in order to be told so."""
_STYLES = "css/site.css"
_LINK = re.compile(r'^ *<link rel="stylesheet" href="(.*)">\n', re.MULTILINE)


def bundled(page: Files) -> Files:
    """The same page, with one script, one for its worker, and one style sheet."""
    index = page["index.html"].decode()
    scripts = {name: source for name, source in page.items() if name.startswith("js/")}
    recipe = {"recipe": Path(__file__).read_bytes() + runtimes.ESBUILD.sha256.encode()}
    return {name: content for name, content in page.items() if not name.startswith(("js/", "css/"))} | {
        "index.html": _LINK.sub("", index).encode(),
        _STYLES: b"\n".join(page[name] for name in (*_LINK.findall(index), _STYLES)),
        **archives.cached("scripts", scripts | recipe, lambda: _joined(scripts)),
    }


def _joined(scripts: Files) -> Files:
    options = ["--bundle", "--minify", "--format=esm", "--charset=utf8", f"--target={_OLDEST_BROWSER}"]
    with tempfile.TemporaryDirectory() as folder:
        archives.write(Path(folder), scripts | within("esbuild", runtimes.files_of(runtimes.ESBUILD)))
        command = [
            runtimes.node(),
            "esbuild/bin/esbuild",
            *_ENTRIES,
            *options,
            "--outbase=.",
            "--outdir=out",
            "--log-level=error",
        ]
        done = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False
        )
        if done.returncode:
            reason = quoted(done.stderr.strip().partition("\n")[0], 300)
            raise LexiguessError("esbuild_failed", tr("Node.js could not run esbuild: {reason}.", reason=reason))
        return archives.files_in(Path(folder, "out"))
