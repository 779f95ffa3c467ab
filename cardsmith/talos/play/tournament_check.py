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
from cardsmith.talos.model.tournament import Match, Round, Tournament, TournamentEntry
from cardsmith.talos.play.records import (
    copied_contestants,
    read_growth,
    record_text,
    to_data,
)
from cardsmith.talos.play.tournament import begin, entered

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
        for index, written in enumerate(data["entries"]):
            at = ("entries", index)
            growth = tuple(map(read_growth, written.get("growth", ())))
            entry = read_record(TournamentEntry, written, growth=growth)
            tournament = entered(tournament, entry, drawn)
        for index, draw in enumerate(drawn):
            at = ("rounds", index)
            if _draw_data(draw) not in map(_draw_data, tournament.rounds[index : index + 1]):
                raise InputError(f"round {draw.number} does not pair those who were still in")
    except InputError as error:
        message = f"the tournament cannot be replayed: {error.message}"
        return Checked(None, (document.error(at, "damaged-file", message, RESTORE),))
    return Checked(replace(tournament, path=document.path))


def tournament_text(tournament: Tournament, path: Path | None = None) -> str:
    body = {
        "name": tournament.name,
        "seed": tournament.seed,
        "healing": tournament.healing,
        "rounds": [_draw_data(draw) for draw in tournament.rounds],
        "entries": to_data(tournament.entries),
    }
    return record_text(KIND, "tournament", tournament.contestants, body, path)


def _draw_data(draw: Round) -> dict[str, Any]:
    matches = [list(match.names) for match in draw.matches]
    return {"matches": matches, "bye": draw.bye} if draw.bye else {"matches": matches}
