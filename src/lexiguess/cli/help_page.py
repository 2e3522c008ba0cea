"""`--help`, in sections and in the interface's language. Click's own headings are English."""

from collections.abc import Iterator, Mapping, Sequence
from inspect import Parameter
from typing import get_args, get_origin

import click

from lexiguess._base.messages import labelled, tr, translated
from lexiguess.cli.parameters import GENERAL, Argument, Option, placeholder

Rows = list[tuple[str, str]]


def write(
    page: click.HelpFormatter, usage: Sequence[str], summary: str, sections: Mapping[str, Rows], examples: Sequence[str]
) -> None:
    """`usage` is the command, and then its arguments."""
    page.write_usage(usage[0], " ".join([f"[{tr('OPTIONS')}]", *usage[1:]]), prefix=labelled(tr("Usage")))
    page.write_paragraph()
    with page.indentation():
        page.write_text(translated(summary))
    for heading, rows in sections.items():
        if rows:
            page.write(f"\n{labelled(heading).rstrip()}\n")
            with page.indentation():
                page.write_dl(rows)
    if any(typed.endswith(tr("FILE")) for rows in sections.values() for typed, _ in rows):
        page.write_paragraph()
        page.write_text(tr("For standard input or output, give - as the file."))
    page.write(f"\n{labelled(tr('Examples')).rstrip()}\n")
    for example in examples:
        page.write(f"  lexiguess {example}".rstrip() + "\n")


def sections_of(parameters: Sequence[Parameter]) -> dict[str, Rows]:
    sections: dict[str, Rows] = {tr("Arguments"): [], translated(GENERAL): []}
    for parameter in parameters:
        mark = get_args(parameter.annotation)[1]
        if isinstance(mark, Option):
            typed = f"{mark.flags.replace(' ', ', ')} {placeholder(mark)}".rstrip()
            sections.setdefault(translated(mark.section), []).append((typed, " ".join(_sentences(mark, parameter))))
        elif isinstance(mark, Argument) and mark.help:
            sections[tr("Arguments")].append((placeholder(mark), translated(mark.help)))
    sections[translated(GENERAL)].append(("--help, -h", tr("Show this help.")))
    return sections


def _sentences(option: Option, parameter: Parameter) -> Iterator[str]:
    if option.help:
        yield translated(option.help).format(choices=option.choices)
    default = parameter.default if option.default is None else option.default
    if option.metavar and default not in (None, ""):
        yield tr("Default: {value}.", value=default)
    if any(get_origin(kind) is list for kind in get_args(get_args(parameter.annotation)[0])):
        yield tr("Repeatable.")
    if option.envvar:
        yield tr("Or set {variable}.", variable=option.envvar)
