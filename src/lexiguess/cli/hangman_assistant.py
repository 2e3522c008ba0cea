"""`hangman suggest`: advice on one position, or on a whole game, turn by turn."""

from dataclasses import dataclass, replace

from lexiguess._base.limit import Limit
from lexiguess._base.messages import tr
from lexiguess.cli import output
from lexiguess.cli.hangman_output import board, search_progress, show_advice
from lexiguess.errors import LexiguessError
from lexiguess.hangman.advice import Advice, suggest
from lexiguess.hangman.position import Hangman
from lexiguess.hangman.strategies import StrategyLike, name_of


@dataclass(frozen=True)
class Assistant:
    strategy: StrategyLike
    top: int
    limit: Limit

    def advise(self, position: Hangman) -> Advice:
        with search_progress(name_of(self.strategy)) as progress:
            return suggest(position, self.strategy, count=self.top, limit=self.limit, progress=progress)

    def turn_by_turn(self, start: Hangman) -> None:
        """Ask what each guess showed. A line that cannot be used changes nothing."""
        history = [(start, self.advise(start))]
        _show_help()
        show_advice(history[-1][1])
        while not history[-1][0].solved and (line := output.ask("> ")) is not None:
            position, advice = history[-1]
            try:
                match output.as_command(line).removeprefix("/"):
                    case "":
                        continue
                    case "quit" | "exit":
                        return
                    case "help" | "?":
                        _show_help()
                        continue
                    case "undo":
                        history = history[:-1] or history
                    case "reset":
                        history.append(history[0])
                    case _:
                        position = _amended(position, advice.suggestions[0].letter, line)
                        if position.lives_left == 0:
                            output.say(board(position.pattern, position.missed, 0))
                            return
                        history.append((position, self.advise(position)))
            except LexiguessError as error:
                output.show_failure(error, as_json=False)
            else:
                output.say()
                show_advice(history[-1][1])


def _amended(position: Hangman, suggested: str, line: str) -> Hangman:
    if line == "-":
        return position.play(suggested)
    if line.startswith("-") or len(line) == 1 < len(position.pattern):
        return replace(position, missed=position.missed + line.removeprefix("-"))
    return position.showing(line)


def _show_help() -> None:
    lines = {
        "_a___a": tr("the pattern after a hit"),
        "-": tr("the first suggestion missed"),
        "-xy": tr("these letters missed"),
        "undo, reset, quit": "",
    }
    output.legend(lines)
    output.say()
