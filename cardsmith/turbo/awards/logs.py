"""A fight's JSON log, as any release wrote it."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.in_use import open_to_read
from cardsmith.documents.limits import FORMAT
from cardsmith.documents.reads import report_read
from cardsmith.documents.sizes import KEPT_BY, MAX_SAVED_GAME_BYTES
from cardsmith.documents.source import Position, Source, decode
from cardsmith.turbo.rules.awards import Combatant, chief_poisoner

Log = dict[str, Any]

_NAME, _COUNT = {"type": "string", "minLength": 1}, {"type": "integer", "minimum": 0}
_CORNER = {
    "type": "object",
    "required": ["name", "life", "standing", "max_life", "max_spirit"],
    "properties": {
        "name": _NAME,
        "life": _COUNT,
        "standing": {"type": "boolean"},
        "score": _COUNT,
        "knocked_out_by": {"type": ["string", "null"]},
    },
}
_NAMED = dict.fromkeys(("kind", "fighter", "attacker", "defender", "chaser"), _NAME)
_EVENTS = {
    "type": "array",
    "items": {"type": "object", "properties": {**_NAMED, "events": {"$ref": "#/$defs/events"}}},
}
# Only what is read here.
_SHAPE = {
    "$defs": {"events": _EVENTS},
    "type": "object",
    "required": ["sides", "events", "reason"],
    "properties": {
        "format": _COUNT,
        "id": {"type": "string", "pattern": r"^[\w-]{1,64}\Z"},
        "name": {"type": ["string", "null"]},
        "sides": {
            "type": "array",
            "minItems": 2,
            "maxItems": 2,
            "items": {"type": "array", "minItems": 1, "items": _CORNER},
        },
        "events": {"$ref": "#/$defs/events"},
    },
}
_WHAT_TO_GIVE = "give a saved fight, or a file that 'cardsmith fight --log' wrote"


def read_log(path: Path) -> Log | None:
    """None for a file that is not JSON at all. The reader of YAML says what is wrong with that."""
    if not may_read(path) or not path.is_file():
        return None
    report_read(path)
    try:
        with open_to_read(path) as stream:
            data = stream.read(MAX_SAVED_GAME_BYTES + 1)
        if len(data) > MAX_SAVED_GAME_BYTES:
            raise InputError(f"{path} is past the limit of {MAX_SAVED_GAME_BYTES // 10**6} MB")
        text = decode(data)[0].lstrip("\ufeff")
    except (OSError, UnicodeError):
        return None
    is_json = path.suffix.lower() == ".json" or re.match(r'\s*\{\s*"', text)
    if not is_json or text.startswith(KEPT_BY):
        return None
    try:
        log: Log = json.loads(text, parse_float=_number)
        flaw = _flaw(log)
    except json.JSONDecodeError as error:
        at, source = Position(error.lineno, error.colno), Source(path, text.replace("\r", ""))
        fault = source.fault(at, "syntax", "this log is damaged or cut short", _WHAT_TO_GIVE)
        raise InputError(diagnostics=[fault]) from None
    except (RecursionError, ValueError):
        flaw = "it cannot be read"
    if flaw:
        raise InputError(f"{path} is not a Turbo fight's log, as {flaw}; {_WHAT_TO_GIVE}")
    if log.get("format", FORMAT) > FORMAT:
        raise InputError(f"{path} was made for a newer cardsmith; update cardsmith")
    return log


def _number(text: str) -> float:
    """A program that saves 3 as 3.0 has not made another fight of it."""
    return int(number) if (number := float(text)).is_integer() else number


def _flaw(log: Any) -> str | None:
    from jsonschema import Draft202012Validator  # slow to load

    if error := next(Draft202012Validator(_SHAPE).iter_errors(log), None):
        where = error.json_path.removeprefix("$").removeprefix(".")
        return f"'{where}' is not as cardsmith writes it" if where else "it tells of no such fight"
    names = [corner["name"] for side in log["sides"] for corner in side]
    return "two of its fighters have one name" if len(set(names)) < len(names) else None


def identity_of(log: Log) -> str:
    """A saved fight has its own. Any other is known by its dice, which a replay rolls again.

    Receipts in users' files hold this, so it must never change.
    """
    if "id" in log:
        return str(log["id"])
    ends = [[(corner["name"], corner["life"]) for corner in side] for side in log["sides"]]
    faces = [event.get("roll") for event in log["events"] if event.get("kind") == "rolled"]
    facts = json.dumps([log.get("seed"), log.get("number"), ends, faces], sort_keys=True)
    return hashlib.sha256(facts.encode()).hexdigest()[:12]


def combatants_in(log: Log) -> tuple[Combatant, ...]:
    corners = [(team, corner) for team, side in enumerate(log["sides"]) for corner in side]
    stems = {corner["name"]: re.sub(r" \d+$", "", corner["name"]) for _, corner in corners}
    namesakes, felled_by = Counter(stems.values()), dict(_knock_outs(log["events"]))
    return tuple(
        Combatant(
            name := corner["name"],
            stems[name] if namesakes[stems[name]] > 1 else name,
            team,
            "standing" if corner["standing"] else "left" if corner["life"] else "knocked out",
            int(corner["score"]) if "score" in corner else None,
            corner.get("knocked_out_by", felled_by.get(name)),
        )
        for team, corner in corners
    )


def _knock_outs(events: list[Log]) -> Iterator[tuple[str, str]]:
    """Who fell to whom, which the first release told only in its events."""
    venom: defaultdict[str, dict[str, int]] = defaultdict(dict)
    cause = ""
    for event in events:
        match event:
            case {"kind": "beat", "attacker": attacker, "defender": defender, "events": parts}:
                for part in parts:
                    match part:
                        case {"kind": "hit", "venom": int(dose)} if dose:
                            venom[defender][attacker] = venom[defender].pop(attacker, 0) + dose
                        case {"kind": "knocked-out", "fighter": fallen}:
                            yield fallen, attacker if fallen == defender else defender
            case {"kind": "venom-bit", "fighter": fallen}:
                cause = chief_poisoner(venom[fallen])
            case {"kind": "ran", "chaser": chaser}:
                cause = chaser
            case {"kind": "knocked-out", "fighter": fallen}:
                yield fallen, cause
