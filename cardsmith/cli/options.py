"""Options and kinds of value that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.words import keyword

F = TypeVar("F", bound=Callable[..., Any])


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


class IntegerPair(click.ParamType[tuple[int, int]]):
    """Two whole numbers with a comma between them, such as `5,3`."""

    name = "A,B"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[int, int]:
        if isinstance(value, tuple):
            return value
        parts = value.split(",")
        if len(parts) != 2:
            self.fail(f"'{value}' is not two numbers with a comma between, such as 5,3", param, ctx)
        try:
            return parse_integer(parts[0]), parse_integer(parts[1])
        except BadValue as bad:
            self.fail(str(bad), param, ctx)


def format_option(*others: str) -> Callable[[F], F]:
    """`--format text|json|...`, passed to the command as `output_format`."""
    choices = Keyword(["text", "json", *others])
    about = "How to write the report."
    return click.option("--format", "output_format", type=choices, default="text", help=about)


def rules_option(command: F) -> F:
    about = "A ruleset file to use, in place of any that the files name."
    file = click.Path(path_type=Path)
    return click.option("--rules", type=file, metavar="FILE", help=about)(command)


def seed_option(command: F) -> F:
    about = "Roll the same dice as any other run with this number."
    return click.option("--seed", type=WholeNumber(0), metavar="N", help=about)(command)
