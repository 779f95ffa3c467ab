"""Running a tournament. Each function gives a new one, and leaves the old as it was."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Contestant, Growth, shared_rules
from cardsmith.talos.model.growth import grown, new_growth
from cardsmith.talos.model.injuries import Wounds
from cardsmith.talos.model.names import pick, plain
from cardsmith.talos.model.tournament import (
    How,
    Match,
    Round,
    Standing,
    Tournament,
    TournamentEntry,
)
from cardsmith.talos.play.dice import SeededDice
from cardsmith.talos.play.state import Fight
from cardsmith.words import counted, quoted

MAX_CONTESTANTS = 256


def begin(
    name: str,
    contestants: Sequence[Contestant],
    *,
    seed: int,
    healing: bool | None = None,
    drawn: Sequence[Round] = (),
) -> Tournament:
    """Hand out the kits and draw the first round. Rounds in `drawn` are used where they fit."""
    if not contestants:
        raise InputError("there are no contestants among those files")
    rules = shared_rules(contestants).tournament
    if not rules.min_contestants <= len(contestants) <= MAX_CONTESTANTS:
        raise InputError(
            f"a tournament takes {rules.min_contestants} to {MAX_CONTESTANTS} contestants, "
            f"not {len(contestants)}"
        )
    seen: set[str] = set()
    for contestant in contestants:
        if plain(contestant.name) in seen:
            raise InputError(f"two contestants are called {quoted(contestant.name)}; rename one")
        seen.add(plain(contestant.name))
    standings = tuple(Standing(each, rules.boilers, rules.gas_tanks) for each in contestants)
    healing = rules.healing if healing is None else healing
    return _advance(Tournament(name, seed, healing, tuple(contestants), (), (), standings), drawn)


def named(tournament: Tournament, typed: str) -> str:
    return pick(typed, (each.name for each in tournament.contestants), "in this tournament")


def match_of(tournament: Tournament, typed: str) -> Match:
    """The match that this contestant has yet to fight."""
    name, current = _still_in(tournament, typed).name, tournament.rounds[-1]
    if name == current.bye:
        raise InputError(f"{name} has a bye in round {current.number}, and so no match")
    match = next(match for match in current.matches if name in match.names)
    if match.winner:
        raise InputError(f"{name} has already beaten {match.loser} in round {current.number}")
    return match


def record(
    tournament: Tournament,
    winner: str,
    *,
    simulated: bool = False,
    growth: tuple[Growth, ...] = (),
    wounds: Wounds | None = None,
) -> Tournament:
    match, winner = match_of(tournament, winner), named(tournament, winner)
    loser = match.opponent(winner)
    wounds = None if tournament.healing else wounds
    return entered(tournament, TournamentEntry("won", winner, loser, simulated, growth, wounds))


def record_fight(tournament: Tournament, fight: Fight, *, simulated: bool = False) -> Tournament:
    """Record a finished fight, with its winner's growth and wounds."""
    if (winner := fight.winner) is None:
        state = "was a draw; fight it again" if fight.over else "is not over; finish it"
        raise InputError(f"that fight {state}, or name the winner yourself")
    match, loser = match_of(tournament, winner.name), fight.other(winner).name
    if {winner.name, loser} != set(match.names):
        raise InputError(
            f"that fight was between {winner.name} and {loser}, "
            f"but the match is {match.first} against {match.second}"
        )
    growth = new_growth(tournament.standing(winner.name).contestant, winner.contestant)
    wounds = Wounds(max(1, winner.stamina), tuple(winner.injuries))
    return record(tournament, winner.name, simulated=simulated, growth=growth, wounds=wounds)


def forfeit(tournament: Tournament, name: str) -> Tournament:
    """Leave the city. With no match open, it takes effect at the next pairing."""
    return entered(tournament, TournamentEntry("left", named(tournament, name)))


def heal(tournament: Tournament, name: str) -> Tournament:
    return entered(tournament, TournamentEntry("healed", named(tournament, name)))


def undo(tournament: Tournament, name: str | None = None) -> tuple[Tournament, TournamentEntry]:
    """Without the last entry, or the last about `name`; and that entry."""
    name = name and named(tournament, name)
    entries = list(tournament.entries)
    about = [i for i, entry in enumerate(entries) if not name or name in (entry.who, entry.over)]
    if not about:
        raise InputError(f"nothing has been entered{f' about {name}' if name else ''} to undo")
    removed = entries.pop(about[-1])
    try:
        return replayed(tournament, entries, tournament.rounds), removed
    except InputError:
        later = counted(len(entries) - about[-1], "later entry", "later entries")
        raise InputError(f"what came after depends on that; first undo the {later}") from None


def replayed(
    tournament: Tournament, entries: Sequence[TournamentEntry], drawn: Sequence[Round]
) -> Tournament:
    name, contestants = tournament.name, tournament.contestants
    result = begin(name, contestants, seed=tournament.seed, healing=tournament.healing, drawn=drawn)
    for entry in entries:
        result = entered(result, entry, drawn)
    return replace(result, path=tournament.path)


