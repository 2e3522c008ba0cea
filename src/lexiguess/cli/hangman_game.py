"""A saved Hangman game in the terminal, turn by turn."""

import math

from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.game_loop import GameLoop
from lexiguess.cli.hangman_output import board, show_chances
from lexiguess.cli.keys import show_keys

_HINTS = ("count", "suggestion", "letter")  # each gives away more than the last
_BODY = "O|/\\/\\"
_GALLOWS = """\
  +---+
  |   {0}
  |  {2}{1}{3}
  |  {4} {5}
 =+====="""


class HangmanGameLoop(GameLoop):
    _RESUME = "lexiguess hangman play --resume"

    def _length(self) -> int:
        return len(self._game.secret)

    def _show_heading(self) -> None:
        if not self._game.ended:
            output.say(tr("Guess a letter, or the whole word."), style="bold")
            self._show_help()

    def _show_help(self) -> None:
        lines = {
            "/hint": tr("a hint; ask again for more: the words left, a suggestion, a letter"),
            "/list": tr("the words that fit"),
            "/giveup": tr("give up, and see the secret"),
            "/quit": tr("leave the game for later"),
        }
        output.legend(lines)

    def _show_turn(self) -> None:
        view = self._view
        output.say(f"\n{gallows(view['lives'], view['total_lives'])}\n")
        output.say(board(view["pattern"], [row["guess"] for row in view["rows"] if not row["hit"]], view["lives"]))
        if not self._game.ended:
            played = {row["guess"]: "G" if row["hit"] else "-" for row in view["rows"] if len(row["guess"]) == 1}
            show_keys(self._games.lexicons.keyboard(self._game.settings)["rows"], played)

    def _show_list(self) -> None:
        show_chances(self._hint("list"))

    def _show_next_hint(self) -> None:
        level = _HINTS[min(self._hints_this_turn, len(_HINTS) - 1)]
        hint = self._hint(level)
        if level == "count":
            output.say(output.words_fit(hint["remaining"]))
        elif level == "suggestion":
            output.say(tr("Try {word}.", word=hint["suggestions"][0]["letter"]))
        else:
            output.say(tr("Letter {position} is {letter}.", position=hint["position"], letter=hint["letter"]))

    def _show_ending(self) -> None:
        view = self._view
        if view["status"] == "won":
            output.say(tr("You won! The word was {word}.", word=view["secret"]), style="bold green")
        else:
            output.say(tr("You lost. The word was {word}.", word=view["secret"]), style="bold")


def gallows(lives: int, total: int) -> str:
    """The figure is whole when the last life goes, and not before, however many there were."""
    drawn = min(math.ceil(len(_BODY) * (total - lives) / total), len(_BODY) - (lives > 0))
    return "\n".join(line.rstrip() for line in _GALLOWS.format(*_BODY[:drawn].ljust(len(_BODY))).splitlines())
