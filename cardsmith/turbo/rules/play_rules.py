"""The ruleset's `turbo.play` section, typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from cardsmith.dice import Die
from cardsmith.documents.records import read_record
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
    inexperienced_except: tuple[str, ...]
    possessed: int
    fire: int
    electric: int
    venom: int
    ice: int
    rounds: int
    ally_dice: int
    engaged: Literal["same-opponent", "standing"]
    mass_dice: int
    recharge: int
    recover: int


@lru_cache(maxsize=32)
def play_rules(ruleset: Ruleset) -> PlayRules:
    play = ruleset.turbo["play"]
    sections = {**play, **play["disadvantages"], **play["effects"], **play["fight"]}
    return read_record(PlayRules, sections | {"die": play["dice"]})
