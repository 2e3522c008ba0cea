"""A saved Wordle game in the terminal, turn by turn."""

from lexiguess._base.messages import labelled, masked, number, percent, plural, tr
from lexiguess.cli import output
from lexiguess.cli.advice import candidate_beside_probe, show_rows
from lexiguess.cli.game_loop import GameLoop
from lexiguess.cli.keys import show_keys, show_keys_in_a_line
from lexiguess.cli.review_output import show_verdict
from lexiguess.play.record import Record
from lexiguess.play.view import GameView
from lexiguess.wordle.advice.suggest import Suggestion
from lexiguess.wordle.boards import BoardsRow
from lexiguess.wordle.named import GAMES

_WORDS_LISTED = 15


class WordleGameLoop(GameLoop):
    _RESUME = "lexiguess play --resume"

    def _handle(self, line: str) -> bool:
        match output.as_command(line).split():
            case ["/coach" | "coach", _]:
                show_verdict(self._games.coach(self._game.id, line.split()[1], self._probes)[0])
            case ["/coach", *_]:
                self._show_help()
            case _:
                return super()._handle(line)
        return True

    def _length(self) -> int:
        return self._view["length"]

    def _prompt(self) -> str:
        turn, turns = len(self._game.rows) + 1, self._view["turns"]
        return f"{turn}/{turns}> " if turns else f"{turn}> "

    def _show_heading(self) -> None:
        view = self._view
        parts = [
            GAMES[view["game"]].title if "game" in view else "Wordle",
            view["lang"].upper(),
            f"#{view['daily']['number']}" if "daily" in view else "",
            plural(view["length"], "{count} letter", "{count} letters"),
            plural(view["boards"], "{count} board", "{count} boards") if view["boards"] > 1 else "",
            {"hard": tr("hard mode"), "ultra": tr("ultra mode")}.get(view["mode"]),
        ]
        output.say(" · ".join(part for part in parts if part), style="bold")
        if not self._game.ended:
            self._show_help()

    def _show_help(self) -> None:
        lines = {
            "/hint": tr("a hint; ask again for more: the words left, a letter, a suggestion"),
            "/list": tr("the words that fit"),
            f"/coach {tr('WORD')}": tr("how good a word would be, with no spoiler"),
            "/giveup": tr("give up, and see the secret"),
            "/quit": tr("leave the game for later"),
        }
        output.legend(lines)

    def _show_turn(self) -> None:
        output.say()
        show_rows([BoardsRow(row["guess"], row["feedback"]) for row in self._game.rows])
        if not self._game.ended and (first := self._view.get("first")):
            output.say(tr("Every guess starts with {letter}.", letter=first))
        if self._game.rows and not self._game.ended:
            _show_keys(self._view, self._games.lexicons.keyboard(self._game.settings)["rows"])

    def _show_next_hint(self) -> None:
        levels = ("count", "suggestion") if self._view["absurdle"] else ("count", "letter", "suggestion")
        hint = self._hint(levels[min(self._hints_this_turn, len(levels) - 1)])
        if "suggestions" in hint:
            best = hint["suggestions"][0]
            output.say(tr("Try {word}.", word=masked(best["word"], best["offensive"])))
            if not best["candidate"]:
                output.say(candidate_beside_probe(Suggestion(**hint["best_candidate"]), Suggestion(**best)))
        elif "letter" in hint:
            board = output.board_label(hint["board"]) if self._view["boards"] > 1 else ""
            output.say(board + tr("Letter {position} is {letter}.", position=hint["position"], letter=hint["letter"]))
        else:
            output.say(output.words_fit(hint["remaining"]))

    def _show_list(self) -> None:
        """The strategy's best guess, marked, and then the words that fit, in its order."""
        hint = self._hint("list")
        best = hint["suggestions"][0]
        others = [word for word in hint["candidates"] if word["word"] != best["word"]][: _WORDS_LISTED - 1]
        title = output.words_fit(hint["remaining"])
        figure, heading, places = {
            "letter_bits": ("letter_bits", tr("Letter bits"), 3),
            "worst_remaining": ("worst_remaining", tr("At worst"), 0),
        }.get(hint["order"], ("bits", tr("Bits"), 2))
        table = output.table(tr("Guess"), tr("Is the answer"), heading, "", title=title)
        for word in (best, *others):
            chance = percent(word["probability"]) if word["probability"] else tr("no")
            value = number(word[figure], places) if figure in word else ""
            mark, style = (tr("best"), "green") if word is best else ("", "")
            table.add_row(masked(word["word"], word["offensive"]), chance, value, mark, style=style)
        output.say(table)

    def _show_ending(self) -> None:
        view = self._view
        if view["status"] == "won":
            output.say(
                plural(len(view["rows"]), "Solved in {count} guess.", "Solved in {count} guesses."), style="bold"
            )
        elif view["boards"] > 1:
            output.say(tr("The words were {words}.", words=view["secret"].replace(",", ", ")), style="bold")
        else:
            output.say(tr("The word was {word}.", word=view["secret"]), style="bold")
        output.say(f"\n{view['share']}\n")


def show_record(record: Record) -> None:
    counts = {name: number(count) for name, count in record.to_json().items() if isinstance(count, int)}
    output.say(tr("Played {played}, won {won}. Streak {streak}, best {best_streak}.", **counts))
    output.bars(record.histogram)


def _show_keys(view: GameView, rows: list[str]) -> None:
    """Of several boards, each open one gets a line."""
    for board, feedback in enumerate(view["rows"][-1]["feedback"].split(",")):
        colours = {letter: known.split(",")[board] for letter, known in view["keys"].items()}
        if view["boards"] == 1:
            show_keys(rows, colours)
        elif feedback.strip("G"):
            show_keys_in_a_line(labelled(board + 1), rows, colours)
