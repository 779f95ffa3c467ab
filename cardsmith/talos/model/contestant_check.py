"""The point-buy, and growth since."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.document import Document
from cardsmith.documents.looks import named_focus, named_picture
from cardsmith.documents.rulesets import Ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.contestant_data import growth_from, make_contestant, named_entries
from cardsmith.talos.model.growth import condition_fault, growth_fault, technique_fault
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.names import plain
from cardsmith.words import counted, quoted


def check_contestant(document: Document, ruleset: Ruleset) -> Checked[Contestant]:
    contestant = make_contestant(document.data, ruleset, document.path)
    portrait, focus = named_picture(document, ("portrait",)), named_focus(document, ("portrait",))
    contestant = replace(contestant, portrait=portrait.value, portrait_focus=focus)
    faults = (
        *portrait.diagnostics,
        *_spending_faults(document, contestant),
        *_ability_faults(document, contestant),
        *_technique_faults(document, contestant),
        *_repeated_names(document),
        *_growth_faults(document, contestant),
    )
    return Checked(contestant, faults)


def _spending_faults(document: Document, contestant: Contestant) -> Iterator[Diagnostic]:
    # With a price missing, any total would only mislead.
    if any(document.faulty(key) for key in ("stats", "abilities", "techniques")):
        return
    ledger = ledger_of(contestant)
    spent = f"{contestant.name or 'this contestant'} spends {ledger.spent} of {ledger.points}"
    if ledger.points_left < 0:
        costs = ", ".join(f"{line.item} {line.cost}" for line in ledger.build if line.cost)
        over = counted(-ledger.points_left, "point")
        fix = f"save {over} by lowering a stat, or dropping an ability or technique"
        message = f"{spent} build points ({costs})"
        yield document.error(("stats",), "points-overspent", message, fix, at_key=True)
    elif ledger.points_left:
        message = f"{spent} build points, and what is not spent now is lost"
        fix = f"spend {ledger.points_left} more on a stat, an ability or a technique"
        yield document.warning(("stats",), "points-unspent", message, fix, at_key=True)


def _ability_faults(document: Document, contestant: Contestant) -> Iterator[Diagnostic]:
    build = contestant.rules.build
    low, high = build.min_ability_cost, build.max_ability_cost
    entries = named_entries(document.data, "abilities").items()
    for (index, entry), ability in zip(entries, contestant.build.abilities, strict=True):
        at = ("abilities", index, "inflicts")
        if not document.faulty(*at) and (reason := condition_fault(ability, contestant.rules)):
            yield document.error(_inflicted(at, entry), *reason)
        if not low <= entry.get("cost", low) <= high:
            message = f"{quoted(entry['name'])} costs {entry['cost']}; most cost {low} to {high}"
            fix = "check the price with the GM"
            yield document.warning(("abilities", index, "cost"), "ability-cost", message, fix)
    if not contestant.abilities and not document.faulty("abilities"):
        fix = "add one under 'abilities:', such as '- {name: Steam Fist, cost: 2}'"
        message = "there is no ability, and most contestants need one"
        fault = document.warning(("abilities",), "no-ability", message, fix, at_key=True)
        yield fault.in_a_form("press Add ability")


def _inflicted(at: KeyPath, entry: Mapping[str, Any]) -> KeyPath:
    """Where the condition is named, in the long form or the short."""
    return at if isinstance(entry["inflicts"], str) else (*at, "condition")


def _technique_faults(document: Document, contestant: Contestant) -> Iterator[Diagnostic]:
    if document.faulty("abilities"):
        return
    indexes, abilities = named_entries(document.data, "techniques"), contestant.build.abilities
    for index, technique in zip(indexes, contestant.build.techniques, strict=True):
        if reason := technique_fault(technique, abilities):
            yield document.error(("techniques", index, "ability"), *reason)
        elif not technique.ability and (able := [a for a in abilities if a.effects]):
            message = f"{quoted(technique.name)} names no ability, so it brings no effects"
            fix = f"say which it builds on, as in 'ability: {able[0].name}'"
            fault = document.warning(("techniques", index), "loose-technique", message, fix)
            yield fault.in_a_form("choose the ability that it builds on")


def _repeated_names(document: Document) -> Iterator[Diagnostic]:
    # A GM calls on impulses and goals by name alone, so those two share their names.
    for keys in (("abilities",), ("techniques",), ("impulses", "goals"), ("machines",)):
        lines: dict[str, int] = {}
        for key in keys:
            for index, entry in named_entries(document.data, key).items():
                at, name = (key, index), plain(entry["name"])
                if name in lines:
                    message, fix = (
                        f"{quoted(entry['name'])} is already listed",
                        "rename or remove one",
                    )
                    where = f"{message}, on line {lines[name]}"
                    yield document.error(at, "repeated-name", where, fix).in_a_form(fix, message)
                lines.setdefault(name, document.position(at).line)


def _growth_faults(document: Document, contestant: Contestant) -> Iterator[Diagnostic]:
    if any(document.faulty(key) for key in ("stats", "abilities")):
        return
    so_far = replace(contestant, growth=())
    for index, entry in enumerate(document.data.get("growth", ())):
        if document.faulty("growth", index):
            return
        if (growth := growth_from(entry or {})) is None:
            message = "each entry under 'growth' must name exactly one gain"
            fix = "write {stat: power}, {technique: NAME} or {ability: NAME, ranks: 2}"
            fault = document.error(("growth", index), "bad-growth", message, fix)
            yield fault.in_a_form("name it, or remove it and add another", "this is not one gain")
        elif "cost" in entry and isinstance(entry.get("ranks"), int):
            message = "'cost' and 'ranks' both give this ability's price"
            fix = "keep 'cost'; to replace ranks, write 'ranks: {power: A}'"
            fault = document.error(("growth", index, "ranks"), "bad-growth", message, fix)
            yield fault.in_a_form("remove this gain, and add it again", "it has two prices")
        elif reason := growth_fault(so_far, growth):
            at: KeyPath = ("growth", index)
            if isinstance(growth, Ability) and reason == condition_fault(growth, so_far.rules):
                at = _inflicted((*at, "inflicts"), entry)
            yield document.error(at, *reason)
        else:
            so_far = replace(so_far, growth=(*so_far.growth, growth))
