"""The parts of an entry in words, the same on its sheet as in its post."""

from cardsmith.documents.labels import ENGLISH, Labels
from cardsmith.talos.model.contestant import Ability, Contestant, Growth
from cardsmith.talos.model.effects import effects_text
from cardsmith.talos.model.ledger import growth_text
from cardsmith.talos.model.rules import TalosRules


def ability_details(ability: Ability, rules: TalosRules, say: Labels = ENGLISH) -> list[str]:
    """Its own text and then its effects, as far as it has them."""
    effects = effects_text(ability.effects, rules, say)
    return list(
        filter(None, (ability.text, effects and say("contestant.effects", effects=effects)))
    )


def trade_text(contestant: Contestant, growth: Growth, say: Labels = ENGLISH) -> str:
    return say("contestant.traded", count=contestant.price(growth), growth=growth_text(growth, say))
