"""`suggest`: advice on one position, or on a whole game, turn by turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from lexiguess._base.messages import quoted, tr
from lexiguess.cli import output
from lexiguess.cli.advice import show_advice
from lexiguess.cli.options import ClueOptions, PositionOptions
from lexiguess.errors import InputError, LexiguessError
from lexiguess.wordle.advice.suggest import Advice


@dataclass(frozen=True)
class _Entered:
    rows: tuple[str, ...]
    used: tuple[str, ...]
    refused: tuple[str, ...]
    clues: ClueOptions


class Assistant:
    def __init__(
        self, options: PositionOptions, clues: ClueOptions, suggest: Callable[..., Advice], opener: str | None
    ) -> None:
        """`suggest` is given a position and an `opener`."""
        self._settings, self._lexicon = options.settings, options.lexicon()
        self._used, self._refused = map(tuple, options.marked(self._lexicon.alphabet))
        self._past, self._date = options.past_answers(self._lexicon.alphabet), options.date
        self._clues, self._suggest, self._opener = clues, suggest, opener

    def advise(self, rows: list[str]) -> Advice:
        return self._advice(_Entered(tuple(rows), self._used, self._refused, self._clues))

    def turn_by_turn(self, rows: list[str]) -> None:
        """Ask for row after row. A line that cannot be used changes nothing."""
        entered = _Entered(tuple(rows), self._used, self._refused, self._clues)
        history = [(entered, self._advice(entered))]
        _show_help()
        show_advice(history[-1][1])
        while not history[-1][1].solved and (line := output.ask("> ")) is not None:
            try:
                match output.as_command(line).removeprefix("/").split():
                    case []:
                        continue
                    case ["quit" | "exit" | "q"]:
                        return
                    case ["help" | "h" | "?"]:
                        _show_help()
                        continue
                    case ["undo" | "u"]:
                        history = history[:-1] or [self._without_last_row(history[0][0])]
                    case ["reset"]:
                        fresh = _Entered((), self._used, self._refused, ClueOptions())
                        history.append((fresh, self._advice(fresh)))
                    case _:
                        entered = _amended(*history[-1], line.replace("=", " ", 1).split())
                        history.append((entered, self._advice(entered)))
            except LexiguessError as error:
                output.show_failure(error, as_json=False)
            else:
                show_advice(history[-1][1])

    def _without_last_row(self, entered: _Entered) -> tuple[_Entered, Advice]:
        earlier = replace(entered, rows=entered.rows[:-1])
        return earlier, self._advice(earlier)

    def _advice(self, entered: _Entered) -> Advice:
        position = self._settings.position(
            self._lexicon,
            entered.rows,
            used=entered.used,
            refused=entered.refused,
            past=self._past,
            date=self._date,
            like=self._opener,
            **vars(entered.clues),
        )
        opener = None if self._opener and self._is_refused(self._opener, entered) else self._opener
        return self._suggest(position, opener=opener)

    def _is_refused(self, word: str, entered: _Entered) -> bool:
        key = self._lexicon.alphabet.key
        return key(word) in map(key, entered.refused)


def _amended(entered: _Entered, advice: Advice, typed: list[str]) -> _Entered:
    """What has been entered, with one more line."""
    offered = [suggestion.word for suggestion in advice.suggestions or ()][:1]
    command, rest, rows = output.as_command("".join(typed[:1])), typed[1:], list(entered.rows)
    if command == "/used":
        return replace(entered, used=(*entered.used, *(rest or offered)))
    if command == "/refused":
        return replace(entered, refused=(*entered.refused, *(rest or offered)))
    if command == "/fix" and len(rest) in (2, 3) and rest[0].isdecimal():
        if rest[0] not in map(str, range(1, len(rows) + 1)):
            raise InputError("bad_row", tr("Turn {turn} has not been played.", turn=rest[0]))
        index = int(rest[0]) - 1
        rows[index] = "=".join([advice.rows[index].guess, *rest[1:]][-2:])
    elif len(typed) in (1, 2) and not command.startswith("/"):
        rows.append("=".join([*offered, *typed][-2:]))
    else:
        raise InputError("bad_row", tr("{line} is not a row or a command. Type help.", line=quoted(" ".join(typed))))
    return replace(entered, rows=tuple(rows))


def _show_help() -> None:
    lines = {
        "crane ..y.g": tr("a guess and its colours: . grey, y yellow, g green"),
        "..y.g": tr("the colours of the first suggestion"),
        "/fix 1 .gy.g": tr("correct the colours of a row"),
        f"/refused [{tr('WORD')}]": tr("your game does not take the word"),
        f"/used [{tr('WORD')}]": tr("the word has already been an answer"),
        "undo, reset, quit": "",
    }
    output.legend(lines)
    output.say()
