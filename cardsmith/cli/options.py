"""Options and kinds of value that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_WORKERS
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.words import keyword

F = TypeVar("F", bound=Callable[..., Any])
T = TypeVar("T")


class Keyword(click.Choice[str]):
    """A choice that is as forgiving as a keyword in a file: `A4`, `Light_Block`."""

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return keyword(str(choice))


class WholeNumber(click.IntRange):
    """A whole number, as forgiving as one in a file: `3,500`, `3.0`. Both bounds are included."""

    name = "N"

    def __init__(self, least: int | None = None, most: int | None = None) -> None:
        super().__init__(least, most)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            number = value if isinstance(value, int) else parse_integer(value)
        except BadValue as bad:
            self.fail(str(bad), param, ctx)
        too_low = self.min is not None and number < self.min
        if too_low or (self.max is not None and number > self.max):
            fault = "too low" if too_low else "too high"
            self.fail(f"{number:,} is {fault}; give {self._describe_range()}", param, ctx)
        return number

    def _describe_range(self) -> str:
        """Click also prints this after the option's help."""
        if self.max is None:
            return "" if self.min is None else f"{self.min:,} or more"
        return f"at most {self.max:,}" if self.min is None else f"{self.min:,} to {self.max:,}"


class Parsed(click.ParamType[T]):
    """A value that `parse` reads, or refuses. `name` stands for it in the help."""

    def __init__(self, name: str, parse: Callable[[str], T]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> T:
        try:
            return self._parse(value)
        except (BadValue, InputError) as bad:
            self.fail(str(bad), param, ctx)


def with_options(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def format_option(*others: str) -> Callable[[F], F]:
    """`--format text|json|...`, passed to the command as `output_format`."""
    choices = Keyword(["text", "json", *others])
    about = "How to write the report."
    return click.option("--format", "output_format", type=choices, default="text", help=about)


public_option = click.option(
    "--public",
    is_flag=True,
    help="For opponents' eyes: hide impulses, goals and what only the GM knows.",
)


def path_option(flag: str, metavar: str, about: str) -> Callable[[F], F]:
    return click.option(flag, type=click.Path(path_type=Path), metavar=metavar, help=about)


def output_option(
    metavar: str, about: str, *, dir_okay: bool = True, **more: Any
) -> Callable[[F], F]:
    path = click.Path(path_type=Path, dir_okay=dir_okay)
    return click.option("-o", "--output", type=path, metavar=metavar, help=about, **more)


def fights_option(count: WholeNumber, about: str, **more: Any) -> Callable[[F], F]:
    return click.option("-n", "--fights", type=count, help=about, **more)


def workers_option(about: str) -> Callable[[F], F]:
    return click.option("--workers", type=WholeNumber(1, MAX_WORKERS), help=about)


rules_option = path_option(
    "--rules", "FILE", "A ruleset file to use, in place of any that the files name."
)
seed_option = click.option(
    "--seed", type=WholeNumber(0), help="Roll the same dice as any other run with this number."
)
