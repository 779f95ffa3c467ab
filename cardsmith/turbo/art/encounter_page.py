"""The GM's page for an encounter: the scene, the turn order, and everyone as they start."""

from collections.abc import Iterator, Sequence

from cardsmith.drawing.layout.kit import Kit, across, caption, underline
from cardsmith.drawing.layout.rows import Row, Table, paragraph
from cardsmith.drawing.layout.sections import Section, height_of, stacked
from cardsmith.drawing.layout.sheet import Sheet, fewest_pages
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Rect, Shape
from cardsmith.drawing.text import fit
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.art.figures import Start, life_bar, starting_note
from cardsmith.turbo.art.roster import Roster, add_rounds
from cardsmith.turbo.art.trackers import trackers
from cardsmith.turbo.model.encounter import Encounter, Member, by_fighter
from cardsmith.turbo.rules.play_rules import play_rules

# The bars' boxes shrink with the type, which together may save a page.
_BOX_AT_SIZE = {8.5: 13.0, 7.5: 9.5}
_TURNS_ACROSS = 8
_TURN_LINE = 15.0
_NAME = 72.0


def encounter_page(encounter: Encounter, setup: Setup) -> list[Drawing]:
    kit = Kit(theme_of(setup))
    return fewest_pages(kit, _BOX_AT_SIZE, lambda kit: _pages(kit, encounter, setup))


def _pages(kit: Kit, encounter: Encounter, setup: Setup) -> list[Drawing]:
    say = kit.say
    titles = say("cards.game"), say("encounter.kind"), encounter.name or say("encounter.gm-page")
    sheet = Sheet(kit, setup.paper, *titles, say("encounter.footer"))
    add_rounds(sheet, play_rules(encounter.ruleset).rounds)
    roster, width = Roster.on(sheet, encounter.members[0].fighter), sheet.row_width()
    turns = Section(say("encounter.turn-order"), [*_turns(kit, len(encounter.members), width)])
    foes = say.bracketed(say("encounter.foes"), say("encounter.worth", count=encounter.score(1)))
    sections = [turns]
    for team, title in enumerate((say("encounter.party"), foes)):
        rows = [row for kind in by_fighter(encounter.side(team)) for row in _kind(roster, kind)]
        sections.append(Section(title, rows, [roster.head()]))
    if scene := encounter.description.strip():
        # It comes last, since it is read once and may be long, and the rest is used all night.
        sections.append(Section(say("encounter.scene"), paragraph(kit, scene, width)))
    notes = Table(kit, "", width, padding=4)
    sheet.flow([*sections, Section(say("pages.notes"), [], spare=notes.empty)])
    return sheet.drawings()


def _turns(kit: Kit, count: int, width: float) -> Iterator[Row]:
    """A numbered line for each name, as many to every row."""
    in_row = -(-count // -(-count // _TURNS_ACROSS))
    areas = across(Rect(0, 0, width, _TURN_LINE - 2), in_row, 6)
    for first in range(1, count + 1, in_row):
        shapes: list[Shape] = []
        for number, area in zip(range(first, count + 1), areas, strict=False):
            spot = area.x, area.bottom - 4
            shapes += (caption(kit, str(number), *spot, 12), underline(kit, area))
        yield Row(_TURN_LINE, tuple(shapes), keep=first + in_row <= count)


def _kind(roster: Roster, members: Sequence[Member]) -> Iterator[Row]:
    """The figures that these share, and then the state of each."""
    fighter, say, first = members[0].fighter, roster.kit.say, members[0]
    if len(members) == 1 and Start.of(first) == Start.fresh(fighter):
        state = _state(roster, first, roster.width)
        yield from (*roster.entry([*roster.facts(fighter, first.name), *state]), Row(2))
        return
    several = say("encounter.several", name=fighter.name, count=len(members))
    facts = roster.facts(fighter, several if members[1:] else first.name)
    yield from roster.entry(facts, box=False)
    for member in members:
        yield from (*roster.entry([_named_state(roster, member)], ruled=False), Row(0))


def _named_state(roster: Roster, member: Member) -> Row:
    kit = roster.small_print(member.fighter)
    theme, width = kit.theme, _NAME - 4
    name = fit(member.name, theme.bold, width, size=9, floor=7, max_lines=2, icons=kit.icons)
    if not name.fits:
        # The whole name is just above, and only its number is news.
        number = member.name.removeprefix(member.fighter.name)
        name = fit(f"…{number}", theme.bold, width, size=9, floor=7)
    note = starting_note(member.fighter, Start.of(member), kit.say)
    start = fit(note, theme.text, width, size=7.4, floor=6)
    state = _state(roster, member, roster.width - _NAME)
    shapes = (
        *name.draw(1, 2, theme.colors.ink),
        *start.draw(1, 2 + name.height, theme.colors.ink),
        *stacked(state, _NAME, 2),
    )
    return Row(2 + max(height_of(state), name.height + start.height, 20), shapes)


def _state(roster: Roster, member: Member, width: float) -> list[Row]:
    kit, fighter, box = roster.kit, member.fighter, _BOX_AT_SIZE[roster.kit.size]
    small = roster.small_print(fighter)
    return [
        *life_bar(kit, fighter.stats.life, width, lines=4, largest=box, left=member.life),
        *trackers(small, fighter, width, spirit=member.spirit, felled=member.team == 1),
    ]
