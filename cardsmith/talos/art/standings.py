"""Who is still in a tournament, and who holds which boilers and gas tanks."""

from collections.abc import Iterator
from dataclasses import replace

from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import Kit
from cardsmith.drawing.layout.rows import Column, Row, Table
from cardsmith.drawing.layout.sections import Section
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.shapes import Shape
from cardsmith.talos.model.tournament import Standing, Tournament

_MOST_IN_ONE_TABLE = 8
_COLUMNS = (
    Column("No.", 1.6, "right", fixed=True),
    Column("Contestant", 9, bold=True, fixed=True),
    Column("Status", 6),
    Column("Wins", 2, "center"),
    Column("Boilers", 2.8, "center"),
    Column("Tanks", 2.4, "center"),
)
_HOARD = Column("", 17, fixed=True)


def standings(kit: Kit, tournament: Tournament, sheet: Sheet) -> list[Section]:
    """Everyone, those who got furthest first: one wide table, or two to set side by side."""
    count = len(tournament.standings)
    wide = count <= _MOST_IN_ONE_TABLE
    if wide:
        table = Table(
            replace(kit, size=10), "Standing", sheet.row_width(), (*_COLUMNS, _HOARD), 24 / count
        )
    else:
        table = Table(kit, "Standing", sheet.row_width(2), _COLUMNS, 2 if count <= 32 else 0.7)
    ranked = sorted(
        enumerate(tournament.standings, 1),
        key=lambda pair: (-(pair[1].out_in_round or count), -pair[1].boilers),
    )
    entries = [_entry(table, number, each, tournament, wide=wide) for number, each in ranked]
    half = count if wide else (count + 1) // 2
    return [
        Section(
            "Standings",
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
    won = standing.name == tournament.champion
    counts = (standing.wins, standing.boilers, standing.gas_tanks)
    cells = [
        str(number),
        standing.name,
        "Champion" if won else _status(standing),
        *map(str, counts),
    ]
    first, *rest = table.entry(number, cells + [""] * wide, shaded=won)
    if wide and not table.kit.fillable:
        first = replace(first, shapes=(*first.shapes, *_hoard(table, standing)))
    return [first, *rest]


def _status(standing: Standing) -> str:
    if standing.left_city:
        return "Left the city"
    return f"Out in round {standing.out_in_round}" if standing.out_in_round else "Still in"


def _hoard(table: Table, standing: Standing) -> Iterator[Shape]:
    """What a contestant holds, as a row of pictures. Many overlap."""
    *_, (_, left, width) = table.spans()
    middle = table.padding + table.kit.size * 0.6
    size = min(19, 2 * middle - 3)
    held = ["boiler"] * min(24, standing.boilers) + ["gas-tank"] * min(24, standing.gas_tanks)
    pitch = min(size * 1.1, (width - size) / max(1, len(held) - 1))
    for index, name in enumerate(held):
        yield icon(name, table.kit.theme, left + size / 2 + index * pitch, middle, size)
