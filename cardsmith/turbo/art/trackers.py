"""Places to mark all that a fight changes about a fighter, but for its life."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardsmith.drawing.layout.kit import Kit, caption, underline
from cardsmith.drawing.layout.rows import Row
from cardsmith.drawing.layout.sections import height_of, stacked
from cardsmith.drawing.paths import circle
from cardsmith.drawing.shapes import Group, Rect, Shape, Stroke, at
from cardsmith.drawing.text import centered, legend
from cardsmith.turbo.art.figures import rated_traits, spirit_pips
from cardsmith.turbo.model.fighter import Fighter

_MARK = 11.0
_LINE = _MARK + 2.5
_GAP = 7.0
_LONGEST_LABEL = 110.0


class _Part(NamedTuple):
    """Drawn from its own left edge."""

    width: float
    shapes: tuple[Shape, ...]
    height: float = _LINE


def trackers(
    kit: Kit, fighter: Fighter, width: float, *, spirit: int | None = None, felled: bool = False
) -> list[Row]:
    """A trait's taunt does not stack, so each needs one circle.

    `spirit` is what it starts with, if not all. `felled` adds a line for who knocks it out.
    """
    colors, say = kit.theme.colors, kit.say
    pen = Stroke(colors.ink, 0.8)
    box = _Part(20, (Rect(0, 0, 20, _MARK, colors.paper, pen, 1.5),))
    ring = _Part(_MARK, (circle(_MARK / 2, _MARK / 2, _MARK / 2 - 0.5, colors.paper, pen),))
    room = min(fighter.stats.spirit * _MARK * 1.2, width / 2)
    marks = spirit_pips(kit, fighter.stats.spirit, room, _MARK, spirit)
    circles = _Part(room, tuple(stacked(marks, 0, 0)), height_of(marks))
    line = _Part(50, (underline(kit, Rect(0, 0, 50, _MARK)),))
    states = (
        _joined(_caption(kit, say("stats.spirit")), circles),
        _joined(_caption(kit, say("summary.venom")), box),
        _joined(_caption(kit, say("summary.stagger")), box),
        _joined(_caption(kit, say("summary.frozen")), ring),
        *([_joined(_caption(kit, say("encounter.felled-by")), line)] if felled else []),
    )
    taunts = [_joined(ring, _words(kit, trait)) for trait in rated_traits(fighter, say)]
    if taunts:
        whom = _joined(_words(kit, say("summary.against")), line)
        taunts = [_caption(kit, say("summary.taunts")), *taunts, whom]
    together = list(_rows([*states, *taunts], width))
    # The taunts stay side by side, on a line of their own if need be.
    return [*_rows(states, width), *_rows(taunts, width)] if taunts and together[1:] else together


def _caption(kit: Kit, text: str) -> _Part:
    words = caption(kit, text, 0, _MARK / 2, _LONGEST_LABEL, color=kit.theme.colors.ink)
    return _Part(words.width, (words,))


def _words(kit: Kit, text: str) -> _Part:
    font, ink = kit.theme.text, kit.theme.colors.ink
    words = centered(legend(text, (0, _MARK / 2), font, kit.size, _LONGEST_LABEL, ink, "left"))
    return _Part(words.width, (words,))


def _joined(first: _Part, second: _Part) -> _Part:
    x, height = first.width + 3, max(first.height, second.height)
    return _Part(x + second.width, (*first.shapes, Group(second.shapes, at(x))), height)


def _rows(parts: Iterable[_Part], width: float) -> Iterator[Row]:
    """Side by side, on as many lines as they take."""
    shapes, x, height = list[Shape](), 0.0, 0.0
    for part in parts:
        if shapes and x + part.width > width:
            yield Row(height, tuple(shapes))
            shapes, x, height = [], 0, 0
        shapes.append(Group(part.shapes, at(x)))
        x, height = x + part.width + _GAP, max(height, part.height)
    yield Row(height, tuple(shapes))
