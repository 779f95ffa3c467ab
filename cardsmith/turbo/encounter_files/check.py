"""Builds an encounter from its file, and places every fault on the entry that has it."""

from collections import Counter
from collections.abc import Iterator

from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.rulesets import Ruleset
from cardsmith.project.reader import Reader
from cardsmith.resources import is_bundled
from cardsmith.turbo.encounter_files.entries import Entry, count_of, entries_of, named_by
from cardsmith.turbo.model.encounter import MAX_TEAM, SIDES, Encounter, Group
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.rules.corner import corners_of
from cardsmith.turbo.rules.pools import unrollable
from cardsmith.words import quoted

Placed = list[tuple[Entry, Group]]
# A side a little too large is still given as a draft, so that an editor can show it.
_LARGEST_DRAFT = 10 * MAX_TEAM


def check_encounter(document: Document, ruleset: Ruleset) -> Checked[Encounter]:
    """An entry that cannot be used is left out of the draft."""
    reader, faults = Reader(), list[Diagnostic]()
    placed: Placed = []
    for entry in entries_of(document):
        files = named_by(entry)
        faults += files.diagnostics
        for file in files.value or ():
            fighter = _fighter(entry, file, ruleset, reader)
            faults += fighter.diagnostics
            if fighter.value:
                placed.append((entry, _group(entry, file, fighter.value)))
                faults += _start_faults(entry, fighter.value)
    party, foes = (tuple(g for entry, g in placed if entry.side == side) for side in SIDES)
    name = " ".join(document.data.get("name", "").split())
    about = document.data.get("description", "")
    encounter = Encounter(name, party, foes, about, document.path, ruleset)
    faults += (*_size_faults(document, placed), *_repeats(placed))
    if sum(group.count for _, group in placed) > _LARGEST_DRAFT:
        return Checked(None, tuple(faults))
    if Checked(encounter, tuple(faults)).ok and party and foes:
        faults += _pool_faults(encounter, placed)
    return Checked(encounter, tuple(dict.fromkeys(faults)))


def members_ruleset(document: Document) -> Checked[Ruleset] | None:
    """The first house rules among its members, which an encounter follows if it names none."""
    reader = Reader()
    for entry in entries_of(document):
        for file in named_by(entry).value or ():
            rules = None if is_bundled(file.path) else reader.rules_for(file)
            if rules and rules.value and rules.value.path:
                return rules
    return None


def _fighter(entry: Entry, file: Document, ruleset: Ruleset, reader: Reader) -> Checked[Fighter]:
    own = _own_rules(entry, file, ruleset, reader)
    if own.value and own.value != ruleset:
        return Checked(None, (_conflict(entry, file, own.value, ruleset),))
    checked = reader.check_under(file, own, file.diagnostics)
    if isinstance(checked.value, Style):
        return Checked(standard_fighter(checked.value) if checked.ok else None, checked.diagnostics)
    return checked


def _own_rules(entry: Entry, file: Document, ruleset: Ruleset, reader: Reader) -> Checked[Ruleset]:
    """Bundled fighters come to the table, and so do all who name no rules if the encounter does."""
    if ruleset.forced or is_bundled(file.path):
        return Checked(ruleset)
    if "rules" in entry.document.data:
        return reader.named_rules(file) or Checked(ruleset)
    return reader.rules_for(file)


def _conflict(entry: Entry, file: Document, own: Ruleset, ruleset: Ruleset) -> Diagnostic:
    its, ours = (
        f"the rules in {rules.path.name}" if rules.path else "the default rules"
        for rules in (own, ruleset)
    )
    who = quoted(file.data.get("name", file.path.stem))
    message = f"{who} is under {its}, and the encounter under {ours}, so they cannot meet"
    fix = "give this file and its fighters the same 'rules:', or choose one for all with --rules"
    return entry.error("rules-conflict", message, fix).in_a_form("give them the same ruleset")


def _group(entry: Entry, file: Document, fighter: Fighter) -> Group:
    given = entry.data
    return Group(
        fighter, count_of(entry, file), given.get("life"), given.get("spirit"), entry.place
    )


def _start_faults(entry: Entry, fighter: Fighter) -> Iterator[Diagnostic]:
    for stat in ("life", "spirit"):
        if (start := entry.data.get(stat, 0)) > (most := getattr(fighter.stats, stat)):
            message = f"{fighter.name} cannot start with {start} {stat}, as its maximum is {most}"
            fix = f"give {most} or less, or raise {stat} in the fighter's own file"
            at = (entry.side, entry.place, stat)
            yield entry.document.error(at, "over-maximum", message, fix)


def _size_faults(document: Document, placed: Placed) -> Iterator[Diagnostic]:
    for side, has in zip(SIDES, ("the party has", "the foes have"), strict=True):
        size = sum(group.count for entry, group in placed if entry.side == side)
        if size > MAX_TEAM:
            message = f"{has} {size:,} fighters, and the limit of a side is {MAX_TEAM}"
            fix = f"take {size - MAX_TEAM:,} out, or split it into two encounters"
            yield document.error((side,), "limit", message, fix, at_key=True)
        elif document.data.get(side) == []:
            fix = f"name at least one, as in {side}: [{'dock-thug' if side == 'foes' else 'kaede'}]"
            fault = document.error((side,), "empty-side", f"{has} no fighters", fix, at_key=True)
            yield fault.in_a_form("add at least one")


def _repeats(placed: Placed) -> Iterator[Diagnostic]:
    """NPCs and standard fighters come in any number, but there is one of each player's fighter."""
    seen = Counter[object]()
    first_side: dict[object, str] = {}
    for entry, group in placed:
        if (fighter := group.fighter).npc or fighter.standard:
            continue
        key = fighter.path and fighter.path.resolve()
        seen[key] += group.count
        if seen[key] > 1:
            across = first_side.get(key, entry.side) != entry.side
            where = "on both sides" if across else "in this encounter more than once"
            message = f"{fighter.name}, a player's fighter, is {where}"
            fix = "keep one, or make an NPC of the double"
            yield entry.document.warning(entry.at, "repeated-fighter", message, fix)
        first_side.setdefault(key, entry.side)


def _pool_faults(encounter: Encounter, placed: Placed) -> Iterator[Diagnostic]:
    corners = corners_of(encounter)
    entries = [entry for entry, group in placed for _ in range(group.count)]
    reported = set()
    for entry, corner in zip(entries, corners, strict=True):
        if entry.at not in reported and (excess := unrollable(corner, corners)):
            reported.add(entry.at)
            yield entry.error("limit", excess, "lower its stat or mass, or give it fewer allies")
