"""Which duels are breaks, and what is said of them, from figures that are made up here."""

from cardsmith.solving.rates import Band, Rate
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.reports.builds import break_stories, breaks_summary, build_rows
from cardsmith.turbo.solver.bouts import Bout, Harm
from cardsmith.turbo.solver.breaks import Pairing
from cardsmith.turbo.solver.rating import Rating
from cardsmith.turbo.sources import load_style

PANEL = Cast(panel=True)
ARMORED = PANEL.playing(load_style("ryuketsu-1"))[2]
EVEN = Harm({"light": 3.0, "heavy": 3.0}, 0.0)


def pairing(opponent, standard, armored, fights=5000):
    fighters = ARMORED, ARMORED
    harm = Harm({"heavy": 2.4, "light": 0.1}, 0.0), Harm({"heavy": 4.0}, 1.0)
    duels = (
        Bout(("standard fighter",) * 2, fighters, Rate(standard, fights), (EVEN, EVEN)),
        Bout(("tank",) * 2, fighters, Rate(armored, fights), harm),
    )
    return Pairing("Wasp", opponent, Rating(duels, duels, duels[0]))


def test_a_story_tells_what_the_winner_does_and_what_the_loser_has_lost():
    (story,) = break_stories(PANEL, [pairing("Ox", 0.5, 0.2)])
    assert story.what == "On the tank, Wasp wins 20% against Ox (50% on the standard fighter)."
    assert story.how == (
        "Ox deals 4.0 damage a round and takes 2.5 (6.0 and 6.0 on the standard fighter)."
        " Its damage comes from heavy (100%, up from 50%)."
        " It also regains up to 1.0 life a round, to Wasp's 0.0."
        " Wasp's light hardly gets through any more: 0.1 a round, down from 3.0; on this build it"
        f" hits for {ARMORED.stats.medium // 2}, less {ARMORED.stats.armor} for armor."
    )


def test_what_the_build_causes_comes_before_what_was_unfair_already():
    old, new = pairing("Ox", 0.1, 0.05), pairing("Yak", 0.5, 0.3)
    assert [story.what for story in break_stories(PANEL, [old, new])] == [
        "On the tank, Wasp wins 30% against Yak (50% on the standard fighter).",
        "On the standard fighter, Wasp wins 10% against Ox.",
    ]
    assert "unfair on the standard fighter too (10%)" in break_stories(PANEL, [old])[0].what


def test_a_duel_is_told_and_counted_once_though_both_sides_list_it():
    there = pairing("Ox", 0.5, 0.2)
    both = [there, Pairing("Ox", "Wasp", there.rating.opposite)]
    assert len(break_stories(PANEL, both)) == 1
    assert "Of 2 duels, 1 is outside 40% to 60%." in breaks_summary(both)
    assert build_rows(both).rows == {"Wasp": [0.5, 0.2], "Ox": [0.5, 0.8]}


def test_neither_too_few_fights_nor_a_wide_band_makes_a_break():
    few = [pairing("Ox", 0.5, 0.3, fights=20)]
    assert not break_stories(PANEL, few)
    assert "none is clearly outside 40% to 60%, and 2 are too close" in breaks_summary(few)
    assert not break_stories(PANEL, [pairing("Ox", 0.5, 0.3)], Band(0.25, 0.75))
