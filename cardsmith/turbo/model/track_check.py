"""The rules that make a track legal: tier cost, erasing, links and reachability."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from cardsmith.documents.diagnostics import Severity
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.model.track import Track
from cardsmith.words import counted, listed, quoted


@dataclass(frozen=True)
class TrackFault:
    """A fault at a box, at its entry under `links`, or at that entry's `index`-th target."""

    severity: Severity
    code: str
    box: str
    message: str
    fix: str
    on: Literal["box", "links"] = "box"
    index: int | None = None


def payment_faults(track: Track) -> Iterator[TrackFault]:
    owed = track.cost - len(track.erased)
    erased = f"{_boxes_are(len(track.erased))} erased"
    if owed > 0:
        spare = len(track.symbols) - len(track.raised)
        fix = f"erase {owed} more" if owed <= spare else "move some raised symbols down"
        message = f"{_raised_symbols(track)}; {erased}"
        yield TrackFault("error", "tier-cost", next(iter(track.raised)), message, fix)
    elif owed < 0:
        message = f"the {track.side} track costs {counted(track.cost, 'box')}, but {erased}"
        fix = f"restore {-owed}, or raise a symbol to use what is paid for"
        yield TrackFault("warning", "over-erased", track.erased[0], message, fix)


def erasing_faults(track: Track) -> Iterator[TrackFault]:
    lowest = max(map(tier_of, track.symbols), default=0)
    remaining = [box for box in track.symbols if tier_of(box) == lowest]
    for box in track.erased:
        if tier_of(box) < lowest:
            message = f"{box} is erased while tier {lowest} still has {listed(remaining)}"
            fix = f"boxes are erased from the bottom: restore {box}, and erase one on tier {lowest}"
            yield TrackFault("error", "erase-order", box, message, fix)
    if not track.symbols:
        message = f"every box of the {track.side} track is erased"
        yield TrackFault("error", "erase-order", "1a", message, "restore tier 1 at least")


def link_faults(track: Track, links: Mapping[str, Sequence[str | None]]) -> Iterator[TrackFault]:
    boxes = track.template.boxes
    for box, targets in links.items():
        if box not in boxes:
            fix = f"boxes are named by tier and place, from 1a to {boxes[-1]}"
            yield TrackFault(
                "error", "bad-link", box, f"there is no box {quoted(box)}", fix, "links"
            )
        elif box not in track.symbols and targets:
            message = f"{box} is erased, so it cannot link to anything"
            yield TrackFault("error", "bad-link", box, message, "remove this line", "links")
        else:
            for index, target in enumerate(targets):
                if target is not None and (reason := _why_not(track, box, target)):
                    legal = listed(track.default_links(box), "or")
                    fix = f"{box} can link to {legal}" if legal else f"{box} can have no links"
                    yield TrackFault("error", "bad-link", box, reason, fix, "links", index)


def path_faults(track: Track, *, bad_links: frozenset[str] = frozenset()) -> Iterator[TrackFault]:
    """`bad_links` names boxes whose links are already reported, and so are no dead ends."""
    paths = _paths(tuple(track.symbols), track.starts, track.links)
    if paths.cycle:
        first = paths.cycle[0]
        message = f"the links from {first} lead back to it: {' to '.join((*paths.cycle, first))}"
        yield TrackFault("error", "bad-link", first, message, "links may only go down", "links")
    for box in track.symbols:
        if box in paths.unreachable:
            yield TrackFault("error", "unreachable", box, *_why_unreachable(track, box))
        if box in paths.ends and track.default_links(box) and box not in bad_links:
            message = f"{box} has no link down, so a marking must stop there"
            fix = f"link it to {listed(track.default_links(box), 'or')}"
            yield TrackFault("warning", "dead-end", box, message, fix, "links")


class _Paths(NamedTuple):
    cycle: tuple[str, ...]
    unreachable: frozenset[str]
    ends: frozenset[str]


@lru_cache(maxsize=1024)
def _paths(
    boxes: tuple[str, ...], starts: tuple[str, ...], links: tuple[tuple[str, str], ...]
) -> _Paths:
    """What the graph says. It is cached, since many tracks differ only in their symbols."""
    import networkx as nx

    # Edges given to the constructor would make it import numpy, scipy and pandas.
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(boxes)
    graph.add_edges_from(links)
    # No file can fail this: `make_track` keeps only links that go down, and `link_faults` reports
    # the others. It catches a `Track` or a template made in code, on which a marking never ends.
    cycle = [] if nx.is_directed_acyclic_graph(graph) else nx.find_cycle(graph)
    reached = (box for layer in nx.bfs_layers(graph, list(starts)) for box in layer)
    return _Paths(
        cycle=tuple(link[0] for link in cycle),
        unreachable=frozenset(boxes).difference(reached),
        ends=frozenset(box for box, ways_on in graph.out_degree if not ways_on),
    )


def _why_unreachable(track: Track, box: str) -> tuple[str, str]:
    above = [upper for upper in track.symbols if box in track.template.under(upper)]
    linked = [upper for upper in above if box in track.below[upper]]
    start = f"{box} cannot be reached from tier 1"
    if linked:
        message = f"{start}: the only way to it is through {listed(linked, 'or')}"
        return message, f"mend the way to {listed(linked, 'or')} first"
    if above:
        return f"{start}: no link leads to it", f"link {listed(above, 'or')} to {box}"
    fix = "restore a box above it, or raise the ruleset's reach"
    return f"{start}: no box is directly above it", fix


def _why_not(track: Track, box: str, target: str) -> str:
    if target not in track.template.boxes:
        return f"{box} links to {quoted(target)}, and there is no such box"
    if target not in track.template.under(box):
        return f"{box} links to {target}, which is not directly under it"
    return "" if target in track.symbols else f"{box} links to {target}, which is erased"


def _raised_symbols(track: Track) -> str:
    (first, lift), *others = track.raised.items()
    return listed(
        [f"{track.symbols[first]} at {first} is raised {counted(lift, 'tier')}"]
        + [f"{track.symbols[box]} at {box} {tiers}" for box, tiers in others]
    )


def _boxes_are(number: int) -> str:
    return {0: "no box is", 1: "1 box is"}.get(number, f"{number} boxes are")
