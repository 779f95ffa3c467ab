"""The GM's own calls."""

import pytest

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.injuries import Injury
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import calls, events
from cardsmith.talos.play.engine import apply
from tests.talos.helpers import duel


def test_setting_things_outright_takes_no_turn():
    fight, _, bonnie = duel()
    apply(fight, calls.Adjust("Bonnie", -2, 4, Distance.LONG))
    assert (bonnie.momentum, bonnie.stamina, fight.distance) == (-2, 4, Distance.LONG)
    assert not bonnie.acted


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (calls.Adjust("Bonnie", momentum=-4), "Momentum stays within"),
        (calls.Adjust("Bonnie", stamina=11), "stamina stays within"),
        (calls.Adjust("Bonnie", stamina=-1), "stamina stays within"),
        (calls.Adjust("Bonnie", distance=Distance.UNLIMITED), "further off than long"),
        (calls.Heal("Bonnie", light=1), "1 cannot be healed"),
        (calls.Heal("Bonnie", places=("head",)), "hurt places"),
        (calls.Cure("Bonnie", "burning"), "Bonnie's conditions"),
    ],
)
def test_impossible_rulings(call, why):
    with pytest.raises(InputError, match=why):
        apply(duel()[0], call)


def test_healing_a_place_takes_its_worst_injury_and_gives_no_stamina():
    fight, _, bonnie = duel()
    bonnie.injuries, bonnie.stamina = [Injury("head"), Injury("head", major=True)], 7
    apply(fight, calls.Heal("Bonnie", places=("head",)))
    assert (bonnie.injuries, bonnie.stamina) == ([Injury("head")], 7)
    assert fight.events == [events.Healed("Bonnie", 0, ("head",))]


def test_a_condition_made_up_for_one_side_can_be_given_to_the_other():
    fight, _, bonnie = duel()
    apply(fight, calls.Afflict("Joanna", "soaked", effect=Effect(modifier=-2)))
    apply(fight, calls.Afflict("Bonnie", "Soaked"))
    assert [(c.name, c.effect.modifier) for c in bonnie.conditions] == [("soaked", -2)]


def test_a_condition_with_no_end_outlasts_the_round():
    fight, joanna, _ = duel()
    apply(fight, calls.Afflict("Joanna", "burning"))
    for name in ("Joanna", "Bonnie") * 2:
        apply(fight, calls.Pass(name))
    assert joanna.light == 2
