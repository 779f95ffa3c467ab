"""Running a tournament. Each function gives a new one, and leaves the old as it was."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Contestant, Growth, Machine, shared_rules
from cardsmith.talos.model.growth import grown, new_growth
from cardsmith.talos.model.injuries import Wounds
from cardsmith.talos.model.names import pick, plain
from cardsmith.talos.model.tournament import (
    How,
    Match,
    Round,
    Standing,
    Stash,
    Tournament,
    TournamentEntry,
)
from cardsmith.talos.play import tournament_parts as parts
from cardsmith.talos.play.state import Fight
from cardsmith.talos.play.tournament_draws import seated
from cardsmith.talos.play.tournament_results import advanced, decided, walkovers, without_walkovers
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
    _check_names(contestants)
    standings = tuple(map(parts.with_kit, contestants))
    healing = rules.healing if healing is None else healing
    return advanced(Tournament(name, seed, healing, tuple(contestants), (), (), standings), drawn)


def named(tournament: Tournament, typed: str) -> str:
    return pick(typed, (each.name for each in tournament.contestants), "in this tournament")


def match_of(tournament: Tournament, typed: str) -> Match:
    """The match that this contestant has yet to fight."""
    name, current = _still_in(tournament, typed).name, tournament.rounds[-1]
    if (match := current.match_of(name)) is None:
        raise InputError(f"{name} has a bye in round {current.number}, and so no match")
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


def forfeit(tournament: Tournament, name: str, *others: str, keep_win: bool = False) -> Tournament:
    """Leave the city. With no match open, it takes effect at the next pairing.

    It also takes back the win in `walkover_at_stake`, unless `keep_win`.
    """
    who, *also = dict.fromkeys(named(tournament, typed) for typed in (name, *others))
    return entered(tournament, TournamentEntry("absent", who, also=tuple(also), keep_win=keep_win))


def walkover_at_stake(tournament: Tournament, name: str) -> Match | None:
    """The match just won by forfeit, from which this contestant may have been absent too."""
    return next((match for _, match in walkovers(tournament, named(tournament, name))), None)


def add(tournament: Tournament, latecomer: Contestant) -> Tournament:
    """It meets whoever has this round's bye, or else has the bye."""
    return entered(tournament, TournamentEntry("joined", latecomer.name, contestant=latecomer))


def update(tournament: Tournament, copy: Contestant) -> Tournament:
    """Take a new copy of an entry, but for what build points and potential have bought.

    Its machines are built or rebuilt, and any others stay.
    """
    known = [each.name for each in tournament.contestants if plain(each.name) == plain(copy.name)]
    if not known:
        raise InputError(
            f"nobody in this tournament is called {quoted(copy.name)}; keep the name that it "
            "entered under, or add it as a latecomer"
        )
    return entered(tournament, TournamentEntry("updated", known[0], contestant=copy))


def hide(
    tournament: Tournament,
    place: str,
    boilers: int = 1,
    gas_tanks: int = 1,
    taken_from: str | None = None,
) -> Tournament:
    """Put new parts in the city, or some of a contestant's."""
    parts.check_counts(boilers, gas_tanks)
    if not boilers and not gas_tanks:
        raise InputError("there is nothing to hide; give at least one boiler or gas tank")
    if not (place := " ".join(place.split())):
        raise InputError("name the place, so that you can say later who finds it")
    owner = "" if taken_from is None else named(tournament, taken_from)
    entry = TournamentEntry("hidden", owner, place=place, boilers=boilers, gas_tanks=gas_tanks)
    return entered(tournament, entry)


def find(tournament: Tournament, name: str, place: str) -> Tournament:
    name, place = _in_city(tournament, name).name, parts.stash_at(tournament, place).place
    return entered(tournament, TournamentEntry("found", name, place=place))


