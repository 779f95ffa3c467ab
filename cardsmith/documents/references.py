"""Files that name other files, such as their ruleset."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import Checked, Diagnostic, has_errors
from cardsmith.documents.document import Document, read_document
from cardsmith.documents.formats import FORMATS
from cardsmith.documents.limits import MAX_RULESET_CHAIN
from cardsmith.documents.reads import report_read
from cardsmith.documents.rulesets import Ruleset, default_ruleset
from cardsmith.documents.schemas import Schema, schema_of
from cardsmith.documents.source import KeyPath
from cardsmith.words import quoted


def wrong_kind(document: Document, wanted: str) -> Diagnostic:
    its, wanted = with_article(document.kind), with_article(wanted)
    message = f"this is {its} file, and {wanted} is needed here"
    return document.error(("kind",), "wrong-kind", message, f"give {wanted} file instead")


def with_article(kinds: str) -> str:
    """`an encounter`, or `a style, fighter or npc`."""
    first = FORMATS.get(kinds.split()[0].rstrip(","))
    return f"{first.article if first else 'a'} {kinds}"


def missing_file(document: Document, key_path: KeyPath, what: str, written: str) -> Diagnostic:
    if not may_read(document.path.parent / written):
        message = f"the {what} file {quoted(written)} lies outside the studio's folder"
        fix = "move it inside, or start the studio in a folder that holds both"
        return document.error(key_path, "missing-file", message, fix)
    # It may yet turn up.
    report_read(document.path.parent / written)
    message = f"there is no {what} file {quoted(written)}"
    fault = document.error(key_path, "missing-file", message, "paths start from this file's folder")
    return fault.in_a_form("choose another, or put the file back")


def written_paths(document: Document) -> Iterator[tuple[KeyPath, str]]:
    """Every value that its schema calls a path, with its keys. It may be a bundled name."""
    return _paths(document.data, schema_of(document.kind), ())


def _paths(value: Any, schema: Schema, at: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    for branch in schema.get("anyOf", [schema]):
        if isinstance(value, str) and branch.get("format") == "path":
            yield at, value
        elif isinstance(value, list) and "items" in branch:
            for index, item in enumerate(value):
                yield from _paths(item, branch["items"], (*at, index))
        elif isinstance(value, Mapping) and "additionalProperties" in branch:
            for key, inner in value.items():
                part = branch.get("properties", {}).get(key) or branch["additionalProperties"]
                yield from _paths(inner, part or {}, (*at, key))


def read_ruleset(path: Path, _chain: tuple[Path, ...] = ()) -> Checked[Ruleset]:
    read = read_document(path, kind="ruleset")
    if (document := read.value) is None:
        return Checked(None, read.diagnostics)
    if document.kind != "ruleset":
        return Checked(None, (wrong_kind(document, "ruleset"),))
    built = build_ruleset(document, _chain)
    faults = read.diagnostics + built.diagnostics
    return Checked(None if has_errors(faults) else built.value, faults)


def build_ruleset(document: Document, _chain: tuple[Path, ...] = ()) -> Checked[Ruleset]:
    """A ruleset file laid over the one that it names, or over the default rules."""
    base = named_ruleset(document, _chain) or Checked(default_ruleset())
    if base.value is None or document.faulty():
        return Checked(None, base.diagnostics)
    rules = base.value.overridden({k: v for k, v in document.data.items() if k in base.value.data})
    name = document.data.get("name", document.path.stem)
    named = {keys: document.file(written) for keys, written in written_paths(document)}
    found = (dict(rules.files) | named).items()
    files = tuple((keys, file) for keys, file in found if file and keys[0] in rules.data)
    return Checked(replace(rules, name=name, path=document.path, files=files), base.diagnostics)


def named_ruleset(document: Document, _chain: tuple[Path, ...] = ()) -> Checked[Ruleset] | None:
    """The ruleset in a file's `rules:` key, or None if it has none."""
    if "rules" not in document.data:
        return Checked(None) if document.faulty("rules") else None
    written = document.data["rules"]
    if (path := document.file(written)) is None:
        return Checked(None, (missing_file(document, ("rules",), "ruleset", written),))
    chain = (*_chain, document.path.resolve())
    if path.resolve() in chain:
        circle = " -> ".join(p.name for p in (*chain[chain.index(path.resolve()) :], path))
        message = f"these rulesets include each other: {circle}"
        fault = document.error(("rules",), "rules-cycle", message, "remove one 'rules:' line")
        return Checked(None, (fault,))
    if len(chain) > MAX_RULESET_CHAIN:
        message = f"the chain of rulesets is longer than the limit of {MAX_RULESET_CHAIN}"
        return Checked(None, (document.error(("rules",), "limit", message, "merge some of them"),))
    return read_ruleset(path, chain)
