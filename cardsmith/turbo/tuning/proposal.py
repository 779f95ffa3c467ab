"""The edits that `tune` proposes, and writing them into copies of the styles' files."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from os.path import commonpath
from pathlib import Path
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.editing import Editor
from cardsmith.documents.locking import changing
from cardsmith.documents.reads import protecting_inputs, report_read
from cardsmith.documents.writing import write_files
from cardsmith.progress import Progress
from cardsmith.project.named_files import named_files
from cardsmith.project.reader import Reader
from cardsmith.project.sources import check_one
from cardsmith.project.starters.files import relative_path
from cardsmith.solving.rates import Band, Rate
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.model.encounter import Encounter, distinct_names
from cardsmith.turbo.model.fighter import standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.style_check import track_data
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track_writing import write_track
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.solver.breaks import Pairing, cast_json
from cardsmith.turbo.solver.fair_price import FairPrice, fair_price
from cardsmith.turbo.solver.rates import FIGHTS, overall_rate
from cardsmith.turbo.solver.rating import Rating
from cardsmith.turbo.tuning.character import Character, changed_moves, mix_of
from cardsmith.turbo.tuning.edits import Edit, NumberEdit, SymbolEdit, in_order, payments
from cardsmith.turbo.tuning.task import Task
from cardsmith.turbo.tuning.tuner import Outcome, Tuner
from cardsmith.workers import Crew

# Each process keeps tables of its own, and the lists of jobs are short.
MOST_WORKERS = 5


@dataclass(frozen=True)
class Tuning:
    """What `tune` proposes. `payments` are the boxes that the edits erase or restore.

    `before` and `after` hold a rate for each of `opponents`, on dice that had no part in choosing
    the edits. `pairings` has the bouts behind `after`. `character` is None if nothing was edited.
    `prices` are those of the own symbols whose tiers or numbers were edited, as they now are.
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
    character: Character | None = None
    cast: Cast = STANDARD
    builds: tuple[str, ...] = ()
    pairings: tuple[Pairing, ...] = field(default=(), repr=False)
    standard_band: Band | None = None
    prices: tuple[FairPrice, ...] = ()

    @property
    def on_standard(self) -> tuple[Rate, ...]:
        """With a `standard_band`, the rates that it judges."""
        bouts = (pairing.rating.bouts[0] for pairing in self.pairings if self.standard_band)
        return tuple(bout.rate for bout in bouts)

    @property
    def in_band(self) -> bool:
        judged = ((self.band, self.after), (self.standard_band, self.on_standard))
        return all(band.holds(rate.rate) for band, rates in judged if band for rate in rates)

    @property
    def caveats(self) -> Caveats:
        return Caveats.of_all(pairing.rating.caveats for pairing in self.pairings)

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
            "character": self.character and self.character.as_json(self.style),
            "prices": [price.as_json() for price in self.prices],
            "moves": [move.as_json() for move in changed_moves(self.original, self.style)],
            "standard_band": self.standard_band,
            **self.caveats.as_json(),
            **cast_json(self.cast, self.builds, self.pairings, self.band),
        }

    def save(self, path: Path, *, overwrite: bool = False) -> None:
        """Write the style's own file with the edits made, keeping its comments and order."""
        _save([self], [path], overwrite)

    def _edited_file(self, path: Path) -> Editor:
        source = _file_of(self.original)
        found = check_one(source, self.original.ruleset, ("style",))
        if found.value != self.original or found.document is None:
            raise InputError(f"{source} changed during the search, so nothing was written")
        if house_rules := self.original.ruleset.path:
            report_read(house_rules)
        data, editor = found.document.data, Editor.open(source)
        for side in Side:
            write_track(editor, data[side], self.original.track(side), self.style.track(side))
        for edit in self.edits:
            if isinstance(edit, NumberEdit):
                editor.set(edit.path, edit.after)
        moved = path.resolve().parent != source.resolve().parent
        named = named_files(found.document, Reader(self.original.ruleset)) if moved else ()
        for keys, written, file in named:
            editor.update(written, relative_path(file, path.parent), keys)
        return editor