def build(tournament: Tournament, name: str, machine: Machine) -> Tournament:
    """A machine of the same name is rebuilt."""
    parts.check_counts(machine.boilers, machine.gas_tanks)
    machine = replace(machine, name=" ".join(machine.name.split()))
    if not machine.name:
        raise InputError("the machine needs a name")
    return entered(tournament, TournamentEntry("built", named(tournament, name), machine=machine))


def scrap(tournament: Tournament, name: str, machine: str) -> Tournament:
    builder = _in_city(tournament, name)
    entry = TournamentEntry("scrapped", builder.name, machine=parts.machine_of(builder, machine))
    return entered(tournament, entry)


def heal(tournament: Tournament, name: str) -> Tournament:
    return entered(tournament, TournamentEntry("healed", named(tournament, name)))


def undo(tournament: Tournament, name: str | None = None) -> tuple[Tournament, TournamentEntry]:
    """Without the last entry, or the last about `name`; and that entry."""
    name = name and named(tournament, name)
    entries = list(tournament.entries)
    about = [i for i, entry in enumerate(entries) if not name or name in entry.names]
    if not about:
        raise InputError(f"nothing has been entered{f' about {name}' if name else ''} to undo")
    removed = entries.pop(about[-1])
    with suppress(InputError):
        undone = replayed(tournament, entries, tournament.draws)
        if _fought(undone) <= _fought(tournament):
            return undone, removed
    later = counted(len(entries) - about[-1], "later entry", "later entries")
    raise InputError(f"what came after depends on that; first undo the {later}")


def rewound(tournament: Tournament, entries: int) -> Tournament:
    """As it stood after so many entries."""
    return replayed(tournament, tournament.entries[:entries], tournament.draws)


def replayed(
    tournament: Tournament, entries: Sequence[TournamentEntry], drawn: Sequence[Round]
) -> Tournament:
    name, starters = tournament.name, tournament.starters
    result = begin(name, starters, seed=tournament.seed, healing=tournament.healing, drawn=drawn)
    for entry in entries:
        result = entered(result, entry, drawn)
    return replace(result, path=tournament.path)


def entered(
    tournament: Tournament, entry: TournamentEntry, drawn: Sequence[Round] = ()
) -> Tournament:
    tournament = _applied(tournament, entry)
    return advanced(replace(tournament, entries=(*tournament.entries, entry)), drawn)


def check_running(tournament: Tournament) -> None:
    if tournament.over:
        ending = f"{tournament.champion} won it" if tournament.champion else "nobody is left"
        raise InputError(f"the tournament is over: {ending}")


def _applied(tournament: Tournament, entry: TournamentEntry) -> Tournament:
    match entry:
        case TournamentEntry("won"):
            return _won(tournament, entry)
        case TournamentEntry("absent" | "left"):
            return _left(tournament, entry)
        case TournamentEntry("joined", contestant=Contestant() as latecomer):
            return _joined(tournament, latecomer)
        case TournamentEntry("hidden") if entry.place:
            check_running(tournament)
            owner = _still_in(tournament, entry.who) if entry.who else None
            stash = Stash(entry.place, entry.boilers, entry.gas_tanks)
            return parts.hidden(tournament, stash, owner)
        case TournamentEntry("found"):
            return parts.found(tournament, _in_city(tournament, entry.who), entry.place)
        case TournamentEntry("healed"):
            changed = _healed(_still_in(tournament, entry.who))
        case TournamentEntry("updated", contestant=Contestant() as copy):
            changed = _updated(_in_city(tournament, entry.who), copy)
        case TournamentEntry("built", machine=Machine() as machine):
            changed = parts.built(_in_city(tournament, entry.who), machine)
        case TournamentEntry("scrapped", machine=Machine() as machine):
            changed = parts.scrapped(_in_city(tournament, entry.who), machine.name)
        case _:
            raise InputError(f"the entry does not say what was {entry.what}")
    return tournament.with_standings(changed)


