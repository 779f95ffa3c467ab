"""One fighter's attacks on another in a team fight, solved once and kept as plain data."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from math import fsum
from threading import RLock
from typing import Any, NamedTuple
from weakref import ref

from cachetools import LRUCache

from cardsmith.dice import success_odds
from cardsmith.solving.garbage import uncollected
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.ways import Mix, Setting
from cardsmith.turbo.rules.corner import Conditions, Corner
from cardsmith.turbo.rules.exchange import Situation
from cardsmith.turbo.rules.pools import NO_TAUNTS
from cardsmith.turbo.solver.outcomes import Change
from cardsmith.turbo.solver.solved.front import NONE_HELD, Front, front_of
from cardsmith.turbo.solver.solved.games import Exchange, Game, Games, Solved
from cardsmith.turbo.solver.solved.markings import Marker, Markings
from cardsmith.turbo.solver.solved.pricing import appraise
from cardsmith.turbo.solver.solved.taunts import Choice
from cardsmith.turbo.solver.teams.prices import PriceList, price_list, taunts_in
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

    `most` is the successes of each side that its pages go up to from the start, and `full` the
    spirit that stands for all of the attacker's.
    """

    def __init__(self, meeting: Meeting, front: Front, prices: tuple[PriceList, PriceList]) -> None:
        self.meeting, self._prices = meeting, prices
        self.rough, self._dodges = front.rough, front.tables.can_freeze
        self.most = _likely(front, Side.OFFENSE), _likely(front, Side.DEFENSE)
        self._levels = [[*map(own.level, range(own.spirit + 1))] for own in (front, front.reverse)]
        self.full = self._levels[0][-1]
        self._solver: ref[_Solver] | None = None
        self._pages: dict[Setting, Page] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_solver": None}

    def spirits(self, attacker: int, defender: int) -> tuple[int, int]:
        """Those that stand for these: with the book's costs, none or some."""
        own, theirs = self._levels
        return own[min(attacker, len(own) - 1)], theirs[min(defender, len(theirs) - 1)]

    def page(self, setting: Setting) -> Page:
        if (page := self._pages.get(setting)) is None:
            attack, defense, own, theirs, delay, frozen, times = setting.situation
            own, theirs = self.spirits(own, theirs)
            now = Situation(attack, defense, own, theirs, delay, frozen and self._dodges, times)
            if (like := setting._replace(situation=now)) not in self._pages:
                self.write([like])
            page = self._pages[setting] = self._pages[like]
        return page

    def usual(self) -> list[Setting]:
        counts, levels = (range(most + 1) for most in self.most), map(dict.fromkeys, self._levels)
        return [opening(*numbers) for numbers in product(*counts, *levels)]

    def write(self, settings: Sequence[Setting]) -> None:
        with _lock:
            # Looking it up by its fighters takes as long as solving a page.
            if not (solver := self._solver and self._solver()):
                if self.meeting not in _solvers:
                    _make_solvers(self.meeting, front_of(*self.meeting[:2]), self._prices)
                self._solver = ref(solver := _solvers[self.meeting])
            pages = solver.pages(settings)
        self._pages.update(zip(settings, pages, strict=True))


def opening(attack: int, defense: int, own: int, theirs: int) -> Setting:
    """A turn's first exchange, by both sides' successes and spirit."""
    return Setting(Situation(attack, defense, own, theirs), False, NONE_HELD)


class _Solver:
    """A playbook's solver, which shares its games with that of the other way round."""

    def __init__(self, front: Front, games: Games, lists: tuple[PriceList, PriceList]) -> None:
        self._front, self._games, self._lists, self._markings = front, games, lists, Markings()

    def pages(self, settings: Sequence[Setting]) -> list[Page]:
        """They differ only in their situations."""
        taunts, choices = taunts_in(settings[0], self._lists)
        weights = self._games.weights[self._front]
        games = [Game(Exchange(self._front, one.situation, taunts), weights) for one in settings]
        solved = self._games.solve(games)
        pages = {one: self._page(one, choices) for one in dict.fromkeys(solved)}
        return [pages[one] for one in solved]

    def _page(self, solved: Solved, choices: Sequence[Choice]) -> Page:
        table, answer = solved
        attack, defense = (
            Marker(self._markings, table, side, (choice,) * len(table.closings)).mix(answer)
            for side, choice in zip(Side, choices, strict=True)
        )
        wounds: dict[int, float] = defaultdict(float)
        for (row, p), (column, q) in product(answer.rows, answer.columns):
            cell = table.cell(Side.OFFENSE, row, column)
            wounds[int(table.outcomes.changes.item(cell, Change.DEFENDER_LOSS))] += p * q
        damage = fsum(loss * chance for loss, chance in wounds.items())
        rest = answer.value - damage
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
    front = front_of(meeting.attacker, meeting.defender)
    appraisal = appraise(front, meeting.given)
    own, theirs = (price_list(one, appraisal) for one in (front, front.reverse))
    books = [Playbook(meeting, front, (own, theirs))]
    if front.reverse is not front:
        books.append(Playbook(meeting.reverse, front.reverse, (theirs, own)))
    with _lock:
        _make_solvers(meeting, front, (own, theirs))
        for book in books:
            book.write(book.usual())
    return books


def keep(books: Iterable[Playbook]) -> None:
    with _lock:
        _playbooks.update((book.meeting, book) for book in books)


def _make_solvers(meeting: Meeting, front: Front, lists: tuple[PriceList, PriceList]) -> None:
    games = Games({front: lists[0].prices, front.reverse: lists[1].prices})
    _solvers[meeting.reverse] = _Solver(front.reverse, games, (lists[1], lists[0]))
    _solvers[meeting] = _Solver(front, games, lists)


def _likely(front: Front, side: Side) -> int:
    odds = success_odds(front.pool(side, NO_TAUNTS).dice + _MORE_DICE[side], front.rules.die)
    most = next(count for count in range(len(odds)) if sum(odds[count + 1 :]) < _RARE)
    return min(most, _MOST_SUCCESSES)
