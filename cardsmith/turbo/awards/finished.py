"""A finished fight, from a saved fight or from a log."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from cardsmith.documents.confinement import may_read
from cardsmith.documents.diagnostics import InputError
from cardsmith.project.sources import SourceName, check_one, locate
from cardsmith.shell import command_line
from cardsmith.turbo.awards.logs import combatants_in, identity_of, read_log
from cardsmith.turbo.rules.awards import Combatant
from cardsmith.turbo.saved.files import KIND
from cardsmith.turbo.saved.saved_fight import SavedFight


@dataclass(frozen=True)
class FinishedFight:
    """`id` is the same in every copy of its file, and in its log. A saved fight is `kept`."""

    path: Path
    id: str
    name: str
    everyone: tuple[Combatant, ...]
    log: dict[str, Any] = field(repr=False)
    kept: bool = False

    def called(self, name: str) -> Combatant | None:
        return next((one for one in self.everyone if one.name == name), None)

    @property
    def own_files(self) -> list[Path]:
        """A file that gave several fighters is the GM's pattern for them, and nobody's own."""
        paths = [one.path for one in self.everyone if one.path and one.advances]
        return [p for p in paths if paths.count(p) == 1 and may_read(p) and p.is_file()]


def finished_fight(source: SourceName) -> FinishedFight:
    path = locate(source)
    if path and (log := read_log(path)) is not None:
        return _finished(path, log, "only a finished fight gives scores")
    return ended_fight(check_one(source, None, (KIND,)).checked.require())


def ended_fight(saved: SavedFight) -> FinishedFight:
    """`saved` has a file."""
    assert saved.path
    go_on = f"go on with it: {command_line('fight', saved.path)}"
    fight = _finished(saved.path, saved.as_json(), go_on)
    copies = (saved.fight.corners[one.name].fighter for one in fight.everyone)
    everyone = tuple(
        replace(one, own_name=copy.name, path=copy.path, advances=not (copy.npc or copy.standard))
        for one, copy in zip(fight.everyone, copies, strict=True)
    )
    return replace(fight, everyone=everyone, kept=True)


def _finished(path: Path, log: dict[str, Any], advice: str) -> FinishedFight:
    if log["reason"] is None:
        raise InputError(f"the fight in {path} is not over, so nothing was changed; {advice}")
    name = log.get("name") or path.stem
    return FinishedFight(path, identity_of(log), name, combatants_in(log), log)
