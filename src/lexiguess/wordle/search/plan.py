"""A strategy as the search finds it, in the vocabulary's ids, and what is known of a cost."""

from collections.abc import Iterator
from typing import NamedTuple


class Plan(NamedTuple):
    guess: int
    wins: bool
    """Whether the guess is one of the secrets that are left."""
    after: dict[int, "Plan"]
    """For each other feedback code."""

    def games(self) -> Iterator[tuple[int, int]]:
        """Each secret, and the guesses that it takes."""
        waiting = [(self, 1)]
        while waiting:
            plan, guesses = waiting.pop()
            if plan.wins:
                yield plan.guess, guesses
            waiting += [(later, guesses + 1) for later in plan.after.values()]


class Finding(NamedTuple):
    """Bounds on a cost, and the plan that attains the upper one."""

    lower: int
    upper: int
    plan: Plan | None = None

    def joined(self, other: "Finding") -> "Finding":
        better = min(self, other, key=lambda finding: (finding.upper, finding.plan is None))
        return better._replace(lower=max(self.lower, other.lower))
