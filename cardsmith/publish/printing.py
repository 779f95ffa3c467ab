"""One PDF to print, cut and laminate."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import overload

from cardsmith.documents.arguments import suggesting_options, within
from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.reads import protecting_inputs
from cardsmith.drawing.pieces import Piece
from cardsmith.pages.booklet import bind
from cardsmith.pages.imposition import impose
from cardsmith.pages.layout import Layout
from cardsmith.pages.notes import Note, notes_on
from cardsmith.progress import Progress, no_progress
from cardsmith.project.found import Found
from cardsmith.project.reader import Rules
from cardsmith.project.registry import KINDS
from cardsmith.project.sources import locate
from cardsmith.publish.choices import MAX_COPIES, PrintOptions, listed_sources
from cardsmith.publish.destination import Reprint, pdf_writer
from cardsmith.publish.printed import PrintRecord, last_printed
from cardsmith.publish.subjects import Drawable, gather, needs_sources, packed
from cardsmith.words import file_stem

Output = str | os.PathLike[str] | None


@dataclass(frozen=True)
class Printed:
    """What went into the PDF. `file` is None if nothing had changed, and so none was written.

    `notes` tell of the paper, such as an option that would fit more cards on a page.
    """

    file: Path | None
    pages: int
    cards: int = 0
    sheets: int = 0
    unchanged: int = 0
    warnings: tuple[Diagnostic, ...] = ()
    notes: tuple[str, ...] = ()


@suggesting_options
def print_pack(
    *sources: Drawable,
    output: Output = None,
    copies: int = 1,
    changed: bool = False,
    theme: str | os.PathLike[str] | None = None,
    size: str | None = None,
    paper: str | None = None,
    margin: str | None = None,
    bleed: str | None = None,
    fillable: bool = False,
    layout: str | None = None,
    flip: str | None = None,
    gap: str | None = None,
    marks: str | None = None,
    offset: str | Sequence[str] | None = None,
    blank: str | Sequence[str] = (),
    add: str | Sequence[str] = (),
    public: bool = False,
    rules: Rules = None,
    progress: Progress = no_progress,
) -> Printed:
    """Write one PDF of the sources' cards and sheets; with no source, of the bundled ones.

    The options are those of `cardsmith print`, such as `paper="a4"` or `layout="duplex"`. If any
    source has errors, `InputError` is raised and nothing is written.
    """
    choices = PrintOptions(
        theme=theme,
        size=size,
        paper=paper,
        margin=margin,
        bleed=bleed,
        fillable=fillable,
        layout=layout,
        flip=flip,
        gap=gap,
        marks=marks,
        offset=offset,
        blank=blank,
        add=add,
        public=public,
        rules=rules,
    )
    given = listed_sources(sources)
    file = pdf_path(output, default_name(given, public=public), reprint=changed)
    since = last_printed(file.parent, public=public) if changed else None
    return print_to(file, given, choices, copies, since, progress)


@protecting_inputs()
def print_to(
    file: Path | Reprint,
    sources: Sequence[Drawable],
    choices: PrintOptions,
    copies: int = 1,
    since: PrintRecord | None = None,
    progress: Progress = no_progress,
) -> Printed:
    """With `since`, only the pieces that differ from that record."""
    within(copies, 1, MAX_COPIES, "copies")
    save, layout = pdf_writer(file, public=choices.public), choices.page_layout()
    if not sources and needs_sources(choices):
        sources = [path for kind in KINDS.values() for path in kind.showcase()]
    gathered = gather(sources, choices)
    every = packed(gathered.subjects, choices, lambda done, total: progress(done / total, 2))
    pieces = since.changed(every, two_sided=layout.sides != "single") if since else every
    if not pieces:
        return Printed(None, 0, unchanged=len(every), warnings=gathered.warnings)
    data, pages = pieces_pdf(
        pieces, layout, copies, lambda done, total: progress(1 + done / total, 2)
    )
    written = save(data, every)
    cards, sheets = (
        sum(1 if piece.once else copies for piece in pieces if piece.kind == kind)
        for kind in ("card", "sheet")
    )
    notes = tuple(map(str, notes_on(pieces, layout)))
    return Printed(
        written, pages, cards, sheets, len(every) - len(pieces), gathered.warnings, notes
    )


def pack_pdf(
    sources: Sequence[Found],
    choices: PrintOptions,
    copies: int = 1,
    progress: Progress = no_progress,
) -> tuple[bytes, list[Note]]:
    """The same PDF and its notes, without touching the disk."""
    pieces = packed(gather(sources, choices).subjects, choices)
    within(copies, 1, MAX_COPIES, "copies")
    layout = choices.page_layout()
    return pieces_pdf(pieces, layout, copies, progress)[0], list(notes_on(pieces, layout))


def calibration_pdf(choices: PrintOptions) -> bytes:
    from cardsmith.pages.calibration import calibration_pages

    layout = replace(choices.page_layout(), sides="duplex")
    return bind(calibration_pages(layout), (), layout, layout.theme.labels("calibration.title"))


def pieces_pdf(
    pieces: Sequence[Piece], layout: Layout, copies: int, progress: Progress
) -> tuple[bytes, int]:
    pages = impose(pieces, layout, copies)
    groups = list(dict.fromkeys(piece.group or piece.title for piece in pieces))
    say, more = layout.theme.labels, len(groups) - 5
    title = (
        say.listed([*groups[:5], say("grammar.more", count=more)])
        if more > 0
        else say.joined(groups)
    )
    return bind(pages, pieces, layout, title, lambda done: progress(done, len(pages))), len(pages)


def default_name(sources: Sequence[Drawable], *, public: bool = False) -> str:
    """After the source if there is just one. The GM's own file never replaces a public one."""
    only = sources[0] if len(sources) == 1 else None
    path = locate(only) if isinstance(only, str | os.PathLike) else None
    name = file_stem(path.resolve().name if path.is_dir() else path.stem) if path else "cards"
    return f"{name}-public" if public else name


@overload
def pdf_path(output: Output, name: str) -> Path: ...
@overload
def pdf_path(output: Output, name: str, *, reprint: bool) -> Path | Reprint: ...
def pdf_path(output: Output, name: str, *, reprint: bool = False) -> Path | Reprint:
    """Where to write. It must end in .pdf, so that a slip cannot replace a source."""
    text = os.fspath("output/" if output is None else output)
    path = Path(text)
    if text.endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 (a name may be too long)
        return Reprint(path, f"{name}-changed") if reprint else path / f"{name}.pdf"
    if not path.suffix:
        return path.with_name(f"{path.name}.pdf")
    if path.suffix.lower() != ".pdf":
        raise InputError(f"print makes a PDF, so it will not write {path}; end the name in .pdf")
    return path
