"""A game of Wordle so far, as its player sees it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Self

import numpy as np

from lexiguess._base import caps
from lexiguess._base.checks import check_choice
from lexiguess._base.messages import number, tr
from lexiguess._core.wordle import hard_legal
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.wordle.clues import Clues, ignored
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.past import Day, PastLike, as_past, evidence
from lexiguess.wordle.patterns import Ids, agreeing, as_ids, fitting, tiles_of
from lexiguess.wordle.rules import (
    PROBES,
    Row,
    RowLike,
    Rules,
    check_first_letter,
    check_row_count,
    spell_guess,
    split_row,
)
from lexiguess.words.lexicon import Lexicon, bundled
from lexiguess.words.past import as_day
from lexiguess.words.vocabulary import Mask, Vocabulary, Weights

_LIKELY = 0.2
"""The chance from which a rare word may be suggested. `benchmarks.quality` measures what a higher one costs."""


class Wordle:
    """One board. It never changes: `play` returns the next position.

    A row is `"crane=..y.g"` or `("crane", "..y.g")`. Its word need not be in the lexicon, since games differ.
    A `used` word is not the secret but may be a probe; a `refused` one is neither. `pattern` (such as `"_a__e"`), `has`
    and `lacks` are clues without rows; a letter given twice in `has` means two copies.

    The game's `past` answers are less likely, but for those of the puzzle's `date`, by default today, or later.

    >>> Wordle(Lexicon(["abide", "olden"])).play("speed", "..y.y").candidates
    ('ABIDE',)
    """

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        rules: Rules | None = None,
        rows: Iterable[RowLike] = (),
        *,
        used: Iterable[str] = (),
        refused: Iterable[str] = (),
        pattern: str = "",
        has: str = "",
        lacks: str = "",
        past: PastLike | None = None,
        date: Day | None = None,
    ) -> None:
        self.lexicon = lexicon or bundled()
        self.rules = rules or Rules()
        if self.rules.boards > 1:
            raise InputError("bad_boards", tr("A Wordle has one board. For several, use Boards."))
        self._past, self._date = as_past(past, self.lexicon.alphabet), as_day(date)
        self.date = None if date is None else self._date  # only if it was given
        self._take_words()
        if not self.vocabulary.answer_count:
            raise _no_words(self.vocabulary)
        self._mark(used, refused)
        self.rows: tuple[Row, ...] = ()
        self.given = Clues.given(pattern, has, lacks, self.lexicon.alphabet, self.rules.length)
        self.probes, self._probing = "familiar", True
        self._fits = agreeing(self.vocabulary, self.given)
        for row in rows:
            self._add(*split_row(row))

    def __repr__(self) -> str:
        return f"<Wordle {' '.join(map(str, self.rows)) or 'with no rows'}>"

    def _repr_html_(self) -> str:
        from lexiguess._notebook import display, likeliest
        from lexiguess.wordle.notebook import board_html

        words = "" if self.solved else likeliest(self.vocabulary, self.candidate_ids, self.chances, self.is_past)
        return display(board_html(self.rows, self.vocabulary, words))

    def play(self, guess: str, feedback: str | Feedback) -> Self:
        """The position after one more row."""
        after = self._copy()
        after._add(guess, feedback)
        return after

    def knowing(self, word: str) -> Self:
        """The same position, where `word` has an id. If it is new, it is neither a candidate nor ever suggested."""
        if self.vocabulary.find(word) is not None:
            return self
        twin, no = self._copy(), np.zeros(1, np.bool_)
        twin.vocabulary = self.vocabulary.including(word)
        masks = self._used, self._refused, self._fits, self.is_past
        twin._used, twin._refused, twin._fits, twin.is_past = (np.append(mask, no) for mask in masks)
        return twin

    def admitting(self, secret: str) -> Self:
        """Like `knowing`, but a new word that fits is a candidate once no listed answer is left, and a used one is."""
        twin = self.knowing(secret)
        if twin is not self:
            twin._fits = self.fits_among(twin.vocabulary)
        elif self._used[found := self.vocabulary.find(secret)]:
            twin = self._copy()
            twin._used = self._used.copy()
            twin._used[found] = False
        return twin

    def among(self, lexicon: Lexicon) -> Self:
        """The same rows, clues and marks, with other words."""
        twin = self._copy()
        twin.lexicon = lexicon
        twin._take_words()
        twin._fits = self.fits_among(twin.vocabulary)
        twin._mark(*self.marks)
        return twin

    def starting_with(self, letter: str) -> Self:
        """The same position, in a game that gives this first letter."""
        return self.among(self.lexicon.starting_with(letter))

    def with_probes(self, probes: str) -> Self:
        """The same position, for advice that plays one of `PROBES`."""
        if probes == self.probes:
            return self
        check_choice("probes", probes, PROBES)
        twin = self._copy()
        twin.probes = probes
        return twin

    def without_probes(self) -> Self:
        """The same position, for advice that plays only words that can be the secret."""
        twin = self._copy()
        twin._probing = False
        return twin

    def fits_among(self, vocabulary: Vocabulary) -> Mask:
        """The words of any vocabulary that agree with the rows and the given clues."""
        fits = agreeing(vocabulary, self.given)
        for row in self.rows:
            fits &= fitting(vocabulary, row.guess, row.feedback)
        return fits

    @property
    def candidates(self) -> tuple[str, ...]:
        """The words that can still be the secret, likeliest first."""
        return tuple(self.vocabulary.spellings[self.candidate_ids].tolist())

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].feedback.solved

    @property
    def turns_left(self) -> int | None:
        """None if the turns are unlimited."""
        return self.rules.turns_after(len(self.rows))

    @property
    def boards(self) -> tuple[Self, ...]:
        return (self,)

    def check(self, guess: str) -> str:
        """The guess as its tiles show it; an error if the game would refuse it."""
        word = known_guess(self.vocabulary, guess)
        if fault := self.mode_fault(word):
            raise fault
        return word

    def mode_fault(self, guess: str) -> IllegalGuessError | None:
        return mode_fault(self.rules.mode, self.lexicon.alphabet.key(guess), [self.clues])

    @cached_property
    def clues(self) -> list[Clues]:
        """Those of each row, and last any that were given without one."""
        return [Clues.of(row, self.lexicon.alphabet) for row in self.rows] + ([self.given] if self.given else [])

    @cached_property
    def candidate_ids(self) -> Ids:
        """The answers that would have given every row; failing those, the other accepted words that would.

        Of the bundled words, Absurdle's host holds only those that we would draw as secrets, while any of them fit.
        """
        ids = preferring_answers(self.vocabulary, as_ids(np.flatnonzero(self.possible)))
        if not (self.rules.absurdle and self.lexicon.bundled):
            return ids
        common = ids[self.vocabulary.common[ids]]  # A game saved by an earlier release may be down to these.
        return next((held for held in (common[self.vocabulary.drawable[common]], common) if len(held)), ids)

    @cached_property
    def chances(self) -> Weights:
        """Each candidate's chance of being the secret. To Absurdle's host all words are alike."""
        weights = (
            np.ones(len(self.candidate_ids)) if self.rules.absurdle else self.vocabulary.weights[self.candidate_ids]
        )
        return weights / weights.sum()  # type: ignore[no-any-return]

    @property
    def outside_answers(self) -> bool:
        return bool(len(self.candidate_ids) and self.candidate_ids[0] >= self.vocabulary.answer_count)

    @property
    def marks(self) -> tuple[list[str], list[str]]:
        """The used words and the refused ones, whether or not the vocabulary has them."""
        used, refused = (self.vocabulary.spellings[mask].tolist() for mask in (self._used, self._refused))
        return [*used, *self._unlisted_used], [*refused, *self._unlisted_refused]

    @property
    def unmarked(self) -> Mask:
        return ~(self._used | self._refused)

    @property
    def possible(self) -> Mask:
        """The accepted words that could be the secret, listed as answers or not."""
        return self._fits & self.unmarked

    @property
    def left_out(self) -> Ids:
        """The words marked as used or refused that fit, likeliest first."""
        return as_ids(np.flatnonzero(self._fits & ~self.unmarked))

    @property
    def used_ids(self) -> Ids:
        """Those of them that the game would take."""
        return as_ids(np.flatnonzero(self._fits & self._used & ~self._refused))

    def past_among(self, words: Iterable[str]) -> tuple[str, ...] | None:
        """Those of the words that have been answers, each once. None if no list is in use."""
        if not self.evidence:
            return None
        ids = {word: self.vocabulary.find(word) for word in words}
        return tuple(word for word, found in ids.items() if found is not None and self.is_past[found])

    @property
    def legal(self) -> Mask:
        """The words that the game would take as the next guess."""
        if self.rules.mode == "ultra":
            return self._fits & ~self._refused
        legal = ~self._refused
        if self.rules.mode == "hard":
            rows = [(self.vocabulary.encode(row.guess), row.feedback.code) for row in self.rows]
            legal &= hard_legal(rows, tiles_of(self.vocabulary))
            legal &= agreeing(self.vocabulary, self.given and replace(self.given, at_most={}))
        return legal

    @cached_property
    def offered_ids(self) -> Ids:
        """The candidates that may be suggested.

        No slur is, while another word fits. With familiar probes, a rare word must be likely, or the likeliest left.
        """
        ids = self.candidate_ids
        decent = ~self.vocabulary.offensive[ids]
        if not decent.any():
            return ids
        if self.probes == "all":
            return ids[decent]
        likely = self.chances >= min(_LIKELY, self.chances[decent.argmax()])
        return ids[decent & (likely | self.vocabulary.familiar[ids])]

    @cached_property
    def guess_ids(self) -> Ids:
        """The words that may be suggested: the offered candidates, and the legal probes."""
        vocabulary = self.vocabulary
        offered = self.legal & (vocabulary.probe if self.probes == "all" else vocabulary.familiar) & self._probing
        offered[self.offered_ids] = True
        return as_ids(np.flatnonzero(offered))

    def _take_words(self) -> None:
        """The lexicon's, weighed by the past answers. Those say nothing of Absurdle, which has no secret."""
        listed, self.evidence = self.lexicon.vocabulary(self.rules.length), None
        if self._past and listed.answer_count and not self.rules.absurdle:
            whole = self.lexicon.starting_with("").vocabulary(self.rules.length)
            may_add = self.lexicon.bundled and listed.answer_count == len(listed)  # no one has chosen the secrets
            self.evidence = evidence(self._past, self._date, whole, listed, may_add)
        self.vocabulary = self.evidence.vocabulary if self.evidence else listed
        self.is_past = self.evidence.is_past if self.evidence else np.zeros(len(listed), np.bool_)

    def _mark(self, used: Iterable[str], refused: Iterable[str]) -> None:
        self._used, self._unlisted_used = _marked(self.vocabulary, used)
        self._refused, self._unlisted_refused = _marked(self.vocabulary, refused)

    def _copy(self) -> Self:
        twin = object.__new__(type(self))  # `copy.copy` would take a tenth of the time of playing a row
        vars(twin).update(vars(self))
        for derived in ("candidate_ids", "chances", "offered_ids", "guess_ids", "clues"):
            vars(twin).pop(derived, None)
        return twin

    def _add(self, guess: str, feedback: str | Feedback) -> None:
        word = shown_guess(self.vocabulary, guess)
        check_playable(self.solved, len(self.rows), word)
        row = Row(word, Feedback.parse(feedback, self.rules.length))
        self.rows = (*self.rows, row)
        self._fits = self._fits & fitting(self.vocabulary, word, row.feedback)


