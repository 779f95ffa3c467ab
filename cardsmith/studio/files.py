"""Listing, opening, saving and starting files."""

from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any

from starlette.responses import Response

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import PROJECT_FILE, is_foreign, read_document
from cardsmith.documents.reads import Version, version_of
from cardsmith.documents.unsaved import standing_in, unsaved_text
from cardsmith.project.found import Found
from cardsmith.project.game import Kind
from cardsmith.project.reader import Reader
from cardsmith.project.registry import KINDS, game_of
from cardsmith.project.starters.files import starter_name, starter_path
from cardsmith.resources import bundled_files, expansion_styles, is_bundled, released_styles
from cardsmith.studio.calls import Call, fault_json, json_response, route
from cardsmith.studio.desk_files import listing_of
from cardsmith.studio.drafts import draft_of, faults_json, found_of, rules_key
from cardsmith.studio.folder import Conflict, Folder
from cardsmith.studio.keys import key_of
from cardsmith.studio.named_files import named_stamps, pictures_among
from cardsmith.studio.screen_view import progress_words
from cardsmith.turbo.art.symbol_icons import icons_spelled_out
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.saved.saved_fight import SavedFight

# A file as it is on disk, and its unsaved text.
Stamp = tuple[Version, str | None]


def outer_project(root: Path) -> Path | None:
    """Settings above the folder, which the command line would follow and the studio cannot."""
    for folder in (root, *root.parents):
        for file in (folder / PROJECT_FILE, (folder / PROJECT_FILE).with_suffix(".yml")):
            if file.is_file():
                return None if folder == root else file
    return None


def _list_files(call: Call) -> dict[str, Any]:
    """The page asks every second. While `since` is still the folder's state, that is all."""
    folder = call.folder
    stamps = {name: _stamp(folder.root / name) for name in folder.names()}
    named = named_stamps(folder, stamps)
    state = key_of((stamps, named))
    if call.get("since", str, "") == state:
        return {"state": state}
    # Whether a file is at fault can hang on the files that it names: rulesets, settings and more.
    kinds = {name: _kind(folder, name, stamp) for name, stamp in stamps.items()}
    standalone = [kind.name for kind in KINDS.values() if kind.standalone]
    rules = hash((*((n, s) for n, s in stamps.items() if not game_of(kinds[n])), *named.items()))
    entries = (
        _entry(folder, name, stamp, rules if kinds[name] in standalone else hash(state))
        for name, stamp in stamps.items()
    )
    outer = outer_project(folder.root)
    listed = _labelled([*filter(None, entries), *_bundled(folder, rules)])
    ours = [entry for entry in listed if "bundled" in entry]
    return {
        "state": state,
        "folder": str(folder.root),
        "files": [entry for entry in listed if "path" in entry],
        "bundled": [entry for entry in ours if not (entry["released"] or entry["expansion"])],
        "expansion": [entry for entry in ours if entry["expansion"]],
        "released": [entry for entry in ours if entry["released"]],
        "pictures": pictures_among(named),
        "outer_project": outer and str(outer),
        "kinds": {name: _kind_json(kind) for name, kind in KINDS.items()},
    }


def _stamp(path: Path) -> Stamp:
    return version_of(path), unsaved_text(path)


