"""`cardsmith talos price`."""

from typing import Any

import click

from cardsmith.cli.balance_options import fixed_seed_option
from cardsmith.cli.options import (
    WholeNumber,
    fights_option,
    format_option,
    rules_option,
    workers_option,
)
from cardsmith.cli.talos.options import distance_option
from cardsmith.cli.talos.output import print_report
from cardsmith.cli.terminal import progress_bar
from cardsmith.documents.limits import MAX_TALOS_FIGHTS
from cardsmith.solving.rates import SEED
from cardsmith.talos.api import talos_price
from cardsmith.talos.balance.pricing import PRICE_FIGHTS
from cardsmith.talos.reports.posts import PostLine
from cardsmith.talos.reports.pricing import ladder_lines, price_notes, price_sentence


@click.command("price")
@click.argument("contestant")
@click.option("--ability", metavar="NAME", help="The one to price; all of them by default.")
@click.option(
    "--against",
    metavar="SOURCE",
    multiple=True,
    help="An opponent, a folder or a tournament, in place of the examples. Repeat for more.",
)
@distance_option
@fights_option(
    WholeNumber(1, MAX_TALOS_FIGHTS),
    "Fights behind each win rate.",
    default=PRICE_FIGHTS,
    show_default=True,
)
@fixed_seed_option(f"Which dice to roll; {SEED} by default.")
@workers_option("Cores to use; all by default.")
@format_option()
@rules_option
def command(contestant: str, output_format: str, **options: Any) -> None:
    """See what each of a contestant's abilities is worth, and whether its cost looks right.

    The computer fights with the ability, and then without it but with more and more build points
    on stats. The ability is worth the points at which both win as often.

    \b
      cardsmith talos price odile
      cardsmith talos price joanna.yaml --ability "Rivet Storm" --against entries
    """
    with progress_bar("Fighting") as progress:
        pricing = talos_price(contestant, progress=progress, **options)
    lines = []
    for price in pricing.abilities:
        lines.append(PostLine("action", price_sentence(price)))
        lines += [PostLine("detail", line) for line in ladder_lines(price)]
    lines += [PostLine("text", note) for note in price_notes(pricing)]
    print_report(pricing.as_json(), lines, output_format)
