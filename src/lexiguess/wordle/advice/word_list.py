"""The words that fit, in the order in which a strategy would play them."""

from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from lexiguess._base.limit import Limit
from lexiguess.wordle.advice import heuristics
from lexiguess.wordle.advice.splits import PAIRS, board_splits, hit_chances
from lexiguess.wordle.advice.strategies import StrategyLike, name_of
from lexiguess.wordle.advice.suggest import Advice, MeasuredCandidate, WordsLeft, suggest
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.patterns import Ids, as_ids
from lexiguess.wordle.position import Wordle
from lexiguess.words.vocabulary import Mask, Weights

_ORDERS = {"letter-entropy": "letter_bits", "minimax": "worst_remaining", "common": "probability"}
"""The figure that a strategy's list is sorted by, if it is not `bits`."""


@dataclass(frozen=True)
class ListedWord(MeasuredCandidate):
    letter_bits: Annotated[float | None, "For letter-entropy."] = None
    worst_remaining: Annotated[int | None, "For minimax."] = None
    best: Annotated[bool | None, "True for the first suggestion."] = None


@dataclass(frozen=True)
class BoardList(WordsLeft):
    candidates: tuple[ListedWord, ...]


@dataclass(frozen=True)
class WordList(Advice):
    """Advice whose words are in the strategy's order."""

    candidates: tuple[ListedWord, ...]
    boards: tuple[BoardList, ...] | None
    order: Annotated[str, "The figure that the words are sorted by."] = "bits"


def word_list(
    position: Position, strategy: StrategyLike, count: int, page: slice, limit: Limit, probes: str = "familiar"
) -> WordList:
    """Advice with `count` suggestions, whose lists hold that page of the words in the strategy's order.

    The strategy's own suggestions come first, so that the list never disagrees with them. Of a list too long to
    measure, the unlikely words come last, without their figures. The rows are trusted: lists are for games we host.
    """
    advice = suggest(position, strategy, count=count, candidates=1, limit=limit, probes=probes, trusted=True)
    suggested = [suggestion.word for suggestion in advice.suggestions or ()]
    order, vocabulary = _ORDERS.get(name_of(strategy), "bits"), position.vocabulary

    # Every array from here on has one value for each of `ids`.
    ids = heuristics.all_candidates(position)
    chances = {board: hit_chances(board, ids) for board in open_boards(position)}
    likeliest = np.max(list(chances.values()), axis=0)
    rank = np.full(len(ids), len(suggested))
    for place, word in enumerate(suggested):
        rank[ids == vocabulary.find(word)] = place
    letter_bits = heuristics.letter_bits(position, ids) if order == "letter_bits" else np.zeros(len(ids))
    places = np.lexsort((-likeliest, -letter_bits.round(9), rank))
    bits, worst = _measured(position, ids, places)
    if order in ("bits", "worst_remaining"):
        places = np.lexsort((-likeliest, -bits.round(9), *([worst] if order == "worst_remaining" else []), rank))

    def listed(chances: Weights) -> tuple[ListedWord, ...]:
        shown = places[chances[places] > 0][page]
        measured: Mask = ~np.isnan(bits)
        return tuple(
            ListedWord(
                word=vocabulary.word(ids[place]),
                probability=float(chances[place]),
                common=bool(vocabulary.common[ids[place]]),
                offensive=bool(vocabulary.offensive[ids[place]]),
                bits=float(bits[place]) if measured[place] else None,
                letter_bits=float(letter_bits[place]) if order == "letter_bits" else None,
                worst_remaining=int(worst[place]) if order == "worst_remaining" and measured[place] else None,
                best=bool(rank[place] == 0) or None,
            )
            for place in shown
        )

    def board_list(board: Wordle, words: WordsLeft) -> BoardList:
        fields: dict[str, Any] = vars(words) | ({} if board.solved else {"candidates": listed(chances[board])})
        return BoardList(**fields)

    boards = advice.boards and tuple(map(board_list, position.boards, advice.boards))
    fields: dict[str, Any] = vars(advice) | {"candidates": listed(likeliest), "boards": boards}
    return WordList(**fields, order=order)


def _measured(position: Position, ids: Ids, places: np.typing.NDArray[np.intp]) -> tuple[Weights, Weights]:
    """The bits and the words left at worst, for as many of `places` as we can afford. The others have NaN."""
    candidates = sum(len(board.candidate_ids) for board in set(open_boards(position)))
    places = places[: max(PAIRS // candidates, 1)]
    splits = board_splits(position, as_ids(ids[places]))
    bits, worst = np.full((2, len(ids)), np.nan)
    bits[places] = heuristics.total([split.bits for split in splits])
    worst[places] = heuristics.total([split.worst for split in splits])
    return bits, worst
