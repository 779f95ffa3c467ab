"""Options that `analyze`, `balance` and `tune` share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import F, WholeNumber, output_option, with_options
from cardsmith.documents.values import BadValue, parse_number
from cardsmith.turbo.solver.rates import SEED
from cardsmith.turbo.sources import ONE_CAST


def parse_win_rate(typed: str) -> float:
    """A share of fights, as `0.6` or `60%`."""
    text, fix = typed.strip(), "write a win rate as 0.6 or 60%"
    try:
        rate = parse_number(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except BadValue as bad:
        raise BadValue(bad.message, fix) from None
    if not 0 <= rate <= 1:
        raise BadValue(f"{text} is not from 0 to 1", fix)
    return rate


def fixed_seed_option(about: str) -> Callable[[F], F]:
    return click.option("--seed", type=WholeNumber(0), default=SEED, help=about)


def page_option(what: str, about: str) -> Callable[[F], F]:
    """`-o FILE.html`. Any other ending is refused, so that a slip cannot replace a style."""

    def check(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() not in (".html", ".htm"):
            raise click.BadParameter(f"the {what} is a web page, so end its name with .html")
        return path

    return output_option("FILE.html", about, dir_okay=False, callback=check)


def _only_one(ctx: click.Context, param: click.Parameter, value: Any) -> Any:
    if value and any(ctx.params.get(name) for name in ("fighter", "panel")):
        raise click.UsageError(ONE_CAST)
    return value


def cast_options(command: F) -> F:
    """`--fighter` and `--panel`: who plays the styles."""
    decorate: Callable[[F], F] = with_options(
        click.option(
            "--fighter",
            metavar="SOURCE",
            callback=_only_one,
            help="A fighter or NPC to play every style, in place of the standard fighter.",
        ),
        click.option(
            "--panel",
            is_flag=True,
            callback=_only_one,
            help="Play every style on six different builds, each against each. It takes longer.",
        ),
    )
    return decorate(command)
