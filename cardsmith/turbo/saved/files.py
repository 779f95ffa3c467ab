"""Beginning a fight that is to be kept, and opening and changing its file."""

import secrets
from collections.abc import Callable, Mapping, Sequence

from cardsmith.dice import seed_or_fresh
from cardsmith.project.keeping import Keeper
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.turbo.model.encounter import SIDES, Encounter
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play.conditions import fight_limits
from cardsmith.turbo.rules.corner import Conditions, corners_of
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.saved.copies import with_copy
from cardsmith.turbo.saved.entries import Arrival, Seat
from cardsmith.turbo.saved.fight_file import KIND as KIND
from cardsmith.turbo.saved.fight_file import fight_text, reopened
from cardsmith.turbo.saved.naming import everyone_called
from cardsmith.turbo.saved.saved_fight import SavedFight, checked_seat
from cardsmith.turbo.solver.named_ways import way_names
from cardsmith.turbo.sources import load_encounter
from cardsmith.words import listed

_FIGHTS = Keeper(KIND, fight_text, "fight", "fighters", "fight ENCOUNTER --save FILE", reopened)


def begin_fight(
    encounter: SourceName | Encounter,
    *,
    seats: Mapping[str, Seat] | None = None,
    order: Sequence[str] | None = None,
    seed: int | None = None,
    number: int = 1,
    rounds: int | None = None,
    ring_out: int = 0,
    play: str | tuple[str, str] = "solved",
    split: bool = False,
    conditions: Sequence[Conditions] = (),
    rules: Rules = None,
    paused: bool = False,
) -> SavedFight:
    """A fight that waits for the table's first question, or is over if the table has none.

    `seats` go by a name, `party`, `foes` or `all`, and a later one wins.
    """
    encounter = load_encounter(encounter, rules=rules)
    corners = corners_of(encounter, conditions)
    teams = {corner.name: corner.team for corner in corners}
    seated = {
        name: checked_seat(seat)
        for who, seat in (seats or {}).items()
        for name in everyone_called(who, teams)
    }
    fighters: dict[str, Fighter] = {}
    members = []
    for corner in corners:
        fighters, key = with_copy(fighters, corner.fighter)
        place = corner.name, key, SIDES[corner.team], corner.life, corner.spirit
        members.append(Arrival(*place, *seated.get(corner.name, Seat()), **vars(corner.conditions)))
    sides = (listed(member.name for member in encounter.side(team)) for team in (0, 1))
    limits = fight_limits(number, rounds, ring_out)
    limits["rounds"] = rounds or play_rules(encounter.ruleset).rounds
    saved = SavedFight(
        id=secrets.token_hex(8),
        name=encounter.name or " against ".join(sides),
        seed=seed_or_fresh(seed),
        members=tuple(members),
        fighters=fighters,
        **limits,
        play=way_names(play),
        split=split,
        waits=paused,
    )
    if order:
        return saved.with_order(order)
    return saved if paused else saved.played_on()


def create_fight(file: SourceName, saved: SavedFight) -> SavedFight:
    """Save a new fight. Nothing is overwritten."""
    return _FIGHTS.create(file, saved)


def open_fight(file: SourceName) -> SavedFight:
    return _FIGHTS.open(file)


def change_fight(
    file: SourceName, change: Callable[[SavedFight], SavedFight]
) -> tuple[SavedFight, SavedFight]:
    """The fight before and after. If `change` raises, the file stays as it was."""
    return _FIGHTS.change(file, change)
