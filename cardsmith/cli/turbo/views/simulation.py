"""The report of many fights."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from cardsmith.cli.report_parts import warn
from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.play import bar
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.statistics import Simulation
from cardsmith.words import counted

_MAX_BARS = 10
_TOP_BOXES = 8


def print_text(simulation: Simulation) -> None:
    out, report = console(), simulation.as_json()
    sides = (f"{name} ({way})" for name, way in zip(report["names"], report["play"], strict=True))
    out.print(f"{' against '.join(sides)}: {counted(report['fights'], 'fight')}", style="bold")
    warn(out, simulation.caveats.sentences)
    _wins(out, report)
    _lengths(out, report)
    for place, (name, fighter) in enumerate(zip(report["names"], simulation.fighters, strict=True)):
        _damage(out, name, fighter, report["damage"][place])
        _own_symbols(out, name, report["own_symbols"][place])
    print_seed(out, simulation.seed)


def print_seed(out: Console, seed: int) -> None:
    note = "These are computer fights under house rulings, not playtests."
    out.print(f"\n{note} Repeat them with --seed {seed}.", style="dim")


def length_line(rounds: dict[str, Any], unfinished: float) -> Text:
    spread = f"9 in 10 lasted {rounds['p5']} to {rounds['p95']}"
    limit = f"{unfinished:.1%} went to the round limit"
    mean = f"{rounds['mean']:.1f} rounds on average"
    return Text.assemble(("Length", "bold"), f": {mean}; {spread}; {limit}")


def columns(*headings: str) -> Table:
    """A heading that starts with > is for a column of numbers."""
    table = Table(box=None, header_style="dim")
    for heading in headings:
        justify: Any = "right" if heading.startswith(">") else "left"
        table.add_column(heading.lstrip(">"), justify=justify, overflow="fold")
    return table


def span(interval: Sequence[float]) -> str:
    return f"{interval[0]:.1%} to {interval[1]:.1%}"


def _wins(out: Console, report: dict[str, Any]) -> None:
    table = columns("", ">wins", ">rate", "95% interval", "")
    for name, wins, rate, interval in zip(
        *(report[key] for key in ("names", "wins", "win_rates", "intervals")), strict=True
    ):
        table.add_row(Text(name), f"{wins:,}", f"{rate:.1%}", span(interval), bar(rate))
    table.add_row("draws", f"{report['draws']:,}", f"{report['draws'] / report['fights']:.1%}")
    out.print("", table)
    first = report["first_mover"]
    out.print(f"\nWhoever moved first won {first['win_rate']:.1%} ({span(first['interval'])}).")
    if first["advantage"] is not None:
        points = f"{first['advantage'] * 100:+.1f}"
        out.print(f"Moving first rather than second changed a fighter's rate by {points} points.")


def _lengths(out: Console, report: dict[str, Any]) -> None:
    rounds, fights = report["rounds"], report["fights"]
    out.print("", length_line(rounds, report["unfinished"]), sep="\n")
    width = (rounds["max"] - rounds["min"]) // _MAX_BARS + 1
    bins = {}
    for low in range(rounds["min"], rounds["max"] + 1, width):
        high = min(low + width - 1, rounds["max"])
        count = sum(rounds["counts"].get(str(length), 0) for length in range(low, high + 1))
        bins[f"{low}-{high}" if high > low else str(low)] = count
    table = columns(">rounds", ">fights", "")
    for label, count in bins.items():
        table.add_row(label, f"{count / fights:.1%}", bar(round(count / max(bins.values()), 2)))
    out.print(table)


def _own_symbols(out: Console, name: str, rows: list[dict[str, Any]]) -> None:
    if not rows:
        return
    out.print(Text.assemble("\n", (f"Own symbols of {name}", "bold"), ", in an average fight"))
    table = columns("symbol", ">played", "worked", ">damage", "")
    for row in rows:
        deed = "landed" if row["side"] == Side.OFFENSE else "stopped"
        effects = ", ".join(f"{effect} {amount:.1f}" for effect, amount in row["effects"].items())
        figures = f"{row['played']:.1f}", f"{deed} {row['worked']:.1f}", f"{row['damage']:.1f}"
        table.add_row(Text(row["symbol"]), *figures, effects)
    out.print(table)


def _damage(out: Console, name: str, fighter: Fighter, damage: dict[str, Any]) -> None:
    total = damage["per_fight"]
    out.print(Text.assemble("\n", (f"Damage by {name}", "bold"), f": {total:.1f} a fight"))
    if not total:
        return
    symbols = columns("symbol", ">a fight", ">share")
    for symbol, dealt in damage["by_symbol"].items():
        symbols.add_row(Text(symbol), f"{dealt:.1f}", f"{dealt / total:.0%}")
    dealers = [(d, side, box) for side in Side for box, d in damage["by_box"][side].items() if d]
    dealers.sort(key=lambda dealer: -dealer[0])
    boxes = columns("box", "", ">a fight", ">share")
    for dealt, side, box in dealers[:_TOP_BOXES]:
        boxes.add_row(box, fighter.track(side).symbols[box], f"{dealt:.1f}", f"{dealt / total:.0%}")
    if rest := dealers[_TOP_BOXES:]:
        dealt = sum(dealer[0] for dealer in rest)
        boxes.add_row("", f"{len(rest)} more", f"{dealt:.1f}", f"{dealt / total:.0%}")
    both = Table.grid(padding=(0, 4))
    both.add_row(symbols, boxes)
    out.print(both)
