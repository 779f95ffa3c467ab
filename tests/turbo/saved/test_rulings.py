"""The GM's word, at any point of a fight."""

import random

import pytest

from cardsmith import InputError, load_fighter
from cardsmith.turbo.saved.entries import Seat
from cardsmith.turbo.saved.files import begin_fight, create_fight
from tests.turbo.play.helpers import house
from tests.turbo.saved.helpers import ORDER, TABLE, answered, asked, brawl, lives

SPLIT = ("attack", ["Thug 1", "Thug 2"], 4, 1, 1)
RECOVER = ("recover", 0)


def turns_taken(saved, count):
    names = []
    for _ in range(count):
        names.append(saved.turn)
        saved = answered(saved, *RECOVER)
    return names


def test_life_set_between_the_markings_is_what_the_blow_comes_off(tmp_path):
    saved = brawl(tmp_path, "attack", ["Ogre"], 2, 1, "1a 2a").with_life("ogre", 10)
    assert lives(saved.answer("1a"))["Ogre"] == 10 - (4 - 1)


def test_spirit_set_while_marking_is_in_the_question(tmp_path):
    saved = brawl(tmp_path, "attack", ["Ogre"], 2, 1)
    assert saved.question.situation.attacker_spirit == 1
    assert saved.with_spirit("Ann", 0).question.situation.attacker_spirit == 0


def test_a_knock_out_is_credited_only_to_whom_the_gm_names_and_can_be_lifted(tmp_path):
    saved = brawl(tmp_path).with_life("thug 1", 0).with_life("thug 2", 0, by="Bo")
    assert saved.knock_outs == (("Thug 1", 1, 300, None), ("Thug 2", 1, 300, "Bo"))
    saved = saved.with_life("thug 1", 0, by="Ann").with_life("thug 2", 3)
    assert saved.knock_outs == (("Thug 1", 1, 300, "Ann"),)
    assert turns_taken(saved, 4) == ["Ann", "Bo", "Thug 2", "Ogre"]


def test_a_modifier_changes_the_roll_that_is_being_asked_for(tmp_path):
    saved = brawl(tmp_path, "attack", ["Thug 1"])
    saved = saved.with_modifier("Ann", 2, "high ground").with_modifier("Ann", -1, "mud")
    assert asked(saved) == ("Ann", "offense", 6)
    assert saved.effects("Ann") == ["+2 dice (high ground)", "-1 die (mud)"]
    assert asked(saved.without_modifier("Ann", "High Ground")) == ("Ann", "offense", 4)
    assert asked(saved.without_modifier("Ann")) == ("Ann", "offense", 5)


def test_a_modifier_for_one_roll_waits_for_it_and_then_goes(tmp_path):
    saved = brawl(tmp_path).with_modifier("Thug 1", 3, once=True).with_modifier("Thug 1", 1)
    saved = answered(saved, "attack", ["Thug 1"], 0)
    assert asked(saved) == ("Thug 1", "defense", 2 + 3 + 1)
    saved = answered(saved, 0, "attack", ["Thug 1"], 0)
    assert asked(saved) == ("Thug 1", "defense", 2 + 1)


def test_dice_given_for_a_pool_that_then_changes_are_asked_for_again(tmp_path):
    saved = brawl(tmp_path, "run", 4)
    assert asked(saved) == ("Thug 1", "chasing", 2)
    assert asked(saved.with_life("Bo", 5)) == ("Thug 1", "chasing", 2)
    assert asked(saved.with_modifier("Ann", -1)) == ("Ann", "running", 3)


def test_an_attack_goes_on_against_whoever_is_left(tmp_path):
    saved = brawl(tmp_path, *SPLIT).taken_out("Thug 1")
    assert (saved.question.opponent, saved.question.allowance.successes) == ("Thug 2", 4)
    assert saved.knock_outs == ()
    assert asked(saved.taken_out("Thug 2")) == ("Bo", "action")


@pytest.mark.parametrize("answers", [(), ("recover",), ("attack",), SPLIT[:2], SPLIT])
def test_the_turn_of_a_fighter_who_is_taken_out_ends(tmp_path, answers):
    assert asked(brawl(tmp_path, *answers).taken_out("Ann")) == ("Bo", "action")


