"""A whole strategy: a guess for every position that it can lead to."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lexiguess._base.files import PathLike, named, read_text, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError, InvalidTreeError, NoFitError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.rules import Row
from lexiguess.wordle.trees import tree_html, tree_json, tree_text
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.tally import Setting, tally
from lexiguess.wordle.trees.verify import Verification, one_board, replay
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import AS_WRITTEN, DEFAULT_LANG
from lexiguess.words.released.lexicons import released_lexicons

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.position import Wordle

_MISFITS = InputError, InvalidTreeError, NoFitError


@dataclass(frozen=True, repr=False)
class Tree:
    """It comes from `solve` or from a file, and can be given to `suggest` and `evaluate` as a strategy."""

    _root: Node
    _lang: str = DEFAULT_LANG
    _given: int = 0
    """A tree always starts from the empty board. This many of its first rows were played before it was solved."""
    _setting: Setting = field(default_factory=Setting, compare=False)

    def __repr__(self) -> str:
        return f"<Tree from {self.opener}>"

    @property
    def opener(self) -> str:
        """The first guess of the game."""
        return Alphabet(self._lang, spelling=AS_WRITTEN).spell(self._root.guess)

    @classmethod
    def read(cls, path: PathLike) -> Self:
        """From JSON, a page or text, whatever the file's name."""
        text = read_text(path)
        try:
            text = tree_html.json_in(text) if text.lstrip()[:1] == "<" else text
            return cls(*tree_json.parse(text)) if text.lstrip()[:1] in ("{", "[") else cls(tree_text.parse(text))
        except InputError as error:
            message = tr("{path} cannot be read as a tree. {reason}", path=named(path), reason=error.message)
            raise InputError(error.code, message, **error.details) from None

    def write(self, path: PathLike) -> None:
        """As JSON if the name ends in `.json`, as a page if in `.html`, and otherwise as text."""
        suffix = Path(path).suffix.lower()
        if suffix == ".json":
            write_atomically(path, tree_json.dumps(self.to_json()))
        else:
            write_atomically(path, self.to_html() if suffix in (".html", ".htm") else self.to_text())

    def to_json(self) -> dict[str, Any]:
        return tree_json.document(self._root, self._lang, self._given)

    def to_text(self) -> str:
        return tree_text.render(self._root, self._lang)

    def to_html(self) -> str:
        """One page, with the tree and a sheet for printing. Its means are by weight, unless the tree is from a file."""
        alphabet, node, given = Alphabet(self._lang, spelling=AS_WRITTEN), self._root, []
        for _ in range(self._given):
            [(feedback, later)] = node.after.items()
            given.append(Row(alphabet.spell(node.guess), Feedback.parse(feedback)))
            node = later
        return tree_html.tree_page(tally(node, alphabet, self._setting), given, self._setting, self.to_json())

    def guess(self, position: "Position") -> str:
        """The tree's next guess, if the rows so far are its own."""
        board = one_board(position)
        return board.lexicon.alphabet.spell(self._root.following(board).guess)

    def verify(self, position: "Position") -> Verification:
        """Play every candidate of the position, with the plain scorer. Raises InvalidTreeError at the first fault."""
        return self._first_fit(one_board(position))[1]

    def as_made(self, position: "Position") -> "Wordle":
        """The position, with an earlier release's words or letters if the tree is valid only with those."""
        board = one_board(position)
        try:
            return self._first_fit(board)[0]
        except _MISFITS:
            return board

    def _first_fit(self, board: "Wordle") -> tuple["Wordle", Verification]:
        """A tree does not say which words it was made for, so each release's are tried. The fault is today's."""
        earlier = map(board.among, released_lexicons(board.lexicon, board.rules.length))
        expanded = board.lexicon.alphabet.expansions.keys()
        # A tree that has Œ as one tile is older, though today's words of its length, which lack those, may fit it too.
        is_older = expanded and not expanded.isdisjoint(self.to_text().upper())
        for each in [*earlier, board][-2::-1] if is_older else chain([board], earlier):
            with suppress(*_MISFITS):
                return each, self._replayed(each)
        return board, self._replayed(board)

    def _replayed(self, board: "Wordle") -> Verification:
        node = self._root
        for _ in range(0 if board.rows else self._given):
            [(feedback, later)] = node.after.items()
            board, node = board.play(node.guess, feedback), later
        return replay(self._root, board)
