"""Where the computer wants to stand."""

from cardsmith.talos.balance.arsenal import Arsenal
from cardsmith.talos.balance.worth import ROUNDS_AHEAD, TURN
from cardsmith.talos.model.terms import DISTANCES, Distance
from cardsmith.talos.play.state import Combatant, Fight

# It waits no longer than this for a condition to do its work, so that no chase is endless.
_PATIENCE = 3


def best_move(
    mine: Arsenal, theirs: Arsenal, distance: Distance, moves: int
) -> tuple[Distance, float]:
    """Where an ability should take its user, and what that gains. It stays if nothing does."""
    here = DISTANCES.index(distance)

    def edge(place: int) -> float:
        return TURN * theirs.steps_from(place) + mine.threats[place] - theirs.threats[place]

    within = [place for place in range(len(DISTANCES)) if abs(place - here) <= moves]
    # Keeping away pays only where it can still do harm, so no chase goes on for nothing.
    armed = [place for place in within if mine.threats[place]]
    if mine.threats[here]:
        place = max(armed, key=lambda place: (edge(place), -abs(place - here)))
        return DISTANCES[place], edge(place) - edge(here)
    place = max(armed, key=edge, default=within[0])
    # With nothing to run from, a dash would only give the opponent the first blow.
    if not any(mine.threats) or not theirs.threats[min(place + 1, here)]:
        return distance, 0
    return DISTANCES[place], TURN * (mine.steps_from(here) - mine.steps_from(place))


def should_close_in(mine: Arsenal, theirs: Arsenal, distance: Distance) -> bool:
    """Whether an attack of shorter range is worth the turns that it takes to get there."""
    here = DISTANCES.index(distance)
    # One who moves by an ability may not stay to be hit.
    rounds = 1 if theirs.moves else ROUNDS_AHEAD
    for place in range(here):
        gain = mine.threats[place] - mine.threats[here]
        exposure = theirs.threats[place] - theirs.threats[here]
        if gain and (gain - exposure) * rounds > (here - place) * mine.threats[here]:
            return True
    return False


def should_step_back(fight: Fight, side: Combatant, theirs: Arsenal) -> bool:
    """Whether to keep just out of reach while the opponent burns."""
    other, here = fight.other(side), DISTANCES.index(fight.distance)
    if not other.conditions:
        return False
    burning = _burning(other)
    if burning <= _burning(side) or fight.distance is DISTANCES[-1]:
        return False
    if theirs.threats[here + 1] or not theirs.threats[here]:
        return False
    harm = fight.rules.harm
    heavies = (other.light + burning * _PATIENCE) // harm.light_per_heavy
    ends_soon = all(
        each.rounds and each.rounds <= _PATIENCE
        for each in other.conditions
        if each.effect.injuries
    )
    return ends_soon or heavies * harm.heavy_stamina >= other.stamina


def _burning(side: Combatant) -> int:
    return sum(condition.effect.injuries * condition.value for condition in side.conditions)
