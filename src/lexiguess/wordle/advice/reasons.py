"""One sentence on why a guess was good, or why the best one was better.

Each rule gives its sentence only if the figures bear out all that it says, and the first that does is the reason.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from lexiguess._advice import Note
from lexiguess._base.messages import in_guesses, listed, masked, number, percent, plural, tr
from lexiguess.wordle.advice.coach import Judgement
from lexiguess.wordle.advice.groups import Groups, alike
from lexiguess.wordle.advice.splits import word_splits
from lexiguess.wordle.boards import Position, open_boards
from lexiguess.wordle.feedback import Feedback

_NOTICEABLE = 0.005  # of a guess, or of the chance of winning
_CLEARLY_FEWER = 0.9  # of the words that the other guess leaves
_FAIR_CHANCE = 0.05  # of being the answer; a smaller one is not why a guess is good


class Measured:
    """A guess's figures. With several boards they are summed over the open ones, as those of a suggestion are."""

    def __init__(self, position: Position, word: str) -> None:
        boards, found = open_boards(position), position.vocabulary.find(word)
        self.shown = masked(word, found is not None and bool(position.vocabulary.offensive[found]))
        self.key = position.lexicon.alphabet.key(word)
        self.groups = [Groups(board, word) for board in boards]
        self.hit = 1 - math.prod(1 - groups.hit for groups in self.groups)
        self.is_candidate = any(groups.hit > 0 for groups in self.groups)
        self.is_sure = any(groups.hit > 0 and groups.sizes.sum() == 1 for groups in self.groups)
        figures = np.sum([word_splits(board, word) for board in boards], axis=0)[:, 0].tolist()
        self.bits, self.parts, self.worst, self.expected, self.by_next = figures


def reason(position: Position, guess: Measured, best: Measured, judged: Judgement, got: Sequence[Feedback]) -> Note:
    """`got` has the guess's feedback on each open board."""
    turn = _Turn(position, guess, best, judged)
    if any(feedback.solved and not groups.hit for feedback, groups in zip(got, guess.groups, strict=True)):
        return Note("unexpected", tr("{word} was right, though it was not among our words left.", word=guess.shown))
    falls_short = max(judged.gain, judged.risk) >= _NOTICEABLE
    return next(turn.plain_cases(), None) or next(turn.faults() if falls_short else turn.merits())


