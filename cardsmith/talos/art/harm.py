"""Stamina, light injuries, and a body on which to mark the heavy ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardsmith.drawing.colors import mix
from cardsmith.drawing.layout.kit import Kit, across, caption, value
from cardsmith.drawing.layout.rows import Row
from cardsmith.drawing.layout.ticks import SMALLEST_BOX
from cardsmith.drawing.machinery import TOOTH, gear
from cardsmith.drawing.paths import circle, line, path, polygon, strokes
from cardsmith.drawing.shapes import Checkbox, Group, Rect, Shape, Stroke, Text, Transform, at
from cardsmith.drawing.stamps import stamped
from cardsmith.drawing.text import centered, fit, legend, shrunk
from cardsmith.drawing.themes import Theme
from cardsmith.talos.art.gauges import tint
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.rules import HarmRules
from cardsmith.words import capitalized, keyword

# The figure is 200 high and faces us, so its right is our left. These are its left parts.
_HEIGHT, _HALF_WIDTH = 200, 47
_LIMBS = (
    "M17 40 Q29 40 30 54 L34 74 L25 78 L19 60 Z",
    "M25 78 L34 74 Q39 84 40 101 L34 103 Q26 90 25 78 Z",
    "M34 103 L40 101 L45 108 L43.5 109.5 L41.5 107.5 L43.5 117 Q39 121 36 117 Z",
    "M2 104 L18.5 94 Q23 116 18.5 143 L6.5 143 Q2 124 2 104 Z",
    "M6.5 143 L18.5 143 Q21.5 158 17 186 L9 186 Q5 160 6.5 143 Z",
    "M9 186 L17 186 Q19 192 25 195 L25 199 L8 199 Z",
)
_TRUNK = (
    "M-4.5 26 H4.5 V38 H-4.5 Z",
    "M-15 86 H15 L18.5 95 Q8 99 3 108 H-3 Q-8 99 -18.5 95 Z",
    "M-6 35 H6 L21 41 Q22 60 14.5 74 L15 87 H-15 L-14.5 74 Q-22 60 -21 41 Z",
    "M0 1 C14 1 12.5 18 9.5 24 Q5 31.5 0 31.5 Q-5 31.5 -9.5 24 C-12.5 18 -14 1 0 1 Z",
)
_JOINTS = ((22, 46, 5), (29.5, 76, 3.8), (12.5, 143, 4.6))
# Where each place is on the figure: those on our left, then those on our right, from the top.
_SPOTS = (
    {"head": (-3, 6), "right-arm": (-32, 88), "right-leg": (-12, 162)},
    {"torso": (9, 66), "left-arm": (33, 90), "left-leg": (12, 162)},
)
_BOX = 9.0
_LEAST_PITCH = 13.0
# A place can take several injuries, and each can become major.
_TICKS = 5
_TWO_ROWS = 28.0  # In less height than this, a place has one row, with fewer ticks.
_FEWER_TICKS = {False: 3, True: 1}


def vitals(
    kit: Kit, harm: HarmRules, width: float, stamina: int | None = None, light: int = 0
) -> Row:
    """Stamina beside light injuries, each under its label, and marked if they are given."""
    ink, top, split = kit.theme.colors.ink, kit.size * 1.15, width * 0.7
    lines = -(-harm.stamina // int(split // SMALLEST_BOX))
    bar = Rect(0, top, split, 17 if lines == 1 else lines * SMALLEST_BOX)
    drops = Rect(split + 5, top, width - split - 5, 17)
    shapes = (
        caption(kit, kit.say("talos.stamina"), 0, top * 0.4, split, color=ink),
        *_stamina(kit, harm.stamina, harm.stamina if stamina is None else stamina, bar, lines),
        caption(
            kit, kit.say("talos.light-injuries"), drops.x + 2, top * 0.4, drops.width - 2, color=ink
        ),
        *_light_injuries(kit, harm.light_per_heavy, light, drops),
    )
    return Row(top + bar.height + 3, shapes)


def _stamina(kit: Kit, most: int, now: int, area: Rect, lines: int) -> Iterator[Shape]:
    """A numbered box for each point, to cross off from the highest down."""
    theme, colors, in_line = kit.theme, kit.theme.colors, -(-most // lines)
    width, height = min(24, area.width / in_line), area.height / lines
    side = min(width, height)
    for index in range(most):
        x, y = area.x + index % in_line * width, area.y + index // in_line * height
        share = 2 * index / max(1, most - 1) - 1
        color = mix(colors.accent, colors.defense if share > 0 else colors.offense, abs(share))
        yield Rect(x, y, width, height, tint(theme, color, 0.34), Stroke(colors.ink, 0.8), 1.5)
        number, (x, y) = str(index + 1), (x + width / 2, y + height / 2)
        yield centered(legend(number, (x, y), theme.bold, side * 0.56, width - 1.5, colors.muted))
        yield from _mark(kit, f"{kit.say('talos.stamina')} {number}", x, y, side, index >= now)


def _cross(theme: Theme, x: float, y: float, side: float) -> Shape:
    pen, half = Stroke(theme.colors.mark, max(1, side * 0.16), cap="round"), side / 2
    return strokes((((x - half, y - rise), (x + half, y + rise)) for rise in (half, -half)), pen)


def _mark(kit: Kit, name: str, x: float, y: float, side: float, marked: bool) -> Iterator[Shape]:
    if kit.fillable:
        yield Checkbox(name, x - side / 2, y - side / 2, side, marked, kit.theme.colors.ink)
    elif marked:
        yield _cross(kit.theme, x, y, side * 0.6)


def _light_injuries(kit: Kit, per_heavy: int, taken: int, area: Rect) -> Iterator[Shape]:
    """A drop for each light injury up to the one that makes a heavy; too many get a box instead."""
    theme, y, pen = (
        kit.theme,
        area.y + area.height / 2,
        Stroke(kit.theme.colors.ink, 0.9, join="round"),
    )
    pitch = min(area.height * 1.1, area.width / per_heavy)
    if pitch < _BOX:
        box = Rect(area.x, area.y, min(area.width, 40), area.height, theme.colors.paper, pen, 2)
        yield box
        yield from value(
            kit, kit.say("talos.light-injuries"), str(taken or ""), box, theme.bold, 10, "center"
        )
        return
    for index in range(per_heavy):
        x, last = area.x + (index + 0.5) * pitch, index == per_heavy - 1
        fill = tint(theme, theme.colors.offense, 0.36 if last else 0.1)
        scale = pitch / 19
        drop = path(
            "M0 -9 Q6.5 -1.5 6.5 2.5 A6.5 6.5 0 0 1 -6.5 2.5 Q-6.5 -1.5 0 -9 Z",
            fill,
            Stroke(pen.color, 0.9 / scale, join="round"),
        )
        yield Group((drop,), at(x, y, scale))
        field = kit.say("contestant.light-injury", number=index + 1)
        yield from _mark(kit, field, x, y + 2.2 * scale, 11 * scale, index < taken)


def body_chart(
    kit: Kit, places: Sequence[str], injuries: Sequence[Injury], area: Rect
) -> Iterator[Shape]:
    """The figure in the middle of `area`, and beside it each place with its ticks."""
    theme, middle = kit.theme, area.x + area.width / 2
    scale = min(area.height / _HEIGHT, area.width * 0.19 / _HALF_WIDTH)
    top = area.y + (area.height - _HEIGHT * scale) / 2
    yield _figure(theme).at(middle, top, scale)
    width = min(86, area.width / 2 - _HALF_WIDTH * scale - 3)
    named = {keyword(place): place for place in (*(i.place for i in injuries), *places)}
    if area.height < _LEAST_PITCH * -(-len(named) // 2):
        # Too many to read. They are only suggestions, and a pen can name any place.
        named = {key: place for key, place in named.items() if any(key in s for s in _SPOTS)}
    for side, keys in enumerate(_sides(list(named))):
        pitch = area.height / max(1, len(keys))
        x = area.x + side * (area.width - width)
        for index, key in enumerate(keys):
            height = min(pitch, kit.size * 1.4 + 2 * (_BOX + 3))
            box = Rect(x, area.y + index * pitch + (pitch - height) / 2, width, height)
            there = [injury for injury in injuries if keyword(injury.place) == key]
            yield from _callout(kit, kit.say.term(f"conditions.{key}", named[key]), there, box)
            if spot := _SPOTS[side].get(key):
                start = (x + width * (not side), _rule(box))
                end = (middle + spot[0] * scale, top + spot[1] * scale)
                yield line(*start, *end, Stroke(theme.colors.muted, 0.5))
                yield (
                    _cross(theme, *end, 12 * scale)
                    if there
                    else circle(*end, 1.2, theme.colors.ink)
                )


def _sides(keys: list[str]) -> list[list[str]]:
    """The places on our left and on our right. Those not on the figure even the two out."""
    sides = [[key for key in spots if key in keys] for spots in _SPOTS]
    for key in keys:
        if not any(key in spots for spots in _SPOTS):
            min(sides, key=len).append(key)
    return sides


def _rule(callout: Rect) -> float:
    """The line under a place's name."""
    return callout.y + callout.height * (0.3 if callout.height >= _TWO_ROWS else 0.46)