def preferring_answers(vocabulary: Vocabulary, ids: Ids) -> Ids:
    """Those of the ascending `ids` that are listed answers; if none is, all of them."""
    answers = ids[: np.searchsorted(ids, vocabulary.answer_count)]
    return answers if len(answers) else ids


def shown_guess(vocabulary: Vocabulary, guess: str) -> str:
    """The guess in the vocabulary's spelling, accents and all, or as typed if it is not there."""
    word = spell_guess(guess, vocabulary.alphabet, vocabulary.length)
    check_first_letter(word, vocabulary.alphabet, vocabulary.first)
    found = vocabulary.find(word)
    return word if found is None else vocabulary.word(found)


def known_guess(vocabulary: Vocabulary, guess: str) -> str:
    word = shown_guess(vocabulary, guess)
    if vocabulary.find(word) is None:
        raise IllegalGuessError("unknown_word", tr("{word} is not in the word list.", word=word))
    return word


def mode_fault(mode: str, key: str, boards: Iterable[list[Clues]]) -> IllegalGuessError | None:
    """Why the mode refuses a guess, if it does, given each open board's clues. Being legal on one board is enough."""
    if mode == "normal":
        return None
    by_board = [ignored(key, clues, mode) for clues in boards]
    if not by_board or not all(by_board):
        return None
    fault = by_board[0][0]
    if mode == "hard":
        return IllegalGuessError("hard_mode", tr("Hard mode: {fault}", fault=fault))
    return IllegalGuessError("ultra_mode", tr("Ultra mode: {fault}", fault=fault))


