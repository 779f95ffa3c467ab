"""Which part of a schema a piece of YAML stands for, however loosely it was typed."""

import re
from collections.abc import Callable
from typing import Any

from cardsmith.documents.nodes import Entries, Items, Node, Scalar
from cardsmith.documents.schemas import Schema
from cardsmith.documents.source import Position
from cardsmith.words import hyphenated, keyword, match, nearest

ANYTHING: Schema = {}
# Of keys that a user makes up, by their format.
_SPELLINGS: dict[str, Callable[[str], str]] = {"keyword": keyword, "word": hyphenated}

# Words that people reach for, each with the keys that may be meant. Spelling would not find them.
_OTHER_WORDS = {
    **dict.fromkeys(("name", "title"), ("label", "name", "source")),
    **dict.fromkeys(("description", "text", "flavor", "flavour", "notes"), ("text", "description")),
    **dict.fromkeys(("image", "picture", "art", "photo"), ("icon", "art", "portrait")),
    **dict.fromkeys(("base", "based-on", "type", "extends"), ("like",)),
    **dict.fromkeys(("heal", "heals", "lifesteal", "regain"), ("drain",)),
    **dict.fromkeys(("path", "boxes", "combo"), ("marking",)),
    **dict.fromkeys(("file", "who"), ("source",)),
    **dict.fromkeys(("number", "copies", "amount", "quantity"), ("count",)),
    **dict.fromkeys(("hp", "health", "hit-points"), ("life",)),
    **dict.fromkeys(("players", "heroes", "pcs", "allies"), ("party",)),
    **dict.fromkeys(("enemies", "opponents", "monsters", "npcs"), ("foes",)),
    "track": ("side",),
}


def choices_of(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def type_of(schema: Schema) -> str:
    """A choice of words need not say that it is text."""
    return str(schema.get("type", "string"))


def branch_for(node: Node, schema: Schema) -> Schema:
    """Of a schema's `anyOf`, the branch for a list or a group if it is one, or else the first."""
    branches: list[Schema] = schema.get("anyOf", [schema])
    shape = {Items: "array", Entries: "object"}.get(type(node))
    return next((branch for branch in branches if type_of(branch) == shape), branches[0])


def as_items(node: Node, schema: Schema) -> list[Node] | None:
    """A list's entries. One entry needs no brackets, and keywords need only commas."""
    if isinstance(node, Items):
        return node.items
    inner = branch_for(node, schema["items"])
    if isinstance(node, Entries):
        return [node] if type_of(inner) == "object" and not _by_name(node, schema) else None
    if isinstance(node, Scalar) and (node.blank or node.null):
        return []
    if type_of(inner) == "array":
        return None
    if not splits_at_commas(node, schema):
        return [node]
    line, column = node.at
    words = re.finditer(r"[^,\s][^,]*", node.text)
    return [
        Scalar(Position(line, column + word.start()), node.start, node.end, word[0], "'")
        for word in words
    ]


def _by_name(node: Entries, schema: Schema) -> bool:
    """Whether a list that has an example to offer was written as `name: value` lines."""
    keys = (nearest_key(key.text, branch_for(node, schema["items"])) for key, _ in node.entries)
    return "examples" in schema and not any(keys)


def splits_at_commas(node: Node, schema: Schema) -> bool:
    """Whether a list's entries are keywords or numbers, which hold no comma of their own."""
    inner = branch_for(node, schema["items"])
    is_word = inner.get("format") in ("keyword", "word")
    return bool(choices_of(inner) or is_word or type_of(inner) == "integer")


def known_keys(schema: Schema) -> list[str]:
    return [*schema.get("properties", ()), *choices_of(schema.get("propertyNames", ANYTHING))]


def find_key(typed: str, schema: Schema) -> tuple[str, Schema | None]:
    properties = schema.get("properties", {})
    key = typed if typed in properties else match(typed, known_keys(schema))
    if key is not None and key in properties:
        return key, properties[key]
    names = schema.get("propertyNames", ANYTHING)
    if key is None and choices_of(names):
        return typed, None
    spell = _SPELLINGS.get(names.get("format", ""), str.strip)
    return key or spell(typed), schema["additionalProperties"] or None


def parents_of(typed: str, schema: Schema) -> list[str]:
    """The keys one level down under which this key would be known."""
    children = schema.get("properties", {}).items()
    return [key for key, inner in children if match(typed, known_keys(inner))]


def nearest_key(typed: str, schema: Schema) -> str | None:
    """The known key that this is another word for, or else a slip for."""
    known = known_keys(schema)
    meant = (key for key in _OTHER_WORDS.get(keyword(typed), ()) if key in known)
    return next(meant, None) or nearest(typed, known)


def meant_key(typed: Scalar, schema: Schema) -> str:
    """The key that a slip stands for, so that it is not reported as missing too."""
    return nearest_key(typed.text, schema) or typed.text


def rejoined(node: Entries) -> list[tuple[Scalar, Node]]:
    """Between braces, YAML splits `score: 3,500` in two at the comma."""
    if not node.flow:
        return node.entries
    entries: list[tuple[Scalar, Node]] = []
    for key, value in node.entries:
        last = entries[-1][1] if entries else None
        if (
            isinstance(last, Scalar)
            and isinstance(value, Scalar)
            and value.blank
            and re.fullmatch(r"[+-]?[0-9,]+,[0-9]+", f"{last.text},{key.text}")
            and key.start == last.end + 1
        ):
            whole = Scalar(last.at, last.start, key.end, f"{last.text},{key.text}")
            entries[-1] = (entries[-1][0], whole)
        else:
            entries.append((key, value))
    return entries
