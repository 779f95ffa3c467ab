"""What `tune` proposes for an encounter, and writing it into a copy of the encounter's file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.editing import Editor
from cardsmith.documents.locking import changing
from cardsmith.documents.reads import protecting_inputs, report_read
from cardsmith.documents.writing import write_file
from cardsmith.project.named_files import named_files
from cardsmith.project.reader import Reader
from cardsmith.project.starters.files import relative_path
from cardsmith.resources import is_bundled
from cardsmith.solving.rates import Band
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.encounter_results import EncounterSimulation
from cardsmith.turbo.tuning.foes.aim import Aim
from cardsmith.turbo.tuning.foes.edits import FoeEdit, write_edits
from cardsmith.turbo.tuning.proposal import is_own_file
from cardsmith.words import counted


@dataclass(frozen=True)
class Proposal:
    """Edits to the foes, and their fights, on dice that had no part in choosing them."""

    edits: tuple[FoeEdit, ...]
    simulation: EncounterSimulation

    @property
    def encounter(self) -> Encounter:
        return self.simulation.encounter

    def as_json(self) -> dict[str, Any]:
        return {"edits": [edit.as_json() for edit in self.edits], **self.simulation.as_json()}


@dataclass(frozen=True)
class EncounterTuning:
    """`proposals` all reach the band, the smallest first.

    There are none if the encounter is in the band already, or if nothing that was tried reaches
    it. `nearest` is then the change that came closest, if any came closer than no change, and
    `overshot` says whether any went past the band.
    """

    before: EncounterSimulation
    aim: Aim
    proposals: tuple[Proposal, ...]
    nearest: Proposal | None
    seed: int
    tried: int
    out_of_time: bool = False
    overshot: bool = False

    @property
    def band(self) -> Band:
        return self.aim.band

    @property
    def already_in_band(self) -> bool:
        return self.aim.inside.holds(self.before.chance)

    @property
    def in_band(self) -> bool:
        return self.already_in_band or bool(self.proposals)

    @property
    def caveats(self) -> Caveats:
        others = (proposal.simulation for proposal in (*self.proposals, self.nearest) if proposal)
        return Caveats.of_all(simulation.caveats for simulation in (self.before, *others))

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.before.encounter.name,
            "band": self.band,
            "label": self.aim.label,
            "in_band": self.in_band,
            "already_in_band": self.already_in_band,
            "before": self.before.as_json(),
            "proposals": [proposal.as_json() for proposal in self.proposals],
            "nearest": self.nearest and self.nearest.as_json(),
            "fights": self.before.fights,
            "seed": self.seed,
            "tried": self.tried,
            "out_of_time": self.out_of_time,
            **self.caveats.as_json(),
        }

    @protecting_inputs()
    def save(self, path: Path, *, pick: int = 1, overwrite: bool = False) -> None:
        """Write the encounter's own file with one proposal's edits, keeping its comments and order.

        `pick` counts from 1. An encounter that is in the band already is written as it is.
        """
        original = self.before.encounter
        if original.path is None:
            raise InputError("this encounter was not read from a file, so it has none to copy")
        chosen = Proposal((), self.before) if self.already_in_band else self._picked(pick)
        with changing(*([path] if is_own_file(path, original) else [])):
            editor = _edited_file(original, original.path, chosen, path)
            write_file(path, editor.content(path), overwrite=overwrite)

    def _picked(self, pick: int) -> Proposal:
        if not self.proposals:
            raise InputError("no change that was tried reaches the band, so nothing was written")
        if not 1 <= pick <= len(self.proposals):
            found = counted(len(self.proposals), "proposal")
            raise InputError(f"the search found {found}, so there is no number {pick} to write")
        return self.proposals[pick - 1]


def _edited_file(original: Encounter, source: Path, chosen: Proposal, path: Path) -> Editor:
    """The file is read again, so that a comment added to it during the search stays."""
    reader = Reader(original.ruleset)
    found = reader.found(source, wanted=("encounter",))
    if not (found.document and found.checked.ok and _alike(found.value, original)):
        raise InputError(
            f"{source} or one of its fighters changed during the search, so nothing was written"
        )
    if house_rules := original.ruleset.path:
        report_read(house_rules)
    editor = Editor.open(source)
    edits = [(edit.place, edit.key, edit.after) for edit in chosen.edits]
    write_edits(editor, found.document, found.value, edits)
    moved = path.resolve().parent != source.resolve().parent
    if moved and (edited := reader.found(source, editor.text).document):
        for keys, written, file in named_files(edited, reader):
            if not is_bundled(file):
                editor.update(written, relative_path(file, path.parent), keys)
    # A file there may have a bundled fighter's name, or the copy may lie in a folder that it names.
    copy = reader.found(path, editor.text) if path.parent.is_dir() else None
    if copy and not (copy.checked.ok and _alike(copy.value, chosen.encounter)):
        raise InputError(
            f"as {path}, the encounter would not have the same fighters; write it elsewhere"
        )
    return editor


def _alike(one: Encounter, other: Encounter) -> bool:
    return one.members == other.members and len(one.foes) == len(other.foes)
