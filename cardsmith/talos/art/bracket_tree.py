"""A tournament's rounds as a tree, though its pairings are drawn afresh each round.

Each match is put beside the matches that its contestants came from, so no lines cross. A
latecomer's seat comes from none, and a match that nobody won is the end of a tree of its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardsmith.talos.model.tournament import Round, Tournament

# What a page holds.
_MOST_ROWS = 16
_OPENING_ROUNDS = 4


@dataclass(frozen=True, eq=False)
class Bout:
    """A match, or a bye if it has one seat. Seats are "" in a round that is not yet drawn."""

    round: int
    seats: tuple[str, ...]
    feeders: tuple["Bout", ...] = ()
    winner: str | None = None
    how: str | None = None

    @property
    def drawn(self) -> bool:
        return all(self.seats)

    def seat_fed_by(self, feeder: "Bout") -> int:
        if not self.drawn:
            return self.feeders.index(feeder)
        return next(index for index, name in enumerate(self.seats) if name in feeder.seats)

    def since(self, first: int) -> Iterator["Bout"]:
        """Those that lead to this one from round `first` on, from the top; and then itself."""
        for feeder in self.feeders if self.round > first else ():
            yield from feeder.since(first)
        yield self


def ends_of(tournament: Tournament) -> list[Bout]:
    """The bouts that lead to no other. If anyone can win the wish, the last of them leads there."""
    ends: list[Bout] = []
    for draw in tournament.rounds:
        drawn = list(_drawn(draw, ends))
        fed = {feeder for bout in drawn for feeder in bout.feeders}
        ends = [*(bout for bout in ends if bout not in fed), *drawn]
    remaining = {standing.name for standing in tournament.remaining}
    live = [bout for bout in ends if not remaining.isdisjoint(bout.seats)]
    ends = [bout for bout in ends if bout not in live]
    while len(live) > 1:
        pairs = (tuple(live[index : index + 2]) for index in range(0, len(live), 2))
        live = [Bout(pair[0].round + 1, ("",) * len(pair), pair) for pair in pairs]
    return ends + live


def _drawn(draw: Round, earlier: Sequence[Bout]) -> Iterator[Bout]:
    source = {name: bout for bout in earlier for name in bout.seats}

    def feeders(*names: str) -> tuple[Bout, ...]:
        return tuple(dict.fromkeys(source[name] for name in names if name in source))

    for match in draw.matches:
        yield Bout(draw.number, match.names, feeders(*match.names), match.winner, match.how)
    if draw.bye:
        yield Bout(draw.number, (draw.bye,), feeders(draw.bye), draw.bye, "bye")


@dataclass(frozen=True)
class Part:
    """What one page shows: the bouts `ends`, and all that led to them since round `first`."""

    first: int
    ends: tuple[Bout, ...]

    @property
    def bouts(self) -> list[Bout]:
        """Each after its feeders."""
        return [bout for end in self.ends for bout in end.since(self.first)]

    @property
    def rounds(self) -> range:
        return range(self.first, max(end.round for end in self.ends) + 1)

    @property
    def rows(self) -> list[Bout]:
        """Those that nothing on the page leads to, from the top. Each has a row to itself."""
        return [bout for bout in self.bouts if bout.round == self.first or not bout.feeders]


def parts_of(ends: Sequence[Bout], first: int = 1) -> list[Part]:
    """One page if it holds the rounds from `first` on; else the next four get their own pages."""
    rest = Part(first, tuple(end for end in ends if end.round >= first))
    if len(rest.rounds) <= _OPENING_ROUNDS + 1 and len(rest.rows) <= _MOST_ROWS:
        return [rest]
    later = first + _OPENING_ROUNDS
    parts: list[Part] = []
    for bout in rest.bouts:
        if bout.round == later - 1 or (bout.round < later and bout in rest.ends):
            if parts and len((more := Part(first, (*parts[-1].ends, bout))).rows) <= _MOST_ROWS:
                parts[-1] = more
            else:
                parts.append(Part(first, (bout,)))
    return parts + (parts_of(ends, later) if later in rest.rounds else [])
