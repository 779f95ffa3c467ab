"""The choices that rendering, printing and exporting share, as users type them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from cardsmith.documents.arguments import one_of, within
from cardsmith.drawing.units import parse_paper
from cardsmith.project.reader import Rules
from cardsmith.project.settings import Settings, find_settings, measure

if TYPE_CHECKING:
    from cardsmith.drawing.pieces import Setup
    from cardsmith.pages.layout import Layout


DPI_RANGE = (30, 2400)
MAX_COPIES = 500


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """What is left as None comes from the project that holds `folder`, or else is the default."""

    theme: str | os.PathLike[str] | None = None
    size: str | None = None
    paper: str | None = None
    bleed: str | None = None
    fillable: bool = False
    dpi: int | None = None
    layout: str | None = None
    flip: str | None = None
    gap: str | None = None
    marks: str | None = None
    offset: str | Sequence[str] | None = None
    blank: Sequence[str] = ()
    add: Sequence[str] = ()
    rules: Rules = None
    folder: Path = Path()

    @cached_property
    def settings(self) -> Settings:
        return find_settings(self.folder)

    def chosen(self, key: str, default: Any = None) -> Any:
        return self.settings.choose(key, getattr(self, key), default)

    def setup(self) -> "Setup":
        from cardsmith.drawing.pieces import Setup

        theme = self.chosen("theme")
        return Setup(
            theme=None if theme is None else os.fspath(theme),
            size=self._measure("size", "large"),
            paper=parse_paper(self.chosen("paper", "letter")),
            bleed=self._measure("bleed", "0"),
            fillable=self.fillable,
        )

    def page_layout(self) -> "Layout":
        from cardsmith.export.pdf import Flip
        from cardsmith.pages.layout import Cuts, Layout, Sides

        setup = self.setup()
        return Layout(
            paper=setup.paper,
            sides=one_of(self.chosen("layout", "single"), get_args(Sides), "layout"),
            flip=one_of(self.chosen("flip", "long"), get_args(Flip), "edge"),
            gap=self._measure("gap", "6mm"),
            bleed=setup.bleed,
            cuts=one_of(self.chosen("marks", "corners"), get_args(Cuts), "kind of mark"),
            offset=self._measure("offset", "0"),
        )

    def resolution(self) -> int:
        return within(self.chosen("dpi", 300), *DPI_RANGE, "dpi")

    def _measure(self, key: str, default: str) -> Any:
        return measure(key, self.chosen(key, default))
