"""A server's first answers with nothing cached, as on a first run or a serverless host's cold start.

Run it with the Python of a fresh `pip install -r requirements.txt`, and the size is that of a deployment.
"""

import sysconfig
import tempfile
import time
from pathlib import Path

from benchmarks.harness import Report, options
from tests.servers import SERVE, Server

ROWS = [{"guess": "salet", "feedback": "..y.."}]


def installed_megabytes() -> float:
    """Without bytecode and pip itself, which Vercel leaves out or does not count."""
    root = Path(sysconfig.get_path("purelib"))
    files = (file for file in root.rglob("*") if file.is_file() and file.suffix != ".pyc")
    tools = ("pip", "setuptools")
    return sum(file.stat().st_size for file in files if file.relative_to(root).parts[0] not in tools) / 2**20


def main() -> None:
    options(__doc__).parse_args()
    report = Report()
    with tempfile.TemporaryDirectory() as folder:
        for state in ("Nothing cached", "Second start"):
            start = time.perf_counter()
            with Server(*SERVE, "--database", Path(folder, "games"), env={"LEXIGUESS_CACHE": folder}) as server:
                for name, path, body in (
                    ("the page", "/", None),
                    ("a new game", "/api/v1/games", {}),
                    ("an entropy suggestion", "/api/v1/wordle/suggest", {"rows": ROWS, "strategy": "entropy"}),
                    ("a best suggestion", "/api/v1/wordle/suggest", {"rows": ROWS}),
                ):
                    reply = server.get(path) if body is None else server.post(path, body)
                    assert reply.status_code < 300, reply.text
                    report.figure(f"{state}: from the start to {name}", time.perf_counter() - start, "s", at_most=30)
                while not server.get("/api/v1/lexicons").json["ready"]:
                    time.sleep(0.1)
                report.figure(f"{state}: until Hangman is ready too", time.perf_counter() - start, "s")
    report.figure("Installed packages (Vercel takes 500 MB)", installed_megabytes(), "MB")
    report.finish()


if __name__ == "__main__":
    main()
