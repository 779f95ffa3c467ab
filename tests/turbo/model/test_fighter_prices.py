"""Every expected value here is worked out from the rules, by sums shown beside it."""

import pickle
from dataclasses import asdict

import pytest

from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.fighter_rules import fighter_rules
from cardsmith.turbo.sources import load_fighter, load_style
from tests.turbo.model.fighter_helpers import NPC, PLAIN, check, faults, legal

LEFT = 105  # PLAIN: 75 + 10 + 25 - 5
VETERAN = {**PLAIN, "score": 3500}
RANKS = fighter_rules(default_ruleset()).ranks


def test_kaede():
    kaede = load_fighter("kaede")
    assert [stage.left for stage in kaede.ledger.stages] == [30, 0, 40, 25, 27]
    assert (kaede.ledger.starting_score, kaede.score, kaede.rank) == (750, 3600, 49)
    assert (kaede.stats.medium, kaede.light, kaede.heavy, kaede.stats.life) == (4, 2, 8, 64)
    assert (kaede.offense_pool, kaede.defense_pool, kaede.fate_left) == (6, 4, 27)
    assert {pickle.loads(pickle.dumps(kaede)), load_fighter("kaede")} == {kaede}


def test_the_standard_fighter_spends_stage_one_exactly():
    fighter = standard_fighter(load_style("ryuketsu"))
    assert list(asdict(fighter.stats).values()) == [4, 4, 2, 3, 5, 4, 3, 3, 1, 70, 0]
    assert [stage.left for stage in fighter.ledger.stages] == [0, 0, 10, 15, 15]
    assert (fighter.offense_pool, fighter.defense_pool, fighter.score) == (6, 5, 850)
    assert (fighter.name, fighter.age, fighter.mass) == ("Ryuketsu", 30, 3)
    assert dict(fighter.traits) == {"confidence": 5, "intimidation": 5, "cruelty": 5}
    assert fighter.best_trait == "intimidation"


@pytest.mark.parametrize(
    ("age", "fate", "move", "cap"),
    [
        (0, -10, 5, 7), (10, -10, 5, 7), (11, -5, 4, 6), (20, -5, 4, 6), (21, 0, 3, 5),
        (39, 0, 3, 5), (40, 5, 2, 5), (49, 5, 2, 5), (50, 10, 1, 5), (900, 10, 1, 5),
    ],
)  # fmt: skip
def test_age(age, fate, move, cap):
    fighter = legal(age=age)
    assert (fighter.fate_left, fighter.stats.move) == (LEFT + fate, move)
    assert legal(age=age, stats={"move": cap}).fate_left == LEFT + fate - 5 * (cap - move)
    assert faults(age=age, stats={"move": cap + 1}) == ["error over-cap"]
    assert faults(age=age, stats={"move": move - 1}) == ["error below-start"]


@pytest.mark.parametrize(("mass", "fate"), [(1, 10), (2, 5), (3, 0), (4, -5), (5, -10)])
def test_mass(mass, fate):
    assert legal(mass=mass).fate_left == LEFT + fate


@pytest.mark.parametrize(
    ("stat", "start", "price", "later"),
    [
        ("energy", 1, 5, 5), ("regain", 1, 5, 5), ("move", 3, 5, 5), ("offense", 3, 10, 10),
        ("defense", 3, 10, 10), ("spirit", 3, 10, 10), ("chain", 3, 10, 5), ("combo", 1, 10, 10),
    ],
)  # fmt: skip
def test_capped_stats(stat, start, price, later):
    assert getattr(legal().stats, stat) == start
    assert legal(stats={stat: 5}).fate_left == LEFT - price * (5 - start)
    assert faults(stats={stat: 6}) == ["error over-cap"]
    assert faults(stats={stat: start - 1}) == ["error below-start"]
    grown = legal(VETERAN, stats={stat: 5}, advances={stat: 2})
    assert getattr(grown.stats, stat) == 7
    assert grown.fate_left == LEFT + 15 - price * (5 - start) - 2 * later


@pytest.mark.parametrize(
    ("medium", "light", "heavy"), [(1, 0, 2), (2, 1, 4), (3, 1, 6), (5, 2, 10)]
)
def test_medium(medium, light, heavy):
    fighter = legal(stats={"medium": medium})
    assert (fighter.light, fighter.heavy, fighter.fate_left) == (light, heavy, 115 - 5 * medium)


@pytest.mark.parametrize(("life", "price"), [(50, 0), (51, 1), (52, 1), (53, 2), (190, 70)])
def test_life_rounds_up(life, price):
    assert legal(stats={"life": life}).fate_left == LEFT - price


