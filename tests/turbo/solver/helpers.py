from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.fighter import make_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.model.template import template_of
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.solver.plans import FULL_EFFORT


def rules_with(widths, reach=0.5, **play):
    template = {"widths": widths, "reach": reach}
    return default_ruleset().overridden({"turbo": {"template": template, "play": play}})


def written_style(offense, defense, links=None, ruleset=None):
    """Tracks of any size, as `light heavy / medium medium grab`. Tier costs are not checked."""
    tiers = [[row.split() for row in t.split("/")] for t in (offense, defense)]
    ruleset = ruleset or rules_with([len(row) for row in tiers[0]])
    return Style(
        "Written",
        make_track(Side.OFFENSE, tiers[0], links or {}, ruleset),
        make_track(Side.DEFENSE, tiers[1], {}, ruleset),
    )


def random_style(random, ruleset, often=()):
    """Any symbols anywhere, the `often` ones more than others."""
    tracks = []
    for side in Side:
        symbols = list(symbols_of(ruleset, side))
        symbols += [symbol for symbol in often if symbol in symbols]
        tiers = [random.choices(symbols, k=width) for width in template_of(ruleset).widths]
        tracks.append(make_track(side, tiers, {}, ruleset))
    return Style("Random", *tracks)


def limit_search(monkeypatch, side, **limits):
    monkeypatch.setitem(FULL_EFFORT, side, FULL_EFFORT[side]._replace(**limits))


def npc(style, effect=None, **stats):
    stats = {"medium": 4, "energy": 5, "regain": 2, "life": 50, "chain": 3, "spirit": 3} | stats
    weapons = [{"type": "sword", "descriptions": [effect]}] if effect else []
    data = {"kind": "npc", "name": "Sparrer", "stats": stats, "weapons": weapons}
    return make_fighter(data, style, style)
