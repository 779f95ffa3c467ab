"""Who is still in a tournament, and who holds which boilers and gas tanks."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf

from cardsmith.documents.labels import Labels
from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import Kit, across
from cardsmith.drawing.layout.rows import Column, Row, Table
from cardsmith.drawing.layout.sections import Section
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.shapes import Rect, Shape
from cardsmith.drawing.text import centered, legend
from cardsmith.talos.model.tournament import Standing, Tournament

_MOST_IN_ONE_TABLE = 8
_PITCH = 1.2  # of pictures in a row, in their own widths
_HOARD = Column("", 17, fixed=True)


def standings(kit: Kit, tournament: Tournament, sheet: Sheet) -> list[Section]:
    """Everyone, those who got furthest first: one wide table, or two to set side by side."""
    count = len(tournament.standings)
    say, name = kit.say, kit.say("bracket.standing")
    columns = (
        Column(say("bracket.number"), 1.6, "right", fixed=True),
        Column(say("contestant.contestant"), 9, bold=True, fixed=True),
        Column(say("bracket.status"), 6),
        Column(say("bracket.wins"), 2, "center"),
        Column(say("contestant.boilers"), 2.8, "center"),
        Column(say("bracket.tanks"), 2.4, "center"),
    )
    wide = count <= _MOST_IN_ONE_TABLE
    if wide:
        table = Table(
            replace(kit, size=10), name, sheet.row_width(), (*columns, _HOARD), 24 / count
        )
    else:
        table = Table(kit, name, sheet.row_width(2), columns, 2 if count <= 32 else 0.7)
    ranked = sorted(
        enumerate(tournament.standings, 1),
        key=lambda pair: (-(pair[1].out_in_round or inf), -pair[1].boilers),
    )
    entries = [_entry(table, number, each, tournament, wide=wide) for number, each in ranked]
    half = count if wide else (count + 1) // 2
    return [
        Section(
            say("bracket.standings"),
            [row for rows in part for row in rows],
            [table.head()],
            continued=bool(index),
        )
        for index, part in enumerate((entries[:half], entries[half:]))
        if part
    ]


def _entry(
    table: Table, number: int, standing: Standing, tournament: Tournament, *, wide: bool
) -> list[Row]:
    won, say = standing.name == tournament.champion, table.kit.say
    counts = (standing.wins, standing.boilers, standing.gas_tanks)
    cells = [
        str(number),
        standing.name,
        say("bracket.champion") if won else _status(standing, say),
        *map(str, counts),
    ]
    first, *rest = table.entry(number, cells + [""] * wide, shaded=won)
    if wide and not table.kit.fillable:
        first = replace(first, shapes=(*first.shapes, *_hoard(table, standing)))
    return [first, *rest]


def _status(standing: Standing, say: Labels) -> str:
    if standing.left_city:
        return say("bracket.left-the-city")
    out = standing.out_in_round
    return say("bracket.out", number=out) if out else say("bracket.still-in")


def _hoard(table: Table, standing: Standing) -> Iterator[Shape]:
    """What a contestant holds, as pictures. More than a row holds are one picture, and a number."""
    *_, (_, left, width) = table.spans()
    kit, middle = table.kit, table.padding + table.kit.size * 0.6
    size = min(17, 2 * middle - 3)
    held = {"boiler": standing.boilers, "gas-tank": standing.gas_tanks}
    for (name, count), area in zip(
        held.items(), across(Rect(left, 0, width, 0), 2, 4), strict=True
    ):
        each = count * size * _PITCH <= area.width
        for index in range(count if each else 1):
            yield icon(name, kit.theme, area.x + (index + 0.5) * size * _PITCH, middle, size)
        if not each:
            spot, room = (area.x + size * _PITCH + 2, middle), area.width - size * _PITCH - 2
            times, ink = f"×{kit.say.number(count)}", kit.theme.colors.ink
            yield centered(legend(times, spot, kit.theme.bold, kit.size, room, ink, "left"))