def test_armor_and_the_other_later_prices():
    assert legal(stats={"armor": 7}).fate_left == LEFT - 35
    for name, price in {"medium": 5, "life": 2, "armor": 5, "mercy": 2, "apathy": 2}.items():
        assert legal(VETERAN, advances={name: 3}).fate_left == LEFT + 15 - 3 * price
    assert legal(VETERAN, advances={"mercy": 3}).trait("mercy") == 18


WEAPONS = {
    "brass-knuckles": (1, 0, 10), "gauntlets": (1, 1, 20), "knife": (2, 0, 20), "club": (2, 0, 20),
    "sword": (2, 1, 30), "tonfa": (2, 1, 30), "claw": (2, 1, 30), "scythe": (2, 1, 30),
    "spear": (2, 1, 30), "fan": (1, 2, 30), "staff": (1, 2, 30), "ax": (3, 0, 30),
    "shield": (0, 3, 30), "pistol": (4, 0, 40),
}  # fmt: skip
BLADES = {"knife", "sword", "tonfa", "claw", "scythe", "spear", "ax"}
FITS = {
    "great": set(WEAPONS) - {"brass-knuckles", "knife"},
    "chained": {"ax", "knife", "scythe"},
    "throwing": {"ax", "knife", "scythe"},
    "dual": set(WEAPONS) - {"spear", "staff"},
    "venomous": BLADES,
    **{word: set(WEAPONS) for word in ("holy", "demonic", "magical", "fire", "ice", "electric")},
}


def armed(kind, *descriptions):
    return legal(weapons=[{"type": kind, "descriptions": list(descriptions)}])


def bonus(fighter):
    return fighter.offense_pool - 3, fighter.defense_pool - 3, LEFT - fighter.fate_left


@pytest.mark.parametrize("kind", WEAPONS)
def test_weapons(kind):
    assert bonus(legal(weapons=[kind])) == WEAPONS[kind]


@pytest.mark.parametrize("word", FITS)
def test_what_each_description_fits(word):
    for kind in WEAPONS:
        expected = [] if kind in FITS[word] else ["error weapon-fit"]
        assert faults(weapons=[{"type": kind, "descriptions": [word]}]) == expected, kind


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("great", (4, 1, 50)), ("chained", (2, 1, 45)), ("throwing", (2, 1, 45)),
        ("dual", (4, 2, 60)), ("holy", (3, 3, 60)), ("demonic", (6, 1, 60)),
        ("dual great", (8, 2, 100)), ("throwing dual", (4, 2, 90)), ("great fire", (4, 1, 80)),
    ],
)  # fmt: skip
def test_descriptions_on_a_scythe(words, expected):
    fighter = armed("scythe", *words.split())
    assert bonus(fighter) == expected
    assert fighter.weapon.ranged == ("chained" in words or "throwing" in words)


@pytest.mark.parametrize("effect", ["magical", "fire", "ice", "electric", "venomous"])
def test_effects(effect):
    fighter = armed("scythe", effect)
    assert (bonus(fighter), fighter.effects) == ((2, 1, 60), {effect})


def test_holy_against_demonic():
    holy, demonic, plain = armed("club", "holy"), armed("club", "demonic"), armed("club")
    assert (holy.weapon_dice(plain), holy.weapon_dice(demonic)) == ((3, 2), (5, 2))
    assert (demonic.weapon_dice(plain), demonic.weapon_dice(holy)) == ((6, 0), (3, 0))
    assert armed("club", "dual", "holy").weapon_dice(demonic) == (10, 4)
    sheathed = legal(weapons=["club", {"type": "club", "descriptions": ["demonic"]}])
    assert holy.weapon_dice(sheathed) == (3, 2)


def test_only_the_wielded_weapon_counts_and_both_are_paid_for():
    ice = {"type": "shield", "descriptions": ["ice"]}
    assert bonus(legal(weapons=["knife", ice])) == (2, 0, 80)
    assert legal(weapons=["knife", ice]).effects == set()
    assert bonus(legal(weapons=["knife", {**ice, "wielded": True}])) == (0, 3, 80)


@pytest.mark.parametrize(
    ("entry", "fate"),
    [
        ({"name": "addicted", "level": "rare"}, 10),
        ({"name": "addicted", "level": "uncommon"}, 20),
        ({"name": "addicted", "level": "common"}, 30), ({"name": "vow", "level": "minor"}, 10),
        ({"name": "Vow", "level": "Intermediate"}, 20), ({"name": "vow", "level": "major"}, 30),
        ("dark past", 15), ("inexperienced", 30), ("Possessed", 40),
        ({"name": "Honour bound", "fate": 7}, 7), ({"name": "Afraid of geese", "fate": 12}, 12),
    ],
)  # fmt: skip
def test_disadvantages(entry, fate):
    assert legal(disadvantages=[entry]).fate_left == LEFT - 10 + fate


