"""A game of Wordle as the keeper of the secrets sees it: taking turns, winning and losing."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import zip_longest

from lexiguess._base.messages import tr
from lexiguess.errors import IllegalGuessError
from lexiguess.wordle.absurdle import dodge
from lexiguess.wordle.boards import Boards, BoardsRow, Position
from lexiguess.wordle.clues import Clues
from lexiguess.wordle.feedback import Feedback, score
from lexiguess.wordle.position import Wordle, known_guess, mode_fault
from lexiguess.wordle.rules import Row, Rules, check_row_count, spell_guess
from lexiguess.words.alphabet import Alphabet
from lexiguess.words.lexicon import Lexicon

_SQUARES = str.maketrans("-YG", "⬜🟨🟩")
_AFTER_SOLVED = "⬛"
_KNOWLEDGE = {"": 0, "-": 1, "Y": 2, "G": 3}  # what a key can show, from least to most

_feedback = lru_cache(maxsize=1024)(Feedback.parse)


@dataclass(frozen=True)
class Round:
    """It never changes: `play` returns the round after a guess.

    In Absurdle the secret is just one word that fits every row, and each guess may change it.

    >>> Round(Alphabet(), Rules(turns=1), ("ABIDE",)).play("speed", None).lost
    True
    """

    alphabet: Alphabet
    rules: Rules
    secrets: tuple[str, ...] = field(repr=False)  # one for each board
    rows: tuple[BoardsRow, ...] = ()

    @cached_property
    def boards(self) -> list[list[Row]]:
        """Each board's rows, up to the one that solved it."""
        boards: list[list[Row]] = [[] for _ in self.secrets]
        for row in self.rows:
            for board, feedback in zip(boards, row.feedback.split(","), strict=True):
                if feedback:
                    board.append(Row(row.guess, _feedback(feedback)))
        return boards

    @cached_property
    def unsolved(self) -> list[int]:
        """The indexes of the boards that are still open."""
        return [index for index, rows in enumerate(self.boards) if not (rows and rows[-1].feedback.solved)]

    @property
    def secret(self) -> str:
        return ",".join(self.secrets)

    @property
    def guesses(self) -> tuple[str, ...]:
        return tuple(row.guess for row in self.rows)

    def row(self, index: int) -> Row | BoardsRow:
        """As the game's position has it."""
        return self.boards[0][index] if len(self.secrets) == 1 else self.rows[index]

    @property
    def won(self) -> bool:
        return not self.unsolved

    @property
    def lost(self) -> bool:
        return not self.won and self.rules.turns_after(len(self.rows)) == 0

    def play(self, guess: str, lexicon: Lexicon | None) -> "Round":
        """The round after a guess. One that the rules refuse raises an error, and so costs no turn.

        With no lexicon, any word of the right length is taken, and Absurdle keeps to the secret that it has.
        """
        if self.won or self.lost:
            raise IllegalGuessError("game_over", tr("This game is over."))
        check_row_count(len(self.rows) + 1)
        length, key = self.rules.length, self.alphabet.key
        word = known_guess(lexicon.vocabulary(length), guess) if lexicon else spell_guess(guess, self.alphabet, length)
        clues = ([Clues.of(row, self.alphabet) for row in self.boards[index]] for index in self.unsolved)
        if fault := mode_fault(self.rules.mode, key(word), clues):
            raise fault
        secrets = self.secrets
        if lexicon and self.rules.absurdle:
            secrets = (_dodged(Wordle(lexicon, self.rules, self.boards[0]), word),)
        feedback = ",".join(
            str(score(key(word), key(secret))) if index in self.unsolved else "" for index, secret in enumerate(secrets)
        )
        return replace(self, secrets=secrets, rows=(*self.rows, BoardsRow(word, feedback)))

    def position(self, lexicon: Lexicon) -> Position:
        """The game as its player sees it."""
        rows = [(row.guess, row.feedback) for row in self.rows]
        return (Boards if self.rules.boards > 1 else Wordle)(lexicon, self.rules, rows)

    def key_colours(self) -> dict[str, str]:
        """The best colour that each letter has had, comma-separated by board."""
        keys: dict[str, list[str]] = defaultdict(lambda: [""] * len(self.secrets))
        for row in self.rows:
            letters = self.alphabet.key(row.guess)
            for board, feedback in enumerate(row.feedback.split(",")):
                for letter, colour in zip(letters, feedback, strict=False):
                    if _KNOWLEDGE[colour] > _KNOWLEDGE[keys[letter][board]]:
                        keys[letter][board] = colour
        return {letter: ",".join(colours) for letter, colours in keys.items()}

    def result(self) -> str:
        """Such as `4/6*`, as the line above a shared grid has it."""
        stars = {"normal": "", "hard": "*", "ultra": "**"}[self.rules.mode]
        return f"{len(self.rows) if self.won else 'X'}/{self.rules.turns or '∞'}{stars}"

    def grid(self) -> str:
        """The colours without their letters, two boards abreast."""
        grids = [[str(row.feedback).translate(_SQUARES) for row in rows] for rows in self.boards]
        blank = _AFTER_SOLVED * self.rules.length
        pairs = [zip_longest(*grids[at : at + 2], fillvalue=blank) for at in range(0, len(grids), 2)]
        return "\n\n".join("\n".join(map(" ".join, lines)) for lines in pairs)


def _dodged(position: Wordle, guess: str) -> str:
    """A word that gives the feedback that Absurdle's host would choose; if it can, an inoffensive one."""
    left = position.play(guess, dodge(position, guess)).candidate_ids
    return position.vocabulary.word(left[position.vocabulary.offensive[left].argmin()])
