"""A sheet's pages as one piece. Apart from `sheet`, which printing cards need not load."""

from collections.abc import Sequence

from cardsmith.drawing.pieces import Piece
from cardsmith.drawing.shapes import Drawing


def sheet_piece(name: str, title: str, pages: Sequence[Drawing], group: str = "") -> Piece:
    return Piece(name, title, pages[0], "sheet", group, continued=tuple(pages[1:]))
