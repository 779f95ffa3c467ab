"""What a tournament tells its GM alone, in sentences that follow "GM:"."""

from collections.abc import Iterable

from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.growth import new_growth
from cardsmith.talos.model.tournament import Stash, Tournament, parts_text
from cardsmith.words import listed


def gm_notes(tournament: Tournament) -> list[str]:
    """What lies hidden, and who may be killed."""
    if tournament.secrets_hidden:
        return []
    fighting = () if tournament.over else (each.contestant for each in tournament.remaining)
    mortal = [each.name for each in fighting if each.may_die]
    notes = list(map(_stash_note, tournament.stashes))
    return [*notes, _only(mortal)] if mortal else notes


def dying_notes(contestants: Iterable[Contestant]) -> list[str]:
    """The creators' word, for the start of a match."""
    mortal = [each.name for each in contestants if each.may_die]
    return [_only(mortal) if mortal else "neither may be killed: no creator has allowed it."]


def change_notes(before: Tournament, after: Tournament) -> list[str]:
    """What the last entry did that its post leaves out."""
    entry, notes = after.entries[-1], []
    awarded = {m.names: m for r in before.rounds for m in r.matches if m.how == "forfeit"}
    for drawn in after.rounds:
        for match in drawn.matches:
            if match.how == "absent" and (old := awarded.get(match.names)):
                notes.append(f"{old.winner}'s win by forfeit over {old.loser} is taken back.")
    notes += [_stash_note(stash) for stash in after.stashes if stash not in before.stashes]
    if entry.what == "updated" and (copy := entry.contestant):
        kept = after.standing(entry.who).contestant
        if copy.build != kept.build or new_growth(kept, copy):
            notes.append(
                "that file's stats, abilities, techniques or growth differ from the tournament's, "
                "which stay as they were."
            )
    return notes


def _stash_note(stash: Stash) -> str:
    return f"hidden in the city: {parts_text(stash.boilers, stash.gas_tanks)} ({stash.place})."


def _only(mortal: list[str]) -> str:
    whose = "its creator's" if len(mortal) == 1 else "their creators'"
    return f"{listed(mortal)} may be killed, by {whose} word; nobody else may."
