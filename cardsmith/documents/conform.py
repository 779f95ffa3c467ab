"""Turns a tree of text into plain values, as a schema directs, and notes every fault."""

import re
import unicodedata
from collections.abc import Callable, Collection
from typing import Any

from cardsmith.documents import values
from cardsmith.documents.diagnostics import Diagnostic
from cardsmith.documents.dumping import inline
from cardsmith.documents.lines import NO_COLON, line_slips, quoting_fix, with_colon, write_as
from cardsmith.documents.lists import misread_list
from cardsmith.documents.matching import (
    ANYTHING,
    as_items,
    branch_for,
    choices_of,
    find_key,
    known_keys,
    meant_key,
    rejoined,
    type_of,
)
from cardsmith.documents.nodes import Entries, Items, Node, Scalar
from cardsmith.documents.schemas import Schema, broken_bounds
from cardsmith.documents.source import KeyPath, Position, Source
from cardsmith.documents.stray_keys import Group, stray_key_fix
from cardsmith.words import keyword, match, quoted, suggest

Words = tuple[str, str]  # a message and its fix

# By a schema's format, or else its type.
_PARSERS: dict[str, Callable[[str], Any]] = {
    "integer": values.parse_integer,
    "number": values.parse_number,
    "boolean": values.parse_answer,
    "color": values.parse_color,
    "path": values.parse_path,
    "keyword": keyword,
    "word": lambda text: unicodedata.normalize("NFC", text).strip(),
}
_WANTED = {
    "object": ("a group of keys", "write 'key: value' lines, indented under it"),
    "array": ("a list", "write [a, b], or one '- ' line for each entry"),
    "integer": ("a whole number", "write one, such as 3"),
    "number": ("a number", "write one, such as 3"),
    "boolean": ("true or false", "write one of the two"),
    "string": ("text", "write it on the same line"),
}
# `Gain #1 spot` has lost its end; `Heron  # my first style` has an ordinary comment.
_LOST_TEXT = re.compile(r" #(?:[^\s#]| ?\d)|\s+#\d")
_UNQUOTED_COLOR = re.compile(r"\s*#( *)([0-9a-zA-Z]+)")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class _Dropped(Exception):
    """The value is left out: it is either faulty, which is already noted, or blank."""


