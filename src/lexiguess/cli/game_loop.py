"""A saved game of any kind in the terminal: reading guesses and commands until it ends."""

from abc import ABC, abstractmethod
from typing import Any

from lexiguess._base.messages import quoted, tr
from lexiguess.cli import output
from lexiguess.errors import InputError, LexiguessError
from lexiguess.play.errors import ConflictError
from lexiguess.play.hints import Adviser
from lexiguess.play.saved_games import SavedGames
from lexiguess.play.view import GameView
from lexiguess.storage.saved_game import SavedGame

_COMMANDS = ("hint", "list", "giveup", "quit", "exit", "help")


class GameLoop(ABC):
    """Each kind of game says how it is shown."""

    _RESUME: str

    def __init__(
        self, games: SavedGames, game: SavedGame, strategy: Adviser, *, always_list: bool, probes: str = "familiar"
    ) -> None:
        self._games, self._game = games, game
        self._strategy, self._always_list, self._probes = strategy, always_list, probes
        self._hints_this_turn = 0

    def play(self) -> SavedGame:
        """Until the game ends or the player leaves. A line that cannot be used costs nothing."""
        self._show_heading()
        self._begin_turn()
        while not self._game.ended and (line := output.ask(self._prompt())) is not None:
            try:
                if line and not self._handle(line):
                    break
            except LexiguessError as error:
                output.show_failure(error, as_json=False)
                if isinstance(error, ConflictError):  # it was played elsewhere meanwhile
                    self._game = self._games.get(self._game.id)
        if self._game.ended:
            self._show_ending()
        elif self._games.store.lasting:
            output.say(tr("To go on with this game: {command}", command=self._RESUME), style="dim")
        return self._game

    def _handle(self, line: str) -> bool:
        """False when the player leaves."""
        match self._command(line):
            case None:
                self._game = self._games.guess(self._game.id, line, len(self._game.rows) + 1)
                self._begin_turn()
            case "hint":
                self._show_next_hint()
                self._hints_this_turn += 1
            case "list":
                self._show_list()
            case "giveup":
                self._game = self._games.resign(self._game.id)
            case "help":
                self._show_help()
            case "quit" | "exit":
                return False
            case _:
                raise InputError("bad_command", tr("{line} is not a command. Type /help.", line=quoted(line)))
        return True

    def _command(self, line: str) -> str | None:
        """The slash may be left out, unless the word could be a guess: HINT is one, in a game of four letters."""
        word = output.as_command(line).replace(" ", "")
        if word == "?":
            return "hint"
        is_command = word.startswith("/") or (word in _COMMANDS and len(line) != self._length())
        return word.removeprefix("/") if is_command else None

    def _begin_turn(self) -> None:
        self._hints_this_turn = 0
        self._show_turn()
        if self._always_list and not self._game.ended:
            self._show_list()

    @property
    def _view(self) -> GameView:
        return self._games.view(self._game)

    def _hint(self, level: str) -> dict[str, Any]:
        return self._games.hint(self._game.id, level, self._strategy, probes=self._probes)

    def _prompt(self) -> str:
        return "> "

    @abstractmethod
    def _length(self) -> int: ...
    @abstractmethod
    def _show_heading(self) -> None: ...
    @abstractmethod
    def _show_help(self) -> None: ...
    @abstractmethod
    def _show_turn(self) -> None: ...
    @abstractmethod
    def _show_next_hint(self) -> None: ...
    @abstractmethod
    def _show_list(self) -> None: ...
    @abstractmethod
    def _show_ending(self) -> None: ...
