"""The table of commands, and what becomes of their errors."""

import os
import re
from contextlib import ExitStack

import click

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import LANGUAGES, tr, use_language
from lexiguess._base.system_errors import reason_of
from lexiguess.cli import output
from lexiguess.cli.command import Entry, Group
from lexiguess.cli.parameters import UI_VARIABLE
from lexiguess.errors import InputError, LexiguessError

_COMMANDS = {
    "serve": Entry("serve", ["serve --lang pt", "serve --answers class.txt --host 0.0.0.0"]),
    "site": Entry("site", ["site public", "site public --lang es --answers class.txt"]),
    "suggest": Entry(
        "wordle",
        ["suggest salet=..y.g", "suggest --game termo --interactive", "suggest speed=..y.y,y.yyy --strategy entropy"],
    ),
    "play": Entry("play", ["play --daily", "play --lang es --mode hard --hints", "play --game quordle"]),
    "candidates": Entry("wordle", ["candidates crane=gg.y.", "candidates --lang es cañon=g...y --json"]),
    "score": Entry("wordle", ["score speed abide", "score --lang pt irmao limão"]),
    "read": Entry("read", ["read screenshot.png", "read termo.jpg --lang pt --json"]),
    "words": Entry("words", ["words --lang es --length 6 --common", "words --words mine.csv --all --json"]),
    "review": Entry("review", ["review adieu story crown --secret crown", "review --game termo serao mundo"]),
    "coach": Entry("review", ["coach batch salet=.g..y", "coach crane --mode hard"]),
    "league": Entry(
        "league", ["league chat.zip", 'league result.json --month 2025-03 --merge "Sam (work)=Sam" --csv table.csv']
    ),
    "bench": Entry(
        "bench",
        [
            "bench --secrets answers.txt --csv games.csv",
            "bench --strategy best --strategy entropy --sample 500 --charts charts",
            "bench --strategy my_module:my_function",
            'bench --strategy "exec:python bot.py" --sample 100 --illegal turn --review',
        ],
    ),
    "solve": Entry(
        "solve",
        [
            "solve --words guesses.txt --answers answers.txt --opener salet --tree salet.json",
            "solve --words guesses.txt --answers answers.txt --all-openers --top 10 --checkpoint proof.json",
            "solve --words guesses.txt --answers answers.txt --opener crane --opener parse,clint --tree best.html",
            "solve --words guesses.txt --answers answers.txt --all-pairs",
            "solve salet=..y.. --mode hard --seconds 10",
        ],
    ),
    "verify": Entry("solve", ["verify salet.json --words guesses.txt --answers answers.txt"]),
}
_HANGMAN_COMMANDS = {
    "suggest": Entry(
        "hangman",
        [
            "hangman suggest _a___a --missed eo",
            "hangman suggest --length 5 --lang pt --lives 5 --interactive",
            'hangman suggest "___-_____ ___" --words phrases.txt',
        ],
    ),
    "play": Entry("hangman", ["hangman play", "hangman play --lang es --length 7 --lives 8 --hints"]),
    "watch": Entry("hangman", ["hangman watch", "hangman watch jazz --strategy frequency --step"]),
    "bench": Entry(
        "hangman",
        [
            "hangman bench --sample 1000",
            "hangman bench --answers words.txt --lives 5 --strategy frequency --strategy best --charts charts",
            "hangman bench --length 5 --strategy my_module:my_function --csv games.csv",
            'hangman bench --sample 100 --strategy "exec:python bot.py"',
        ],
    ),
}


_HANGMAN = Group(
    "hangman", "Hangman: get advice, play, watch or bench.", _HANGMAN_COMMANDS, ["hangman play", "hangman watch jazz"]
)
app = Group(
    "lexiguess",
    "A Wordle assistant, a Wordle game and a Hangman player. With no command, it opens the page.",
    {**_COMMANDS, "hangman": _HANGMAN},
    ["", "suggest salet=..y.g", "hangman suggest _a___a --missed eo"],
)
click.version_option(package_name="lexiguess", message="lexiguess %(version)s")(app)


def dispatch(arguments: list[str]) -> int:
    ui, rest = _ui_and_rest(arguments)
    if not rest or (rest[0].startswith("--") and rest[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    elif rest[0] == "help":
        arguments = [*rest[1:], "--help"]
    with output.terminal(), ExitStack() as until_exit:
        try:
            until_exit.enter_context(use_language(_language(ui)))  # for a failure too
            return int(app.main(arguments, "lexiguess", standalone_mode=False) or 0)
        except LexiguessError as error:
            failure = error
        except click.Abort:
            return 130
        except MemoryError:
            failure = InputError("out_of_memory", tr("There is not enough memory for this."))
        except OSError as error:
            failure = InputError("system_error", tr("That failed: {reason}.", reason=reason_of(error)))
        output.show_failure(failure, as_json="--json" in arguments)
        return 2 if isinstance(failure, InputError) else 1


def _ui_and_rest(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The language is needed before Click starts, since the help and the errors of the rest are in it."""
    ui, rest, unread = os.environ.get(UI_VARIABLE), [], iter(arguments)
    for argument in unread:
        if argument.partition("=")[0] == "--ui":
            ui = argument.partition("=")[2] or next(unread, ui)
        else:
            rest.append(argument)
    return ui, rest


def _language(ui: str | None) -> str:
    """It may be given as a locale, such as pt_BR.UTF-8."""
    lang = re.split("[-_.]", ui.lower())[0] if ui else LANGUAGES[0]
    check_choice("ui", lang, LANGUAGES)
    return lang