def entered(
    tournament: Tournament, entry: TournamentEntry, drawn: Sequence[Round] = ()
) -> Tournament:
    standing = _still_in(tournament, entry.who)
    if entry.what == "won":
        match = match_of(tournament, entry.who)
        if {entry.who, entry.over} != set(match.names):
            raise InputError(f"the match is {match.first} against {match.second}")
        contestant = reduce(grown, entry.growth, standing.contestant)
        # A result with no fight behind it says nothing of wounds, so the old ones stay.
        wounds = entry.wounds or standing.wounds
        if wounds == Wounds(contestant.rules.harm.stamina):
            wounds = None
        tournament = _with(tournament, replace(standing, contestant=contestant, wounds=wounds))
        how: How = "simulated" if entry.simulated else "recorded"
        tournament = _decided(tournament, replace(match, winner=entry.who, how=how))
    elif entry.what == "left":
        if standing.left_city:
            raise InputError(f"{standing.name} has already left the city")
        tournament = _with(tournament, replace(standing, left_city=True))
    elif standing.wounds is None:
        raise InputError(f"{standing.name} has no wounds to heal")
    else:
        tournament = _with(tournament, replace(standing, wounds=None))
    return _advance(replace(tournament, entries=(*tournament.entries, entry)), drawn)


def _still_in(tournament: Tournament, typed: str) -> Standing:
    standing = tournament.standing(named(tournament, typed))
    if tournament.champion:
        raise InputError(f"the tournament is over: {tournament.champion} won it")
    if standing.out_in_round:
        raise InputError(f"{standing.name} went out in round {standing.out_in_round}")
    return standing


def _advance(tournament: Tournament, drawn: Sequence[Round]) -> Tournament:
    """Award the matches of those who have left, and draw a new round once the last is done."""
    while not tournament.champion:
        matches = tournament.rounds[-1].matches if tournament.rounds else ()
        waiting = [match for match in matches if not match.winner]
        left = [entry.who for entry in tournament.entries if entry.what == "left"]
        walkover = next((m for name in left for m in waiting if name in m.names), None)
        if walkover:
            # If both have gone, the first to leave is the one who forfeits.
            loser = min((name for name in walkover.names if name in left), key=left.index)
            winner = walkover.opponent(loser)
            tournament = _decided(tournament, replace(walkover, winner=winner, how="forfeit"))
        elif waiting:
            break
        else:
            tournament = _with_next_round(tournament, drawn)
    return tournament


def _with_next_round(tournament: Tournament, drawn: Sequence[Round]) -> Tournament:
    number = len(tournament.rounds) + 1
    draw = drawn[number - 1] if number <= len(drawn) else None
    if draw is None or _names_in(draw) != sorted(each.name for each in tournament.remaining):
        draw = _draw(tournament, number)
    draw = Round(number, tuple(Match(*match.names) for match in draw.matches), draw.bye)
    if draw.bye:
        standing = tournament.standing(draw.bye)
        tournament = _with(tournament, replace(standing, byes=standing.byes + 1))
    return replace(tournament, rounds=(*tournament.rounds, draw))


def _draw(tournament: Tournament, number: int) -> Round:
    lots = SeededDice(f"{tournament.seed} round {number}")
    # By name at first, so that the order of files makes no difference. Later by the last round's
    # seats, so that mending a result puts the true winner where the false one was drawn.
    last = tournament.rounds[-1].matches if tournament.rounds else ()
    seats = {match.winner: seat for seat, match in enumerate(last, 1)}
    hat = sorted(tournament.remaining, key=lambda each: (seats.get(each.name, 0), each.name))
    order = [hat.pop(lots.below(len(hat))) for _ in range(len(hat))]
    bye = min(order, key=lambda standing: standing.byes).name if len(order) % 2 else None
    names = [standing.name for standing in order if standing.name != bye]
    return Round(number, tuple(map(Match, names[::2], names[1::2])), bye)


def _names_in(draw: Round) -> list[str]:
    paired = [name for match in draw.matches for name in match.names]
    return sorted([*paired, draw.bye] if draw.bye else paired)


def _decided(tournament: Tournament, result: Match) -> Tournament:
    assert result.winner and result.loser
    *earlier, current = tournament.rounds
    matches = tuple(result if match.names == result.names else match for match in current.matches)
    winner, loser = tournament.standing(result.winner), tournament.standing(result.loser)
    return _with(
        replace(tournament, rounds=(*earlier, replace(current, matches=matches))),
        replace(
            winner,
            wins=winner.wins + 1,
            boilers=winner.boilers + loser.boilers,
            gas_tanks=winner.gas_tanks + loser.gas_tanks,
        ),
        replace(loser, boilers=0, gas_tanks=0, out_in_round=current.number),
    )


def _with(tournament: Tournament, *changed: Standing) -> Tournament:
    by_name = {standing.name: standing for standing in changed}
    standings = tuple(by_name.get(standing.name, standing) for standing in tournament.standings)
    return replace(tournament, standings=standings)
