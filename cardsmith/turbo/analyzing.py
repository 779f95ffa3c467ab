"""How a style or a fighter plays against perfect opponents."""

from cardsmith.documents.arguments import within
from cardsmith.documents.diagnostics import InputError
from cardsmith.progress import Progress, no_progress
from cardsmith.project.reader import Rules
from cardsmith.resources import bundled_styles
from cardsmith.turbo.api import MAX_FIGHTS
from cardsmith.turbo.solver.analysis import Analysis, study
from cardsmith.turbo.solver.league import FIGHTS, SEED, League, play_league
from cardsmith.turbo.solver.worth import worth_of
from cardsmith.turbo.sources import Entrant, bundled_opponents, load_entrants, load_fighter


def analyze(
    a: Entrant,
    b: Entrant | None = None,
    *,
    spirit_value: float | None = None,
    taunt_value: float | None = None,
    fights: int | None = None,
    seed: int = SEED,
    rules: Rules = None,
    progress: Progress | None = None,
) -> Analysis:
    """Solve `a` against `b` or, with no `b`, against each of the five bundled styles.

    `spirit_value` and `taunt_value` are in life; by default they are the ruleset's. `fights` is
    the number of whole fights behind each win rate: 0 plays none, and the default is that of
    `balance`, or none where the pools are very large.
    """
    fighter = load_fighter(a, rules=rules)
    if b is None:
        opponents = bundled_opponents([fighter])
        if len(opponents) < len(bundled_styles()):
            opponents.append(fighter)  # It is one of the five.
    else:
        opponents = [load_fighter(b, rules=rules)]
    return study(
        fighter,
        opponents,
        worth_of(fighter.ruleset, spirit_value, taunt_value),
        fights=fights and within(fights, 0, MAX_FIGHTS, "the number of fights"),
        seed=seed,
        progress=progress or no_progress,
    )


def balance(
    *sources: Entrant,
    with_bundled: bool = False,
    fights: int = FIGHTS,
    seed: int = SEED,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> League:
    """Each style or fighter against each other, under solved play. With none, the five styles.

    `with_bundled` adds the five as opponents. `workers=None` uses every core; a script that does so
    needs the usual `if __name__ == "__main__":` guard.
    """
    if fights < 1:
        raise InputError(f"cannot play {fights} fights; give 1 or more")
    entrants = load_entrants(sources or bundled_styles(), rules)
    opponents = bundled_opponents(entrants) if with_bundled else []
    if len(entrants) + len(opponents) < 2:
        raise InputError(
            f"{entrants[0].name} has nobody to fight; name another style, or add --with-bundled"
        )
    return play_league(
        entrants, opponents, fights=fights, seed=seed, workers=workers, progress=progress
    )
