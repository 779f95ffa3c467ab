"""`cardsmith new contestant`."""

from pathlib import Path

import click

from cardsmith.cli.options import rules_option
from cardsmith.cli.starters import output_option, write_starter
from cardsmith.workflows.contestant_starter import new_contestant_text
from cardsmith.workflows.starters import starter_path


@click.command("contestant")
@click.argument("name")
@click.option(
    "--from", "source", metavar="SOURCE", help="A contestant to start from, such as odile."
)
@output_option
@rules_option
def command(name: str, source: str | None, output: Path | None, rules: Path | None) -> None:
    """Start a Law of Talos contestant called NAME."""
    folder = starter_path(name, output).parent
    write_starter(name, new_contestant_text(name, folder, source=source, rules=rules), output)
