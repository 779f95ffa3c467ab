"""Each effect of an ability, on every path that an action can take."""

from fractions import Fraction as F

import pytest

from cardsmith import talos_odds
from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant_data import contestant_data, growth_from, make_contestant
from cardsmith.talos.model.effects import Infliction, effects_from, effects_text
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.abilities import destinations, usable
from cardsmith.talos.play.calls import Act, Action
from cardsmith.talos.play.engine import apply
from tests.talos.helpers import (
    DURABILITY,
    POWER,
    PRECISION,
    SPEED,
    contest,
    gifted,
    gifted_duel,
    give_turn,
    of_kind,
    stamina,
)

GIFT = {"ability": "Gift"}
EVERYTHING = {"inflicts": "blinded", "heals": 1, "moves": 1, "strain": 1}


def odds(mine=None, theirs=None, **options):
    """Every rank is C, so a plain roll succeeds half the time, and a plain hit deals 4 less 2."""
    pair = gifted("Joanna", **mine or {}), gifted("Bonnie", **theirs or {})
    used = {"ability": mine and "Gift", "target_ability": theirs and "Gift"}
    return talos_odds(*pair, **used, **options)


def did(fight, who):
    """Which of `EVERYTHING` this side's ability has done, and how often."""
    other = fight.other(fight.named(who)).name
    done = [
        *("inflicts" for e in of_kind(fight, events.ConditionGained) if e.who == other),
        *("heals" for e in of_kind(fight, events.Healed) if e.who == who),
        *("moves" for e in of_kind(fight, events.Moved | events.Stayed) if e.who == who),
        *("strain" for e in of_kind(fight, events.Harmed) if e.who == who),
    ]
    return " ".join(done)


def armed(momentum=(0, 0)):
    return gifted_duel(EVERYTHING, EVERYTHING, momentum)[0]


def conditions(side):
    return [(each.name, each.value, each.rounds) for each in side.conditions]


def next_round(fight):
    number = fight.round
    while fight.round == number:
        apply(fight, calls.Pass(next(s.name for s in by_momentum(fight) if not s.acted)))


def by_momentum(fight):
    return sorted(fight.sides, key=lambda side: -side.momentum)


def test_the_odds_of_ranks():
    attack = odds({"ranks": {"power": "A"}})
    assert (attack.outcomes["lands"], attack.injuries) == (F(7, 8) * F(1, 2), 8 - 2)
    guard = odds(None, {"ranks": {"durability": "A"}})
    assert (guard.outcomes["lands"], guard.injuries) == (F(1, 2) * F(1, 8), 4 - 4)
    unrolled = odds({"ranks": {"power": "B"}}, stats=("speed", "speed"))
    assert (unrolled.outcomes["lands"], unrolled.injuries) == (F(1, 4), 6 - 2)
    assert odds({"ranks": {"power": "E"}}).outcomes["lands"] == F(1, 8) * F(1, 2)


def test_the_odds_of_range():
    assert odds({"range": "B"}, distance="long").outcomes["lands"] == F(1, 4)
    with pytest.raises(InputError, match=r"range E stops at touch.* or use no ability"):
        odds({"range": "E"}, distance="close")


def test_the_odds_of_inflicting():
    mine, theirs = odds(
        {"inflicts": "blinded"}, {"inflicts": "blinded"}, modifiers=(5, 0)
    ).abilities
    assert (mine.chances, theirs.chances) == ({"inflicts": F(3, 4) * F(1, 2)}, {"inflicts": 0})


@pytest.mark.parametrize("effect", ["heals", "moves"])
def test_the_odds_of_healing_and_moving(effect):
    mine, theirs = odds({effect: 2}, {effect: 2}, modifiers=(5, -2)).abilities
    assert (mine.chances, theirs.chances) == ({effect: F(15, 20)}, {effect: F(8, 20)})
    # Against a venture the counter needs 11, and to be unbeaten: 11 + 12 + ... + 20 throws of 400.
    (theirs,) = odds(None, {effect: 2}, momentum=(3, 0), venture=True).abilities
    assert theirs.chances == {effect: F(155, 400)}


