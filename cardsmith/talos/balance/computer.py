"""How the computer plays. docs/talos-rules.md says the same in words."""

from collections.abc import Iterator, Sequence

from cardsmith.talos.balance.options import Option, Options, plain_actions
from cardsmith.talos.balance.ranges import should_close_in, should_step_back
from cardsmith.talos.balance.worth import TURN
from cardsmith.talos.model.growth import growth_fault
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ContestOutcome, Distance, Stat
from cardsmith.talos.play import calls, turns
from cardsmith.talos.play.calls import Action, Call
from cardsmith.talos.play.contests import may_predict
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.feints import failed_stat, feinters
from cardsmith.talos.play.harm import injuries_dealt
from cardsmith.talos.play.odds import (
    RankRoll,
    chance_of_at_least,
    chance_of_success,
    clash_odds,
    contest_odds,
)
from cardsmith.talos.play.state import Combatant, Fight, OpenClash, OpenContest

# House rules could make retaliation certain, and a round endless.
MAX_FREE_CONTESTS = 20


class Computer:
    """Plays both sides of one fight. `lots` breaks ties, so that neither seat is favoured."""

    def __init__(self, lots: SeededDice) -> None:
        self._lots = lots
        self._options = Options()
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
            return self._feint(fight, self._one_of(willing)) if willing else calls.Accept()
        if fight.round > fight.rules.computer.round_limit:
            return calls.Stop()
        first, second = fight.sides
        bound = first.must_venture or second.must_venture
        if bound and (owing := [side for side in fight.sides if turns.owes_venture(fight, side)]):
            return self._owed_venture(fight, owing)
        if (first.free_contest or second.free_contest) and (
            retaliation := self._retaliation(fight)
        ):
            return retaliation
        if turns.order_is_open(fight):
            speed = plain_actions(fight.rules)[Stat.SPEED]
            return calls.Order(speed, speed)
        return self._turn(fight, self._one_of(list(turns.next_to_act(fight))))

    def _one_of(self, sides: list[Combatant]) -> Combatant:
        return sides[self._lots.below(len(sides))] if len(sides) > 1 else sides[0]

    def _attacks(self, fight: Fight, side: Combatant) -> Sequence[Option]:
        """None if it is out of range, or if the only attacks in range cost more than they bring."""
        attacks = self._options.of(fight, side, "attack", technique=True)
        return attacks if attacks and attacks[0].worth >= 0 else []

    def _retaliation(self, fight: Fight) -> Call | None:
        able = {
            side: attacks
            for side in fight.sides
            if turns.may_retaliate(fight, side) and (attacks := self._attacks(fight, side))
        }
        if self._round != fight.round:
            self._round, self._free_contests = fight.round, 0
        if not able or self._free_contests >= MAX_FREE_CONTESTS:
            return None
        self._free_contests += 1
        side = self._one_of(list(able))
        return self._attack(fight, side, able[side])

    def _turn(self, fight: Fight, side: Combatant) -> Call:
        mine, theirs = self._options.arsenals(fight, side)
        if mine.abilities and should_step_back(fight, side, theirs):
            return calls.Move(side.name, away=True)
        attacks = self._attacks(fight, side)
        if attacks and not (mine.abilities and should_close_in(mine, theirs, fight.distance)):
            return self._attack(fight, side, attacks)
        alone = self._options.of(fight, side, "alone", technique=True)
        harm = fight.rules.harm
        # A move is free, but an action on a major injury is not.
        price = side.has_major * harm.action_stamina * harm.light_per_heavy
        if alone and alone[0].worth - price > TURN:
            return calls.Act(side.name, alone[0].action(fight.rules))
        return calls.Pass(side.name) if fight.distance is Distance.TOUCH else calls.Move(side.name)

    def _in_clash(self, fight: Fight, clash: OpenClash) -> Call:
        """Whoever is behind breaks away, if that is likelier to work than winning is."""
        side = min(fight.sides, key=lambda side: side.momentum)
        other, cost = fight.other(side), fight.rules.momentum.break_cost
        if side.momentum == other.momentum or side.momentum < cost:
            return calls.Clash()
        mine, theirs = clash.effort_of(side), clash.effort_of(other)
        momentum = side.momentum, other.momentum
        wins = clash_odds(fight.rules, mine.ranked(), theirs.ranked(), momentum)
        best = self._options.of(fight, side, "counter")[0]
        to_beat = theirs.total or 0
        escapes = chance_of_at_least(fight.rules, _plus(best.roll, -cost), to_beat + 1)
        return (
            calls.Break(side.name, best.action(fight.rules))
            if escapes > wins[ContestOutcome.LANDS]
            else calls.Clash()
        )

    def _owed_venture(self, fight: Fight, owing: list[Combatant]) -> calls.Contest:
        """The venture that growth has bound one side to, or the clash that binds its target too."""
        side = next(each for each in (*owing, *fight.sides) if turns.may_initiate(fight, each))
        target, options = fight.other(side), self._options
        clash = target in owing
        if not (ventures := options.of(fight, side, "attack", venture=True)):
            dash = Action(Stat.SPEED)
            return calls.Contest(side.name, dash, dash, venture=True, clash=clash, harmless=True)
        if not clash:
            return self._contest(fight, side, options.of(fight, side, "attack", technique=True))
        answers = options.of(fight, target, "attack", venture=True)
        answers = answers or options.of(fight, target, "counter", venture=True)
        action = self._aimed(fight, side, ventures[0], answers[0])
        answer = self._aimed(fight, target, answers[0], ventures[0])
        return calls.Contest(side.name, action, answer, venture=True, clash=True)

    def _attack(self, fight: Fight, side: Combatant, attacks: Sequence[Option]) -> Call:
        """Start a contest, first trading a rank of potential if this is the moment for it."""
        if side.momentum == -fight.rules.momentum.limit and _can_stake(fight, side):
            mine, own = self._options.arsenals(fight, side)[0], side.contestant.stats
            for stat in (Stat.POWER, *mine.best_first):
                # A rank is wasted where an ability gives a better one.
                if own[stat] is mine.ranks[stat] and not growth_fault(side.contestant, stat):
                    return calls.Grow(side.name, stat)
        return self._contest(fight, side, attacks)

    def _contest(self, fight: Fight, side: Combatant, attacks: Sequence[Option]) -> calls.Contest:
        rules, target = fight.rules, fight.other(side)
        attack, second_best, *_ = attacks
        counter = self._options.of(fight, target, "counter", technique=True)[0]
        lands = _lands(rules, attack.roll, counter.roll)
        predict = None
        if may_predict(fight, target):
            paid = _plus(counter.roll, -rules.momentum.predict_cost)
            if (if_predicted := _lands(rules, second_best.roll, paid)) < lands:
                predict, attack, lands = attack.stat, second_best, if_predicted
        if fight.at_limit(side):
            all_in = self._options.of(fight, side, "attack", venture=True, technique=True)[0]
            if side.must_venture or _worth_a_venture(fight, side, all_in, counter, lands):
                return self._venture(fight, side, all_in, counter)
        shake_off = 1 if side.light and side.momentum > 0 else 0
        action = self._aimed(fight, side, attack, counter, shake_off)
        return calls.Contest(side.name, action, counter.action(rules), predict)

    def _venture(
        self, fight: Fight, side: Combatant, attack: Option, counter: Option
    ) -> calls.Contest:
        target = fight.other(side)
        answers = fight.at_limit(target) and self._options.of(fight, target, "attack", venture=True)
        if answers and answers[0].worth >= 0:
            odds = clash_odds(fight.rules, attack.roll, answers[0].roll)
            # From the bottom of the track, even an underdog has much to gain.
            boldness = 2 if target.momentum < 0 else 1
            if odds[ContestOutcome.RETALIATES] * boldness >= odds[ContestOutcome.LANDS]:
                action = self._aimed(fight, side, attack, answers[0])
                answer = self._aimed(fight, target, answers[0], attack)
                return calls.Contest(side.name, action, answer, venture=True, clash=True)
        action = self._aimed(fight, side, attack, counter)
        return calls.Contest(side.name, action, counter.action(fight.rules), venture=True)

    def _feint(self, fight: Fight, side: Combatant) -> calls.Feint:
        failed, other = failed_stat(fight, side), fight.other(side)
        action = next(each for each in self._anew(fight, side) if each.stat is not failed)
        counter = None
        if isinstance(fight.open, OpenContest):
            theirs = fight.open.effort_of(other)
            if theirs.total is None or (fight.failed(theirs) and not other.has_major):
                counter = next(self._anew(fight, other))
        return calls.Feint(side.name, action, counter)

    def _anew(self, fight: Fight, side: Combatant) -> Iterator[Action]:
        """What it could roll in a feint, the best first."""
        contest = fight.open
        attacking = isinstance(contest, OpenContest) and (
            side is contest.initiator.side or contest.call.counterattack
        )
        options = self._options.of(fight, side, "attack" if attacking else "counter")
        for option in options or self._options.of(fight, side, "counter"):
            # In a harmless contest it may be out of every range.
            yield option.action(fight.rules) if options else plain_actions(fight.rules)[option.stat]

    def _aimed(
        self, fight: Fight, side: Combatant, attack: Option, counter: Option, shake_off: int = 0
    ) -> Action:
        """At a heavy injury that it would make major, then at what the target's best stats use."""
        target, uses = fight.other(side), fight.rules.computer.uses
        hurt = {injury.place for injury in target.injuries}
        best_first = self._options.arsenals(fight, target)[0].best_first
        places = [uses[stat] for stat in best_first if uses[stat] not in hurt]
        exposed = target.injuries and not target.has_major
        if exposed and _injuries(fight, side, attack, counter) >= fight.rules.harm.major_blow:
            places.insert(0, target.injuries[0].place)
        return attack.action(fight.rules, shake_off, tuple(places[:2]))


