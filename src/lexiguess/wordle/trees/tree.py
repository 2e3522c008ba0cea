"""A whole strategy: a guess for every position that it can lead to."""

from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from lexiguess._base.checks import check_choice
from lexiguess._base.files import PathLike, named, read_text, write_atomically
from lexiguess._base.messages import tr
from lexiguess.errors import InputError, InvalidTreeError, NoFitError
from lexiguess.wordle.feedback import Feedback
from lexiguess.wordle.goals import GOALS, usual_goal
from lexiguess.wordle.rules import Row
from lexiguess.wordle.trees import tree_html, tree_json, tree_text
from lexiguess.wordle.trees.node import Node
from lexiguess.wordle.trees.origin import Origin, earlier_lexicons
from lexiguess.wordle.trees.tally import Setting, tally
from lexiguess.wordle.trees.verify import Verification, one_board, replay
from lexiguess.wordle.validity import Validity, differences
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.languages import AS_WRITTEN, DEFAULT_LANG

if TYPE_CHECKING:
    from lexiguess.wordle.boards import Position
    from lexiguess.wordle.position import Wordle


@dataclass(frozen=True, repr=False)
class Tree:
    """It comes from `solve` or from a file, and can be given to `suggest` and `evaluate` as a strategy."""

    _root: Node
    _lang: str = DEFAULT_LANG
    _given: int = 0
    """A tree always starts from the empty board. This many of its first rows were played before it was solved."""
    origin: Origin | None = field(default=None, compare=False)
    _setting: Setting = field(default_factory=Setting, compare=False)

    def __repr__(self) -> str:
        return f"<Tree from {self.opener}>"

    @property
    def opener(self) -> str:
        """The first guess of the game."""
        return Alphabet(self._lang, spelling=AS_WRITTEN).spell(self._root.guess)

    @property
    def words(self) -> set[str]:
        """All that it plays after its given rows."""
        return {later.guess for later in self._after_given()[1].nodes()}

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
        return tree_json.document(self._root, self._lang, self._given, self.origin)

    def to_text(self) -> str:
        return tree_text.render(self._root, self._lang)

    def to_html(self) -> str:
        """One page, with the tree and a sheet for printing. Its means are by weight, unless the tree is from a file."""
        alphabet, (rows, node) = Alphabet(self._lang, spelling=AS_WRITTEN), self._after_given()
        given = [Row(alphabet.spell(guess), Feedback.parse(feedback)) for guess, feedback in rows]
        setting = replace(self._setting, rules=self.origin.rules) if self.origin else self._setting
        return tree_html.tree_page(tally(node, alphabet, setting), given, setting, self.to_json())

    def guess(self, position: "Position") -> str:
        """The tree's next guess, if the rows so far are its own."""
        board = one_board(position)
        return board.lexicon.alphabet.spell(self._root.following(board).guess)

    def verify(self, position: "Position", *, goal: str | None = None) -> Verification:
        """Play every candidate of the position, with the plain scorer. Raises InvalidTreeError at the first fault.

        A game past the last turn is a fault if the `goal` is `sure`. By default it is the tree's, or else `solve`'s.
        If the bundled words have changed since the tree was made, it plays those that it was made for, and says so.
        """
        check_choice("goal", goal or GOALS[0], GOALS)
        return self._played(one_board(position), goal)[1]

    def as_made(self, position: "Position") -> tuple["Wordle", Validity]:
        """The position, with the earlier words or letters that the tree was made for if it is valid for those alone."""
        try:
            return self._played(one_board(position))
        except (InputError, InvalidTreeError, NoFitError):
            return one_board(position), Validity()

    def _after_given(self) -> tuple[list[tuple[str, str]], Node]:
        """The given rows, and the node that they lead to."""
        rows, node = [], self._root
        for _ in range(self._given):
            [(feedback, later)] = node.after.items()
            rows.append((node.guess, feedback))
            node = later
        return rows, node

    def _played(self, today: "Wordle", goal: str | None = None) -> tuple["Wordle", Verification]:
        """Only words that fit the tree are played, so a valid one is played once. A fault is that with today's."""
        fault, start = None, self._start(today, leniently=True)
        goal = goal or (self.origin.goal if self.origin else usual_goal(start))
        if self._fits(today):
            try:
                return today, self._replayed(today, goal)
            except InvalidTreeError as error:  # Other letters give other colours.
                fault = error
        for made in filter(self._fits, map(today.among, earlier_lexicons(self._root, self.origin, start))):
            with suppress(InvalidTreeError):
                found = self._differences(self._start(made), start)
                return made, replace(self._replayed(made, goal), valid_for="earlier_words", **found)
        if fault:
            raise fault
        return today, self._replayed(today, goal)

    def _replayed(self, board: "Wordle", goal: str) -> Verification:
        start = self._start(board)
        try:
            return replay(self._root, start, goal)
        except InvalidTreeError as error:
            error.details["missed"] = list(self._differences(start, start)["missed"])
            raise

    def _start(self, board: "Wordle", leniently: bool = False) -> "Wordle":
        """The board after the given rows, unless it has its own. `leniently` stops at one that it cannot take."""
        with suppress(InputError) if leniently else nullcontext():
            for row in () if board.rows else self._after_given()[0]:
                board = board.play(*row)
        return board

    def _fits(self, board: "Wordle") -> bool:
        """Whether it lists a win for each candidate, and plays only accepted words. That takes no playing."""
        with suppress(InputError):
            start = self._start(board)
            self._root.following(start)
            return bool(len(start.candidate_ids)) and not any(self._differences(start, start).values())
        return False

    def _differences(self, made: "Wordle", today: "Wordle") -> dict[str, Any]:
        nodes: list[Node] = []
        with suppress(InputError):  # Rows that leave the tree have no wins after them.
            nodes += self._root.following(made).nodes()
        wins = (node.guess for node in nodes if node.wins)
        return differences(today, made.lexicon.alphabet, wins, (node.guess for node in nodes))
