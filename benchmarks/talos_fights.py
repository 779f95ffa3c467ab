"""Law of Talos fights per second, on one core and on all, and what a GM waits for one call.

Run it with: python benchmarks/talos_fights.py [FIGHTS]
"""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from cardsmith.talos.api import talos_simulate
from cardsmith.talos.balance.simulation import play_on
from cardsmith.talos.files import create_record, start_fight
from cardsmith.talos.sources import load_pair
from cardsmith.workers import cores

CARDSMITH = [sys.executable, "-c", "from cardsmith.cli.main import main; main()"]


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


def main() -> None:
    fights = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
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