def test_strain_is_certain_and_leaves_the_odds_alone():
    strained = odds({"strain": 3})
    assert set(strained.outcomes.values()) == {F(1, 4)}
    assert strained.as_json()["abilities"][0]["strain"] == 3


def test_in_a_clash_both_can_inflict_and_only_a_winner_heals():
    both = {"inflicts": "blinded", "heals": 1}
    clash = odds(both, both, momentum=(3, 3), clash=True)
    wins = clash.outcomes["lands"]
    assert [each.chances for each in clash.abilities] == [{"inflicts": 1 - wins, "heals": wins}] * 2


@pytest.mark.parametrize(
    ("rolls", "flags", "joanna", "bonnie"),
    [
        ((15, 5), {}, "inflicts heals moves strain", "strain"),
        ((15, 5), {"harmless": True}, "inflicts heals moves strain", "strain"),
        ((15, 15), {}, "heals moves strain", "heals moves strain"),
        ((5, 5), {}, "strain", "strain"),
        ((5, 15), {}, "strain", "heals moves strain"),
        ((5, 15), {"counterattack": True}, "strain", "inflicts heals moves strain"),
        ((15, 15), {"counterattack": True}, "heals moves strain", "heals moves strain"),
    ],
)
def test_a_contest(rolls, flags, joanna, bonnie):
    fight = armed()
    contest(fight, "Joanna", *rolls, action=GIFT, counter=GIFT, **flags)
    assert (did(fight, "Joanna"), did(fight, "Bonnie")) == (joanna, bonnie)


def test_a_technique_brings_its_ability():
    fight = armed()
    contest(fight, "Joanna", 8, 5, action={"technique": "Trick"})
    assert did(fight, "Joanna") == "inflicts heals moves strain"


def test_an_action_without_the_ability_has_no_effects():
    fight = armed()
    contest(fight, "Joanna", 15, 5, action={"ability": "Knack"})
    assert did(fight, "Joanna") == ""


def test_a_right_predictor_succeeds_with_its_ability():
    fight = armed((2, 1))
    contest(fight, "Joanna", 15, None, counter=GIFT, predict=POWER)
    assert did(fight, "Bonnie") == "heals moves strain"


def test_a_predictor_whom_a_feint_makes_roll_is_strained_once():
    fight = armed((-1, 1))
    contest(fight, "Joanna", 5, 3, counter=GIFT, predict=POWER)
    apply(fight, calls.Feint("Joanna", Action(SPEED, 15)))
    assert did(fight, "Bonnie") == "strain"


def test_a_roll_that_a_venture_beats_has_failed():
    fight = armed((3, 0))
    contest(fight, "Joanna", 18, 15, counter=GIFT, venture=True)
    assert did(fight, "Bonnie") == "strain"


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (Act("Joanna", Action(SPEED, 15, **GIFT)), "heals moves strain"),
        (Act("Joanna", Action(SPEED, 2, **GIFT)), "strain"),
        (Act("Joanna", **GIFT), "heals moves strain"),
        (Act("Joanna", venture=True, **GIFT), "heals moves strain"),
        (Act("Joanna", Action(SPEED, technique="Trick"), venture=True), "heals moves strain"),
        (calls.Search("Joanna", Action(PRECISION, 15, **GIFT)), "strain"),
    ],
)
def test_an_action_that_nobody_opposes(call, expected):
    fight = armed((3, 0))
    apply(fight, call)
    assert did(fight, "Joanna") == expected


def test_a_feint_pays_for_both_actions_and_gets_the_new_ones_effects():
    fight = armed((-1, 0))
    contest(fight, "Joanna", 5, 5, action=GIFT)
    assert did(fight, "Joanna") == ""
    apply(fight, calls.Feint("Joanna", Action(SPEED, 15, **GIFT)))
    assert did(fight, "Joanna") == "inflicts heals moves strain strain"


