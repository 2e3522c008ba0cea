"""`league`: a table from the results in a chat."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from lexiguess._base.messages import labelled, number, plural, tr
from lexiguess.cli import destination, output
from lexiguess.cli.options import Json
from lexiguess.cli.parameters import Argument, Option, flag

if TYPE_CHECKING:
    from lexiguess.play.league.league import League

_BLOCKS = "▁▂▃▄▅▆▇█"


def league(
    export: Annotated[Path, Argument("FILE", "A chat's export from WhatsApp, Telegram or Discord.")],
    game: Annotated[str | None, Option("--game", "NAME", "One of the chat's games, if not the most played.")] = None,
    month: Annotated[str | None, Option("--month", "YYYY-MM", "Only this month.")] = None,
    merge: Annotated[list[str] | None, Option("--merge", "OLD=NEW", "Count two names as one player.")] = None,
    player: Annotated[
        str | None, Option("--player", "NAME", "Whom to compare with the others, if not the leader.")
    ] = None,
    csv: Annotated[Path | None, Option("--csv", "FILE", "Write the results as CSV.")] = None,
    share: Annotated[bool, flag("--share", "Print only a text to post in the chat.")] = False,
    as_json: Json = False,
) -> None:
    """Make a league table from the results in a chat."""
    from lexiguess.play.league.league import league as make_league

    destination.check(csv)
    made = make_league(export, game=game, month=month, merge=merge or (), player=player)
    if csv:
        destination.write(csv, "\ufeff" + made.to_csv())  # without the mark, Excel garbles names
    with destination.beside(csv):
        if as_json:
            output.print_json(made.to_json())
        elif share:
            print(made.share)
        else:
            for show in (_show_players, _show_spread, _show_head_to_head, _show_hardest, _show_account):
                show(made)


def _show_players(league: "League") -> None:
    from lexiguess.play.league.texts import heading, signed

    columns = (tr("Games"), tr("Won"), tr("Mean"), tr("Against others"), tr("Streak"), tr("Longest"))
    table = output.table(tr("Player"), *columns, title=heading(league))
    for each in league.players:
        relative = "" if each.relative is None else f"{signed(each.relative)} ({each.relative_rank}.)"
        figures = (number(each.played), number(each.won), number(each.mean, 2), relative)
        table.add_row(f"{each.rank}. {_short(each.name)}", *figures, number(each.streak), number(each.best_streak))
    output.say(table)
    output.say(tr("Against others: guesses more or fewer than the others took on the same puzzles."), style="dim")


def _show_spread(league: "League") -> None:
    from lexiguess.play.league.texts import spread

    wins = [guesses for guesses in spread(league) if any(guesses in each.histogram for each in league.players)]
    means = [mean for each in league.players for mean in each.trend if mean is not None]
    has_chart = len(league.periods) > 1
    dates = [f"{league.periods[0]} … {league.periods[-1]}"] if has_chart else []
    table = output.table(tr("Guesses"), *wins, "X", *dates)

    def block(mean: float | None) -> str:
        height = 0 if mean is None else (mean - low) / (high - low or 1)
        return "·" if mean is None else _BLOCKS[round(height * (len(_BLOCKS) - 1))]

    low, high = min(means, default=0), max(means, default=0)
    for each in league.players:
        counts = [*(each.histogram.get(guesses, 0) for guesses in wins), each.played - each.won]
        table.add_row(_short(each.name), *map(number, counts), *["".join(map(block, each.trend))] * has_chart)
    output.say("", table)


def _show_head_to_head(league: "League") -> None:
    if league.head_to_head:
        table = output.table(tr("{name} against", name=_short(league.player)), tr("Won"), tr("Drawn"), tr("Lost"))
        for duel in league.head_to_head:
            table.add_row(_short(duel.name), *map(number, (duel.won, duel.drawn, duel.lost)))
        output.say("", table)


def _show_hardest(league: "League") -> None:
    table = output.table(tr("Hardest days"), tr("Games"), tr("Won"), tr("Mean"))
    for puzzle in league.hardest:
        name = " ".join(filter(None, [puzzle.date, "" if puzzle.number is None else f"#{puzzle.number}"]))
        table.add_row(name, number(puzzle.played), number(puzzle.won), number(puzzle.mean, 2))
    output.say("", table, "")


def _show_account(league: "League") -> None:
    read = league.read
    output.say(
        tr(
            "Messages read: {messages}. Results: {results}. Quoted or forwarded: {quoted}. Repeated here: {repeated}.",
            **{key: number(read[key]) for key in ("messages", "results", "quoted")},
            repeated=number(league.repeated),
        )
    )
    output.say(
        plural(
            read["unreadable"],
            "{count} looked like a result but could not be read.",
            "{count} looked like results but could not be read.",
        )
    )
    for each in read["unread"][:5]:
        sender = f"{each['date'] or ''} {each['name']}".strip()
        output.say("  " + labelled(sender, each["text"][:40]), style="dim")
    if others := [f"{each.id} ({number(each.results)})" for each in league.games if each.id != league.game]:
        output.say(tr("Other games, for --game: {games}", games=", ".join(others)))
    for note in read["notes"]:
        output.warn(note)


def _short(name: str) -> str:
    return name if len(name) <= 24 else f"{name[:23]}…"
