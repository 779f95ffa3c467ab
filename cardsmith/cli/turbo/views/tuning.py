"""What `tune` proposes, in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardsmith.cli.report_parts import items, rate_cell, say, section, warn
from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.builds import build_parts
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.reports.builds import BREAKS_TITLE, fights_played, on_whom, who_played
from cardsmith.turbo.reports.tuning import character_facts, character_verdict
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.tuning.proposal import Tuning
from cardsmith.words import counted


def print_text(tunings: Sequence[Tuning]) -> None:
    out, first = console(), tunings[0]
    for tuning in tunings:
        _print_style(out, tuning, alone=len(tunings) == 1)
    out.print(
        f"Percent of fights won, with 95% intervals: {fights_played(first.cast, FIGHTS)}, on"
        f" dice that had no part in choosing the edits. Seed {first.seed}.",
        who_played(first.cast, first.builds),
        soft_wrap=True,
    )
    warn(out, Caveats.of_all(tuning.caveats for tuning in tunings).sentences)
    pairings = [pairing for tuning in tunings for pairing in tuning.pairings]
    if builds := build_parts(first.cast, pairings, first.band):
        section(out, BREAKS_TITLE, *builds)
        out.print()
    if advice := _advice(tunings):
        out.print(advice, soft_wrap=True)


def _print_style(out: Console, tuning: Tuning, *, alone: bool) -> None:
    out.print(_headline(tuning, alone), style="bold", soft_wrap=True)
    for number, edit in enumerate(tuning.edits, 1):
        out.print(f"  {number}. {edit.text}")
    if tuning.payments:
        out.print("To keep the erased boxes equal to the tier cost:")
        for payment in tuning.payments:
            out.print(f"  - {payment.text}")
    if tuning.character:
        section(out, f"{character_verdict(tuning.character)}:", items(character_facts(tuning)))
    say(out, "", _table(tuning, alone), "")


def _headline(tuning: Tuning, alone: bool) -> str:
    name, edits = tuning.style.name, counted(len(tuning.edits), "edit")
    where = "" if tuning.cast.kind == "standard" else f" {on_whom(tuning.cast)}"
    aim = f"{tuning.band.text} against every opponent{where}"
    if tuning.standard_band:
        aim += f", and {tuning.standard_band.text} on the standard fighter"
    if tuning.in_band and tuning.edits:
        return f"With {edits}, {name} wins {aim}:"
    if tuning.in_band:
        return f"{name} {'already wins' if alone else 'wins'} {aim}, and needs no edit."
    closest = f" The closest takes {edits}:" if tuning.edits else ""
    return f"No edits were found with which {name} wins {aim}.{closest}"


def _table(tuning: Tuning, alone: bool) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    table.add_column("against", max_width=40, no_wrap=True, overflow="ellipsis")
    columns = {"before": (tuning.before, tuning.band), "after": (tuning.after, tuning.band)}
    if alone and not tuning.edits:
        columns = {"win rate": columns["before"]}
    if tuning.standard_band:
        columns["standard fighter"] = tuning.on_standard, tuning.standard_band
    for title in columns:
        table.add_column(title, justify="right")
    for row, name in enumerate(tuning.opponents):
        cells = (rate_cell(r[row].rate, r[row].interval, band) for r, band in columns.values())
        table.add_row(Text(name), *cells)
    return table


def _advice(tunings: Sequence[Tuning]) -> str:
    if all(tuning.in_band for tuning in tunings):
        return ""
    tried = counted(sum(tuning.tried for tuning in tunings), "edited track")
    if tunings[0].out_of_time:
        return f"Time ran out after {tried}. Try a larger --budget, a wider --band or fewer locks."
    if not any(tuning.tried for tuning in tunings):
        return "No edit could be tried: every box that matters is locked. Use fewer locks."
    return f"The search ended after {tried}. Try a wider --band, fewer locks or another --seed."
