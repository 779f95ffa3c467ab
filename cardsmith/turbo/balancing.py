"""`analyze`, `balance` and `tune`: each function loads its sources, and hands over.

The solver is imported where it is used, since numpy is slow to load.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import cardsmith.turbo  # for the solver's result types, which `cardsmith` loads on first use
from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import within, worker_count
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.limits import MAX_FIGHTS, MAX_SEARCH_SECONDS
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.resources import bundled_styles
from cardsmith.solving.rates import FAIR, SEED
from cardsmith.turbo.model.encounter import Encounter
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.solver.worth import set_worth
from cardsmith.turbo.sources import (
    Entrant,
    all_bundled,
    bundled_opponents,
    load_cast,
    load_encounter,
    load_entrants,
    load_fighter,
    load_style,
    load_styles,
)

if TYPE_CHECKING:
    from cardsmith.turbo.tuning.task import Task

BUDGET = 60.0


def analyze(
    a: Entrant,
    b: Entrant | None = None,
    *,
    fighter: SourceName | Fighter | None = None,
    panel: bool = False,
    spirit_value: float | None = None,
    taunt_value: float | None = None,
    fights: int | None = None,
    seed: int = SEED,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> "cardsmith.Analysis":
    """Solve `a` against `b` or, with no `b`, against each of the five bundled styles.

    `spirit_value` and `taunt_value` price the exchanges, in life. By default each is worked out for
    each fighter, unless the ruleset sets it. `fights` is the number of whole fights behind each win
    rate: 0 plays none, and the default is that of `balance`, or none where the pools are very
    large. `fighter`, `panel` and `workers` are as for `balance`.
    """
    from cardsmith.turbo.solver.analysis import study

    if panel and fights == 0:
        raise InputError("--panel needs whole fights, and -n 0 plays none; leave one of them out")
    build, fighter = fighter, load_fighter(a, rules=rules)
    opponents = all_bundled(fighter) if b is None else [load_fighter(b, rules=rules)]
    return study(
        fighter,
        opponents,
        set_worth(fighter.ruleset, spirit_value, taunt_value),
        fights=fights and within(fights, 0, MAX_FIGHTS, "the number of fights"),
        seed=seed,
        progress=progress or no_progress,
        cast=load_cast(build, panel, [fighter, *opponents], rules),
        workers=worker_count(workers),
    )


def balance(
    *sources: Entrant,
    with_bundled: bool = False,
    fighter: SourceName | Fighter | None = None,
    panel: bool = False,
    fights: int = FIGHTS,
    seed: int = SEED,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> "cardsmith.League":
    """Each style or fighter against each other, under solved play. With none, the five styles.

    `with_bundled` adds the five as opponents. The styles are played by the standard fighter, or by
    `fighter`, or with `panel` by each of its builds. `workers=None` uses every core; a script that
    does so needs the usual `if __name__ == "__main__":` guard.
    """
    if fights < 1:
        raise InputError(f"cannot play {fights} fights; give 1 or more")
    fights = within(fights, 1, MAX_FIGHTS, "the number of fights")
    from cardsmith.workers import Crew

    with Crew(worker_count(workers)) as crew:
        crew.expect("cardsmith.turbo.solver.bouts")
        from cardsmith.turbo.solver.league import play_league

        entrants = load_entrants(sources or bundled_styles(), rules)
        opponents = bundled_opponents(entrants) if with_bundled else []
        if len(entrants) + len(opponents) < 2:
            raise InputError(
                f"{entrants[0].name} has nobody to fight; name another style, or add --with-bundled"
            )
        cast = load_cast(fighter, panel, [*entrants, *opponents], rules)
        return play_league(
            entrants,
            opponents,
            cast=cast,
            fights=fights,
            seed=seed,
            workers=crew,
            progress=progress,
        )


def tune(
    source: SourceName | Style,
    *,
    against: Iterable[Entrant] = (),
    fighter: SourceName | Fighter | None = None,
    panel: bool = False,
    band: tuple[float, float] = FAIR,
    standard_band: tuple[float, float] | None = None,
    locks: Iterable[str] = (),
    keep_markings: bool = False,
    budget: float = BUDGET,
    seed: int | None = None,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> "cardsmith.Tuning":
    """Search for few legal edits that put a style's rate against each opponent in the band.

    The opponents are the five styles unless `against` names others. `locks` are boxes to leave
    alone: `offense:1a`, `2b` for both tracks, or `defense` for a whole one. They may also be a
    move, an own symbol (`leech-bite`) or one of its numbers (`leech-bite.drain`). With
    `keep_markings`, every legal marking stays legal. `fighter`, `panel` and `workers` are as for
    `balance`, and with `panel` a `standard_band` holds for the standard fighter too. The search
    stops after `budget` seconds with the best so far. Nothing is written: see `Tuning.save`.
    """
    styles = [load_style(source, rules=rules)]
    task = _tuning_task(
        styles, against, fighter, panel, band, standard_band, locks, keep_markings, rules
    )
    return _proposed(task, budget, seed, workers, progress)[0]


def tune_league(
    *sources: SourceName | Style,
    against: Iterable[Entrant] = (),
    fighter: SourceName | Fighter | None = None,
    panel: bool = False,
    band: tuple[float, float] = FAIR,
    standard_band: tuple[float, float] | None = None,
    locks: Iterable[str] = (),
    keep_markings: bool = False,
    budget: float = BUDGET,
    seed: int | None = None,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> "cardsmith.LeagueTuning":
    """As `tune`, for several styles or a folder of them, which are balanced against each other.

    `against` adds opponents that stay as they are. `locks` hold for every style.
    """
    from cardsmith.turbo.tuning.proposal import LeagueTuning

    styles = load_styles(sources, rules)
    task = _tuning_task(
        styles, against, fighter, panel, band, standard_band, locks, keep_markings, rules
    )
    return LeagueTuning(_proposed(task, budget, seed, workers, progress))


def tune_encounter(
    source: SourceName | Encounter,
    *,
    band: str | tuple[float, float] = "fair",
    locks: Iterable[str] = (),
    budget: float = BUDGET,
    seed: int | None = None,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> "cardsmith.EncounterTuning":
    """Search for a few changes to the foes, any one of which puts the party's chance in the band.

    `band` is two chances, or a label of difficulty. `locks` are foes to leave as they are, or
    `count` or `life` to leave that of every foe. The rest is as for `tune`. Nothing is written:
    see `EncounterTuning.save`.
    """
    from cardsmith.turbo.tuning.foes.aim import aim_of
    from cardsmith.turbo.tuning.foes.lineups import Foes
    from cardsmith.turbo.tuning.foes.tuner import FoeTuner
    from cardsmith.turbo.tuning.proposal import MOST_WORKERS
    from cardsmith.workers import Crew

    _check_budget(budget)
    encounter, progress = load_encounter(source, rules=rules), progress or no_progress
    foes, aim = Foes(encounter, locks), aim_of(band, encounter.ruleset)
    with Crew(worker_count(workers), MOST_WORKERS) as crew:
        tuning = FoeTuner(foes, aim, seed_or_fresh(seed), crew, progress).run(budget)
    progress(1, 1)
    return tuning


def _check_budget(budget: float) -> None:
    if budget > MAX_SEARCH_SECONDS:
        raise InputError(f"a search takes at most {MAX_SEARCH_SECONDS:,} seconds, not {budget:g}")
    if not budget > 0:
        raise InputError(f"cannot search for {budget:g} seconds; give a number above 0")


def _proposed(
    task: "Task", budget: float, seed: int | None, workers: int | None, progress: Progress | None
) -> "tuple[cardsmith.Tuning, ...]":
    from cardsmith.turbo.solver.rating import require_playable
    from cardsmith.turbo.tuning.proposal import propose

    _check_budget(budget)
    styles = [editing.style for editing in task.editings]
    require_playable(task.cast, (task.entrants(styles, match) for match in task.matches), FIGHTS)
    workers, progress = worker_count(workers), progress or no_progress
    return propose(task, budget, seed_or_fresh(seed), workers, progress)


def _tuning_task(
    styles: Sequence[Style],
    against: Iterable[Entrant],
    fighter: SourceName | Fighter | None,
    panel: bool,
    band: tuple[float, float],
    standard_band: tuple[float, float] | None,
    locks: Iterable[str],
    keep_markings: bool,
    rules: Rules,
) -> "Task":
    """One style that is given no opponents meets the five."""
    from cardsmith.turbo.tuning.edits import Editing
    from cardsmith.turbo.tuning.locks import parse_locks
    from cardsmith.turbo.tuning.task import Task, checked_band

    if standard_band and not panel:
        raise InputError("--standard-band goes with --panel; without that, use --band")
    alone, written = len(styles) == 1, list(locks)
    bands = checked_band(band, alone), standard_band and checked_band(standard_band, alone)
    entrants, named = [*map(standard_fighter, styles)], load_entrants(against, rules)
    opponents = [other for other in named if other not in entrants]
    if alone:
        opponents = opponents or named or bundled_opponents(entrants)
    require_one_ruleset([*entrants, *opponents])
    editings = [
        Editing(style, parse_locks(written, style, styles), keep_markings) for style in styles
    ]
    return Task(editings, opponents, load_cast(fighter, panel, entrants, rules), *bands)
