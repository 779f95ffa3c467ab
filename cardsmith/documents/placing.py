"""Where each value of a YAML text starts and ends, so that an edit can touch nothing else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from yaml import YAMLError, events

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.dumping import scalar
from cardsmith.documents.parser import yaml_events
from cardsmith.words import match

MERGE = "<<"
# Our reader takes these for spaces, and the parser would not. Positions are not moved.
_SPACES = dict.fromkeys(map(ord, "\t\xa0\u202f\u3000\u2028\u2029\x1a"), " ")
_COLON = re.compile(r"\s*:")
_DASH = re.compile(r"(?:\s|#[^\r\n]*+|[&!]\S*+)*+-")


@dataclass(eq=False)
class Span:
    """A value in a text. `head` is where its key or dash starts, and `lead` where those end."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    head: int = 0
    lead: int = 0
    text: str = ""
    quote: str = ""
    flow: bool = False
    key: "Span | None" = None
    target: "Span | None" = None
    parent: "Span | None" = None
    children: list["Span"] = field(default_factory=list)

    @property
    def resolved(self) -> "Span":
        return self.target or self

    @property
    def name(self) -> str:
        return self.key.resolved.text if self.key else ""

    @property
    def is_block(self) -> bool:
        return self.kind in ("list", "mapping") and not self.flow

    def walk(self) -> Iterator["Span"]:
        """This value and all that is written inside it."""
        yield self
        for child in self.children:
            if child.key:
                yield child.key
            yield from child.walk()

    def route(self, key: str | int) -> list["Span"]:
        """The values passed on the way to an entry, through aliases and merges; [] if absent."""
        if self.target:
            found = self.target.route(key)
            return found and [self.target, *found]
        if self.kind == "list" and isinstance(key, int):
            return [self.children[key]] if -len(self.children) <= key < len(self.children) else []
        if self.kind != "mapping":
            return []
        own = {child.name: child for child in self.children if child.name != MERGE}
        if (spelling := key if key in own else match(str(key), own)) is not None:
            return [own[str(spelling)]]
        for merge in (child for child in self.children if child.name == MERGE):
            for source in merge.resolved.children if merge.resolved.kind == "list" else [merge]:
                if found := source.route(key):
                    return [merge, source, *found]
        return []

    def copy(self, encoding: str) -> str:
        """This value on one line, with no anchor or alias, and its scalars as typed."""
        if self.target:
            return self.target.copy(encoding)
        if self.kind == "scalar":
            bare = not self.quote and not re.search(r"[\[\]{},?\n]", self.text)
            return (self.text or "null") if bare else scalar(self.text, '"', encoding)
        parts = ", ".join(
            (f"{child.key.copy(encoding)}: " if child.key else "") + child.copy(encoding)
            for child in self.children
        )
        return f"[{parts}]" if self.kind == "list" else f"{{{parts}}}"


def parse_spans(text: str) -> Span:
    """The top value of a text; an empty scalar at its end if it holds none."""
    try:
        stream = iter(list(yaml_events(text.translate(_SPACES))))
        for event in stream:
            if isinstance(event, events.NodeEvent):
                return _span(event, stream, text, {})
    except (YAMLError, KeyError, RecursionError):
        raise InputError("the file cannot be edited as it is; run validate on it first") from None
    return Span("scalar", len(text), len(text))


def _span(event: Any, stream: Iterator[Any], text: str, anchors: dict[str, Span]) -> Span:
    start, end = _extent(event)
    if isinstance(event, events.AliasEvent):
        return Span("alias", start, end, target=anchors[str(event.anchor)])
    if isinstance(event, events.ScalarEvent):
        end = start + len(text[start:end].rstrip(" \r\n"))
        span = Span("scalar", start, end, text=event.value, quote=event.style or "")
    else:
        is_mapping = isinstance(event, events.MappingStartEvent)
        span = Span("mapping" if is_mapping else "list", start, end, flow=bool(event.flow_style))
        _fill(span, stream, text, anchors)
    if event.anchor:
        anchors[event.anchor] = span
    return span


def _fill(span: Span, stream: Iterator[Any], text: str, anchors: dict[str, Span]) -> None:
    reached = span.start
    while not isinstance(event := next(stream), events.CollectionEndEvent):
        key = None
        if span.kind == "mapping":
            key, event = _span(event, stream, text, anchors), next(stream)
        child = _span(event, stream, text, anchors)
        child.key, child.parent, child.head, child.lead = key, span, child.start, child.start
        if key:
            colon = _COLON.match(text, key.end)
            child.head, child.lead = key.start, colon.end() if colon else key.end
        elif not span.flow and (dash := _DASH.match(text, reached)):
            child.head, child.lead = dash.end() - 1, dash.end()
        if child.start == child.end:
            child.start = child.end = child.lead
        span.children.append(child)
        reached = child.end
    start, end = _extent(event)
    span.end = end if span.flow and end > start else reached


def _extent(event: Any) -> tuple[int, int]:
    return event.start_mark.index, event.end_mark.index
