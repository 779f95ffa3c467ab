"""Encounters: the time and memory of simulating them, and how well their teams play.

    python benchmarks/encounters.py [time] [habits] [duels]

`time` runs `cardsmith simulate` on 1,000 fights, for sides of 2 to 12, and needs Linux. `habits`
sets a team that has one habit against its double with the computer's tactics. `duels` sets the
markings that teams use against a duel's solved play.
"""

import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from itertools import combinations, cycle, islice
from pathlib import Path
from statistics import fmean

from memory import sampled

from cardsmith.turbo.model.encounter import Encounter, Group
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.fast.melee import Melee
from cardsmith.turbo.play.plain_ways import GreedyPlay
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.play.ways import Kind
from cardsmith.turbo.rules.corner import corners_of
from cardsmith.turbo.solver.solved_play import SolvedPlay
from cardsmith.turbo.solver.teams.tactics import TeamTactics
from cardsmith.turbo.solver.worth import SetWorth
from cardsmith.turbo.sources import load_fighter
from cardsmith.workers import cores, run_jobs

PARTY = ("kaede", "pip", "sigrun", "vesper")
FOES = ("baron-grimm", "dock-thug", "cruel-dragon", "ryuketsu")
GANG = ("baron-grimm", *["dock-thug"] * 11)
SIZES, FIGHTS, SEED = (2, 4, 8, 12), 1000, 1
# Each is a source, a count and a life.
TEAMS = {
    "four fighters": [(name, 1, None) for name in PARTY],
    "a boss and three thugs": [("baron-grimm", 1, None), ("dock-thug", 3, 10)],
    "a fighter and five weak thugs": [("kaede", 1, 25), ("dock-thug", 5, 3)],
    "two styles": [("cruel-dragon", 1, None), ("ryuketsu", 1, 40)],
}


def timed(size, foes, folder):
    """Past four a side, the same fighters come again."""
    party, foes = (", ".join(islice(cycle(names), size)) for names in (PARTY, foes))
    file = Path(folder, f"{size}.yaml")
    file.write_text(f"kind: encounter\nname: Benchmark\nparty: [{party}]\nfoes: [{foes}]\n")
    options = ["-n", str(FIGHTS), "--seed", str(SEED)]
    command, start = [sys.executable, "-m", "cardsmith", "simulate", file, *options], time.time()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run, sampled(run.pid) as megabytes:
        if run.wait():
            sys.exit("cardsmith simulate failed")
        return time.time() - start, max(megabytes)


def time_table():
    print(f"| foes | a side | seconds on {cores()} cores | against 4 a side | peak MB, in all |")
    print("|---|---|---|---|---|")
    for name, foes in (("a boss and thugs", GANG), ("four kinds", FOES)):
        with tempfile.TemporaryDirectory() as folder:
            runs = {size: timed(size, foes, folder) for size in SIZES}
        for size, (seconds, megabytes) in runs.items():
            figures = f"{seconds:.1f} | {seconds / runs[4][0]:.1f}× | {megabytes:.0f}"
            print(f"| {name} | {size} | {figures} |")


def habit(choose):
    class Habit(TeamTactics):
        def turn(self, own, corners):
            opponents = [c for c in corners if c.standing and c.team != own.team]
            return choose(own, opponents, *super().turn(own, corners))

    return Habit


def _life(corner):
    return corner.life


HABITS = {
    "the same tactics": TeamTactics,
    "never rest": habit(lambda own, foes, action, targets: (Action.ATTACK, targets)),
    "never split": habit(lambda own, foes, action, targets: (action, targets[:1])),
    "attack the weakest": habit(lambda own, foes, action, _: (action, [min(foes, key=_life)])),
    "attack the strongest": habit(lambda own, foes, action, _: (action, [max(foes, key=_life)])),
    "attack each in turn": habit(
        lambda own, foes, action, _: (action, [foes[own.turns % len(foes)]])
    ),
    "attack all at once": habit(lambda own, foes, action, _: (action, foes)),
    "greedy play": lambda corners, given: GreedyPlay().tactics(corners),
}


def habit_column(team):
    groups = tuple(Group(load_fighter(source), count, life) for source, count, life in team)
    corners, shares = corners_of(Encounter("", groups, groups)), []
    for tactics in HABITS.values():
        sides = [make(corners, SetWorth()) for make in (tactics, TeamTactics)]
        melee = Melee(corners, sides, 50)
        ends = (melee.play(SEED, number).result for number in range(1, FIGHTS + 1))
        shares.append(fmean({0: 1, 1: 0, None: 0.5}[end.winner] for end in ends))
    return shares


def habit_table():
    columns = list(run_jobs(habit_column, TEAMS.values(), workers=cores()))
    print(f"| habit | {' | '.join(TEAMS)} |\n|{'---|' * (1 + len(TEAMS))}")
    for name, *shares in zip(HABITS, *columns, strict=True):
        print(f"| {name} | {' | '.join(f'{share:.0%}' for share in shares)} |")


class TeamMarkings:
    """A way to play a duel: it always attacks, and marks as it would in a team."""

    rough, turn_lives = False, ((), ())

    def __init__(self, mix=None):
        self.mix = mix

    def strategy(self, attacker, defender):
        tactics = TeamTactics([replace(attacker, team=0), replace(defender, team=1)], SetWorth())
        return TeamMarkings(partial(tactics.mix, attacker, defender))

    def action(self, turn):
        return Action.ATTACK

    def uses_intellect(self, side, pool):
        return pool.largest().times > 1

    def kinds(self, settings):
        return [Kind(setting, self.turn_lives) for setting in settings]

    def mixes(self, sides, settings, lives):
        return [[self.mix(side, setting) for setting in settings] for side in sides]


def duel_losses(pair):
    """The points of its win rate that each gives up, by a team's markings and by greedy play."""
    first, second = map(load_fighter, pair)

    def score(*ways):
        return simulate_fights(first, second, ways, fights=10_000, seed=SEED, detail=False).score

    solved = SolvedPlay()
    usual = score(solved, solved)
    return [
        (100 * (usual - score(way, solved)), 100 * (score(solved, way) - usual))
        for way in (TeamMarkings(), GreedyPlay())
    ]


def duel_table():
    found = list(run_jobs(duel_losses, combinations(PARTY + FOES[2:], 2), workers=cores()))
    print("| against solved play | points lost on average | at worst |\n|---|---|---|")
    for name, *pairs in zip(("a team's markings", "greedy play"), *found, strict=True):
        losses = [loss for pair in pairs for loss in pair]
        print(f"| {name} | {fmean(losses):.1f} | {max(losses):.1f} |")


if __name__ == "__main__":
    tables = {"time": time_table, "habits": habit_table, "duels": duel_table}
    for part in sys.argv[1:] or tables:
        tables[part]()
        print()
