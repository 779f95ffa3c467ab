"""Turbo fights on the fast path, beside the logged engine, and the memory that they take.

    python benchmarks/fights.py

The fighters are standard ones, using Ryuketsu and Frozen Fang. The fast path's time is for 10,000
fights on one core and includes solving and filling its tables. The logged engine is timed after
that, with everything already solved. Needs Linux or macOS, for the memory figures.
"""

import os
import subprocess
import sys
import time

from cardsmith.turbo.fight import Fight, play_on
from cardsmith.turbo.play.computer import Computer
from cardsmith.turbo.play.simulation import simulate_fights
from cardsmith.turbo.solver.named_ways import WAYS, ways_named
from cardsmith.turbo.sources import load_fighter
from cardsmith.workers import cores

STYLES = ("ryuketsu", "frozen-fang")
FAST_FIGHTS, LOGGED_FIGHTS, SEED = 10_000, 300, 1


def compare(way: str) -> None:
    first, second = map(load_fighter, STYLES)
    ways = ways_named(way)
    start = time.process_time()
    simulate_fights(first, second, ways, fights=FAST_FIGHTS, seed=SEED)
    fast = (time.process_time() - start) / FAST_FIGHTS
    start, winners = time.process_time(), []
    for number in range(1, LOGGED_FIGHTS + 1):
        fight = Fight([first], [second], seed=SEED, number=number)
        *_, result = play_on(fight, dict.fromkeys(fight.corners, Computer(ways[0])))
        winners.append(result.winner)
    logged = (time.process_time() - start) / LOGGED_FIGHTS
    same = simulate_fights(first, second, ways, fights=LOGGED_FIGHTS, seed=SEED)
    agree = "yes" if same.wins == (winners.count(0), winners.count(1)) else "NO"
    print(f"| {way} | {logged * 1e6:,.0f} | {fast * 1e6:.0f} | {logged / fast:.0f}× | {agree} |")


def whole_process(fights: int, workers: int) -> None:
    options = ["-n", str(fights), "--workers", str(workers), "--seed", str(SEED)]
    command = [sys.executable, "-m", "cardsmith", "simulate", *STYLES, *options]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit("cardsmith simulate failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"| {fights:,} | {workers} | {seconds:.1f} | {fights / seconds:,.0f} | {megabytes:.0f} |")


def main() -> None:
    # First, while this process is small: on Linux a child's peak starts from its parent's size.
    print("| fights | cores | seconds, whole process | fights a second | peak MB a process |")
    print("|---|---|---|---|---|")
    for fights, workers in ((10_000, 1), (100_000, 1), (1_000_000, 1), (1_000_000, cores())):
        whole_process(fights, workers)
    print("\n| way to play | logged, µs a fight | fast, µs a fight | ratio | same wins |")
    print("|---|---|---|---|---|")
    for way in WAYS:
        compare(way)


if __name__ == "__main__":
    main()
