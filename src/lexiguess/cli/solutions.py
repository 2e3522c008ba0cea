"""What `solve` and `verify` found, as sentences and tables."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.table import Table

from lexiguess._base.messages import labelled, number, past_mark, percent, plural, tr
from lexiguess.cli import output
from lexiguess.wordle.goals import LOSS_GUESSES

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.proof.solution import Solution
    from lexiguess.wordle.trees.verify import Verification


def with_past_marked(solution: "Solution", position: "Position") -> "Solution":
    """With its openers as they are shown."""

    def marked(opener: str) -> str:
        past = position.boards[0].past_among(opener.split(",")) or ()
        return ",".join(word + past_mark(word in past) for word in opener.split(","))

    return replace(
        solution,
        opener=solution.opener and marked(solution.opener),
        openers=tuple(each._replace(word=marked(each.word)) for each in solution.openers),
        compared=solution.compared and tuple(with_past_marked(each, position) for each in solution.compared),
    )


def show_solution(solution: "Solution") -> None:
    output.say(summary(solution), style="bold")
    if solution.histogram:
        output.say(histogram(solution.histogram))
    if solution.compared or len(solution.openers) > 1:
        output.say(_ranking(solution))
    for line in _aims(solution):
        output.say(line)
    seconds = number(solution.seconds, 2)
    if solution.pairs is not None:
        message = tr(
            "Pairs solved or ruled out, those of the most promising words first: {settled} of {pairs}.",
            settled=number(solution.pairs_settled or 0),
            pairs=number(solution.pairs),
        )
        output.say(message)
    if solution.proven and solution.valid_for == "earlier_words":
        output.say(tr("Proven best for the checkpoint's words, in {seconds} s.", seconds=seconds), style="green")
        return
    if solution.proven:
        output.say(tr("Proven best, in {seconds} s.", seconds=seconds), style="green")
        return
    output.say(tr("Not proven: the search stopped after {seconds} s.", seconds=seconds), style="yellow")
    if solution.lower_bound_mean is None:
        return
    rounded_down = number(solution.lower_bound_mean - 0.00005, 4)
    if solution.goal != "sure":
        output.say(tr("No strategy that wins as much has a mean below {mean}.", mean=rounded_down))
    elif solution.lower_bound is not None:
        output.say(tr("No strategy has a total below {total}.", total=number(solution.lower_bound)))
    else:
        output.say(tr("No strategy has a mean below {mean}.", mean=rounded_down))


def _aims(solution: "Solution") -> Iterator[str]:
    if solution.goal == "mean":
        yield tr(
            "Goal: the least mean, where a lost game counts as {guesses} more guesses. --goal sure allows no loss.",
            guesses=LOSS_GUESSES,
        )
    if solution.goal == "wins":
        yield tr("Goal: the most wins, and then the least mean. A lost game is played to its end.")
    if solution.probes == "familiar":
        yield tr("It plays familiar words, and a rare one only where that is likely to be the answer.")


def _ranking(best: "Solution") -> Table:
    """The ranked openers, and after them any compared ones that do not win every game."""
    openers = best.openers if best.solvable or not best.compared else ()
    columns = {
        tr("Total"): [number(each.total) for each in openers],
        tr("Mean"): [number(each.mean, 4) for each in openers],
        tr("At worst"): [number(each.worst) for each in openers],
    }
    if any(each.wins < best.answers for each in openers):
        columns[tr("Won")] = [number(each.wins) for each in openers]
        columns[tr("Chance")] = [_chance(each.win_probability, loses=each.wins < best.answers) for each in openers]
    proven = {each.opener: each.proven for each in best.compared or ()}
    table = output.table(tr("Opener"), *columns, "")
    for each, *cells in zip(openers, *columns.values(), strict=True):
        table.add_row(each.word, *cells, "" if proven.get(each.word, best.proven) else tr("not proven"))
    for each in best.compared or ():
        if not each.solvable:
            remark = tr("no sure win") if each.proven else tr("no sure win found yet")
            table.add_row(each.opener, *[""] * len(columns), remark)
    return table


def _chance(chance: float, *, loses: bool) -> str:
    """With the digits that tell nearly sure strategies apart. However rare a lost word is, that is not 100%."""
    return percent(min(chance, 1 - 1e-7 * loses), 1 if chance < 0.999 else 4)


def summary(solution: "Solution") -> str:
    if solution.guesses:
        words = " ".join(solution.guesses)
        return plural(
            len(solution.guesses), "{words} wins in {count} guess.", "{words} wins in {count} guesses.", words=words
        )
    lines = [labelled(solution.opener, figures(solution))] if solution.opener else []
    if solution.solvable is None:
        lines.append(tr("No strategy that wins every game in time has been found yet."))
    return "\n".join(lines)


def figures(result: "Solution | Verification") -> str:
    guesses = plural(
        result.answers,
        "Total {total} over {count} answer, mean {mean}, at worst {worst}.",
        "Total {total} over {count} answers, mean {mean}, at worst {worst}.",
        total=number(result.total or 0),
        mean=number(result.mean or 0, 4),
        worst=result.worst,
    )
    if result.wins in (None, result.answers):
        return guesses
    wins = tr(
        "Won in time: {wins} of {answers}, with a chance of {chance}.",
        wins=number(result.wins or 0),
        answers=number(result.answers),
        chance=_chance(result.win_probability or 0, loses=True),
    )
    return f"{guesses}\n{wins}"


def histogram(histogram: dict[int, int]) -> Table:
    table = output.table(tr("Guesses"), tr("Games"))
    for guesses, games in histogram.items():
        table.add_row(number(guesses), number(games))
    return table