def test_the_fight_ends_when_a_ruling_leaves_one_side(tmp_path):
    saved = brawl(tmp_path, *SPLIT).taken_out("Bo")
    assert saved.with_life("Ann", 0).result.text.endswith("win by knock-out in round 1")
    assert (saved.taken_out("Ann").result.winner, saved.taken_out("Ann").question) == (1, None)


@pytest.mark.parametrize("winner", [0, 1, None])
def test_the_gm_ends_it_and_only_undo_goes_on(tmp_path, winner):
    before = brawl(tmp_path, "attack", ["Ogre"])
    saved = before.ended(winner)
    assert (saved.result.winner, saved.result.reason, saved.question) == (winner, "ruling", None)
    with pytest.raises(InputError, match="over; undo"):
        saved.with_life("Ann", 1)
    assert saved.undone().as_json() == before.as_json()


def test_latecomers_are_numbered_on_and_act_last(tmp_path):
    saved = brawl(tmp_path, *RECOVER).joined(tmp_path / "thug.yaml", 1, count=2, life=4)
    saved = saved.joined(tmp_path / "ogre.yaml", 0).joined("kaede", 0, seat=Seat("table"))
    late = ["Thug 3", "Thug 4", "Ogre 2", "Kaede"]
    assert turns_taken(saved, 8 - 1) == [*ORDER[1:], *late[:3]]
    assert [lives(saved)[name] for name in late] == [4, 4, 25, 64]
    assert [saved.fight.corners[name].team for name in late] == [1, 1, 0, 0]
    assert [saved.seats[name] for name in late] == [TABLE] * 3 + [Seat("table", "cardsmith")]
    assert list(saved.fighters) == ["ann", "bo", "ogre", "thug", "kaede"]


def test_a_latecomer_can_be_attacked_at_once(tmp_path):
    saved = brawl(tmp_path, "attack").joined("dock-thug", 1)
    assert saved.question.opponents == ("Ogre", "Thug 1", "Thug 2", "Dock Thug")


def test_a_latecomer_comes_under_the_fights_rules(tmp_path):
    saved = brawl(tmp_path, rules=house(fight={"engaged": "standing"}))
    assert saved.joined("kaede", 0).fight.corners["Kaede"].fighter.ruleset == saved.ruleset
    with pytest.raises(InputError, match="other rules"):
        saved.joined(load_fighter("kaede"), 0)


def test_a_side_holds_twelve(tmp_path):
    saved = brawl(tmp_path).joined("dock-thug", 1, count=9).taken_out("Ogre")
    with pytest.raises(InputError, match=r"among the foes.* at most 12"):
        saved.joined("dock-thug", 1)


def test_the_order_can_stand_in_for_initiative_or_follow_it(tmp_path):
    rolling = brawl(tmp_path, 1, 2, order=None)
    rolled = brawl(tmp_path, order=None, seats={"all": Seat("table")})
    assert turns_taken(rolling.with_order(["ogre", "thug"]), 5) == [
        *("Ogre", "Thug 1", "Thug 2", "Ann", "Bo")
    ]
    for name in ORDER:
        assert (rolled.with_order([name]).turn, rolled.with_order([name]).fight.round) == (name, 1)


def test_a_new_order_costs_nobody_a_turn(tmp_path):
    saved = brawl(tmp_path, *RECOVER).with_order(["Ogre", "Ann"])
    rest, next_round = ["Bo", "Ogre", "Thug 2", "Thug 1"], ["Ogre", "Ann", "Bo", "Thug 2", "Thug 1"]
    assert turns_taken(saved, 9) == rest + next_round


def test_seats_change_in_the_middle_of_a_question(tmp_path):
    saved = brawl(tmp_path, "attack", ["Ogre"]).seated("Ann", rolls="cardsmith")
    assert asked(saved) == ("Ogre", "defense", 2)
    assert saved.seated("all", "computer", "cardsmith").result