def _callout(kit: Kit, place: str, there: Sequence[Injury], area: Rect) -> Iterator[Shape]:
    """A tick for each heavy injury at a place, and another for each of them that became major."""
    theme, colors, rule = kit.theme, kit.theme.colors, _rule(area)
    under = Rect(area.x, rule + 1, area.width, area.bottom - rule - 1)
    if area.height >= _TWO_ROWS:
        upper = replace(under, height=under.height / 2)
        rows, ticks = [upper, replace(upper, y=upper.bottom)], dict.fromkeys((False, True), _TICKS)
    else:
        rows, ticks = across(under, (3, 2), 0), _FEWER_TICKS
    block = fit(
        capitalized(place),
        theme.bold,
        area.width,
        rule - area.y,
        size=kit.size,
        floor=1,
        leading=1.05,
    )
    yield from block.draw(area.x, rule - block.height - 0.6, colors.ink)
    yield line(area.x, rule, area.right, rule, Stroke(colors.muted, 0.5))
    for major, row in zip((False, True), rows, strict=True):
        taken = sum(injury.major or not major for injury in there)
        yield from _ticks(kit, place, ticks[major], taken, row, major=major)


def _ticks(
    kit: Kit, place: str, count: int, taken: int, area: Rect, *, major: bool
) -> Iterator[Shape]:
    """Rings or diamonds, then their word, with the number taken if they are too few for it."""
    theme, colors = kit.theme, kit.theme.colors
    word = kit.say("talos.major" if major else "talos.heavy")
    pitch = min(_BOX + 2.4, area.height * 1.05, area.width * 0.66 / count)
    side, y, pen = pitch * 0.8, area.center[1], Stroke(colors.ink, 0.8, join="round")
    for index in range(count):
        x, half = area.x + (index + 0.5) * pitch, side * 0.56
        if major:
            diamond = ((x, y - half), (x + half, y), (x, y + half), (x - half, y))
            yield polygon(diamond, tint(theme, colors.offense, 0.36), pen)
        else:
            yield circle(x, y, side / 2, tint(theme, colors.offense, 0.1), pen)
        name = f"{place} {word} {index + 1}" if index else f"{place} {word}"
        yield from _mark(kit, name, x, y, side, index < taken)
    words, left = word + f" ×{taken}" * (taken > count), area.x + count * pitch + 1
    size = shrunk(words, theme.text, area.right - left - 1, min(kit.size * 0.88, area.height * 0.8))
    yield Text(words, left, y + size * 0.28, theme.text, size, colors.muted)


@stamped(kept=16)
def _figure(theme: Theme) -> Iterator[Shape]:
    """A jointed automaton, pale inside so that a pen shows."""
    colors = theme.colors
    pen, fine = Stroke(colors.ink, 1.4, join="round"), Stroke(colors.muted, 0.7, cap="round")
    skin, brass = tint(theme, colors.accent, 0.14), tint(theme, colors.accent, 0.85)

    def mirrored(*shapes: Shape) -> tuple[Shape, ...]:
        return (*shapes, Group(shapes, Transform(a=-1)))

    joints = (
        s for x, y, r in _JOINTS for s in (circle(x, y, r, brass, pen), circle(x, y, 1, colors.ink))
    )
    yield from mirrored(*(path(limb, skin, pen) for limb in _LIMBS))
    yield from (path(part, skin, pen) for part in _TRUNK)
    yield path("M-14.5 74 H14.5 M-14.7 80.5 H14.7 M-11 13.5 H11 M-3 25 H3", None, fine)
    yield from mirrored(*joints, circle(4.8, 14, 3.7, brass, Stroke(colors.ink, 1.1)))
    yield gear(0, 54, 9, brass, colors.ink, 0, 7 / (9 * TOOTH))
