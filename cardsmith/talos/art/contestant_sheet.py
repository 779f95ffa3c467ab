"""The contestant's sheet: filled in, blank or fillable."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from cardsmith.documents.confinement import may_read
from cardsmith.documents.labels import Labels
from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.layout.kit import Kit, across, portrait, underline, value
from cardsmith.drawing.layout.rows import Row
from cardsmith.drawing.layout.sections import GAP, Section, height_of
from cardsmith.drawing.layout.sheet import MARGIN, Sheet, fewest_pages
from cardsmith.drawing.machinery import collar, is_ornate, pipe
from cardsmith.drawing.ornaments import tab
from cardsmith.drawing.paths import line
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Rect, Shape, Stroke
from cardsmith.talos.art.gauges import DIAL_HEIGHT, momentum_dial, stat_gauge
from cardsmith.talos.art.harm import body_chart, vitals
from cardsmith.talos.art.page import finished, theme_of
from cardsmith.talos.art.positions import position_rows
from cardsmith.talos.art.sheet_lists import sheet_lists
from cardsmith.talos.art.wording import modifiers
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.rules import TalosRules, rules_of
from cardsmith.talos.model.terms import ACTION_STATS, Stat
from cardsmith.talos.play.state import Combatant

_LINE = 23.0
_GAUGE = 36.0
_FIGHT = 182.0
_PORTRAIT = 96.0
_LINE_GAP = 3.0
# Smaller type, with a smaller dial and body, may save a second page.
_SIZES = (8.5, 8, 7.5)
_FIGHT_FOR_EACH_POINT = 24.0
# Each line of facts, by their labels, with their shares of its width.
_PARTS = {"contestant.boilers": 6, "contestant.gas-tanks": 6.5}
_STANDING = {"contestant.build-points": 5, "contestant.may-die": 3.6, **_PARTS}
_Lines = tuple[dict[str, float], ...]
_BESIDE_PORTRAIT: _Lines = ({"pages.player": 8, "contestant.wish": 25}, _STANDING)
_ALONE: _Lines = ({**_BESIDE_PORTRAIT[0], **_STANDING},)
_ICONS = {"contestant.boilers": "boiler", "contestant.gas-tanks": "gas-tank"}


def contestant_sheet(
    contestant: Contestant | None, ruleset: Ruleset, setup: Setup, state: Combatant | None = None
) -> list[Drawing]:
    """A contestant's pages, or with None a blank sheet. `state` marks it as it is in a fight."""
    kit, rules = Kit(theme_of(setup), setup.fillable), rules_of(ruleset)
    return fewest_pages(kit, _SIZES, lambda kit: _pages(kit, contestant, rules, setup, state))


def _pages(
    kit: Kit,
    contestant: Contestant | None,
    rules: TalosRules,
    setup: Setup,
    state: Combatant | None,
) -> list[Drawing]:
    say = kit.say
    footer = say("contestant.footer", success=rules.success, **modifiers(rules))
    kind = say("contestant.in-a-fight" if state else "contestant.contestant")
    name = contestant.name if contestant else ""
    titles = say("talos.game"), kind, name, footer, say("pages.name")
    framed = contestant is None or _picture(contestant)
    sheet = Sheet(kit, setup.paper, *titles, aside=_PORTRAIT + GAP if framed else 0)
    _identity(sheet, contestant)
    sheet.notice(setup.whose_rules)
    sheet.add(_stats(kit, contestant, rules, sheet.take(2 * _GAUGE + 42)))
    width = sheet.row_width(2)
    height = _FIGHT - (_SIZES[0] - kit.size) * _FIGHT_FOR_EACH_POINT
    sheet.place(
        Section(say("talos.momentum"), _momentum(kit, rules, state, width, height)),
        Section(say("contestant.harm"), _harm(kit, rules, state, width, height)),
    )
    sheet.flow_level(sheet_lists(sheet, contestant, state))
    return finished(sheet)


def _picture(contestant: Contestant | None) -> Path | None:
    """A fight outlives the portraits that it names."""
    file = contestant.portrait if contestant else None
    return file if file and may_read(file) and file.is_file() else None


