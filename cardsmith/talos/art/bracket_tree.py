"""A tournament's rounds as a tree, though its pairings are drawn afresh each round.

Each match is put beside the matches that its contestants came from, so no lines cross.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardsmith.talos.model.tournament import Round, Tournament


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

    def at_round(self, number: int) -> list["Bout"]:
        """The bouts of an earlier round that lead to this one, from the top."""
        if number == self.round:
            return [self]
        return [bout for feeder in self.feeders for bout in feeder.at_round(number)]


def final_of(tournament: Tournament) -> Bout:
    bouts: list[Bout] = []
    for draw in tournament.rounds:
        bouts = list(_drawn(draw, bouts))
    while len(bouts) > 1:
        pairs = (tuple(bouts[index : index + 2]) for index in range(0, len(bouts), 2))
        bouts = [Bout(pair[0].round + 1, ("",) * len(pair), pair) for pair in pairs]
    return bouts[0]


def _drawn(draw: Round, earlier: Sequence[Bout]) -> Iterator[Bout]:
    source = {name: bout for bout in earlier for name in bout.seats}

    def feeders(*names: str) -> tuple[Bout, ...]:
        return tuple(source[name] for name in names if name in source)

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
    def columns(self) -> list[list[Bout]]:
        rounds = range(self.first, self.ends[0].round + 1)
        return [[bout for end in self.ends for bout in end.at_round(n)] for n in rounds]


def parts_of(final: Bout, *, rounds: int = 4) -> list[Part]:
    """One page if `rounds` and a final hold it all; else those rounds get pages of their own."""
    if final.round <= rounds + 1:
        return [Part(1, (final,))]
    ends = final.at_round(rounds)
    opening = [Part(1, tuple(ends[index : index + 2])) for index in range(0, len(ends), 2)]
    return [*opening, Part(rounds + 1, (final,))]
