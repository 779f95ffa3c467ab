"""Whom to attack, when to split a roll, and when to rest."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.fast.rolls import Roll, Rolls
from cardsmith.turbo.play.ways import Mix
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.play_rules import PlayRules, play_rules
from cardsmith.turbo.rules.pools import engaged_allies
from cardsmith.turbo.solver.teams.playbooks import Meeting, playbook_of
from cardsmith.turbo.solver.teams.prospects import Prospect, Prospects, Spirits
from cardsmith.turbo.solver.worth import SetWorth

# Even a foe who can hurt nobody must be beaten, so it counts as dealing this much a turn.
_LEAST_THREAT = 0.25
# A split is weighed only if more than this share of the damage to one opponent would be wasted.
_WASTE = 0.25
# A later target gets the boxes that the first has left, which are worth about this share.
_LATER = 0.8

_Shares = dict[int, tuple[float, tuple[int, ...]]]


def meetings_of(corners: Collection[Corner], given: SetWorth) -> dict[tuple[str, str], Meeting]:
    """By the names of the attacker and the defender."""
    return {
        (own.name, other.name): Meeting(
            (own.fighter, own.conditions), (other.fighter, other.conditions), given
        )
        for own in corners
        for other in corners
        if own.team != other.team
    }


class _Aim(NamedTuple):
    """An opponent as a target. A point of the `life` that it has to lose counts for `weight`."""

    target: Corner
    life: int
    weight: float
    prospects: Prospects
    spirits: Spirits
    defense: Roll
    alone: Prospect

    @property
    def score(self) -> float:
        gain = self.alone.gain(self.life)
        # Of attacks that all lose, the least bad is best, whoever it is on.
        return gain * self.weight if gain > 0 else gain


class TeamTactics:
    """It attacks whoever's threat it can end soonest.

    A target's threat is the damage that it is likely to deal in a turn, and an attack ends as large
    a share of that as it takes of the target's life. Allies' dice and taunts are counted, so a team
    gangs up where that pays.
    """

    def __init__(self, corners: Collection[Corner], given: SetWorth) -> None:
        meetings = meetings_of(corners, given)
        books = {meeting: playbook_of(meeting) for meeting in dict.fromkeys(meetings.values())}
        self._books = {names: books[meeting] for names, meeting in meetings.items()}
        self._fresh = [_fresh(corner) for corner in corners]

    def __getstate__(self) -> dict[str, Any]:
        return {"_books": self._books, "_fresh": self._fresh}

    @property
    def rough(self) -> bool:
        return any(book.rough for book in self._books.values())

    def mix(self, attacker: Corner, defender: Corner, side: Side, situation: Situation) -> Mix:
        page = self._books[attacker.name, defender.name].page(situation)
        return page.attack if side == Side.OFFENSE else page.defense

    def turn(self, own: Corner, corners: Collection[Corner]) -> tuple[Action, tuple[Corner, ...]]:
        aims = sorted(self._aims(own, corners), key=lambda aim: -aim.score)
        best = aims[0]
        targets = [best]
        if best.alone.gain(best.life) < (1 - _WASTE) * (best.alone.damage + best.alone.rest):
            targets = self._split(own, corners, aims)
        return self._action(own, best), tuple(aim.target for aim in targets)

    def shares(
        self,
        own: Corner,
        corners: Collection[Corner],
        successes: int,
        defenses: Sequence[tuple[Corner, int]],
    ) -> Sequence[int]:
        aims = {aim.target.name: aim for aim in self._aims(own, corners, every=True)}
        gains = [
            [
                aim.weight * aim.prospects.of_counts(share, defense, aim.spirits).gain(aim.life)
                for share in range(successes + 1)
            ]
            for aim, defense in ((aims[target.name], rolled) for target, rolled in defenses)
        ]
        return _best_shares(gains)[successes][1]

    def _action(self, own: Corner, best: _Aim) -> Action:
        rules, stats, gain = self._rules, own.fighter.stats, best.alone.gain(best.life)
        recovery = min(stats.regain * self._chance * rules.recover, stats.life - own.life)
        recharge, (spirit, theirs) = 0.0, best.spirits
        if spirit < (enough := best.prospects.book.spirit[0]) and rules.recharge and stats.energy:
            # The next attack alone must repay the turn: there may be no more after it.
            attack = self._rolls.of(own, Side.OFFENSE, (best.target,), 0)
            now, then = (
                best.prospects.of_rolls(attack, best.defense, (points, theirs)).gain(best.life)
                for points in (spirit, enough)
            )
            recharge = then - now
        if max(recovery, recharge) <= max(gain, 0):
            return Action.ATTACK
        return Action.RECOVER if recovery >= recharge else Action.RECHARGE

    def _split(self, own: Corner, corners: Collection[Corner], aims: list[_Aim]) -> list[_Aim]:
        """More targets, while it pays to give each a success whatever their defenses roll.

        To name a target and mark nothing against it would often pay too, but it is a trick.
        """
        chosen, worth = aims[:1], aims[0].score
        for aim in aims[1 : len(own.fighter.track(Side.OFFENSE).starts)]:
            targets = [one.target for one in (*chosen, aim)]
            allies = engaged_allies(corners, own, targets)
            chances = self._rolls.of(own, Side.OFFENSE, targets, allies).chances
            counts = range(chances[-1][0] + 1)
            gains = [
                [
                    one.weight
                    * one.prospects.of_successes(n, one.defense, one.spirits).gain(one.life)
                    for n in counts
                ]
                for one in (*chosen, aim)
            ]
            fewest = len(targets)
            best = _best_shares(gains, least=1)
            unsplit = _best_shares(gains)
            split = sum(p * (best if n >= fewest else unsplit)[n][0] for n, p in chances)
            if split <= worth:
                break
            chosen, worth = [*chosen, aim], split
        return chosen

    def _aims(
        self, own: Corner, corners: Collection[Corner], *, every: bool = False
    ) -> Iterator[_Aim]:
        standing = [corner for corner in corners if corner.standing]
        allies = [c for c in standing if c.team == own.team and c is not own]
        opponents = [c for c in standing if c.team != own.team]
        # Venom will fell these before they act again.
        living = opponents if every else [c for c in opponents if c.life > c.venom] or opponents
        anyone = self._rules.engaged == "standing"
        fought = [name for ally in allies for name in ally.targets]
        on_own = [anyone or own.name in opponent.targets for opponent in opponents].count(True)
        for target in living:
            prospects = self._prospects[own.name, target.name]
            helpers = len(allies) if anyone else fought.count(target.name)
            attack = self._rolls.of(own, Side.OFFENSE, (target,), helpers)
            helpers = on_own - (anyone or own.name in target.targets)
            defense = self._rolls.of(target, Side.DEFENSE, (own,), helpers)
            spirits, life = (
                prospects.spirits(own.spirit, target.spirit),
                max(1, target.life - target.venom),
            )
            alone = prospects.of_rolls(attack, defense, spirits)
            weight = self._threats[target.name] / life
            yield _Aim(target, life, weight, prospects, spirits, defense, alone)

    @cached_property
    def _rules(self) -> PlayRules:
        return play_rules(self._fresh[0].fighter.ruleset)

    @cached_property
    def _chance(self) -> float:
        return float(self._rules.die.chance)

    @cached_property
    def _rolls(self) -> Rolls:
        return Rolls()

    @cached_property
    def _prospects(self) -> dict[tuple[str, str], Prospects]:
        shared = {book: Prospects(book) for book in self._books.values()}
        return {names: shared[book] for names, book in self._books.items()}

    @cached_property
    def _threats(self) -> dict[str, float]:
        """What each fighter's attack is worth, on average over its opponents as they begin."""
        threats = {}
        for own in self._fresh:
            worths = []
            for other in (corner for corner in self._fresh if corner.team != own.team):
                prospects = self._prospects[own.name, other.name]
                attack = self._rolls.of(own, Side.OFFENSE, (other,), 0)
                defense = self._rolls.of(other, Side.DEFENSE, (own,), 0)
                spirits = prospects.spirits(own.spirit, other.spirit)
                worths.append(prospects.of_rolls(attack, defense, spirits).gain(other.life))
            threats[own.name] = max(_LEAST_THREAT, sum(worths) / len(worths))
        return threats


def _fresh(corner: Corner) -> Corner:
    fresh = Corner.fresh(corner.fighter, corner.name, corner.team)
    return replace(fresh, conditions=corner.conditions)


def _best_shares(gains: Sequence[Sequence[float]], least: int = 0) -> _Shares:
    """By successes, the most that they can gain and how, given each target's gain by its share."""
    best: _Shares = {n: (gain, (n,)) for n, gain in enumerate(gains[0]) if n >= least}
    for later in gains[1:]:
        ways: _Shares = {}
        for used, (so_far, shares) in best.items():
            for n in range(least, len(later) - used):
                gain = so_far + later[n] * (_LATER if later[n] > 0 and used else 1)
                if used + n not in ways or gain > ways[used + n][0]:
                    ways[used + n] = gain, (*shares, n)
        best = ways
    return best
