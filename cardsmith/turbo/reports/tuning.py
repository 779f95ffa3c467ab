"""How a style's character held under `tune`'s edits, in plain sentences for every front end."""

from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.reports.figures import share
from cardsmith.turbo.tuning.character import Character, Lane
from cardsmith.turbo.tuning.proposal import Tuning
from cardsmith.words import listed

# Shares of a mix: a symbol worth naming, and the shifts up to which a character holds or bends.
_WORTH_NAMING, _HOLDS, _BENDS = 0.1, 0.25, 0.4
_MIXES = {Side.OFFENSE: "Damage", Side.DEFENSE: "Defense boxes played"}


def character_verdict(character: Character) -> str:
    shift = max(character.shift(side) for side in Side)
    main, after = next(iter(character.before.damage), ""), character.after.damage
    overtaken = max(after.values(), default=0) - after.get(main, 0) > _WORTH_NAMING
    if shift > _BENDS:
        return "Its character has changed; lock the boxes that matter to you, and tune it again"
    if shift > _HOLDS or overtaken:
        return "Its character has shifted"
    return "Its character holds"


def character_facts(tuning: Tuning) -> list[str]:
    """Nothing, if nothing was edited."""
    if (character := tuning.character) is None:
        return []
    mixes = [_mix(character, side) for side in Side]
    return [*filter(None, mixes), *(_lane(lane, tuning.style) for lane in character.lanes)]


def _mix(character: Character, side: Side) -> str:
    before, after = character.before.of(side), character.after.of(side)
    parts = [
        f"{name} {share(after.get(name, 0))} (was {share(before.get(name, 0))})"
        for name in {**after, **before}
        if max(before.get(name, 0), after.get(name, 0)) >= _WORTH_NAMING
    ]
    return f"{_MIXES[side]}: {', '.join(parts)}." if parts else ""


def _lane(lane: Lane, tuned: Style) -> str:
    symbols = lane.symbols[:1] if len(set(lane.symbols)) == 1 else lane.symbols
    lost = [box for box in lane.boxes if box not in lane.kept(tuned)]
    changes = [f"changes at {listed(lost)}"] if lost else []
    changes += [f"is cut below {listed(cuts)}"] if (cuts := lane.cuts(tuned)) else []
    fate = ", and ".join(changes) or "is untouched"
    return f"Its {lane.side} lane {' '.join(lane.boxes)} ({', '.join(symbols)}) {fate}."