@dataclass(frozen=True)
class LeagueTuning:
    """What `tune` proposes for styles that meet each other: a `Tuning` for each."""

    tunings: tuple[Tuning, ...]

    @property
    def in_band(self) -> bool:
        return all(tuning.in_band for tuning in self.tunings)

    def as_json(self) -> dict[str, Any]:
        styles = [tuning.as_json() for tuning in self.tunings]
        shared = ("band", "standard_band", "fights", "seed", "out_of_time", "played_by", "builds")
        return {"in_band": self.in_band, **{k: styles[0][k] for k in shared}, "styles": styles}

    def save(self, folder: Path, *, overwrite: bool = False) -> list[Path]:
        """Write every style into the folder, as `Tuning.save` does. If one cannot be, none is.

        Styles keep their files' names, and their places below the folder that holds them all.
        """
        paths = copies_in(folder, [tuning.original for tuning in self.tunings])
        if not overwrite and (taken := next((path for path in paths if path.exists()), None)):
            raise InputError(f"{taken} already exists; choose another folder, or overwrite it")
        _save(self.tunings, paths, overwrite)
        return paths


@protecting_inputs()
def _save(tunings: Sequence[Tuning], paths: Sequence[Path], overwrite: bool) -> None:
    """Each file is read again, so that a comment added to it during the search stays."""
    pairs = list(zip(tunings, paths, strict=True))
    with changing(*(path for one, path in pairs if is_own_file(path, one.original))):
        contents = [(path, one._edited_file(path).content(path)) for one, path in pairs]
        write_files(contents, overwrite=overwrite)


def is_own_file(path: Path, tuned: Style | Encounter) -> bool:
    try:
        return tuned.path is not None and path.samefile(tuned.path)
    except OSError:
        return False


def copies_in(folder: Path, styles: Sequence[Style]) -> list[Path]:
    """Where `LeagueTuning.save` writes each."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file; several styles need a folder to be written to")
    files = [_file_of(style).resolve() for style in styles]
    inside = all(file.is_relative_to(folder.resolve()) for file in files)
    home = folder.resolve() if inside else Path(commonpath([file.parent for file in files]))
    return [folder / file.relative_to(home) for file in files]


def propose(
    task: Task, budget: float, seed: int, workers: int | None, progress: Progress
) -> tuple[Tuning, ...]:
    """A `Tuning` for each of the task's styles."""
    with Crew(workers, MOST_WORKERS) as crew:
        tuner = Tuner(task, budget, seed, crew, progress)
        outcomes = tuner.run()
        styles = range(len(task.editings))
        tunings = tuple(_tuning(task, tuner, style, *outcomes, seed) for style in styles)
    progress(1, 1)
    return tunings


def _tuning(
    task: Task, tuner: Tuner, place: int, before: Outcome, after: Outcome, seed: int
) -> Tuning:
    def ratings(outcome: Outcome) -> list[Rating]:
        rated = zip(task.matches, outcome.ratings, strict=True)
        return [r if match[0] == place else r.opposite for match, r in rated if place in match]

    styles = tuner.styles(after.versions)
    subject = tuner.subjects[place] if tuner.subjects else None
    original, tuned = task.editings[place].style, styles[place]
    edits = in_order(subject.edits(after.versions[place])) if subject else []
    renumbered = {edit.symbol for edit in edits if isinstance(edit, NumberEdit)}
    character = None
    if subject and edits:
        mix = mix_of(tuned, tuner.conducts(place, after.versions))
        character = Character(subject.mix, mix, subject.lanes)
    entrants = [*map(standard_fighter, styles), *task.opponents]
    # One style alone keeps out of its opponents' names, as it may be an edit of one of them.
    others = distinct_names(entrants[1:] if len(styles) == 1 else entrants)
    name = tuned.name if len(styles) == 1 else others.pop(place)
    return Tuning(
        original,
        tuned,
        tuple(edits),
        payments(original, tuned),
        tuple(others),
        tuple(rating.rate for rating in ratings(before)),
        tuple(rating.rate for rating in ratings(after)),
        task.band,
        seed,
        subject.tried if subject else 0,
        tuner.out_of_time,
        character,
        task.cast,
        task.cast.builds(entrants),
        tuple(Pairing(name, *rated) for rated in zip(others, ratings(after), strict=True)),
        task.standard_band,
        tuple(
            fair_price(symbol, tuned.ruleset) for symbol in tuned.symbols if symbol in renumbered
        ),
    )


def _file_of(style: Style) -> Path:
    if style.path is None:
        raise InputError(f"{style.name} was not read from a file, so it has none to copy")
    return style.path


def _rates_json(rates: tuple[Rate, ...]) -> dict[str, Any]:
    return {
        "win_rates": [rate.rate for rate in rates],
        "intervals": [rate.interval for rate in rates],
        "overall": overall_rate(rates),
    }
