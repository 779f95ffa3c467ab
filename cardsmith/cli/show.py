"""`cardsmith show`."""

from pathlib import Path

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import format_option, rules_option
from cardsmith.cli.terminal import print_json, print_parts
from cardsmith.project.registry import KINDS
from cardsmith.project.sources import check_one


@click.command("show")
@click.argument("source")
@format_option()
@rules_option
def command(source: str, output_format: str, rules: Path | None) -> None:
    """Show a file as cardsmith reads it, with what follows from it.

    A style's tracks are drawn with their costs. A fighter or a contestant gets its ledger.
    """
    found = check_one(source, rules)
    thing = found.checked.require()
    view = KINDS[str(found.kind)].view
    if output_format == "json":
        print_json(view.as_json(thing))
    else:
        print_parts(view.as_text(thing))
    print_faults(found.checked.diagnostics, err=True)