class Conformer:
    """A faulty entry is left out of its mapping; a faulty list item becomes None."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.positions: dict[KeyPath, Position] = {}
        self.key_positions: dict[KeyPath, Position] = {}
        self.diagnostics: list[Diagnostic] = []
        self.groups: list[Group] = []  # those being read, outermost first
        self.unusual_words = 0

    def note(self, at: Position, path: KeyPath, code: str, message: str, fix: str) -> _Dropped:
        self.diagnostics.append(self.source.fault(at, code, message, fix, "error", path))
        return _Dropped()

    def note_field(
        self, at: Position, path: KeyPath, code: str, words: Words, in_form: Words
    ) -> _Dropped:
        """A fault that a form's own field can mend, unlike those of how the text is laid out."""
        fault = self.source.fault(at, code, *words, "error", path)
        self.diagnostics.append(fault.in_a_form(in_form[1], in_form[0]))
        return _Dropped()

    def value(self, node: Node, schema: Schema, path: KeyPath) -> Any:
        self.positions[path] = node.at
        if not (slip := misread_list(self.source, node, schema)):
            return self.shaped(node, schema, path)
        before = len(self.diagnostics)
        try:
            return self.shaped(node, schema, path)
        finally:
            at, message, fix = slip
            # What went wrong inside the list may come of the slip, so the slip speaks for it.
            # `combined` does the same for what the kind's own checks find there later.
            inside = self.diagnostics[before:]
            if error := next((fault for fault in inside if fault.severity == "error"), None):
                del self.diagnostics[before:]
                self.note(at, error.key_path, "syntax", message, fix)
            else:
                fault = self.source.fault(at, "misread-list", message, fix, "warning", path)
                self.diagnostics.append(fault)

    def shaped(self, node: Node, schema: Schema, path: KeyPath) -> Any:
        schema = branch_for(node, schema)
        wanted = type_of(schema)
        value: Any
        if wanted == "object" and isinstance(node, Entries):
            value = self.mapping(node, schema, path)
        elif wanted == "array" and (items := as_items(node, schema)) is not None:
            value = self.sequence(items, schema, path)
        elif wanted not in ("object", "array") and isinstance(node, Scalar):
            value = self.scalar(node, schema, wanted, path)
        else:
            raise self.wrong_shape(node, schema, path)
        for words in broken_bounds(value, schema, _name(path)):
            in_form = next(broken_bounds(value, schema, _label(path)))
            raise self.note_field(node.at, path, "bad-value", words, in_form)
        return value

    def wrong_shape(self, node: Node, schema: Schema, path: KeyPath) -> _Dropped:
        wanted = type_of(schema)
        what, fix = _WANTED[wanted]
        examples = schema.get("examples", ())
        # Several examples of text are words to choose from, and not a pattern to follow.
        example = len(examples) == 1 if wanted == "string" else bool(examples)
        if example:
            fix = f"write it like {inline(examples[0])}"
        found = "a list" if isinstance(node, Items) else "a group of keys"
        if isinstance(node, Scalar):
            for message, line in line_slips(self.source.line(node.at.line)):
                return self.note(node.at, path, "syntax", message, write_as(line))
            keyed = with_colon(self.source.line(node.at.line))
            if keyed and match(node.text.partition(" ")[0], known_keys(schema)):
                return self.note(node.at, path, "syntax", NO_COLON, write_as(keyed))
            found = "empty" if node.blank else quoted(node.text)
        elif wanted == "string" and not example and self.beside_its_key(node, path):
            fix = f"if it is text, {quoting_fix(self.source, node.at)}"
        return self.note(
            node.at, path, "bad-value", f"{_name(path)} must be {what}, not {found}", fix
        )

    def beside_its_key(self, node: Node, path: KeyPath) -> bool:
        return node.at.line == self.key_positions.get(path, node.at).line

    def sequence(self, items: list[Node], schema: Schema, path: KeyPath) -> list[Any]:
        result = []
        for index, item in enumerate(items):
            try:
                result.append(self.value(item, schema["items"], (*path, index)))
            except _Dropped:
                result.append(None)
        return result

    def mapping(self, node: Entries, schema: Schema, path: KeyPath) -> dict[str, Any]:
        result: dict[str, Any] = {}
        required, faulty = schema.get("required", ()), set()
        self.groups.append(Group(node, schema))
        for typed, inner in rejoined(node):
            key = None
            try:
                key, inner_schema = self.key(typed, inner, schema, path)
                if not self.left_blank(inner, inner_schema, key, schema):
                    result[key] = self.value(inner, inner_schema, (*path, key))
            except _Dropped:
                faulty.add(key or meant_key(typed, schema))
        self.groups.pop()
        for key in required:
            if key not in result and key not in faulty:
                about = schema.get("properties", {}).get(key, {}).get("description", "")
                fix = f"add '{key}:'" + (f" ({about.split('. ')[0].rstrip('.')})" if about else "")
                owner = f"{_name(path)} has" if path else "the file has"
                at = self.key_positions.get(path, node.at)
                words, in_form = (f"{owner} no '{key}'", fix), (f"there is no {key}", "give one")
                self.note_field(at, (*path, key), "missing-key", words, in_form)
        return result

    def key(self, typed: Scalar, inner: Node, schema: Schema, path: KeyPath) -> tuple[str, Schema]:
        key, inner_schema = find_key(typed.text, schema)
        if inner_schema is None:
            fix = stray_key_fix(self.source, typed, inner, self.groups)
            where = f" in {_name(path)}" if path else ""
            message = f"unknown key {quoted(typed.text)}{where}"
            raise self.note(
                typed.at, (*path, meant_key(typed, schema)), "unknown-key", message, fix
            )
        for message, fix in broken_bounds(key, schema.get("propertyNames", ANYTHING), "a key"):
            raise self.note(typed.at, (*path, key), "unknown-key", message, fix)
        if first := self.key_positions.get((*path, key)):
            message = f"'{key}' is given twice, on line {first.line} and on line {typed.at.line}"
            raise self.note(typed.at, (*path, key), "duplicate-key", message, "keep only one")
        self.key_positions[(*path, key)] = typed.at
        return key, inner_schema

    def left_blank(self, node: Node, schema: Schema, key: str, owner: Schema) -> bool:
        """Whether an optional key was written with nothing after it, which is as if left out."""
        if not isinstance(node, Scalar) or not (node.blank or node.null):
            return False
        if key in owner.get("required", ()) or key not in owner.get("properties", ()):
            return False
        wanted = type_of(branch_for(node, schema))
        if node.null:
            return wanted != "string" or node.text in ("~", "null")
        if wanted == "string":
            return not (re.match(r"\s*#\S", self.after(node)) or self.hidden_color(node, schema))
        return wanted in ("object", "array")

    def after(self, node: Scalar) -> str:
        return self.source.rest_of_line(node.end)

    def hidden_color(self, node: Scalar, schema: Schema) -> str:
        """A colour typed without quotes, which YAML takes for a comment."""
        typed = _UNQUOTED_COLOR.match(self.after(node)) if schema.get("format") == "color" else None
        if typed and typed[1]:
            try:
                return values.parse_color(typed[2])
            except values.BadValue:
                return ""
        return f"#{typed[2]}" if typed else ""

    def scalar(self, node: Scalar, schema: Schema, wanted: str, path: KeyPath) -> Any:
        text = self.text(node, schema, wanted, path)
        try:
            parse = _PARSERS.get(schema.get("format", wanted))
            value = parse(text) if parse else unicodedata.normalize("NFC", text).strip()
        except values.BadValue as bad:
            words, in_form = (bad.message, bad.fix), (bad.message, bad.in_form)
            raise self.note_field(node.at, path, "bad-value", words, in_form) from None
        if choices := choices_of(schema):
            known = {str(choice): choice for choice in choices}
            word = str(value) if str(value) in known else match(str(value), known)
            if word is None:
                message = f"unknown {schema.get('title', 'word').lower()} {quoted(text)}"
                if refused := match(text, choices_of(schema.get("not", ANYTHING))):
                    message = f"{refused} {schema['not']['description']}"
                meant = _described(text, schema)
                fix = meant or word_fix(text, known)
                in_form = message, meant or suggest(text, known)
                raise self.note_field(node.at, path, "unknown-word", (message, fix), in_form)
            return known[word]
        if schema.get("format") == "word":
            return self.word(value, schema["examples"])
        if not parse and not node.style and _LOST_TEXT.match(self.after(node)):
            message = f"'#' starts a comment, so {_name(path)} is only {quoted(text)}"
            mark = node.end + self.after(node).index("#")
            at = self.source.position(mark, node.start, node.at.line)
            fix = quoting_fix(self.source, node.at)
            self.diagnostics.append(
                self.source.fault(at, "lost-text", message, fix, "warning", path)
            )
        return value

    def word(self, typed: str, usual: list[str]) -> str:
        """One of the usual words, or any other as typed: the kind's own check knows the rest."""
        known = typed if typed in usual else match(typed, usual)
        self.unusual_words += known is None
        return known or typed

    def text(self, node: Scalar, schema: Schema, wanted: str, path: KeyPath) -> str:
        """What was typed, even where YAML would lose it to a comment or an escape."""
        if node.blank:
            if color := self.hidden_color(node, schema):
                return color
            if wanted == "string" and self.after(node).lstrip().startswith("#"):
                message = f"'#' starts a comment, so {_name(path)} is empty"
                raise self.note(
                    node.at, path, "bad-value", message, quoting_fix(self.source, node.at)
                )
            words = f"{_name(path)} has no value", f"give it {_WANTED[wanted][0]}"
            in_form = f"{_label(path)} is empty", "fill it in"
            raise self.note_field(node.at, path, "bad-value", words, in_form)
        if schema.get("format") == "path" and node.style == '"':
            typed = self.source.text[node.start + 1 : node.end - 1]
            if "\n" not in typed and re.search(r"\\[^\\xuU]", typed.replace("\\\\", "")):
                return typed
        if control := _UNPRINTABLE.search(node.text):
            holds = f"holds a control character (U+{ord(control[0]):04X})"
            fix = "a backslash is special between double quotes, so use single quotes"
            words = f"{_name(path)} {holds}", fix
            in_form = f"{_label(path)} {holds}", "type it afresh"
            raise self.note_field(node.at, path, "bad-value", words, in_form)
        return node.text


def word_fix(typed: str, known: Collection[str]) -> str:
    """For an unknown word, which may be two known ones."""
    run_on = len(typed.split()) > 1 and all(match(part, known) for part in typed.split())
    return "put a comma between the words" if run_on else suggest(typed, known)


def _described(typed: str, schema: Schema) -> str:
    """The fix if what a choice stands for was typed in its place, as `long` for a rank."""
    choices = dict(zip(schema.get("enumDescriptions", ()), schema.get("enum", ()), strict=False))
    meaning = match(typed, choices)
    return f"did you mean '{choices[meaning]}' ({meaning})?" if meaning else ""


def _label(path: KeyPath) -> str:
    return f"the {path[-1]}" if path and isinstance(path[-1], str) else "this entry"


def _name(path: KeyPath) -> str:
    if not path:
        return "the file"
    last = path[-1]
    return f"entry {last + 1} of {_name(path[:-1])}" if isinstance(last, int) else quoted(last)
