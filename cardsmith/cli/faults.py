"""Faults on a terminal, as a compiler shows them: the place, the line, a caret and the fix."""

import re
import unicodedata
from collections.abc import Iterable

import click

from cardsmith.documents.diagnostics import Diagnostic, InputError

_COLORS = {"error": "red", "warning": "yellow"}
_WINDOW = 110
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_faults(diagnostics: Iterable[Diagnostic], *, err: bool = False) -> None:
    for diagnostic in diagnostics:
        click.echo(_describe(diagnostic) + "\n", err=err)


def print_refusal(error: InputError | OSError) -> None:
    """Why a command could not go on. It goes to standard error, so JSON output stays clean."""
    if isinstance(error, InputError):
        print_faults(error.diagnostics, err=True)
        message = error.message
    else:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if message:
        click.echo(f"{click.style('error:', fg='red', bold=True)} {_safe(message)}", err=True)


def _describe(fault: Diagnostic) -> str:
    color = _COLORS[fault.severity]
    place = click.style(_safe(f"{fault.file}:{fault.line}:{fault.column}:"), bold=True)
    label = click.style(f"{fault.severity}[{fault.code}]:", fg=color, bold=True)
    lines = [f"{place} {label} {_safe(fault.message)}"]
    gutter = " " * (len(str(fault.line)) + 2)
    if fault.source_line.strip():
        start = max(0, fault.column - 1 - _WINDOW // 2) if len(fault.source_line) > _WINDOW else 0
        shown = _safe(fault.source_line.replace("\t", "→"))
        caret = " " * _width(shown[start : fault.column - 1]) + click.style(
            "^", fg=color, bold=True
        )
        lines += [f"  {fault.line} | {shown[start : start + _WINDOW]}", f"{gutter} | {caret}"]
    if fault.fix:
        lines.append(f"{gutter} {click.style('fix:', fg='green', bold=True)} {_safe(fault.fix)}")
    return "\n".join(lines)


def _safe(text: str) -> str:
    return _CONTROL.sub("?", text)


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(bool(unicodedata.combining(char)) for char in text)
