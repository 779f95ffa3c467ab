"""Imposed pages as one bookmarked PDF."""

from collections.abc import Callable, Sequence
from itertools import groupby

from cardsmith.drawing.pieces import Piece
from cardsmith.export.pdf import Bookmark, PdfWriter
from cardsmith.pages.imposition import Page
from cardsmith.pages.layout import Layout


def bind(
    pages: Sequence[Page],
    pieces: Sequence[Piece],
    layout: Layout,
    title: str,
    on_page: Callable[[int], None] = lambda done: None,
) -> bytes:
    """`pieces` gives the order of the bookmarks."""
    writer = PdfWriter(title)
    first_page: dict[int, int] = {}
    for number, page in enumerate(pages):
        writer.add_page(page.drawing)
        for piece in page.pieces:
            first_page.setdefault(id(piece), number)
        on_page(number + 1)
    bookmarks: list[Bookmark] = []
    for group, members in groupby(pieces, lambda piece: piece.group):
        marks = [Bookmark(piece.title, first_page[id(piece)]) for piece in members]
        bookmarks += [Bookmark(group, marks[0].page, marks)] if group else marks
    return writer.finish(bookmarks, layout.flip if layout.sides == "duplex" else None)
