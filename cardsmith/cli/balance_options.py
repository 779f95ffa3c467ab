"""Options of the commands that measure balance, in either game."""

from collections.abc import Callable
from pathlib import Path

import click

from cardsmith.cli.options import (
    F,
    Parsed,
    WholeNumber,
    format_option,
    output_option,
    rules_option,
    with_options,
    workers_option,
)
from cardsmith.documents.values import BadValue, parse_number
from cardsmith.solving.rates import SEED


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


league_options = with_options(
    click.option(
        "--max-win-rate",
        type=Parsed("P", parse_win_rate),
        help="Exit with status 1 if a SOURCE beats any one opponent more often than this,"
        " such as 0.6.",
    ),
    page_option("heat map", "Also write the heat map as one web page."),
    fixed_seed_option(
        f"Which dice to roll. It is {SEED} by default, so the same files get the same verdict."
    ),
    workers_option("How many cores to use; by default all that help."),
    format_option(),
    rules_option,
)
