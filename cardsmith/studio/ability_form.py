"""The fields for an ability's effects, and the edits that they need."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardsmith.documents.kept import entry_data
from cardsmith.documents.source import KeyPath
from cardsmith.studio.forms import Form, Json, option
from cardsmith.talos.model.effects import Infliction, effects_from
from cardsmith.talos.model.names import find
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS, Rank
from cardsmith.words import capitalized, label_of

Change = tuple[str, KeyPath, Any]
_OWN_CONDITION = "my condition"
_STATS = [option(stat, label_of(stat)) for stat in ACTION_STATS]


def effect_fields(form: Form, at: KeyPath, rules: TalosRules) -> Iterator[Json]:
    """For the ability whose entry is at these keys."""
    reaches = [option(r, f"{r}: {rules.ranks[r].range}") for r in Rank]
    yield form.field("select", (*at, "range"), options=reaches, blank="Its user’s", narrow=True)
    ranks = [option(rank, rank) for rank in Rank]
    for stat in ACTION_STATS:
        keys = (*at, "ranks", stat.value)
        yield form.field("select", keys, options=ranks, blank="Its user’s", narrow=True)
    yield form.field("number", (*at, "heals"), hint="Light injuries, on a success.")
    yield form.field("number", (*at, "moves"), hint="Range bands, on a success.")
    yield form.field("number", (*at, "strain"), hint="Light injuries to its user, each use.")
    yield from _infliction(form, (*at, "inflicts"), rules)


def _inflicted(form: Form, at: KeyPath) -> Infliction | None:
    return effects_from({"inflicts": form.value(at)}).inflicts


def _infliction(form: Form, at: KeyPath, rules: TalosRules) -> Iterator[Json]:
    held = _inflicted(form, at)
    known = held and find(held.condition, rules.conditions)
    own = held.condition if held and not known else _OWN_CONDITION
    options = [option(name, capitalized(name)) for name in rules.conditions]
    yield form.field(
        "select",
        (*at, "condition"),
        "Inflicts",
        options=[*options, option(own, "A condition of your own")],
        value=held and (known or own),
        blank="Nothing",
    )
    if held is None:
        return
    if not known:
        yield form.field("text", (*at, "condition"), "The condition’s name", value=own)
    yield form.field("number", (*at, "value"), value=held.value, default=1)
    yield form.field("number", (*at, "rounds"), value=held.rounds, hint="If empty, until cured.")
    if held.effect or not known:
        yield from _own_condition(form, (*at, "effect"))


def _own_condition(form: Form, at: KeyPath) -> Iterator[Json]:
    yield form.field("number", (*at, "modifier"), "Added to rolls")
    yield form.field("number", (*at, "injuries"), "Injuries each round")
    yield form.field(
        "select",
        (*at, "check"),
        "Rolled before acting",
        options=_STATS,
        blank="Nothing",
        narrow=True,
    )
    yield form.field("number", (*at, "penalty"), "Penalty if that fails")
    yield form.field("check", (*at, "loses_action"), "Or the action is lost")
    yield form.field("checks", (*at, "stats"), "Only for", options=_STATS)


def effect_changes(form: Form, keys: KeyPath, value: Any, rules: TalosRules) -> list[Change] | None:
    """What setting a field comes to where an effect is written in short; else None."""
    if keys[2:3] == ("inflicts",) and len(keys) > 3:
        return _infliction_changes(form, keys, value, rules)
    if keys[2:3] != ("ranks",) or len(keys) != 4:
        return None
    at, held = keys[:3], form.value(keys[:3])
    if isinstance(held, int) and value:
        # A gain's price was written under `ranks`, and must make way.
        return [("set", (*keys[:2], "cost"), held), ("set", at, {keys[3]: value})]
    last = value is None and isinstance(held, Mapping) and set(held) == {keys[3]}
    return [("remove", at, None)] if last else None


def _infliction_changes(form: Form, keys: KeyPath, value: Any, rules: TalosRules) -> list[Change]:
    at, held = keys[:3], _inflicted(form, keys[:3])
    naming = keys[3] == "condition"
    if naming and value is None:
        return [("remove", at, None)]
    changes: list[Change] = []
    if held and isinstance(form.value(at), str):
        changes.append(("set", at, entry_data(held)))
    changes.append(("remove" if value is None else "set", keys, value))
    if naming and held and held.effect and find(str(value), rules.conditions):
        changes.append(("remove", (*at, "effect"), None))
    return changes
