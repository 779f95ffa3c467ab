"""Solved play for one fighter attacking another, from the appraisal of the two."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from cardsmith.solving.batches import Answer, Moves
from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.ways import Lives, Mix, Setting, Turn
from cardsmith.turbo.rules.marking import Marking
from cardsmith.turbo.rules.pools import Pool, Waiting
from cardsmith.turbo.solver.outcomes import weights
from cardsmith.turbo.solver.plans import Plans
from cardsmith.turbo.solver.solved.appraisal import Appraisal
from cardsmith.turbo.solver.solved.front import Front
from cardsmith.turbo.solver.solved.games import (
    Exchange,
    Game,
    Priced,
    Weights,
    taunts_after,
)
from cardsmith.turbo.solver.solved.stakes import Ladder, Stakes, solve_stakes, stakes_of
from cardsmith.turbo.solver.solved.tables import Table

_KEPT_ANSWERS = 100_000


class _Prepared(NamedTuple):
    """A setting's game at each stage and, for each side, its ladder and its moves as markings."""

    games: tuple[Priced, ...]
    ladders: tuple[Ladder, Ladder]
    mixes: list[Callable[[Moves], Mix]]


class SolvedStrategy:
    """Each answer depends on its question alone, not on what was asked before it or with it."""

    def __init__(self, front: Front, appraisal: Appraisal) -> None:
        self._front, self._appraisal = front, appraisal
        self.rough = front.rough or appraisal.narrowed
        self._stages = [
            [stage.life[own] for stage in appraisal.stages[:-1]] for own in (front, front.reverse)
        ]
        hurt = sorted({*self._stages[0], front.fighter.stats.life - 1} - {0})
        self.turn_lives: Lives = (hurt, self._stages[1])
        self._weights, self._actions = cache(self._weigh), cache(self._weigh_actions)
        self._forget()

    def action(self, turn: Turn) -> Action:
        """A turn that could gain nothing is never taken, even where every attack loses life."""
        front, (own, theirs) = self._front, turn.spirit
        spirits = min(own, front.spirit), min(theirs, front.reverse.spirit)
        options = self._actions(
            min(map(bisect_left, self._stages, turn.life)), turn.own, turn.theirs
        )
        hurt = turn.life[0] < front.fighter.stats.life
        gains = {
            action: round(float(worth[spirits]), 6)
            for action, worth in options.items()
            if hurt or action != Action.RECOVER
        }
        return max(gains, key=gains.__getitem__)

    def uses_intellect(self, side: Side, pool: Pool) -> bool:
        return self._appraisal.stages[-1].turns.best_pool(self._front, side, pool).times > 1

    def marking_lives(self, settings: Sequence[Setting]) -> list[Lives]:
        return [(one.ladders[0].tops, one.ladders[1].tops) for one in self._prepare(settings)]

    def mixes(
        self, sides: Sequence[Side], settings: Sequence[Setting], lives: Iterable[Sequence[int]]
    ) -> list[list[Mix]]:
        if len(self._answers) > _KEPT_ANSWERS:
            self._forget()
        prepared, answers = self._prepare(settings), self._answers
        asked = [
            stakes_of(one.games, one.ladders, setting.countering, life)
            for one, setting, life in zip(prepared, settings, lives, strict=True)
        ]
        if new := list({stakes: None for stakes in asked if stakes not in answers}):
            answers.update(zip(new, solve_stakes(self._appraisal, self._front, new), strict=True))
        found = list(zip(prepared, map(answers.__getitem__, asked), strict=True))
        return [
            [one.mixes[0](answer.rows) for one, answer in found]
            if side == Side.OFFENSE
            else [one.mixes[1](answer.columns) for one, answer in found]
            for side in sides
        ]

    def _forget(self) -> None:
        self._prepared: dict[Setting, _Prepared] = {}
        self._answers: dict[Stakes, Answer] = {}
        self._ladder, self._mix = cache(partial(Ladder, self._appraisal)), cache(self._mix_of)
        self._mixes, self._marking = cache(self._mixes_of), cache(self._marking_of)

    def _prepare(self, settings: Sequence[Setting]) -> list[_Prepared]:
        known, front, stages = self._prepared, self._front, range(len(self._appraisal.stages))
        if new := {setting: None for setting in settings if setting not in known}:
            exchanges = [Exchange(front, one.situation, self._taunt_worths(one)) for one in new]
            by_stage = [
                [Game(e, self._weights(e.situation[2:4], s)) for s in stages] for e in exchanges
            ]
            games = list({game: None for some in by_stage for game in some})
            priced = dict(zip(games, self._appraisal.games.price(games), strict=True))
            for setting, some in zip(new, by_stage, strict=True):
                table = priced[some[0]].table
                ladders = self._ladder(front, table, 0), self._ladder(front.reverse, table, 1)
                mixes = list(map(partial(self._mixes, table), Side, self._traits(setting)))
                known[setting] = _Prepared(tuple(priced[game] for game in some), ladders, mixes)
        return [known[setting] for setting in settings]

    def _weigh(self, spirit: tuple[int, ...], stage: int) -> Weights:
        own, theirs = spirit
        attacker, defender = self._front, self._front.reverse
        return weights(
            self._appraisal.prices(attacker, min(own, attacker.spirit), stage),
            self._appraisal.prices(defender, min(theirs, defender.spirit), stage),
        )

    def _weigh_actions(self, stage: int, own: Waiting, theirs: Waiting) -> dict[Action, Floats]:
        return self._appraisal.stages[stage].turns.actions(self._front, own, theirs)

    def _taunt_worths(self, setting: Setting) -> Weights:
        if not setting.countering:
            return self._appraisal.taunt_worths(self._front, setting.held)
        own, theirs = setting.held
        return taunts_after(self._appraisal.taunt_worths(self._front.reverse, (theirs, own)), 0)

    def _traits(self, setting: Setting) -> tuple[tuple[Trait, ...], ...]:
        mover, turned = (self._front.reverse, -1) if setting.countering else (self._front, 1)
        orders = self._appraisal.taunts.orders(mover, setting.held[::turned])
        return tuple(order.traits for order in orders[::turned])

    def _mixes_of(
        self, table: Table, side: Side, traits: tuple[Trait, ...]
    ) -> Callable[[Moves], Mix]:
        def mix(moves: Moves) -> Mix:
            return self._mix(side, traits, tuple((*table.plan(side, move), p) for move, p in moves))

        return cache(mix)

    def _mix_of(
        self, side: Side, traits: tuple[Trait, ...], plans: tuple[tuple[Plans, int, float], ...]
    ) -> Mix:
        return tuple((self._marking(*plan, side, traits), chance) for *plan, chance in plans)

    def _marking_of(
        self, plans: Plans, plan: int, side: Side, traits: tuple[Trait, ...]
    ) -> Marking:
        fighter = (self._front if side == Side.OFFENSE else self._front.reverse).fighter
        marking, symbols = plans.marking(plan), fighter.track(side).symbols
        taunts = [box for box in marking.boxes if symbols[box].taunts] if traits else []
        named = ((box, traits[min(place, len(traits) - 1)]) for place, box in enumerate(taunts))
        return replace(marking, traits=tuple(sorted(named)))
