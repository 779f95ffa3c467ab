"""The character sheet: filled in, blank or fillable."""

from collections.abc import Sequence

from cardsmith.documents.labels import Labels
from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.layout.kit import Kit, across, portrait, tile
from cardsmith.drawing.layout.rows import Column, Row, Table
from cardsmith.drawing.layout.sections import GAP, Section
from cardsmith.drawing.layout.sheet import MARGIN, Sheet, fewest_pages
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Rect
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.art.figures import (
    Figure,
    Start,
    damage_figures,
    fighting_figures,
    gauge,
    kit_of,
    life_bar,
    spirit_pips,
    starting_note,
)
from cardsmith.turbo.art.sheet_lists import left_column, right_column
from cardsmith.turbo.model.fighter import Fighter

_TEXT_SIZES = (8.5, 8, 7.5)
_BLANK_LIFE = 120
_BLANK_SPIRIT = 10
_LINE = 23.0
_GAUGE = 68.0
_PORTRAIT = 112.0
# The lines of facts under the header, each with its share of the width.
_STANDING = {"sheet.score": 3, "sheet.rank": 2, "sheet.next-rank": 2, "sheet.fate": 2}
_BODY = {"sheet.age": 1, "sheet.gender": 2, "stats.mass": 1}
_ALONE = ({"sheet.style": 4, "pages.player": 3, **_BODY}, _STANDING)
_BESIDE_PORTRAIT = ({"sheet.style": 1}, {"pages.player": 4, **_BODY}, _STANDING)
_ICONS = {"sheet.score": "score", "sheet.rank": "rank", "sheet.fate": "fate"}


def character_sheet(
    fighter: Fighter | None, ruleset: Ruleset, setup: Setup, start: Start | None = None
) -> list[Drawing]:
    """A fighter's pages, or with None a blank sheet. The type shrinks a little to save a page."""
    if fighter:
        usual = kit_of(fighter, theme_of(setup, fighter.offense_style), fillable=setup.fillable)
    else:
        usual = Kit(theme_of(setup), setup.fillable)
    return fewest_pages(usual, _TEXT_SIZES, lambda kit: _pages(kit, fighter, ruleset, setup, start))


def _pages(
    kit: Kit, fighter: Fighter | None, ruleset: Ruleset, setup: Setup, start: Start | None
) -> list[Drawing]:
    say = kit.say
    sheet = Sheet(
        kit,
        setup.paper,
        game=say("cards.game"),
        kind=say("sheet.npc-sheet" if fighter and fighter.npc else "sheet.fighter-sheet"),
        heading=fighter.name if fighter else "",
        heading_field=say("pages.name"),
        aside=_PORTRAIT + GAP if fighter is None or fighter.portrait else 0,
        color=fighter.offense_style.color if fighter else None,
        footer=say("sheet.footer"),
    )
    _identity(sheet, fighter)
    sheet.notice(setup.whose_rules)
    _life(sheet, fighter, start)
    figures = (
        (say("sheet.damage"), damage_figures(fighter, ruleset, say)),
        (say("sheet.fighting"), fighting_figures(fighter, say)),
    )
    for title, tiles in figures:
        sheet.place(Section(title, [_tiles(kit, tiles, sheet.row_width())]))
    width = sheet.row_width(2)
    labels = Column("", 1, bold=True, fixed=True, labels=(say("pages.player"), say("sheet.gender")))
    details = Table(kit, say("sheet.detail"), width, (labels, Column("", 5))).entries(
        sheet.too_long
    )
    right = [Section(say("sheet.details"), details)] if details else []
    sheet.flow(
        left_column(kit, fighter, ruleset, width),
        right + right_column(kit, fighter, ruleset, width),
    )
    return sheet.drawings()


def _identity(sheet: Sheet, fighter: Fighter | None) -> None:
    """Who this is, and how far they have come."""
    has_portrait = bool(sheet.aside)
    band = sheet.take(3 * _LINE + 12 if has_portrait else 2 * _LINE + 5)
    shares = (band.width - _PORTRAIT - GAP, _PORTRAIT) if has_portrait else (1,)
    words, *picture = across(band, shares, GAP)
    for area in picture:
        frame = Rect(area.x, MARGIN, area.width, area.bottom - MARGIN)
        file, focus = (fighter.portrait, fighter.portrait_focus) if fighter else (None, None)
        sheet.add(portrait(sheet.kit, file, frame, focus))
    say = sheet.kit.say
    facts, elsewhere = _facts(fighter, say), say("sheet.details")
    for row, widths in enumerate(_BESIDE_PORTRAIT if has_portrait else _ALONE):
        strip = Rect(words.x, words.y + row * (_LINE + 5), words.width, _LINE)
        for label, area in zip(widths, across(strip, tuple(widths.values()), 9), strict=True):
            sheet.fact(say(label), facts.get(label, ""), area, elsewhere, _ICONS.get(label, ""))


def _facts(fighter: Fighter | None, say: Labels) -> dict[str, str]:
    if fighter is None:
        return {}
    following = fighter.rules.ranks.thresholds.get(fighter.rank - 1)
    return {
        "sheet.style": fighter.style_name,
        "pages.player": fighter.player,
        "sheet.age": str(fighter.age),
        "sheet.gender": fighter.gender,
        "stats.mass": str(fighter.mass),
        "sheet.score": say.number(fighter.score),
        "sheet.rank": str(fighter.rank),
        "sheet.next-rank": say.number(following) if following else "",
        "sheet.fate": str(fighter.fate_left),
    }


def _tiles(kit: Kit, figures: Sequence[Figure], width: float) -> Row:
    areas = across(Rect(0, 0, width, 45), len(figures), 5)
    tiles = (
        tile(kit, each.icon, each.label, each.value, each.note, area)
        for each, area in zip(figures, areas, strict=True)
    )
    return Row(46.5, tuple(shape for shapes in tiles for shape in shapes))


def _life(sheet: Sheet, fighter: Fighter | None, start: Start | None) -> None:
    kit, width = sheet.kit, sheet.row_width() - _GAUGE
    life, spirit = most = Start.fresh(fighter) if fighter else Start(_BLANK_LIFE, _BLANK_SPIRIT)
    start = start or most
    bar = life_bar(kit, life, width, lines=8, largest=20, left=start.life)
    circles = spirit_pips(kit, spirit, width, 16, start.spirit)
    rows = [
        gauge(kit, "life", str(life) if fighter else "", bar, _GAUGE),
        gauge(kit, "spirit", str(spirit) if fighter else "", circles, _GAUGE),
    ]
    note = starting_note(fighter, start, kit.say) if fighter else ""
    sheet.place(Section(kit.say.bracketed(kit.say("sheet.life-and-spirit"), note), rows))
