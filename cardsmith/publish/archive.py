"""`export zip`: sources with every file that they name, and their PDF."""

import io
import os
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import PROJECT_FILE, project_file
from cardsmith.documents.writing import write_files
from cardsmith.drawing.theme_files import load_theme
from cardsmith.progress import Progress
from cardsmith.project.bundling.bundle import Bundle, Home, project_of, settled
from cardsmith.project.bundling.member import Member
from cardsmith.project.found import Found
from cardsmith.project.public import public_text, quoting_nothing, unquoted
from cardsmith.project.reader import Reader, load_ruleset
from cardsmith.project.registry import KINDS
from cardsmith.project.sources import SourceName, load_all, locate
from cardsmith.publish.choices import PrintOptions, listed_sources
from cardsmith.publish.printing import default_name, pieces_pdf
from cardsmith.publish.rendering import Rendered
from cardsmith.publish.subjects import Drawable, gather, packed
from cardsmith.resources import is_bundled
from cardsmith.shell import command_line
from cardsmith.words import file_stem, numbered

_README = "README.txt"
_TOP = PurePosixPath()
_NO_SETTINGS = """\
# Settings for the files in this folder. With this here, those of a folder above do not apply.
kind: project
"""
# The earliest that a zip can state, and plain permissions: the same input gives the same bytes.
_DATE, _UNIX, _MODE = (1980, 1, 1, 0, 0, 0), 3, 0o100644


def export_zip(
    sources: Sequence[Drawable], folder: Path, choices: PrintOptions, progress: Progress
) -> Rendered:
    data, pack = zip_of(sources, choices, progress)
    return replace(pack, files=tuple(write_files([(folder / pack.files[0], data)])))


def zip_of(
    sources: Sequence[Drawable], choices: PrintOptions, progress: Progress
) -> tuple[bytes, Rendered]:
    """The zip's bytes, and what it holds. Its one file is only a name, and is not written."""
    with quoting_nothing(choices.public):
        data, pack = _zip_of(listed_sources(sources), choices, progress)
    return data, replace(pack, warnings=unquoted(pack.warnings)) if choices.public else pack


def _zip_of(names: list[Any], choices: PrintOptions, progress: Progress) -> tuple[bytes, Rendered]:
    if not names or not all(isinstance(name, str | os.PathLike) for name in names):
        raise InputError("a zip holds files, so name at least one file, folder or bundled name")
    files = load_all(names, choices.rules, repeats=True)
    project = _leading_project(files)
    choices = replace(choices, folder=project.parent) if project else choices
    drawn = [found for found in files if KINDS[str(found.kind)].art]
    gathered = gather(drawn, choices)
    pieces = packed(gathered.subjects, choices)
    name = default_name(names, public=choices.public)

    bundle = Bundle(_rules_file(choices))
    homes = _Homes(bundle, project, names)
    members = {found.path: _packed(bundle, found, homes, public=choices.public) for found in files}
    theme = _note_choices(bundle, homes, choices)
    contents = bundle.contents(kept_free=(_README, f"{name}.pdf"))
    sent = [member for found in drawn if (member := members[found.path])]
    call: list[str | PurePosixPath] = [*map(bundle.place_of, sent), *["--public"] * choices.public]
    if choices.theme is not None:
        call += ["--theme", bundle.place_of(theme) if theme else str(choices.theme)]
    call += [w for key in ("blank", "add") for n in choices.extras(key) for w in (f"--{key}", n)]
    contents[_TOP / _README] = _readme(
        f"{name}.pdf" if pieces else "", call if len(sent) == len(drawn) else None
    )
    if pieces:
        contents[_TOP / f"{name}.pdf"] = pieces_pdf(pieces, choices.page_layout(), 1, progress)[0]

    cards = sum(piece.kind == "card" for piece in pieces)
    warnings = (*(d for found in files for d in found.checked.diagnostics), *gathered.warnings)
    counts = cards, len(pieces) - cards
    return _zipped(contents), Rendered((Path(f"{name}.zip"),), *counts, (*dict.fromkeys(warnings),))


def _packed(bundle: Bundle, found: Found, homes: "_Homes", *, public: bool) -> Member | None:
    """None for a file that cannot be shared without its secrets. Its pages are in the PDF."""
    home, secrets = homes.of(found.path), KINDS[str(found.kind)].secrets
    if not (public and secrets):
        return bundle.add(found.path, home)
    text = public_text(found, secrets)
    return bundle.add_text(text, found.path, home, home.wish_for(found.path)) if text else None


