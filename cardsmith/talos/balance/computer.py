"""How the computer plays. docs/talos-rules.md says the same in words."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from cardsmith.talos.model.growth import growth_fault
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS, ContestOutcome, Stat
from cardsmith.talos.play import calls, turns
from cardsmith.talos.play.calls import Action, Call
from cardsmith.talos.play.contests import may_predict
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.feints import failed_stat, feinters
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import RankRoll, chance_of_at_least, clash_odds, contest_odds
from cardsmith.talos.play.rolling import standing_modifiers
from cardsmith.talos.play.state import Combatant, Fight, OpenClash, OpenContest

# House rules could make retaliation certain, and a round endless.
MAX_FREE_CONTESTS = 20


class Computer:
    """Plays both sides of one fight. `lots` breaks ties, so that neither seat is favoured."""

    def __init__(self, lots: SeededDice) -> None:
        self._lots = lots
        self._round = self._free_contests = 0

    def play(self, fight: Fight, most: int | None = None) -> Iterator[Call]:
        """Its calls to the fight's end, or `most` of them. Apply each before taking the next."""
        made = 0
        while not fight.over and made != most:
            made += 1
            yield self.choose(fight)

    def choose(self, fight: Fight) -> Call:
        if isinstance(fight.open, OpenClash):
            return self._in_clash(fight, fight.open)
        if fight.open:
            willing = [side for side in feinters(fight) if not side.has_major]
            return _feint(fight, self._one_of(willing)) if willing else calls.Accept()
        if fight.round > fight.rules.computer.round_limit:
            return calls.Stop()
        if owing := [side for side in fight.sides if turns.owes_venture(fight, side)]:
            return _owed_venture(fight, owing)
        if retaliator := self._retaliator(fight):
            return _attack(fight, retaliator)
        if turns.order_is_open(fight):
            speed = _plain_actions(fight.rules)[Stat.SPEED]
            return calls.Order(speed, speed)
        side = self._one_of(list(turns.next_to_act(fight)))
        return _attack(fight, side) if fight.in_range(side) else calls.Move(side.name)

    def _one_of(self, sides: list[Combatant]) -> Combatant:
        return sides[self._lots.below(len(sides))] if len(sides) > 1 else sides[0]

    def _retaliator(self, fight: Fight) -> Combatant | None:
        able = [s for s in fight.sides if turns.may_retaliate(fight, s) and fight.in_range(s)]
        if self._round != fight.round:
            self._round, self._free_contests = fight.round, 0
        if not able or self._free_contests >= MAX_FREE_CONTESTS:
            return None
        self._free_contests += 1
        return self._one_of(able)

    def _in_clash(self, fight: Fight, clash: OpenClash) -> Call:
        """Whoever is behind breaks away, if that is likelier to work than winning is."""
        side = min(fight.sides, key=lambda side: side.momentum)
        other, cost = fight.other(side), fight.rules.momentum.break_cost
        if side.momentum == other.momentum or side.momentum < cost:
            return calls.Clash()
        mine, theirs = clash.effort_of(side), clash.effort_of(other)
        momentum = side.momentum, other.momentum
        wins = clash_odds(fight.rules, mine.ranked(), theirs.ranked(), momentum)
        action, roll = _options(fight, side)[0]
        to_beat = theirs.total or 0
        escapes = chance_of_at_least(fight.rules, _plus(roll, -cost), to_beat + 1)
        return (
            calls.Break(side.name, action)
            if escapes > wins[ContestOutcome.LANDS]
            else calls.Clash()
        )


def _owed_venture(fight: Fight, owing: list[Combatant]) -> calls.Contest:
    """The venture that growth has bound one side to, or the clash that binds its target too."""
    side = next(each for each in (*owing, *fight.sides) if turns.may_initiate(fight, each))
    clash = fight.other(side) in owing
    if not fight.in_range(side):
        dash = Action(Stat.SPEED)
        return calls.Contest(side.name, dash, dash, venture=True, clash=clash, harmless=True)
    if not clash:
        return _contest(fight, side)
    action, answer = (
        replace(_options(fight, each, venture=True)[0][0], aim=_aim(fight, each, fight.other(each)))
        for each in (side, fight.other(side))
    )
    return calls.Contest(side.name, action, answer, venture=True, clash=True)


def _attack(fight: Fight, side: Combatant) -> Call:
    """Start a contest, first trading a rank of potential if this is the moment for it."""
    if side.momentum == -fight.rules.momentum.limit and _can_stake(fight, side):
        best_first = sorted(ACTION_STATS, key=side.contestant.stats.__getitem__)
        for stat in (Stat.POWER, *best_first):
            if not growth_fault(side.contestant, stat):
                return calls.Grow(side.name, stat)
    return _contest(fight, side)


