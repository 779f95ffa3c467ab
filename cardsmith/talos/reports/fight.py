"""A fight as a post, and as JSON."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace
from typing import Any

from cardsmith.documents.house_rules import rules_json
from cardsmith.project.game import Parts
from cardsmith.talos.model.injuries import injuries_text, lasting_injuries_text
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import signed
from cardsmith.talos.play import turns
from cardsmith.talos.play.events import Event, RoundBegan
from cardsmith.talos.play.feints import feinters
from cardsmith.talos.play.public import shown_seed
from cardsmith.talos.play.saved_fight import SavedFight
from cardsmith.talos.play.searches import finding_of
from cardsmith.talos.play.state import Combatant, Fight, OpenClash
from cardsmith.talos.reports.narration import condition_text, is_secret, narrate
from cardsmith.talos.reports.posts import PostLine, rules_lines, write_post
from cardsmith.words import bold, counted, listed


def as_json(saved: SavedFight) -> dict[str, Any]:
    return {"kind": "talos-fight", **fight_json(saved)}


def as_text(saved: SavedFight) -> Parts:
    yield write_post(fight_post(saved), "text", bold)


def as_post(saved: SavedFight, markup: str) -> str:
    return write_post(fight_post(saved), markup)


def fight_post(
    saved: SavedFight, since: int | None = None, *, secrets: bool = False
) -> list[PostLine]:
    """The calls after the first `since`, or else the whole fight; then how things stand."""
    lines = []
    if since is None:
        lines.append(PostLine("heading", saved.name))
        for side, contestant in zip(saved.fight.sides, saved.contestants, strict=True):
            stats = ", ".join(f"{stat} {rank}" for stat, rank in contestant.stats.items())
            lines.append(PostLine("detail", f"{side.name}: {stats}"))
        lines += rules_lines(house_rules(saved.contestants[0].ruleset))
        lines += narrate([RoundBegan(1)])
    for step, stood, events in saved.history[since:]:
        lines += _one_call(narrate(stood, secrets=secrets), begun=True)
        lines += [PostLine("story", text) for text in step.note.splitlines() if text.strip()]
        lines += _one_call(narrate(events, secrets=secrets))
    if lines and lines[-1].style == "heading":
        lines.pop()  # The next line names the new round anyway.
    return [*lines, *standing_lines(saved.fight)]


def _one_call(lines: Iterable[PostLine], *, begun: bool = False) -> Iterator[PostLine]:
    """A venture, an ability or a retirement is in bold too, but is no place to start a post."""
    for line in lines:
        yield replace(line, follows=begun and line.style == "action")
        begun = begun or line.style == "action"


def standing_lines(fight: Fight) -> Iterator[PostLine]:
    if fight.over:
        result = f"{fight.winner.name} won" if fight.winner else "a draw"
        yield PostLine("text", f"The fight is over: {result}.")
    else:
        yield PostLine(
            "text", f"Round {fight.round}, distance {fight.distance}. {_what_next(fight)}"
        )
    yield from (PostLine("detail", side_text(side)) for side in fight.sides)


def side_text(side: Combatant) -> str:
    parts = [f"Momentum {signed(side.momentum)}", f"stamina {side.stamina}"]
    parts += [injuries_text(side.light)] if side.light else []
    parts += lasting_injuries_text(side.injuries)
    return f"{side.name}: {', '.join((*parts, *lasting_text(side)))}"


def lasting_text(side: Combatant) -> list[str]:
    """Its conditions, and the traits held for its next roll."""
    parts = []
    for condition in side.conditions:
        left = f" ({counted(condition.rounds, 'round')} left)" if condition.rounds else ""
        parts.append(condition_text(condition.name, condition.value) + left)
    parts += (f"{size:+} held for “{trait}”" for trait, size in side.held)
    return parts


def _what_next(fight: Fight) -> str:
    if isinstance(fight.open, OpenClash):
        return "The clash goes on, unless somebody breaks it."
    if fight.open:
        return f"{' or '.join(s.name for s in feinters(fight))} may feint before the rolls stand."
    for side in fight.sides:
        if turns.owes_venture(fight, side) and not turns.may_initiate(fight, side):
            return f"{side.name} must now answer {fight.other(side).name}'s venture with a clash."
    if owing := [side.name for side in fight.sides if turns.owes_venture(fight, side)]:
        return f"{listed(owing)} must now {'clash' if owing[1:] else 'make the venture'}."
    first, *others = turns.next_to_act(fight)
    if turns.order_is_open(fight):
        turn = "Momentum is tied, so a speed roll decides who acts first."
    else:
        turn = "Both act at the same moment." if others else f"It is {first.name}'s turn."
    free = [f" {s.name} has a free contest." for s in fight.sides if turns.may_retaliate(fight, s)]
    return turn + "".join(free)


def fight_json(saved: SavedFight, since: int | None = None) -> dict[str, Any]:
    fight = saved.fight
    waiting = "clash" if isinstance(fight.open, OpenClash) else "feint" if fight.open else None
    deciding = fight.sides if waiting == "clash" else feinters(fight) if waiting else None
    return {
        "name": saved.name,
        "seed": shown_seed(saved),
        **rules_json(house_rules(saved.contestants[0].ruleset)),
        "calls": len(saved.steps),
        "round": fight.round,
        "distance": fight.distance,
        "over": fight.over,
        "winner": fight.winner.name if fight.winner else None,
        "pending": waiting,
        "next": [] if fight.over else [side.name for side in deciding or turns.next_to_act(fight)],
        "contestants": [side_json(side) for side in fight.sides],
        "events": [event_json(event) for event in saved.events(since)],
    }


def side_json(side: Combatant) -> dict[str, Any]:
    return {
        "name": side.name,
        "momentum": side.momentum,
        "stamina": side.stamina,
        "light": side.light,
        "injuries": [asdict(injury) for injury in side.injuries],
        "conditions": [
            {"name": c.name, "value": c.value, "rounds": c.rounds} for c in side.conditions
        ],
        "free_contest": side.free_contest,
    }


def event_json(event: Event) -> dict[str, Any]:
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(event).__name__).lower()
    finding = {"finding": finding_of(event)} if is_secret(event) else {}
    text = next(narrate([event], secrets=True)).text
    return {"kind": kind, **asdict(event), **finding, "text": text}
