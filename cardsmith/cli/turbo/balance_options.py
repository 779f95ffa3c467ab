"""Options that `analyze`, `balance` and `tune` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import F, WholeNumber
from cardsmith.documents.values import BadValue, parse_number


class WinRate(click.ParamType[float]):
    """A share of fights, as `0.6` or `60%`."""

    name = "P"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> float:
        text = str(value).strip()
        try:
            rate = parse_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        except BadValue as bad:
            self.fail(f"{bad.message}; write a win rate as 0.6 or 60%", param, ctx)
        if not 0 <= rate <= 1:
            self.fail(f"{text} is not from 0 to 1; write a win rate as 0.6 or 60%", param, ctx)
        return rate


def workers_option(command: F) -> F:
    about = "How many cores to use; by default all that help."
    return click.option("--workers", type=WholeNumber(1, 256), metavar="N", help=about)(command)


def page_option(what: str, about: str) -> Callable[[F], F]:
    """`-o FILE.html`. Any other ending is refused, so that a slip cannot replace a style."""

    def check(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in (".html", ".htm"):
            raise click.BadParameter(f"the {what} is a web page, so end its name with .html")
        return path

    file = click.Path(path_type=Path, dir_okay=False)
    return click.option(
        "-o", "--output", type=file, metavar="FILE.html", callback=check, help=about
    )
