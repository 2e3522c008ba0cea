"""A Gymnasium environment for each game. Importing this module registers both; it needs `lexiguess[gym]`.

Each step takes a turn of a `Game`. Its reward is -1, unless it wins at Wordle or hits at Hangman: then it is 0.
"""

from abc import abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lexiguess._base import caps
from lexiguess._base.checks import check_choice, check_range
from lexiguess._base.messages import quoted, tr
from lexiguess.errors import IllegalGuessError, InputError
from lexiguess.hangman.round import secret_lists
from lexiguess.hangman.rules import HIDDEN, LIVES
from lexiguess.play.game import Game
from lexiguess.wordle.boards import open_boards
from lexiguess.wordle.rules import Rules
from lexiguess.wordle.setup import Settings
from lexiguess.words.alphabet import is_letter
from lexiguess.words.keyboard import letters_of
from lexiguess.words.lexicon import Lexicon, bundled

try:
    import gymnasium
    from gymnasium import spaces
except ModuleNotFoundError as error:
    message = tr("This needs Gymnasium. Install the extra lexiguess[gym], or run: pip install gymnasium")
    raise ModuleNotFoundError(message) from error

__all__ = ["HangmanEnv", "WordleEnv"]

Observation = dict[str, Any]
Info = dict[str, Any]

_EMPTY, _HIDDEN, _SEPARATOR, _FIRST_LETTER = range(4)  # of a place in Hangman's pattern


class _GameEnv(gymnasium.Env[Observation, Any]):
    """An action is an index into `actions`. One that the game refuses is a step, but not a turn."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)
    game: Game

    def __init__(self, actions: tuple[str, ...], observed: dict[str, Any], render_mode: str | None) -> None:
        if render_mode is not None:
            check_choice("render_mode", render_mode, self.metadata["render_modes"])
        self.actions, self.render_mode, self._steps = actions, render_mode, 0
        self.action_space, self.observation_space = spaces.Discrete(len(actions)), spaces.Dict(observed)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """`options` may give the `secret`."""
        super().reset(seed=seed)
        self.game, self._steps = self._start((options or {}).get("secret"), int(self.np_random.integers(2**63))), 0
        return self._seen(None)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        # Agents give NumPy's integers, and some libraries an array of one.
        check_range("action", index := np.asarray(action).item(), range(len(self.actions)))
        self._steps += 1
        try:
            reward, refused = (0.0 if self._is_free(self.game.guess(self.actions[index])) else -1.0), None
        except IllegalGuessError as error:
            reward, refused = -1.0, error.code
        (observation, info), ended = self._seen(refused), self.game.status != "playing"
        return observation, reward, ended, not ended and self._steps >= caps.ROWS, info

    def render(self) -> Any:
        return self._text() if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that Stable-Baselines3's MaskablePPO looks for."""
        return self._legal(self.game.position)

    def _seen(self, refused: str | None) -> tuple[Observation, Info]:
        position = self.game.position
        info = {"action_mask": self._legal(position).astype(np.int8), "status": self.game.status}
        return self._observe(position), info | ({"illegal": refused} if refused else {})

    @abstractmethod
    def _start(self, secret: Any, seed: int) -> Game: ...
    @abstractmethod
    def _is_free(self, row: Any) -> bool: ...
    @abstractmethod
    def _observe(self, position: Any) -> Observation: ...
    @abstractmethod
    def _legal(self, position: Any) -> NDArray[np.bool_]: ...
    @abstractmethod
    def _text(self) -> str: ...


