"""Posts go to standard output, ready to paste. What is for the GM alone goes to standard error."""

from collections.abc import Iterable

import click

from cardsmith.cli.options import format_option
from cardsmith.project.showing import bold
from cardsmith.talos.reports.posts import PostLine, write_post

post_format_option = format_option("markdown", "bbcode")


def print_post(lines: Iterable[PostLine], markup: str) -> None:
    click.echo(write_post(lines, markup, bold))


def tell_gm(text: str) -> None:
    click.echo(
        click.style(write_post([PostLine("text", f"GM: {text}")], "text"), dim=True), err=True
    )
