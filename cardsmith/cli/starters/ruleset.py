"""`cardsmith new ruleset`."""

from pathlib import Path

import click

from cardsmith.cli.starters import output_option, write_starter
from cardsmith.workflows.ruleset_starter import new_ruleset_text
from cardsmith.workflows.starters import starter_path


@click.command("ruleset")
@click.argument("name")
@click.option("--from", "source", metavar="SOURCE", help="A ruleset file to build on.")
@output_option
def command(name: str, source: str | None, output: Path | None) -> None:
    """Start a ruleset called NAME, with every default rule written out to change."""
    folder = starter_path(name, output).parent
    write_starter(name, new_ruleset_text(name, folder, source=source), output)
