"""Events in words."""

from collections.abc import Iterable, Iterator
from typing import TypeGuard

from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.terms import ContestOutcome, RollBand, signed
from cardsmith.talos.play import events as e
from cardsmith.talos.play.searches import Finding, finding_of
from cardsmith.talos.reports.posts import PostLine
from cardsmith.words import counted, listed

_TWISTS = {
    RollBand.CRITICAL_FAILURE: ", and something worse",
    RollBand.MODERATE_FAILURE: ", with a silver lining",
    RollBand.MODERATE_SUCCESS: ", with a complication",
    RollBand.CRITICAL_SUCCESS: ", and something extra",
}
_FINDINGS = {
    Finding.TROUBLE: "{who} finds something useless, or troublesome.",
    Finding.RULED_OUT: "{who} finds nothing, but can rule a place out.",
    Finding.HINT: "{who} finds a hint, or something else that helps.",
    Finding.FOUND: "{who} finds it, or something as good.",
}
_OUTCOMES = {
    ContestOutcome.LANDS: "The action lands.",
    ContestOutcome.RETALIATES: "Only {target} succeeds, and earns a free contest.",
    ContestOutcome.BOTH_FAIL: "Both fail, and nothing comes of it.",
    ContestOutcome.CANCELS: "Both succeed, so the actions cancel out.",
}


def narrate(events: Iterable[e.Event], *, secrets: bool = False) -> Iterator[PostLine]:
    for event in events:
        if isinstance(event, e.RoundBegan):
            yield PostLine("heading", f"Round {event.number}")
        elif text := _action(event) or _ending(event):
            yield PostLine("action", text)
        elif secrets or not is_secret(event):
            yield PostLine("detail", _result(event) or _harm(event))
            if is_secret(event):
                yield PostLine("detail", _FINDINGS[finding_of(event)].format(who=event.who))


def opening_text(events: Iterable[e.Event]) -> str:
    """The line that best says what a call was, if it gave any."""
    lines = sorted(narrate(events), key=lambda line: line.style != "action")
    return lines[0].text if lines else ""


def is_secret(event: e.Event) -> TypeGuard[e.Rolled]:
    return isinstance(event, e.Rolled) and event.secret


def _action(event: e.Event) -> str:
    """What somebody chose to do under the rules."""
    match event:
        case e.ContestBegan(who, target, stat, counter, free):
            contest = "takes the free contest" if free else "starts a contest"
            return f"{who} {contest} with {stat}; {target} counters with {counter}."
        case e.Acted(who, stat):
            return f"{who} takes a {stat} action." if stat else f"{who} takes an action."
        case e.Searched(who):
            return f"{who} searches. The GM rolls in secret."
        case e.Passed(who):
            return f"{who} passes."
        case e.Moved(who, distance):
            return f"{who} moves: the distance is now {distance}."
        case e.AbilityUsed(who, ability, effects):
            return f"{who} uses {ability}: {effects}." if effects else f"{who} uses {ability}."
        case e.Predicted(who, stat, right):
            result = ", and is right: the contest is won without a roll" if right else ""
            return f"{who} predicts {stat}{result}."
        case e.Ventured(who):
            return f"{who} makes it a venture."
        case e.Feinted(who, stat):
            return f"{who} feints, and tries {stat} instead."
        case e.ClashBegan(who):
            return f"{who} answers with a clash."
        case e.BreakTried(who, stat, to_beat):
            return f"{who} tries a clash break with {stat}, and must beat {to_beat}."
        case e.TraitStirred(who, trait, satisfied, modifier, maker):
            choice = f"{who} {'satisfies' if satisfied else 'resists'} “{trait}”"
            gambit = f"{maker} makes a gambit. " if maker else ""
            return f"{gambit}{choice}: {modifier:+} to the next roll."
        case e.GuessedWrong(who, guess, maker):
            guessing = f", guessing “{guess}”" if guess else ""
            return f"{maker} makes a gambit{guessing}. It has no effect on {who}."
        case e.ShookOff(who, injuries):
            return f"{who} shakes off {injuries_text(injuries)}."
        case e.Grew(who, gain, potential):
            return f"{who} trades potential, now {potential}, for {gain}."
    return ""


