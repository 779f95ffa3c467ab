"""Two against three, worked out from the rules, with the dice that a table rolled."""

import pytest

from cardsmith import InputError
from cardsmith.turbo.saved.files import change_fight, create_fight
from tests.turbo.play.helpers import house
from tests.turbo.saved.helpers import ORDER, asked, brawl, lives

# Who is asked what, and the answer. A roll has two pools: where an ally is engaged by having
# attacked that opponent, and where every standing ally is. A mapping is life after the step before.
STEPS = [
    ("Ann", "initiative", (4, 4), [6, 5, 4, 1]),
    ("Bo", "initiative", (3, 3), 2),
    ("Ogre", "initiative", (1, 1), [3]),
    ("Thug 1", "initiative", (2, 2), 1),
    ("Thug 2", "initiative", (2, 2), 1),
    ("Thug 1", "tie-break", (2, 2), 0),
    ("Thug 2", "tie-break", (2, 2), 2),
    # Round 1. Ann splits five successes.
    ("Ann", "action", "attack"),
    ("Ann", "targets", ["Thug 1", "Thug 2"]),
    ("Ann", "offense", (5, 6), 5),
    ("Thug 1", "defense", (2, 4), 1),
    ("Thug 2", "defense", (2, 4), 0),
    ("Ann", "split", [3, 2]),
    ("Ann", "marking", "1a 2a 3a"),
    ("Ann", "marking", "1c 2d"),
    ("Thug 1", "marking", "1a"),
    {"Thug 1": 0, "Thug 2": 1},  # the light is blocked, then 4 and 8; 2 and 4
    ("Bo", "action", "attack"),
    ("Bo", "targets", ["Ogre"]),
    ("Bo", "offense", (2, 3), 2),  # 2, the knife's 2, and -2 for mass
    ("Ogre", "defense", (2, 3), 0),
    ("Bo", "marking", "1a 2a"),
    {"Ogre": 19},  # 1 and 2, each less 1 armor; both leave venom
    ("Thug 2", "action", "attack"),
    ("Thug 2", "targets", ["Bo"]),
    ("Thug 2", "offense", (3, 4), 2),
    ("Bo", "defense", (4, 4), 1),  # Ann is engaged with this thug
    ("Thug 2", "marking", "1a 2a"),
    ("Bo", "marking", "1a"),
    {"Bo": 10, "Ogre": 17},  # the medium lands; the Ogre's turn begins with 2 venom
    ("Ogre", "action", "attack"),
    ("Ogre", "targets", ["Bo"]),
    ("Ogre", "offense", (6, 6), 4),  # 3, 2 for mass, and the thug who attacked Bo
    ("Bo", "defense", (3, 4), 2),  # Ann is not engaged with the Ogre
    ("Ogre", "marking", "1a 2a 3a 4a"),
    ("Bo", "marking", "1a 2a"),
    {"Bo": 0},  # two are blocked, and the heavy does 12
    # Round 2. Bo attacked the Ogre, but no longer stands.
    ("Ann", "action", "attack"),
    ("Ann", "targets", ["Ogre"]),
    ("Ann", "offense", (3, 3), 3),
    ("Ogre", "defense", (2, 3), 0),
    ("Ann", "marking", "1a+2a+3a"),
    {"Ogre": 4},  # 2 + 4 + 8, less the armor once
    ("Thug 2", "action", "recover"),
    ("Thug 2", "recover", (1, 1), [5]),
    {"Thug 2": 2, "Ogre": 2},
    ("Ogre", "action", "attack"),
    ("Ogre", "offense", (5, 6), 1),
    ("Ann", "defense", (3, 3), 0),
    ("Ogre", "marking", "1b"),
    {"Ann": 27},
    # Round 3.
    ("Ann", "action", "attack"),
    ("Ann", "targets", ["Thug 2"]),
    ("Ann", "offense", (5, 5), 1),
    ("Thug 2", "defense", (3, 3), 0),  # the Ogre has attacked Ann
    ("Ann", "marking", "1a"),
    {"Thug 2": 0, "Ogre": 0},  # Bo's venom ends it
]


@pytest.mark.parametrize("standing", [False, True])
def test_two_against_three(tmp_path, standing):
    rules = house(fight={"engaged": "standing"}) if standing else None
    saved = create_fight(tmp_path / "fight", brawl(tmp_path, order=None, rules=rules))
    for step in STEPS:
        if isinstance(step, dict):
            assert step.items() <= lives(saved).items()
            continue
        who, what, *pools, answer = step
        assert asked(saved) == (who, what, *(pool[standing] for pool in pools))
        _, saved = change_fight(saved.path, lambda found: found.answer(answer))  # noqa: B023
    assert saved.order == tuple(ORDER)
    result = saved.result
    assert (result.winner, result.reason, result.rounds, result.life) == (
        0,
        "knock-out",
        3,
        (27, 0),
    )
    assert saved.knock_outs == (
        ("Bo", 0, 900, "Ogre"),
        ("Ogre", 1, 2000, "Bo"),
        ("Thug 1", 1, 300, "Ann"),
        ("Thug 2", 1, 300, "Ann"),
    )


def test_a_split_may_share_no_box(tmp_path):
    saved = brawl(tmp_path, "attack", ["Thug 1", "Thug 2"], 4, 0, 0, [2, 2], "1a 2b")
    with pytest.raises(InputError, match="2b"):
        saved.answer("1b 2b")


def test_successes_alone_are_told_without_faces(tmp_path):
    saved = brawl(tmp_path, "attack", ["Thug 1"], 2, [6, 1])
    assert [event.text for event in saved.fight.events[-2:]] == [
        "Ann attacks Thug 1 [offense 5]: 2 successes on 5 dice",
        "Thug 1 defends [defense 2]: 1 success on 2 dice (6 1)",
    ]
