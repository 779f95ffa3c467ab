"""How a style or a fighter plays against perfect opponents."""

from cardsmith.resources import bundled_styles
from cardsmith.turbo.balance.analysis import Analysis, study
from cardsmith.turbo.balance.league import SEED
from cardsmith.turbo.balance.worth import worth_of
from cardsmith.workflows.balance import Entrant, bundled_opponents
from cardsmith.workflows.choices import Progress, no_progress, within
from cardsmith.workflows.fighting import MAX_FIGHTS
from cardsmith.workflows.kinds import Rules
from cardsmith.workflows.sources import load_fighter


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
