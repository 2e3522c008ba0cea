"""A league's table as CSV, and as a text to post in the chat."""

from lexiguess._base.csv_text import csv_text
from lexiguess._base.messages import labelled, number, plural, tr
from lexiguess.play.league.table import Player, Table

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_POSTED = 20  # players
_COLUMNS = ("rank", "name", "played", "won", "mean", "relative", "relative_rank", "streak", "best_streak")


def heading(table: Table) -> str:
    return f"{table.title} · {table.month or tr('all time')}"


def signed(value: float) -> str:
    text = number(abs(value), 2)
    return text if round(value, 2) == 0 else f"{'+' if value > 0 else '-'}{text}"


def spread(table: Table) -> list[str]:
    """The numbers of guesses that a win can take, as keys of a histogram."""
    taken = [int(guesses) for player in table.players for guesses in player.histogram]
    return [str(guesses) for guesses in range(1, max([table.turns, *taken]) + 1)]


def csv_of(table: Table) -> str:
    wins = spread(table)

    def row(player: Player) -> list[object]:
        values = (getattr(player, column) for column in _COLUMNS)
        figures = [round(value, 3) if isinstance(value, float) else value for value in values]
        return [*figures, *(player.histogram.get(guesses, 0) for guesses in wins), player.played - player.won]

    return csv_text([*_COLUMNS, *(f"won_in_{guesses}" for guesses in wins), "lost"], map(row, table.players))


def share_of(table: Table) -> str:
    """It has no squares and no score, so the next export will not take it for a result."""

    def line(player: Player) -> str:
        games = plural(player.played, "{count} game", "{count} games")
        place = _MEDALS.get(player.rank, f"{player.rank}.")
        return labelled(f"{place} {player.name}", f"{number(player.mean, 2)} ({games})")

    lines = [f"🏆 {heading(table)}", tr("Mean guesses:"), *map(line, table.players[:_POSTED])]
    lines += ["…"] * (len(table.players) > _POSTED)
    if leaders := [player for player in table.players if player.relative_rank == 1]:
        names = ", ".join(player.name for player in leaders[:_POSTED])
        lines += [
            "",
            tr("Best on the same puzzles: {names} ({gap})", names=names, gap=signed(leaders[0].relative or 0)),
        ]
    longest = max(table.players, key=lambda player: player.best_streak)
    if longest.best_streak > 1:
        lines.append(tr("Longest streak: {name} ({count})", name=longest.name, count=number(longest.best_streak)))
    return "\n".join(lines)
