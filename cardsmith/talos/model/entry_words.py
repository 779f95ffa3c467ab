"""The parts of an entry in words, the same on its sheet as in its post."""

from cardsmith.documents.labels import ENGLISH, Labels
from cardsmith.talos.model.contestant import Ability, Contestant, Growth, Machine
from cardsmith.talos.model.effects import effects_text
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.rules import TalosRules


def ability_details(ability: Ability, rules: TalosRules, say: Labels = ENGLISH) -> list[str]:
    """Its own text and then its effects, as far as it has them."""
    effects = effects_text(ability.effects, rules, say)
    return list(
        filter(None, (ability.text, effects and say("contestant.effects", effects=effects)))
    )


def parts_text(machine: Machine, say: Labels = ENGLISH) -> str:
    boilers = say("talos-reference.boilers", count=machine.boilers)
    return say.joined((boilers, say("talos-reference.gas-tanks", count=machine.gas_tanks)))


def trade_text(contestant: Contestant, growth: Growth, say: Labels = ENGLISH) -> str:
    return say("contestant.traded", count=contestant.price(growth), growth=growth_text(growth, say))


def death_text(contestant: Contestant, say: Labels = ENGLISH) -> str:
    return say("contestant.may-be-killed" if contestant.may_die else "contestant.not-to-be-killed")
