"""Solved play in a team: whom to attack, when to rest, and what to mark."""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cached_property
from operator import itemgetter
from typing import Any

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.play.ways import Mix, Setting
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.solver.teams.aims import Aim, Aims
from cardsmith.turbo.solver.teams.playbooks import meetings_of, playbook_of
from cardsmith.turbo.solver.teams.splits import shares_of, targets_of
from cardsmith.turbo.solver.worth import SetWorth

# A rest must gain the damage of this many attacks: one who rests helps no ally, and fells nobody.
_PATIENCE = 2


class TeamTactics:
    """It attacks whoever's threat it can end soonest, counting allies' dice and taunts."""

    def __init__(self, corners: Collection[Corner], given: SetWorth) -> None:
        meetings = meetings_of(corners, given)
        books = {meeting: playbook_of(meeting) for meeting in dict.fromkeys(meetings.values())}
        self._books = {names: books[meeting] for names, meeting in meetings.items()}
        self._corners = list(map(copy, corners))

    def __getstate__(self) -> dict[str, Any]:
        return {"_books": self._books, "_corners": self._corners}

    @property
    def rough(self) -> bool:
        return any(book.rough for book in self._books.values())

    def mix(self, attacker: Corner, defender: Corner, side: Side, setting: Setting) -> Mix:
        page = self._books[attacker.name, defender.name].page(setting)
        return page.attack if side == Side.OFFENSE else page.defense

    def turn(self, own: Corner, corners: Collection[Corner]) -> tuple[Action, Sequence[Corner]]:
        aims = sorted(self._aims.of(own, corners), key=itemgetter(0), reverse=True)
        chosen = targets_of(own, corners, aims, self._aims.rolls)
        return self._action(own, aims), [aim.target for aim in chosen]

    def shares(
        self,
        own: Corner,
        corners: Collection[Corner],
        successes: int,
        defenses: Sequence[tuple[Corner, int]],
    ) -> Sequence[int]:
        aims = {aim.target.name: aim for aim in self._aims.of(own, corners)}
        met = [aims[target.name] for target, _ in defenses]
        return shares_of(successes, met, [rolled for _, rolled in defenses])

    def _action(self, own: Corner, aims: Sequence[Aim]) -> Action:
        prospects, (spirit, theirs), attack, defense, now = aims[0].opening
        rules, stats, recharge = self._aims.rules, own.fighter.stats, 0.0
        recovery = min(stats.regain * self._chance * rules.recover, stats.life - own.life)
        if spirit < (enough := prospects.book.full) and rules.recharge and stats.energy:
            # The next attack alone must repay the turn: there may be no more after it.
            recharge = prospects.of_rolls(attack, defense, (enough, theirs)).damage - now.damage
        rest = max(recovery, recharge)
        for aim in aims:
            if rest <= _PATIENCE * max(aim.opening.prospect.damage, 0):
                return Action.ATTACK
        return Action.RECOVER if recovery >= recharge else Action.RECHARGE

    @cached_property
    def _aims(self) -> Aims:
        return Aims(self._corners, self._books)

    @cached_property
    def _chance(self) -> float:
        return float(self._aims.rules.die.chance)
