"""The GM's summary: everyone at the table, a few lines each."""

from collections.abc import Sequence

from cardsmith.drawing.layout.kit import Kit
from cardsmith.drawing.layout.rows import Row, Table
from cardsmith.drawing.layout.sections import Section
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.art.figures import life_bar
from cardsmith.turbo.art.roster import Roster, add_rounds
from cardsmith.turbo.art.trackers import trackers
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.rules.play_rules import play_rules


def gm_summary(fighters: Sequence[Fighter], setup: Setup) -> list[Drawing]:
    kit = Kit(theme_of(setup))
    say = kit.say
    titles = say("cards.game"), say("summary.game-night"), say("summary.title")
    sheet = Sheet(kit, setup.paper, *titles, say("summary.footer"))
    add_rounds(sheet, max(play_rules(fighter.ruleset).rounds for fighter in fighters))
    roster, sections = Roster.on(sheet, fighters[0]), []
    for title, npcs in ((say("summary.fighters"), False), (say("summary.npcs"), True)):
        entries = (_entry(roster, fighter) for fighter in fighters if fighter.npc == npcs)
        if rows := [row for entry in entries for row in entry]:
            sections.append(Section(title, rows, [roster.head()]))
    notes = Table(kit, "", sheet.row_width(), padding=4)
    sheet.flow([*sections, Section(say("pages.notes"), [], spare=notes.empty)])
    return sheet.drawings()


def _entry(roster: Roster, fighter: Fighter) -> list[Row]:
    """A fighter's facts, and all that changes in a fight."""
    rows = [
        *roster.facts(fighter, fighter.name),
        *life_bar(roster.kit, fighter.stats.life, roster.width, lines=4, largest=13),
        *trackers(roster.small_print(fighter), fighter, roster.width),
    ]
    return [*roster.entry(rows), Row(3)]