def test_advantages_skills_and_items():
    assert legal(advantages=["ageless"]).fate_left == LEFT - 20
    assert legal(advantages=["multilingual"]).fate_left == LEFT - 5
    assert legal(advantages=[{"name": "multilingual", "count": 3}]).fate_left == LEFT - 15
    assert legal(skills=[{"name": "Go", "dice": 2, "fate": 7}]).fate_left == LEFT - 7
    assert legal(items=[{"name": "Rope", "fate": 2, "count": 4}]).fate_left == LEFT - 8


def test_an_augmented_arm_counts_only_while_unarmed():
    arm = {"name": "augmented arm", "fate": 12}
    assert bonus(legal(advantages=[{**arm, "bonus": "offense"}])) == (2, 0, 12)
    assert bonus(legal(advantages=[{**arm, "bonus": "defence"}])) == (0, 2, 12)
    assert bonus(legal(advantages=[{**arm, "bonus": "defense"}], weapons=["club"])) == (2, 0, 32)


def test_the_starting_score_is_never_negative():
    assert (legal().score, legal().rank) == (0, 50)
    assert legal(weapons=["pistol"]).score == 1000 - 10 * 65


PRINTED = [
    3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500, 46500, 54000, 62000, 70500, 79500,
    89000, 99000, 109500,
    *(100000 + score for score in (20500, 32000, 44000, 56500, 69500, 83000, 97000)),
    *(197000 + 4700 * step for step in range(1, 10)),
    244000, 263500, 283500, 304000, 325000, 346500, 368500, 391000, 414000, 437500, 461500,
    486000, 511000, 536500, 562500, 600000,
]  # fmt: skip


def test_each_rank_is_held_from_its_score_upward():
    for rank, score in zip(range(49, 0, -1), PRINTED, strict=True):
        assert [RANKS.rank_of(s) for s in (score - 1, score)] == [rank + 1, rank]


@pytest.mark.parametrize(
    ("rank", "fate"), [(50, 0), (49, 15), (41, 135), (40, 180), (30, 360), (2, 840), (1, 885)]
)
def test_fate_from_ranks(rank, fate):
    assert RANKS.fate_at(rank) == fate


def test_an_npc_starts_low_and_is_worth_ten_times_its_fate():
    assert list(asdict(legal(NPC).stats).values()) == [2, 1, 1, 1, 1, 1, 1, 1, 1, 25, 0]
    stats = {"medium": 3, "move": 3, "offense": 5, "life": 30, "armor": 1}
    free = {"age": 70, "mass": 40, "traits": {"mercy": 30}, "disadvantages": ["dark past"]}
    npc = check(NPC, stats=stats, weapons=["pistol"], **free)
    assert not npc.diagnostics
    assert (npc.value.score, npc.value.fate_left) == (10 * (10 + 10 + 40 + 3 + 5 + 40), 0)
    assert legal(NPC, score=77).score == 77


@pytest.mark.parametrize(
    ("rules", "changes", "left"),
    [
        ({"budget": {"stats": 100, "equipment": 0}}, {}, LEFT),
        ({"age": {"base": 20, "years": 5, "steps": 3, "fate": 1}}, {"age": 99}, LEFT + 3),
        ({"mass": {"base": 4, "max": 9, "fate": 2}}, {"mass": 9}, LEFT - 10),
        (
            {"stats": {"armor": {"start": 1, "fate": 3, "per": 2}}},
            {"stats": {"armor": 4}},
            LEFT - 6,
        ),
        ({"weapons": {"yo-yo": {"fate": 4}}}, {"weapons": ["Yo Yo"]}, LEFT - 4),
        ({"skills": {"go": {"fate": 3, "dice": 1}}}, {"skills": ["Go"]}, LEFT - 3),
        ({"disadvantages": {"crazed": {"fate": 11}}}, {"disadvantages": ["crazed"]}, LEFT + 1),
        (
            {"ranks": {"scores": [0, 10, 20], "fate": 1, "milestone_fate": 6}},
            {"score": 20},
            LEFT + 7,
        ),
    ],
)
def test_prices_are_ruleset_data(rules, changes, left):
    assert legal(rules=rules, **changes).fate_left == left
