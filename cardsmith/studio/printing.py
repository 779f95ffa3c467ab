"""The print view's routes. Nothing is written: the page gets the bytes to download."""

import base64
import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.reads import reads_reported_to
from cardsmith.documents.unsaved import unsaved_text
from cardsmith.drawing.themes import bundled_themes
from cardsmith.drawing.units import CARD_SIZES, PAPERS
from cardsmith.pages.notes import Note
from cardsmith.processes import Report
from cardsmith.project.found import Found
from cardsmith.project.registry import GAMES
from cardsmith.project.settings import find_settings
from cardsmith.publish.archive import zip_of
from cardsmith.publish.choices import DEFAULTS, DPI_RANGE, MAX_COPIES, PrintOptions
from cardsmith.publish.printing import calibration_pdf, default_name, pack_pdf
from cardsmith.publish.rendering import rendered
from cardsmith.publish.subjects import gather, named_pack
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import BadCall, Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.studio.folder import Folder
from cardsmith.studio.keys import key_of

_TEXT_CHOICES = ("paper", "margin", "size", "layout", "flip", "marks", "gap", "bleed", "offset")
_PAGES_AT_ONCE = 12
_PREVIEW_DPI = 90
# In the preview's process: the last PDF and what is said of it, so that more pages come quickly.
_previewed: dict[str, tuple[bytes, dict[str, Any]]] = {}


@dataclass(frozen=True)
class PrintJob:
    """What the page has asked to have printed."""

    sources: Sequence[FileOrDraft]
    choices: PrintOptions
    copies: int
    folder: Folder

    @property
    def stem(self) -> str:
        paths = [source.path for source in dict.fromkeys(self.sources)]
        return default_name(paths, public=self.choices.public)

    def checked(self, report: Report) -> Iterator[Found]:
        check = cache(FileOrDraft.check)
        for source in self.sources:
            report({})
            yield check(source)

    def unsaved_among(self, read: Sequence[Path]) -> list[str]:
        """The names of the unsaved files that were printed, or that a printed one names."""
        paths = [source.path for source in self.sources if source.text is not None]
        paths += [path for path in read if unsaved_text(path) is not None]
        return sorted({self.folder.name(path.resolve()) for path in paths})

    def pdf(self, report: Report) -> tuple[bytes, list[Note]]:
        return pack_pdf([*self.checked(report)], self.choices, self.copies, progress_of(report))


def _options(call: Call) -> dict[str, Any]:
    """What can be chosen, and what the project's settings have chosen already."""
    settings = dict(find_settings(call.folder.root).values)
    if Path(settings.get("theme", "")).is_absolute():
        settings["theme"] = call.folder.name(Path(settings["theme"]))
    return {
        "settings": settings,
        "themes": list(bundled_themes()),
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "papers": {name: str(size) for name, size in PAPERS.items()},
        "max_copies": MAX_COPIES,
        "dpi_range": DPI_RANGE,
        "defaults": DEFAULTS,
        "extras": [(e.option, e.name, e.label) for game in GAMES for e in game.extras],
    }


def _print(call: Call) -> Background:
    downloads = {"pdf": pdf, "png": pngs, "zip": pack, "calibration": calibration}
    work = call.choice("to", {"preview": None, **downloads})
    sources, choices = [source_of(part) for part in call.parts("sources")], _choices(call)
    if work is not calibration and not (sources or choices.blank or choices.add):
        raise InputError("there is nothing to print; tick at least one thing")
    job = PrintJob(sources, choices, call.get("copies", int, 1), call.folder)
    if work is None:
        return Background(call, "preview", preview, job, _shown(call), call.get("key", str, ""))
    # A download is not made to wait for a preview, nor dropped along with one.
    return Background(call, "download", work, job)


def _shown(call: Call) -> Sequence[int]:
    """The pages to picture, counted from 0."""
    shown = call.list_of("show", "page numbers", int)
    if len(shown) > _PAGES_AT_ONCE or any(number < 0 for number in shown):
        raise BadCall(f"'show' must be at most {_PAGES_AT_ONCE} numbers, from 0 up")
    return shown or range(_PAGES_AT_ONCE)


def _choices(call: Call) -> PrintOptions:
    chosen: dict[str, Any] = {key: call.get(key, str, "") or None for key in _TEXT_CHOICES}
    chosen |= {key: call.list_of(key, "names", str) for key in ("blank", "add")}
    theme = call.get("theme", str, "")
    return PrintOptions(
        theme=call.folder.path(theme) if theme and theme not in bundled_themes() else theme or None,
        fillable=call.get("fillable", bool, False),
        public=call.get("public", bool, False),
        dpi=call.get("dpi", int, 0) or None,
        folder=call.folder.root,
        **chosen,
    )


def preview(report: Report, job: PrintJob, shown: Sequence[int], key: str) -> dict[str, Any]:
    """Pictures of some pages of the very PDF that would be downloaded, and the size of each page.

    `key` is that of an earlier answer about the same job.
    """
    import pypdfium2

    if key not in _previewed:
        _previewed.clear()
        read: list[Path] = []
        with reads_reported_to(read.append):
            data, notes = job.pdf(report)
        worded = [{"text": note.in_a_form, "options": note.options} for note in notes]
        said = {"unsaved": job.unsaved_among(read), "notes": worded}
        _previewed[key := key_of(data)] = data, said
    data, said = _previewed[key]
    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        pictures = []
        for number in (number for number in shown if number < len(document)):
            report({})
            stream = io.BytesIO()
            page = document[number].render(scale=_PREVIEW_DPI / 72).to_pil().convert("RGB")
            page.save(stream, "jpeg", quality=90)
            pictures.append(f"data:image/jpeg;base64,{_encoded(stream.getvalue())}")
        sizes = [[*map(round, document.get_page_size(number))] for number in range(len(document))]
    return {"pages": len(sizes), "sizes": sizes, **said, "key": key, "pictures": pictures}


def pdf(report: Report, job: PrintJob) -> dict[str, str]:
    return {"name": f"{job.stem}.pdf", "data": _encoded(job.pdf(report)[0])}


def pngs(report: Report, job: PrintJob) -> dict[str, str]:
    """One picture of each different card and sheet in the PDF, in a zip file."""
    choices = job.choices
    setup, subjects = choices.setup(), gather(job.checked(report), choices).subjects
    pieces, stream = named_pack(subjects, choices), io.BytesIO()
    progress = progress_of(report)
    with zipfile.ZipFile(stream, "w") as archive:
        # Piece by piece, as a large batch would start processes, which a worker may not.
        for done, piece in enumerate(pieces, 1):
            for name, content in rendered([piece], "png", choices.resolution(), setup.bleed):
                archive.writestr(name, content)
            progress(done, len(pieces))
    return {"name": f"{job.stem}.zip", "data": _encoded(stream.getvalue())}


def pack(report: Report, job: PrintJob) -> dict[str, str]:
    """What `export zip` gives. A source's unsaved text must be among the call's `unsaved`."""
    if not job.sources:
        raise InputError("a pack holds files; tick at least one")
    data, held = zip_of([source.path for source in job.sources], job.choices, progress_of(report))
    return {"name": f"{held.files[0].stem}-pack.zip", "data": _encoded(data)}


def calibration(report: Report, job: PrintJob) -> dict[str, str]:
    return {"name": "calibration.pdf", "data": _encoded(calibration_pdf(job.choices))}


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()


routes = [route("GET", "/api/print", _options), route("POST", "/api/print", _print)]
