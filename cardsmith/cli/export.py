"""`cardsmith export`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.look import card_options, contents, dpi_option, report, require_something
from cardsmith.cli.options import Keyword, output_option
from cardsmith.cli.terminal import progress_bar
from cardsmith.publish.choices import PrintOptions
from cardsmith.publish.exporting import TARGETS, export_cards
from cardsmith.publish.shops import SHOPS
from cardsmith.words import listed


@click.command("export")
@click.argument("target", type=Keyword(TARGETS))
@click.argument("sources", metavar="SOURCE...", nargs=-1)
@output_option("DIR", "The folder to write to; output/tts, output/zip and so on by default.")
@card_options
@dpi_option("For tts: the cards' resolution; 200 by default.")
@click.option(
    "--url", metavar="URL", help="For tts: the web folder that you will put the pictures in."
)
def command(target: str, sources: tuple[str, ...], output: Path | None, **options: Any) -> None:
    """Make files for Tabletop Simulator or a print shop, or a zip to share.

    \b
    tts  Tabletop Simulator: card sheets and a saved object
    tgc  The Game Crafter: PNGs with bleed
    mpc  MakePlayingCards: PNGs with bleed
    zip  the sources, every file that they name, and their PDF

    \b
    --size  inches       tgc calls it          mpc calls it
    large   3.5 x 5                            Jumbo (the default)
    jumbo   3.5 x 5.5    Jumbo (the default)
    poker   2.5 x 3.5    Poker                 Traditional Poker
    tarot   2.75 x 4.75  Tarot                 Tarot
    """
    require_something(sources, options)
    if target == "zip" and (options["url"] or options["dpi"]):
        raise click.UsageError("--dpi and --url are for tts; a zip holds the sources and a PDF")
    if target != "tts" and (options["url"] or options["dpi"] not in (None, 300)):
        raise click.UsageError("--dpi and --url are for tts; print shops take PNGs at 300 dpi")
    with progress_bar("Exporting") as progress:
        made = export_cards(target, *sources, output=output, progress=progress, **options)
    if target == "zip":
        print_faults(made.warnings, err=True)
        pdf = f", and a PDF of {drawn}" if (drawn := contents(made.cards, made.sheets)) else ""
        click.echo(f"Wrote {made.files[0]}: the sources, every file that they name{pdf}.")
        if options["public"]:
            click.echo(
                "Its contestants have no impulses, goals or comments. "
                "A fight or a tournament is in the PDF alone."
            )
        return
    report(made)
    if target == "tts":
        click.echo(f"Copy {made.files[-1].name} into Tabletop Simulator's Saves/Saved Objects.")
        if options["url"]:
            click.echo(f"Put the pictures whose names end in a code at {options['url']}")
    else:
        click.echo(SHOPS[target].what_to_order(PrintOptions(size=options["size"])))
        if lone := [file.name for file in made.one_sided]:
            named = listed(lone) if len(lone) <= 3 else f"{lone[0]} and {len(lone) - 1} more"
            has, it = ("have", "each") if lone[1:] else ("has", "it")
            click.echo(f"{named} {has} no back; upload {it} for both sides of its card.")
