"""What a point of spirit and a taunt box are worth, in life, over whole fights.

Each of the five styles meets each, as standard fighters under solved play. The first fighter is
given a handicap, and the change in its win rate is set against the change that a point of life
makes. Spirit is measured where the fighter plays at least one spirit box a fight, since its price
matters to nobody else. The marking depends on the values being measured, so run this with the
result until it settles:

    python benchmarks/worth.py [SPIRIT_VALUE TAUNT_VALUE]
"""

import sys
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.resources import bundled_styles
from cardsmith.turbo.model.fighter import make_fighter
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.worth import Worth, worth_of
from cardsmith.turbo.sources import load_fighter
from cardsmith.workers import run_jobs

FIGHTS = 10_000
LIFE_STEP = 5


def with_stats(fighter, **changes):
    stats = {stat: getattr(fighter.stats, stat) + change for stat, change in changes.items()}
    return replace(fighter, stats=replace(fighter.stats, **stats))


def tongue_tied(fighter):
    """Inexperience leaves the standard fighter no dice to taunt with, and changes nothing else."""
    data = {"kind": "npc", "name": "Novice", "disadvantages": [{"name": "inexperienced"}]}
    novice = make_fighter(data, fighter.offense_style, fighter.defense_style)
    return replace(fighter, disadvantages=novice.disadvantages)


def measure(worth, job):
    """One pairing: the win rate that a point of life, a point of spirit and all taunts give."""
    seed, (one, other) = job
    first, second, way = load_fighter(one), load_fighter(other), SolvedPlay(worth)

    def fight(fighter, own_way=way):
        return simulate_fights(fighter, second, (own_way, way), fights=FIGHTS, seed=seed)

    def slope(stat, step):
        more, less = (fight(with_stats(first, **{stat: s})).score for s in (step, -step))
        return (more - less) / (2 * step)

    plain = fight(first)

    def boxes_played(counts):
        played = (
            count
            for (place, side, box), count in plain.played.items()
            if place == 0 and counts(first.track(side).symbols[box])
        )
        return sum(played) / FIGHTS

    return (
        slope("life", LIFE_STEP),
        slope("spirit", 1) if boxes_played(lambda symbol: symbol.spirit) >= 1 else np.nan,
        plain.score - fight(tongue_tied(first)).score,
        boxes_played(lambda symbol: symbol.taunts),
        fight(first, SolvedPlay(Worth(0, 0))).score,
    )


def main():
    worth = worth_of(default_ruleset(), *map(float, sys.argv[1:]))
    jobs = list(enumerate(product(bundled_styles(), repeat=2)))
    rows = np.array(list(run_jobs(partial(measure, worth), jobs)))
    life, spirit, taunts, taunt_boxes, heedless = np.nanmean(rows, axis=0)
    print(f"{len(jobs)} pairings of {FIGHTS:,} fights for each handicap")
    print(f"played with spirit at {worth.spirit:g} and taunts at {worth.taunt:g}\n")
    print("| one more | win rate | in life |\n|---|---|---|")
    per_point = {
        "point of life": life,
        "point of spirit": spirit,
        "taunt box": taunts / taunt_boxes,
    }
    for name, gain in per_point.items():
        print(f"| {name} | {100 * gain:+.2f} points | {gain / life:.2f} |")
    print(f"\nSpirit is used in {np.isfinite(rows[:, 1]).sum()} of the pairings.")
    print(f"A fighter reaches {taunt_boxes:.1f} taunt boxes a fight.")
    print(f"One who counts both as worth nothing wins {heedless:.1%} against one who does not.")


if __name__ == "__main__":
    main()
