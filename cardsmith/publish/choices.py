"""The choices that rendering, printing and exporting share, as users type them."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from cardsmith.documents.arguments import one_of, within
from cardsmith.documents.diagnostics import InputError
from cardsmith.drawing.pieces import Setup
from cardsmith.pages.paper import SheetFit, sheet_fit
from cardsmith.project.reader import Rules
from cardsmith.project.registry import extras
from cardsmith.project.settings import Settings, find_settings, measure

if TYPE_CHECKING:
    from cardsmith.drawing.themes import Theme
    from cardsmith.pages.layout import Layout


DPI_RANGE = (30, 2400)
MAX_COPIES = 500
DEFAULTS = {
    "size": "large",
    "paper": "letter",
    "margin": "6mm",
    "bleed": "0",
    "dpi": 300,
    "layout": "single",
    "flip": "long",
    "gap": "6mm",
    "marks": "corners",
    "offset": "0",
}


def listed_sources(sources: object) -> list[Any]:
    """One source, or lists of them, as one flat list."""
    if isinstance(sources, str | bytes) or not isinstance(sources, Iterable):
        return [sources]
    return [source for each in sources for source in listed_sources(each)]


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """What is left as None comes from the project that holds `folder`, or else is the default."""

    theme: str | os.PathLike[str] | None = None
    size: str | None = None
    paper: str | None = None
    margin: str | None = None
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
    public: bool = False
    rules: Rules = None
    folder: Path = Path()

    @cached_property
    def settings(self) -> Settings:
        return find_settings(self.folder)

    def chosen(self, key: str) -> Any:
        option, usual = getattr(self, key), self.settings.values.get(key, DEFAULTS.get(key))
        return usual if option is None else option

    def setup(self) -> Setup:
        theme = self.chosen("theme")
        return Setup(
            theme=None if theme is None else os.fspath(theme),
            size=self._measure("size"),
            paper=self.sheet_fit().page,
            bleed=self._measure("bleed"),
            fillable=self.fillable,
            imposed=self.theme is not None,
            added=frozenset(self.extras("add")),
            beneath=None if self.theme is None else self._projects_theme(),
        )

    def sheet_fit(self) -> SheetFit:
        return sheet_fit(self._measure("paper"), self._measure("margin"))

    def extras(self, option: str) -> list[str]:
        """The names given for `blank` or `add`, as the games spell them."""
        known, noun = list(extras(option)), "blank" if option == "blank" else "play aid"
        return [one_of(name, known, noun) for name in listed_sources(getattr(self, option))]

    def page_layout(self) -> "Layout":
        from cardsmith.export.pdf import Flip
        from cardsmith.pages.layout import Cuts, Layout, Sides

        return Layout(
            paper=self._measure("paper"),
            margin=self._measure("margin"),
            sides=one_of(self.chosen("layout"), get_args(Sides), "layout"),
            flip=one_of(self.chosen("flip"), get_args(Flip), "edge"),
            gap=self._measure("gap"),
            bleed=self._measure("bleed"),
            cuts=one_of(self.chosen("marks"), get_args(Cuts), "kind of mark"),
            offset=self._measure("offset"),
            theme=self._theme_of_pages(),
        )

    def resolution(self) -> int:
        return within(self.chosen("dpi"), *DPI_RANGE, "dpi")

    def _theme_of_pages(self) -> "Theme":
        """A faulty one is reported by whichever piece needs it."""
        from cardsmith.drawing.theme_files import chosen_theme
        from cardsmith.drawing.themes import BASE_THEME, Theme

        try:
            return chosen_theme(self.setup(), BASE_THEME)
        except InputError:
            return Theme()

    def _projects_theme(self) -> str | None:
        theme = self.settings.values.get("theme")
        return None if theme is None else os.fspath(theme)

    def _measure(self, key: str) -> Any:
        return measure(key, self.chosen(key))
