from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.play.plain_ways import MAX_CANDIDATES, GreedyPlay, RandomPlay, candidates
from cardsmith.turbo.rules.allowance import Allowance
from cardsmith.turbo.rules.exchange import Situation
from tests.turbo.play.helpers import fighter


def marks(way, attacker, defender, side, *situation):
    return {str(marking) for marking, _ in way.mix(attacker, defender, side, Situation(*situation))}


def test_random_play_weighs_every_legal_marking_alike():
    mix = RandomPlay().mix(fighter(), fighter(), Side.OFFENSE, Situation(2, 0, 3, 3))
    assert [weight for _, weight in mix] == [1] * 12


def test_greedy_play_takes_the_most_damage_and_loops_against_armor():
    attacker = fighter("A", "heavy energy")
    assert marks(GreedyPlay(), attacker, fighter(armor=1), Side.OFFENSE, 2, 0, 1, 0) == {"1a+2a"}
    assert marks(GreedyPlay(), attacker, fighter(armor=1), Side.OFFENSE, 2, 0, 0, 0) == {"1a+2b"}


def test_greedy_play_defends_only_the_beats_that_are_attacked():
    defender, attacker = fighter("D", "", "reversal regain", regain=1), fighter("A", "heavy")
    assert marks(GreedyPlay(), attacker, defender, Side.DEFENSE, 1, 2, 0, 0) == {"1a 2a"}
    assert marks(GreedyPlay(), attacker, defender, Side.DEFENSE, 2, 2, 0, 0) == {"1a 2b"}


def test_a_track_with_too_many_markings_is_played_from_a_legal_sample():
    rules = default_ruleset().overridden({"turbo": {"template": {"widths": [9] * 9, "reach": 9}}})
    track = make_track(Side.OFFENSE, [["light"] * 9] * 9, {}, rules)
    allowance = Allowance(track, 9, 3, 2)
    sample = candidates(allowance)
    assert MAX_CANDIDATES / 2 < len(sample) <= MAX_CANDIDATES
    assert all(allowance.allows(marking) for marking, _ in sample)
    assert {marking.boxes[0] for marking, _ in sample} == set(track.starts)
