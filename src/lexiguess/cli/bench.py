"""`bench`: strategies against whole lists of secrets."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import TYPE_CHECKING, Annotated

from lexiguess._base import caps
from lexiguess._base.messages import number, percent, plural, tr
from lexiguess.bench import wording
from lexiguess.bench.tables import games_csv
from lexiguess.cli import destination, output
from lexiguess.cli.options import BenchOptions, Json, LimitOptions, PositionOptions, Probes
from lexiguess.cli.parameters import flag
from lexiguess.cli.stored_files import as_tree_was_made
from lexiguess.cli.strategies import (
    AGENTS,
    Ask,
    AtLimit,
    BotSeconds,
    Illegal,
    Openers,
    Strategies,
    TreeFile,
    chosen_strategies,
    read_tree,
)
from lexiguess.wordle.openings import checked_openings, name_of_opening, read_openings

if TYPE_CHECKING:
    from lexiguess.bench.moves import Moves
    from lexiguess.bench.wordle_report import Report

_UNKNOWN_SHOWN = 10


def bench(
    options: PositionOptions,
    run: BenchOptions,
    limits: LimitOptions,
    strategy: Strategies = None,
    tree: TreeFile = None,
    opener: Openers = None,
    probes: Probes = "familiar",
    bot_seconds: BotSeconds = caps.BOT_SECONDS,
    illegal: Illegal = None,
    at_limit: AtLimit = None,
    ask: Ask = None,
    review: Annotated[bool, flag("--review", "Score each move, as review does.", AGENTS)] = False,
    as_json: Json = False,
) -> None:
    """Play strategies against every secret, and compare them."""
    from lexiguess.bench import wordle, wordle_report
    from lexiguess.bench.terms import Terms

    followed = read_tree(tree) if tree else None
    strategies, limit, charts = chosen_strategies(strategy or [], followed, bot_seconds), limits.limit(), run.prepare()
    lexicon = options.lexicon()
    words = run.read_secrets(options, lexicon.alphabet)
    typed = read_openings(opener, output.warn, options.column) if opener else None
    # In a game that gives the first letter, an opener or a tree is for the secrets of its own letter alone.
    fixed = typed[0][0] if typed else followed.opener if followed else None
    gives_first = options.settings.gives_first
    like = words[0] if words and len(set(map(len, words))) == 1 and not (gives_first and fixed) else fixed
    position = options.position(like=like, lexicon=lexicon, any_first=not fixed)
    position = (as_tree_was_made(followed, position) if followed else position).with_probes(probes)
    dealt, reports = replace(wordle.deal(position, words, run.sample, run.seed), gives_first=gives_first), []
    openings = checked_openings(position, typed) if typed else [()]
    for (name, chosen), opening in product(strategies.items(), openings):
        terms = Terms.of(chosen, illegal=illegal, at_limit=at_limit, ask=ask)
        with output.progress(f"{name} {name_of_opening(opening)}".strip()) as progress:
            report = wordle.play(position, chosen, dealt, opening, terms, limit, progress, review=review)
        report = replace(report, strategy=name)
        reports.append(wordle_report.of_opening(report, opening) if len(openings) > 1 else report)
    if run.csv:
        destination.write(run.csv, games_csv(reports))
    if charts:
        wordle_report.draw_charts(charts, reports)
    with destination.beside(run.csv):
        if as_json:
            output.print_json(wordle_report.comparison_json(reports))
        else:
            _show(reports)


def _show(reports: Sequence["Report"]) -> None:
    """The table comes last, where it is still in sight after many reports."""
    for report in reports:
        output.say(report.strategy, style="bold")
        output.bars(report.histogram)
        for line in report.findings():
            output.say(line)
        if report.moves and any(report.moves):
            _show_review(report.moves)
        output.say()
    _show_totals(reports)
    if unknown := reports[0].unknown_secrets:
        message = plural(
            len(unknown),
            "{count} secret is not in the word list, and was not played: {words}",
            "{count} secrets are not in the word list, and were not played: {words}",
            words=output.listing(unknown[:_UNKNOWN_SHOWN], len(unknown)),
        )
        output.warn(message)


def _show_totals(reports: Sequence["Report"]) -> None:
    from lexiguess.bench.wordle_report import difference

    first = reports[0]
    headings = [tr("Games"), tr("Won"), tr("Total"), tr("Mean"), tr("Against the first (95%)"), tr("Seconds")]
    table = output.table(tr("Strategy"), *headings)
    for report in reports:
        gap = ""
        if report is not first and (interval := difference(report, first)):
            gap = f"{number(report.mean - first.mean, 3)} ± {number((interval.high - interval.low) / 2, 3)}"
        figures = [number(report.games), percent(report.wins / report.games), number(report.total)]
        table.add_row(report.strategy, *figures, number(report.mean, 4), gap, number(report.seconds, 1))
    if len(reports) == 1:
        del table.columns[-2]
    output.say(table)


def _show_review(games: Sequence["Moves"]) -> None:
    from lexiguess.bench.moves import overview

    headings, rows = wording.review_table(overview(games))
    table = output.table(*headings)
    for row in rows:
        table.add_row(*row)
    output.say()
    output.say(table)
