"""The file of a tournament: reading it, which replays it, and writing it."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import Checked, InputError
from cardsmith.documents.document import Document
from cardsmith.documents.kept import RESTORE, cut_short
from cardsmith.documents.records import read_record
from cardsmith.documents.rulesets import Ruleset
from cardsmith.documents.source import KeyPath
from cardsmith.talos.model.contestant_data import machine_data, machine_from
from cardsmith.talos.model.tournament import Match, Round, Standing, Tournament, TournamentEntry
from cardsmith.talos.play.records import (
    copied_contestant,
    copied_contestants,
    copy_data,
    read_growth,
    record_text,
    to_data,
)
from cardsmith.talos.play.tournament import begin, entered, replayed

KIND = "tournament"


def check_tournament(document: Document, ruleset: Ruleset) -> Checked[Tournament]:
    """`ruleset` goes unused: a tournament keeps the rules that it began under."""
    if (faults := cut_short(document)) or document.faulty():
        return Checked(None, faults)
    data = document.data
    drawn = [
        Round(number, tuple(Match(*pair) for pair in draw["matches"]), draw.get("bye"))
        for number, draw in enumerate(data["rounds"], 1)
    ]
    at: KeyPath = ("contestants",)
    try:
        contestants = copied_contestants(document)
        tournament = begin(
            data["name"], contestants, seed=data["seed"], healing=data["healing"], drawn=drawn
        )
        for index in range(len(data["entries"])):
            at = ("entries", index)
            tournament = entered(tournament, _entry(document, index, tournament.ruleset), drawn)
        for index, draw in enumerate(drawn):
            at = ("rounds", index)
            if _draw_data(draw) not in map(_draw_data, tournament.draws[index : index + 1]):
                raise InputError(f"round {draw.number} does not pair those who were still in")
    except InputError as error:
        message = f"the tournament cannot be replayed: {error.message}"
        return Checked(None, (document.error(at, "damaged-file", message, RESTORE),))
    return Checked(replace(_with_absences(tournament), path=document.path))


def tournament_text(tournament: Tournament, path: Path | None = None) -> str:
    body = {
        "name": tournament.name,
        "seed": tournament.seed,
        "healing": tournament.healing,
        "rounds": [_draw_data(draw) for draw in tournament.draws],
        "entries": [_entry_data(entry, path) for entry in tournament.entries],
    }
    return record_text(KIND, "tournament", tournament.starters, body, path)


def _entry(document: Document, index: int, ruleset: Ruleset) -> TournamentEntry:
    written, at = document.data["entries"][index], ("entries", index, "contestant")
    machine = written.get("machine")
    return read_record(
        TournamentEntry,
        written,
        growth=tuple(map(read_growth, written.get("growth", ()))),
        machine=machine
        and machine_from({"name": machine} if isinstance(machine, str) else machine),
        contestant=copied_contestant(document, at, ruleset) if "contestant" in written else None,
    )


def _entry_data(entry: TournamentEntry, path: Path | None) -> dict[str, Any]:
    data: dict[str, Any] = to_data(replace(entry, machine=None, contestant=None))
    if entry.machine:
        data["machine"] = machine_data(entry.machine)
    if entry.contestant:
        data["contestant"] = copy_data(entry.contestant, path)
    return data


def _with_absences(tournament: Tournament) -> Tournament:
    """In an older file, those who "left" and have yet to forfeit come under today's rule.

    One who has won a match since leaving keeps the old rule, and with it that result.
    """
    waiting = {
        each.name
        for each in tournament.remaining
        if each.left_city and not _won_since(tournament, each)
    }
    entries = tuple(
        replace(entry, what="absent", keep_win=True)
        if entry.what == "left" and entry.who in waiting
        else entry
        for entry in tournament.entries
    )
    if tournament.over or entries == tournament.entries:
        return tournament
    return replayed(tournament, entries, tournament.draws)


def _won_since(tournament: Tournament, leaver: Standing) -> bool:
    later = tournament.rounds[leaver.left_in_round :]
    return any(match.winner == leaver.name for drawn in later for match in drawn.matches)


def _draw_data(draw: Round) -> dict[str, Any]:
    matches = [list(match.names) for match in draw.matches]
    return {"matches": matches, "bye": draw.bye} if draw.bye else {"matches": matches}
