"""Styles and fighters to draw."""

from itertools import cycle

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.fighter import make_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.model.template import template_of
from cardsmith.turbo.model.track import make_track


def rules(**turbo):
    return default_ruleset().overridden({"turbo": turbo})


def style(name="Iron Heron", ruleset=None, links=None, erased=("5a",), **more):
    """Every symbol in turn, legal or not."""
    ruleset, tracks = ruleset or default_ruleset(), []
    for side in Side:
        symbols = cycle(symbols_of(ruleset, side))
        tiers = [
            [None if box in erased else next(symbols) for box in tier]
            for tier in template_of(ruleset).tiers
        ]
        tracks.append(make_track(side, tiers, links or {}, ruleset))
    return Style(name, *tracks, **more)


def fighter(name="Kaede", own=None, **data):
    own = own or style()
    return make_fighter({"name": name, **data}, own, own)


def crowded(kind="fighter"):
    """More than one page can hold."""
    return fighter(
        "Nguyễn Thị Đường",
        kind=kind,
        description="Hit <target> twice. R&D; a<b. 竜血の拳は止まらない。",
        stats={"life": 300, "spirit": 30},
        skills=[{"name": f"Skill{n:02}", "dice": 2, "text": f"Note{n:02}"} for n in range(60)],
        items=[{"name": "Σοφία's amulet"}],
        weapons=[{"type": "sword", "descriptions": ["holy", "ice"], "name": "Людмила"}],
    )