class WordleEnv(_GameEnv):
    """The actions are the accepted words.

    The observation has `letters`, by turn and place, as 1 + an index into `letters`; and `colours`, by board, turn and
    place: 1 grey, 2 yellow, 3 green. Both are 0 where nothing was played.
    """

    def __init__(
        self, lexicon: Lexicon | None = None, rules: Rules | None = None, render_mode: str | None = None
    ) -> None:
        self._lexicon = lexicon or bundled()
        self._rules = rules or Settings().rules(self._lexicon)
        self._vocabulary = self._start(None, 0).position.vocabulary
        self.letters: str = self._vocabulary.symbols
        self._shape = self._rules.turns or caps.ROWS, self._rules.length
        observed = {
            "letters": spaces.Box(0, len(self.letters), self._shape, np.int64),
            "colours": spaces.Box(0, 3, (self._rules.boards, *self._shape), np.int64),
        }
        super().__init__(tuple(self._vocabulary.spellings.tolist()), observed, render_mode)

    def _start(self, secret: Any, seed: int) -> Game:
        return Game(secret, self._lexicon, self._rules, seed=seed)

    def _is_free(self, row: Any) -> bool:
        return self.game.status == "won"

    def _observe(self, position: Any) -> Observation:
        letters, colours = np.zeros(self._shape, np.int64), np.zeros((self._rules.boards, *self._shape), np.int64)
        for turn, row in enumerate(position.rows):
            letters[turn] = self._vocabulary.encode(row.guess) + 1
        for place, board in enumerate(position.boards):
            for turn, row in enumerate(board.rows):
                colours[place, turn] = np.add(row.feedback.colours, 1)
        return {"letters": letters, "colours": colours}

    def _legal(self, position: Any) -> NDArray[np.bool_]:
        return np.asarray(np.any([board.legal for board in open_boards(position) or position.boards], axis=0))

    def _text(self) -> str:
        return "\n".join(f"{row.guess} {row.feedback}" for row in self.game.rows)


class HangmanEnv(_GameEnv):
    """The actions are the letters.

    The observation has `pattern`, by place: 0 past the end, 1 hidden, 2 no letter, or 3 + the letter's action;
    `guessed`, by action; and the `lives` left.
    """

    def __init__(
        self,
        lexicon: Lexicon | None = None,
        lives: int = LIVES,
        length: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._lexicon, self._lives, self._length = lexicon or bundled(), lives, length
        self._start(None, 0)  # so that bad settings are refused now
        self._places = max(words.length for words in secret_lists(self._lexicon, length))
        letters = letters_of(self._lexicon)
        self._codes = {HIDDEN: _HIDDEN, **{letter: code for code, letter in enumerate(letters, _FIRST_LETTER)}}
        observed = {
            "pattern": spaces.Box(_EMPTY, max(self._codes.values()), (self._places,), np.int64),
            "guessed": spaces.MultiBinary(len(letters)),
            "lives": spaces.Discrete(lives + 1),
        }
        super().__init__(tuple(letters), observed, render_mode)

    def _start(self, secret: Any, seed: int) -> Game:
        game = Game.hangman(secret, self._lexicon, lives=self._lives, length=self._length, seed=seed)
        letters = set(filter(is_letter, self._lexicon.alphabet.fold(game.secret)))
        if secret is not None and (len(game.secret) > self._places or not letters.issubset(self.actions)):
            message = tr(
                "{word} does not fit this environment, which has {places} places and the letters {letters}.",
                word=quoted(secret),
                places=self._places,
                letters="".join(self.actions),
            )
            raise InputError("bad_secret", message)
        return game

    def _is_free(self, row: Any) -> bool:
        return bool(row.hit)

    def _observe(self, position: Any) -> Observation:
        pattern = np.full(self._places, _EMPTY, np.int64)
        pattern[: len(position.folded)] = [self._codes.get(tile, _SEPARATOR) for tile in position.folded]
        guessed = (~self._legal(position)).astype(np.int8)
        return {"pattern": pattern, "guessed": guessed, "lives": np.int64(position.lives_left)}

    def _legal(self, position: Any) -> NDArray[np.bool_]:
        guessed = position.guessed
        return np.array([letter not in guessed for letter in self.actions])

    def _text(self) -> str:
        position = self.game.position
        return f"{' '.join(position.pattern)}   {position.missed}".rstrip()


gymnasium.register("lexiguess/Wordle-v0", "lexiguess.gym:WordleEnv")
gymnasium.register("lexiguess/Hangman-v0", "lexiguess.gym:HangmanEnv")