def _worth_a_venture(
    fight: Fight, side: Combatant, attack: Option, counter: Option, lands: float
) -> bool:
    if not _can_stake(fight, side):
        return False
    if side.momentum < 0:
        return True
    harm = fight.rules.harm
    odds = contest_odds(fight.rules, attack.roll, counter.roll, venture=True)
    injuries = _injuries(fight, side, attack, counter)
    stamina_taken = injuries / harm.light_per_heavy * harm.heavy_stamina
    gain = (float(odds.outcomes[ContestOutcome.LANDS]) - lands) * stamina_taken
    return gain > (1 - float(odds.higher)) * harm.venture_stamina


def _can_stake(fight: Fight, side: Combatant) -> bool:
    harm = fight.rules.harm
    return side.stamina > harm.venture_stamina + harm.action_stamina * side.has_major


def _injuries(fight: Fight, side: Combatant, attack: Option, counter: Option) -> int:
    target = fight.other(side).contestant.using(counter.ability)
    return injuries_dealt(side.contestant.using(attack.ability), target)


def _plus(roll: RankRoll, bonus: int) -> RankRoll:
    return RankRoll(roll.rank, roll.bonus + bonus)


def _lands(rules: TalosRules, roll: RankRoll, counter: RankRoll) -> float:
    return chance_of_success(rules, roll) * (1 - chance_of_success(rules, counter))
