"""A game of Wordle so far, as its player sees it."""

import copy
from collections.abc import Iterable
from functools import cached_property
from typing import Self

import numpy as np

from lexiguess._base import caps
from lexiguess._base.messages import number, tr
from lexiguess._core.wordle import fitting, hard_legal
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.wordle.clues import Clues, ignored
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.patterns import Ids, as_ids, tiles_of
from lexiguess.wordle.rules import Row, RowLike, Rules, check_row_count, spell_guess, split_row
from lexiguess.words.lexicon import Lexicon, bundled
from lexiguess.words.vocabulary import Mask, Vocabulary, Weights


class Wordle:
    """One board. It never changes: `play` returns the next position.

    A row is `"crane=..y.g"` or `("crane", "..y.g")`. Its word need not be in the lexicon, since games differ.
    A `used` word is not the secret but may be a probe; a `refused` one is neither.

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
    ) -> None:
        self.lexicon = lexicon or bundled()
        self.rules = rules or Rules()
        if self.rules.boards > 1:
            raise InputError("bad_boards", tr("A Wordle has one board. For several, use Boards."))
        self.vocabulary = self.lexicon.vocabulary(self.rules.length)
        if not self.vocabulary.answer_count:
            raise InputError("no_words", tr("The list has no words of {length} letters.", length=self.rules.length))
        self._used = _marked(self.vocabulary, used)
        self._refused = _marked(self.vocabulary, refused)
        self.rows: tuple[Row, ...] = ()
        self._fits: Mask = np.ones(len(self.vocabulary), np.bool_)
        for row in rows:
            self._add(*split_row(row))

    def __repr__(self) -> str:
        return f"<Wordle {' '.join(map(str, self.rows)) or 'with no rows'}>"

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
        twin._used, twin._refused, twin._fits = (np.append(m, no) for m in (self._used, self._refused, self._fits))
        return twin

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
        return [Clues.of(row, self.lexicon.alphabet) for row in self.rows]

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
    def unmarked(self) -> Mask:
        return ~(self._used | self._refused)

    @property
    def possible(self) -> Mask:
        """The accepted words that could be the secret, listed as answers or not."""
        return self._fits & self.unmarked

    @property
    def legal(self) -> Mask:
        """The words that the game would take as the next guess."""
        if self.rules.mode == "ultra":
            return self._fits & ~self._refused
        legal = ~self._refused
        if self.rules.mode == "hard":
            rows = [(self.vocabulary.encode(row.guess), row.feedback.code) for row in self.rows]
            legal &= hard_legal(rows, tiles_of(self.vocabulary))
        return legal

    @cached_property
    def guess_ids(self) -> Ids:
        """The words that may be suggested: the candidates, and the legal probes."""
        offered = self.legal & self.vocabulary.probe
        offered[self.candidate_ids] = True
        return as_ids(np.flatnonzero(offered))

    def _copy(self) -> Self:
        twin = copy.copy(self)
        for derived in ("candidate_ids", "chances", "guess_ids", "clues"):
            vars(twin).pop(derived, None)
        return twin

    def _add(self, guess: str, feedback: str | Feedback) -> None:
        word = shown_guess(self.vocabulary, guess)
        check_playable(self.solved, len(self.rows), word)
        row = Row(word, Feedback.parse(feedback, self.rules.length))
        self.rows = (*self.rows, row)
        self._fits = self._fits & fitting(self.vocabulary.encode(word), row.feedback.code, tiles_of(self.vocabulary))


def preferring_answers(vocabulary: Vocabulary, ids: Ids) -> Ids:
    """Those of the ascending `ids` that are listed answers; if none is, all of them."""
    answers = ids[: np.searchsorted(ids, vocabulary.answer_count)]
    return answers if len(answers) else ids


def shown_guess(vocabulary: Vocabulary, guess: str) -> str:
    """The guess in the vocabulary's spelling, accents and all, or as typed if it is not there."""
    word = spell_guess(guess, vocabulary.alphabet, vocabulary.length)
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


def _marked(vocabulary: Vocabulary, words: Iterable[str]) -> Mask:
    marked = np.zeros(len(vocabulary), np.bool_)
    for count, word in enumerate([words] if isinstance(words, str) else words, 1):
        if count > caps.MARKED_WORDS:
            message = tr("At most {limit} words can be marked as used or refused.", limit=number(caps.MARKED_WORDS))
            raise InputError("too_many_words", message)
        if (found := vocabulary.find(word.strip())) is not None:
            marked[found] = True
    return marked