@pytest.mark.parametrize(
    ("feint", "expected"), [(15, "strain"), (5, "inflicts heals moves strain")]
)
def test_a_hit_that_a_feint_replaces_has_its_effects_only_if_it_stands(feint, expected):
    fight = armed((0, -1))
    contest(fight, "Joanna", 15, 5, action=GIFT)
    apply(fight, calls.Feint("Bonnie", Action(SPEED, feint), Action(POWER, 2)))
    assert did(fight, "Joanna") == expected


def test_an_unopposed_feint():
    fight = armed((-1, -2))
    apply(fight, Act("Joanna", Action(POWER, 5)))
    apply(fight, calls.Feint("Joanna", Action(SPEED, 15, **GIFT)))
    assert did(fight, "Joanna") == "heals moves strain"


@pytest.mark.parametrize(
    ("rolls", "joanna", "bonnie"),
    [((20, 1), "inflicts heals moves strain", "strain"), ((9, 9), *["inflicts strain"] * 2)],
)
def test_a_clash(rolls, joanna, bonnie):
    fight = armed((3, 3))
    contest(fight, "Joanna", *rolls, action=GIFT, counter=GIFT, clash=True)
    for _ in range(2):
        apply(fight, calls.Clash(*rolls))
    assert (did(fight, "Joanna"), did(fight, "Bonnie")) == (joanna, bonnie)


@pytest.mark.parametrize(("roll", "expected"), [(20, "heals moves strain"), (1, "strain")])
def test_a_clash_break(roll, expected):
    fight = armed((3, 3))
    contest(fight, "Joanna", 10, 1, clash=True)
    apply(fight, calls.Break("Bonnie", Action(SPEED, roll, **GIFT)))
    assert did(fight, "Bonnie") == expected


def test_a_lost_action_uses_neither_ability():
    fight = armed()
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    fight.events.clear()
    contest(fight, "Joanna", 15, 15, action={**GIFT, "checks": (1,)}, counter=GIFT)
    assert (did(fight, "Joanna"), did(fight, "Bonnie")) == ("", "")


def test_ranks_count_in_the_action_and_not_in_a_conditions_roll():
    fight, joanna, bonnie = gifted_duel({"ranks": {"power": "A"}}, {"ranks": {"durability": "A"}})
    apply(fight, calls.Afflict("Joanna", "magnetized"))
    contest(fight, "Joanna", 15, 5, action={**GIFT, "checks": (15,)}, counter=GIFT)
    assert [roll.rank for roll in of_kind(fight, events.Rolled)] == ["C", "A", "A"]
    assert of_kind(fight, events.Hit) == [events.Hit("Joanna", "Bonnie", 8, 4, 4)]
    assert (joanna.contestant.deals, bonnie.contestant.blocks) == (4, 2)


def test_a_hit_for_no_injuries_still_inflicts():
    fight, _, bonnie = gifted_duel({"ranks": {"power": "E"}, "inflicts": "blinded"})
    contest(fight, "Joanna", 15, 5, action=GIFT)
    assert (bonnie.light, conditions(bonnie)) == (0, [("blinded", 1, None)])


@pytest.mark.parametrize("momentum", [(1, 0), (0, 1)], ids=["first", "second"])
def test_burning_for_three_rounds_burns_three_times(momentum):
    fight, *_ = gifted_duel({"inflicts": "burning 2 for 3 rounds"}, momentum=momentum)
    contest(fight, "Joanna", 15, 5, action=GIFT, harmless=True)
    for _ in range(4):
        next_round(fight)
    assert [harm.injuries for harm in of_kind(fight, events.Harmed)] == [2, 2, 2]


@pytest.mark.parametrize("momentum", [(1, 0), (0, 1)], ids=["first", "second"])
def test_one_round_of_blindness_covers_one_of_the_targets_turns(momentum):
    fight, _, bonnie = gifted_duel({"inflicts": "blinded for 1 round"}, momentum=momentum)
    contest(fight, "Joanna", 15, 5, action=GIFT)
    give_turn(fight, "Bonnie")
    assert conditions(bonnie) == [("blinded", 1, 1)]
    next_round(fight)
    assert conditions(bonnie) == []


