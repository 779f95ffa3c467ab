"""Options that `analyze`, `balance` and `tune` share."""

from collections.abc import Callable
from typing import Any

import click

from cardsmith.cli.options import F, with_options
from cardsmith.turbo.sources import ONE_CAST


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
