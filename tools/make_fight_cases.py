"""Random fights with their exact answers, as lines like those of tests/cases/fights.jsonl.

    python tools/make_fight_cases.py FOLDER FIRST_SEED LAST_SEED [harsh] >> fights.jsonl

FOLDER holds `whole_fight.py`, an exact solver that is written apart from cardsmith and not shipped
with it. A case takes from seconds to minutes. Lopsided fights are easy to get right, so the second
fighter's life is raised or lowered until greedy play has the fight close. `harsh` fighters have
little life, and damage and regain of up to twice the usual.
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
SECONDS = 150
# The exact solver knows no round limit, so fights must end well within it.
MOST_ROUNDS = 20
# By harshness and step. With a step of 2 every change of life is even, which quarters the work.
RANGES = {
    (False, 1): {
        "life": range(30, 37),
        "medium": (3, 4, 5),
        "energy": (2, 3, 4, 5),
        "regain": (1, 2, 3),
    },
    (False, 2): {"life": range(40, 54, 2), "medium": (4,), "energy": (2, 4, 6), "regain": (2,)},
    (True, 1): {
        "life": range(25, 33),
        "medium": (2, 3, 4, 5),
        "energy": range(1, 9),
        "regain": (1, 2, 3, 4),
    },
    (True, 2): {
        "life": range(26, 62, 2),
        "medium": (4, 4, 4, 8),
        "energy": (2, 4, 6, 8),
        "regain": (2, 4),
    },
}


def random_npc(name, random, ranges, step):
    style = random_style(random.randrange(10**6, 10**7))
    stats = {
        **{stat: random.choice(values) for stat, values in ranges.items()},
        "spirit": random.choice((1, 1, 2, 2, 3)),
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


def greedy_fights(a, b):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{npc['name']}.yaml") for npc in (a, b)]
        for path, npc in zip(paths, (a, b), strict=True):
            path.write_text(json.dumps(npc), encoding="utf-8")
        return cardsmith.simulate(*paths, play="greedy", fights=300, seed=1)


def close_fight(random, ranges, step):
    while True:
        a, b = (random_npc(name, random, ranges, step) for name in "AB")
        for life in random.sample(ranges["life"], 4):
            b["stats"]["life"] = life
            fights = greedy_fights(a, b)
            if 0.3 < fights.score < 0.7 and fights.as_json()["rounds"]["mean"] <= MOST_ROUNDS:
                return json.loads(json.dumps((a, b)))


def main(folder, first, last, kind=""):
    sys.path.insert(0, folder)
    exact = import_module("whole_fight")
    for seed in range(int(first), int(last) + 1):
        step = 1 if seed % 4 == 0 else 2
        a, b = close_fight(Random(seed), RANGES[kind == "harsh", step], step)
        try:
            fighters = ({**npc["stats"], **npc} for npc in (a, b))
            wins = exact.win_chance(*fighters, step=step, recover=False, seconds=SECONDS)
        except subprocess.TimeoutExpired:
            continue
        print(json.dumps({"a": a, "b": b, "wins": round(wins, 3)}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
