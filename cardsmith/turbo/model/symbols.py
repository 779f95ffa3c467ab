"""The two tracks and the sixteen symbols that their boxes hold."""

from enum import StrEnum


class Side(StrEnum):
    OFFENSE = "offense"
    DEFENSE = "defense"


class Symbol(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    UNBLOCKABLE = "unblockable"
    ENERGY = "energy"
    GRAB = "grab"
    RECYCLE = "recycle"
    TAUNT = "taunt"
    REGAIN = "regain"
    LIGHT_BLOCK = "light-block"
    MEDIUM_BLOCK = "medium-block"
    HEAVY_BLOCK = "heavy-block"
    ENERGY_DEFENSE = "energy-defense"
    DODGE = "dodge"
    REVERSAL = "reversal"
    COUNTER = "counter"


ATTACKS = frozenset(
    {Symbol.LIGHT, Symbol.MEDIUM, Symbol.HEAVY, Symbol.UNBLOCKABLE, Symbol.ENERGY, Symbol.GRAB}
)
BLOCKS = frozenset({Symbol.LIGHT_BLOCK, Symbol.MEDIUM_BLOCK, Symbol.HEAVY_BLOCK})
