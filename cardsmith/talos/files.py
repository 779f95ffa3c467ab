"""The files of Law of Talos fights and tournaments: starting, reading and changing them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.diagnostics import Diagnostic, InputError
from cardsmith.documents.doubts import note_doubts
from cardsmith.documents.source import START, Source
from cardsmith.project.found import Found
from cardsmith.project.keeping import Keeper
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName, load_all
from cardsmith.resources import source_name
from cardsmith.shell import command_line
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.model.tournament import Tournament
from cardsmith.talos.play import fight_check, tournament_check
from cardsmith.talos.play.saved_fight import MatchOf, SavedFight
from cardsmith.talos.play.tournament import begin, match_of
from cardsmith.talos.sources import load_contestant, load_pair
from cardsmith.words import quoted

Record = TypeVar("Record", SavedFight, Tournament)
_KEEPERS: dict[type, Keeper[Any]] = {
    SavedFight: Keeper(
        fight_check.KIND,
        fight_check.fight_text,
        "fight",
        "contestants",
        "talos fight start",
    ),
    Tournament: Keeper(
        tournament_check.KIND,
        tournament_check.tournament_text,
        "tournament",
        "contestants",
        "talos tournament new",
    ),
}


def start_fight(
    first: SourceName | Contestant,
    second: SourceName | Contestant,
    *,
    seed: int | None = None,
    distance: Distance | None = None,
    rules: Rules = None,
) -> SavedFight:
    pair = load_pair(first, second, rules)
    seed = seed_or_fresh(seed)
    return SavedFight(pair, seed, distance or pair[0].rules.start_distance)


def start_match(
    tournament: Tournament, name: str, *, seed: int | None = None, distance: Distance | None = None
) -> SavedFight:
    """The fight for a contestant's match, with the growth and wounds that each side has by now."""
    first, second = map(tournament.standing, match_of(tournament, name).names)
    saved = start_fight(first.contestant, second.contestant, seed=seed, distance=distance)
    match = MatchOf(tournament.name, tournament.seed, len(tournament.rounds))
    return replace(saved, wounds=(first.wounds, second.wounds), match=match)


def start_tournament(
    name: str,
    sources: Iterable[SourceName],
    *,
    seed: int | None = None,
    healing: bool | None = None,
    rules: Rules = None,
) -> Tournament:
    contestants: dict[Path, Contestant] = {}
    for found in load_all(sources, rules, repeats=True, wanted=("contestant",)):
        if found.path in contestants:
            note_doubts([_named_again(found)])
        elif found.kind == "contestant":
            contestants[found.path] = found.value
        elif found.named:
            raise InputError(f"{source_name(found.path)} is a {found.kind}, not a contestant")
    return begin(name, list(contestants.values()), seed=seed_or_fresh(seed), healing=healing)


def load_entrant(tournament: Tournament, source: SourceName) -> Contestant:
    """A latecomer, or a new copy of an entry, checked under the tournament's own rules."""
    return load_contestant(source, rules=tournament.ruleset)


def _named_again(found: Found) -> Diagnostic:
    message = f"{quoted(found.value.name)} is named more than once, and enters only once"
    copy = command_line("new", "contestant", "NAME", "--from", source_name(found.path))
    fix = f"for a twin, make a copy with: {copy}"
    return Source(Path(found.path.name)).fault(START, "named-again", message, fix, "warning")


def open_record(file: SourceName, cls: type[Record]) -> Record:
    record: Record = _KEEPERS[cls].open(file)
    return record


def create_record(file: SourceName, record: Record) -> Record:
    """Save a new fight or tournament. Nothing is overwritten."""
    created: Record = _KEEPERS[type(record)].create(file, record)
    return created


def change_record(
    file: SourceName, cls: type[Record], change: Callable[[Record], Record]
) -> tuple[Record, Record]:
    """The record before and after. If `change` raises, the file stays as it was."""
    return _KEEPERS[cls].change(file, change)
