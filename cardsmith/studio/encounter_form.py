"""The encounter builder's form: a row for each entry of each side."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardsmith.documents.document import Document
from cardsmith.project.reader import Reader
from cardsmith.resources import is_bundled
from cardsmith.studio.drafts import Draft
from cardsmith.studio.forms import Form, Json, group, row, section
from cardsmith.turbo.encounter_files.entries import Entry, entries_of, named_by
from cardsmith.turbo.model.encounter import MAX_TEAM, SIDES, Encounter, Group
from cardsmith.words import counted, listed


def encounter_form(draft: Draft, faults: Sequence[Json]) -> Json:
    """A fault in a fighter's own file gets the `field` of the row that names that fighter."""
    form, entries = Form(draft.document()), list(entries_of(draft.document()))
    about = [
        form.field("text", ("name",)),
        form.rules_field(),
        form.field("prose", ("description",)),
    ]
    if foreign := [fault for fault in faults if fault["file"] != draft.name]:
        for entry in entries:
            files = _files_at_fault(draft, entry)
            for fault in (fault for fault in foreign if fault["file"] in files):
                fault.setdefault("field", (entry.side, entry.place))
    return {
        "about": section("The scene", group(about)),
        "sides": [_side(draft, team, entries) for team in range(len(SIDES))],
    }


def _files_at_fault(draft: Draft, entry: Entry) -> set[str]:
    named, folder = named_by(entry), draft.folder
    checks = (named, *(Reader().check(file.path) for file in named.value or ()))
    return {folder.name(folder.root / f.file) for checked in checks for f in checked.diagnostics}


def _side(draft: Draft, team: int, entries: Sequence[Entry]) -> Json:
    side, encounter = SIDES[team], draft.found.value or Encounter("", (), ())
    groups = (encounter.party, encounter.foes)[team]
    readable = {entry.place: entry for entry in entries if entry.side == side}
    rows = [
        _row(draft, readable[place], [g for g in groups if g.entry == place])
        if place in readable
        else row((side, place), f"entry {place + 1}", [])
        for place in range(len(draft.document().data.get(side, ())))
    ]
    size = len(encounter.side(team))
    summary = f"{counted(size, 'fighter')}, score {encounter.score(team):,}" if size else ""
    return {"keys": (side,), "title": side.title(), "summary": summary, "rows": rows}


def _row(draft: Draft, entry: Entry, groups: Sequence[Group]) -> Json:
    files = named_by(entry).value or []
    names = [group.fighter.name + f" × {group.count}" * (group.count > 1) for group in groups]
    # A folder brings each NPC's own number of copies.
    several = len(files) > 1 or any(g.count != entry.data.get("count", 1) for g in groups)
    title = groups[0].fighter.name if groups else entry.source
    if several:
        title = f"everyone in {entry.source.rstrip('/')}/"
    return {
        **row((entry.side, entry.place), title, _numbers(entry, groups, several)),
        "note": listed(names) if several else _strength(groups[0]) if groups else "",
        "several": several,
        "files": [_key(draft, file) for file in files],
    }


def _numbers(entry: Entry, groups: Sequence[Group], several: bool) -> Iterator[Json]:
    form, at = Form(entry.document), (entry.side, entry.place)
    count = form.field("number", (*at, "count"), default=1, max=MAX_TEAM)
    if several:
        # A folder's count is not of fighters: it brings all of them that many times over.
        size = sum(group.count for group in groups) // max(1, entry.data.get("count", 1))
        count |= {"label": "Sets", "price": f"of {counted(size, 'fighter')}" if size else ""}
    yield count
    for stat in ("life", "spirit"):
        full = {getattr(group.fighter.stats, stat) for group in groups}
        more: dict[str, Any] = {}
        if len(full) == 1:
            more = {"default": min(full), "max": min(full), "price": f"up to {min(full)}"}
        # Fighters of unlike strength have no one number to step down from.
        if more or stat in entry.document.keys_under(at):
            yield form.field("number", (*at, stat), **more)


def _strength(group: Group) -> str:
    fighter = group.fighter
    pools = f"offense {fighter.offense_pool}, defense {fighter.defense_pool}"
    return f"{fighter.style_name}, {pools}, armor {fighter.stats.armor}, score {fighter.score:,}"


def _key(draft: Draft, file: Document) -> str:
    """As the page's list of the folder knows the file."""
    return file.path.stem if is_bundled(file.path) else draft.folder.name(file.path)
