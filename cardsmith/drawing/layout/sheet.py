"""A sheet of one or more pages, each with a header and a footer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from cardsmith.drawing.colors import Color
from cardsmith.drawing.icons import icon
from cardsmith.drawing.layout.kit import Kit, across, blank, caption, fits_blank
from cardsmith.drawing.layout.level import draw_pairs, paired, thinned
from cardsmith.drawing.layout.rows import paragraph
from cardsmith.drawing.layout.sections import (
    GAP,
    PADDING,
    Section,
    adopt,
    draw_column,
    height_of,
    opened,
    split,
    stacked,
)
from cardsmith.drawing.ornaments import (
    backdrop,
    highlight_on,
    inset,
    panel,
    plate,
    studs,
    title,
    titles,
)
from cardsmith.drawing.shapes import Drawing, Group, Image, Rect, Shape, TextField
from cardsmith.drawing.text import Block, fit, flush, legend, shrunk, wrap
from cardsmith.drawing.units import Size

MARGIN = 30.0
_HEADER = 48.0
_FOOTER = 11.0
_FOOTER_TYPE = 7
_SMALLEST_FOOTER = 5.5
_FOOTER_PITCH = 8.5
# Kept for the page's number, beside a footer that wraps.
_PAGE_NUMBER = 64.0
_LOGO = 104.0


def fewest_pages(
    kit: Kit, sizes: Iterable[float], draw: Callable[[Kit], list[Drawing]]
) -> list[Drawing]:
    """What `draw` makes at the first size of type that needs the fewest pages."""
    tries = []
    for size in sizes:
        tries.append(draw(replace(kit, size=size)))
        if len(tries[-1]) == 1:
            break
    return min(tries, key=len)


@dataclass
class Sheet:
    """Fill it from the top with `take`, `add` and `place`, and end with `flow` or `flow_level`.

    `heading` is on every page, beside the `game` and what `kind` of sheet this is. With
    `heading_field`, it is a name that can be left blank or filled in. The first header stops
    `aside` short of the right margin, which leaves room for a portrait.
    """

    kit: Kit
    paper: Size
    game: str
    kind: str
    heading: str
    footer: str = ""
    heading_field: str = ""
    color: Color | None = None
    aside: float = 0

    def __post_init__(self) -> None:
        self.width = self.paper.width - 2 * MARGIN
        self.heading = " ".join(self.heading.split())
        self.too_long: list[tuple[str, str]] = []
        self._pages: list[list[Shape]] = []
        self.new_page()

    @property
    def free(self) -> Rect:
        """What is still empty of the last page."""
        bottom = (
            self.paper.height - MARGIN - _FOOTER - (len(self._wrapped_footer) - 1) * _FOOTER_PITCH
        )
        return Rect(MARGIN, self._top, self.width, bottom - self._top)

    def row_width(self, columns: int = 1) -> float:
        """The width of the rows of a section, in a page of so many columns."""
        return across(self.free, columns, GAP)[0].width - 2 * PADDING

    def new_page(self) -> None:
        self._pages.append(list(self._header(first=not self._pages)))
        self._top = MARGIN + _HEADER + GAP

    def take(self, height: float) -> Rect:
        """A band across the page, to draw in with `add`."""
        if height > self.free.height:
            self.new_page()
        band = Rect(MARGIN, self._top, self.width, height)
        self._top += height + GAP
        return band

    def add(self, shapes: Iterable[Shape]) -> None:
        self._pages[-1] += shapes

    def notice(self, text: str) -> None:
        """A line or two in bold across the page, if there is any text."""
        if rows := paragraph(self.kit, text, self.width - 2 * PADDING, bold=True) if text else []:
            band = self.take(height_of(rows) + 4)
            self.add([panel(self.kit.theme, band, self.kit.theme.colors.paper, 0.9)])
            self.add(stacked(rows, band.x + PADDING, band.y + 2))

    def fact(self, label: str, text: str, area: Rect, elsewhere: str, icon_name: str = "") -> None:
        """A labelled line. A text that is `too_long` is kept there, to be set out `elsewhere`."""
        if icon_name:
            self.add([icon(icon_name, self.kit.theme, area.x + 10, area.y + area.height / 2, 21)])
            area = Rect(area.x + 23, area.y, area.width - 23, area.height)
        if not fits_blank(self.kit, text, area):
            self.too_long.append((label, text))
            text = self.kit.say("pages.see", section=elsewhere)
        self.add(blank(self.kit, label, text, area))

    def place(self, *sections: Section) -> None:
        """Short sections side by side, all of one height."""
        band = self.take(max(section.height for section in sections))
        for section, area in zip(sections, across(band, len(sections), GAP), strict=True):
            self.add(draw_column(self.kit, [section], area, stretch=True))

    def flow(self, *columns: Sequence[Section], stretch: bool = False) -> None:
        """Fill the rest of the page with these columns, then further pages with what is left.

        What is left of a column runs on into the next if that is given empty. Otherwise a whole
        section moves to another column where that saves carrying it over.
        """
        if self.kit.fillable:
            # On paper there is the margin to write in; a form has only its fields.
            columns = tuple([opened(section) for section in column] for column in columns)
        areas, placed = across(self.free, len(columns), GAP), []
        left = self._long_heading(self.row_width(len(columns)))
        for sections, area in zip(columns, areas, strict=True):
            here, rest = split(sections or left, area.height, must=False)
            placed.append(here)
            left = left + rest if sections else rest
        left = [section for section in left if not adopt(section, placed, self.free.height)]
        for here, area in zip(placed, areas, strict=True):
            self.add(draw_column(self.kit, here, area, stretch=stretch or bool(left)))
        # An empty list is not worth another page.
        while any(section.rows for section in left):
            self.new_page()
            for area in across(self.free, len(columns), GAP):
                here, left = split(left, area.height)
                self.add(draw_column(self.kit, here, area, stretch=bool(left)))

    def flow_level(self, sections: Sequence[Section]) -> None:
        """As `flow`, but two by two, each pair of one height."""
        page = self.free.bottom - MARGIN - _HEADER - GAP
        sections = [*sections, *self._long_heading(self.row_width(2))]
        if not self.kit.fillable:
            sections = thinned(sections, self.free.height)
        pairs, left = paired([*map(opened, sections)], self.free.height, page)
        self.add(draw_pairs(self.kit, pairs, self.free))
        while left:
            self.new_page()
            pairs, left = paired(left, page, page)
            self.add(draw_pairs(self.kit, pairs, self.free))

    def drawings(self) -> list[Drawing]:
        return [
            Drawing(*self.paper, (*shapes, *self._foot(number)))
            for number, shapes in enumerate(self._pages, 1)
        ]

    @cached_property
    def _fitted_heading(self) -> Block:
        font, width = self.kit.theme.title_for(self.heading), self.width - self.aside - _LOGO - 50
        fitted = partial(fit, self.heading, font, width, icons=self.kit.typed_icons)
        single = fitted(size=23, floor=13, max_lines=1)
        if single.fits:
            return single
        return fitted(_HEADER - 18, size=13, floor=7, leading=1.08)

    def _long_heading(self, width: float) -> list[Section]:
        """A heading too long for its plate is set out in full with the flowing text."""
        rows = [] if self._fitted_heading.fits else paragraph(self.kit, self.heading, width)
        return [Section(self.kit.say("pages.full-name"), rows)] if rows else []

    def _header(self, *, first: bool) -> Iterator[Shape]:
        theme = self.kit.theme
        area = Rect(MARGIN, MARGIN, self.width - self.aside * first, _HEADER)
        edge = panel(theme, area, None, 1.6)
        yield Group(backdrop(theme, area, theme.frame_color(self.color)), clip=edge)
        yield edge
        yield from studs(theme, inset(area, 3.8), 42)
        logo = Rect(area.right - _LOGO - 8, area.y + 7, _LOGO, _HEADER - 14)
        yield from self._logo(logo)
        room = Rect(area.x + 8, logo.y, logo.x - area.x - 14, logo.height)
        if first and self.heading_field and (self.kit.fillable or not self.heading):
            yield from self._name_to_fill(room)
        else:
            yield from self._name(room)

    def _name(self, room: Rect) -> Iterator[Shape]:
        theme, block = self.kit.theme, self._fitted_heading
        box = Rect(room.x, room.y, min(room.width, max(150, block.width + 38)), room.height)
        yield from plate(theme, box, theme.colors.plate, 1.4)
        shown = block if block.fits else replace(block, lines=(*block.lines[:2], "…"))
        start = (box.x + 16, box.y + box.height / 2)
        yield from titles(theme, shown, start, theme.on(theme.colors.plate), "left")

    def _name_to_fill(self, box: Rect) -> Iterator[Shape]:
        theme, block = self.kit.theme, self._fitted_heading
        yield from plate(theme, box, theme.colors.paper, 1.4)
        if self.kit.fillable:
            room = (box.x + 14, box.y + 2, box.width - 26, box.height - 4)
            looks, wraps = (block.font, block.size, theme.colors.ink), len(block.lines) > 1
            yield TextField(self.heading_field, *room, self.heading, *looks, multiline=wraps)
        else:
            yield caption(self.kit, self.heading_field, box.x + 13, box.y + 6, box.width / 2)

    def _logo(self, area: Rect) -> Iterator[Shape]:
        theme, fill = self.kit.theme, self.kit.theme.colors.plate
        x, width, game = area.x + area.width / 2, area.width - 26, self.game.upper()
        yield from plate(theme, area, fill, 1.4)
        if picture := theme.art("logo"):
            yield Image(picture, x - width / 2, area.y + 2.5, width, 19, "contain")
        else:
            size = shrunk(game, theme.title, width, 18)
            yield title(
                theme, game, (x + 1, area.y + 13), size, highlight_on(theme, fill), "center"
            )
        foot = (x - 1, area.bottom - 5)
        yield legend(self.kind.upper(), foot, theme.bold, 7, width, theme.on(fill))

    @cached_property
    def _wrapped_footer(self) -> list[str]:
        """One line, unless that would be too small to read."""
        font = self.kit.theme.text
        if font.width(self.footer, _SMALLEST_FOOTER) <= self.width - _PAGE_NUMBER:
            return [self.footer]
        return wrap(self.footer, font, _FOOTER_TYPE, self.width - _PAGE_NUMBER - 8)

    def _foot(self, number: int) -> Iterator[Shape]:
        theme, y, count = self.kit.theme, self.paper.height - MARGIN - 1, len(self._pages)
        muted, room = theme.colors.muted, self.width - 8
        if count > 1:
            words, spot = (
                self.kit.say("pages.page", number=number, count=count),
                (MARGIN + self.width, y),
            )
            page = legend(words, spot, theme.bold, _FOOTER_TYPE, _PAGE_NUMBER, muted, "right")
            room -= page.width
        for above, words in enumerate(self._wrapped_footer, 1 - len(self._wrapped_footer)):
            spot = (MARGIN, y + above * _FOOTER_PITCH)
            yield flush(legend(words, spot, theme.text, _FOOTER_TYPE, room, muted, "left"), room)
        if count > 1:
            yield page
