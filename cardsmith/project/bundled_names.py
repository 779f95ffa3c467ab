"""Advice about bundled names, which offers only those that would fit."""

from pathlib import Path

from cardsmith.documents.document import read_document
from cardsmith.documents.formats import usual_kind
from cardsmith.project.registry import KINDS
from cardsmith.resources import STYLES, bundled_files
from cardsmith.words import listed


def names_of(kinds: tuple[str, ...]) -> dict[str, list[str]]:
    """The bundled names of each of these kinds that has any. Of styles, only the five."""
    paths = [path for path in bundled_files().values() if path.is_relative_to(STYLES)]
    found = [(_kind_of(path), path.stem) for path in paths]
    # A style will do for a fighter, but whoever asks for either is likelier to want the fighter.
    order = sorted(kinds, key=usual_kind().__eq__)
    names = {kind: [name for its, name in found if its == kind] for kind in order}
    return {kind: its for kind, its in names.items() if its}


def offer(kinds: tuple[str, ...]) -> str:
    offers = (
        f"the bundled {KINDS[kind].noun or kind}{'s are' if names[1:] else ' is'} {listed(names)}"
        for kind, names in names_of(kinds).items()
    )
    return "; ".join(offers) or f"give the path of a {listed(kinds, 'or')} file"


def _kind_of(path: Path) -> str:
    return read_document(path).require().kind