def _contest(fight: Fight, side: Combatant) -> calls.Contest:
    rules, target = fight.rules, fight.other(side)
    technique = _ready_technique(fight, side)
    bonus = rules.rolls.technique_bonus if technique else 0
    (action, roll), (second_best, second_roll), *_ = _options(fight, side, bonus)
    counter, counter_roll = _options(fight, target)[0]
    lands = _lands(rules, roll, counter_roll)
    predict = None
    if may_predict(fight, target):
        paid = _plus(counter_roll, -rules.momentum.predict_cost)
        if (if_predicted := _lands(rules, second_roll, paid)) < lands:
            predict, action, lands = action.stat, second_best, if_predicted
    aim = _aim(fight, side, target)
    if fight.at_limit(side):
        all_in, all_in_roll = _options(fight, side, bonus, venture=True)[0]
        if side.must_venture or _worth_a_venture(fight, side, all_in_roll, counter_roll, lands):
            all_in = replace(all_in, technique=technique, aim=aim)
            return _venture(fight, side, all_in, all_in_roll, counter)
    shake_off = 1 if side.light and side.momentum > 0 else 0
    action = Action(
        action.stat, technique=technique, uses=action.uses, shake_off=shake_off, aim=aim
    )
    return calls.Contest(side.name, action, counter, predict)


def _venture(
    fight: Fight, side: Combatant, action: Action, roll: RankRoll, counter: Action
) -> calls.Contest:
    target = fight.other(side)
    if fight.at_limit(target) and fight.in_range(target):
        answer, answer_roll = _options(fight, target, venture=True)[0]
        odds = clash_odds(fight.rules, roll, answer_roll)
        # From the bottom of the track, even an underdog has much to gain.
        boldness = 2 if target.momentum < 0 else 1
        if odds[ContestOutcome.RETALIATES] * boldness >= odds[ContestOutcome.LANDS]:
            answer = replace(answer, aim=_aim(fight, target, side))
            return calls.Contest(side.name, action, answer, venture=True, clash=True)
    return calls.Contest(side.name, action, counter, venture=True)


def _worth_a_venture(
    fight: Fight, side: Combatant, roll: RankRoll, counter: RankRoll, lands: float
) -> bool:
    if not _can_stake(fight, side):
        return False
    if side.momentum < 0:
        return True
    harm = fight.rules.harm
    odds = contest_odds(fight.rules, roll, counter, venture=True)
    injuries = injuries_dealt(side.contestant, fight.other(side).contestant)
    stamina_taken = injuries / harm.light_per_heavy * harm.heavy_stamina
    gain = (float(odds.outcomes[ContestOutcome.LANDS]) - lands) * stamina_taken
    return gain > (1 - float(odds.higher)) * harm.venture_stamina


def _can_stake(fight: Fight, side: Combatant) -> bool:
    harm = fight.rules.harm
    return side.stamina > harm.venture_stamina + harm.action_stamina * side.has_major


def _feint(fight: Fight, side: Combatant) -> calls.Feint:
    failed, other = failed_stat(fight, side), fight.other(side)
    action = next(action for action, _ in _options(fight, side) if action.stat is not failed)
    counter = None
    if isinstance(fight.open, OpenContest):
        theirs = fight.open.effort_of(other)
        if theirs.total is None or (fight.failed(theirs) and not other.has_major):
            counter = _options(fight, other)[0][0]
    return calls.Feint(side.name, action, counter)


def _options(
    fight: Fight, side: Combatant, bonus: int = 0, *, venture: bool = False
) -> list[tuple[Action, RankRoll]]:
    """The four stats, the likeliest to succeed first."""
    rules, stats = fight.rules, side.contestant.stats
    bonus += 0 if venture else side.momentum
    options = []
    for stat, action in _plain_actions(rules).items():
        modifiers = standing_modifiers(fight, side, action, ignore_injuries=venture)
        options.append(
            (action, RankRoll(stats[stat], bonus + sum([size for _, size in modifiers])))
        )
    options.sort(key=lambda option: -_succeeds(rules, option[1]))
    return options


def _aim(fight: Fight, side: Combatant, target: Combatant) -> tuple[str, ...]:
    """A heavy injury that this blow would make major, then what the target's best stats use."""
    hurt = {injury.place for injury in target.injuries}
    uses = fight.rules.computer.uses
    best_first = sorted(ACTION_STATS, key=target.contestant.stats.__getitem__)
    places = [uses[stat] for stat in best_first if uses[stat] not in hurt]
    injuries = injuries_dealt(side.contestant, target.contestant)
    if target.injuries and not target.has_major and injuries >= fight.rules.harm.major_blow:
        places.insert(0, target.injuries[0].place)
    return tuple(places[:2])


def _ready_technique(fight: Fight, side: Combatant) -> str:
    every = fight.rules.computer.technique_every
    for technique in side.contestant.techniques:
        if fight.round - side.techniques_used.get(technique.name, -every) >= every:
            return technique.name
    return ""


def _plus(roll: RankRoll, bonus: int) -> RankRoll:
    return RankRoll(roll.rank, roll.bonus + bonus)


@lru_cache(maxsize=32)
def _plain_actions(rules: TalosRules) -> dict[Stat, Action]:
    return {stat: Action(stat, uses=rules.computer.uses[stat]) for stat in ACTION_STATS}


@lru_cache(maxsize=4096)
def _succeeds(rules: TalosRules, roll: RankRoll) -> float:
    return float(chance_of_at_least(rules, roll, rules.success))


def _lands(rules: TalosRules, roll: RankRoll, counter: RankRoll) -> float:
    return _succeeds(rules, roll) * (1 - _succeeds(rules, counter))
