"""The contestant's sheet: filled in, blank or fillable."""

from collections.abc import Iterator, Sequence

from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.layout.kit import (
    Kit,
    across,
    value,
)
from cardsmith.drawing.layout.rows import Column, Row, Table
from cardsmith.drawing.layout.sections import Section, height_of
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.machinery import collar, is_ornate, pipe
from cardsmith.drawing.ornaments import tab
from cardsmith.drawing.paths import line
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Rect, Shape, Stroke
from cardsmith.talos.art.gauges import DIAL_HEIGHT, figure, momentum_dial, stat_gauge
from cardsmith.talos.art.harm import body_chart, vitals
from cardsmith.talos.art.page import finished, new_sheet, theme_of
from cardsmith.talos.art.positions import position_rows
from cardsmith.talos.art.wording import injuries
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.rules import TalosRules, rules_of
from cardsmith.talos.model.terms import ACTION_STATS, Stat
from cardsmith.talos.play.state import Combatant

_LINE = 23.0
_GAUGE = 36.0
_FIGHT = 182.0


def contestant_sheet(
    contestant: Contestant | None, ruleset: Ruleset, setup: Setup, state: Combatant | None = None
) -> list[Drawing]:
    """A contestant's pages, or with None a blank sheet. `state` marks it as it is in a fight."""
    kit, rules = Kit(theme_of(setup), setup.fillable), rules_of(ruleset)
    footer = (
        f"A roll of {rules.success} or more succeeds. Add Momentum, and "
        f"{figure(rules.rolls.technique_bonus)} for a technique. An impulse or goal gives "
        f"{figure(rules.rolls.trait_bonus)} if satisfied "
        f"and {figure(-rules.rolls.trait_penalty)} if resisted."
    )
    kind = "In a fight" if state else "Contestant"
    sheet = new_sheet(kit, setup, kind, contestant.name if contestant else "", footer, "Name")
    about = _identity(sheet, contestant, rules)
    sheet.add(_stats(kit, contestant, rules, sheet.take(2 * _GAUGE + 42)))
    width = sheet.row_width(2)
    sheet.place(
        Section("Momentum", _momentum(kit, rules, state, width)),
        Section("Harm", _harm(kit, rules, state, width)),
    )
    sheet.flow(_powers(kit, contestant, state, width), _character(kit, contestant, about, width))
    return finished(sheet)


def _identity(
    sheet: Sheet, contestant: Contestant | None, rules: TalosRules
) -> list[tuple[str, str]]:
    """The line under the header. Returns what was too long for it."""
    too_long = []
    facts = {"Player": "", "Wish": "", "Build points": "", "Boilers": "", "Gas tanks": ""}
    if contestant:
        ledger = ledger_of(contestant)
        spent = f"{ledger.spent} of {ledger.points}"
        facts |= {"Player": contestant.player, "Wish": contestant.wish, "Build points": spent}
    areas = across(sheet.take(_LINE), (9, 27, 5, 6, 6.5), 8)
    for (label, text), area in zip(facts.items(), areas, strict=True):
        icon_name = {"Boilers": "boiler", "Gas tanks": "gas-tank"}.get(label)
        too_long += sheet.fact(label, text, area, "About", icon_name)
    return too_long


def _stats(
    kit: Kit, contestant: Contestant | None, rules: TalosRules, band: Rect
) -> Iterator[Shape]:
    theme, y = kit.theme, band.y + _GAUGE + 1
    areas = across(band, len(Stat), 6)
    if is_ornate(theme):
        main = line(band.x - 5.5, y, band.x + band.width + 5.5, y, Stroke())
        yield from pipe(theme, main, 6, theme.colors.frame)
        yield from (collar(theme, area.x - 3, y, 6, upright=False) for area in areas[1:])
    for stat, area in zip(Stat, areas, strict=True):
        x, name = area.x + area.width / 2, stat.title()
        yield from stat_gauge(
            kit, name, contestant.stats[stat] if contestant else None, (x, y), _GAUGE
        )
        tag = Rect(area.x + 3, y + _GAUGE + 6, area.width - 6, 14)
        yield from tab(theme, name, tag, tag.width - 16)
        for index, note in enumerate(_notes(stat, contestant, rules)):
            room = Rect(area.x, tag.y + 15.5 + index * 10, area.width, 10)
            font = theme.text if index else theme.bold
            yield from value(kit, f"{name} note {index + 1}", note, room, font, kit.size, "center")
            if contestant is None:
                foot = room.y + room.height
                yield line(tag.x, foot, tag.x + tag.width, foot, Stroke(theme.colors.line, 0.6))


