"""What tests need from outside the repository, and how they behave without it."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("LEXIGUESS_TEST_DATA") or ROOT.parent / "shared" / "data")


def unavailable(reason):
    """Skip the test; in CI, where everything is installed, fail it."""
    if os.environ.get("LEXIGUESS_TEST_EVERYTHING"):
        pytest.fail(reason)
    pytest.skip(reason)


def shared_file(name):
    """A real game's word list. These belong to their authors, so the repository holds none."""
    path = DATA / name
    if not path.is_file():
        # Without the folder even CI skips, so that anyone can pass it. With it, a missing list is a fault.
        absent = unavailable if DATA.is_dir() else pytest.skip
        absent(f"needs the word list {name}; set LEXIGUESS_TEST_DATA to the folder that has it")
    return path