class _Turn:
    def __init__(self, position: Position, guess: Measured, best: Measured, judged: Judgement) -> None:
        self.guess, self.best, self.judged = guess, best, judged
        self.boards, self.turns_left = open_boards(position), position.turns_left
        self.clues = [board.clues for board in self.boards]
        self.count = sum(len(board.candidate_ids) for board in self.boards)
        self.dodges = position.rules.absurdle  # so the worst case is sure, and no chance counts
        self.is_plain = len(self.boards) == 1 and not self.dodges
        self.names = {"word": guess.shown, "best": best.shown}

    def plain_cases(self) -> Iterator[Note]:
        """Where there is nothing to weigh."""
        guess, best, names = self.guess, self.best, self.names
        if self.count == 1 and guess.is_sure:
            yield Note("only_word", tr("{word} was the only word left.", **names))
        if self.count == 1:
            yield Note("no_news", tr("{best} was the only word left, so {word} was a turn lost.", **names))
        if self.is_plain and self.turns_left == 1:
            chances = {"its": percent(best.hit), "chance": percent(guess.hit)}
            message = (
                tr("On the last turn only a hit counts, and the chance of {word} was {chance}.", **names, **chances)
                if guess.key == best.key
                else tr(
                    "On the last turn only a hit counts: the chance of {best} was {its}, and that of {word} {chance}.",
                    **names,
                    **chances,
                )
            )
            yield Note("last_turn", message)
        if guess.parts == len(self.boards) and not guess.is_candidate:
            yield Note("no_news", tr("{word} could get only one set of colours, so it tells no words apart.", **names))

    def merits(self) -> Iterator[Note]:
        """Of a guess that is as good as the best."""
        guess, board = self.guess, self.boards[0]
        word, chance, letters = guess.shown, percent(guess.hit), self._new_letters(guess)
        if guess.is_sure:
            yield Note("sure", tr("{word} was the only word left on its board.", word=word))
        is_probe = self.is_plain and not guess.is_candidate and len(letters) > 1
        if is_probe and self.count > (self.turns_left or math.inf) and (pattern := alike(board, board.candidate_ids)):
            message = tr(
                "{word} breaks up the trap {pattern}: it tests {letters} at once, and {leaves}.",
                word=word,
                pattern=pattern,
                letters=listed(letters),
                leaves=self._at_most(guess),
            )
            yield Note("escapes_trap", message)
        if self.is_plain and guess.worst == 1 and guess.is_candidate:
            message = tr(
                "{word} could have been the answer ({chance}), and any other colours would leave one word.",
                word=word,
                chance=chance,
            )
            yield Note("could_win", message)
        if len(self.boards) == guess.worst == 1:
            message = tr("{word} tells all {words} apart: each gives other colours.", word=word, words=self._words())
            yield Note("tells_apart", message)
        leaves = self._leaves(guess)
        if guess.hit >= _FAIR_CHANCE and not self.dodges:
            message = tr(
                "{word} could have been the answer ({chance}), and {leaves}.", word=word, chance=chance, leaves=leaves
            )
            yield Note("could_win", message)
        if len(letters) > 1:
            message = tr(
                "{word} tests the new letters {letters}, and {leaves}.",
                word=word,
                letters=listed(letters),
                leaves=leaves,
            )
            yield Note("new_letters", message)
        yield Note("splits", f"{word} {leaves}.")

    def faults(self) -> Iterator[Note]:
        """Of a guess that takes longer than the best, or wins less often."""
        guess, best, judged, names = self.guess, self.best, self.judged, self.names
        wins = {"its": percent(judged.ideal.win_probability), "chance": percent(judged.outlook.win_probability)}
        is_slower, against = judged.gain >= _NOTICEABLE, self._against()
        if best.is_sure and not guess.is_sure:
            yield Note("sure", tr("{best} was sure to solve a board, and {word} was not.", **names))
        if is_slower and against:
            yield from self._wasted_tiles(against)
        if self.is_plain and judged.trap and (trap := self._trap()):
            message = tr(
                "{best} breaks up a trap that {word} can leave, {trap}: it wins {its} of the time, against {chance}.",
                trap=trap,
                **names,
                **wins,
            )
            yield Note("trap", message)
        if is_slower:
            yield from self._likelier_hit()
        if is_slower and against:
            yield from self._better_letters(against)
            yield Note("splits", tr("{best} splits the words better: it {against}.", against=against, **names))
        if judged.risk >= _NOTICEABLE:
            yield Note("safer", tr("{best} is safer: it wins {its} of the time, and {word} {chance}.", **names, **wins))
        message = tr(
            "The words that {best} leaves are quicker to solve: from here it takes {fewer}, and {word} {more}.",
            **_apart(judged.ideal.expected_guesses, judged.outlook.expected_guesses),
            **names,
        )
        yield Note("quicker", message)

    def _wasted_tiles(self, against: str) -> Iterator[Note]:
        ruled_out, misplaced = self._ruled_out(self.guess), self._misplaced(self.guess)
        if len(ruled_out) > len(self._ruled_out(self.best)):
            message = tr(
                "{word} repeats {letters}, which you had ruled out: {best} {against}.",
                letters=listed(ruled_out),
                against=against,
                **self.names,
            )
            yield Note("ruled_out", message)
        if len(misplaced) > len(self._misplaced(self.best)):
            message = tr(
                "{word} puts {letter} where it was known not to be: {best} {against}.",
                letter=misplaced[0],
                against=against,
                **self.names,
            )
            yield Note("misplaced", message)

    def _likelier_hit(self) -> Iterator[Note]:
        """A hit saves at least one guess. It is the reason if that makes up half of what was lost."""
        its, chance = percent(self.best.hit), percent(self.guess.hit)
        if self.dodges or its == chance or self.best.hit - self.guess.hit < self.judged.gain / 2:
            return
        message = (
            tr(
                "{best} was likelier to be the answer than {word}: {its} against {chance}.",
                its=its,
                chance=chance,
                **self.names,
            )
            if self.guess.is_candidate
            else tr("{best} could have been the answer ({its}), and {word} could not.", its=its, **self.names)
        )
        yield Note("could_win", message)

    def _better_letters(self, against: str) -> Iterator[Note]:
        ours, theirs = self._new_letters(self.best), self._new_letters(self.guess)
        gained, lost = [each for each in ours if each not in theirs], [each for each in theirs if each not in ours]
        if len(gained) > len(lost):
            message = plural(
                len(ours),
                "{best} tests a new letter, {letters}, and {word} none: it {against}.",
                "{best} tests {count} new letters ({letters}), more than {word} does: it {against}.",
                letters=listed(ours),
                against=against,
                **self.names,
            )
            yield Note("new_letters", message)
        pairs = zip(*(sorted(map(self._share, letters), reverse=True) for letters in (gained, lost)), strict=False)
        if gained and len(gained) == len(lost) and all(share > other for share, other in pairs):
            message = plural(
                len(gained),
                "{best} tests a likelier letter, {letters} in place of {others}: it {against}.",
                "{best} tests {count} likelier letters, {letters} in place of {others}: it {against}.",
                letters=listed(gained),
                others=listed(lost),
                against=against,
                **self.names,
            )
            yield Note("likelier_letters", message)

    def _trap(self) -> str | None:
        """Words alike that the guess can leave, too many to try in turn, and that the best one tells apart.

        They must be likely enough to account for half of the chance that was given away.
        """
        groups, spare = self.guess.groups[0], (self.turns_left or 0) - 1
        for group in np.argsort(-groups.chances).tolist():
            if groups.chances[group] < self.judged.risk / 2:
                break
            ids = groups.members(group)
            if len(ids) > spare and (pattern := alike(groups.board, ids)) and self.best.groups[0].divides(ids):
                return plural(
                    spare,
                    "{words} like {pattern} with {count} guess to go",
                    "{words} like {pattern} with {count} guesses to go",
                    words=self._words(len(ids)),
                    pattern=pattern,
                )
        return None

    def _against(self) -> str | None:
        """What shows that the best guess splits the words better, if anything does."""
        guess, best = self.guess, self.best
        if self.dodges:
            is_fewer, more = best.worst < guess.worst, number(guess.worst)
        else:
            is_fewer = best.expected < guess.expected and best.bits > guess.bits
            more = _about(guess.expected)
            is_fewer &= _about(best.expected) != more
        # Rare words count as much as likely ones among those left, so a small difference there explains little.
        its, chance = percent(min(best.by_next, 1)), percent(min(guess.by_next, 1))
        is_sooner = self.is_plain and best.by_next > guess.by_next and its != chance
        if is_sooner and not (is_fewer and best.expected < _CLEARLY_FEWER * guess.expected):
            chances = {"its": its, "chance": chance, **self.names}
            return tr("can finish by the next guess {its} of the time, and {word} {chance}", **chances)
        clause = tr("{leaves}, and {word} {more}", leaves=self._leaves(best), more=more, **self.names)
        return clause if is_fewer else None

    def _leaves(self, guess: Measured) -> str:
        if self.dodges:
            return self._at_most(guess)
        return tr("leaves {left} of {words} on average", left=_about(guess.expected), words=self._words())

    def _at_most(self, guess: Measured) -> str:
        return tr("leaves at most {left} of {words}", left=number(guess.worst), words=self._words())

    def _words(self, count: int | None = None) -> str:
        return plural(count or self.count, "{count} word", "{count} words")

    def _share(self, letter: str) -> float:
        """The number of open boards whose secret is expected to have the letter."""
        return sum(
            float(board.chances[has].sum()) for board, has in zip(self.boards, self._having(letter), strict=True)
        )

    def _having(self, letter: str) -> list[np.typing.NDArray[np.bool_]]:
        code = self.boards[0].vocabulary.encode(letter)[0]
        return [(board.vocabulary.letters[board.candidate_ids] == code).any(axis=1) for board in self.boards]

    def _new_letters(self, guess: Measured) -> list[str]:
        """Those that no clue is about yet, and that some word left has."""
        tried = {letter for board in self.clues for clues in board for letter in (*clues.at_least, *clues.at_most)}
        fresh = [letter for letter in dict.fromkeys(guess.key) if letter not in tried]
        return [letter for letter in fresh if any(has.any() for has in self._having(letter))]

    def _ruled_out(self, guess: Measured) -> list[str]:
        """Its letters that are known to be in no open board's secret."""
        return [
            letter
            for letter in dict.fromkeys(guess.key)
            if all(any(clues.at_most.get(letter) == 0 for clues in board) for board in self.clues)
        ]

    def _misplaced(self, guess: Measured) -> list[str]:
        """Its letters that were yellow in the same place before, on every open board."""
        return [
            letter
            for place, letter in enumerate(guess.key)
            if all(
                any(clues.banned.get(place) == letter and clues.at_least[letter] for clues in board)
                for board in self.clues
            )
        ]


def _about(words: float) -> str:
    return number(words, 1 if round(words, 1) < 100 else 0)


def _apart(fewer: float, more: float) -> dict[str, str]:
    """Both numbers, with as many decimals as show their difference."""
    places = 0 if fewer.is_integer() and more.is_integer() else 2 if more - fewer >= 0.01 else 3
    return {"fewer": in_guesses(fewer, places), "more": number(more, places)}
