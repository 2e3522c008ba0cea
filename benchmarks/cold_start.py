"""A server's first answer with nothing cached, as on a first run or a serverless host's cold start.

Run it with the Python of a fresh `pip install -r requirements.txt`, and the size is that of a deployment.
"""

import sysconfig
import tempfile
import time
from pathlib import Path

from benchmarks.harness import Report, measure, options
from tests.servers import SERVE, Server

FIRST_REQUESTS = {
    "the page": ("/", None, None),
    "a new game": ("/api/v1/games", {}, None),
    "a best suggestion": ("/api/v1/wordle/suggest", {"rows": [{"guess": "salet", "feedback": "..y.."}]}, 3),
    "a Hangman suggestion": ("/api/v1/hangman/suggest", {"pattern": "_a___", "missed": "e"}, 4),
}


def installed_megabytes() -> float:
    """Without bytecode and pip itself, which Vercel leaves out or does not count."""
    root = Path(sysconfig.get_path("purelib"))
    files = (file for file in root.rglob("*") if file.is_file() and file.suffix != ".pyc")
    tools = ("pip", "setuptools")
    return sum(file.stat().st_size for file in files if file.relative_to(root).parts[0] not in tools) / 2**20


def build_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        built = measure(["uv", "build", "--wheel", "--out-dir", folder], {"ZIG_GLOBAL_CACHE_DIR": f"{folder}/zig"})
    assert not built.status
    return built.seconds


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--build", action="store_true", help="also time the build, with uv")
    asked, report = parser.parse_args(), Report()
    with tempfile.TemporaryDirectory() as folder:
        for name, (path, body, most) in FIRST_REQUESTS.items():
            empty = Path(tempfile.mkdtemp(dir=folder))
            start = time.perf_counter()
            with Server(*SERVE, "--database", empty / "games", env={"LEXIGUESS_CACHE": str(empty)}) as server:
                reply = server.get(path) if body is None else server.post(path, body)
                assert reply.status_code < 300, reply.text
                report.figure(f"From the start to {name}", time.perf_counter() - start, "s", at_most=most)
    report.figure("Installed packages", installed_megabytes(), "MB", at_most=260)
    if asked.build:
        report.figure("Building a wheel, with nothing compiled before", build_seconds(), "s", at_most=40)
    report.finish()


if __name__ == "__main__":
    main()
