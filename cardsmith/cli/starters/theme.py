"""`cardsmith new theme`."""

from pathlib import Path

import click

from cardsmith.cli.starters import output_option, write_starter
from cardsmith.workflows.starters import starter_path
from cardsmith.workflows.theme_starter import new_theme_text


@click.command("theme")
@click.argument("name")
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    help="The theme to build on: a bundled name such as mono, or a file. By default, arcade.",
)
@output_option
def command(name: str, source: str | None, output: Path | None) -> None:
    """Start a theme called NAME, with its colors written out to change."""
    folder = starter_path(name, output).parent
    write_starter(name, new_theme_text(name, folder, source=source), output)
