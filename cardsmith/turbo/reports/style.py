"""A style: both tracks, with what they cost."""

from typing import Any

from rich.text import Text

from cardsmith.project.game import Parts
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import track_data
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.reports.track import draw_track
from cardsmith.words import counted


def as_json(style: Style) -> dict[str, Any]:
    about = {"author": style.author, "description": style.description, "color": style.color}
    tracks = {side.value: _track_json(style.track(side)) for side in Side}
    return {"kind": "style", "name": style.name, **about, **tracks}


def _track_json(track: Track) -> dict[str, Any]:
    return {
        "tiers": track_data(track)["tiers"],
        "links": {box: list(below) for box, below in track.below.items()},
        "cost": track.cost,
        "erased": len(track.erased),
        "raised": dict(track.raised),
    }


def as_text(style: Style) -> Parts:
    yield Text.assemble((style.name, "bold"), f" by {style.author}" if style.author else "")
    if style.description:
        yield Text(style.description)
    for side in Side:
        track = style.track(side)
        cost = f"  tier cost {track.cost}, {counted(len(track.erased), 'box')} erased"
        yield Text.assemble("\n", (side.upper(), "bold"), cost, "\n")
        yield from (draw_track(track), "")
        for box, lift in track.raised.items():
            free = f"free from tier {tier_of(box) + lift} down"
            yield Text(f"  ^{lift}  {track.symbols[box]} at {box} costs {lift} ({free})")
    house = "The track's shape and every required tier but heavy's are house values."
    rules = f"Rules: {style.ruleset.name}." if style.ruleset.path else house
    yield Text(f"\n{rules}", "dim")
