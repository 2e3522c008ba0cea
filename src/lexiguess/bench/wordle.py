"""Playing a Wordle strategy against many secrets."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from random import Random

from lexiguess._base import caps
from lexiguess._base.checks import check_choice, check_range
from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.bench.moves import score_moves
from lexiguess.bench.stats import draw
from lexiguess.bench.terms import Terms
from lexiguess.bench.wordle_report import Report, of_opening
from lexiguess.bench.wordle_walk import Secrets, Walk
from lexiguess.errors import InputError
from lexiguess.wordle.advice.strategies import DEFAULT, STRATEGIES, StrategyLike, name_of
from lexiguess.wordle.advice.suggest import past_use
from lexiguess.wordle.boards import Position
from lexiguess.wordle.conflicts import require_fit
from lexiguess.wordle.openings import Openers, Opening, checked_openings

_GAMES_OF_SEVERAL_BOARDS = 1_000  # by default, since there are far too many to play them all


@dataclass(frozen=True)
class Deal:
    """The games to play."""

    games: list[Secrets]
    unknown: tuple[str, ...] = ()
    """The secrets that were asked for, but that the list lacks."""
    gives_first: bool = False
    """Each game starts with its secret's first letter known, and takes only guesses that start with it."""

    def starts(self, position: Position) -> list[Position]:
        """Of each game. Those that start alike share one."""
        if not self.gives_first:
            return [position] * len(self.games)
        board = position.boards[0]
        letters = [board.lexicon.alphabet.fold(secret[0]) for (secret,) in self.games]
        starts = {letter: board.starting_with(letter) for letter in set(letters)}
        return [starts[letter] for letter in letters]


def evaluate(
    position: Position,
    strategy: StrategyLike = DEFAULT,
    *,
    secrets: Iterable[str] | None = None,
    sample: int | None = None,
    seed: int = 0,
    opener: Openers | None = None,
    probes: str = "familiar",
    illegal: str | None = None,
    at_limit: str | None = None,
    ask: str | None = None,
    review: bool = False,
    limit: Limit | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Report:
    """Play the strategy from an empty board against the secrets, which it never sees, or a seeded sample of them.

    An `illegal` guess is an `error`, can `lose` the game, costs a `turn`, or earns a `retry`. `at_limit`, a game can
    `continue` or `stop`. We `ask` the strategy `once` for each position, or `afresh` in every game. The first of each
    is the default; for a `Bot`, the second. With `review`, every move is scored.

    `opener` is as in `solve`. Of several, the report is the first's, and its `strategies` has them all.
    """
    position, limit = position.with_probes(probes), limit or Limit()
    terms = Terms.of(strategy, illegal=illegal, at_limit=at_limit, ask=ask)
    dealt = deal(position, secrets, sample, seed)
    openings = [()] if opener is None else checked_openings(position, opener)
    reports = [play(position, strategy, dealt, opening, terms, limit, progress, review=review) for opening in openings]
    if len(reports) == 1:
        return reports[0]
    compared = tuple(map(of_opening, reports, openings))
    return replace(compared[0], strategies=compared)


def deal(position: Position, secrets: Iterable[str] | None, sample: int | None, seed: int) -> Deal:
    """By default every answer, or of the bundled words the common ones. Secrets of other lengths are passed over."""
    require_fit(position)
    if position.rows:
        raise InputError("bad_position", tr("A bench starts from the empty board."))
    vocabulary, board = position.vocabulary, position.boards[0]
    if position.rules.absurdle:
        return Deal([()])
    if secrets is None:
        ids = board.candidate_ids
        ids = ids[vocabulary.common[ids]] if board.lexicon.bundled else ids
        words, unknown = sorted(vocabulary.spellings[ids].tolist()), []
    else:
        spelled = map(vocabulary.alphabet.word, [secrets] if isinstance(secrets, str) else secrets)
        found = [(word, vocabulary.find(word)) for word in spelled if len(word) == vocabulary.length]
        playable = board.possible
        words = [vocabulary.word(i) for _, i in found if i is not None and playable[i]]
        unknown = [word for word, i in found if i is None or not playable[i]]
    if len(set(words)) < len(position.boards):
        message = tr("Too few of the secrets are words of {length} letters in the list.", length=vocabulary.length)
        raise InputError("no_secrets", message)
    if len(position.boards) == 1:
        return Deal([(word,) for word in (words if sample is None else draw(words, sample, seed))], tuple(unknown))
    sample = _GAMES_OF_SEVERAL_BOARDS if sample is None else sample
    check_range("sample", sample, caps.SAMPLE)
    generator, distinct = Random(seed), list(dict.fromkeys(words))
    return Deal([tuple(generator.sample(distinct, len(position.boards))) for _ in range(sample)], tuple(unknown))


def play(
    position: Position,
    strategy: StrategyLike,
    dealt: Deal,
    opening: Opening,
    terms: Terms,
    limit: Limit,
    progress: Callable[[int, int], None] | None,
    *,
    review: bool,
) -> Report:
    """The report on one strategy after one opening. Its seconds leave out the `review`."""
    if isinstance(strategy, str):
        check_choice("strategy", strategy, STRATEGIES)
    start, starts, vocabulary = time.perf_counter(), dealt.starts(position), position.vocabulary
    walk = Walk(starts, dealt.games, strategy, opening, terms, limit)
    walk.run(lambda: progress(len(walk.played), len(starts)) if progress else None)
    games, seconds = tuple(walk.played[game] for game in range(len(starts))), time.perf_counter() - start
    return Report(
        name_of(strategy),
        games,
        dealt.unknown,
        seconds,
        terms=terms,
        setbacks=walk.setbacks,
        offensive=frozenset(vocabulary.spellings[vocabulary.offensive].tolist()),
        past=past_use(position),
        past_words=frozenset(vocabulary.spellings[position.boards[0].is_past].tolist()),
        moves=score_moves(starts, dealt.games, [game.guesses for game in games], limit, progress) if review else None,
    )
