"""What was recorded and is no longer given. Anything may be added."""

import re
from collections.abc import Iterator
from typing import Any

_BOX_OR_NUMBER = re.compile(r"\d+[a-z]?")
# Objects whose keys are symbols or names, which come and go with the play.
_TABLES = ("thrown", "landed", "stopped", "by_symbol")
# Lists that a search or the solver may rightly leave empty.
_LISTS_BY_CHANCE = re.compile(r"\b(edits|payments|changes|useless)\b")
# Keys that they may leave out: a table's rows, a tuned track's links, either form of an edit.
_KEYS_BY_CHANCE = re.compile(
    rf"\.({'|'.join(_TABLES)})\.\*$|^(tune|tuning) .*\.links|\.edits\[\]\.(boxes|link)"
)
_TYPES = {
    **{type(None): "null", bool: "boolean", int: "integer", float: "number"},
    **{str: "string", list: "array", dict: "object"},
}


def lost(recorded: Any, now: Any, where: str = "") -> Iterator[str]:
    """Objects may gain keys, and lists may gain items. Every other value must stay."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        for key, value in recorded.items():
            if key in now:
                yield from lost(value, now[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(recorded, list) and isinstance(now, list):
        if len(recorded) == len(now):
            for place, pair in enumerate(zip(recorded, now, strict=True)):
                yield from lost(*pair, f"{where}/{place}")
            return
        rest = iter(now)
        for value in recorded:
            if all(any(lost(value, other)) for other in rest):
                yield f"{where} has lost {value!r}"
                return
    elif recorded != now or isinstance(recorded, bool) != isinstance(now, bool):
        yield f"{where} was {recorded!r}, and is {now!r}"


class Keys:
    """The path of every key in some JSON answers, with the types of its values.

    An item with a `kind`, such as an event, is the same wherever it turns up in its game, and so
    has a group of its own.
    """

    def __init__(self) -> None:
        self._groups: dict[str, dict[str, set[str]]] = {}

    def add(self, group: str, value: Any, game: str = "Turbo") -> None:
        self._add(game, group, value, "", "")

    def _add(self, game: str, group: str, value: Any, path: str, name: str) -> None:
        self._groups.setdefault(group, {}).setdefault(path or ".", set()).add(_TYPES[type(value)])
        if isinstance(value, dict):
            for key, item in value.items():
                step = "*" if name in _TABLES or _BOX_OR_NUMBER.fullmatch(key) else key
                self._add(game, group, item, f"{path}.{step}", key)
        elif isinstance(value, list):
            for item in value:
                if isinstance(item, dict) and isinstance(item.get("kind"), str):
                    self._add(game, group, {"kind": item["kind"]}, f"{path}[]", name)
                    owner = f"{game}'s " if name == "events" else ""
                    self._add(game, f"{owner}{name} of kind {item['kind']}", item, "", "")
                else:
                    self._add(game, group, item, f"{path}[]", name)

    def as_record(self) -> dict[str, dict[str, list[str]]]:
        return {
            group: {path: sorted(types) for path, types in sorted(paths.items())}
            for group, paths in sorted(self._groups.items())
        }

    def lost(self, recorded: dict[str, dict[str, list[str]]]) -> Iterator[str]:
        for group, paths in recorded.items():
            for path, types in paths.items():
                now = self._groups.get(group, {}).get(path)
                if now is None and not self._absent_by_chance(group, path):
                    yield f"{group}: {path} is gone"
                elif now and not _fit(now, set(types)):
                    yield f"{group}: {path} was {types}, and is {sorted(now)}"

    def _absent_by_chance(self, group: str, path: str) -> bool:
        if _LISTS_BY_CHANCE.match(group):
            return group not in self._groups
        if _KEYS_BY_CHANCE.search(f"{group} {path}"):
            return True
        holder, bracket, _ = path.partition("[]")
        empty = holder + bracket not in self._groups.get(group, {})
        return bool(bracket and empty and _LISTS_BY_CHANCE.search(holder))


def _fit(now: set[str], recorded: set[str]) -> bool:
    """Whether a reader of the recorded types can read today's."""
    if recorded == {"null"}:
        return True
    allowed = recorded | ({"integer"} if "number" in recorded else set())
    return now <= allowed and now != {"null"}
