"""Posts go to standard output, ready to paste. What is for the GM alone goes to standard error."""

from collections.abc import Iterable
from typing import Any

import click

from cardsmith.cli.options import format_option
from cardsmith.cli.terminal import print_json
from cardsmith.talos.reports.posts import MARKUPS, PostLine, write_post
from cardsmith.words import bold

post_format_option = format_option(*MARKUPS)


def print_post(lines: Iterable[PostLine], markup: str) -> None:
    click.echo(write_post(lines, markup, bold))


def print_report(as_json: Any, post: Iterable[PostLine], output_format: str) -> None:
    if output_format == "json":
        print_json(as_json)
    else:
        print_post(post, output_format)


def tell_gm(text: str) -> None:
    click.echo(
        click.style(write_post([PostLine("text", f"GM: {text}")], "text"), dim=True), err=True
    )
