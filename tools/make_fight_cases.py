"""Random fights with their exact answers, as lines like those of tests/cases/fights.jsonl.

    python tools/make_fight_cases.py FOLDER FIRST_SEED LAST_SEED >> fights.jsonl

FOLDER holds `whole_fight.py`, an exact solver that is written apart from cardsmith and not shipped
with it. A case takes from seconds to minutes. Lopsided fights are easy to get right, so the second
fighter's life is raised or lowered until greedy play has the fight close.
"""

import json
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random

import cardsmith
from cardsmith.turbo.model.style_check import track_data
from cardsmith.turbo.model.symbols import Side

sys.path.insert(0, str(Path(__file__).parents[1] / "benchmarks"))
random_style = import_module("random_styles").random_style

# Those that the exact solver knows.
TRAITS = ("intimidation", "confidence", "annoyance", "apathy", "cruelty", "mercy")
SECONDS = 90
LIVES = {1: (25, 33, 1), 2: (26, 62, 2)}


def random_npc(name, random, step):
    """With a step of 2, every change of life is even, which quarters the exact solver's work."""
    style = random_style(random.randrange(10**6, 10**7))
    stats = {
        "life": random.randrange(*LIVES[step]),
        "spirit": random.choice((1, 1, 2, 2, 3)),
        "medium": random.choice((4, 4, 4, 8)) if step == 2 else random.randint(2, 5),
        "energy": step * random.randint(1, 8 // step),
        "regain": step * random.randint(1, 4 // step),
        "armor": step * random.choice((0, 0, 1)),
        "chain": random.randint(2, 4),
        "combo": random.choice((1, 1, 2)),
        "move": random.randint(1, 5),
        "offense": random.randint(3, 5),
        "defense": random.randint(2, 4),
    }
    # Each further trait more than doubles the exact solver's work.
    count = random.randint(1, 2) if name == "A" else 1
    traits = {trait: random.randint(2, 7) for trait in random.sample(TRAITS, count)}
    tracks = {side: track_data(style.track(side)) for side in Side}
    return {"kind": "npc", "name": name, "style": tracks, "stats": stats, "traits": traits}


def greedy_rate(a, b):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{npc['name']}.yaml") for npc in (a, b)]
        for path, npc in zip(paths, (a, b), strict=True):
            path.write_text(json.dumps(npc), encoding="utf-8")
        return cardsmith.simulate(*paths, play="greedy", fights=300, seed=1).score


def close_fight(random, step):
    while True:
        a, b = (random_npc(name, random, step) for name in "AB")
        for life in random.sample(range(*LIVES[step]), 4):
            b["stats"]["life"] = life
            if 0.3 < greedy_rate(a, b) < 0.7:
                return json.loads(json.dumps((a, b)))


def main(folder, first, last):
    sys.path.insert(0, folder)
    exact = import_module("whole_fight")
    for seed in range(int(first), int(last) + 1):
        step = 1 if seed % 3 == 0 else 2
        a, b = close_fight(Random(seed), step)
        try:
            fighters = ({**npc["stats"], **npc} for npc in (a, b))
            wins = exact.win_chance(*fighters, step=step, recover=False, seconds=SECONDS)
        except subprocess.TimeoutExpired:
            continue
        print(json.dumps({"a": a, "b": b, "wins": round(wins, 3)}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