def check_playable(solved: bool, rows: int, guess: str) -> None:
    if solved:
        message = tr("{word} comes after the winning guess, in row {row}.", word=guess, row=rows)
        raise IllegalGuessError("already_won", message)
    check_row_count(rows + 1)


def _no_words(vocabulary: Vocabulary) -> InputError:
    length, letter = vocabulary.length, vocabulary.first
    if letter:
        message = tr(
            "The list has no words of {length} letters that start with {letter}.", length=length, letter=letter
        )
        return InputError("no_words", message)
    return InputError("no_words", tr("The list has no words of {length} letters.", length=length))


def _marked(vocabulary: Vocabulary, words: Iterable[str]) -> tuple[Mask, set[str]]:
    """Which of the vocabulary's words these are, and the keys of the others."""
    marked, others = np.zeros(len(vocabulary), np.bool_), set()
    for count, word in enumerate([words] if isinstance(words, str) else words, 1):
        if count > caps.MARKED_WORDS:
            message = tr("At most {limit} words can be marked as used or refused.", limit=number(caps.MARKED_WORDS))
            raise InputError("too_many_words", message)
        if (found := vocabulary.find(word.strip())) is not None:
            marked[found] = True
        else:
            others.add(vocabulary.alphabet.key(word.strip()))
    return marked, others
