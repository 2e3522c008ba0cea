"""What is wrong with a command line, in the interface's language. Click's own errors are English."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from lexiguess._base.messages import listed, quoted, tr
from lexiguess.errors import InputError

_FLAGS = {"count": "top", "format": "chart-format"}  # where the library has another name
_DECIMAL_COMMA = re.compile(r"(?<=^0),|,(?![0-9]{3}$)")  # 1,500 may be a thousand and a half


def only_one(**options: object) -> None:
    """Refuse two options that exclude each other. One that is None or False was not given."""
    given = [f"--{name.replace('_', '-')}" for name, value in options.items() if value not in (None, False)]
    if len(given) > 1:
        raise InputError("usage", tr("Give only one of {options}.", options=listed(given)))


def explained(ctx: click.Context, error: click.UsageError) -> InputError:
    if isinstance(error, click.NoSuchOption):
        message = tr("There is no option {name}.", name=quoted(error.option_name))
        return _error(ctx, message, *_nearest(error.option_name, _flags(ctx)))
    if isinstance(error, click.BadOptionUsage):
        options = (each for each in ctx.command.get_params(ctx) if isinstance(each, click.Option))
        if any(each.is_flag and error.option_name in each.opts for each in options):
            return _error(ctx, tr("{option} takes no value.", option=error.option_name))
        return _error(ctx, tr("{option} needs a value.", option=error.option_name))
    if isinstance(error, click.MissingParameter) and error.param:
        return missing(ctx, str(error.param.metavar))
    return _error(ctx, error.format_message())


def missing(ctx: click.Context, name: str) -> InputError:
    return _error(ctx, tr("{name} is missing.", name=name))


def no_such_command(ctx: click.Context, name: str, known: Iterable[str]) -> InputError:
    return _error(ctx, tr("There is no command {name}.", name=quoted(name)), *_nearest(name, known))


def check_parsed(ctx: click.Context) -> None:
    """Refuse what Click lets through: a flag in the place of a value, as in `--csv --json`, and extra arguments."""
    flags, group = _flags(ctx), ctx.parent and ctx.parent.command
    for option in (each for each in ctx.command.params if isinstance(each, click.Option)):
        value = ctx.params[str(option.name)]
        if any(str(each) in flags for each in (value if isinstance(value, tuple) else [value])):
            raise _error(ctx, tr("{option} needs a value.", option=option.opts[0]))
    if ctx.args and isinstance(group, click.Group) and ctx.args[0] in group.list_commands(ctx):
        raise InputError("usage", tr("Put the command {name} before the options.", name=quoted(ctx.args[0])))
    if ctx.args:
        raise _error(ctx, tr("{text} was not expected.", text=quoted(" ".join(ctx.args))))


@contextmanager
def naming_flags(ctx: click.Context) -> Iterator[None]:
    """The library starts its refusal of a value with its own name for the option. The user typed a flag."""
    try:
        yield
    except InputError as error:
        name = error.code.removeprefix("bad_")
        if error.message.startswith(name) and (flag := f"--{_FLAGS.get(name, name)}".replace("_", "-")) in _flags(ctx):
            error.message = flag + error.message.removeprefix(name)
        raise


def whole_number(ctx: click.Context, option: click.Parameter, typed: str | None) -> int | None:
    try:
        return None if typed is None else int(typed)
    except ValueError:
        message = tr("{option} must be a whole number, not {value}.", option=option.opts[0], value=quoted(typed))
        raise _error(ctx, message) from None


def decimal_number(ctx: click.Context, option: click.Parameter, typed: str | None) -> float | None:
    try:
        return None if typed is None else float(_DECIMAL_COMMA.sub(".", typed))
    except ValueError:
        message = tr("{option} must be a number like 0.5, not {value}.", option=option.opts[0], value=quoted(typed))
        raise _error(ctx, message) from None


def _flags(ctx: click.Context) -> list[str]:
    return [name for parameter in ctx.command.get_params(ctx) for name in parameter.opts if name.startswith("-")]


def _nearest(typed: str, known: Iterable[str]) -> list[str]:
    from difflib import get_close_matches

    bare = {name.lstrip("-"): name for name in known}  # with their dashes, all options would look alike
    close = get_close_matches(typed.lstrip("-").lower(), bare, 1)
    return [tr("Did you mean {name}?", name=bare[name]) for name in close]


def _error(ctx: click.Context, *sentences: str) -> InputError:
    return InputError("usage", " ".join([*sentences, tr("See: {command}", command=f"{ctx.command_path} --help")]))