def _labelled(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """No two get one `label`. Of those that share a name, a bundled one keeps it plain."""

    def seen(entry: dict[str, Any]) -> str:
        return " ".join(entry["name"].casefold().split())

    def label(entry: dict[str, Any]) -> str:
        shared = "path" in entry and names[seen(entry)] > 1
        return f"{entry['name']} ({entry['path']})" if shared else str(entry["name"])

    names = Counter(map(seen, entries))
    return [{**entry, "label": label(entry)} for entry in entries]


def _kind_json(kind: Kind[Any]) -> dict[str, Any]:
    uses = {"printable": kind.art is not None, "playable": kind.playable}
    uses["importable"] = kind.spreadsheet is not None
    return {"noun": kind.noun or kind.name, "editor": kind.editor, **uses}


@lru_cache(maxsize=4096)
def _kind(folder: Folder, name: str, stamp: Stamp) -> str | None:
    document = read_document(folder.root / name).value
    return document.kind if document else None


@lru_cache(maxsize=4096)
def _entry(folder: Folder, name: str, stamp: Stamp, others: int) -> dict[str, Any] | None:
    """`disk` stays the same when the file is renamed, which is how the page finds it again."""
    found, (version, unsaved) = Reader().found(folder.root / name), stamp
    if found.document is None and is_foreign(found.checked) and unsaved is None:
        return None
    severities = [fault["severity"] for fault in faults_json(found, folder, unsaved)]
    counts = {"errors": severities.count("error"), "warnings": severities.count("warning")}
    if found.document is None and unsaved is not None:
        # Half-typed, it is still the thing that was saved.
        with standing_in({}):
            found = Reader().found(found.path)
    states = {"state": key_of(stamp), "disk": key_of(version)}
    return {"path": name, **states, **_summary(found), **counts}


@lru_cache(maxsize=8)
def _bundled(folder: Folder, rules: int) -> list[dict[str, Any]]:
    """Under a project's own rules, these too can have errors."""
    entries = []
    for name, path in bundled_files().items():
        found = Reader().found(path)
        errors = sum(fault.severity == "error" for fault in found.checked.diagnostics)
        shelves = {"released": path in released_styles(), "expansion": path in expansion_styles()}
        entries.append({"bundled": name, **_summary(found), "errors": errors, **shelves})
    return entries


def _summary(found: Found) -> dict[str, Any]:
    """Only entries with the same `rules` can fight each other."""
    return {
        "kind": found.kind,
        "name": found.data.get("name") or found.path.stem,
        "description": _description(found),
        "color": found.data.get("color"),
        "rules": rules_key(found),
        **({"over": bool(found.value.result)} if isinstance(found.value, SavedFight) else {}),
        **listing_of(found.value),
    }


def _description(found: Found) -> str:
    if isinstance(found.value, SavedFight):
        return progress_words(found.value)
    if not isinstance(style := found.value, Style):
        return str(found.data.get("description", ""))
    return icons_spelled_out(style.description, (style.offense.palette, style.defense.palette))


def _open(call: Call) -> dict[str, Any]:
    name = call.get("path", str)
    stored = call.folder.read(name)
    faults = read_document(call.folder.path(name)).diagnostics if stored.text is None else ()
    return {
        "text": stored.text,
        "version": stored.version,
        "faults": [fault_json(fault, call.folder) for fault in faults],
    }


def _save(call: Call) -> dict[str, Any] | Response:
    """`version` is the one that the edit began from; null if there was no file."""
    name, text = call.get("path", str), call.get("text", str)
    try:
        stored = call.folder.save(
            name, text, call.get("version", str, "") or None, utf8=_utf8(call)
        )
    except Conflict as conflict:
        theirs = {"text": conflict.stored.text, "version": conflict.stored.version}
        return json_response({"error": f"{name} has changed on disk", **theirs}, 409)
    return {"version": stored.version}


def _utf8(call: Call) -> bool | None:
    return None if call.values.get("utf8") is None else call.get("utf8", bool)


def _create(call: Call) -> dict[str, Any]:
    """A starter of some `kind`; or, given `text`, a copy beside the file `path`."""
    folder, in_use = call.folder, call.unsaved()
    if "text" in call.values:
        original, text = folder.path(call.get("path", str)), call.get("text", str)
        file = folder.free_name(f"{original.stem}-copy", original.parent, in_use)
        copy_of = folder.name(original)
    else:
        starter = call.choice("kind", {n: k.starter for n, k in KINDS.items() if k.starter})
        name = starter_name(call.get("name", str))
        source = found_of(call.part("source")) if call.values.get("source") else None
        text = starter(name, folder.root, source)
        file = folder.free_name(starter_path(name, None).stem, folder.root, in_use)
        copy_of = folder.name(source.path) if source and not is_bundled(source.path) else ""
    try:
        folder.save(file, text, None, utf8=_utf8(call), copy_of=copy_of)
    except Conflict:
        raise InputError(f"{file} has only just appeared; try again") from None
    return {"path": file}


routes = [
    route("GET", "/api/files", _list_files),
    route("POST", "/api/files/list", _list_files),
    route("POST", "/api/files", _create),
    route("GET", "/api/file", _open),
    route("PUT", "/api/file", _save),
    route("POST", "/api/check", lambda call: draft_of(call).as_json()),
]
