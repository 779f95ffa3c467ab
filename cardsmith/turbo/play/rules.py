"""The ruleset's `turbo.play` section, typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardsmith.dice import Die
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Symbol


@dataclass(frozen=True)
class TauntRule:
    """What a taunt does to the taunter's next roll, and to the opponent's next against them."""

    dice: int = 0
    successes: int = 0
    opponent_dice: int = 0
    opponent_successes: int = 0
    opposite_sex: bool = False
    gamble: int = 0
    rescue: int = 0
    rescue_up_to: int = 0
    pool_times: int = 1


@dataclass(frozen=True)
class PlayRules:
    """The keys are explained in `templates/rules/play.yaml`."""

    die: Die
    stops: Mapping[Symbol, frozenset[Symbol]]
    counter: frozenset[Symbol]
    figures: Mapping[Symbol, str]
    spirit_cost: int
    taunts: Mapping[Trait, TauntRule]
    inexperience_spares: frozenset[Trait]
    fire: int
    electric: int
    venom: int
    ice: int
    rounds: int
    ally_dice: int
    mass_dice: int
    recharge: int
    recover: int

    def damage(self, fighter: Fighter, attack: Symbol) -> int:
        """What an attack deals, before weapon effects and armor."""
        match self.figures[attack]:
            case "light":
                return fighter.light
            case "medium":
                return fighter.stats.medium
            case "heavy":
                return fighter.heavy
            case "energy":
                return fighter.stats.energy
        return 0


@lru_cache(maxsize=32)
def play_rules(ruleset: Ruleset) -> PlayRules:
    play = ruleset.turbo["play"]
    return PlayRules(
        die=Die(**play["dice"]),
        stops={Symbol(name): frozenset(map(Symbol, row)) for name, row in play["stops"].items()},
        counter=frozenset(map(Symbol, play["counter"])),
        figures={Symbol(name): figure for name, figure in play["damage"].items()},
        spirit_cost=play["spirit-cost"],
        taunts={trait: TauntRule(**_fields(play["taunts"][trait])) for trait in Trait},
        inexperience_spares=frozenset(map(Trait, play["inexperience-spares"])),
        **_fields(play["effects"]),
        **_fields(play["fight"]),
    )


def _fields(section: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in section.items()}
