"""The search for foes, against made-up fights whose true chances are known."""

import random
from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from cardsmith import load_encounter, tune_encounter
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.encounter import MAX_TEAM
from cardsmith.turbo.tuning.foes import tuner


@pytest.fixture(scope="module")
def ambush():
    return load_encounter("ambush-at-the-docks")


def strength(encounter):
    return sum(5 + member.life for member in encounter.side(1))


@pytest.fixture
def fights(monkeypatch):
    """The party's true chance is even against foes of strength `even`, and falls as they grow."""
    made_up = SimpleNamespace(even=100, calls=[], flattery=0)
    made_up.chance = lambda encounter: 1 / (1 + (strength(encounter) / made_up.even) ** 4)

    def fight_out(encounter, *, fights, seed, workers, progress):
        made_up.calls.append((encounter, fights, seed))
        progress(1, 1)
        luck = random.Random(seed)
        chance = made_up.chance(encounter) + made_up.flattery * (fights != tuner.FIGHTS)
        wins = sum(luck.random() < chance for _ in range(fights))
        return SimpleNamespace(encounter=encounter, chance=wins / fights, seed=seed)

    monkeypatch.setattr(tuner, "fight_out", fight_out)
    return made_up


@pytest.mark.parametrize("even", [0.35, 0.6, 1.5, 2.2])
@pytest.mark.parametrize("band", [(0.45, 0.55), (0.7, 0.9), (0.2, 0.3)])
def test_every_proposal_is_legal_different_and_truly_near_the_band(ambush, fights, even, band):
    fights.even, shares = even * strength(ambush), []
    tuning = tune_encounter(ambush, band=band, seed=3, progress=lambda done, _: shares.append(done))
    assert tuning.in_band
    assert len({proposal.edits for proposal in tuning.proposals}) == len(tuning.proposals) <= 4
    for proposal in tuning.proposals:
        foes = proposal.encounter.side(1)
        # Three standard errors of 1,000 fights.
        assert band[0] - 0.048 < fights.chance(proposal.encounter) < band[1] + 0.048
        assert 1 <= len(foes) <= MAX_TEAM
        assert all(1 <= foe.life <= foe.fighter.stats.life for foe in foes)
        assert proposal.encounter.party == ambush.party
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_little_life_comes_before_one_foe_more(ambush, fights):
    baron, thugs = ambush.foes
    fights.even = strength(replace(ambush, foes=(baron, replace(thugs, count=4))))
    proposals = tune_encounter(ambush, band=(0.45, 0.55), seed=1).proposals
    (healed,), (added,) = (proposal.edits for proposal in proposals[:2])
    assert (healed.name, healed.key) == ("Dock Thug", "life")
    assert added.text == "bring 4 of Dock Thug, not 3"


def test_the_confirming_dice_had_no_part_in_the_search(ambush, fights):
    fights.even = 2 * strength(ambush)
    tuning = tune_encounter(ambush, band="hard", seed=1)
    searched = {seed for _, number, seed in fights.calls if number != tuner.FIGHTS}
    assert searched
    assert {proposal.simulation.seed for proposal in tuning.proposals} == {1} - searched


def test_what_only_the_searchs_luck_put_in_the_band_is_not_proposed(ambush, fights):
    fights.even, fights.flattery = strength(ambush) / 2, 0.3
    tuning = tune_encounter(ambush, band=(0.6, 0.7), seed=1)
    assert (tuning.proposals, tuning.in_band) == ((), False)
    assert tuning.nearest.simulation.chance == pytest.approx(
        fights.chance(tuning.nearest.encounter), abs=0.05
    )


@pytest.mark.parametrize(
    ("locks", "edited"),
    [
        (["Dock Thug"], {("Baron Grimm", "life")}),
        (["baron-grimm", "count"], {("Dock Thug", "life")}),
        (["life", "baron grimm"], {("Dock Thug", "count")}),
        (["life", "count"], set()),
    ],
)
def test_what_is_locked_stays(ambush, fights, locks, edited):
    fights.even = 0.85 * strength(ambush)
    tuning = tune_encounter(ambush, band=(0.45, 0.95), locks=locks, seed=1)
    found = {(edit.name, edit.key) for proposal in tuning.proposals for edit in proposal.edits}
    assert found == edited


def test_a_players_fighter_is_never_doubled(ambush, fights):
    fights.even = 1000
    tuning = tune_encounter(replace(ambush, foes=ambush.party[:1]), band="deadly", seed=1)
    assert (tuning.in_band, tuning.nearest, tuning.tried) == (False, None, 0)


def test_the_search_ends_with_its_budget(ambush, fights, monkeypatch):
    monkeypatch.setattr(tuner, "monotonic", count().__next__)
    fights.even = 3 * strength(ambush)
    tuning = tune_encounter(ambush, band="hard", budget=2, seed=1)
    assert tuning.out_of_time
    assert sum(number != tuner.FIGHTS for _, number, _ in fights.calls) == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"band": "hrad"}, "did you mean 'hard'"),
        ({"band": (0.6, 0.4)}, "no rates lie"),
        ({"locks": ["dock thgu"]}, "did you mean 'Dock Thug'"),
        ({"budget": float("nan")}, "cannot search"),
    ],
)
def test_a_wrong_option_is_refused_before_any_fight(ambush, fights, options, words):
    with pytest.raises(InputError, match=words):
        tune_encounter(ambush, **options)
    assert fights.calls == []
