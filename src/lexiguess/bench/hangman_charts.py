"""The figures behind a Hangman bench's charts, which the page draws too, and the charts themselves."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from lexiguess._base.memory_cache import cached
from lexiguess._base.messages import labelled, number, percent, tr
from lexiguess.bench.charts import Charts, grouped_bars
from lexiguess.bench.hangman import Deal
from lexiguess.bench.hangman_report import Report, secrets_of
from lexiguess.words.alphabet import SEPARATORS, Alphabet
from lexiguess.words.spellings import Spellings, characters, code_points, keys_of
from lexiguess.words.vocabulary import Vocabulary, Weights

_MOST_LETTERS = 40  # that a chart has room for
_LINES = ("o-", "x--", "s:", "^-.", "+-")  # strategies differ so little that one line would hide another


class LetterShares(NamedTuple):
    """The share of the won words that hold a letter, and of the lost ones; None where there are no such words."""

    letter: str
    won: float | None
    lost: float | None


def first_letters(dealt: Deal) -> dict[str, float]:
    """Each letter's chance to hit as the first guess, over the words of the lengths played; the best first."""
    vocabularies = [secrets.vocabulary for secrets in dealt.secrets]
    total, held = sum(float(vocabulary.weights.sum()) for vocabulary in vocabularies), Counter[str]()
    for vocabulary in vocabularies:
        held.update(_weight_holding(vocabulary))
    return {letter: weight / total for letter, weight in held.most_common(_MOST_LETTERS)}


def won_against_lost(alphabet: Alphabet, report: Report) -> list[LetterShares]:
    """The letters whose shares differ most come first; if all games were won, or all lost, the commonest."""
    won, lost = (_words_holding(alphabet, secrets_of(report, won=outcome)) for outcome in (True, False))
    shares = [
        LetterShares(letter, _share(won[letter], report.wins), _share(lost[letter], report.losses))
        for letter, _ in (won + lost).most_common()
    ]
    return sorted(shares, key=lambda each: -abs((each.won or 0) - (each.lost or 0)))[:_MOST_LETTERS]


def draw_charts(charts: Charts, dealt: Deal, reports: Sequence[Report], by_lives: Sequence[Sequence[int]]) -> None:
    """`by_lives` has each report's wins with one life, with two, and so on."""
    _draw_letters(charts, dealt, reports[0])
    lives, won = reports[0].lives, tr("Games won (%)")
    title = tr("Win rate by length (lives: {lives})", lives=lives)
    with charts.chart("wins-by-length", title, tr("Letters in the word"), won) as axes:
        for report, style in zip(reports, cycle(_LINES)):
            rates = [100 * wins / games for games, wins in report.by_length.values()]
            axes.plot(list(report.by_length), rates, style, fillstyle="none", label=report.strategy)
        axes.set_ylim(0, 103)
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)  # type: ignore[call-arg]
    with charts.chart("wins-by-lives", tr("Win rate by lives"), tr("Lives"), won) as axes:
        for report, wins, style in zip(reports, by_lives, cycle(_LINES)):
            label = labelled(report.strategy, percent(report.wins / report.games))
            axes.plot(range(1, lives + 1), 100 * np.array(wins) / report.games, style, fillstyle="none", label=label)
        axes.set_ylim(0, 103)
        axes.set_xticks(range(1, lives + 1, lives // 20 + 1))
    title = tr("Words left, turn by turn")
    with charts.chart("entropy", title, tr("Guesses made"), tr("Bits: mean log2 of the words left")) as axes:
        for report, style in zip(reports, cycle(_LINES)):
            axes.plot(falling_bits(report), style, fillstyle="none", label=report.strategy)
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)  # type: ignore[call-arg]


def falling_bits(report: Report) -> list[float]:
    """The entropy before each turn, as far as the first turn at which next to none is left."""
    bits = [*report.bits_by_turn, 0.0]
    return bits[: next(turn for turn, left in enumerate(bits) if left < 0.005) + 1]


def _draw_letters(charts: Charts, dealt: Deal, report: Report) -> None:
    with charts.chart("first-letters", tr("The best first letters"), tr("Letter"), tr("Chance to hit (%)")) as axes:
        chances = first_letters(dealt)
        axes.bar(list(chances), [100 * chance for chance in chances.values()])
    title = tr("Letters in the words that {strategy} won and lost", strategy=report.strategy)
    with charts.chart("letters-won-lost", title, tr("Letter"), tr("Words that hold it (%)")) as axes:
        shares = won_against_lost(dealt.setting.lexicon.alphabet, report)
        series = {
            f"{tr('Won')} ({number(report.wins)})": [100 * (each.won or 0) for each in shares],
            f"{tr('Lost')} ({number(report.losses)})": [100 * (each.lost or 0) for each in shares],
        }
        grouped_bars(axes, [each.letter for each in shares], series)


def _weight_holding(words: Vocabulary) -> Counter[str]:
    return cached(words, "weight by letter", lambda: Counter(_holding(words.alphabet, words.spellings, words.weights)))


def _words_holding(alphabet: Alphabet, lists: Iterable[Spellings]) -> Counter[str]:
    held = Counter[str]()
    for spellings in lists:
        held.update(_holding(alphabet, spellings, np.ones(len(spellings))))
    return held


def _holding(alphabet: Alphabet, spellings: Spellings, weights: Weights) -> dict[str, float]:
    """The weight of the words that hold each letter."""
    keys = keys_of(alphabet, spellings)
    letters = [letter for letter in characters(code_points(keys)) if letter not in SEPARATORS]
    return {letter: float(weights[np.strings.find(keys, letter) >= 0].sum()) for letter in letters}


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
