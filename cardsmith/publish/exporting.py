"""Files for Tabletop Simulator and for print shops, and a zip to share."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

from cardsmith.documents.arguments import one_of, suggesting_options, within
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.reads import protecting_inputs
from cardsmith.drawing.pieces import Piece
from cardsmith.pages.imposition import paired
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.publish.choices import DPI_RANGE, PrintOptions, listed_sources
from cardsmith.publish.printing import default_name
from cardsmith.publish.rendering import Rendered, rendered, write_all
from cardsmith.publish.shops import SHOP_DPI, SHOPS
from cardsmith.publish.subjects import Drawable, gather, named_pieces
from cardsmith.words import quoted

_TABLETOP_DPI = 200


TARGETS = ("tts", *SHOPS, "zip")


@suggesting_options
@protecting_inputs()
def export_cards(
    target: str,
    *sources: Drawable,
    output: str | os.PathLike[str] | None = None,
    url: str | None = None,
    theme: str | os.PathLike[str] | None = None,
    size: str | None = None,
    dpi: int | None = None,
    blank: str | Sequence[str] = (),
    add: str | Sequence[str] = (),
    public: bool = False,
    rules: Rules = None,
    progress: Progress = no_progress,
) -> Rendered:
    """Write the sources' cards for `tts`, `tgc` or `mpc`, by default into `output/<target>`.

    The options are those of `cardsmith export`. Character sheets are left out. The target `zip`
    packs the sources' own files, with every file that they name and their PDF.
    """
    target = one_of(target, TARGETS, "target")
    if url is not None and not re.match(r"(?i)(https?|file)://.", url):
        raise InputError(f"{quoted(url)} is not a full web address; begin it with https://")
    folder = Path("output", target) if output is None else Path(output)
    choices = PrintOptions(theme=theme, size=size, blank=blank, add=add, public=public, rules=rules)
    if target == "zip":
        from cardsmith.publish.archive import export_zip

        return export_zip(sources, folder, choices, progress)
    shop = SHOPS.get(target)
    setup = shop.setup(choices) if shop else replace(choices.setup(), bleed=0)
    gathered = gather(sources, choices)
    pieces = named_pieces(gathered.subjects, choices, setup, deck=True)
    cards = [piece for piece in pieces if piece.kind == "card"]
    if not cards:
        raise InputError("these files have sheets but no cards; 'cardsmith render' draws sheets")
    if shop:
        files = rendered(cards, "png", SHOP_DPI, shop.bleed, progress)
        lone = tuple(folder / f"{leaf[0].name}.png" for leaf in paired(cards) if len(leaf) == 1)
        return replace(write_all(files, folder, cards, gathered), one_sided=lone)
    dpi = within(_TABLETOP_DPI if dpi is None else dpi, *DPI_RANGE, "dpi")
    files = _tabletop_files(
        cards, folder, default_name(listed_sources(sources)), dpi, url, progress
    )
    return write_all(files, folder, cards, gathered)


def _nickname(face: Piece, back: Piece) -> str:
    """Two tracks go by their style's name. `Moves`, with or without `Moves 2`, says what it is."""
    continues = back.title.rstrip(" 0123456789") == face.title.rstrip(" 0123456789")
    return face.full_title if continues else face.group


def _tabletop_files(
    pieces: Sequence[Piece], folder: Path, name: str, dpi: int, url: str | None, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    from cardsmith.export.tabletop import (
        TabletopCard,
        lasting_name,
        saved_object,
        sheet_png,
        sheets_of,
    )

    lasting: dict[str, tuple[str, bytes]] = {}

    def address(plain_name: str) -> str:
        file_name, _ = lasting[plain_name]
        if url:
            return f"{url.rstrip('/')}/{quote(file_name)}"
        # The game reads what follows as a plain path, so it is not percent-encoded.
        return "file:///" + (folder.resolve() / file_name).as_posix().lstrip("/")

    cards = [
        TabletopCard(_nickname(leaf[0], leaf[-1]), leaf[0].drawing, leaf[-1].drawing)
        for leaf in paired(pieces)
    ]
    sheets = sheets_of(cards, name, dpi)
    pictures = [(sheet, *picture) for sheet in sheets for picture in sheet.pictures.items()]
    for done, (sheet, file_name, drawings) in enumerate(pictures, 1):
        png = sheet_png(sheet, drawings, dpi)
        lasting[file_name] = lasting_name(file_name, png), png
        # Scripts, and games saved with an earlier cardsmith, look for the plain name.
        yield file_name, png
        progress(done, 2 * len(sheets))
    yield from lasting.values()
    saved = json.dumps(saved_object(sheets, name, address), indent=2)
    yield f"{name}.json", f"{saved}\n".encode()