def _notes(stat: Stat, contestant: Contestant | None, rules: TalosRules) -> list[str]:
    if contestant is None:
        return ["", ""]
    rank = contestant.stats[stat]
    if stat is Stat.RANGE:
        return [rules.distance_text(contestant.reach), ""]
    if stat not in ACTION_STATS:
        return [f"{rank.height or 'none'} to trade", ""]
    figures = {
        Stat.POWER: f"deals {injuries(contestant.deals)}",
        Stat.DURABILITY: f"blocks {injuries(contestant.blocks)}",
    }
    return [rules.roll_text(rank), figures.get(stat, "")]


def _momentum(kit: Kit, rules: TalosRules, state: Combatant | None, width: float) -> list[Row]:
    texts = position_rows(Kit(kit.theme, size=8), rules, width)
    radius = min(112, (_FIGHT - height_of(texts) - 4) / DIAL_HEIGHT)
    now = state.momentum if state else None
    dial = momentum_dial(kit, rules.momentum.limit, now, (width / 2, radius), radius)
    return [Row(_FIGHT - height_of(texts), (dial,)), *texts]


def _harm(kit: Kit, rules: TalosRules, state: Combatant | None, width: float) -> list[Row]:
    harm = rules.harm
    top = (
        vitals(kit, harm, width, state.stamina, state.light) if state else vitals(kit, harm, width)
    )
    hurt = state.injuries if state else ()
    # Many places need more room than the figure does.
    height = max(
        _FIGHT - top.height, 10.0 * len({*harm.places, *(injury.place for injury in hurt)})
    )
    body = body_chart(kit, harm.places, hurt, Rect(0, 0, width, height))
    return [top, Row(height, tuple(body))]


def _list(
    kit: Kit,
    name: str,
    columns: tuple[Column, ...],
    entries: Sequence[Sequence[str]],
    width: float,
    least: int,
) -> Section:
    table = Table(kit, name, width, columns, padding=2.8)
    return Section(
        name, table.entries(entries), [table.head()], lambda n: table.empty(len(entries) + n), least
    )


def _powers(
    kit: Kit, contestant: Contestant | None, state: Combatant | None, width: float
) -> list[Section]:
    name, text = Column("Name", 6, bold=True), Column("What it does", 12)
    abilities = [(a.name, str(a.cost), a.text) for a in contestant.abilities] if contestant else []
    techniques = [(t.name, t.ability, t.text) for t in contestant.techniques] if contestant else []
    conditions = (
        [(c.name, str(c.value), c.effect.describe()) for c in state.conditions] if state else []
    )
    return [
        _list(kit, "Abilities", (name, Column("Cost", 1.8, "center"), text), abilities, width, 2),
        _list(
            kit,
            "Techniques",
            (name, Column("Ability", 5), text._replace(share=10)),
            techniques,
            width,
            2,
        ),
        _list(kit, "Conditions", (name, Column("Value", 2, "center"), text), conditions, width, 2),
    ]


def _character(
    kit: Kit, contestant: Contestant | None, about: list[tuple[str, str]], width: float
) -> list[Section]:
    columns = (Column("Name", 6, bold=True), Column("What stirs it", 13))
    impulses = [(t.name, t.text) for t in contestant.impulses] if contestant else []
    goals = [(t.name, t.text) for t in contestant.goals] if contestant else []
    texts = [f"{label}: {text}" for label, text in about]
    if contestant:
        texts = [contestant.description, *texts]
        texts += (
            f"Traded {line.cost} potential for {line.item}."
            for line in ledger_of(contestant).growth
        )
    notes = Table(kit, "About", width, (Column("", 1),), padding=2.8)
    entries = [(text,) for text in texts if text]
    return [
        _list(kit, "Impulses", columns, impulses, width, 2),
        _list(kit, "Goals", columns, goals, width, 2),
        Section(
            "About", notes.entries(entries), spare=lambda n: notes.empty(len(entries) + n), least=2
        ),
    ]
