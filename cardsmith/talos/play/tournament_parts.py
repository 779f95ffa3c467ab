"""Boilers and gas tanks outside a match: hidden in the city, found, and built into machines."""

from collections.abc import Sequence
from dataclasses import replace

from cardsmith.documents.diagnostics import InputError
from cardsmith.talos.model.contestant import Contestant, Machine
from cardsmith.talos.model.names import find, pick
from cardsmith.talos.model.tournament import Find, Standing, Stash, Tournament, parts_text
from cardsmith.words import listed, quoted

MAX_PARTS = 1000


def check_counts(boilers: int, gas_tanks: int) -> None:
    for count, noun in ((boilers, "boilers"), (gas_tanks, "gas tanks")):
        if not 0 <= count <= MAX_PARTS:
            raise InputError(f"the number of {noun} must be 0 to {MAX_PARTS:,}, not {count}")


def check_machines(standing: Standing, fix: str) -> Standing:
    """Nobody's machines use more than it holds."""
    if min(standing.spare) >= 0:
        return standing
    built = standing.contestant
    machines = listed(quoted(machine.name) for machine in built.machines)
    raise InputError(
        f"{standing.name} would hold {parts_text(standing.boilers, standing.gas_tanks)}, but "
        f"{parts_text(built.boilers_used, built.gas_tanks_used)} would go into {machines}; {fix}"
    )


def with_kit(contestant: Contestant) -> Standing:
    kit = contestant.rules.tournament
    fix = "enter with what one kit can run, and build the rest from winnings"
    return check_machines(Standing(contestant, kit.boilers, kit.gas_tanks), fix)


def hidden(tournament: Tournament, stash: Stash, owner: Standing | None = None) -> Tournament:
    """New parts, or some of `owner`'s. They join any that are in that place already."""
    if owner:
        boilers, gas_tanks = owner.boilers - stash.boilers, owner.gas_tanks - stash.gas_tanks
        if min(boilers, gas_tanks) < 0:
            raise InputError(
                f"{owner.name} holds {parts_text(owner.boilers, owner.gas_tanks)}, "
                f"so cannot part with {parts_text(stash.boilers, stash.gas_tanks)}"
            )
        poorer = replace(owner, boilers=boilers, gas_tanks=gas_tanks)
        tournament = tournament.with_standings(check_machines(poorer, "scrap a machine first"))
    stashes = {each.place: each for each in tournament.stashes}
    if place := find(stash.place, stashes):
        there = stashes[place]
        stash = Stash(place, there.boilers + stash.boilers, there.gas_tanks + stash.gas_tanks)
    return replace(tournament, stashes=tuple((stashes | {stash.place: stash}).values()))


def abandoned(tournament: Tournament, names: Sequence[str], number: int) -> Tournament:
    """These went out in that round with nobody to hand their parts to."""
    gone = [tournament.standing(name) for name in names]
    boilers, gas_tanks = sum(each.boilers for each in gone), sum(each.gas_tanks for each in gone)
    if boilers or gas_tanks:
        # Saved files name this place when it is found, so its wording must stay.
        tournament = hidden(tournament, Stash(f"left by {' and '.join(names)}", boilers, gas_tanks))
    return tournament.with_standings(
        *(replace(s, boilers=0, gas_tanks=0, out_in_round=s.out_in_round or number) for s in gone)
    )


def stash_at(tournament: Tournament, typed: str) -> Stash:
    stashes = {stash.place: stash for stash in tournament.stashes}
    if not stashes:
        raise InputError("no boiler or gas tank lies hidden in the city")
    return stashes[pick(typed, stashes, "a place where anything lies hidden")]


def found(tournament: Tournament, finder: Standing, place: str) -> Tournament:
    stash = stash_at(tournament, place)
    boilers, gas_tanks = finder.boilers + stash.boilers, finder.gas_tanks + stash.gas_tanks
    news = Find(finder.name, len(tournament.rounds), stash.boilers, stash.gas_tanks)
    return replace(
        tournament.with_standings(replace(finder, boilers=boilers, gas_tanks=gas_tanks)),
        stashes=tuple(other for other in tournament.stashes if other != stash),
        finds=(*tournament.finds, news),
    )


def machine_of(standing: Standing, typed: str) -> Machine:
    machines = {machine.name: machine for machine in standing.contestant.machines}
    return machines[pick(typed, machines, f"a machine of {standing.name}'s")]


def built(builder: Standing, *new: Machine) -> Standing:
    """Each takes the place of any machine of that name."""
    machines = {each.name: each for each in builder.contestant.machines}
    for machine in new:
        machines[find(machine.name, machines) or machine.name] = machine
    fix = "make one smaller, or scrap a machine first" if len(machines) > 1 else "make it smaller"
    return check_machines(_with_machines(builder, tuple(machines.values())), fix)


def scrapped(builder: Standing, name: str) -> Standing:
    scrap = machine_of(builder, name)
    return _with_machines(builder, tuple(m for m in builder.contestant.machines if m != scrap))


def _with_machines(standing: Standing, machines: tuple[Machine, ...]) -> Standing:
    return replace(standing, contestant=replace(standing.contestant, machines=machines))
