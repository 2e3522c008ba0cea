"""The table of commands, and what becomes of their errors."""

from typing import Annotated

import typer

from lexiguess._base.messages import tr
from lexiguess.cli import bench, hangman, output, play, review, serve, solve, wordle, words
from lexiguess.cli.command import add_command
from lexiguess.errors import InputError, LexiguessError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode="rich",
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Examples:\n\nlexiguess\n\nlexiguess suggest salet=..y.g\n\nlexiguess hangman suggest _a___a --missed eo",
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"lexiguess {version('lexiguess')}")
        raise typer.Exit


@app.callback()
def _lexiguess(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A Wordle assistant, a Wordle game and a Hangman player. With no command, it opens the page."""


add_command(app, "serve", serve.serve, "serve --lang pt", "serve --answers class.txt --host 0.0.0.0")
add_command(
    app,
    "suggest",
    wordle.suggest,
    "suggest salet=..y.g",
    "suggest --game termo --interactive",
    "suggest speed=..y.y,y.yyy --strategy entropy",
)
add_command(app, "play", play.play, "play --daily", "play --lang es --mode hard --hints", "play --game quordle")
add_command(app, "candidates", wordle.candidates, "candidates crane=gg.y.", "candidates --lang es cañon=g...y --json")
add_command(app, "score", wordle.score, "score speed abide", "score --lang pt irmao limão")
add_command(app, "words", words.words, "words --lang es --length 6 --common", "words --words mine.csv --all --json")
add_command(app, "review", review.review, "review adieu story crown --secret crown", "review --game termo serao mundo")
add_command(app, "coach", review.coach, "coach batch salet=.g..y", "coach crane --mode hard")
add_command(
    app,
    "bench",
    bench.bench,
    "bench --secrets answers.txt --csv games.csv",
    "bench --strategy best --strategy entropy --sample 500 --charts charts",
    "bench --strategy my_module:my_function",
)
add_command(
    app,
    "solve",
    solve.solve,
    "solve --words guesses.txt --answers answers.txt --opener salet --tree salet.json",
    "solve --words guesses.txt --answers answers.txt --all-openers --top 10 --checkpoint proof.json",
    "solve salet=..y.. --mode hard --seconds 10",
)
add_command(app, "verify", solve.verify, "verify salet.json --words guesses.txt --answers answers.txt")
app.add_typer(hangman.app, name="hangman")


def dispatch(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", *arguments]
    with output.terminal():
        try:
            return int(typer.main.get_command(app).main(arguments, "lexiguess", standalone_mode=False) or 0)
        except LexiguessError as error:
            failure = error
        except typer.Abort:
            return 130
        except typer.TyperException as error:
            failure = InputError("usage", f"{error.format_message()} (see --help)")
        except MemoryError:
            failure = InputError("out_of_memory", tr("There is not enough memory for this."))
        except OSError as error:
            failure = InputError("system_error", str(error.strerror or error))
        output.show_failure(failure, as_json="--json" in arguments)
        return 2 if isinstance(failure, InputError) else 1
