"""What a weapon is worth: the standard fighter with it, against a twin with a plain one.

    python benchmarks/weapons.py [FIGHTS]

A rate is the mean over the five styles as first released, whose tracks never change. Both fighters
use the same one, for 500 fights under solved play. At equal fate, whoever has the cheaper weapon
buys life with the difference, at its price at creation.
"""

import sys
from statistics import fmean
from typing import Any

from cardsmith import load_style, simulate
from cardsmith.turbo.model.fighter import Fighter, stand_in
from cardsmith.turbo.model.fighter_rules import fighter_rules
from cardsmith.turbo.model.style import Style

STYLES = ("ryuketsu", "bloody-claw", "burning-mosquito", "cruel-dragon", "frozen-fang")
DESCRIPTIONS = (
    "demonic",
    "dual",
    "holy",
    "great",
    "fire",
    "venomous",
    "magical",
    "ice",
    "electric",
)
TYPES = ("ax", "staff", "shield", "pistol", "gauntlets", "knife")
PLAIN = "sword"
LIFE_A_FATE = 2
FIGHTS = 500


def armed(style: Style, weapon: dict[str, Any], more_life: int = 0) -> Fighter:
    build = fighter_rules(style.ruleset).standard
    stats = {**build["stats"], "life": build["stats"]["life"] + more_life}
    return stand_in({**build, "stats": stats, "weapons": [weapon]}, style)


def row(weapon: dict[str, Any], fights: int) -> str:
    styles, plain = [load_style(f"{style}-1") for style in STYLES], {"type": PLAIN}
    own, theirs = (armed(styles[0], one).weapons[0] for one in (weapon, plain))
    more = own.fate - theirs.fate

    def rates(life: int) -> list[float]:
        """With so much more life for the twin or, if it is below 0, for the other."""
        pairs = ((armed(s, weapon, max(0, -life)), armed(s, plain, max(0, life))) for s in styles)
        return [simulate(*pair, fights=fights, seed=n).score for n, pair in enumerate(pairs, 1)]

    unspent = rates(0)
    even = rates(more * LIFE_A_FATE) if more else unspent
    spread = f"{min(unspent):.0%} to {max(unspent):.0%}"
    return f"| {own.label} | {own.fate} | {fmean(unspent):.0%} | {spread} | {fmean(even):.0%} |"


def main() -> None:
    fights = int(sys.argv[1]) if sys.argv[1:] else FIGHTS
    print(f"| weapon | fate | beats a plain {PLAIN} | by style | at equal fate |")
    print("|---|---|---|---|---|")
    described = ({"type": PLAIN, "descriptions": [word]} for word in DESCRIPTIONS)
    for weapon in (*described, *({"type": name} for name in TYPES)):
        print(row(weapon, fights), flush=True)


if __name__ == "__main__":
    main()
