"""What happens when one step of an attack meets one step of a defense, as rows of numbers."""

from typing import NamedTuple

from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side, Symbol
from cardsmith.turbo.rules.beats import Step, guard, strike

TRAITS = tuple(Trait)


class Cell(NamedTuple):
    """One beat. A taunt is 1 + its trait's place in `TRAITS`, and a counter is 1 + its delay."""

    # What the next beat depends on.
    goes_on: int = 1
    to_attacker: int = 0
    to_defender: int = 0
    attacker_regain: int = 0
    defender_regain: int = 0
    grabs: int = 0
    # What can be added up afterwards.
    attacker_cost: int = 0
    defender_cost: int = 0
    counter: int = 0
    venom: int = 0
    landed: int = 0
    foiled: int = 0
    attacker_taunt: int = 0
    defender_taunt: int = 0


ROW = {name: row for row, name in enumerate(Cell._fields)}


class Meeting(NamedTuple):
    """Everything that decides a cell."""

    blow: Step | None = None
    parry: Step | None = None
    grabbed: bool = False
    frozen: bool = False
    times: int = 1


def make_cell(attacker: Fighter, defender: Fighter, meeting: Meeting) -> Cell:
    blow, parry, grabbed, frozen, times = meeting
    costs = (blow.cost if blow else 0, parry.cost if parry else 0)
    defense = guard(parry, grabbed=grabbed, frozen=frozen)
    if blow and blow.counterable and defense == Symbol.COUNTER:
        return Cell(0, 0, 0, 0, 0, 0, *costs, counter=1 + blow.wait, foiled=len(blow.parts))
    regains = (_regain(attacker, blow), _regain(defender, parry))
    taunts = (_taunt(blow), _taunt(parry))
    if not blow or not blow.parts or blow.wait:
        return Cell(1, 0, 0, *regains, 0, *costs, 0, 0, 0, 0, *taunts)
    symbols = attacker.track(Side.OFFENSE).symbols
    hit = strike(attacker, defender, tuple(symbols[box] for box in blow.parts), defense, times)
    parts = (len(blow.parts), 0) if hit.landed else (0, len(blow.parts))
    damage = (hit.to_attacker, hit.to_defender)
    return Cell(1, *damage, *regains, hit.grabs, *costs, 0, hit.venom, *parts, *taunts)


def _regain(fighter: Fighter, step: Step | None) -> int:
    return fighter.stats.regain if step and step.symbol == Symbol.REGAIN else 0


def _taunt(step: Step | None) -> int:
    return 1 + TRAITS.index(step.trait) if step and step.trait else 0
