"""Random legal styles, for the benchmarks.

Each spends 2 to 4 boxes a track and keeps the default links. Every box holds a symbol that is free
there, but for the raised ones.
"""

from random import Random

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.model.template import template_of
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.tuning.edits import edited, possible_edits


def random_style(seed):
    random, ruleset, tracks = Random(seed), default_ruleset(), []
    for side in Side:
        symbols = symbols_of(ruleset, side).values()
        tiers = [
            random.choices([symbol for symbol in symbols if symbol.tier <= tier], k=width)
            for tier, width in enumerate(template_of(ruleset).widths, 1)
        ]
        tracks.append(make_track(side, tiers, {}, ruleset))
    style = Style(f"Random {seed}", *tracks)
    for side in Side:
        spend = random.randint(2, 4)
        while (track := style.track(side)).cost < spend:
            trial = edited(style, [random.choice(list(possible_edits(track, (), 3)))])
            if trial and track.cost < trial.track(side).cost <= spend:
                style = trial
    return style
