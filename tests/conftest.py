import io
import json
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from lexiguess.cli import run
from tests.support import shared_file

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process: `cli("score", "speed", "abide", typed="...")`."""

    def invoke(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return invoke


@pytest.fixture(scope="session")
def original():
    """The original Wordle: 12,972 accepted words and 2,315 answers."""
    from lexiguess.words.lexicon import Lexicon

    return Lexicon(shared_file("en/guesses-12972.txt"), shared_file("en/answers-2315.txt"))