def _identity(sheet: Sheet, contestant: Contestant | None) -> None:
    """The lines under the header, and the portrait beside both."""
    say, facts = sheet.kit.say, {}
    if contestant:
        ledger = ledger_of(contestant)
        facts = {
            "pages.player": contestant.player,
            "contestant.wish": contestant.wish,
            "contestant.build-points": say(
                "contestant.spent", spent=ledger.spent, count=ledger.points
            ),
            "contestant.may-die": say(
                "contestant.permitted" if contestant.may_die else "contestant.forbidden"
            ),
        }
    lines = _BESIDE_PORTRAIT if sheet.aside else _ALONE
    band = sheet.take(len(lines) * (_LINE + _LINE_GAP) - _LINE_GAP)
    if sheet.aside:
        frame = Rect(band.right - _PORTRAIT, MARGIN, _PORTRAIT, band.bottom - MARGIN)
        focus = contestant.portrait_focus if contestant else None
        sheet.add(portrait(sheet.kit, _picture(contestant), frame, focus))
    for index, shares in enumerate(lines):
        room = Rect(band.x, band.y + index * (_LINE + _LINE_GAP), band.width - sheet.aside, _LINE)
        for label, area in zip(shares, across(room, tuple(shares.values()), 8), strict=True):
            text, icon_name = facts.get(label, ""), _ICONS.get(label, "")
            sheet.fact(say(label), text, area, say("contestant.about"), icon_name)


def _stats(
    kit: Kit, contestant: Contestant | None, rules: TalosRules, band: Rect
) -> Iterator[Shape]:
    theme, y = kit.theme, band.y + _GAUGE + 1
    areas = across(band, len(Stat), 6)
    if is_ornate(theme):
        main = line(band.x - 5.5, y, band.right + 5.5, y, Stroke())
        yield from pipe(theme, main, 6, theme.colors.frame)
        yield from (collar(theme, area.x - 3, y, 6, upright=False) for area in areas[1:])
    for stat, area in zip(Stat, areas, strict=True):
        x, name = area.x + area.width / 2, kit.say(f"talos.{stat}")
        yield from stat_gauge(
            kit, name, contestant.stats[stat] if contestant else None, (x, y), _GAUGE
        )
        tag = Rect(area.x + 3, y + _GAUGE + 6, area.width - 6, 14)
        yield from tab(theme, name, tag, tag.width - 16)
        for index, note in enumerate(_notes(stat, contestant, rules, kit.say)):
            room = Rect(area.x, tag.y + 15.5 + index * 10, area.width, 10)
            font = theme.text if index else theme.bold
            field = kit.say("contestant.stat-note", stat=name, number=index + 1)
            yield from value(kit, field, note, room, font, kit.size, "center")
            if contestant is None:
                yield underline(kit, replace(tag, y=room.y, height=room.height))


def _notes(stat: Stat, contestant: Contestant | None, rules: TalosRules, say: Labels) -> list[str]:
    if contestant is None:
        return ["", ""]
    rank = contestant.stats[stat]
    if stat is Stat.RANGE:
        return [rules.distance_text(contestant.reach, say), ""]
    if stat not in ACTION_STATS:
        label = "contestant.to-trade" if rank.height else "contestant.none-to-trade"
        return [say(label, count=rank.height), ""]
    label, count = {
        Stat.POWER: ("contestant.deals", contestant.deals),
        Stat.DURABILITY: ("contestant.blocks", contestant.blocks),
    }.get(stat, ("", 0))
    injuries = say("talos.injuries", count=count)
    return [rules.roll_text(rank, say), say(label, injuries=injuries) if label else ""]


def _momentum(
    kit: Kit, rules: TalosRules, state: Combatant | None, width: float, height: float
) -> list[Row]:
    texts = position_rows(Kit(kit.theme, size=kit.size - 0.5), rules, width)
    radius = min(112, (height - height_of(texts) - 4) / DIAL_HEIGHT)
    now = state.momentum if state else None
    dial = momentum_dial(kit, rules.momentum.limit, now, (width / 2, radius), radius)
    return [Row(height - height_of(texts), (dial,)), *texts]


def _harm(
    kit: Kit, rules: TalosRules, state: Combatant | None, width: float, height: float
) -> list[Row]:
    harm = rules.harm
    top = (
        vitals(kit, harm, width, state.stamina, state.light) if state else vitals(kit, harm, width)
    )
    hurt = state.injuries if state else ()
    # Many places need more room than the figure does.
    places = len({*harm.places, *(injury.place for injury in hurt)})
    height = max(height - top.height, 10.0 * places)
    body = body_chart(kit, harm.places, hurt, Rect(0, 0, width, height))
    return [top, Row(height, tuple(body))]
