"""A saved Hangman game in the terminal, turn by turn."""

import math

from lexiguess._text import plural, quoted, tr
from lexiguess.cli import output
from lexiguess.cli.hangman_output import board, show_chances
from lexiguess.errors import InputError, LexiguessError
from lexiguess.hosting.errors import ConflictError
from lexiguess.hosting.game import Game
from lexiguess.hosting.games import Games

_COMMANDS = ("hint", "list", "giveup", "quit", "exit", "help")
_HINTS = ("count", "suggestion", "letter")  # each gives away more than the last
_BODY = "O|/\\/\\"
_GALLOWS = """\
  +---+
  |   {0}
  |  {2}{1}{3}
  |  {4} {5}
 =+====="""


class Sitting:
    def __init__(self, games: Games, game: Game, strategy: str, *, always_list: bool) -> None:
        self._games, self._game = games, game
        self._strategy, self._always_list = strategy, always_list
        self._hints_this_turn = 0

    def play(self) -> Game:
        """Until the game ends or the player leaves. A line that cannot be used costs no life."""
        if not self._game.ended:
            _show_help()
        self._show_turn()
        while not self._game.ended and (line := output.ask("> ")) is not None:
            try:
                if line and not self._obey(line):
                    break
            except LexiguessError as error:
                output.show_failure(error, as_json=False)
                if isinstance(error, ConflictError):  # it was played elsewhere meanwhile
                    self._game = self._games.get(self._game.id)
        self._show_ending()
        return self._game

    def _obey(self, line: str) -> bool:
        """False when the player leaves."""
        match self._command(line):
            case None:
                self._game = self._games.guess(self._game.id, line, len(self._game.rows) + 1)
                self._hints_this_turn = 0
                self._show_turn()
            case "hint":
                self._show_next_hint()
            case "list":
                show_chances(self._games.hint(self._game.id, "list", self._strategy))
            case "giveup":
                self._game = self._games.resign(self._game.id)
            case "help":
                _show_help()
            case "quit" | "exit":
                return False
            case _:
                raise InputError("bad_command", tr("{line} is not a command. Type /help.", line=quoted(line)))
        return True

    def _command(self, line: str) -> str | None:
        """The slash may be left out, unless the word could be a guess at the secret."""
        word = "/hint" if line == "?" else line.lower()
        could_be_secret = len(line) == len(self._games.view(self._game)["pattern"])
        return word.removeprefix("/") if word[0] == "/" or (word in _COMMANDS and not could_be_secret) else None

    def _show_turn(self) -> None:
        view = self._games.view(self._game)
        output.say(f"\n{gallows(view['lives'], view['total_lives'])}\n")
        output.say(board(view["pattern"], [row["guess"] for row in view["rows"] if not row["hit"]], view["lives"]))
        if self._always_list and not self._game.ended:
            self._obey("/list")

    def _show_next_hint(self) -> None:
        level = _HINTS[min(self._hints_this_turn, len(_HINTS) - 1)]
        hint = self._games.hint(self._game.id, level, self._strategy)
        self._hints_this_turn += 1
        if level == "count":
            output.say(plural(hint["remaining"], "{count} word fits", "{count} words fit"))
        elif level == "suggestion":
            output.say(tr("Try {word}.", word=hint["suggestions"][0]["letter"]))
        else:
            output.say(tr("Letter {position} is {letter}.", position=hint["position"], letter=hint["letter"]))

    def _show_ending(self) -> None:
        view = self._games.view(self._game)
        if view["status"] == "playing":
            output.say(tr("To go on with this game: {command}", command="lexiguess hangman play --resume"), style="dim")
        elif view["status"] == "won":
            output.say(tr("You won! The word was {word}.", word=view["secret"]), style="bold green")
        else:
            output.say(tr("You lost. The word was {word}.", word=view["secret"]), style="bold")


def gallows(lives: int, total: int) -> str:
    """The figure is whole when the last life goes, and not before, however many there were."""
    drawn = min(math.ceil(len(_BODY) * (total - lives) / total), len(_BODY) - (lives > 0))
    return "\n".join(line.rstrip() for line in _GALLOWS.format(*_BODY[:drawn].ljust(len(_BODY))).splitlines())


def _show_help() -> None:
    output.say(tr("Guess a letter, or the whole word."), style="bold")
    lines = {
        "/hint": tr("a hint; ask again for more: the words left, a suggestion, a letter"),
        "/list": tr("the words that fit"),
        "/giveup": tr("give up, and see the secret"),
        "/quit": tr("leave the game for later"),
    }
    for typed, meaning in lines.items():
        output.say(f"{typed:<13}{meaning}", style="dim")
