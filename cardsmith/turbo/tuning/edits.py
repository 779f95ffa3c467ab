"""Small legal changes to a style, each with the erasing that pays for it."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model import track_check
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, Symbol, symbols_of
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.model.track import Track, make_track
from cardsmith.words import keyword, quoted

Lock = tuple[Side, str]


@dataclass(frozen=True)
class SymbolEdit:
    """A box gets another symbol. None is an erased box."""

    side: Side
    box: str
    before: Symbol | None
    after: Symbol | None

    @property
    def place(self) -> tuple[str, ...]:
        return self.side, self.box

    @property
    def text(self) -> str:
        if self.before and self.after:
            return f"{self.side} {self.box}: {self.before} becomes {self.after}"
        change = f"restore it as {self.after}" if self.after else f"erase the {self.before}"
        return f"{self.side} {self.box}: {change}"

    def as_json(self) -> dict[str, Any]:
        symbols = {"before": self.before or "erased", "after": self.after or "erased"}
        return {"kind": "symbol", "track": self.side, "box": self.box, **symbols, "text": self.text}


@dataclass(frozen=True)
class LinkEdit:
    """The link from `box` down to `lower` is made or cut."""

    side: Side
    box: str
    lower: str
    linked: bool

    @property
    def place(self) -> tuple[str, ...]:
        return self.side, self.box, self.lower

    @property
    def text(self) -> str:
        change = "link it to" if self.linked else "cut its link to"
        return f"{self.side} {self.box}: {change} {self.lower}"

    def as_json(self) -> dict[str, Any]:
        link = {"to": self.lower, "linked": self.linked}
        return {"kind": "link", "track": self.side, "box": self.box, **link, "text": self.text}


Edit = SymbolEdit | LinkEdit


def parse_locks(written: Iterable[str], style: Style) -> frozenset[Lock]:
    """`2b` is that box on both tracks, `offense:2b,3c` those on one, and `defense` all of one."""
    locks: set[Lock] = set()
    boxes = style.offense.template.boxes
    for text in written:
        words = [keyword(word) for word in re.split(r"[\s,:;./]+", text) if word]
        sides = list(Side)
        for word, following in zip(words, [*words[1:], None], strict=False):
            if word in tuple(Side):
                sides = [Side(word)]
                if following is None or following in tuple(Side):
                    locks.update((Side(word), box) for box in boxes)
            elif word in boxes:
                locks.update((side, word) for side in sides)
            else:
                raise InputError(
                    f"cannot lock {quoted(text)}: {quoted(word)} is neither a track nor a box from"
                    f" 1a to {boxes[-1]}; write offense:1a, or 1a for both tracks, or offense"
                )
    return frozenset(locks)


def possible_edits(track: Track, locks: Collection[Lock], tiers: int) -> Iterator[Edit]:
    """Every change to an unlocked box of the top `tiers`, or to its links. Some may be illegal."""
    side = track.side
    for box, symbol in track.symbols.items():
        if tier_of(box) > tiers or (side, box) in locks:
            continue
        for other in symbols_of(track.ruleset, side).values():
            if other != symbol:
                yield SymbolEdit(side, box, symbol, other)
        for lower in track.default_links(box) if tier_of(box) < tiers else ():
            yield LinkEdit(side, box, lower, lower not in track.below[box])


def edited(style: Style, edits: Collection[Edit], locks: Collection[Lock] = ()) -> Style | None:
    """The style with these edits made and paid for, or None if that would give it a fault."""
    offense, defense = (edited_track(style.track(side), edits, locks) for side in Side)
    return replace(style, offense=offense, defense=defense) if offense and defense else None


def edited_track(track: Track, edits: Collection[Edit], locks: Collection[Lock]) -> Track | None:
    own = [edit for edit in edits if edit.side == track.side]
    if not own:
        return track
    symbols: dict[str, Symbol | None] = dict(track.symbols)
    cuts = {
        (box, lower)
        for box in track.symbols
        for lower in track.default_links(box)
        if lower not in track.below[box]
    }
    for edit in own:
        if isinstance(edit, SymbolEdit):
            symbols[edit.box] = edit.after
        else:
            cuts ^= {(edit.box, edit.lower)}
    fixed = {box for side, box in locks if side == track.side} | {edit.box for edit in own}
    return _paid(track, symbols, cuts, fixed)


def payments(before: Style, after: Style) -> tuple[SymbolEdit, ...]:
    """The boxes that were erased or restored."""
    return tuple(
        SymbolEdit(side, box, old, new)
        for side in Side
        for box in before.offense.template.boxes
        for old, new in [(before.track(side).symbols.get(box), after.track(side).symbols.get(box))]
        if (old is None) != (new is None)
    )


def _paid(
    track: Track, symbols: dict[str, Symbol | None], cuts: set[tuple[str, str]], fixed: set[str]
) -> Track | None:
    """Erase or restore one box at a time until the cost is met. The card's edges go first."""
    tolerated = _faults(track)
    draft = _built(track, symbols, cuts)
    for _ in track.template.boxes:
        if draft.cost == len(draft.erased):
            return draft if _faults(draft) <= tolerated else None
        for box, symbol in _ways_to_pay(draft):
            trial = _built(track, symbols | {box: symbol}, cuts)
            if box not in fixed and _faults(trial) <= tolerated:
                symbols, draft = symbols | {box: symbol}, trial
                break
        else:
            return None
    return None


def _ways_to_pay(track: Track) -> list[tuple[str, Symbol | None]]:
    outward = sorted(track.template.boxes, key=lambda box: abs(track.template.offset(box)))
    if track.cost > len(track.erased):
        lowest = max(map(tier_of, track.symbols))
        return [(b, None) for b in reversed(outward) if b in track.symbols and tier_of(b) == lowest]
    highest = min(map(tier_of, track.erased))
    filler = _filler(track, highest)
    return [(box, filler) for box in outward if box in track.erased and tier_of(box) == highest]


def _filler(track: Track, tier: int) -> Symbol:
    """For a restored box: the style's own commonest symbol thereabouts that is free there."""
    symbols = symbols_of(track.ruleset, track.side).values()
    near = [symbol for box, symbol in track.symbols.items() if tier_of(box) >= tier - 1]
    return max(symbols, key=lambda s: (s.tier <= tier, near.count(s), -s.tier))


def _built(track: Track, symbols: dict[str, Symbol | None], cuts: set[tuple[str, str]]) -> Track:
    template = track.template
    tiers = [[symbols.get(box) for box in tier] for tier in template.tiers]
    links = {b: [lower for lower in template.under(b) if (b, lower) not in cuts] for b, _ in cuts}
    return make_track(track.side, tiers, links, track.ruleset)


def _faults(track: Track) -> set[tuple[str, str]]:
    faults = (*track_check.erasing_faults(track), *track_check.path_faults(track))
    return {(fault.code, fault.box) for fault in faults}
