"""One file for each card or sheet."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from cardsmith.documents.arguments import one_of, suggesting_options
from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.writing import write_file
from cardsmith.drawing.pieces import Piece
from cardsmith.drawing.shapes import Drawing
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.publish.choices import PrintOptions
from cardsmith.publish.subjects import Drawable, Gathered, gather, named_pieces, page_names

FILE_TYPES = ("png", "pdf", "svg")
# Fewer than this are done before a new process would have warmed up.
_PAGES_PER_WORKER = 75
_BATCH = 20


@dataclass(frozen=True)
class Rendered:
    """The files written, how many cards and sheets they hold, and the sources' warnings."""

    files: tuple[Path, ...]
    cards: int = 0
    sheets: int = 0
    warnings: tuple[Diagnostic, ...] = ()


@suggesting_options
def render(
    *sources: Drawable,
    output: str | os.PathLike[str] = "output",
    to: str = "png",
    theme: str | os.PathLike[str] | None = None,
    size: str | None = None,
    paper: str | None = None,
    bleed: str | None = None,
    fillable: bool = False,
    dpi: int | None = None,
    blank: str | Sequence[str] = (),
    add: str | Sequence[str] = (),
    rules: Rules = None,
    progress: Progress = no_progress,
) -> Rendered:
    """Draw each card and sheet of the sources to a PNG, PDF or SVG file in the folder `output`.

    The options are those of `cardsmith render`, such as `size="poker"` or `dpi=600`. If any source
    has errors, `InputError` is raised and nothing is written.
    """
    file_type = one_of(to, FILE_TYPES, "type of file")
    choices = PrintOptions(
        theme=theme,
        size=size,
        paper=paper,
        bleed=bleed,
        fillable=fillable,
        dpi=dpi,
        blank=blank,
        add=add,
        rules=rules,
    )
    setup, dpi, gathered = choices.setup(), choices.resolution(), gather(sources, choices)
    pieces = named_pieces(gathered.subjects, choices, setup)
    files = rendered(pieces, file_type, dpi, setup.bleed, progress)
    return write_all(files, Path(output), pieces, gathered)


def write_all(
    files: Iterator[tuple[str, bytes]], folder: Path, pieces: Sequence[Piece], gathered: Gathered
) -> Rendered:
    written = []
    for name, content in files:
        write_file(folder / name, content)
        written.append(folder / name)
    cards = sum(piece.kind == "card" for piece in pieces)
    return Rendered(tuple(written), cards, len(pieces) - cards, gathered.warnings)


def rendered(
    pieces: Sequence[Piece],
    file_type: str,
    dpi: int,
    bleed: float = 0,
    progress: Progress = no_progress,
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file. Only cards get the bleed."""
    edged = [(piece, bleed if piece.kind == "card" else 0) for piece in pieces]
    names = [name for piece in pieces for name in page_names(piece)]
    contents: Iterator[bytes]
    if file_type == "png":
        contents = _pngs([(page, edge) for piece, edge in edged for page in piece.drawings], dpi)
    elif file_type == "pdf":
        from cardsmith.export.pdf import to_pdf

        names = [piece.name for piece in pieces]
        contents = (to_pdf(p.drawings, bleed=edge, title=p.full_title) for p, edge in edged)
    else:
        from cardsmith.export.svg import to_svg

        contents = (
            to_svg(page, bleed=edge, title=piece.full_title).encode()
            for piece, edge in edged
            for page in piece.drawings
        )
    for done, (name, content) in enumerate(zip(names, contents, strict=True), 1):
        yield f"{name}.{file_type}", content
        progress(done, len(names))


def _pngs(pages: Sequence[tuple[Drawing, float]], dpi: int) -> Iterator[bytes]:
    """PDFium draws on one thread only, so a large job is spread over processes."""
    from cardsmith.export.layers import pixel_size
    from cardsmith.export.png import to_pngs
    from cardsmith.export.raster import Sprites

    for drawing, bleed in pages:
        pixel_size(drawing, dpi, bleed)  # Refuse before the first file is written.
    if len(pages) < 2 * _PAGES_PER_WORKER:
        yield from to_pngs(pages, dpi)
        return
    from cardsmith.workers import cores, run_jobs

    work = partial(_png_batch, dpi=dpi, sprites=Sprites())
    batches = [pages[start : start + _BATCH] for start in range(0, len(pages), _BATCH)]
    for batch in run_jobs(work, batches, workers=min(cores(), len(pages) // _PAGES_PER_WORKER)):
        yield from batch


def _png_batch(pages: Sequence[tuple[Drawing, float]], dpi: int, sprites: Any) -> list[bytes]:
    from cardsmith.export.png import to_pngs

    return list(to_pngs(pages, dpi, sprites))
