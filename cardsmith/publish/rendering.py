"""One file for each card or sheet."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardsmith.documents.arguments import one_of, suggesting_options
from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.reads import protecting_inputs
from cardsmith.documents.writing import write_files
from cardsmith.drawing.pieces import Piece, page_names
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.publish.choices import PrintOptions
from cardsmith.publish.subjects import Drawable, Gathered, gather, named_pieces

FILE_TYPES = ("png", "pdf", "svg")


@dataclass(frozen=True)
class Rendered:
    """The files written, how many cards and sheets they hold, and the sources' warnings.

    Of a print shop's files, the `one_sided` are the cards that have no back.
    """

    files: tuple[Path, ...]
    cards: int = 0
    sheets: int = 0
    warnings: tuple[Diagnostic, ...] = ()
    one_sided: tuple[Path, ...] = ()


@suggesting_options
@protecting_inputs()
def render(
    *sources: Drawable,
    output: str | os.PathLike[str] = "output",
    to: str = "png",
    theme: str | os.PathLike[str] | None = None,
    size: str | None = None,
    paper: str | None = None,
    margin: str | None = None,
    bleed: str | None = None,
    fillable: bool = False,
    outlines: bool = False,
    dpi: int | None = None,
    blank: str | Sequence[str] = (),
    add: str | Sequence[str] = (),
    public: bool = False,
    rules: Rules = None,
    progress: Progress = no_progress,
) -> Rendered:
    """Draw each card and sheet of the sources to a PNG, PDF or SVG file in the folder `output`.

    The options are those of `cardsmith render`, such as `size="poker"` or `dpi=600`. If any source
    has errors, `InputError` is raised and nothing is written.
    """
    file_type = one_of(to, FILE_TYPES, "type of file")
    if outlines and file_type != "svg":
        raise InputError('only an SVG\'s text can be written as outlines; use to="svg"')
    choices = PrintOptions(
        theme=theme,
        size=size,
        paper=paper,
        margin=margin,
        bleed=bleed,
        fillable=fillable,
        dpi=dpi,
        blank=blank,
        add=add,
        public=public,
        rules=rules,
    )
    setup, dpi, gathered = choices.setup(), choices.resolution(), gather(sources, choices)
    pieces = named_pieces(gathered.subjects, choices, setup)
    files = rendered(pieces, file_type, dpi, setup.bleed, progress, outlines=outlines)
    return write_all(files, Path(output), pieces, gathered)


def write_all(
    files: Iterator[tuple[str, bytes]], folder: Path, pieces: Sequence[Piece], gathered: Gathered
) -> Rendered:
    written = write_files((folder / name, content) for name, content in files)
    cards = sum(piece.kind == "card" for piece in pieces)
    return Rendered(tuple(written), cards, len(pieces) - cards, gathered.warnings)


def rendered(
    pieces: Sequence[Piece],
    file_type: str,
    dpi: int,
    bleed: float = 0,
    progress: Progress = no_progress,
    *,
    outlines: bool = False,
) -> Iterator[tuple[str, bytes]]:
    """The name and content of each file. Only cards get the bleed."""
    edged = [(piece, bleed if piece.kind == "card" else 0) for piece in pieces]
    names = [name for piece in pieces for name in page_names(piece)]
    contents: Iterator[bytes]
    if file_type == "png":
        from cardsmith.export.png import to_pngs

        contents = to_pngs([(page, edge) for piece, edge in edged for page in piece.drawings], dpi)
    elif file_type == "pdf":
        from cardsmith.export.pdf import to_pdf

        names = [piece.name for piece in pieces]
        contents = (to_pdf(p.drawings, bleed=edge, title=p.full_title) for p, edge in edged)
    else:
        from cardsmith.export.svg import to_svg

        contents = (
            to_svg(page, bleed=edge, title=piece.full_title, outlines=outlines).encode()
            for piece, edge in edged
            for page in piece.drawings
        )
    for done, (name, content) in enumerate(zip(names, contents, strict=True), 1):
        yield f"{name}.{file_type}", content
        progress(done, len(names))
