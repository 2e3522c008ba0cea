"""`bench`: strategies against whole lists of secrets."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from lexiguess._base.messages import number, percent, plural, tr
from lexiguess.bench.tables import write_games
from lexiguess.cli import output
from lexiguess.cli.options import BenchOptions, Json, LimitOptions, Opener, PositionOptions, Probes
from lexiguess.cli.strategies import Strategies, TreeFile, chosen_strategies

if TYPE_CHECKING:
    from lexiguess.bench.wordle_report import Report

_BAR_WIDTH = 40


def bench(
    options: PositionOptions,
    run: BenchOptions,
    limits: LimitOptions,
    strategy: Strategies = None,
    tree: TreeFile = None,
    opener: Opener = None,
    probes: Probes = "familiar",
    as_json: Json = False,
) -> None:
    """Play a strategy against every secret, or compare several on the same secrets."""
    from lexiguess.bench import wordle, wordle_report

    strategies, limit, charts = chosen_strategies(strategy or [], tree), limits.limit(), run.prepare()
    lexicon = options.lexicon()
    secrets = run.read_secrets(lexicon.alphabet)
    words = secrets and [secret for secret in secrets if secret.isalpha()]
    like = words[0] if words and len(set(map(len, words))) == 1 else opener
    position = options.position(like=like, lexicon=lexicon).with_probes(probes)
    dealt, reports = wordle.deal(position, words, run.sample, run.seed), []
    for name, chosen in strategies.items():
        with output.progress(name) as progress:
            reports.append(replace(wordle.play(position, chosen, dealt, opener, limit, progress), strategy=name))
    if run.csv:
        write_games(run.csv, reports)
    if charts:
        wordle_report.draw_charts(charts, reports)
    if as_json:
        output.print_json(wordle_report.comparison_json(reports))
    else:
        _show(reports)


def _show(reports: Sequence["Report"]) -> None:
    from lexiguess.bench.wordle_report import difference

    first = reports[0]
    headings = [tr("Games"), tr("Won"), tr("Total"), tr("Mean"), tr("Against the first (95%)"), tr("Seconds")]
    table = output.table(tr("Strategy"), *headings)
    for report in reports:
        interval = None if report is first else difference(report, first)
        gap = (
            f"{number(report.mean - first.mean, 3)} ± {number((interval.high - interval.low) / 2, 3)}"
            if interval
            else ""
        )
        figures = [number(report.games), percent(report.wins / report.games), number(report.total)]
        table.add_row(report.strategy, *figures, number(report.mean, 4), gap, number(report.seconds, 1))
    if len(reports) == 1:
        del table.columns[-2]
    output.say(table)
    for report in reports:
        output.say(f"\n{report.strategy}", style="bold")
        for guesses, games in report.histogram.items():
            bar = "█" * round(_BAR_WIDTH * games / max(report.histogram.values()))
            output.say(f"{guesses:>3} {number(games):>7} {bar}".rstrip())
        hardest = ", ".join(f"{game.secret} ({len(game.guesses)})" for game in report.hardest)
        output.say(tr("Hardest: {words}", words=hardest))
    if unknown := first.unknown_secrets:
        message = plural(
            len(unknown),
            "{count} secret is not in the word list, and was not played: {words}",
            "{count} secrets are not in the word list, and were not played: {words}",
            words=", ".join(unknown[:10]) + ", …" * (len(unknown) > 10),
        )
        output.warn(message)