def _ending(event: e.Event) -> str:
    match event:
        case e.Retired(who):
            return f"{who} is retired."
        case e.Conceded(who):
            return f"{who} concedes."
        case e.FightEnded(winner, on_stamina):
            result = f"{winner} wins" if winner else "The fight is a draw"
            return f"{result} on stamina." if on_stamina else f"{result}."
    return ""


def _result(event: e.Event) -> str:
    match event:
        case e.Rolled():
            return _roll(event)
        case e.OrderDecided(first):
            return f"{first} acts first." if first else "A tie: both act at the same moment."
        case e.Stayed(who, distance):
            return f"{who} stays put: the distance is still {distance}."
        case e.ActionLost(who, condition):
            return f"{who} is {condition}, and loses the action."
        case e.VentureSucceeded():
            return "Nobody opposes the venture, so it succeeds."
        case e.Overpowered(who):
            return f"The venture beats {who}'s roll, which counts as a failure."
        case e.FeintFailed(who):
            return f"The feint fails: {who} takes the consequences of both actions."
        case e.ContestEnded(who, target, outcome):
            return _OUTCOMES[outcome].format(who=who, target=target)
        case e.ClashEnded(losers):
            verb = "loses" if len(losers) == 1 else "both lose"
            return f"{listed(losers)} {verb} the clash." if losers else "The clash is broken."
        case e.MomentumChanged(who, before, after, cause):
            return f"{who}: Momentum {signed(before)} to {signed(after)} ({cause})."
    return ""


def _harm(event: e.Event) -> str:
    match event:
        case e.StaminaChanged(who, before, after, cause):
            return f"{who}: stamina {before} to {after} ({cause})."
        case e.Hit(who, target, dealt, blocked, injuries):
            sum_ = f" ({dealt} less {blocked} blocked)" if blocked else ""
            return f"{who} hits {target} for {injuries_text(injuries)}{sum_}."
        case e.Harmed(who, injuries, cause):
            return f"{who} takes {injuries_text(injuries)} ({cause})."
        case e.Injured(who, place, major):
            if major:
                return f"{who}'s heavy injury ({place}) becomes major."
            return f"{who}'s light injuries add up to a heavy injury ({place})."
        case e.Healed(who, light, places):
            parts = [injuries_text(light)] * bool(light) + [f"an injury ({p})" for p in places]
            if not parts:
                return f"{who} has no injury that this can heal."
            return f"{who} is healed of {listed(parts)}."
        case e.Eased(who, place):
            return f"{who}'s major injury ({place}) heals, and is now a heavy one."
        case e.ConditionGained(who, condition, value, rounds, effect):
            lasting = f", for {counted(rounds, 'round')}" if rounds else ""
            return f"{who} is now {condition_text(condition, value)}{lasting}: {effect}."
        case e.ConditionEnded(who, condition):
            return f"{who} is no longer {condition}."
    raise AssertionError(event)


def condition_text(name: str, value: int) -> str:
    return name if value == 1 else f"{name} {value}"


def _roll(roll: e.Rolled) -> str:
    purpose = f" for being {roll.check}" if roll.check else ""
    text = f"{roll.who} rolls {roll.stat} {roll.rank}{purpose}: {roll.kept}"
    if len(roll.dice) > 1:
        text += f" (of {', '.join(map(str, roll.dice))})"
    if roll.modifiers:
        text += "".join(f", {size:+} {cause}" for cause, size in roll.modifiers)
        text += f" = {roll.total}"
    if roll.band is None:
        return f"{text}."
    return f"{text}. A {roll.band.label}{'' if roll.check else _TWISTS.get(roll.band, '')}."
