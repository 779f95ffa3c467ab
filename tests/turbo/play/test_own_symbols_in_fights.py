"""Own symbols and named moves over whole fights."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

import cardsmith
from cardsmith.turbo.fight import Fight, computers, play_on, worded
from cardsmith.turbo.model.move import Move
from cardsmith.turbo.model.own_symbols import own_symbol
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.play.actions import meanings
from cardsmith.turbo.play.events import Beat
from cardsmith.turbo.play.plain_ways import GreedyPlay
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.marking import parse_marking
from cardsmith.turbo.rules.moves import moves_in
from tests.samples import LEECH
from tests.turbo.play.helpers import Loaded, fighter, random_fighter

DAZE = {"daze": {"like": "medium", "stagger": 2}}
BRIAR = {"briar": {"like": "medium-block", "thorns": 3}}


@pytest.fixture
def leech(tmp_path):
    (tmp_path / "leech.yaml").write_text(LEECH, encoding="utf-8")
    return tmp_path / "leech.yaml"


def begun(first, second, *successes):
    """Turns go in the order given, and the rolls from then on have these successes."""
    names = tuple(one.name for one in (*first, *second))
    fights = (Fight(first, second, seed=seed) for seed in range(500))
    fight = next(fight for fight in fights if fight.state.order == names)
    fight.dice = Loaded(*successes)
    return fight


def answered(fight, *answers):
    return [event for answer in answers for event in fight.answer(answer)]


def test_a_stagger_waits_for_an_offense_or_defense_roll_and_is_then_spent():
    fight = begun([fighter("A", "daze", symbols=DAZE)], [fighter("B")], 1, *[0] * 6)
    answered(fight, "attack", "1a", "")
    assert "roll 3 dice" in meanings(fight.corners, "B")["attack"]
    events = answered(fight, "recharge", "attack", "", "", "attack")
    # Offense 5, defense 4, and energy 5 for the recharge.
    assert fight.dice.pools == [5, 4, 5, 5, 4 - 2, 5, 4]
    assert any("B defends [defense 4, stagger -2]" in event.text for event in events)


def test_a_stagger_counts_against_anyone_and_intellect_does_not_shed_it():
    team = [fighter("A", "daze", symbols=DAZE), fighter("C")]
    fight = begun(team, [fighter("B")], 1, 0, 0, 0)
    answered(fight, "attack", "1a", "")
    fight.corners["B"].boosts.add(Trait.INTELLECT)
    answered(fight, "attack", True)
    assert fight.dice.pools[-1] == (4 - 2) * 2


def test_a_stagger_after_a_counter_falls_on_the_first_attacker():
    sly = fighter("B", "daze", "counter", symbols=DAZE)
    fight = begun([fighter("A")], [sly], 1, 2, 0, 0)
    answered(fight, "attack", "1a", "1a 2a", "1a", "", "attack")
    assert fight.dice.pools == [5, 4, 5, 4 - 2]


def test_an_attacker_knocked_out_by_thorns_strikes_no_other_target():
    foes = [fighter("B", defense="briar", symbols=BRIAR), fighter("C")]
    fight = begun([fighter("A", life=3)], foes, 2, 1, 0)
    answered(fight, "attack", ["B", "C"], [1, 1], "1a", "1b", "1a", "")
    assert (fight.result.winner, fight.result.reason, fight.result.life) == (
        1,
        "knock-out",
        (0, 100),
    )


def test_a_double_knock_out_is_a_draw():
    sparky = fighter("A", life=3, effects=["electric"])
    fight = begun([sparky], [fighter("B", defense="briar", symbols=BRIAR, life=1)], 1, 1)
    answered(fight, "attack", "1a", "1a")
    assert fight.result.winner is None
    assert fight.result.text == "a draw in round 1, as both sides are knocked out"


def test_two_styles_have_their_own_symbols_of_one_name():
    one = fighter("A", "bite", symbols={"bite": {"like": "heavy", "sap": 1}})
    other = fighter("B", "bite", symbols={"bite": {"like": "light", "drain": 3}})
    fight = begun([one], [other], 1, 0, 1, 0)
    answered(fight, "attack", "1a", "", "attack", "1a", "")
    assert [(c.life, c.spirit) for c in fight.corners.values()] == [(48, 3), (50 - 8 + 3, 2)]


def test_greedy_play_counts_drain_and_thorns_for_each_style_by_itself():
    def marks(attacker, defender, side):
        mix = GreedyPlay().mix(attacker, defender, side, Situation(1, 1, 3, 3))
        return {str(marking) for marking, _ in mix}

    for keys, best in (({"drain": 1}, {"1a"}), ({"damage": {"plus": -1}}, {"1b", "1c"})):
        biter = fighter("A", "bite", symbols={"bite": {"like": "light", **keys}})
        assert marks(biter, fighter("B"), Side.OFFENSE) == best
    thorny = fighter("B", defense="briar", symbols=BRIAR)
    assert marks(fighter("A"), thorny, Side.DEFENSE) == {"1a"}


def rebuilt(one, keys_for):
    """The fighter, with each attack and guard replaced by an own symbol that is like it."""
    tracks = []
    for track in map(one.track, Side):
        likes = [s for s in track.palette.values() if s.attacks or s.guards]
        own = {
            s: own_symbol(f"my-{s}", {"like": s.value, **keys_for(s)}, one.ruleset) for s in likes
        }
        tiers = [[own.get(symbol, symbol) for symbol in tier] for tier in track.tiers]
        tracks.append(make_track(track.side, tiers, track.below, one.ruleset, own.values()))
    style = Style("Mine", *tracks)
    return replace(one, offense_style=style, defense_style=style)


def fought(first, second, play, seed):
    fight = Fight(first, second, seed=seed, rounds=5)
    list(play_on(fight, computers(fight, play, split=True)))
    return fight


def story(fight):
    """The log, less what names a symbol."""
    return [
        (e.attack_box, e.defense_box, e.life, e.spirit, [inner.kind for inner in e.events])
        if isinstance(e, Beat)
        else e.text
        for e in fight.events
    ]


@pytest.mark.parametrize("play", ["random", "greedy"])
def test_symbols_that_change_nothing_play_the_same_seeded_fight(play):
    luck = random.Random(15)
    for seed in range(12):
        plain = [random_fighter(luck, name) for name in "ABC"[: 2 + seed % 2]]
        own = [rebuilt(one, lambda _: {}) for one in plain]
        assert story(fought(own[:1], own[1:], play, seed)) == story(
            fought(plain[:1], plain[1:], play, seed)
        )


def test_the_events_of_a_beat_account_for_every_change_of_life_and_spirit():
    luck, seen = random.Random(8), Counter()

    def keys_for(symbol):
        numbers = ("drain", "sap", "stagger") if symbol.attacks else ("thorns", "absorb")
        return {key: luck.randint(1, 3) for key in (*numbers, "spirit") if luck.random() < 0.4}

    losses = {"hit": "damage", "reversed": "damage", "pricked": "damage", "stopped": "shock"}
    for seed in range(40):
        one, *others = (rebuilt(random_fighter(luck, name), keys_for) for name in "ABC")
        fight = Fight([one], others, seed=seed, rounds=5)
        players = computers(fight, "random", split=True)
        while fight.decision:
            life = {name: corner.life for name, corner in fight.corners.items()}
            spirit = {name: corner.spirit for name, corner in fight.corners.items()}
            answer = players[fight.decision.fighter].decide(fight.state, fight.dice)
            for beat in (event for event in fight.answer(answer) if isinstance(event, Beat)):
                dealt = 0
                for event in beat.events:
                    seen[event.kind] += 1
                    if event.kind in losses:
                        dealt += (lost := getattr(event, losses[event.kind]))
                        life[event.fighter] = max(0, life[event.fighter] - lost)
                    elif event.kind in ("regained", "drained"):
                        life[event.fighter] += event.life
                    elif event.kind in ("spirit-spent", "sapped", "absorbed"):
                        spirit[event.fighter] += event.spirit * (
                            1 if event.kind == "absorbed" else -1
                        )
                assert beat.life == (life[beat.attacker], life[beat.defender])
                assert beat.spirit == (spirit[beat.attacker], spirit[beat.defender])
                assert dealt == sum(term.amount for why in beat.reasons for term in why.terms)
        json.dumps(fight.as_json())
    assert all(seen[kind] > 5 for kind in ("drained", "sapped", "staggered", "pricked", "absorbed"))


@pytest.mark.parametrize(
    ("run", "marking", "made"),
    [
        ("1a+2a 3b", "1a+2a 3b", True),
        ("1a+2a 3b", "1a+2a 3b+4b 5b", True),
        ("1a+2a 3b", "1a 2a 3b", False),
        ("1a+2a 3b", "1a+2a+3b", False),
        ("1a+2a 3b", "1a+2a", False),
        ("3b+4b", "1b:cruelty 2b+3b+4b", True),
        ("3b", "1a 2a+3b", True),
        ("3b", "", False),
        ("3e 1a", "1c 2d 3e 1a", True),
        ("1a 2a", "1a 2b 3c 1b 2a", False),
    ],
)
def test_a_move_is_its_boxes_in_a_row_looped_as_it_has_them(run, marking, made):
    move = Move("Trick", Side.OFFENSE, parse_marking(run).groups)
    style = replace(fighter().style(Side.OFFENSE), moves=(move,))
    assert moves_in(style, Side.OFFENSE, parse_marking(marking)) == (move,) * made
    assert moves_in(style, Side.DEFENSE, parse_marking(marking)) == ()


def test_a_move_is_called_out_only_once_both_markings_are_revealed(leech):
    fight = cardsmith.start_fight(leech, "ryuketsu", seed=1)
    fight = begun(*([corner.fighter] for corner in fight.corners.values()), 4, 0)
    answered(fight, "attack")
    assert worded(fight, "1a+2a 3b 4b") == "light+medium, leech-bite, undertow (Low Tide)"
    answered(fight, "1a+2a 3b 4b")
    assert "Low Tide" not in json.dumps([fight.as_json(), fight.decision.as_json()])
    revealed, called, beat, *_ = answered(fight, "")
    assert (revealed.kind, beat.kind) == ("revealed", "beat")
    assert called.text == "Marsh Leech uses Low Tide (1a+2a 3b)"


def test_resolve_gives_moves_and_stagger_in_its_json(leech):
    report = cardsmith.resolve(leech, leech, attack="1a 2a 3b+4b", defend="1b 2b").as_json()
    assert [(move["side"], move["move"]) for move in report["moves"]] == [
        ("offense", "Drag Under"),
        ("defense", "Sink"),
    ]
    # The light and the medium are blocked; the bite and the undertow do 4 + 8.
    assert (report["defender"], report["stagger"]) == ({"life": 70 - 12, "spirit": 2}, [0, 2])


def test_a_simulation_counts_own_symbols_as_the_logs_of_its_fights_tell_them(leech):
    fights, options = 30, {"play": "random", "seed": 3}
    played, worked, thorns = Counter(), Counter(), 0
    for number in range(1, fights + 1):
        events = cardsmith.fight(leech, "ryuketsu", number=number, **options).events
        for beat in (event for event in events if isinstance(event, Beat)):
            kinds = {event.kind: event for event in beat.events}
            if beat.attacker == "Marsh Leech":
                played[beat.attack] += 1
                worked.update(beat.combo or [beat.attack] if "hit" in kinds else [])
            else:
                played[beat.defense] += 1
                worked[beat.defense] += "stopped" in kinds
                thorns += kinds["pricked"].damage if "pricked" in kinds else 0
    report = cardsmith.simulate(leech, "ryuketsu", fights=fights, **options).as_json()
    rows = {row["symbol"]: row for row in report["own_symbols"][0]}
    assert (len(rows), report["own_symbols"][1]) == (5, [])
    for name, row in rows.items():
        assert worked[name]
        assert (row["played"], row["worked"]) == pytest.approx(
            (played[name] / fights, worked[name] / fights)
        )
    assert rows["leech-bite"]["effects"] == pytest.approx(
        {"drain": 2 * worked["leech-bite"] / fights}
    )
    assert report["damage"][0]["by_symbol"]["mud-wall"] == pytest.approx(thorns / fights)


def test_a_symbol_named_venom_is_counted_apart_from_a_weapons():
    symbols = {"venom": {"like": "light"}}
    snake = fighter("A", "venom", symbols=symbols, effects=["venomous"])
    report = cardsmith.simulate(snake, fighter("B"), fights=20, play="random", seed=1).as_json()
    assert {"venom", "venom (weapon)"} < set(report["damage"][0]["by_symbol"])


def test_advice_is_legal_throughout_a_fight_with_every_effect(leech):
    fight = cardsmith.start_fight(leech, leech, seed=5, rounds=4)
    while fight.decision:
        advice = fight.advice()
        assert sum(chance for _, chance in advice) == pytest.approx(1)
        assert all(worded(fight, answer) for answer, _ in advice)
        fight.answer(advice[0][0])
    assert fight.result.rounds <= 4
