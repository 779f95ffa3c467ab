"""An NPC on a card: its figures, a life bar, and all else on as many more cards as it takes."""

import re
from collections.abc import Iterator, Sequence

from cardsmith.documents.labels import Labels
from cardsmith.drawing.badge_letters import badge_letters
from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import Kit, across, portrait
from cardsmith.drawing.layout.rows import Column, Row, Table
from cardsmith.drawing.layout.sections import break_rows, height_of, stacked
from cardsmith.drawing.layout.sheet import fewest_pages
from cardsmith.drawing.letters import graphemes, is_complex
from cardsmith.drawing.ornaments import panel, title
from cardsmith.drawing.paths import circle
from cardsmith.drawing.pieces import Setup
from cardsmith.drawing.shapes import Drawing, Rect, Shape, Stroke
from cardsmith.drawing.text import Block, centered, legend, shrunk
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.art.figures import (
    Figure,
    Start,
    damage_figures,
    entry_line,
    fighting_figures,
    gauge,
    kit_of,
    life_bar,
    own_symbols,
    rated_traits,
    spirit_pips,
    symbol_line,
    weapon_line,
)
from cardsmith.turbo.art.frame import canvas_of, card, fit_heading, fit_name, fit_note
from cardsmith.turbo.art.wording import counting, weapon_notes
from cardsmith.turbo.model.entries import LISTS
from cardsmith.turbo.model.fighter import Fighter

_TEXT_SIZES = (8, 7.4, 6.8)
_GAUGE = 48.0
_MAXIMUM = 28.0
# In the place of the banner's emblem, which is all that shows of a card in a tight fan.
_CORNER = Rect(10, 8, 38, 36)
_SMALLEST_HEADING = 7.0
_NUMBERED = re.compile(r"(.*\S)\s+#?(\d{1,3})", re.DOTALL)


def npc_cards(npc: Fighter, setup: Setup, start: Start | None = None) -> list[Drawing]:
    """The type shrinks a little to save a card."""
    usual = kit_of(npc, theme_of(setup, npc.offense_style))
    begins = start or Start.fresh(npc)
    return fewest_pages(usual, _TEXT_SIZES, lambda kit: _cards(kit, npc, begins, setup))


