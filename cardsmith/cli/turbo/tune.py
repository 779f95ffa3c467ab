"""`cardsmith tune`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.options import Parsed, format_option, output_option, rules_option, seed_option
from cardsmith.cli.terminal import print_json, progress_bar
from cardsmith.cli.turbo.balance_options import parse_win_rate
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.api import BUDGET, tune
from cardsmith.turbo.solver.rates import FAIR
from cardsmith.turbo.sources import load_style


def _band(text: str) -> tuple[float, float]:
    parts = text.replace("–", ",").replace("-", ",").split(",")
    if len(parts) != 2:
        raise click.BadParameter(f"'{text}' is not two win rates; write 0.45,0.55 or 45-55%")
    unit = "%" if "%" in text else ""
    low, high = (parse_win_rate(part.strip(" %") + unit) for part in parts)
    if low >= high:
        raise click.BadParameter(f"'{text}' holds no rates; give the lower one first")
    return low, high


@click.command("tune")
@click.argument("source")
@click.option(
    "--against",
    multiple=True,
    metavar="SOURCE",
    help="An opponent, or a folder of them; the five bundled styles by default. May be repeated.",
)
@click.option(
    "--band",
    default=f"{FAIR.low},{FAIR.high}",
    type=Parsed("LOW,HIGH", _band),
    help=f"The win rates to reach against each opponent; {FAIR.low},{FAIR.high} by default.",
)
@click.option(
    "--lock",
    "locks",
    multiple=True,
    metavar="BOXES",
    help="Boxes to leave as they are, with their links down: offense:1a,2b, or 2b for both"
    " tracks, or defense for a whole track. May be repeated.",
)
@click.option(
    "--budget",
    type=click.FloatRange(0, 86_400, min_open=True),
    default=BUDGET,
    metavar="SECONDS",
    help=f"The longest to search; {BUDGET:g} by default. Confirming takes a few seconds more.",
)
@output_option(
    "FILE", "Write the tuned style here, comments and all. It may be SOURCE itself.", dir_okay=False
)
@click.option("--force", is_flag=True, help="Let -o replace a file other than SOURCE.")
@seed_option
@format_option()
@rules_option
def command(
    source: str,
    output: Path | None,
    force: bool,
    output_format: str,
    rules: Path | None,
    **options: Any,
) -> None:
    """Find the fewest legal edits that bring a style's win rates into a band.

    An edit changes one symbol, or makes or cuts one link; erasing is kept in step. The rates before
    and after come from fresh dice. No file is changed without -o.

    \b
      cardsmith tune iron-heron.yaml --lock offense:1b -o iron-heron-fair.yaml
    """
    style = load_style(source, rules=rules)
    if output and output.exists() and not force:
        if not (style.path and output.samefile(style.path)):
            raise InputError(f"{output} already exists; choose another name, or add --force")
        force = True
    with progress_bar("Tuning") as progress:
        tuning = tune(style, rules=rules, progress=progress, **options)
    if output_format == "json":
        print_json(tuning.as_json())
    else:
        from cardsmith.cli.turbo.views.tuning import print_text

        print_text(tuning)
    if output:
        tuning.save(output, overwrite=force)
        click.echo(f"Wrote {output}.", err=output_format == "json")
    elif tuning.edits and output_format != "json":
        rerun = f"run it again with: --seed {tuning.seed} -o FILE"
        if tuning.out_of_time:
            rerun += " (time cut this search short, so that run may find other edits)"
        click.echo(f"Nothing was written. Make the edits by hand, or {rerun}")
