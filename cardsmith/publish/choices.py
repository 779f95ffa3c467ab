"""The choices that rendering, printing and exporting share, as users type them."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

from cardsmith.documents.arguments import one_of, within
from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.document import Document
from cardsmith.drawing.units import parse_card_size, parse_length, parse_offset, parse_paper
from cardsmith.words import quoted, suggest

if TYPE_CHECKING:
    from cardsmith.drawing.pieces import Setup
    from cardsmith.pages.layout import Layout
    from cardsmith.project.reader import Rules
    from cardsmith.project.settings import Settings


MEASURES: dict[str, Callable[[str], Any]] = {
    "size": parse_card_size,
    "gap": parse_length,
    "bleed": parse_length,
    "offset": parse_offset,
}
DPI_RANGE = (30, 2400)
MAX_COPIES = 500


@dataclass(frozen=True, kw_only=True)
class Choices:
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
    offset: str | None = None
    blank: Sequence[str] = ()
    add: Sequence[str] = ()
    rules: "Rules" = None
    folder: Path = Path()

    @cached_property
    def settings(self) -> "Settings":
        from cardsmith.project.settings import find_settings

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
        return MEASURES[key](_as_text(self.chosen(key, default)))


def _as_text(measure: Any) -> str:
    """An offset may be written as a list of two lengths."""
    return "; ".join(map(str, measure)) if isinstance(measure, list | tuple) else str(measure)


def choices_for(function: str, options: dict[str, Any], known: Sequence[str]) -> Choices:
    """The keyword options of an API function, which takes the shared ones and `known`."""
    known = (*known, "theme", "size", "blank", "add", "rules")
    for name in options:
        if name not in known:
            raise TypeError(f"{function}() has no option {quoted(name)}; {suggest(name, known)}")
    return Choices(**options)


def measure_faults(project: Document) -> Iterator[Diagnostic]:
    """The sizes and lengths in a project file that cannot be read."""
    for key, parse in MEASURES.items():
        try:
            if key in project.data and not project.faulty(key):
                parse(_as_text(project.data[key]))
        except InputError as error:
            message, _, fix = error.message.rpartition("; ")
            yield project.error((key,), "bad-measure", message, fix)