@pytest.mark.parametrize(
    ("held", "expected"), [((3, 1), (3, 2)), ((1, 5), (2, 5)), ((1, None), (2, None))]
)
def test_a_condition_does_not_stack(held, expected):
    fight, _, bonnie = gifted_duel({"inflicts": "burning 2 for 2 rounds"})
    apply(fight, calls.Afflict("Bonnie", "burning", *held))
    contest(fight, "Joanna", 15, 5, action=GIFT)
    assert conditions(bonnie) == [("burning", *expected)]


def test_a_condition_of_the_users_own():
    dazed = {"condition": "dazed", "value": 2, "effect": {"modifier": -3}}
    fight, *_ = gifted_duel({"inflicts": dazed})
    contest(fight, "Joanna", 15, 5, action=GIFT)
    apply(fight, Act("Bonnie", Action(SPEED, 20)))
    assert of_kind(fight, events.Rolled)[-1].total == 20 - 1 - 2 * 3


HEAD, TORSO, BROKEN = Injury("head"), Injury("torso"), Injury("torso", major=True)


@pytest.mark.parametrize(
    ("heals", "mend", "before", "after", "light"),
    [
        (2, (), [HEAD], [HEAD], 1),
        (4, (), [], [], 0),
        (4, (), [HEAD], [], 3),
        (5, (), [HEAD, TORSO], [TORSO], 2),
        (4, (), [HEAD, HEAD, TORSO], [HEAD, HEAD], 3),
        (4, (), [HEAD, BROKEN], [HEAD, TORSO], 3),
        (8, (), [BROKEN], [], 3),
        (4, ("head",), [HEAD, BROKEN], [BROKEN], 3),
        (8, ("Head",), [BROKEN, HEAD], [TORSO], 3),
    ],
)
def test_what_is_healed(heals, mend, before, after, light):
    fight, joanna, _ = gifted_duel({"heals": heals})
    joanna.injuries, joanna.light, joanna.stamina = list(before), 3, 7
    apply(fight, Act("Joanna", mend=mend, **GIFT))
    assert (joanna.injuries, joanna.light) == (after, light)
    assert joanna.stamina == 7 - (BROKEN in before)


@pytest.mark.parametrize(
    ("start", "to", "end"),
    [("long", None, "close"), ("close", None, "touch"), ("close", "long", "long"), ("mid",) * 3],
)
def test_where_a_move_goes(start, to, end):
    fight, *_ = gifted_duel({"moves": 2}, distance=Distance(start))
    apply(fight, Act("Joanna", move_to=to and Distance(to), **GIFT))
    assert fight.distance == end


def test_the_target_moves_second_and_no_further_than_it_can():
    fight, *_ = gifted_duel({"moves": 1}, {"moves": 1}, distance=Distance.MID)
    contest(fight, "Joanna", 15, 15, action=GIFT, counter={**GIFT, "move_to": Distance.LONG})
    assert [move.distance for move in of_kind(fight, events.Moved)] == ["close", "mid"]


def test_strain_follows_the_healing_and_never_makes_an_injury_major():
    fight, joanna, _ = gifted_duel({"heals": 3, "strain": 5, "ranks": {"durability": "A"}})
    joanna.injuries, joanna.light = [HEAD], 1
    apply(fight, Act("Joanna", Action(POWER, 20, uses="head", **GIFT)))
    assert (joanna.injuries, joanna.light, joanna.stamina) == ([HEAD, HEAD], 1, 9)


def test_strain_can_make_a_last_blow_a_draw():
    fight, joanna, bonnie = gifted_duel({"strain": 4, "ranks": {"power": "B"}})
    joanna.stamina = bonnie.stamina = 1
    contest(fight, "Joanna", 15, 5, action=GIFT)
    assert (stamina(fight), fight.over, fight.winner) == ((0, 0), True, None)


def test_what_may_be_used_at_a_distance():
    fight, joanna, bonnie = gifted_duel({"range": "B"}, {"moves": 1}, distance=Distance.LONG)
    assert [each.name for each in usable(fight, joanna)] == ["Gift"]
    assert usable(fight, bonnie) == []
    (dash,) = usable(fight, bonnie, harmless=True)
    assert destinations(fight, dash) == ["mid", "long"]
    contest(fight, "Bonnie", 15, 5, action=GIFT, harmless=True)
    assert fight.distance == "mid"


