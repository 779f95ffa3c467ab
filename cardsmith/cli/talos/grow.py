"""`cardsmith talos grow`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import rules_option
from cardsmith.cli.talos.growth_options import growth_options, read_growth
from cardsmith.talos.growing import record_growth
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.terms import Stat
from cardsmith.words import listed


@click.command("grow")
@click.argument("contestant")
@growth_options
@click.option("--from", "record", metavar="FILE", help="A fight or tournament to copy growth from.")
@click.option("--dry-run", is_flag=True, help="Say what would change, and change nothing.")
@rules_option
def command(
    contestant: str, record: str | None, dry_run: bool, rules: Path | None, **gain: Any
) -> None:
    """Trade potential for good, in CONTESTANT's own file. Its comments are kept.

    Growth comes with a venture made at -3 Momentum. 'talos fight grow' holds a fight to that, and
    --from then copies the gain here. Without --from, cardsmith takes the GM's word for it.
    """
    growth = None if record and not any(gain.values()) else read_growth(gain)
    grown = record_growth(contestant, growth, record=record, dry_run=dry_run, rules=rules)
    if not grown.gains:
        click.echo(f"{grown.path} already has all the growth in {record}.")
        return
    gains, potential = listed(map(growth_text, grown.gains)), grown.contestant.stats[Stat.POTENTIAL]
    click.echo(f"{grown.contestant.name} gains {gains}. Potential is now {potential}.")
    click.echo("Nothing was changed." if dry_run else f"Saved in {grown.path}.")
