"""From a function's annotated parameters to a command of Click's, and from a table of those to a group."""

import dataclasses
import inspect
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin

import click

from lexiguess._base.messages import tr, translated
from lexiguess.cli import help_page, output, usage
from lexiguess.cli.parameters import Argument, Ui, placeholder

_UI = Parameter("ui", Parameter.KEYWORD_ONLY, default=None, annotation=Ui)
"""Every command and group takes it, but `dispatch` has read it before them."""
_SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 120, "allow_extra_args": True}


class Entry(NamedTuple):
    """A command is the function of the same name in this module, which is imported only when it is wanted."""

    module: str
    examples: list[str]

    def function(self, name: str) -> Any:
        return getattr(import_module(f"{__package__}.{self.module}"), name)


class _Explained(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise usage.explained(ctx, error) from None


class _Command(_Explained):
    """A parameter whose type is a dataclass stands for all that class's fields."""

    def __init__(self, name: str, function: Callable[..., None], examples: Sequence[str]) -> None:
        own = _parameters(function)
        self._function, self._examples = function, examples
        self._bundles: dict[str, Any] = {p.name: p.annotation for p in own if dataclasses.is_dataclass(p.annotation)}
        self._flat = [each for p in own for each in (_parameters(p.annotation) if p.name in self._bundles else [p])]
        params = [_click_parameter(parameter) for parameter in [*self._flat, _UI]]
        super().__init__(name, _SETTINGS, params=params, help=function.__doc__)

    def invoke(self, ctx: click.Context) -> None:
        usage.check_parsed(ctx)
        given = {parameter.name: ctx.params[parameter.name] for parameter in self._flat}
        values = {name: (list(value) or None) if isinstance(value, tuple) else value for name, value in given.items()}
        for name, kind in self._bundles.items():
            values[name] = kind(**{field.name: values.pop(field.name) for field in _parameters(kind)})
        with output.closed_pipe_ends_quietly(), usage.naming_flags(ctx):
            self._function(**values)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        typed = [ctx.command_path, *(str(each.metavar) for each in self.params if isinstance(each, click.Argument))]
        help_page.write(formatter, typed, self.help or "", help_page.sections_of([*self._flat, _UI]), self._examples)


class Group(_Explained, click.Group):
    def __init__(
        self, name: str, summary: str, entries: "Mapping[str, Entry | Group]", examples: Sequence[str]
    ) -> None:
        settings: dict[str, Any] = {"context_settings": _SETTINGS, "params": [_click_parameter(_UI)], "help": summary}
        click.Group.__init__(self, name, invoke_without_command=True, callback=self._need_a_command, **settings)
        self._entries, self._examples = entries, examples

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._entries)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if not (entry := self._entries.get(cmd_name)):
            raise usage.no_such_command(ctx, cmd_name, self._entries)
        return entry if isinstance(entry, Group) else _Command(cmd_name, entry.function(cmd_name), entry.examples)

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        commands = [
            (name, translated(str(entry.help if isinstance(entry, Group) else entry.function(name).__doc__)))
            for name, entry in self._entries.items()
        ]
        sections = {tr("Commands"): commands, **help_page.sections_of([_UI])}
        if not ctx.parent:
            sections[tr("Options")].append(("--version", tr("Show the version.")))
        help_page.write(formatter, [ctx.command_path, tr("COMMAND"), "..."], self.help or "", sections, self._examples)

    def _need_a_command(self, **_: object) -> None:
        if not (ctx := click.get_current_context()).invoked_subcommand:
            raise usage.missing(ctx, tr("COMMAND"))


def _parameters(function: Any) -> list[Parameter]:
    return list(inspect.signature(function, eval_str=True).parameters.values())


def _click_parameter(parameter: Parameter) -> click.Parameter:
    kind, mark = get_args(parameter.annotation)
    if get_origin(kind) in (Union, UnionType):
        [kind] = (option for option in get_args(kind) if option is not NoneType)
    many, required = get_origin(kind) is list, parameter.default is Parameter.empty
    settings: dict[str, Any] = {} if required or parameter.default is None else {"default": parameter.default}
    if kind is Path:  # Click is not to check it: whoever opens a file says what is wrong, in the user's language
        settings["type"] = click.Path(readable=False, path_type=Path)
    elif kind in (int, float):
        settings |= {"type": str, "callback": usage.whole_number if kind is int else usage.decimal_number}
    if isinstance(mark, Argument):
        typed = placeholder(mark) + "..." * many
        settings |= {"nargs": -1 if many else 1, "metavar": typed if required else f"[{typed}]"}
        return click.Argument([parameter.name], required=required, **settings)
    settings |= {"is_flag": True} if kind is bool else {"multiple": many}
    return click.Option([*mark.flags.split(), parameter.name], envvar=mark.envvar, **settings)
