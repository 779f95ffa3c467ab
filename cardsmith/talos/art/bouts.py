"""The parts of a bracket: a match's box, and the wishing machine at its end."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardsmith.drawing.fonts import Font
from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import SMALLEST_TEXT, Kit, caption, value
from cardsmith.drawing.layout.rules_text import HOUSE_MARK
from cardsmith.drawing.machinery import gear, metal, pipe, polar
from cardsmith.drawing.ornaments import inset, panel, rivet, studs
from cardsmith.drawing.paths import circle, line, path, polygon, strokes
from cardsmith.drawing.shapes import Group, Rect, Shape, Stroke, Text, at
from cardsmith.drawing.stamps import stamped
from cardsmith.drawing.text import Block, fit, legend
from cardsmith.drawing.themes import Theme
from cardsmith.talos.art.bracket_tree import Bout
from cardsmith.talos.art.gauges import tint
from cardsmith.talos.model.tournament import Standing

MACHINE_SIZE = (100.0, 150.0)
_NOTES = {
    "forfeit": "bracket.forfeit",
    "simulated": "bracket.simulated",
    "bye": "bracket.bye",
    "absent": "bracket.both-absent",
}
_NUMBER = 13.0


def draw_bout(
    kit: Kit, bout: Bout, box: Rect, numbers: Mapping[str, int], latecomers: Sequence[str]
) -> Iterator[Shape]:
    """The winner's seat is brass and bold, and a loser's is faint. `latecomers` entered here."""
    theme, colors, height = kit.theme, kit.theme.colors, box.height / len(bout.seats)
    yield Rect(*box.extent, colors.paper, None, 2.5)
    for index, name in enumerate(bout.seats):
        seat, won = Rect(box.x, box.y + index * height, box.width, height), name == bout.winner
        lost, middle = bool(bout.how) and not won, seat.y + height / 2
        if won:
            yield Rect(*seat.extent, tint(theme, colors.accent, 0.5), None, 2.5)
            tip = seat.right - 2
            yield polygon(
                ((tip, middle), (tip - 3.6, middle - 3), (tip - 3.6, middle + 3)), colors.ink
            )
        if index:
            yield line(seat.x, seat.y, seat.right, seat.y, Stroke(colors.muted, 0.5))
        room = Rect(seat.x + _NUMBER + 2.5, seat.y, seat.width - _NUMBER - 9, height)
        if name:
            font, color = theme.bold if won else theme.text, colors.muted if lost else colors.ink
            block = _shortened(name, font, room, min(12, height * 0.55))
            yield from block.draw(room.x, middle - block.height / 2, color)
            yield Text(
                str(numbers[name]),
                seat.x + _NUMBER / 2 + 0.3,
                middle + 2.2,
                theme.bold,
                6.5,
                colors.muted,
                "center",
            )
        else:
            field = kit.say("bracket.seat", number=bout.round)
            yield from value(kit, field, "", room, theme.text, 8)
    yield line(box.x + _NUMBER, box.y, box.x + _NUMBER, box.bottom, Stroke(colors.line, 0.5))
    yield Rect(*box.extent, None, Stroke(colors.ink, 0.9), 2.5)
    how = "bye" if len(bout.seats) == 1 else bout.how or ""
    notes = [kit.say("bracket.joined-late", number=numbers[name]) for name in latecomers]
    if how in _NOTES:
        notes.append(kit.say(_NOTES[how]) + HOUSE_MARK * (how == "bye"))
    if notes:
        note = kit.say.joined(notes, "semicolon")
        corner = (box.right - 2, box.bottom + 5.8)
        yield legend(note, corner, theme.text, SMALLEST_TEXT, box.width - 4, colors.muted, "right")


def _shortened(name: str, font: Font, room: Rect, size: float) -> Block:
    """A name too long for its seat ends in an ellipsis. The standings have all of it."""
    words = " ".join(name.split())
    single = fit(words, font, room.width, size=size, floor=7, max_lines=1)
    if single.fits:
        return single
    block = fit(
        words, font, room.width, room.height - 1, size=size, floor=SMALLEST_TEXT, leading=1.05
    )
    if block.fits:
        return block
    lines = block.lines[: max(1, int((room.height - 1) / (block.size * block.leading)))]
    return replace(block, lines=(*lines[:-1], lines[-1][:-2] + "…"))


def wishing_machine(kit: Kit, champion: Standing | None, x: float, y: float, scale: float) -> Shape:
    """The prize, with a plate for the champion and all that it has gathered."""
    theme, colors = kit.theme, kit.theme.colors
    window = Rect(8, 100, 84, 24)
    shapes: list[Shape] = [
        _machine(theme).at(),
        caption(kit, kit.say("bracket.champion"), 50, 94.5, 80, "center", theme.on(colors.accent)),
        panel(theme, window, colors.paper, 0.9),
        icon("boiler", theme, 20, 135, 16),
        icon("gas-tank", theme, 61, 135, 16),
    ]
    if champion:
        block = _shortened(champion.name, theme.title, inset(window, 2), 12)
        shapes += block.draw(50, 112 - block.height / 2, colors.ink, "center")
    else:
        shapes += value(kit, kit.say("bracket.champion"), "", window, theme.title, 10, "center")
    held = (champion.boilers, champion.gas_tanks) if champion else ("", "")
    fields = kit.say("bracket.champions-boilers"), kit.say("bracket.champions-gas-tanks")
    for field, count, left in zip(fields, held, (30, 70), strict=True):
        box = Rect(left, 129, 20, 13, colors.paper, Stroke(colors.ink, 0.7), 2)
        shapes += (box, *value(kit, field, str(count), box, theme.bold, 9, "center"))
    return Group(tuple(shapes), at(x, y, scale))


@stamped(kept=16)
def _machine(theme: Theme) -> Iterator[Shape]:
    """A star under a glass dome, on a riveted case."""
    colors, star = theme.colors, (50, 38)
    pen, brass = Stroke(colors.ink, 1.1, join="round"), colors.accent
    copper, case = tint(theme, colors.frame, 1), Rect(1, 86, 98, 62)
    rays = (
        (polar(star, 17, turn), polar(star, 21 + turn % 60 / 12, turn))
        for turn in range(0, 360, 30)
    )
    points = (polar(star, 14.5 if n % 2 == 0 else 6.2, n * 36) for n in range(10))
    yield from pipe(
        theme, path("M9 88 V42 q0 -5 5 -5 h8 M91 88 V28 q0 -5 -5 -5 h-9"), 3.6, colors.frame
    )
    yield gear(20, 76, 12, copper, colors.ink, 8)
    yield gear(83, 77, 10, brass, colors.ink)
    yield circle(50, 5, 3.6, brass, pen)
    yield path("M22 68 V36 A28 28 0 0 1 78 36 V68 Z", tint(theme, colors.defense, 0.2), pen)
    yield path("M27 40 A23 23 0 0 1 39 16.5", None, Stroke(colors.paper, 2.4, cap="round"))
    yield strokes(rays, Stroke(colors.muted, 0.9, cap="round"))
    yield path("M46 68 L48.5 50 h3 L54 68 Z", copper, Stroke(colors.ink, 0.8))
    yield polygon(points, metal(theme, brass, Rect(36, 24, 28, 28)), pen)
    yield path("M25 74 H75 L80 86 H20 Z", metal(theme, copper, Rect(20, 74, 60, 12)), pen)
    yield Rect(18, 66, 64, 8, metal(theme, brass, Rect(18, 66, 64, 8)), pen, 2)
    yield from (rivet(theme, across, 70, 1.3) for across in range(24, 80, 13))
    yield Rect(*case.extent, metal(theme, brass, case), pen, 4)
    yield from studs(theme, inset(case, 4), 100)