def _leading_project(files: Sequence[Found]) -> Path | None:
    """Whose settings the PDF follows: the project that we are in, or else the sources' first."""
    projects = (project_of(found.path) for found in files if not is_bundled(found.path))
    here = project_file(Path())
    return settled(here) if here else next(filter(None, projects), None)


def _rules_file(choices: PrintOptions) -> Path | None:
    if choices.rules is None:
        return None
    if (path := load_ruleset(choices.rules).path) is None:
        raise InputError("a zip holds files, so give the rules as a ruleset's file")
    return path


class _Homes:
    """Where sources go. Each stays under the settings that give it its rules today."""

    def __init__(self, bundle: Bundle, project: Path | None, sources: Sequence[SourceName]) -> None:
        self._bundle = bundle
        paths = filter(None, map(locate, sources))
        given = {Path(os.path.realpath(path if path.is_dir() else path.parent)) for path in paths}
        self._given = sorted(given, key=lambda folder: len(folder.parts))
        self.top = Home(project.parent if project else Path.cwd(), _TOP, project)
        self.settings = self._settings(self.top)
        self._places = {project: _TOP}
        if Reader().project_rules(self.top.folder).require().path is None:
            self._places[None] = _TOP

    def of(self, file: Path) -> Home:
        # A bundled file joins the project that we are in.
        project = project_of(Path(PROJECT_FILE) if is_bundled(file) else file)
        above = settled(file).parents
        if is_bundled(file):
            folder = above[0]
        elif project:
            folder = project.parent
        else:
            folder = next((folder for folder in self._given if folder in above), above[0])
        if project not in self._places:
            self._places[project] = self._new_place(project)
            self._settings(Home(folder, self._places[project], project))
        return Home(folder, self._places[project], project_of(file))

    def _new_place(self, project: Path | None) -> PurePosixPath:
        inside = project and self.top.project and project.is_relative_to(self.top.folder)
        if project and inside:
            return _TOP / project.parent.relative_to(self.top.folder).as_posix()
        name = Reader().found(project).data.get("name", "project") if project else "default rules"
        places = (_TOP / stem for stem in numbered(file_stem(name)))
        taken = {*self._places.values(), *(_TOP / n.lower() for n in os.listdir(self.top.folder))}  # noqa: PTH208
        return next(place for place in places if place not in taken)

    def _settings(self, home: Home) -> Member:
        wish = home.place / PROJECT_FILE
        if home.project:
            return self._bundle.add(home.project, home, wish)
        return self._bundle.add_text(_NO_SETTINGS, home.folder / PROJECT_FILE, home, wish)


def _note_choices(bundle: Bundle, homes: _Homes, choices: PrintOptions) -> Member | None:
    """Puts the options into the zip's settings. Gives the theme's file, if that is one of them."""
    values, theme = homes.settings.values, None
    if choices.size is not None:
        values["size",] = choices.size
    if choices.theme is not None:
        files = load_theme(os.fspath(choices.theme)).files
        theme = bundle.add(files[0], homes.top, _TOP / files[0].name, "theme") if files else None
        values["theme",] = theme or choices.theme
    return theme


def _readme(pdf: str, call: Sequence[str | PurePosixPath] | None) -> bytes:
    """`call` prints the PDF again, if the zip holds all that this takes."""

    def lines() -> Iterator[str]:
        yield "These files were packed by cardsmith. Open a terminal in this folder to use them."
        yield from ("", "To check them:", "    cardsmith validate .")
        if pdf and call is None:
            yield from ("", f"{pdf} is ready to print.")
        elif pdf and call is not None:
            yield from ("", f"{pdf} is ready to print. To make it again:")
            # Whoever opens the zip may use any shell, and this form suits the most.
            yield f"    {command_line('print', *call, shell='cmd')}"

    return "".join(f"{line}\r\n" for line in lines()).encode()


def _zipped(contents: Mapping[PurePosixPath, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for place in sorted(contents):
            entry = zipfile.ZipInfo(place.as_posix(), _DATE)
            entry.create_system, entry.external_attr = _UNIX, _MODE << 16
            archive.writestr(entry, contents[place], zipfile.ZIP_DEFLATED)
    return stream.getvalue()
