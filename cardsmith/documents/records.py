"""Typed records, dataclasses or named tuples, and reading checked data into them."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cache
from inspect import get_annotations
from types import UnionType
from typing import Any, ClassVar, Literal, TypeVar, cast, dataclass_transform, get_args, get_origin

Record = TypeVar("Record")


def read_record(kind: type[Record], data: Mapping[str, Any], **ready: Any) -> Record:
    """Each field from the key of its name: `per_fate` from `per-fate` too, `except_` from `except`.

    A field with no key keeps its default, and a key with no field is passed over. The fields in
    `ready` are taken as they are.
    """
    given = {key.replace("-", "_"): value for key, value in data.items()}
    hints = _hints(cast(Hashable, kind))
    fields = ((name, name.rstrip("_"), hint) for name, hint in hints.items())
    wanted = given.keys() - ready.keys()
    read = {name: _read(hint, given[key]) for name, key, hint in fields if key in wanted}
    return kind(**read, **ready)


@cache
def _hints(kind: Any) -> dict[str, Any]:
    return {
        name: hint for base in kind.__mro__[::-1] for name, hint in get_annotations(base).items()
    }


def _read(hint: Any, value: Any) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any or origin is Literal or value is None:
        return value
    if origin is UnionType:  # only `X | None`
        return _read(parts[0], value)
    if origin is Mapping:
        return {_read(parts[0], key): _read(parts[1], part) for key, part in value.items()}
    if origin in (tuple, frozenset):
        return origin(_read(parts[0], part) for part in value)
    return read_record(hint, value) if isinstance(value, Mapping) else hint(value)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class FrozenRecord:
    """The base of a family of dataclasses that never change, such as a game's events."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    _enforced: ClassVar[bool] = True  # when the program runs, and not only by mypy

    def __init_subclass__(cls) -> None:
        dataclass(frozen=cls._enforced)(cls)
