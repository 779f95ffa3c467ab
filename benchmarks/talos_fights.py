"""Law of Talos fights per second, on one core and on all, and what a GM waits for one call.

Run it with: python benchmarks/talos_fights.py [FIGHTS] [--before]

`--before` sets the fights beside the last commit whose abilities had no effects, with its own
examples. The two take turns, and are timed by CPU. It fails if fights a second fall by more than a
fifth. It needs the repository's history.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
import tracemalloc
from itertools import combinations
from pathlib import Path

from cardsmith.talos.api import talos_simulate
from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.files import create_record, start_fight
from cardsmith.talos.sources import EXAMPLES, load_pair
from cardsmith.workers import cores

CARDSMITH = [sys.executable, "-c", "from cardsmith.cli.main import main; main()"]
BEFORE_EFFECTS, LEAST_RATIO = "c396c42", 0.8
BATCH = 100
# For each line that it is sent, it plays a batch and answers with the CPU seconds.
TIMER = f"""
import sys, time
from cardsmith import load_contestant, talos_simulate
for line in sys.stdin:
    seed, *names = line.split()
    pair = [load_contestant(name) for name in names]
    start = time.process_time()
    talos_simulate(*pair, fights={BATCH}, seed=int(seed), workers=1)
    print(time.process_time() - start, flush=True)
"""


def fights_per_second(fights: int, workers: int) -> float:
    pair = load_pair("odile", "tamsin")
    start = time.perf_counter()
    talos_simulate(*pair, fights=fights, seed=1, workers=workers)
    return fights / (time.perf_counter() - start)


def peak_megabytes(fights: int) -> float:
    tracemalloc.start()
    talos_simulate("odile", "tamsin", fights=fights, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def seconds_for_a_call(calls_before: int) -> float:
    """The whole process, which replays the saved calls and writes the file again."""
    saved = play_on(start_fight("odile", "tamsin", seed=1), calls=calls_before)
    times = []
    with tempfile.TemporaryDirectory() as folder:
        for attempt in range(3):
            file = create_record(Path(folder, f"{attempt}.yaml"), saved).path
            command = [*CARDSMITH, "talos", "fight", "auto", str(file), "--calls", "1"]
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return min(times)


def cpu_seconds(trees: list[Path], batches: list[str]) -> list[float]:
    """For each tree, with a batch of each in turn. Filling the caches counts too."""
    timers = [
        subprocess.Popen(
            [sys.executable, "-P", "-c", TIMER],
            env=os.environ | {"PYTHONPATH": str(tree)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        for tree in trees
    ]
    seconds = [0.0] * len(trees)
    for seed, names in enumerate(batches):
        for place, timer in enumerate(timers):
            assert timer.stdin
            assert timer.stdout
            print(seed, names, file=timer.stdin, flush=True)
            seconds[place] += float(timer.stdout.readline())
    for timer in timers:
        timer.communicate()
    return seconds


def beside_before(fights: int) -> bool:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tools"))
    from releases.trees import ROOT, unpacked

    count = max(1, fights // BATCH)
    pairings = [f"{a.stem} {b.stem}" for a, b in combinations(sorted(EXAMPLES.glob("*.yaml")), 2)]
    works = {
        "Odile against Tamsin": ["odile tamsin"] * count,
        "every pairing of the examples": sorted(pairings * max(1, count // len(pairings))),
    }
    print("| fights a second | now | before effects | ratio |\n|---|---|---|---|")
    ratios = []
    with unpacked(BEFORE_EFFECTS) as before:
        for work, batches in works.items():
            now, then = (BATCH * len(batches) / s for s in cpu_seconds([ROOT, before], batches))
            print(f"| {work} | {now:,.0f} | {then:,.0f} | {now / then:.2f}× |", flush=True)
            ratios.append(now / then)
    return ratios[0] >= LEAST_RATIO


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("fights", nargs="?", type=int, default=10_000)
    parser.add_argument("--before", action="store_true", help="compare with an older cardsmith")
    options = parser.parse_args()
    fights = options.fights
    if options.before:
        sys.exit(not beside_before(fights))
    fights_per_second(200, 1)  # fills the tables of odds
    one, every = fights_per_second(fights, 1), fights_per_second(fights, cores())
    rows = {
        f"{fights:,} fights, 1 core": f"{one:,.0f} fights/s",
        f"{fights:,} fights, {cores()} cores": f"{every:,.0f} fights/s ({every / one:.1f}x)",
        **{f"peak allocation, {n:,} fights": f"{peak_megabytes(n):.1f} MB" for n in (200, 2000)},
        **{f"one call, after {n} saved": f"{seconds_for_a_call(n):.2f} s" for n in (0, 20)},
    }
    print("| Odile against Tamsin | result |\n|---|---|")
    for work, result in rows.items():
        print(f"| {work} | {result} |")


if __name__ == "__main__":
    main()
