import os
import subprocess
import sys

import pytest

HELPER = "from lexiguess._compiled import kernel\n@kernel\ndef step(n):\n    return n + {}\n"
MAIN = """
import logging, sys
import lexiguess
lexiguess.__path__.append(sys.path[0])
logging.basicConfig(level="INFO")
from lexiguess._compiled import kernel
from lexiguess._helper import step
@kernel("i8(i8)")
def climb(n):
    return step(climb(n - 1)) if n else 0
print(climb(3))
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "main.py").write_text(MAIN)
    (tmp_path / "_helper.py").write_text(HELPER.format(1))
    env = os.environ | {"LEXIGUESS_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, tmp_path / "main.py"]
    return lambda: subprocess.Popen(command, env=env, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def outcome(process):
    """What it printed, and whether it compiled."""
    out, err = process.communicate()
    return out.strip(), "Compiling" in err


def test_the_cache_is_shared_rebuilt_when_damaged_and_follows_a_helper_in_another_file(start, tmp_path):
    assert [outcome(process)[0] for process in [start(), start()]] == ["3", "3"]
    assert outcome(start()) == ("3", False)
    for entry in (tmp_path / "cache" / "kernels").iterdir():
        entry.write_bytes(entry.read_bytes()[:500])
    assert outcome(start()) == ("3", True)
    (tmp_path / "_helper.py").write_text(HELPER.format(10))
    assert outcome(start()) == ("30", True)
