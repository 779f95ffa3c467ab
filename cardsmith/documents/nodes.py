"""YAML as a tree of text with positions. Only a schema decides what is a number or a word."""

from dataclasses import dataclass, field

import yaml

from cardsmith.documents.diagnostics import Checked, Diagnostic
from cardsmith.documents.formats import how_to_start
from cardsmith.documents.limits import MAX_NESTING, MAX_VALUES
from cardsmith.documents.parser import yaml_events
from cardsmith.documents.source import START, Position, Source
from cardsmith.documents.syntax import explain, quoting_fix, swallows_keys, too_deep, unclosed_quote
from cardsmith.words import keyword

_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ["str", "int", "float", "bool", "null", "seq", "map"]
}


@dataclass(slots=True)
class Scalar:
    at: Position
    end: Position
    text: str
    style: str  # the quote or block mark; empty for plain text

    @property
    def blank(self) -> bool:
        return not self.style and not self.text

    @property
    def null(self) -> bool:
        return not self.style and self.text in ("~", "null", "Null", "NULL")


@dataclass(slots=True)
class Items:
    at: Position
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Entries:
    at: Position
    flow: bool
    entries: list[tuple[Scalar, "Node"]] = field(default_factory=list)

    def get(self, key: str) -> "Node | None":
        return next((value for name, value in self.entries if keyword(name.text) == key), None)


Node = Scalar | Items | Entries


class _Refusal(Exception):
    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


def parse_nodes(source: Source) -> Checked[Node]:
    builder = _Builder(source)
    try:
        root = builder.root()
    except yaml.YAMLError as error:
        return Checked(None, explain(error, source))
    except _Refusal as refusal:
        return Checked(None, (refusal.diagnostic,))
    return Checked(root, tuple(builder.unused_anchors.values()))


def _position(mark: "yaml.Mark | yaml._yaml.Mark | None") -> Position:
    return Position(mark.line + 1, mark.column + 1) if mark else START


class _Builder:
    """Builds from the parser's events, so that a limit stops it before the work is done."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.events = yaml_events(source.text)
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.unused_anchors: dict[str, Diagnostic] = {}
        self.values = 0

    def refuse(self, at: Position, code: str, message: str, fix: str) -> _Refusal:
        return _Refusal(self.source.fault(at, code, message, fix))

    def root(self) -> Node:
        root = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 1)
            if isinstance(node, Scalar) and node.blank:
                continue
            if root is not None:
                message = "a second document starts here, after a '---' line"
                fix = "remove the '---', or move what follows to a file of its own"
                raise self.refuse(node.at, "many-documents", message, fix)
            root = node
        if root is None:
            raise self.refuse(START, "empty-file", "the file is empty", how_to_start())
        return root

    def node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent)
        at, before = _position(event.start_mark), self.values
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", at)
        self.count(1, at)
        if depth > MAX_NESTING:
            raise _Refusal(too_deep(self.source, at))
        if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
            message = "text that starts with '!' is read as a YAML tag, and tags are not allowed"
            raise self.refuse(at, "tag", message, quoting_fix(self.source, at))
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(at, _position(event.end_mark), event.value, event.style or "")
            if (
                node.end.line > at.line
                and node.style in ("'", '"')
                and swallows_keys(self.source, at, node.end)
            ):
                raise self.refuse(at, "syntax", *unclosed_quote(self.source, at))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(at, self.children(depth))
        else:
            flow = bool(getattr(event, "flow_style", False))
            node = Entries(at, flow, self.entries(self.children(depth)))
        if event.anchor:
            self.anchor(event.anchor, node, self.values - before)
        return node

    def children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
        return children

    def entries(self, children: list[Node]) -> list[tuple[Scalar, Node]]:
        own: list[tuple[Scalar, Node]] = []
        merges: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "a key must be a single word, not a list or a group"
                raise self.refuse(key.at, "syntax", message, quoting_fix(self.source, key.at))
            if key.text == "<<" and not key.style:
                merges += value.items if isinstance(value, Items) else [value]
            else:
                own.append((key, value))
        for merge in merges:
            if not isinstance(merge, Entries):
                message = "'<<' can only merge a group of keys"
                raise self.refuse(merge.at, "syntax", message, "write it as '<<: *anchor'")
            taken = {keyword(key.text) for key, _ in own}
            own += [entry for entry in merge.entries if keyword(entry[0].text) not in taken]
        return own

    def anchor(self, name: str, node: Node, size: int) -> None:
        self.anchors[name] = (node, size)
        if isinstance(node, Scalar) and not node.style:
            message = f"'&{name}' is read as a YAML anchor, and is not part of the text"
            fix = quoting_fix(self.source, node.at)
            self.unused_anchors[name] = self.source.fault(
                node.at, "lost-text", message, fix, "warning"
            )

    def alias(self, name: str, at: Position) -> Node:
        if name not in self.anchors:
            message = (
                f"text that starts with '*' is read as an alias, and no '&{name}' comes before"
            )
            raise self.refuse(at, "syntax", message, quoting_fix(self.source, at))
        self.unused_anchors.pop(name, None)
        node, size = self.anchors[name]
        self.count(size, at)
        return node

    def count(self, values: int, at: Position) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            message = (
                f"with its aliases expanded, the file passes the limit of {MAX_VALUES:,} values"
            )
            raise self.refuse(at, "limit", message, "use fewer values and aliases")
