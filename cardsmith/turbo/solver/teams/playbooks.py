"""One fighter's attacks on another in a team fight, solved once and kept as plain data."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from math import fsum
from threading import RLock
from typing import NamedTuple

from cachetools import LRUCache

from cardsmith.dice import success_odds
from cardsmith.solving.garbage import uncollected
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.ways import Mix
from cardsmith.turbo.rules.corner import Conditions, Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.pools import NO_TAUNTS
from cardsmith.turbo.solver.outcomes import Change
from cardsmith.turbo.solver.solved.front import Front, front_of
from cardsmith.turbo.solver.solved.games import Exchange, Game, Games, Solved
from cardsmith.turbo.solver.solved.markings import Markings
from cardsmith.turbo.solver.teams.prices import taunt_weights, taunt_worths, team_prices
from cardsmith.turbo.solver.worth import SetWorth

# A fighter, with the GM's word on it.
Player = tuple[Fighter, Conditions]
# Rolls are solved ahead for so many more dice than each side has alone, less the rarest.
_MORE_DICE, _RARE = {Side.OFFENSE: 4, Side.DEFENSE: 2}, 0.02
_MOST_SUCCESSES = 10


class Meeting(NamedTuple):
    attacker: Player
    defender: Player
    given: SetWorth

    @property
    def reverse(self) -> "Meeting":
        return Meeting(self.defender, self.attacker, self.given)


def meetings_of(corners: Collection[Corner], given: SetWorth) -> dict[tuple[str, str], Meeting]:
    """By the names of the attacker and the defender."""
    players = [(corner, (corner.fighter, corner.conditions)) for corner in corners]
    return {
        (own.name, other.name): Meeting(attacker, defender, given)
        for (own, attacker), (other, defender) in product(players, repeat=2)
        if own.team != other.team
    }


class Page(NamedTuple):
    """An exchange's mixes, and what they come to.

    `wounds` pairs each loss of the defender's life with its chance, up to any counter. `rest` is
    the worth of all else to the attacker, in life.
    """

    attack: Mix
    defense: Mix
    wounds: tuple[tuple[int, float], ...]
    rest: float


class Playbook:
    """It is small and it pickles, unlike the solver, which is made again for a page that it lacks.

    `most` is the successes of each side that its pages go up to from the start, and `spirit` the
    most of each side's that they tell apart.
    """

    def __init__(self, meeting: Meeting, front: Front) -> None:
        self._meeting, self.rough, self._dodges = meeting, front.rough, front.tables.can_freeze
        self.most = _likely(front, Side.OFFENSE), _likely(front, Side.DEFENSE)
        self.spirit = front.some_spirit, front.reverse.some_spirit
        self._pages: dict[Situation, Page] = {}

    def page(self, situation: Situation) -> Page:
        if (page := self._pages.get(situation)) is None:
            attack, defense, own, theirs, delay, frozen, times = situation
            own, theirs = min(own, self.spirit[0]), min(theirs, self.spirit[1])
            like = Situation(attack, defense, own, theirs, delay, frozen and self._dodges, times)
            if like not in self._pages:
                self.write([like])
            page = self._pages[situation] = self._pages[like]
        return page

    def usual(self) -> list[Situation]:
        ranges = (range(most + 1) for most in (*self.most, *self.spirit))
        return [Situation(a, d, own, theirs) for a, d, own, theirs in product(*ranges)]

    def write(self, situations: Sequence[Situation]) -> None:
        with _lock:
            pages = _solver_of(self._meeting).pages(situations)
        self._pages.update(zip(situations, pages, strict=True))


class _Solver:
    """A playbook's solver, which shares its games with that of the other way round."""

    def __init__(self, front: Front, games: Games, given: SetWorth) -> None:
        self.front, self.games, self._markings = front, games, Markings()
        self._taunts = taunt_weights(front, given)
        self._traits = [tuple(taunt_worths(own))[:2] for own in (front, front.reverse)]

    def pages(self, situations: Sequence[Situation]) -> list[Page]:
        prices = self.games.weights[self.front]
        games = [Game(Exchange(self.front, one, self._taunts), prices) for one in situations]
        solved = self.games.solve(games)
        pages = {one: self._page(one) for one in dict.fromkeys(solved)}
        return [pages[one] for one in solved]

    def _page(self, solved: Solved) -> Page:
        table, (value, rows, columns) = solved
        attack, defense = (
            self._markings.mix(tuple((*table.plan(side, move), traits, p) for move, p in moves))
            for side, moves, traits in zip(Side, (rows, columns), self._traits, strict=True)
        )
        wounds: dict[int, float] = defaultdict(float)
        for (row, p), (column, q) in product(rows, columns):
            cell = table.cell(Side.OFFENSE, row, column)
            wounds[int(table.outcomes.changes.item(cell, Change.DEFENDER_LOSS))] += p * q
        rest = value - fsum(loss * chance for loss, chance in wounds.items())
        return Page(attack, defense, tuple(wounds.items()), rest)


# A solver holds several megabytes, and a playbook a tenth of one. Twelve a side need 288.
_solvers: LRUCache[Meeting, _Solver] = LRUCache(48)
_playbooks: LRUCache[Meeting, Playbook] = LRUCache(400)
_lock = RLock()


def playbook_of(meeting: Meeting) -> Playbook:
    with _lock:
        if meeting not in _playbooks:
            keep(write_playbooks(meeting))
        return _playbooks[meeting]


def unwritten(meetings: Iterable[Meeting]) -> list[Meeting]:
    """Those that this process has no playbook for, each one way round."""
    found: dict[Meeting, None] = {}
    with _lock:
        for meeting in meetings:
            if meeting not in _playbooks and meeting.reverse not in found:
                found[meeting] = None
    return list(found)


@uncollected()
def write_playbooks(meeting: Meeting) -> list[Playbook]:
    """Both ways round, since the play after a counter needs both."""
    with _lock:
        meetings = dict.fromkeys((meeting, meeting.reverse))
        books = [Playbook(one, _solver_of(one).front) for one in meetings]
        for book in books:
            book.write(book.usual())
    return books


def keep(books: Iterable[Playbook]) -> None:
    with _lock:
        _playbooks.update((book._meeting, book) for book in books)


def _solver_of(meeting: Meeting) -> _Solver:
    if meeting not in _solvers:
        front = front_of(meeting.attacker, meeting.defender)
        games = Games({own: team_prices(own, meeting.given) for own in (front, front.reverse)})
        _solvers[meeting.reverse] = _Solver(front.reverse, games, meeting.given)
        _solvers[meeting] = _Solver(front, games, meeting.given)
    return _solvers[meeting]


def _likely(front: Front, side: Side) -> int:
    odds = success_odds(front.pool(side, NO_TAUNTS).dice + _MORE_DICE[side], front.rules.die)
    most = next(count for count in range(len(odds)) if sum(odds[count + 1 :]) < _RARE)
    return min(most, _MOST_SUCCESSES)
