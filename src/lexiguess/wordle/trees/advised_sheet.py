"""The sheet for a player's own opener, from the advice that the assistant would give after each feedback."""

from collections.abc import Callable

import numpy as np

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess._base.limit import Limit, share_of
from lexiguess._base.messages import tr
from lexiguess.errors import InputError
from lexiguess.wordle.advice.groups import Groups
from lexiguess.wordle.advice.strategies import rank
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.position import Wordle
from lexiguess.wordle.trees.sheet import Sheet, SheetLine
from lexiguess.wordle.trees.short_sheet import with_short_sheet
from lexiguess.wordle.trees.verify import require_open

_SHARES = 4  # no line may take more than one such share of the time that is left


def advised_sheet(
    position: Wordle, opener: str, strategy: str, limit: Limit, progress: Callable[[int, int], None]
) -> Sheet:
    """The likeliest feedbacks come first, so that it is the rare ones that get a hasty guess if time runs short."""
    require_open(position)
    if position.rules.absurdle:
        raise InputError("usage", tr("Absurdle has one game, so it has no tree and no checkpoint."))
    if position.turns_left == 1:
        raise InputError("usage", tr("A game of one turn has no second guess."))
    opener, vocabulary, budget = position.check(opener), position.vocabulary, Budget(limit.seconds)
    groups = Groups(position, opener)
    codes, chances = groups.codes, groups.chances
    likeliest = np.argsort(-chances, kind="stable")
    listed, unlisted = likeliest[: caps.SHEET_LINES], likeliest[caps.SHEET_LINES :]
    lines, cut_short = list[SheetLine](), False
    for done, part in enumerate(listed):
        progress(done, 2 * len(listed))
        if (feedback := Feedback.from_code(codes[part], len(opener))).solved:
            continue
        after, share = position.play(opener, feedback), share_of(limit, budget, _SHARES)
        allowed = Budget(share.seconds)
        ranking = rank(after, strategy, 1, share)
        cut_short |= not allowed.may_go_on()
        guess, mean = ranking.ids[0], 1 + ranking.outlooks[0].expected_guesses if ranking.outlooks else None
        figures = bool(vocabulary.offensive[guess]), len(after.candidate_ids), float(chances[part]), mean
        lines.append(SheetLine((feedback,), vocabulary.word(guess), *figures, bool(position.is_past[guess]) or None))
    sheet = Sheet(opener, tuple(sorted(lines, key=SheetLine.place)), 1 - float(chances[unlisted].sum()), cut_short)
    rest = share_of(limit, budget, 1)
    return with_short_sheet(sheet, position, rest, lambda done, total: progress(total + done, 2 * total))