def _won(tournament: Tournament, entry: TournamentEntry) -> Tournament:
    standing, match = _still_in(tournament, entry.who), match_of(tournament, entry.who)
    if {entry.who, entry.over} != set(match.names):
        raise InputError(f"the match is {match.first} against {match.second}")
    contestant = reduce(grown, entry.growth, standing.contestant)
    # A result with no fight behind it says nothing of wounds, so the old ones stay.
    wounds = entry.wounds or standing.wounds
    if wounds == Wounds(contestant.rules.harm.stamina):
        wounds = None
    tournament = tournament.with_standings(replace(standing, contestant=contestant, wounds=wounds))
    how: How = "simulated" if entry.simulated else "recorded"
    return decided(tournament, replace(match, winner=entry.who, how=how))


def _left(tournament: Tournament, entry: TournamentEntry) -> Tournament:
    names, current = (entry.who, *entry.also), tournament.rounds[-1]
    doubting = entry.what == "absent" and not entry.keep_win
    for name in names:
        # A final that was won by forfeit is not past doubt.
        if not (doubting and name == tournament.champion and walkovers(tournament, name)):
            _in_city(tournament, name)
        standing = tournament.standing(named(tournament, name))
        if standing.name != name:
            raise InputError(f"{quoted(name)} is not the whole of {standing.name}'s name")
        tournament = tournament.with_standings(replace(standing, left_in_round=current.number))
    for name in names if doubting else ():
        # Two who are named together are absent from the match that they share.
        match = current.match_of(name)
        if not (match and match.opponent(name) in names):
            tournament = without_walkovers(tournament, name)
    return tournament


def _joined(tournament: Tournament, latecomer: Contestant) -> Tournament:
    check_running(tournament)
    contestants = (*tournament.contestants, latecomer)
    if len(contestants) > MAX_CONTESTANTS:
        raise InputError(f"the tournament is full: it takes {MAX_CONTESTANTS} contestants")
    if any(plain(each.name) == plain(latecomer.name) for each in tournament.contestants):
        raise InputError(
            f"{latecomer.name} has already entered; for a new copy of that entry use 'update', "
            "and if two contestants are called the same, rename one"
        )
    shared_rules((contestants[0], latecomer))
    standing = replace(parts.with_kit(latecomer), joined_in_round=len(tournament.rounds))
    standings = (*tournament.standings, standing)
    return seated(replace(tournament, contestants=contestants, standings=standings), standing.name)


def _healed(standing: Standing) -> Standing:
    if standing.wounds is None:
        raise InputError(f"{standing.name} has no wounds to heal")
    return replace(standing, wounds=None)


def _updated(standing: Standing, copy: Contestant) -> Standing:
    old = standing.contestant
    new = replace(copy, name=old.name, build=old.build, growth=old.growth, ruleset=old.ruleset)
    # A file knows nothing of what was built in the tournament, so it scraps nothing.
    return parts.built(
        replace(standing, contestant=replace(new, machines=old.machines)), *new.machines
    )


def _check_names(contestants: Sequence[Contestant]) -> None:
    seen: set[str] = set()
    for contestant in contestants:
        if plain(contestant.name) in seen:
            raise InputError(f"two contestants are called {quoted(contestant.name)}; rename one")
        seen.add(plain(contestant.name))


def _still_in(tournament: Tournament, typed: str) -> Standing:
    standing = tournament.standing(named(tournament, typed))
    check_running(tournament)
    if standing.out_in_round:
        raise InputError(f"{standing.name} went out in round {standing.out_in_round}")
    return standing


def _in_city(tournament: Tournament, typed: str) -> Standing:
    standing = _still_in(tournament, typed)
    if standing.left_city:
        raise InputError(f"{standing.name} has already left the city")
    return standing


def _fought(tournament: Tournament) -> set[tuple[Round, Match]]:
    """Each match that was fought, with the draw of its round. No undoing may move one."""
    rounds = zip(tournament.draws, tournament.rounds, strict=False)
    return {(draw, match) for draw, played in rounds for match in played.matches if match.fought}
