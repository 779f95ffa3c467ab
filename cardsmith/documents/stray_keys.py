"""What to do about a key that its group does not know."""

import re
from typing import NamedTuple

from cardsmith.documents.dumping import inline
from cardsmith.documents.lines import line_slips, quoting_fix, quotings, spaces_fix, write_as
from cardsmith.documents.matching import known_keys, nearest_key, parents_of
from cardsmith.documents.nodes import Entries, Node, Scalar
from cardsmith.documents.schemas import Schema
from cardsmith.documents.source import Source
from cardsmith.words import listed, match, quoted, suggest


class Group(NamedTuple):
    node: Entries
    schema: Schema


def stray_key_fix(source: Source, key: Scalar, value: Node, groups: list[Group]) -> str:
    """`groups` are those that hold the key, outermost first."""
    *outer, (owner, schema) = groups
    line, known = source.line(key.at.line), known_keys(schema)
    if parents := parents_of(key.text, schema):
        return f"indent it under {listed(map(quoted, parents), 'or')}"
    if owner.flow and isinstance(value, Scalar) and value.blank:
        return _cut_entry_fix(line, key)
    if not owner.flow:
        for _, mended in line_slips(line, *schema.get("required", ())[:1]):
            return write_as(mended)
        for group in reversed(outer):
            if match(key.text, known_keys(group.schema)) and not group.node.get(key.text):
                return spaces_fix(group.node.at.column - 1)
    meant = nearest_key(key.text, schema)
    if not meant and len(owner.entries) == 1 and "examples" in schema:
        return f"write it in this form: {inline(schema['examples'][0])}"
    fix = suggest(meant or key.text, known) if known else "remove it"
    is_entry = re.fullmatch(r"\s*- +", line[: key.at.column - 1]) and len(owner.entries) == 1
    if is_entry and isinstance(value, Scalar) and not meant:
        return f"{fix}; or, if it is text, {quoting_fix(source, key.at)}"
    return fix


def _cut_entry_fix(line: str, key: Scalar) -> str:
    start = key.at.column - 1
    if slip := re.match(r"([\w-]+)(?: ?= ?|:)(?=\S)", key.text):
        mended = f"{line[:start]}{slip[1]}: {line[start + slip.end() :]}"
        return write_as(mended, "put a colon and a space after the key")
    fix = "between braces a comma ends the text before it, so"
    quoted_line = next(quotings(line, key.at.column), None)
    return f"{fix} {write_as(quoted_line) if quoted_line else 'put that text in quotes'}"
