"""A screenshot, read. The stages, each in the module named:

1. `files`, `decoding`, `pixels`: check the file, decode it, and shrink it.
2. `boxes`, `grids`: find what may be tiles or letters, and those among them that are evenly spaced.
3. `tiles`, `letters`, `boards`: cut the tiles out, classify their letters, and keep the runs of lettered rows.
4. `veil`, `marks`: look again if the board is dimmed, and find its colours if they are not on the tiles' faces.
5. `played`, `decoys`: put together the boards that show the same guesses, and leave out keys, help and a typed row.
6. `guesses`: choose the likeliest words, and so the language.
7. `colours`: give each colour its meaning.
8. `edges`, `refusals`: tell whether the board goes on out of sight, or why there is none.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Annotated, Any, Literal

import numpy as np

from lexiguess._base import caps
from lexiguess._base.budget import Budget
from lexiguess.screenshots.boards import Board, find_boards
from lexiguess.screenshots.colours import colour_boards, has_colours
from lexiguess.screenshots.decoys import is_help, is_keyboard
from lexiguess.screenshots.edges import SIDES, Beyond, Side, clipped_letters, cut_sides, has_cut_column
from lexiguess.screenshots.guesses import Chances, Guess, Speller, shapes_of
from lexiguess.screenshots.marks import with_marks
from lexiguess.screenshots.pixels import Pixels, Planes, planes_of
from lexiguess.screenshots.played import Played, games_of, played
from lexiguess.screenshots.refusals import cut_words, no_board
from lexiguess.screenshots.veil import unveiled
from lexiguess.wordle.boards import BoardsRow
from lexiguess.wordle.feedback import GREEN, Feedback
from lexiguess.wordle.rules import Row
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import bundled_languages
from lexiguess.words.lexicon import Lexicon

OtherWords = Callable[[list[str]], Iterable[Lexicon]]
"""Given guesses that seem not to be the asked language's, the words of the other languages that are at hand."""

_PLAINLY = 6
"""The log of the odds at which the words are plainly another language's."""
_MOST_GAMES = 12  # to try, the most prominent first
_LEAST_LENGTH = 3  # of a board that may be the rest of a cut one


@dataclass(frozen=True)
class Unsure:
    """A tile to check. Rows, columns and boards count from 0."""

    row: int
    column: int
    board: Annotated[int | None, "Null for a letter, which all boards share."]
    what: Literal["letter", "colour"]


@dataclass(frozen=True)
class Screenshot:
    """The rows that were played."""

    rows: Annotated[tuple[Row | BoardsRow, ...], "Each guess has the accents that its tiles show."]
    length: int
    boards: int
    unsure: tuple[Unsure, ...]
    lang: Annotated[str, "The language that was asked for."]
    other_lang: Annotated[str | None, "A bundled one that the words plainly are; the rows are then read in it."]
    cut: Annotated[tuple[Side, ...], "The sides where the board is cut off or covered, so rows may be missing."] = ()

    def to_json(self) -> dict[str, Any]:
        rows = [{"guess": row.guess, "feedback": str(row.feedback)} for row in self.rows]
        return vars(self) | {"rows": rows, "unsure": list(map(asdict, self.unsure)), "cut": list(self.cut)}


@dataclass(frozen=True)
class _Words:
    speller: Speller
    guesses: list[Guess]

    @property
    def listed(self) -> int:
        return sum(guess.is_listed for guess in self.guesses)

    @property
    def evidence(self) -> float:
        return sum(guess.evidence for guess in self.guesses)


def read_pixels(pixels: Pixels, lexicon: Lexicon, other_words: OtherWords) -> Screenshot:
    planes, boards = _look(planes_of(pixels))
    least_tile = 0.0  # beside an unplayed board, or keys, narrower "tiles" are a logo's, or are bold text
    for found in islice(games_of([board for board in boards if board.length >= _LEAST_LENGTH]), _MOST_GAMES):
        game, first = played(found), found[0]
        if not game.boards or is_keyboard(first) or is_help(first):
            share = 0.85 if first.empty_rows >= 3 else 0.5 if len(first) else 0
            least_tile = max(least_tile, share * first.grid.columns.size)
            continue
        shapes = shapes_of(game.boards)
        needs_word = _may_be_no_game(game.boards)
        if needs_word and first.grid.columns.size < least_tile:
            continue
        is_clear = shapes.max(axis=-1).mean() >= 0.8
        words = _spelled(shapes, lexicon.alphabet, lexicon if first.holds_words else None)
        if is_clear and (not needs_word or has_colours(game.boards)):
            _check_words_are_whole(planes, game.boards, words, lexicon)
        if first.holds_words:
            words = _in_likeliest_language(shapes, words, other_words)
            if words.listed or (is_clear and not needs_word):
                return _screenshot(planes, boards, game, words, lexicon.lang)
    raise no_board(planes, boards)


