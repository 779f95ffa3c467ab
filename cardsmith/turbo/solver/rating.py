"""How often one style beats another, whoever plays them. Every verdict on strength starts here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from statistics import fmean
from typing import Any, NamedTuple

from cardsmith.dice import seed_key
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_BOUTS, MAX_FIGHTS
from cardsmith.progress import Progress
from cardsmith.solving.intervals import effective_trials
from cardsmith.solving.rates import DIGITS, SEED, Rate
from cardsmith.turbo.model.cast import STANDARD_BUILD, Cast
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.solver.bouts import Booking, Bout, fight_out
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.workers import Crew, run_jobs

# A bout of unlike builds is read only as a part of the mean, so it needs this many times fewer
# fights than a duel, which is reported alone.
_FEWER = 10


@dataclass(frozen=True)
class Rating:
    """The first entrant against the second. `bouts` has each pair of builds.

    `duels` are the bouts between two styles on one build. `baseline` is their duel on the standard
    fighter, to compare the others with, if it was fought.
    """

    bouts: tuple[Bout, ...]
    duels: tuple[Bout, ...]
    baseline: Bout | None

    @cached_property
    def rate(self) -> Rate:
        return mean_rate([bout.rate for bout in self.bouts])

    @property
    def caveats(self) -> Caveats:
        parts = [bout.caveats for bout in self.bouts]
        unfinished = round(fmean(part.unfinished for part in parts), DIGITS)
        return Caveats.of_all(parts)._replace(unfinished=unfinished)

    @property
    def opposite(self) -> "Rating":
        bouts, duels = (tuple(bout.opposite for bout in part) for part in (self.bouts, self.duels))
        return Rating(bouts, duels, self.baseline and self.baseline.opposite)

    def as_json(self) -> dict[str, Any]:
        return {"bouts": [bout.as_json() for bout in self.bouts]}


def mean_rate(rates: Sequence[Rate]) -> Rate:
    """Each counts the same. The mean's `fights` are as many as one bout needs to be as sure."""
    return Rate(round(fmean(rate.rate for rate in rates), DIGITS), effective_trials(rates))


def rate_pairing(
    cast: Cast,
    first: Style | Fighter,
    second: Style | Fighter,
    *,
    fights: int = FIGHTS,
    seed: int = SEED,
) -> Rating:
    """`rate_pairings` for one pairing, in this process."""
    (rating,) = rate_pairings(cast, [(first, second)], fights=fights, seed=seed)
    return rating


def rate_pairings(
    cast: Cast,
    pairings: Sequence[tuple[Style | Fighter, Style | Fighter]],
    *,
    fights: int = FIGHTS,
    seed: int = SEED,
    explain: bool = False,
    workers: int | Crew | None = 1,
    progress: Progress | None = None,
) -> Iterator[Rating]:
    """Each pairing's rating, as soon as it is known. `progress` counts bouts.

    A rating depends on neither the order of its two, the other pairings, nor the workers. Each
    duel has `fights` fights. With `explain`, the duels of any cast but the standard fighter have
    their harm measured, and a baseline.
    """
    entrants = {id(entrant): entrant for pairing in pairings for entrant in pairing}
    teams = {key: _team(cast, entrant) for key, entrant in entrants.items()}
    explain = explain and cast.kind != "standard"
    bills = [_bill(cast, teams[id(a)], teams[id(b)], fights, seed, explain) for a, b in pairings]
    bookings = (booking for bill in bills for booking in bill.bookings)
    results = run_jobs(fight_out, bookings, workers=workers, progress=progress)
    try:
        for bill in bills:
            bouts = [Bout(b.builds, b.fighters, *next(results)) for b in bill.bookings]
            baseline = None if bill.baseline is None else bouts[bill.baseline]
            duels = tuple(bouts[place] for place in bill.duels)
            rating = Rating(tuple(bouts[: bill.counted]), duels, baseline)
            yield rating.opposite if bill.swapped else rating
    finally:
        results.close()


def require_playable(
    cast: Cast, pairings: Iterable[tuple[Style | Fighter, Style | Fighter]], fights: int
) -> None:
    """Refuses more work than the limits allow, before any of it is done."""
    sizes: dict[int, int] = {}
    bouts = total = 0
    for pairing in pairings:
        for entrant in pairing:
            if id(entrant) not in sizes:
                sizes[id(entrant)] = len(cast.playing(entrant))
        one, other = (sizes[id(entrant)] for entrant in pairing)
        # Only styles have several builds, and then each has a duel with its like.
        unlike = one * other - max(one, other)
        bouts += one * other
        total += max(one, other) * fights + unlike * unlike_fights(fights)
        if bouts > MAX_BOUTS:
            fix = "name fewer styles at once" + ", or leave out --panel" * cast.panel
            raise InputError(f"that is over the limit of {MAX_BOUTS:,} pairs of fighters; {fix}")
    if total > MAX_FIGHTS:
        raise InputError(
            f"{fights:,} fights for each pairing come to {total:,}, and the limit is"
            f" {MAX_FIGHTS:,} in all; give a smaller -n"
        )


def unlike_fights(fights: int) -> int:
    """The fights between two styles on unlike builds, when a duel has `fights`."""
    return -(-fights // _FEWER)


class _Team(NamedTuple):
    """An entrant on each of its builds. `order` decides who is first in a bout."""

    builds: tuple[str, ...]
    fighters: tuple[Fighter, ...]
    order: tuple[object, ...]


class _Bill(NamedTuple):
    """A pairing's bouts, of which the first `counted` make its rate. The rest are places."""

    bookings: list[Booking]
    counted: int
    duels: list[int]
    baseline: int | None
    swapped: bool


def _team(cast: Cast, entrant: Style | Fighter) -> _Team:
    fighters = cast.playing(entrant)
    one = fighters[0]
    # Two versions of a style, or of a fighter, may well have one name.
    cards = [(one.track(side).tiers, one.track(side).links) for side in Side]
    order = one.name, repr((cards, one.stats, one.traits, [w.label for w in one.weapons]))
    return _Team(cast.builds([one]) or (one.name,), fighters, order)


def _bill(cast: Cast, one: _Team, other: _Team, fights: int, seed: int, explain: bool) -> _Bill:
    if swapped := other.order < one.order:
        one, other = other, one
    styles = one.fighters[0].standard and other.fighters[0].standard
    bookings, duels = list[Booking](), []
    for i, j in product(range(len(one.builds)), range(len(other.builds))):
        if duel := styles and i == j:
            duels.append(len(bookings))
        builds, fighters = (one.builds[i], other.builds[j]), (one.fighters[i], other.fighters[j])
        count = unlike_fights(fights) if styles and not duel else fights
        # The interval needs independent bouts. The first keeps the seed, so that the panel's
        # standard duel is the very one that is fought without the panel.
        dice = seed_key(seed, i, j) if i or j else seed
        bookings.append(Booking(builds, fighters, count, dice, explain and duel))
    counted, baseline = len(bookings), 0 if styles and not cast.fighter else None
    if styles and cast.fighter and explain:
        first, second = (standard_fighter(t.fighters[0].offense_style) for t in (one, other))
        names = STANDARD_BUILD, STANDARD_BUILD
        bookings.append(Booking(names, (first, second), fights, seed, True))
        baseline = counted
    return _Bill(bookings, counted, duels, baseline, swapped)
