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
# The opponent's lives at which it is asked whether an attack would end the fight.
_LAST_LIVES = range(1, 21)


class _Prepared(NamedTuple):
    """A setting's game at each stage and, for each side, its ladder and its moves as markings."""

    games: tuple[Priced, ...]
    ladders: tuple[Ladder, Ladder]
    mixes: list[Callable[[Answer], Mix]]


class SolvedStrategy:
    """Each answer depends on its question alone, not on what was asked before it or with it."""

    def __init__(self, front: Front, appraisal: Appraisal) -> None:
        self._front, self._appraisal = front, appraisal
        self.rough = front.rough or appraisal.narrowed
        self._stages = [
            [stage.life[own] for stage in appraisal.stages[:-1]] for own in (front, front.reverse)
        ]
        hurt = sorted({*self._stages[0], front.fighter.stats.life - 1} - {0})
        self.turn_lives: Lives = (hurt, sorted({*self._stages[1], *_LAST_LIVES}))
        self._weights, self._actions = cache(self._weigh), cache(self._weigh_actions)
        self._closings = [appraisal.closing(front, stage) for stage in range(len(appraisal.stages))]
        self._forget()

    def action(self, turn: Turn) -> Action:
        """A turn that could gain nothing is never taken, even where every attack loses life."""
        front, (own, theirs) = self._front, turn.spirit
        spirits = min(own, front.spirit), min(theirs, front.reverse.spirit)
        stage = min(map(bisect_left, self._stages, turn.life))
        options = self._actions(stage, turn.own, turn.theirs)
        if len(options) > 1 and turn.life[1] in _LAST_LIVES:
            # Stages know nothing of a knock-out, after which rest is worth nothing.
            void = self._appraisal.stages[stage].turns.values[front].void
            gain = float(options[Action.ATTACK][*spirits, 0] - void[spirits])
            if round(gain / self._appraisal.usual[front.reverse].life, 3) >= turn.life[1]:
                return Action.ATTACK
        hurt = turn.life[0] < front.fighter.stats.life
        gains = {
            action: round(float(worth[*spirits, 0]), 6)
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
            stakes_of(one.games, one.ladders, setting, life)
            for one, setting, life in zip(prepared, settings, lives, strict=True)
        ]
        if new := list({stakes: None for stakes in asked if stakes not in answers}):
            answers.update(zip(new, solve_stakes(self._appraisal, self._front, new), strict=True))
        found = list(zip(prepared, map(answers.__getitem__, asked), strict=True))
        places = [int(side == Side.DEFENSE) for side in sides]
        return [[one.mixes[place](answer) for one, answer in found] for place in places]

    def _forget(self) -> None:
        self._prepared: dict[Setting, _Prepared] = {}
        self._answers: dict[Stakes, Answer] = {}
        self._ladder = cache(partial(Ladder, self._appraisal))
        self._marking = cache(self._marking_of)
        self._alike: dict[Mix, Mix] = {}

    def _prepare(self, settings: Sequence[Setting]) -> list[_Prepared]:
        known, front, stages = self._prepared, self._front, range(len(self._appraisal.stages))
        if new := {setting: None for setting in settings if setting not in known}:
            by_stage = [[self._game(one, stage) for stage in stages] for one in new]
            priced = iter(self._appraisal.games.price([game for some in by_stage for game in some]))
            for setting, some in zip(new, by_stage, strict=True):
                games = tuple(next(priced) for _ in some)
                table = games[0].table
                ladders = self._ladder(front, table, 0), self._ladder(front.reverse, table, 1)
                mixes = [self._mixes_of(setting, table, side) for side in Side]
                known[setting] = _Prepared(games, ladders, mixes)
        return [known[setting] for setting in settings]

    def _game(self, setting: Setting, stage: int) -> Game:
        exchange = Exchange(self._front, setting.situation, self._taunt_worths(setting))
        closing = None if setting.countering or any(setting.held) else self._closings[stage]
        return Game(
            exchange, self._weights((0, 0) if closing else setting.situation[2:4], stage), closing
        )

    def _weigh(self, spirit: tuple[int, ...], stage: int) -> Weights:
        own, theirs = spirit
        attacker, defender = self._front, self._front.reverse
        return weights(
            self._appraisal.prices(attacker, min(own, attacker.spirit), stage),
            self._appraisal.prices(defender, min(theirs, defender.spirit), stage),
        )

    def _weigh_actions(self, stage: int, own: Waiting, theirs: Waiting) -> dict[Action, Floats]:
        return self._appraisal.stages[stage].turns.actions(self._front, ((own, theirs),))

    def _taunt_worths(self, setting: Setting) -> Weights:
        if not setting.countering:
            return self._appraisal.taunt_worths(self._front, setting.held)
        own, theirs = setting.held
        return taunts_after(self._appraisal.taunt_worths(self._front.reverse, (theirs, own)), 0)

    def _mixes_of(self, setting: Setting, table: Table, side: Side) -> Callable[[Answer], Mix]:
        defends = side == Side.DEFENSE
        mover, turned = (self._front.reverse, -1) if setting.countering else (self._front, 1)
        choice = self._appraisal.taunting(
            mover, (setting.held[::turned][0], setting.held[::turned][1])
        ).choice
        place, spirit = int(defends != setting.countering), setting.situation[2:4]

        @cache
        def mix(own: Moves, theirs: Moves) -> Mix:
            found = []
            for move, chance in own:
                cells = [(table.cell(side, move, other), p) for other, p in theirs]
                spent = table.spent(max(cells, key=lambda cell: cell[1])[0])
                left = [max(0, had - gone) for had, gone in zip(spirit, spent, strict=True)]
                alone, met, doubt = choice(place, *left[::turned])
                if (
                    alone != met
                    and sum(p for cell, p in cells if table.taunts(cell, side.opposite)) > doubt
                ):
                    alone = met
                found.append((self._marking(*table.plan(side, move), side, alone), chance))
            return self._alike.setdefault(tuple(found), found)

        if defends:
            return lambda answer: mix(answer.columns, answer.rows)
        return lambda answer: mix(answer.rows, answer.columns)

    def _marking_of(
        self, plans: Plans, plan: int, side: Side, traits: tuple[Trait, ...]
    ) -> Marking:
        fighter = (self._front if side == Side.OFFENSE else self._front.reverse).fighter
        marking, symbols = plans.marking(plan), fighter.track(side).symbols
        taunts = [box for box in marking.boxes if symbols[box].taunts] if traits else []
        named = ((box, traits[min(place, len(traits) - 1)]) for place, box in enumerate(taunts))
        return replace(marking, traits=tuple(sorted(named)))
