"""A fight as a Markov chain: whose turn it is, both fighters' spirit, and the taunts that wait.

A taunt that lowers a roll also keeps the opponent from its own taunt boxes, and spirit spent now
is missed until it is recharged. The chain follows both to the fight's end, without solving any
exchange again.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.solver.outcomes import TAUNT_COUNTS, TAUNTINGS, Prices
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.survey import Rolls
from cardsmith.turbo.solver.solved.taunts import NONE_HELD, Taunts, Traits, Working
from cardsmith.turbo.solver.solved.turns import Turns, TurnValues

Worked = tuple[Traits, Traits]


class Course(NamedTuple):
    """How the turns of one front's attacker go, on average.

    `wounds` goes by `Wound`, `rolled` as `Rolls.values`, and `spirits` as `TurnValues.shares`.
    `usual` is as `Taunts` has it.
    """

    wounds: Floats
    recovering: float
    rolled: Floats
    spirits: Floats
    usual: tuple[Working, Working]


class Chain:
    """Fighters taunt and use intellect as `turns` has it, and choose their actions afresh."""

    def __init__(
        self,
        rolls: Mapping[Front, Rolls],
        prices: Mapping[Front, Prices],
        turns: Turns,
        taunts: Taunts,
        length: int,
    ) -> None:
        worked: dict[Front, dict[Worked, int]] = {front: {} for front in rolls}
        for front in rolls:
            own, theirs = taunts.orders(front, NONE_HELD)
            for a in (traits for working in own.working for traits in working):
                for b in (traits for working in theirs.working for traits in working):
                    worked[front].setdefault((a, b), len(worked[front]))
                    worked[front.reverse].setdefault((b, a), len(worked[front.reverse]))
        self._links = {f: _Link(f, rolls[f], prices, turns, taunts, worked) for f in rolls}
        # By the turns that are left.
        self._values = [{front: 0 * link.gains for front, link in self._links.items()}]
        self._choices: list[dict[Front, Floats]] = [{}]
        for _ in range(length):
            options = {
                f: link.options(self._values[-1][f.reverse]) for f, link in self._links.items()
            }
            self._values.append({front: found.max(axis=0) for front, found in options.items()})
            self._choices.append({f: found.round(6).argmax(axis=0) for f, found in options.items()})

    def courses(self) -> dict[Front, Course]:
        """From the start of the fight, with either fighter moving first."""
        now = {front: 0 * link.gains for front, link in self._links.items()}
        for shares in now.values():
            shares[-1, -1, 0] = 1
        totals = {
            front: np.zeros((len(link.actions), *link.gains.shape))
            for front, link in self._links.items()
        }
        for choices in self._choices[:0:-1]:
            taken = {f: now[f] * (choices[f] == link.numbers) for f, link in self._links.items()}
            now = {f.reverse: link.onward(taken[f]) for f, link in self._links.items()}
            for front, shares in taken.items():
                totals[front] += shares
        turns = len(self._choices) - 1
        return {front: link.course(totals[front] / turns) for front, link in self._links.items()}

    def turn_values(self, front: Front, left: range, like: TurnValues) -> TurnValues:
        """The mean for these numbers of turns left, of which there must be an even count."""
        later = np.mean([self._values[turns - 1][front.reverse] for turns in left], axis=0)
        same = np.mean([self._values[turns][front.reverse] for turns in left], axis=0)
        by_roll, void = self._links[front].by_roll(later)
        drift = float(np.vdot(like.shares.T, (later - same)[..., 0]))
        return like._replace(by_roll=by_roll, void=void, drift=drift)


class _Link:
    """One fighter's turn. Arrays go by its spirit, the other's, and the taunts that have worked."""

    def __init__(
        self,
        front: Front,
        rolls: Rolls,
        prices: Mapping[Front, Prices],
        turns: Turns,
        taunts: Taunts,
        worked: Mapping[Front, Mapping[Worked, int]],
    ) -> None:
        self._front, self._rolls, self._recovery = front, rolls, turns.recovery(front)[..., None]
        self._orders, states = taunts.orders(front, NONE_HELD), worked[front]
        self._across = np.array([worked[front.reverse][b, a] for a, b in states])
        self._leads = self._leading(states)
        own, theirs = np.arange(front.spirit + 1), np.arange(front.reverse.spirit + 1)
        self._levels = front.levels()
        spent, met, tauntings = np.array(rolls.endings).T
        left = own[:, None, None] - spent, theirs[:, None] - met
        self._ends = (left[0].clip(0) * theirs.size + left[1].clip(0)) * TAUNTINGS + tauntings
        # With any spirit a fighter plays as if it had a few points, and pays for those it lacks.
        self._debts = (
            left[0].clip(None, 0) * prices[front].spirit
            - left[1].clip(None, 0) * prices[front.reverse].spirit
        )
        self._attacks = rolls.gains(prices[front], prices[front.reverse])
        waiting = [(front.waiting(a, b), front.reverse.waiting(b, a)) for a, b in states]
        self._odds = np.array(
            [
                np.outer(
                    turns.odds(front, Side.OFFENSE, a), turns.odds(front, Side.DEFENSE, b)
                ).ravel()
                for a, b in waiting
            ]
        )
        stakes = [a.stake(front.rules) for a, _ in waiting]
        voids = (np.array(stakes) > 0) * float(front.rules.die.chance)
        self._odds *= 1 - voids[:, None]
        by_level = (*self._attacks.shape[:2], self._odds.shape[1], -1)
        chances = self._odds @ rolls.chances.reshape(by_level)
        chances[..., 0] += voids
        self._chances = chances[self._levels]
        self.gains = (self._odds @ self._attacks.reshape(by_level))[..., 0][self._levels]
        self.gains += (1 - voids) * [turns.values[front].gambled.get(stake, 0) for stake in stakes]
        for state, (_, other) in enumerate(waiting):
            self.gains[..., state] += turns.lingering(front, other)
        self.actions = [Action.ATTACK, *front.rests(self.gains, self._recovery)]
        self.numbers = np.arange(len(self.actions)).reshape(-1, 1, 1, 1)

    def options(self, later: Floats) -> Floats:
        """What each action is worth, given the opponent's values on the next turn."""
        leaving = -later.transpose(1, 0, 2).take(self._across, axis=2)
        attack = self.gains + (self._chances @ self._endings(leaving)[..., None])[..., 0]
        return np.array([attack, *self._front.rests(leaving, self._recovery).values()])

    def onward(self, taken: Floats) -> Floats:
        """The chance of each of the opponent's states, given that of each state and action."""
        ended = (taken[0][..., None, :] @ self._chances).ravel()
        by_taunting = np.bincount(self._ends.ravel(), ended, self.gains[..., 0].size * TAUNTINGS)
        after = by_taunting.reshape(*self.gains.shape[:2], -1) @ self._leads
        for action, shares in zip(self.actions[1:], taken[1:], strict=True):
            recharges = action == Action.RECHARGE
            after += (
                (self._front.recharge.T @ shares.reshape(len(shares), -1)).reshape(shares.shape)
                if recharges
                else shares
            )
        later = np.empty_like(after)
        later[..., self._across] = after
        return later.transpose(1, 0, 2)

    def by_roll(self, later: Floats) -> tuple[Floats, Floats]:
        """An attack's worth by its rolls, and that of a void one."""
        endings = self._endings(-later.transpose(1, 0, 2).take(self._across, axis=2))
        after = self._rolls.chances[self._levels] @ endings[:, :, None, :, None]
        return self._attacks[self._levels] + after[..., 0], endings[..., 0]

    def course(self, taken: Floats) -> Course:
        rolls = np.zeros(self._attacks.shape)
        rolled = (taken[0] @ self._odds).reshape(*taken.shape[1:3], *rolls.shape[2:])
        np.add.at(rolls, self._levels, rolled)
        endings = np.tensordot(rolls, self._rolls.chances, 4)
        tauntings = np.bincount([ending[2] for ending in self._rolls.endings], endings, TAUNTINGS)
        often, (own, theirs) = tauntings.reshape(TAUNT_COUNTS, -1), self._orders
        resting = dict(zip(self.actions, taken.sum(axis=(1, 2, 3)).tolist(), strict=True))
        return Course(
            np.tensordot(rolls, self._rolls.wounds, 4),
            resting.get(Action.RECOVER, 0.0),
            rolls,
            taken.sum(axis=(0, 3)),
            (own.blend(often[:, 1:].sum(axis=1)), theirs.blend(often[1:].sum(axis=0))),
        )

    def _endings(self, leaving: Floats) -> Floats:
        worth: Floats = (leaving @ self._leads.T).take(self._ends) + self._debts
        return worth

    def _leading(self, states: Mapping[Worked, int]) -> Floats:
        """For each taunting, the chance that each pair of sets of taunts works."""
        own, theirs = (order.working for order in self._orders)
        leads = np.zeros((len(own), len(theirs), len(states)))
        for i, j in np.ndindex(leads.shape[:2]):
            for a, p in own[i].items():
                for b, q in theirs[j].items():
                    leads[i, j, states[a, b]] += p * q
        return leads.reshape(TAUNTINGS, -1)