@pytest.mark.parametrize(
    ("enter", "words"),
    [
        (lambda s: s.with_life("Anne", 3), "did you mean 'Ann'"),
        (lambda s: s.with_life("thug", 3), "could be Thug 1 or Thug 2"),
        (lambda s: s.with_life("Ann", 31), "from 0 to 30"),
        (lambda s: s.with_life("Ann", 0, by="Bo"), "only an opponent"),
        (lambda s: s.with_spirit("Ann", -1), "from 0 to 1"),
        (lambda s: s.with_modifier("Ann", 0), "changes nothing"),
        (lambda s: s.with_modifier("Ann", 58), "limit is 60"),
        (lambda s: s.without_modifier("Ann"), "has no modifier"),
        (lambda s: s.with_order(["Ann", "party"]), "named twice"),
        (lambda s: s.taken_out("Bo").taken_out("Bo"), "out already"),
        (lambda s: s.joined("kaede", 0, life=99), "from 1 to 64"),
        (lambda s: s.seated("Ann", "dog"), "table or computer"),
        (lambda s: s.answer(4), "0 to 3 successes"),
        (lambda s: s.answer([6, 6]), "2 faces, for 3 dice"),
        (lambda s: s.answer([6, 6, 7]), "cannot show 7"),
        (lambda s: s.answer(True), "give the number of successes"),
        (lambda s: s.undone(4), "only 3 entries"),
    ],
)
def test_a_bad_entry_is_refused_and_changes_nothing(tmp_path, enter, words):
    saved = brawl(tmp_path, "attack", ["Ogre"])
    before = saved.as_json()
    with pytest.raises(InputError, match=words):
        enter(saved)
    assert saved.as_json() == before


@pytest.mark.parametrize("seed", range(6))
def test_any_ruling_at_any_time_leaves_a_fight_that_goes_on_and_opens_again(tmp_path, seed):
    luck = random.Random(seed)
    options = {"seed": seed, "play": "random", "split": seed % 2 == 1, "ring_out": seed % 6 // 5}
    saved = begin_fight("ambush-at-the-docks", seats={"all": TABLE}, **options)
    rulings = [
        lambda s, who: s.with_life(who, luck.choice([0, 9, 9])),
        lambda s, who: s.with_spirit(who, luck.randrange(2)),
        lambda s, who: s.with_modifier(who, luck.choice([-2, 1]), once=luck.random() < 0.5),
        lambda s, who: s.taken_out(who) if s.fight.corners[who].standing else s.with_life(who, 5),
        lambda s, who: s.with_order([who]),
        lambda s, who: s.joined("vesper", luck.randrange(2)) if len(s.seats) < 12 else s,
    ]
    for _ in range(150):
        if saved.question is None:
            saved = saved.undone()
        assert saved.fight.corners[saved.question.fighter].standing or not saved.order
        who = luck.choice([saved.question.fighter, *saved.seats][:: luck.choice([1, 99])])
        rules = luck.random() < 0.25
        saved = luck.choice(rulings)(saved, who) if rules else saved.leave_to_cardsmith()
    assert create_fight(tmp_path / "fight", saved).as_json() == saved.as_json()


def test_a_whole_side_is_called_by_its_name():
    saved = begin_fight("ambush-at-the-docks", seats={"all": Seat("table", "table")}, seed=1)
    foes = tuple(name for name, corner in saved.fight.corners.items() if corner.team)
    assert "the table plays the foes" in saved.seated("foes", "table").last_entry
    assert "the table plays everyone" in saved.seated("all", "table").last_entry
    assert f"the table plays {foes[0]}" in saved.seated(foes[0], "table").last_entry
    assert "the party each get" in saved.with_modifier("party", 1).last_entry
    assert saved.ended(0).result.text.startswith("the party wins in round 1")
    result = saved.with_life(foes[0], 0).ended(1).result
    assert result.text.startswith("the foes win in round 1")
    assert result.winners == foes


def test_a_duels_fighters_are_named(tmp_path):
    (tmp_path / "duel.yaml").write_text(
        "kind: encounter\nname: Duel\nparty: [kaede]\nfoes: [vesper]"
    )
    saved = begin_fight(tmp_path / "duel.yaml", seats={"all": Seat("table", "table")}, seed=1)
    assert "the table plays Kaede and Vesper" in saved.seated("all", "table").last_entry
    assert saved.ended(0).result.text.startswith("Kaede wins")
