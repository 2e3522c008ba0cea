"""Print `results` as the WebAssembly build finds them, in Pyodide under Node: `python -m tests.core.in_pyodide`."""

import sys

from lexiguess.site.pyodide import run
from tests.support import ROOT

if __name__ == "__main__":
    done = run("from tests.core.results import results; print(results())", {"/checkout": ROOT})
    sys.stdout.write(done.stdout)
    sys.exit(done.stderr if done.returncode else 0)
