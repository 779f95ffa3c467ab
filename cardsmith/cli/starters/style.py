"""`cardsmith new style`."""

from pathlib import Path

import click

from cardsmith.cli.options import rules_option
from cardsmith.cli.starters import output_option, write_starter
from cardsmith.workflows.starters import starter_path
from cardsmith.workflows.style_starter import new_style_text


@click.command("style")
@click.argument("name")
@click.option("--from", "source", metavar="SOURCE", help="A style to start from, such as ryuketsu.")
@output_option
@rules_option
def command(name: str, source: str | None, output: Path | None, rules: Path | None) -> None:
    """Start a Turbo fighting style called NAME."""
    folder = starter_path(name, output).parent
    write_starter(name, new_style_text(name, folder, source=source, rules=rules), output)
