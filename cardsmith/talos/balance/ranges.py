"""Where the computer wants to stand."""

from functools import cached_property

from cardsmith.talos.balance.worth import ROUNDS_AHEAD, TURN, condition_worth
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance, Rank, Stat
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, chance_of_success
from cardsmith.talos.play.state import Combatant, Fight

# It waits no longer than this for a condition to do its work, so that no chase is endless.
_PATIENCE = 3
_GETS_THROUGH = 0.5  # the share of successful attacks that it expects to land


class Arsenal:
    """What one contestant can do to another, whatever the state of their fight."""

    def __init__(self, contestant: Contestant, opponent: Contestant) -> None:
        self.contestant, self.opponent = contestant, opponent
        self.abilities = [ability for ability in contestant.abilities if ability.effects]
        forms = [contestant, *map(contestant.using, self.abilities)]
        self.ranks: dict[Stat, Rank] = {s: min(f.stats[s] for f in forms) for s in ACTION_STATS}
        self.best_first = sorted(ACTION_STATS, key=self.ranks.__getitem__)
        self.deals = max(form.deals for form in forms)
        self.blocks = max(form.blocks for form in forms)

    @cached_property
    def threats(self) -> list[float]:
        """What its best attack is worth, from each distance."""
        attacks = [
            (self.contestant.using(ability).reach, self._threat(ability))
            for ability in (None, *self.abilities)
        ]
        return [
            max([0, *(threat for reach, threat in attacks if reach.covers(distance))])
            for distance in DISTANCES
        ]

    def steps_from(self, place: int) -> int:
        """How many moves it needs before it can do any harm."""
        harmful = [each for each in range(place + 1) if self.threats[each]]
        return place - max(harmful, default=place)

    def _threat(self, ability: Ability | None) -> float:
        form, rules = self.contestant.using(ability), self.contestant.rules
        harm: float = injuries_dealt(form, self.opponent)
        chance = max(chance_of_success(rules, RankRoll(form.stats[s])) for s in ACTION_STATS)
        if not ability:
            return chance * _GETS_THROUGH * harm
        harm += condition_worth(rules, ability.effects, self.opponent)
        return chance * _GETS_THROUGH * harm - ability.effects.strain


def best_move(
    mine: Arsenal, theirs: Arsenal, distance: Distance, moves: int
) -> tuple[Distance, float]:
    """Where an ability should take its user, and what that gains. It stays if nothing does."""

    def edge(place: int) -> float:
        # Keeping away pays only if it can do harm from there.
        waiting = theirs.steps_from(place) if mine.threats[place] else 0
        lead = mine.threats[place] - theirs.threats[place] if mine.threats[place] else 0
        return TURN * (waiting - mine.steps_from(place)) + lead

    here = DISTANCES.index(distance)
    within = [place for place in range(len(DISTANCES)) if abs(place - here) <= moves]
    if not any(mine.threats):
        return distance, 0
    if mine.threats[here]:
        within = [place for place in within if mine.threats[place]]
    else:
        # However it fares there, it has to get in range.
        within = [place for place in within if mine.threats[place]] or within[:1]
        place = max(within, key=edge)
        return DISTANCES[place], TURN * (mine.steps_from(here) - mine.steps_from(place))
    place = max(within, key=lambda place: (edge(place), -abs(place - here)))
    return DISTANCES[place], edge(place) - edge(here)


def should_close_in(mine: Arsenal, theirs: Arsenal, distance: Distance) -> bool:
    """Whether an attack of shorter range is worth the turns that it takes to get there."""
    here = DISTANCES.index(distance)
    # One who moves by an ability may not stay to be hit.
    rounds = 1 if any(ability.effects.moves for ability in theirs.abilities) else ROUNDS_AHEAD
    for place in range(here):
        gain = mine.threats[place] - mine.threats[here]
        exposure = theirs.threats[place] - theirs.threats[here]
        if gain and (gain - exposure) * rounds > (here - place) * mine.threats[here]:
            return True
    return False


def should_step_back(fight: Fight, side: Combatant, theirs: Arsenal) -> bool:
    """Whether to keep just out of reach while the opponent burns."""
    other, here = fight.other(side), DISTANCES.index(fight.distance)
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
