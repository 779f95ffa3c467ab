"""The reader follows only a part of JSON Schema, so our schemas must keep to that part."""

import pytest

from cardsmith.documents.formats import known_kinds
from cardsmith.documents.schemas import BOUNDS, schema_of

NOTES = {"$schema", "title", "description", "examples", "enumDescriptions"}
OF_VALUES = {"type", "format", "enum", "const", "anyOf", "items", "not"}
OF_KEYS = {"properties", "additionalProperties", "propertyNames", "required"}


def parts(schema):
    yield schema
    inner = [schema.get(key) for key in ("items", "additionalProperties", "propertyNames")]
    for part in (*inner, *schema.get("properties", {}).values(), *schema.get("anyOf", ())):
        if part:
            yield from parts(part)


@pytest.mark.parametrize("kind", known_kinds())
def test_a_schema_asks_only_for_what_the_reader_checks(kind):
    for part in parts(schema_of(kind)):
        assert part.keys() <= {*NOTES, *OF_VALUES, *OF_KEYS, *BOUNDS}
        assert ("items" in part) == (part.get("type") == "array")
        assert ("additionalProperties" in part) == (part.get("type") == "object")
        assert part.get("additionalProperties") not in (True, {})
        assert "format" not in part or part.get("type", "string") == "string"
        assert part.get("minLength", 1) == 1
        if "not" in part:
            # Words that the reader refuses anyway, or that the kind's own check does.
            assert part["not"].keys() == {"description", "enum"}
            assert not set(part["not"]["enum"]) & set(part.get("enum") or part["examples"])
        if "anyOf" in part:
            types = [branch["type"] for branch in part["anyOf"]]
            assert types in (["string", "object"], ["string", "array"], ["integer", "object"])
