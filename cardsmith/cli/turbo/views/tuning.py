"""What `tune` proposes, in the terminal."""

from rich.table import Table
from rich.text import Text

from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.parts import rate_cell
from cardsmith.turbo.tuning.proposal import Tuning
from cardsmith.words import counted


def print_text(tuning: Tuning) -> None:
    out = console()
    out.print(_headline(tuning), style="bold", soft_wrap=True)
    for number, edit in enumerate(tuning.edits, 1):
        out.print(f"  {number}. {edit.text}")
    if tuning.payments:
        out.print("To keep the erased boxes equal to the tier cost:")
        for payment in tuning.payments:
            out.print(f"  - {payment.text}")
    out.print("", _table(tuning), "", sep="\n")
    out.print(
        f"Percent of {counted(tuning.before[0].fights, 'fight')} won, with 95% intervals, on dice"
        f" that the search never saw. Seed {tuning.seed}.",
        soft_wrap=True,
    )
    if advice := _advice(tuning):
        out.print(advice, soft_wrap=True)


def _headline(tuning: Tuning) -> str:
    name, band = tuning.style.name, tuning.band.text
    edits = counted(len(tuning.edits), "edit")
    if tuning.in_band and tuning.edits:
        return f"With {edits}, {name} wins {band} against every opponent:"
    if tuning.in_band:
        return f"{name} already wins {band} against every opponent, and needs no edit."
    closest = f" The closest takes {edits}:" if tuning.edits else ""
    return f"No edits were found with which {name} wins {band} against every opponent.{closest}"


def _table(tuning: Tuning) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("against", max_width=40, no_wrap=True, overflow="ellipsis")
    columns = {"before": tuning.before, "after": tuning.after}
    columns = columns if tuning.edits else {"win rate": tuning.before}
    for title in columns:
        table.add_column(title, justify="right")
    for name, *rates in zip(tuning.opponents, *columns.values(), strict=True):
        table.add_row(Text(name), *(rate_cell(r.rate, r.interval, tuning.band) for r in rates))
    return table


def _advice(tuning: Tuning) -> str:
    tried = counted(tuning.tried, "edited track")
    if tuning.in_band:
        return (
            "Time ran out, so fewer edits might do." if tuning.out_of_time and tuning.edits else ""
        )
    if tuning.out_of_time:
        return f"Time ran out after {tried}. Try a larger --budget, a wider --band or fewer locks."
    return f"The search ended after {tried}. Try a wider --band, fewer locks or another --seed."
