"""What every command gets: option groups, `--ui`, and the contract's exit statuses."""

import dataclasses
import functools
import inspect
from collections.abc import Callable
from inspect import Parameter
from typing import Annotated, Any

import typer

from lexiguess._base.checks import check_choice
from lexiguess._base.messages import LANGUAGES, use_language
from lexiguess.cli import output

_UI = Annotated[
    str, typer.Option("--ui", envvar="LEXIGUESS_UI", metavar="LANG", help="Language of messages: en, es, pt or ro.")
]


def add_command(app: typer.Typer, name: str, function: Callable[..., None], *examples: str) -> None:
    """Register `function`. A parameter whose type is a dataclass stands for all that class's fields, as options."""
    own = inspect.signature(function, eval_str=True).parameters.values()
    groups = {p.name: p.annotation for p in own if dataclasses.is_dataclass(p.annotation)}
    flat = [field for p in own for field in (_fields(p.annotation) if p.name in groups else [p])]
    flat.append(Parameter("ui", Parameter.KEYWORD_ONLY, default="en", annotation=_UI))

    @functools.wraps(function)
    def command(ui: str, **values: Any) -> None:
        check_choice("ui", ui, LANGUAGES)
        with use_language(ui), output.closed_pipe_ends_quietly():
            for group, kind in groups.items():
                values[group] = kind(**{field.name: values.pop(field.name) for field in _fields(kind)})  # type: ignore[operator]
            function(**values)

    flat = [parameter.replace(kind=Parameter.KEYWORD_ONLY) for parameter in flat]
    vars(command)["__signature__"] = inspect.Signature(flat)
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    epilog = "\n\n".join(["Examples:", *(f"lexiguess {example}" for example in examples)]) if examples else None
    app.command(name, epilog=epilog)(command)


def _fields(group: Any) -> list[Parameter]:
    return list(inspect.signature(group, eval_str=True).parameters.values())
