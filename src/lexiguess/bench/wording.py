"""What a report says in sentences and small tables, for the terminal and for notebooks alike."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from lexiguess._base.messages import masked, number, plural, tr

if TYPE_CHECKING:
    from lexiguess.bench import hangman_report, wordle_report


def wordle_findings(report: "wordle_report.Report") -> Iterator[str]:
    def shown(secrets: str) -> str:
        return " ".join(masked(word, word in report.offensive) for word in secrets.split())

    if hardest := report.hardest_turns:
        yield tr("Hardest: {words}", words=", ".join(f"{shown(game.secret)} ({n})" for game, n in hardest.items()))
    yield from _setbacks(report)
    if any(setback.penalty and not report.played[game].won for game, setback in report.setbacks.items()):
        yield tr("A game left unsolved counts as one turn more than the limit.")


def hangman_findings(report: "hangman_report.Report") -> Iterator[str]:
    every, common = (
        ", ".join(f"{masked(word.secret, word.offensive)} ({word.misses})" for word in words)
        for words in (report.hardest, report.hardest_common)
    )
    if every:
        yield tr("Hardest for {strategy}, with the misses to find each: {words}", strategy=report.strategy, words=every)
    if common and 2 * sum(word.common for word in report.hardest) < len(report.hardest):  # or it would be a repeat
        yield tr("Among the common words: {words}", words=common)
    yield from _setbacks(report)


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


def _setbacks(report: "wordle_report.Report | hangman_report.Report") -> Iterator[str]:
    """The forfeits of each kind, with the reason for the first."""
    if illegal := sum(len(setback.illegal) for setback in report.setbacks.values()):
        yield plural(illegal, "{count} guess was illegal.", "{count} guesses were illegal.")
    reasons = defaultdict(list)
    for _, setback in sorted(report.setbacks.items()):
        if setback.forfeit:
            reasons[setback.forfeit.code].append(setback.forfeit.message)
    for messages in reasons.values():
        yield plural(
            len(messages),
            "{count} game was forfeited: {reason}",
            "{count} games were forfeited. The first: {reason}",
            reason=messages[0],
        )