def _cards(kit: Kit, npc: Fighter, start: Start, setup: Setup) -> list[Drawing]:
    theme, canvas, say = kit.theme, canvas_of(setup), kit.say
    color = theme.frame_color(npc.offense_style.color)
    body = Rect(canvas.body.x + 2, canvas.body.y - 3, canvas.body.width - 3, canvas.body.height + 5)
    name, style, facts = npc.name, npc.style_name, _facts(npc, say)
    if not fit_note(f"{counting(say('cards.npc'), 99)} · {style}", theme).fits:
        style, facts = "", [(say("sheet.style"), style), *facts]
    if not fit_name(name, theme, has_note=True).fits:
        name, facts = f"{name[:24]}…", [(say("pages.name"), name), *facts]
    labels = Column("", 1, bold=True, labels=tuple(label for label, _ in facts))
    table = Table(kit, "", body.width, (labels, Column("", 1)), padding=1.8, whole=2)
    rows = [
        *_gauges(kit, npc, start, body.width),
        _tiles(kit, fighting_figures(npc, say), body.width),
        _tiles(kit, damage_figures(npc, npc.ruleset, say), body.width),
        *table.entries(facts),
    ]
    corner, heading = tuple(_corner(kit, npc)), _heading(kit, npc.name)
    cards: list[Drawing] = []
    while rows:
        count = break_rows(rows, body.height, must=True)
        shown, rows = rows[:count], rows[count:]
        line = Table(kit, "", body.width).empty(0)
        shown += [line] * int((body.height - height_of(shown)) // line.height)
        note = say.dotted((counting(say("cards.npc"), len(cards) + 1), style))
        shapes = (*corner, *stacked(shown, body.x, body.y))
        cards.append(card(canvas, theme, heading, shapes, name, note, color, kit.icons))
    return cards


def _unnumbered(name: str) -> tuple[str, str]:
    """`Dock Thug` and `2`."""
    found = _NUMBERED.fullmatch(name.strip())
    return (found[1], found[2]) if found else (name, "")


def _heading(kit: Kit, name: str) -> Block:
    """As much of the name as the banner holds. The plate has all of it."""
    letters = graphemes(name[:120]) if is_complex(name) else list(name[:120])
    starts = (f"{''.join(letters[:count]).rstrip()}…" for count in range(48, 0, -4))
    blocks = (
        fit_heading(each, kit.theme, _SMALLEST_HEADING, kit.icons) for each in (name[:120], *starts)
    )
    return next(block for block in blocks if block.fits)


def _corner(kit: Kit, npc: Fighter) -> Iterator[Shape]:
    """A face or initials, with the number that tells one of several from the rest."""
    theme, colors, (name, number) = kit.theme, kit.theme.colors, _unnumbered(npc.name)
    (x, y), pen = _CORNER.center, Stroke(colors.ink, 1.6)
    if npc.portrait:
        yield from portrait(kit, npc.portrait, _CORNER, npc.portrait_focus)
    else:
        words = "".join(part for part, named in kit.icons.split(name) if not named)
        initials = badge_letters({"?": words})["?"]
        size = shrunk(initials, theme.title, _CORNER.width - 10, 21)
        yield panel(theme, _CORNER, colors.accent, 1.6)
        spot = (x, y - 4.5 * bool(number))
        yield title(theme, initials, spot, size, theme.on(colors.accent), "center")
    if number:
        spot = (_CORNER.x + 7, _CORNER.bottom - 4.5)
        yield circle(*spot, 8, colors.paper, pen)
        yield centered(legend(number, spot, theme.title, 12, 12, colors.ink))


def _facts(npc: Fighter, say: Labels) -> list[tuple[str, str]]:
    body = (
        say("cards.mass", count=npc.mass),
        say("cards.age", count=npc.age),
        npc.gender,
        say("cards.score", count=npc.score),
    )
    weapons = (
        " ".join((say.sentence(weapon_line(weapon, say)), *weapon_notes(weapon, npc, say)))
        for weapon in npc.weapons
    )
    lists = {
        f"sheet.{group}": [entry_line(entry, npc.ruleset, say) for entry in getattr(npc, group)]
        for group in LISTS
    }
    facts = {
        "cards.symbols": "\n".join(symbol_line(symbol, npc, say) for symbol in own_symbols(npc)),
        "cards.profile": say.joined(filter(None, body)),
        "sheet.traits": say.joined(rated_traits(npc, say)),
        "sheet.weapons": "\n".join(weapons),
        **{label: say.joined(lines, "semicolon") for label, lines in lists.items()},
        "pages.notes": npc.description,
    }
    return [(say(label), text) for label, text in facts.items() if text.strip()]


def _gauges(kit: Kit, npc: Fighter, start: Start, width: float) -> Iterator[Row]:
    """Life and spirit share a line, which leaves the life bar the card's whole width."""
    (life, spirit), left, most = Start.fresh(npc), _GAUGE + 6, list[Row]()
    if start.life < life:
        words, colors = kit.say("encounter.of", count=life), kit.theme.colors
        text = legend(words, (-3, 3.5), kit.theme.bold, 8, _MAXIMUM, colors.muted, "left")
        left, most = left + _MAXIMUM - 3, [Row(8, (centered(text),))]
    circles = spirit_pips(kit, spirit, width - left - _GAUGE, 13, start.spirit)
    beside = gauge(kit, "spirit", str(start.spirit), circles, _GAUGE)
    first = gauge(kit, "life", str(start.life), most, _GAUGE)
    shapes = (*stacked([first], 0, (beside.height - first.height) / 2), *stacked([beside], left, 0))
    yield Row(beside.height, shapes)
    yield from life_bar(kit, life, width, lines=6, largest=14, left=start.life)


def _tiles(kit: Kit, figures: Sequence[Figure], width: float) -> Row:
    """Icon over number, so that six fit across a card."""
    theme, ink, shapes = kit.theme, kit.theme.colors.ink, list[Shape]()
    for figure, area in zip(figures, across(Rect(0, 2, width, 41), len(figures), 2.5), strict=True):
        x, label = area.x + area.width / 2, figure.brief
        shapes += (
            panel(theme, area, theme.colors.panel, 0.8),
            legend(label, (x, area.y + 7.5), theme.bold, 6.5, area.width - 5, ink),
            icon(figure.icon, theme, x, area.y + 17.5, 16),
            legend(figure.value, (x, area.y + 37.5), theme.title, 14, area.width - 5, ink),
        )
    return Row(44.5, tuple(shapes))
