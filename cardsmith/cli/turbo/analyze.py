"""`cardsmith analyze`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardsmith.cli.balance_options import fixed_seed_option, page_option
from cardsmith.cli.options import (
    F,
    Parsed,
    WholeNumber,
    fights_option,
    format_option,
    rules_option,
    workers_option,
)
from cardsmith.cli.terminal import print_json, progress_bar
from cardsmith.cli.turbo.balance_options import cast_options
from cardsmith.documents.limits import MAX_FIGHTS
from cardsmith.documents.values import parse_number
from cardsmith.solving.rates import SEED
from cardsmith.turbo.balancing import analyze
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.solver.worth import MAX_WORTH


def _life(text: str) -> float:
    if not 0 <= (amount := parse_number(text)) <= MAX_WORTH:
        raise click.BadParameter(f"give a number from 0 to {MAX_WORTH}")
    return amount


def _worth_option(flag: str, what: str) -> Callable[[F], F]:
    about = f"{what}, in life. By default it is worked out, unless the ruleset sets it."
    return click.option(flag, type=Parsed("LIFE", _life), help=about)


@click.command("analyze")
@click.argument("a")
@click.argument("b", required=False)
@page_option("report", "Also write the whole report as one web page, with heat maps on the cards.")
@cast_options
@click.option("--all-rolls", is_flag=True, help="List the best markings for every roll.")
@_worth_option("--spirit-value", "What spending a point of spirit costs")
@_worth_option("--taunt-value", "What reaching a taunt box earns")
@fights_option(
    WholeNumber(0, MAX_FIGHTS),
    f"Whole fights behind each win rate: {FIGHTS:,} by default, or 0 for very large games.",
)
@fixed_seed_option(
    f"Which dice those fights roll. It is {SEED} by default, as for `cardsmith balance`."
)
@workers_option("How many cores to use for the fights; by default all that help.")
@format_option()
@rules_option
def command(
    a: str, b: str | None, output: Path | None, all_rolls: bool, output_format: str, **options: Any
) -> None:
    """See how A plays against a strong opponent, and what to change.

    A and B are styles, fighters or bundled names. With no B, A meets the five bundled styles. The
    report says whether A is fair, which of its boxes earn their place, what beats it, and how to
    mark each roll. With --fighter or --panel it also says which build breaks A, and how.

    \b
      cardsmith analyze iron-heron.yaml -o report.html
      cardsmith analyze iron-heron.yaml --fighter my-fighter.yaml
    """
    with progress_bar("Solving") as progress:
        analysis = analyze(a, b, progress=progress, **options)
    # Before the report, so that a reader which stops early, such as `head`, does not lose it.
    if output:
        from cardsmith.documents.writing import write_file
        from cardsmith.turbo.reports.analysis import analysis_page

        write_file(output, analysis_page(analysis))
    if output_format == "json":
        print_json(analysis.as_json())
    else:
        from cardsmith.cli.turbo.views.analysis import print_text

        print_text(analysis, all_rolls=all_rolls)
    if output:
        click.echo(f"Wrote {output}.", err=output_format == "json")
