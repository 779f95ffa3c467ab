"""Turbo's rolls, exchanges and fights."""

import json
import random
from itertools import islice
from pathlib import Path
from typing import Any

import cardsmith
from tools.releases.corpus.cases import Cases, called, each, each_with_json, outcome, ran

TRAITS = (
    *("intimidation", "confidence", "charisma", "insanity", "annoyance"),
    *("apathy", "cruelty", "mercy", "perception", "intellect"),
)
_EFFECTS = (
    *(["fire"], ["ice"], ["electric"], ["venomous"], ["magical"], ["holy"], ["demonic"]),
    *(["fire", "ice"], ["electric", "venomous"], ["magical", "throwing"]),
)
_STYLES = ("heron.yaml", "ryuketsu", "burning-mosquito", "loose.yml", "frozen-fang")
HOUSE_RULES = [
    f"rules/{name}.yaml" for name in ("stops", "counter", "damage", "spirit", "play", "tiers")
]
_ATTACKS = {"light", "medium", "heavy", "unblockable", "energy", "grab"}
_WAYS = ("solved", "greedy", "random")


def write_brawlers() -> list[str]:
    """An NPC for each trait, with each weapon effect among them. Small pools solve quickly."""
    for number, (trait, effects) in enumerate(zip(TRAITS, _EFFECTS, strict=True)):
        stats = {"medium": 3 + number % 3, "energy": 2 + number % 4, "regain": 2, "move": 3}
        stats |= {"offense": 2, "defense": 4, "spirit": 1 + number % 3, "chain": 2 + number % 3}
        stats |= {"combo": 1 + number % 2, "life": 30 + number, "armor": number % 3}
        stats |= {"offense": 1} if "demonic" in effects or trait == "intellect" else {}
        npc = {
            "kind": "npc",
            "name": trait.title(),
            "gender": ("female", "male")[number % 2],
            "mass": 3 + (number % 5 == 1),
            "style": _STYLES[number % len(_STYLES)],
            "stats": stats,
            "traits": {trait: 7, TRAITS[number - 3]: 4},
            "weapons": [{"type": "knife", "descriptions": effects}],
        }
        Path(f"{trait}.yaml").write_text(json.dumps(npc), "utf-8")
    return [f"{trait}.yaml" for trait in TRAITS]


def rolls() -> Cases:
    return each_with_json("""
        roll 6 --need 3 --seed 4
        roll 9 --odds --modifier -2
        roll 0 --seed 1
        roll 61 --seed 1
        roll 5 --need 2 --odds --rules rules/play.yaml
        roll move --fighter kaede --skill parkour --need 2 --seed 1
        roll move --fighter mika.yaml --addiction --odds
        roll intellect --fighter mika.yaml --possessed cruelty --seed 2
        roll cruelty --fighter mika.yaml --possessed cruelty --need 9 --seed 2
        roll confidence --fighter pip --odds
        roll luck --fighter pip
    """)


def exchanges() -> Cases:
    yield from each_with_json("""
        resolve loose.yml loose.yml --life 60,60 --attack "1a 2a 3a 4a 5a" --defend "1a 2a 3a 4a" --seed 1
        resolve loose.yml heron.yaml --attack "1c 2d+3e+4f 5g" --defend "1b 2b 3b" --frozen --seed 1
        resolve mika.yaml ogre.yaml --attack "1a:cruelty 2a" --defend "1c" --possessed a=cruelty --seed 1
        resolve loose.yml loose.yml --attack "1a 2c" --defend "" --seed 1
        resolve loose.yml loose.yml --attack "1a+2a+3a+4a" --defend "1a+2a" --seed 1
        resolve loose.yml loose.yml --attack "1z" --defend "1a:luck" --seed 1
    """)
    chance, brawlers = random.Random(1), write_brawlers()
    tracks = {
        trait.title(): cardsmith.load_style(_STYLES[number % len(_STYLES)])
        for number, trait in enumerate(TRAITS)
    }
    for rules in (None, None, None, *HOUSE_RULES):
        fighters = [cardsmith.load_fighter(name, rules=rules) for name in brawlers]
        for _ in range(150):
            pair = chance.sample(fighters, 2)
            options = {
                "attack": [],
                "defend": [],
                "life": (chance.choice((3, 12, 30)), chance.choice((3, 12, 30, 30))),
                "spirit": (chance.randint(0, 1), chance.randint(0, 1)),
                "frozen": chance.random() < 0.2,
                "doubled": chance.random() < 0.2,
                "seed": chance.randrange(1000),
            }
            names = [fighter.name for fighter in pair]
            due = {
                "attack_successes": chance.randint(1, 6),
                "defense_successes": chance.randrange(6),
            }
            attacker, defender = names
            while due:
                attack = _walk(tracks[attacker].offense, due["attack_successes"], chance)
                options["attack"].append(attack)
                defend = _walk(tracks[defender].defense, due["defense_successes"], chance)
                options["defend"].append(defend)
                text = outcome(cardsmith.resolve, *pair, **options)
                yield f"resolve{tuple(names)} {options} {rules}", text
                due = json.loads(text)["pending"] if text.startswith("{") else None
                attacker, defender = defender, attacker


