"""A contestant: what it is today, and where each build point went."""

from dataclasses import asdict
from typing import Any

from rich.table import Table
from rich.text import Text

from cardsmith.project.game import Parts
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.contestant_data import ability_data
from cardsmith.talos.model.ledger import BuildLedger, ledger_of
from cardsmith.talos.reports.entry import listed_parts, stat_meaning

_LISTS = ("abilities", "techniques", "impulses", "goals", "squad", "machines")


def as_json(contestant: Contestant) -> dict[str, Any]:
    ledger = ledger_of(contestant)
    return {
        "kind": "contestant",
        **{key: getattr(contestant, key) for key in ("name", "player", "description", "wish")},
        "stats": dict(contestant.stats),
        "points_left": ledger.points_left,
        "stamina": contestant.rules.harm.stamina,
        **{key: getattr(contestant, key) for key in ("deals", "blocks", "reach")},
        **{key: [asdict(entry) for entry in getattr(contestant, key)] for key in _LISTS},
        "abilities": [ability_data(ability) for ability in contestant.abilities],
        "familiar": contestant.familiar and asdict(contestant.familiar),
        "portrait": contestant.portrait and contestant.portrait.as_posix(),
        "may_die": contestant.may_die,
        "public": contestant.secrets_hidden,
        "ledger": [asdict(line) for line in ledger.build],
        "growth": [asdict(line) for line in ledger.growth],
    }


def as_text(contestant: Contestant) -> Parts:
    player = f"  played by {contestant.player}" if contestant.player else ""
    yield Text.assemble((contestant.name, "bold"), player)
    for text in (contestant.description, contestant.wish and f"Wish: {contestant.wish}"):
        if text:
            yield Text(text)
    facts = Table.grid(padding=(0, 2))
    facts.add_column(style="bold")
    facts.add_column(overflow="fold")
    for stat, rank in contestant.stats.items():
        facts.add_row(stat.title(), f"{rank}  {stat_meaning(contestant, stat)}")
    facts.add_row("Stamina", str(contestant.rules.harm.stamina))
    for title, entries in listed_parts(contestant).items():
        if entries:
            facts.add_row(title, Text("\n".join(entries)))
    facts.add_row("May die", "yes" if contestant.may_die else "no")
    yield from ("", facts, "", _ledger(ledger_of(contestant)))


def _ledger(ledger: BuildLedger) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold")
    table.add_column(justify="right")
    table.add_row(Text("Build points", "bold"), str(ledger.points))
    for line in ledger.build:
        table.add_row(Text(f"  {line.item}"), f"{-line.cost:+}" if line.cost else "0")
    table.add_row("  left", str(ledger.points_left), style="cyan")
    if ledger.growth:
        table.add_row(Text("Ranks of potential traded", "bold"))
        for line in ledger.growth:
            table.add_row(Text(f"  {line.item}"), str(line.cost))
    return table
