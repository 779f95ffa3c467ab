"""An encounter: who is on each side, and how each of them starts."""

from typing import Any

from rich.table import Table
from rich.text import Text

from cardsmith.project.game import Parts
from cardsmith.turbo.model.encounter import SIDES, Encounter, Member


def as_json(encounter: Encounter) -> dict[str, Any]:
    sides = {side: encounter.side(team) for team, side in enumerate(SIDES)}
    return {
        "kind": "encounter",
        "name": encounter.name,
        "description": encounter.description,
        **{side: [_member_json(member) for member in members] for side, members in sides.items()},
        **{f"{side}_score": encounter.score(team) for team, side in enumerate(SIDES)},
    }


def _member_json(member: Member) -> dict[str, Any]:
    fighter = member.fighter
    return {
        "name": member.name,
        "kind": "style" if fighter.standard else "npc" if fighter.npc else "fighter",
        "style": fighter.style_name,
        "life": member.life,
        "max_life": fighter.stats.life,
        "spirit": member.spirit,
        "max_spirit": fighter.stats.spirit,
        "armor": fighter.stats.armor,
        "offense_pool": fighter.offense_pool,
        "defense_pool": fighter.defense_pool,
        "move": fighter.stats.move,
        "score": fighter.score,
    }


def as_text(encounter: Encounter) -> Parts:
    sizes = " against ".join(str(len(encounter.side(team))) for team in range(len(SIDES)))
    yield Text.assemble((encounter.name, "bold"), f"  {sizes}")
    if encounter.description:
        yield Text(encounter.description)
    table = Table.grid(padding=(0, 2))
    table.add_column(overflow="fold")
    heads = ("life", "spirit", "armor", "offense", "defense", "move", "score")
    for _ in heads:
        table.add_column(justify="right", no_wrap=True)
    for team, side in enumerate(SIDES):
        table.add_row()
        table.add_row(side.title(), *heads, style="bold")
        for member in encounter.side(team):
            table.add_row(Text(member.name), *_figures(member))
        table.add_row(
            "in all", *[""] * (len(heads) - 1), f"{encounter.score(team):,}", style="cyan"
        )
    yield from (table, "")
    yield Text("Offense and defense are pools, with weapons, before mass and allies.", "dim")
    if encounter.ruleset.path:
        yield Text(f"Rules: {encounter.ruleset.name}.", "dim")


def _figures(member: Member) -> list[str]:
    fighter, stats = member.fighter, member.fighter.stats
    starts = ((member.life, stats.life), (member.spirit, stats.spirit))
    numbers = (stats.armor, fighter.offense_pool, fighter.defense_pool, stats.move, fighter.score)
    return [
        *(str(start) if start == most else f"{start} of {most}" for start, most in starts),
        *(f"{number:,}" for number in numbers),
    ]
