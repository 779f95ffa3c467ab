"""The ruleset's `turbo.play` section, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from cardsmith.dice import Die
from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.stats import Trait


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
    """`templates/rules/play.yaml` explains the keys. Those about symbols are in `Symbol`."""

    die: Die
    spirit_cost: int
    taunts: Mapping[Trait, TauntRule]
    addicted: int
    inexperienced: int
    inexperienced_except: Sequence[str]
    possessed: int
    fire: int
    electric: int
    venom: int
    ice: int
    rounds: int
    ally_dice: int
    mass_dice: int
    recharge: int
    recover: int


@lru_cache(maxsize=32)
def play_rules(ruleset: Ruleset) -> PlayRules:
    play = ruleset.turbo["play"]
    return PlayRules(
        die=Die(**play["dice"]),
        spirit_cost=play["spirit-cost"],
        taunts={trait: TauntRule(**_fields(play["taunts"][trait])) for trait in Trait},
        **_fields(play["disadvantages"]),
        **_fields(play["effects"]),
        **_fields(play["fight"]),
    )


def _fields(section: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in section.items()}
