"""Which part of a schema a piece of YAML stands for, however loosely it was typed."""

import re
from collections.abc import Callable
from typing import Any

from cardsmith.documents import values
from cardsmith.documents.nodes import Entries, Items, Node, Scalar
from cardsmith.documents.schemas import Schema
from cardsmith.documents.source import Position
from cardsmith.words import keyword, match, nearest

ANYTHING: Schema = {}
TYPE_PARSERS: dict[str, Callable[[str], Any]] = {
    "integer": values.parse_integer,
    "number": values.parse_number,
    "boolean": values.parse_answer,
}


def choices_of(schema: Schema) -> list[Any]:
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


def _types(schema: Schema) -> list[str]:
    if "type" in schema:
        return schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    if branches := schema.get("anyOf") or schema.get("oneOf"):
        return [wanted for branch in branches for wanted in _types(branch)]
    if "properties" in schema:
        return ["object"]
    if choices := choices_of(schema):
        names = {bool: "boolean", int: "integer", type(None): "null"}
        return [names.get(type(choice), "string") for choice in choices]
    return ["object", "array", "string"]


def _fits(node: Node, wanted: str) -> bool:
    if not isinstance(node, Scalar):
        return wanted == ("array" if isinstance(node, Items) else "object")
    if wanted in TYPE_PARSERS:
        try:
            TYPE_PARSERS[wanted](node.text)
        except values.BadValue:
            return False
        return True
    return wanted == "string" or (wanted == "null" and (node.null or node.blank))


def type_for(node: Node, schema: Schema) -> str:
    """Which of the schema's types to read the node as. Text is the last resort."""
    types = _types(schema)
    if len(types) == 1:
        return types[0]
    ranked = sorted(types, key=lambda wanted: wanted == "string")
    fallback = next((wanted for wanted in types if wanted != "null"), "null")
    return next((wanted for wanted in ranked if _fits(node, wanted)), fallback)


def branch_for(node: Node, branches: list[Schema]) -> Schema:
    wanted = type_for(node, {"anyOf": branches})
    fitting = [branch for branch in branches if wanted in _types(branch)]
    if len(fitting) > 1 and isinstance(node, Entries):
        return max(
            fitting, key=lambda b: sum(bool(find_key(k.text, b)[1]) for k, _ in node.entries)
        )
    if len(fitting) > 1 and isinstance(node, Scalar):
        named = (
            b for b in fitting if not choices_of(b) or match(node.text, map(str, choices_of(b)))
        )
        return next(named, fitting[0])
    branch = fitting[0]
    inner = branch.get("anyOf") or branch.get("oneOf")
    return branch_for(node, inner) if inner else branch


def as_items(node: Node, schema: Schema) -> list[Node] | None:
    """A list's entries. One entry needs no brackets, and keywords need only commas."""
    if isinstance(node, Items):
        return node.items
    inner = schema.get("items") or ANYTHING
    if isinstance(node, Entries):
        return [node] if "object" in _types(inner) else None
    if isinstance(node, Scalar) and (node.blank or node.null):
        return []
    if "array" in _types(inner):
        return None
    if not (choices_of(inner) or inner.get("format") == "keyword" or _types(inner) == ["integer"]):
        return [node]
    line, column = node.at
    words = re.finditer(r"[^,\s][^,]*", node.text)
    return [
        Scalar(Position(line, column + word.start()), node.start, node.end, word[0], "'")
        for word in words
    ]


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
    key = key or (keyword(typed) if names.get("format") == "keyword" else typed.strip())
    for pattern, inner in schema.get("patternProperties", {}).items():
        for spelling in (key, keyword(key)):
            if re.search(pattern, spelling):
                return spelling, inner
    others = schema.get("additionalProperties", True)
    return key, None if others is False else ANYTHING if others is True else others


def parents_of(typed: str, schema: Schema) -> list[str]:
    """The keys one level down under which this key would be known."""
    children = schema.get("properties", {}).items()
    return [key for key, inner in children if match(typed, known_keys(inner))]


def meant_key(typed: Scalar, schema: Schema) -> str:
    """The key that a slip stands for, so that it is not reported as missing too."""
    return nearest(typed.text, known_keys(schema)) or typed.text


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
