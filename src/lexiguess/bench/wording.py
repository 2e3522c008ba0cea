"""What a report says in sentences and small tables, for the terminal and for notebooks alike."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from lexiguess._base.messages import number, plural, tr

if TYPE_CHECKING:
    from lexiguess.bench.terms import Setback


def review_table(overview: dict[str, Any]) -> tuple[list[str], list[list[str]]]:
    """The headings and rows: each turn's moves, and then all of them."""
    parts = [*enumerate(overview["by_turn"], 1), (tr("All"), overview)]
    rows = [
        [
            str(turn),
            number(p["moves"]),
            number(p["skill"], 1),
            number(p["ignoring_clues"]),
            number(p["guesses_lost"], 3),
        ]
        for turn, p in parts
    ]
    return [tr("Turn"), tr("Moves"), tr("Skill"), tr("Ignore a clue"), tr("Guesses lost per game")], rows


def setback_lines(setbacks: Mapping[int, "Setback"]) -> Iterator[str]:
    """The forfeits of each kind, with the reason for the first."""
    if illegal := sum(len(setback.illegal) for setback in setbacks.values()):
        yield plural(illegal, "{count} guess was illegal.", "{count} guesses were illegal.")
    reasons = defaultdict(list)
    for _, setback in sorted(setbacks.items()):
        if setback.forfeit:
            reasons[setback.forfeit.code].append(setback.forfeit.message)
    for messages in reasons.values():
        yield plural(
            len(messages),
            "{count} game was forfeited: {reason}",
            "{count} games were forfeited. The first: {reason}",
            reason=messages[0],
        )
