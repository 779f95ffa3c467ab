"""The file of a fight: reading it, which replays it, and writing it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked, InputError
from cardsmith.documents.document import Document
from cardsmith.documents.kept import BrokenEntry, cut_short, verb_of
from cardsmith.documents.records import read_record
from cardsmith.documents.rulesets import Ruleset
from cardsmith.talos.model.injuries import Wounds
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play.calls import Call, Grow
from cardsmith.talos.play.records import (
    copied_contestants,
    read_growth,
    record_text,
    to_data,
)
from cardsmith.talos.play.saved_fight import MatchOf, SavedCall, SavedFight

KIND = "talos-fight"
CALLS = {call.__name__.lower(): call for call in Call.__subclasses__()}


def check_fight(document: Document, ruleset: Ruleset) -> Checked[SavedFight]:
    """`ruleset` goes unused: a fight keeps the rules that it began under."""
    if (faults := cut_short(document)) or document.faulty():
        return Checked(None, faults)
    data = document.data
    first, second = copied_contestants(document)
    wounds = [read_record(Wounds, each) for each in data.get("wounds", ())]
    try:
        saved = SavedFight(
            (first, second),
            data["seed"],
            Distance(data["distance"]),
            (wounds[0], wounds[1]) if wounds else (None, None),
            tuple(_step(index, entry) for index, entry in enumerate(data["calls"])),
            document.path,
            read_record(MatchOf, data["match"]) if "match" in data else None,
        )
        saved.history  # noqa: B018 (replaying is the check)
    except BrokenEntry as broken:
        return Checked(None, (broken.located(document, "calls", "call"),))
    return Checked(saved)


def fight_text(saved: SavedFight, path: Path | None = None) -> str:
    body: dict[str, Any] = {"seed": saved.seed, "distance": str(saved.distance)}
    if saved.match:
        body["match"] = to_data(saved.match)
    if any(saved.wounds):
        unhurt = Wounds(saved.contestants[0].rules.harm.stamina)
        body["wounds"] = [to_data(wounds or unhurt) for wounds in saved.wounds]
    body["calls"] = [step_data(step) for step in saved.steps]
    return record_text(KIND, "fight", saved.contestants, body, path)


def step_data(step: SavedCall) -> dict[str, Any]:
    extras = {"dice": list(step.dice), "note": step.note}
    verb = type(step.call).__name__.lower()
    return {verb: to_data(step.call), **{key: value for key, value in extras.items() if value}}


def _step(index: int, entry: Mapping[str, Any]) -> SavedCall:
    verb = verb_of(index, entry, CALLS)
    kind, data = CALLS[verb], entry[verb]
    try:
        ready = {"growth": read_growth(data["growth"])} if kind is Grow else {}
    except InputError as error:
        raise BrokenEntry(index, error.message) from None
    call = read_record(kind, data, **ready)
    return SavedCall(call, tuple(entry.get("dice", ())), entry.get("note", ""))
