"""How the five styles play: the figures of docs/balancing.md.

    python benchmarks/styles.py

Standard fighters under solved play.
"""

from collections import Counter
from itertools import combinations
from statistics import mean, median

from random_styles import random_style

from cardsmith.resources import bundled_styles
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.solver.league import win_rate
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.measures import mixed_share
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.sources import load_fighter
from cardsmith.workers import run_jobs

FIGHTS, RANDOM_STYLES, RANDOM_FIGHTS = 50_000, 100, 500
SYMBOLS = ("light", "medium", "heavy", "unblockable", "energy", "reversal")


def five():
    return [load_fighter(path) for path in bundled_styles()]


def random_trial(seed):
    fighter = standard_fighter(random_style(seed))
    rates = [win_rate(other, fighter, fights=RANDOM_FIGHTS, seed=seed).rate for other in five()]
    return rates, mixed_share(Matchup(fighter, fighter))


def pairing(pair):
    way = SolvedPlay()
    return simulate_fights(*pair, (way, way), fights=FIGHTS, seed=1)


def row(*cells):
    print("| " + " | ".join(cells) + " |")


def header(*titles):
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def main():
    fighters = five()
    pairs = list(combinations(fighters, 2))
    rates, damage, rounds = {}, {fighter: Counter() for fighter in fighters}, []
    for pair, tally in zip(pairs, run_jobs(pairing, pairs), strict=True):
        rates[pair], rates[pair[::-1]] = tally.score, 1 - tally.score
        rounds.append(sum(length * count for length, count in tally.lengths.items()) / FIGHTS)
        for place, fighter in enumerate(pair):
            damage[fighter].update(tally.damage_by_symbol(place, fighter))
    print(f"{FIGHTS:,} fights a pairing, of {min(rounds):.0f} to {max(rounds):.0f} rounds")
    header("wins against", *(fighter.name for fighter in fighters))
    for one in fighters:
        row(one.name, *(f"{rates[one, other]:.1%}" if one != other else "" for other in fighters))
    header("damage from", *SYMBOLS, "boxes spent", "guesses")
    for fighter, dealt in damage.items():
        shares = (f"{dealt[symbol] / dealt.total():.0%}" for symbol in SYMBOLS)
        spent = " + ".join(str(fighter.track(side).cost) for side in Side)
        row(fighter.name, *shares, spent, f"{mixed_share(Matchup(fighter, fighter)):.0%}")
    against, guesses = zip(*run_jobs(random_trial, range(RANDOM_STYLES)), strict=True)
    header(f"against {RANDOM_STYLES} random styles", *(fighter.name for fighter in fighters))
    row("mean win rate", *(f"{mean(column):.0%}" for column in zip(*against, strict=True)))
    overall = [mean(one) for one in against]
    print(f"\nThe five win {median(overall):.0%} against the median random style,")
    print(f"and more than half against {sum(rate > 0.5 for rate in overall)} of them.")
    print(f"{sum(share >= 0.25 for share in guesses)} random styles guess a quarter of the time.")


if __name__ == "__main__":
    main()
