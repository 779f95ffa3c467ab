"""Fighters on a page for the GM: a table of their figures, with room to track each."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardsmith.documents.labels import Labels
from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import Kit, caption
from cardsmith.drawing.layout.rows import Column, Row, Table, paragraph
from cardsmith.drawing.layout.sections import height_of, stacked
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.drawing.layout.ticks import plan_ticks, tick_bar
from cardsmith.drawing.paths import line
from cardsmith.drawing.shapes import Group, Rect, Shape, Stroke, at
from cardsmith.drawing.text import legend
from cardsmith.turbo.art.figures import (
    Figure,
    damage_figures,
    fighting_figures,
    kit_of,
    own_symbols,
    symbol_line,
    weapon_line,
)
from cardsmith.turbo.model.fighter import Fighter

_SHOWN_ATTACKS = ("light", "medium", "heavy", "energy", "regain")
_NAME_SHARE = 4.6
_ROUND_LABEL = 29.0
_MOST_ROUNDS = 100
# Left of every entry, for its initiative.
_INDENT = 22


def add_rounds(sheet: Sheet, limit: int) -> None:
    """A box for each round up to the limit, or for as many as two lines hold."""
    kit, name, width = sheet.kit, sheet.kit.say("summary.round"), sheet.width - _ROUND_LABEL
    counts = range(min(limit, _MOST_ROUNDS), 0, -1)
    plans = (plan_ticks(count, width, lines=2, largest=13) for count in counts)
    rows = tick_bar(kit, name, next(p for p in plans if p.unit == 1), (kit.theme.colors.paper,))
    band = sheet.take(height_of(rows) - 2.5)
    sheet.add(
        [caption(kit, name, band.x, band.center[1], _ROUND_LABEL - 4, color=kit.theme.colors.ink)]
    )
    sheet.add(stacked(rows, band.x + _ROUND_LABEL, band.y))


@dataclass(frozen=True)
class Roster:
    """`columns` are the figures of any one fighter, which give the table its heads."""

    kit: Kit
    table: Table
    columns: Sequence[Figure]

    @classmethod
    def on(cls, sheet: Sheet, fighter: Fighter) -> "Roster":
        kit, figures = sheet.kit, _figures(fighter, sheet.kit.say)
        columns = (
            Column("", _NAME_SHARE, bold=True),
            *(Column("", 1, "center", bold=True) for _ in figures),
        )
        width = sheet.row_width() - _INDENT
        return cls(kit, Table(replace(kit, size=10), "", width, columns, padding=2.5), figures)

    @property
    def width(self) -> float:
        """That of the rows of an entry."""
        return self.table.width

    def head(self) -> Row:
        theme, shapes, muted = self.kit.theme, list[Shape](), self.kit.theme.colors.muted
        for figure, (_, x, span) in zip(self.columns, list(self.table.spans())[1:], strict=True):
            label, middle = figure.brief, _INDENT + x + span / 2
            shapes.append(icon(figure.icon, theme, middle, 8, 17))
            shapes.append(legend(label, (middle, 24), theme.bold, 6.5, span + 2, muted))
        words = self.kit.say("summary.initiative")
        shapes.append(legend(words, (1.5, 24), theme.bold, 6.5, 70, muted, "left"))
        return Row(27, tuple(shapes), keep=True)

    def small_print(self, fighter: Fighter) -> Kit:
        return replace(self.kit, size=7.8, icons=kit_of(fighter, self.kit.theme).icons)

    def facts(self, fighter: Fighter, name: str) -> list[Row]:
        """Its figures, and what else the GM asks for."""
        small, say = self.small_print(fighter), self.kit.say
        table = replace(self.table, kit=replace(self.table.kit, icons=small.icons))
        figures = (figure.value for figure in _figures(fighter, say))
        symbols = (symbol_line(symbol, fighter, say) for symbol in own_symbols(fighter))
        return [
            *table.entry(0, (name, *figures), shaded=True),
            Row(2),
            *paragraph(small, say.dotted(_remarks(fighter, say)), table.width),
            *paragraph(replace(small, size=8.6), say.dotted(symbols), table.width),
            Row(2),
        ]

    def entry(self, rows: Iterable[Row], *, ruled: bool = True, box: bool = True) -> list[Row]:
        """Rows that stay together, under a rule and beside a box for initiative."""
        colors = self.kit.theme.colors
        pen = Stroke(colors.ink, 0.8)
        first, *rest = (Row(r.height, (Group(r.shapes, at(_INDENT)),), keep=True) for r in rows)
        top: list[Shape] = [line(0, 0, self.width + _INDENT, 0, pen)] if ruled else []
        top += [Rect(0, 3, 17, 17, colors.paper, pen, 2)] if box else []
        return [replace(first, shapes=(*first.shapes, *top)), *rest]


def _figures(fighter: Fighter, say: Labels) -> list[Figure]:
    def figure(stat: str, value: int) -> Figure:
        return Figure(stat, say(f"stats.{stat}"), say(f"stats.{stat}"), str(value))

    damage = damage_figures(fighter, fighter.ruleset, say)
    return [
        figure("life", fighter.stats.life),
        figure("spirit", fighter.stats.spirit),
        *fighting_figures(fighter, say),
        figure("mass", fighter.mass),
        *(each for each in damage if each.icon in _SHOWN_ATTACKS),
    ]


def _remarks(fighter: Fighter, say: Labels) -> Iterator[str]:
    yield fighter.style_name
    if fighter.player:
        yield say("summary.played-by", player=fighter.player)
    if fighter.weapon:
        yield weapon_line(fighter.weapon, say)
    if fighter.disadvantages:
        yield say.joined(entry.worded(say) for entry in fighter.disadvantages)
    rank = [] if fighter.npc else [say("summary.rank", rank=fighter.rank)]
    yield say.joined([say("cards.score", count=fighter.score), *rank])
