"""A form, as data. The page draws it, and knows nothing of either game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from cardsmith.documents.document import Document
from cardsmith.documents.schemas import schema_of
from cardsmith.documents.source import KeyPath
from cardsmith.words import label_of, match

Json = dict[str, Any]
Control = Literal[
    "text", "prose", "number", "select", "radios", "check", "checks", "file", "picture", "gallery"
]
T = TypeVar("T")


def option(value: Any, label: str, hint: str = "") -> Json:
    return {"value": value, "label": label, "hint": hint}


def purse(title: str, left: int, available: int | None = None, *, section: str = "") -> Json:
    """What is left of a budget or, with no `available`, a plain figure."""
    return {"title": title, "left": left, "available": available, "section": section}


def section(title: str, *groups: Json, note: str = "", closed: bool = False) -> Json:
    return {"title": title, "note": note, "closed": closed, "groups": groups}


def group(fields: Iterable[Json], keys: KeyPath = (), title: str = "") -> Json:
    """Fields side by side. Faults at `keys` that lie on none of them are shown with the group."""
    return {"keys": keys, "title": title, "fields": list(fields)}


def recorder(request: str, label: str, action: str, kinds: Iterable[str], **more: Any) -> Json:
    """A menu of the files of some kinds. Its button sends the chosen one under `request`."""
    record = {"request": request, "label": label, "action": action, "kinds": list(kinds), **more}
    return {**group([]), "record": record}


def entries(
    keys: KeyPath, title: str, noun: str, rows: Iterable[Json], additions: Iterable[Json]
) -> Json:
    """A list. Each of `additions` is an option whose value is the entry to append."""
    return {
        "keys": keys,
        "title": title,
        "noun": noun,
        "rows": list(rows),
        "additions": list(additions),
    }


def row(keys: KeyPath, title: str, fields: Iterable[Json], price: str = "") -> Json:
    return {"keys": keys, "title": title, "price": price, "fields": list(fields)}


def name_key(entry: KeyPath) -> str:
    """The key that an entry stands for when it is written as one word."""
    return "type" if entry[-2:-1] == ("weapons",) else "name"


@dataclass(frozen=True)
class Form:
    """Makes fields from a file's data, with the bounds and descriptions of its schema."""

    document: Document

    def value(self, keys: KeyPath) -> Any:
        value: Any = self.document.data
        for depth, key in enumerate(keys):
            if isinstance(value, str) and depth and isinstance(keys[depth - 1], int):
                value = {name_key(keys[:depth]): value}
            try:
                value = None if isinstance(value, str) else value[key]
            except (LookupError, TypeError):
                return None
        return value

    def places(self, keys: KeyPath) -> list[KeyPath]:
        """Where each entry of a list is."""
        return [(*keys, index) for index in range(len(self.value(keys) or ()))]

    def new_name(self, keys: KeyPath, noun: str, key: str = "name") -> str:
        """`Skill 3`, for a list's next entry, which none in it is called already."""
        places = self.places(keys)
        taken = [self.value((*at, key)) or "" for at in places]
        names = (f"{label_of(noun)} {number}" for number in count(len(places) + 1))
        return next(name for name in names if not match(name, taken))

    def schema(self, keys: KeyPath) -> Mapping[str, Any]:
        schema: Any = schema_of(self.document.kind)
        for key in keys:
            whole = next((s for s in schema.get("anyOf", ()) if "properties" in s), schema)
            if isinstance(key, int):
                schema = whole["items"]
            else:
                schema = whole.get("properties", {}).get(key) or whole["additionalProperties"]
        return dict(schema)

    def about(self, *keys: str) -> str:
        return str(self.schema(keys).get("description", ""))

    def field(self, control: Control, keys: KeyPath, label: str = "", **more: Any) -> Json:
        """`default` stands in while the file has no value, and is not written to it."""
        schema = self.schema(keys)
        bounds = {"min": "minimum", "max": "maximum", "maxlength": "maxLength"}
        return {
            "control": control,
            "keys": keys,
            "label": label or label_of(str(keys[-1])),
            "value": self.value(keys),
            **{name: schema[key] for name, key in bounds.items() if key in schema},
            **more,
        }

    def copies_field(self) -> Json:
        return self.field("number", ("copies",), "Copies to print", default=1)

    def rules_field(self) -> Json:
        return self.field("file", ("rules",), kind="ruleset", blank="The project's, or the default")


@dataclass(frozen=True)
class Edit(Generic[T]):
    """One `set`, `append` or `remove` at some keys, with the file and its thing on either side."""

    verb: str
    keys: KeyPath
    old_form: Form
    before: T
    form: Form
    after: T


class Sequel(NamedTuple):
    """A value that must follow an edit. None takes the key out, and `note` is for the user."""

    keys: KeyPath
    value: Any
    note: str = ""
