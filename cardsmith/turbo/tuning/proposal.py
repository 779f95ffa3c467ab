"""The fewest edits that make a style fair, and writing them into a copy of its file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from cardsmith.dice import seed_key
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.editing import Editor
from cardsmith.progress import Progress
from cardsmith.project.sources import check_one
from cardsmith.project.starters.files import relative_path
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import track_data
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track_writing import write_track
from cardsmith.turbo.rules.corner import distinct_names
from cardsmith.turbo.solver.league import win_rate
from cardsmith.turbo.solver.rates import FIGHTS, Band, Rate, overall_rate
from cardsmith.turbo.tuning.edits import Edit, SymbolEdit, parse_locks, payments
from cardsmith.turbo.tuning.tuner import Tuner
from cardsmith.turbo.tuning.variants import TuningTask

_SECONDS_A_PAIRING = 0.25


@dataclass(frozen=True)
class Tuning:
    """What `tune` proposes. `payments` are the boxes that the edits erase or restore.

    `before` and `after` hold a rate for each of `opponents`, from dice that the search never saw.
    """

    original: Style
    style: Style
    edits: tuple[Edit, ...]
    payments: tuple[SymbolEdit, ...]
    opponents: tuple[str, ...]
    before: tuple[Rate, ...]
    after: tuple[Rate, ...]
    band: Band
    seed: int
    tried: int
    out_of_time: bool

    @property
    def in_band(self) -> bool:
        return all(self.band.holds(rate.rate) for rate in self.after)

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.style.name,
            "band": self.band,
            "in_band": self.in_band,
            "edits": [edit.as_json() for edit in self.edits],
            "payments": [edit.as_json() for edit in self.payments],
            "opponents": self.opponents,
            "before": _rates_json(self.before),
            "after": _rates_json(self.after),
            **{side: track_data(self.style.track(side)) for side in Side},
            "fights": FIGHTS,
            "seed": self.seed,
            "tried": self.tried,
            "out_of_time": self.out_of_time,
        }

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Write the style's own file with the edits made, keeping its comments and order."""
        source = self.original.path
        if source is None:
            raise InputError(f"{self.style.name} was not read from a file, so it has none to copy")
        found = check_one(source, self.original.ruleset, ("style",))
        if found.value != self.original or found.document is None:
            raise InputError(f"{source} changed during the search, so nothing was written")
        data, editor = found.document.data, Editor.open(source)
        for side in Side:
            write_track(editor, data[side], self.original.track(side), self.style.track(side))
        moved = path.resolve().parent != source.resolve().parent
        if moved and "rules" in data and (rules := found.document.file(data["rules"])):
            editor.update(data["rules"], relative_path(rules, path.parent), ("rules",))
        editor.save(path, overwrite=overwrite)


def propose(
    style: Style,
    opponents: Sequence[Fighter],
    locks: Iterable[str],
    band: Band,
    budget: float,
    seed: int,
    progress: Progress,
) -> Tuning:
    """Search, and then confirm the result with fresh dice."""
    task = TuningTask(style, parse_locks(locks, style), opponents)
    total = budget + 2 * len(opponents) * _SECONDS_A_PAIRING

    tuner = Tuner(task, band, budget, seed, lambda spent: progress(spent, total))
    edits = tuner.run()
    tuned, steps = task.styled(edits) or style, count(budget, _SECONDS_A_PAIRING)

    def confirm(version: Style) -> Iterator[Rate]:
        for opponent in opponents:
            progress(next(steps), total)
            yield win_rate(standard_fighter(version), opponent, seed=seed_key(seed, "confirm"))

    before = tuple(confirm(style))
    after = tuple(confirm(tuned)) if edits else before
    if _distance(after, band) > _distance(before, band) or not _distance(before, band):
        edits, tuned, after = [], style, before
    progress(total, total)
    return Tuning(
        style,
        tuned,
        tuple(edits),
        payments(style, tuned),
        tuple(distinct_names(opponents)),
        before,
        after,
        band,
        seed,
        tuner.tried,
        tuner.out_of_time,
    )


def _distance(rates: tuple[Rate, ...], band: tuple[float, float]) -> float:
    return sum(max(0, band[0] - rate.rate, rate.rate - band[1]) for rate in rates)


def _rates_json(rates: tuple[Rate, ...]) -> dict[str, Any]:
    return {
        "win_rates": [rate.rate for rate in rates],
        "intervals": [rate.interval for rate in rates],
        "overall": overall_rate(rates),
    }
