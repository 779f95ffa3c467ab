"""`cardsmith print`."""

from pathlib import Path
from typing import Any

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.look import card_options, contents, measure_option, paper_options
from cardsmith.cli.options import Keyword, WholeNumber
from cardsmith.cli.terminal import progress_bar
from cardsmith.cli.watching import run_or_watch, watch_option
from cardsmith.documents.writing import write_file
from cardsmith.publish.choices import MAX_COPIES, PrintOptions
from cardsmith.publish.printed import last_printed
from cardsmith.publish.printing import Printed, calibration_pdf, default_name, pdf_path, print_to
from cardsmith.words import counted


@click.command("print")
@click.argument("sources", metavar="[SOURCE]...", nargs=-1)
@click.option("-o", "--output", metavar="FILE", help="The PDF to write; by default, one in output.")
@click.option(
    "--layout",
    type=Keyword(["single", "duplex", "fold"]),
    help="One-sided cards (the default), defense printed behind offense, or folded behind it.",
)
@click.option(
    "--copies",
    type=WholeNumber(1, MAX_COPIES),
    default=1,
    help="How many of each piece. A pack keeps to one GM summary and one rules reference.",
)
@click.option("--changed", is_flag=True, help="Only what looks different since the last print.")
@card_options
@paper_options
@measure_option("gap", "LENGTH", "The space between cards; 6mm by default, for the laminate.")
@click.option(
    "--marks",
    type=Keyword(["corners", "lines", "none"]),
    help="What to cut by; marks at the corners by default.",
)
@click.option(
    "--flip",
    type=Keyword(["long", "short"]),
    help="For duplex: the edge on which the printer turns the paper; long by default.",
)
@measure_option("offset", "RIGHT,DOWN", "For duplex: move the backs, such as 1.5mm,-1mm.")
@click.option("--calibration", is_flag=True, help="Make only the page that measures that offset.")
@watch_option
def command(
    sources: tuple[str, ...],
    output: str | None,
    copies: int,
    changed: bool,
    calibration: bool,
    watch: bool,
    **options: Any,
) -> None:
    """Make one PDF to print, cut and laminate.

    A SOURCE is a file, a folder or a bundled name; with none, the five bundled styles are printed.
    Styles give cards only. Fighters and NPCs give the whole pack for a game night: sheets, cards,
    a summary for the GM and the rules. So does an encounter, with a card and a life bar for each
    foe. A source named three times is three. If any source has errors, nothing is written.
    """
    if calibration:
        if sources or changed or watch or options["blank"] or options["add"]:
            raise click.UsageError("--calibration makes one test page; print the cards separately")
        _calibrate(pdf_path(output, "calibration"), PrintOptions(**options))
        return
    file = pdf_path(output, default_name(sources, public=options["public"]), reprint=changed)
    # Read once, so that while watching the PDF gathers every change since the watch began.
    since = last_printed(file.parent, public=options["public"]) if changed else None

    def run() -> None:
        choices = PrintOptions(**options)
        with progress_bar("Printing") as progress:
            printed = print_to(file, sources, choices, copies, since, progress)
        _report(printed, choices)

    run_or_watch(run, sources, watch=watch)


def _calibrate(file: Path, choices: PrintOptions) -> None:
    write_file(file, calibration_pdf(choices))
    click.echo(f"Wrote {file}.")
    click.echo(f"{_how(choices, duplex=True)} Then follow the steps on its back.")


def _how(choices: PrintOptions, *, duplex: bool) -> str:
    sides = f", two-sided, flipped on the {choices.page_layout().flip} edge" if duplex else ""
    return f"Print it at 100% (actual size){sides}."


def _report(printed: Printed, choices: PrintOptions) -> None:
    print_faults(printed.warnings, err=True)
    if printed.file is None:
        click.echo("Nothing has changed since the last print, so no PDF was written.")
        click.echo("For the same pieces with a new layout, bleed or offset, leave out --changed.")
        return
    left_out = f"; {printed.unchanged:,} unchanged left out" if printed.unchanged else ""
    held = f"{contents(printed.cards, printed.sheets)} on {counted(printed.pages, 'page')}"
    click.echo(f"Wrote {printed.file}: {held}{left_out}.")
    duplex = choices.page_layout().sides == "duplex"
    click.echo(_how(choices, duplex=duplex))
    for note in printed.notes:
        click.echo(f"note: {note}", err=True)
    if not duplex and (choices.flip or choices.offset):
        click.echo("note: --flip and --offset do nothing without --layout duplex", err=True)
