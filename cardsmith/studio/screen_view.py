"""A saved fight as the GM's screen shows it. A marking is in it only once it has been revealed."""

from collections import Counter
from typing import Any

from cardsmith.studio.table_fight import decision_json
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.play.decisions import RollDice
from cardsmith.turbo.play.events import Event
from cardsmith.turbo.play.fight_events import RoundBegan, TurnBegan
from cardsmith.turbo.play.taunts import felt_by
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.saved.saved_fight import SavedFight

Json = dict[str, Any]


def fight_json(saved: SavedFight, turns: int) -> Json:
    """`fighters` are in turn order, once there is one. `log` has the last so many `turns`."""
    corners, log = saved.fight.corners, _in_turns(saved.fight.events)
    shown = list(enumerate(log))[-turns:]
    return {
        "name": saved.name,
        "version": saved.version,
        "success": saved.fight.rules.die.success,
        "round": saved.fight.round,
        "turn": saved.turn,
        "next_order": saved.fight.state.next_order or saved.order,
        "fighters": [_fighter(saved, corners[name]) for name in saved.order or corners],
        "question": _question(saved),
        "result": saved.result and saved.result.as_json(),
        "last_entry": saved.last_entry,
        "log": [
            {"place": place, "round": round, "events": [event.as_json() for event in events]}
            for place, (round, events) in shown
        ],
    }


def progress_words(saved: SavedFight) -> str:
    """For a list of fights."""
    if saved.result:
        return f"Over: {saved.result.text}"
    return f"Round {saved.fight.round}, {saved.turn}’s turn" if saved.turn else "About to begin"


def _fighter(saved: SavedFight, corner: Corner) -> Json:
    """Those with the same `like` have the same cards."""
    name, seat = corner.name, saved.seats[corner.name]
    alike = (c.name for c in saved.fight.corners.values() if c.fighter == corner.fighter)
    return corner.as_json() | {
        "side": SIDES[corner.team],
        "like": next(alike),
        "plays": seat.plays,
        "rolls": seat.rolls,
        "effects": saved.effects(name),
        "brief_effects": _in_brief(saved, corner) if saved.effects(name) else [],
        "modifiers": [
            {"dice": modifier.dice, "why": modifier.why, "once": modifier.once}
            for modifier in saved.modifiers
            if modifier.who == name
        ],
    }


def _in_brief(saved: SavedFight, corner: Corner) -> list[str]:
    """A word or two for each effect, for a crowd."""
    dice, corners = corner.conditions.modifier, saved.fight.corners
    taunts = Counter(felt.trait for felt in felt_by(corner) if corners[felt.taunter].standing)
    return [
        *[f"venom {corner.venom}"] * bool(corner.venom),
        *["frozen"] * corner.frozen,
        *["staggered"] * bool(corner.stagger),
        *(f"{trait} ×{times}" if times > 1 else trait for trait, times in taunts.items()),
        *[f"GM {dice:+}"] * bool(dice),
    ]


def _question(saved: SavedFight) -> Json | None:
    if isinstance(saved.question, RollDice):
        return saved.question.as_json()
    return decision_json(saved.fight)


def _in_turns(events: list[Event]) -> list[tuple[int, list[Event]]]:
    """Each turn's events, with its round. What comes before the first is in round 0."""
    turns: list[tuple[int, list[Event]]] = []
    round = 0
    for event in events:
        if isinstance(event, RoundBegan):
            round = event.round
        elif isinstance(event, TurnBegan) or not turns:
            turns.append((round, [event]))
        else:
            turns[-1][1].append(event)
    return turns
