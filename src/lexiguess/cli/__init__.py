"""The command line. It only translates: parse, call the library, present."""

import sys
from collections.abc import Sequence
from typing import NoReturn


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return its exit status."""
    try:
        from lexiguess.cli.app import dispatch  # in here, so that an early Ctrl-C is as quiet as a late one

        return dispatch(list(arguments))
    except KeyboardInterrupt:
        return 130


def main() -> NoReturn:
    sys.exit(run(sys.argv[1:]))
