"""How often `tune` makes a random legal style fair against the five, and how soon.

    python benchmarks/tune.py [STYLES [FIRST]]

Each style is written to a file and tuned by the command, with its defaults and a seed, so the time
includes starting up and both ratings. Memory is the most that all its processes held at once, and
needs Linux. Each result is then rated again here, on other dice.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from memory import sampled
from random_styles import random_style

from cardsmith.solving.rates import FAIR
from cardsmith.turbo.model.cast import STANDARD
from cardsmith.turbo.solver.rating import rate_pairings
from cardsmith.turbo.sources import bundled_opponents, load_fighter
from cardsmith.turbo.starters.style import style_text

SECONDS = 20


def cpu():
    return os.times().children_user + os.times().children_system


def tuned(seed, folder):
    source, result, report = (folder / f"{seed}{end}" for end in (".yaml", "-fair.yaml", ".json"))
    source.write_text(style_text(random_style(seed)), "utf-8")
    command = ["tune", source, "--seed", "1", "-o", result, "--format", "json"]
    start, used = time.perf_counter(), cpu()
    with report.open("w") as out:
        process = subprocess.Popen(
            [sys.executable, "-m", "cardsmith", *command], stdout=out, stderr=subprocess.DEVNULL
        )
        with sampled(process.pid) as memory:
            process.wait()
    costs = {"seconds": time.perf_counter() - start, "cpu": cpu() - used, "memory": max(memory)}
    return json.loads(report.read_text()) | costs | {"file": result}


def span(rates):
    return f"{100 * min(rates):.0f}–{100 * max(rates):.0f}%"


def main(count=20, first=0):
    print("| style | before | after | again | edits | damage moved | seconds | CPU seconds | MB |")
    print("|---" * 9 + "|")
    runs = []
    with TemporaryDirectory() as folder:
        for seed in range(first, first + count):
            run = tuned(seed, Path(folder))
            fighter = load_fighter(run["file"])
            pairings = [(fighter, other) for other in bundled_opponents([fighter])]
            again = rate_pairings(STANDARD, pairings, seed=2)
            run["again"] = [rating.rate.rate for rating in again]
            run["moved"] = run["character"]["damage"]["shift"] if run["edits"] else 0
            rates = run["before"]["win_rates"], run["after"]["win_rates"], run["again"]
            figures = f"{len(run['edits'])} | {run['moved']:.0%} | {run['seconds']:.1f}"
            spans = " | ".join(map(span, rates))
            costs = f"{run['cpu']:.1f} | {run['memory']:.0f}"
            print(f"| {seed} | {spans} | {figures} | {costs} |", flush=True)
            runs.append(run)
    fair = [run for run in runs if run["in_band"]]
    soon = sum(run["seconds"] <= SECONDS for run in fair)
    again = sum(all(map(FAIR.holds, run["again"])) for run in fair)
    print(f"\n{len(fair)} of {count} were made fair, {soon} of them within {SECONDS} s.")
    unedited = sum(not run["edits"] for run in fair)
    print(f"{again} are fair on other dice too, and {unedited} needed no edit.")
    print(
        f"The median took {median(run['seconds'] for run in runs):.1f} s and"
        f" {median(len(run['edits']) for run in runs):g} edits, and moved"
        f" {median(run['moved'] for run in runs):.0%} of its damage to other symbols."
        f" The most memory was {max(run['memory'] for run in runs):.0f} MB."
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
