"""Clicks on a card, as the least changes to the text of a style."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.document import Document
from cardsmith.documents.editing import Editor
from cardsmith.turbo.model.style_check import ERASED
from cardsmith.turbo.model.symbols import Symbol, plainest, symbols_of
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.model.track import Track, make_track

Boxes = Mapping[str, Symbol | None]


def with_boxes(track: Track, boxes: Boxes) -> Track:
    """None erases a box. Cut links stay cut, and a restored box is linked above and below."""
    symbols = {**track.symbols, **boxes}
    tiers = [[symbols.get(box) for box in tier] for tier in track.template.tiers]
    linked = make_track(track.side, tiers, {}, track.ruleset)
    cut = {(box, lower) for box in track.symbols for lower in track.default_links(box)}
    cut -= set(track.links)
    return replace(linked, links=tuple(link for link in linked.links if link not in cut))


def with_link_switched(track: Track, upper: str, lower: str) -> Track:
    if upper not in track.symbols or lower not in track.default_links(upper):
        raise InputError("a link joins a box to one directly under it, and neither may be erased")
    links = {**track.below, upper: set(track.below[upper]) ^ {lower}}
    return make_track(track.side, track.tiers, links, track.ruleset)


def free_symbol(track: Track, box: str) -> Symbol:
    """What a restored box holds: the first of the highest symbols that cost nothing there."""
    free = [s for s in symbols_of(track.ruleset, track.side).values() if s.tier <= tier_of(box)]
    return max(free, key=lambda symbol: symbol.tier, default=plainest(track.ruleset, track.side))


def payment(track: Track) -> Boxes:
    """The boxes to erase or restore so that the track is paid for exactly; none if it can't be.

    Erasing goes up from the bottom, takes what is already erased, and then works in from the edges.
    """

    def order(box: str) -> tuple[int, bool, bool, float]:
        edge = -abs(track.template.offset(box))
        return -tier_of(box), box in track.symbols, box in track.raised, edge

    boxes = sorted(track.template.boxes, key=order)
    for count in range(len(boxes) - len(track.template.tiers[0]) + 1):
        changes: dict[str, Symbol | None] = {b: None for b in boxes[:count] if b in track.symbols}
        changes |= {b: free_symbol(track, b) for b in boxes[count:] if b not in track.symbols}
        if with_boxes(track, changes).cost == count:
            return changes
    return {}


def write_track(
    editor: Editor, document: Document, old: Track, new: Track, touched: Sequence[str] = ()
) -> None:
    """Write what differs, and the `touched` boxes, for which `old` may hold only a stand-in."""
    side = old.side.value
    written = document.data[side]
    for index, (tier, row) in enumerate(zip(new.template.tiers, written["tiers"], strict=True)):
        for place, box in enumerate(tier):
            symbol = new.symbols.get(box)
            word = str(symbol or ERASED)
            if symbol != old.symbols.get(box) or (box in touched and word != row[place]):
                editor.set((side, "tiers", index, place), word)
    _write_links(editor, document, old, new, touched)


def _write_links(
    editor: Editor, document: Document, old: Track, new: Track, touched: Sequence[str]
) -> None:
    side = old.side.value
    written = document.data[side].get("links", {})
    needless = []
    for box in new.template.boxes:
        below, keys = list(new.below.get(box, ())), (side, "links", box)
        default = list(new.default_links(box)) if box in new.symbols else []
        if box not in written:
            if below != default:
                editor.set(keys, below)
        elif new.below.get(box) != old.below.get(box) or box in touched:
            editor.update(written[box], below, keys)
            if below == default:
                needless.append(keys)
    for keys in needless:
        _remove_unless_commented(editor, keys)
    still_listed = any(new.below[box] != new.default_links(box) for box in new.symbols)
    if needless and len(needless) == len(written) and not still_listed:
        _remove_unless_commented(editor, (side, "links"))


def _remove_unless_commented(editor: Editor, keys: tuple[str, ...]) -> None:
    trial = Editor(editor.text)
    trial.remove(keys)
    if trial.text.count("#") == editor.text.count("#"):
        editor.remove(keys)