def test_a_feint_cannot_borrow_the_first_actions_range():
    fight, *_ = gifted_duel({"range": "B"}, momentum=(-1, 0), distance=Distance.LONG)
    contest(fight, "Joanna", 5, 5, action=GIFT)
    with pytest.raises(InputError, match=r"Joanna is out of range.* or use 'Gift'"):
        apply(fight, calls.Feint("Joanna", Action(SPEED, 15)))


def test_a_clash_won_out_of_range_inflicts_nothing():
    fight, joanna, _ = gifted_duel(None, {"range": "E", "inflicts": "blinded"}, (3, 3))
    contest(fight, "Joanna", 1, 20, counter=GIFT, clash=True)
    for _ in range(2):
        apply(fight, calls.Clash(1, 20))
    assert (joanna.light, joanna.conditions, joanna.stamina) == (0, [], 9)


def test_a_new_ability_is_the_ventures_action():
    fight, _, bonnie = gifted_duel(momentum=(-3, -3))
    apply(fight, calls.Grow("Joanna", growth_from({"ability": "Flash", "inflicts": "blinded"})))
    contest(fight, "Joanna", 15, 5, venture=True)
    assert conditions(bonnie) == [("blinded", 1, None)]


@pytest.mark.parametrize(
    ("effects", "action", "message"),
    [
        ({}, {"ability": "Gfit"}, "not one of Joanna's abilities; did you mean 'Gift'"),
        ({}, {"ability": "Knack", "technique": "Trick"}, "'Trick' builds on 'Gift'"),
        ({"range": "E"}, {"technique": "Trick"}, "Joanna's Gift is out of range.* use 'Knack'"),
        ({"moves": 1}, {"move_to": Distance.MID}, "does not move Joanna; use 'Gift'"),
        ({"moves": 1}, {**GIFT, "move_to": Distance.LONG}, "the nearest to long is mid"),
        ({"heals": 3}, {**GIFT, "mend": ("head",)}, "heals no heavy injury; none of"),
        ({"heals": 4}, {**GIFT, "mend": ("haed",)}, "did you mean 'head'"),
        ({"heals": 4}, {**GIFT, "mend": ("head", "head")}, "so name 1 place"),
    ],
)
def test_a_slip_is_refused_with_what_is_legal(effects, action, message):
    fight, joanna, _ = gifted_duel(effects)
    joanna.injuries = [HEAD]
    with pytest.raises(InputError, match=message):
        apply(fight, calls.Contest("Joanna", Action(POWER, 1, **action), Action(DURABILITY, 1)))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("blinded", ("blinded", 1, None)),
        ("burning  2", ("burning", 2, None)),
        ("Bleeding out 3, for 1 Round", ("Bleeding out", 3, 1)),
        ("blinded for 12 rounds", ("blinded", 1, 12)),
    ],
)
def test_a_condition_in_words(words, expected):
    assert effects_from({"inflicts": words}).inflicts == Infliction(*expected)


def test_effects_survive_a_copy_and_are_put_in_words():
    dazed = {"condition": "dazed", "value": 2, "rounds": 1, "effect": {"modifier": -1}}
    effects = {**EVERYTHING, "range": "B", "ranks": {"speed": "B", "power": "A"}, "inflicts": dazed}
    joanna = gifted("Joanna", **effects)
    data = {**contestant_data(joanna), "growth": [{"ability": "Nova", "cost": 2, **effects}]}
    grown = make_contestant(data, joanna.ruleset)
    assert contestant_data(grown) == data
    assert (grown.abilities[2].cost, grown.abilities[2].effects) == (2, joanna.abilities[0].effects)
    assert effects_text(joanna.abilities[0].effects, joanna.rules) == (
        "range B (long, 100 m); power A, speed B; inflicts dazed 2 (-2 to rolls) for 1 round; "
        "heals 1 light injury; moves its user 1 range band; costs its user 1 light injury"
    )
