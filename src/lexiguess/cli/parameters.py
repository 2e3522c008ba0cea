"""The marks that make a function's parameters a command's. Their texts are English, and `--help` translates them."""

from typing import Annotated, NamedTuple

from lexiguess._base.messages import LANGUAGE_NAMES, translated

GENERAL = "Options"
UI_VARIABLE = "LEXIGUESS_UI"


class Option(NamedTuple):
    """A `bool` is a flag, and a `list` may be repeated."""

    flags: str  # with a space between, if there are several
    metavar: str
    help: str = ""
    section: str = GENERAL
    default: object = None  # for the help, where the parameter's own is None
    choices: str = ""  # fills {choices} in the help
    envvar: str | None = None


class Argument(NamedTuple):
    """A `list` takes all that are left."""

    metavar: str
    help: str = ""


def flag(flags: str, help: str, section: str = GENERAL) -> Option:
    return Option(flags, "", help, section)


def placeholder(mark: Option | Argument) -> str:
    """FILE is translated. N stays, and so do values to type, such as png|svg."""
    return translated(mark.metavar) if mark.metavar.isupper() and len(mark.metavar) > 1 else mark.metavar


_LANGUAGES = ", ".join(f"{lang}\u00a0{name}" for lang, name in LANGUAGE_NAMES.items())
Ui = Annotated[
    str, Option("--ui", "LANG", "The language of messages: {choices}.", choices=_LANGUAGES, envvar=UI_VARIABLE)
]