def _walk(track: Any, successes: int, chance: random.Random) -> str:
    """A marking that is most often legal."""
    marking, before, choices = "", "", ["1a", "1b", "1c"]
    while successes and choices:
        box = chance.choice(choices)
        symbol = track.symbols[box]
        looped = {before, symbol} <= _ATTACKS and chance.random() < 0.35
        marking += ("+" if looped else " ") + box
        choices = [lower for upper, lower in track.links if upper == box]
        choices = ["1a", "1b", "1c"] if symbol == "recycle" else choices
        before, successes = symbol, successes - 1
    return marking.strip()


def fights() -> Cases:
    brawlers = write_brawlers()
    for number, rules in enumerate((None, None, None, *HOUSE_RULES)):
        for place, first in enumerate(brawlers):
            second = brawlers[(place + number + 1) % len(brawlers)]
            play = (_WAYS[(place + number) % 3], _WAYS[1 + place % 2])
            yield called(cardsmith.fight, first, second, play=play, seed=place, rules=rules)
    yield from each_with_json("""
        fight ryuketsu frozen-fang --seed 7
        fight kaede vesper --seed 7 --number 3 --skill a=parkour --modifiers -2,1
        fight mika.yaml ogre.yaml --seed 1 --possessed a=cruelty --play greedy
        fight pip baron-grimm --seed 2 --play random,greedy --rounds 3 --log fight.json
        fight sigrun dock-thug --ally-b dock-thug --ally-b ogre.yaml --split --seed 3
        fight mercy.yaml insanity.yaml --ally-a apathy.yaml --ally-b charisma.yaml --seed 4
        fight mercy.yaml cruelty.yaml --ally-a intellect.yaml --ally-b annoyance.yaml --split --play random --seed 5
        fight kaede vesper --ring-out 1 --play greedy --seed 6
        fight club/flat.yaml club/flat.yaml --seed 8
        fight heron.yaml loose.yml --rules rules/balance.yaml --seed 9
        fight club/flat.yaml heron.yaml
        fight kaede wren
    """)
    typed = "help\nattack\nhint\ntheirs\nlist\n1a\n" + "1\n" * 12 + "recharge\n9z\nquit\n"
    yield ran("fight heron.yaml loose.yml --human a --seed 3 --log left.json", typed)


def scripted_fights() -> Cases:
    brawlers = write_brawlers()
    for seed, rules in enumerate((None,) * 18 + (*HOUSE_RULES,) * 3):
        chosen = random.Random(seed).sample(brawlers, 4)
        teams = (chosen[: 1 + (seed % 4 == 3)], chosen[2 : 3 + seed % 2])
        yield called(_scripted, *teams, seed=seed, rules=rules, rounds=10)


def _scripted(first: list[str], second: list[str], **options: Any) -> list[Any]:
    """Every question and event of a fight in which each answer is drawn by lot."""
    fight, chance = cardsmith.start_fight(first, second, **options), random.Random(options["seed"])
    told = []
    while asked := fight.decision:
        answer = _any_answer(asked, chance)
        told.append({"asked": asked.as_json(), "answer": answer})
        try:
            told += [event.text for event in fight.answer(answer)]
        except cardsmith.InputError as error:
            told.append(f"refused: {error}")
    return [*told, fight.as_json()]


def _any_answer(asked: Any, chance: random.Random) -> Any:
    if chance.random() < 0.03:
        return "1a 9z"
    match asked.kind:
        case "choose-action":
            return chance.choices(("attack", "recharge", "recover", "run"), (30, 5, 5, 1))[0]
        case "choose-targets":
            return chance.sample(asked.opponents, chance.randint(1, len(asked.opponents)))
        case "choose-intellect":
            return chance.random() < 0.5
        case "choose-split":
            picks = chance.choices(asked.targets, k=asked.successes)
            return [picks.count(target) for target in asked.targets]
    return str(chance.choice(list(islice(asked.allowance.markings(), 300))))


def simulations() -> Cases:
    brawlers = write_brawlers()
    for place, rules in enumerate((None,) * 10 + (*HOUSE_RULES,) * 2):
        pair = brawlers[place % 10], brawlers[(3 * place + 1) % 10]
        play = (_WAYS[place % 3], _WAYS[place // 3 % 3])
        yield called(cardsmith.simulate, *pair, fights=60, play=play, seed=place, rules=rules)
    yield from each("""
        simulate ryuketsu bloody-claw -n 500 --seed 1 --workers 1
        simulate kaede ogre.yaml -n 100 --seed 2 --skill a=parkour --modifiers -1,1 --rounds 4 --play greedy
        simulate mika.yaml dock-thug -n 100 --seed 3 --possessed a=cruelty --play random --format json
        simulate club/flat.yaml club/flat.yaml -n 200 --seed 4 --format json
    """)