def _look(planes: Planes) -> tuple[Planes, list[Board]]:
    """The image, and its boards. One that is dimmed is looked at again, without its veil."""
    boards = find_boards(planes)
    lettered = [board for board in boards if board.is_plainly_lettered]
    if lettered and (bare := unveiled(planes, max(lettered, key=lambda board: board.prominence))) is not None:
        planes, boards = bare, [replace(board, is_dimmed=True) for board in find_boards(bare)]
    return planes, [with_marks(planes, board) for board in boards]


def _may_be_no_game(boards: Sequence[Board]) -> bool:
    """Neither a logo nor a table has empty rows. A logo is one row, and a table has no colours."""
    return len(boards) == 1 and not boards[0].unplayed_rows and (len(boards[0]) == 1 or not has_colours(boards))


def _check_words_are_whole(planes: Planes, game: Sequence[Board], words: _Words, lexicon: Lexicon) -> None:
    """Where the image ends right at the board's side, only the words can tell whether a column is missing."""
    guesses, longer = [guess.word for guess in words.guesses], game[0].length + 1
    sides = [[Beyond.of(planes, board, side) for board in game] for side in SIDES[2:]]
    cut = [all(map(has_cut_column, side)) for side in sides]
    flush = [all(beyond.is_flush for beyond in side) for side in sides]
    odd_words = 1 if all(flush) else 0  # a close crop is flush on both sides, and may have one
    is_suspect = len(guesses) - words.listed > odd_words
    if is_suspect and any(flush) and longer in caps.WORDLE_LENGTHS:
        listed = lexicon.vocabulary(longer)
        keys = [[listed.symbols.find(key) for key in lexicon.alphabet.fold(guess)] for guess in guesses]
        for side, parts in enumerate((listed.letters[:, 1:], listed.letters[:, :-1])):
            cut[side] |= flush[side] and all((parts == key).all(axis=1).any() for key in keys)
    if any(cut):
        raise cut_words(guesses, *cut)


def _spelled(shapes: Chances, alphabet: Alphabet, lexicon: Lexicon | None) -> _Words:
    Budget().check()
    speller = Speller(alphabet, None if lexicon is None else lexicon.vocabulary(shapes.shape[1]))
    return _Words(speller, [speller.guess(row) for row in shapes])


def _in_likeliest_language(shapes: Chances, asked: _Words, other_words: OtherWords) -> _Words:
    """Another language must have most of the words; or, if its words are not at hand, alone have the letters.

    The asked language competes too, with its bundled words, in case `asked` is a user's short list.
    """
    foreign_letters = asked.speller.foreign_letters(shapes)
    if asked.listed > 0.7 * len(shapes) and not foreign_letters:
        return asked
    lexicons: dict[str, Lexicon | None] = dict.fromkeys(bundled_languages())
    lexicons |= {lexicon.lang: lexicon for lexicon in other_words([guess.word for guess in asked.guesses])}
    others = [
        _spelled(shapes, Alphabet(lang) if lexicon is None else lexicon.alphabet, lexicon)
        for lang, lexicon in lexicons.items()
    ]
    wordy = [each for each in others if each.listed >= max(asked.listed, len(shapes) / 2)]
    if wordy and (best := max(wordy, key=lambda each: each.evidence)).evidence > asked.evidence + _PLAINLY:
        return best
    spelling = [each for each in others if not each.speller.foreign_letters(shapes)]
    return spelling[0] if foreign_letters and len(spelling) == 1 and asked.listed < len(shapes) / 2 else asked


def _screenshot(planes: Planes, found: Sequence[Board], game: Played, words: _Words, lang: str) -> Screenshot:
    alphabet, length = words.speller.alphabet, game.boards[0].length
    keys = [alphabet.fold(guess.word) for guess in words.guesses]
    colourings = colour_boards(game.boards, keys, words.speller.vocabulary)
    clipped = clipped_letters(planes, max(game.boards, key=len)) & (len(game.boards) == 1)
    rows: list[Row | BoardsRow] = []
    unsure: list[Unsure] = []
    for row, guess in enumerate(words.guesses):
        shown = {board: each for board, each in enumerate(colourings) if row < len(each.colours)}
        feedback = {board: Feedback(tuple(each.colours[row].tolist())) for board, each in shown.items()}
        joined = ",".join(str(feedback.get(board, "")) for board in range(len(colourings)))
        rows.append(BoardsRow(guess.word, joined) if len(colourings) > 1 else Row(guess.word, feedback[0]))
        letters = {*guess.unsure, *np.flatnonzero(clipped[row]).tolist()}
        unsure += [Unsure(row, column, None, "letter") for column in sorted(letters)]
        for board, each in shown.items():
            in_doubt = each.unsure[row] | (game.may_be_typed and guess is words.guesses[-1])
            unsure += [Unsure(row, column, board, "colour") for column in np.flatnonzero(in_doubt).tolist()]
    other_lang = None if alphabet.lang == lang else alphabet.lang
    cut = cut_sides(planes, game.boards, [bool((each.colours[-1] == GREEN).all()) for each in colourings], found)
    return Screenshot(tuple(rows), length, len(colourings), tuple(unsure), lang, other_lang, cut)
