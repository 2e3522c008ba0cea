"""Print what every build of the core must agree on: `python -m tests.core.results`."""

import json

from tests.core import hangman_results, wordle_results


def results():
    return json.dumps({"wordle": wordle_results.results(), "hangman": hangman_results.results()}, indent=1)


if __name__ == "__main__":
    print(results())
