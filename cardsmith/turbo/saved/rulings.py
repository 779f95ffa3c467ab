"""What the GM's rulings do to a fight, at whatever point it stands."""

from collections.abc import Mapping, Sequence

from cardsmith.documents.arguments import within
from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.encounter import SIDES
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.play import turns
from cardsmith.turbo.play.attack import among_standing
from cardsmith.turbo.play.conditions import MAX_MODIFIER
from cardsmith.turbo.play.fight_events import Ruled
from cardsmith.turbo.rules.pools import require_rollable
from cardsmith.turbo.saved import entries
from cardsmith.turbo.saved.entries import Modifier, Ruling, Seat
from cardsmith.turbo.saved.sitting import Sitting, corner_for
from cardsmith.words import listed, quoted, suggest


def rule(sitting: Sitting, ruling: Ruling, fighters: Mapping[str, Fighter]) -> Ruled:
    """Apply a ruling and go on to the next question. After an `InputError`, drop the sitting."""
    sitting.waiting()
    told = Ruled(ruling.verb, *_apply(sitting, ruling, fighters))
    ring, state = sitting.ring, sitting.fight.state
    ring.tell(told)
    if isinstance(ruling, entries.End):
        winner = SIDES.index(ruling.winner) if ruling.winner in SIDES else None
        turns.end(ring, state, "ruling", winner)
    elif turns.decided(ring):
        reason = "knock-out" if isinstance(ruling, entries.Life) else "ruling"
        turns.end(ring, state, reason, turns.leader(ring))
    elif isinstance(ruling, entries.Order):
        _reorder(sitting, told.fighters)
    else:
        _reconsider(sitting)
    sitting.go_on()
    return told


def _apply(
    sitting: Sitting, ruling: Ruling, fighters: Mapping[str, Fighter]
) -> tuple[tuple[str, ...], str]:
    """Whom it concerns, and the ruling in words."""
    match ruling:
        case entries.Seats():
            return ruling.fighters, _seat(sitting, ruling)
        case entries.Order():
            order = _whole_order(sitting, ruling.fighters)
            return order, f"the turn order is {', then '.join(order)}"
        case entries.Life():
            return (ruling.who,), _set_life(sitting, ruling)
        case entries.Spirit(who, spirit):
            corner = sitting.corner(who)
            within(spirit, 0, corner.fighter.stats.spirit, f"{who}'s spirit")
            words, corner.spirit = f"{who}'s spirit goes from {corner.spirit} to {spirit}", spirit
            return (who,), words
        case entries.Modify(who, dice, why, once, also):
            names, modifier = (who, *also), Modifier(who, dice, why, once)
            for name in names:
                _modify(sitting, modifier._replace(who=name))
            gets = "each get" if also else "gets"
            whom = _in_brief(sitting, names, everyone="the fighters")
            return names, f"{whom} {gets} {modifier.words}"
        case entries.Unmodify(who, reason, also):
            return (who, *also), "; ".join(_unmodify(sitting, n, reason) for n in (who, *also))
        case entries.Out(who):
            if not sitting.corner(who).standing:
                raise InputError(f"{who} is out already")
            sitting.corner(who).left = True
            return (who,), f"{who} is taken out of the fight"
        case entries.Join(members):
            return tuple(member.name for member in members), _join(sitting, members, fighters)
    return (), "the fight is ended"


def _seat(sitting: Sitting, ruling: entries.Seats) -> str:
    if not (ruling.plays or ruling.rolls):
        raise InputError("say who plays, who rolls, or both")
    for name in ruling.fighters:
        plays, rolls = sitting.seats[sitting.corner(name).name]
        sitting.seats[name] = Seat(ruling.plays or plays, ruling.rolls or rolls)
    deeds = [f"the {ruling.plays} plays"] if ruling.plays else []
    deeds += [f"{'the ' * (ruling.rolls == 'table')}{ruling.rolls} rolls for"] * bool(ruling.rolls)
    return f"{' and '.join(deeds)} {_in_brief(sitting, ruling.fighters)}"


def _in_brief(sitting: Sitting, names: Sequence[str], everyone: str = "everyone") -> str:
    """`the foes` for the whole of that side. A duel's fighters, and a lone one, are named."""
    corners = sitting.fight.corners
    if len(corners) > 2 and len(names) > 1:
        if set(names) == set(corners):
            return everyone
        for team, side in enumerate(SIDES):
            if set(names) == {name for name, corner in corners.items() if corner.team == team}:
                return f"the {side}"
    return listed(names)


def _set_life(sitting: Sitting, ruling: entries.Life) -> str:
    corner, name = sitting.corner(ruling.who), ruling.who
    life = within(ruling.to, 0, corner.fighter.stats.life, f"{name}'s life")
    words = f"{name}'s life goes from {corner.life} to {life}"
    if ruling.by and (life or sitting.corner(ruling.by).team == corner.team):
        raise InputError(f"only an opponent can knock {name} out, and only at a life of 0")
    if life:
        words += f", and {name} is back in the fight" * (not corner.standing)
        corner.felled_by, corner.left = "", False
    elif corner.life or ruling.by:
        words += f", and {name} is knocked out" + f" by {ruling.by}" * bool(ruling.by)
        corner.felled_by, corner.left = ruling.by, False
    corner.life = life
    return words


def _modify(sitting: Sitting, modifier: Modifier) -> None:
    corner = sitting.corner(modifier.who)
    if not modifier.dice:
        raise InputError("a modifier of 0 dice changes nothing")
    for dice in (modifier.dice, corner.conditions.modifier + modifier.dice):
        within(dice, -MAX_MODIFIER, MAX_MODIFIER, f"{corner.name}'s modifiers")
    sitting.set_modifiers([*sitting.modifiers, modifier])
    require_rollable(list(sitting.fight.corners.values()))


def _unmodify(sitting: Sitting, who: str, why: str | None) -> str:
    name = sitting.corner(who).name
    own = [modifier for modifier in sitting.modifiers if modifier.who == name]
    if not own:
        raise InputError(f"{name} has no modifier")
    if not (gone := [modifier for modifier in own if modifier.is_for(why)]):
        reasons = [modifier.why for modifier in own if modifier.why]
        fix = suggest(why or "", reasons) if reasons else "give no reason, to take them all off"
        raise InputError(f"{name} has no modifier for {quoted(why or '')}; {fix}")
    sitting.set_modifiers([modifier for modifier in sitting.modifiers if modifier not in gone])
    require_rollable(list(sitting.fight.corners.values()))
    return f"{name} no longer gets {listed(modifier.words for modifier in gone)}"


def _join(
    sitting: Sitting, members: Sequence[entries.Arrival], fighters: Mapping[str, Fighter]
) -> str:
    state = sitting.fight.state
    for member in members:
        state.corners[member.name] = corner_for(member, fighters, list(state.corners.values()))
        sitting.seat(member)
    require_rollable(list(state.corners.values()))
    names = tuple(member.name for member in members)
    state.order, state.next_order = (o and o + names for o in (state.order, state.next_order))
    sides = listed(dict.fromkeys(member.side for member in members))
    return f"{listed(names)} {'join' if names[1:] else 'joins'} the {sides}"


def _whole_order(sitting: Sitting, first: Sequence[str]) -> tuple[str, ...]:
    for name in first:
        if first.count(sitting.corner(name).name) > 1:
            raise InputError(f"{name} is named twice in the turn order")
    state = sitting.fight.state
    return tuple(dict.fromkeys((*first, *(state.next_order or state.order or state.corners))))


def _reorder(sitting: Sitting, order: tuple[str, ...]) -> None:
    """Nobody gains or loses a turn: those who have yet to act this round do so in the new order."""
    state = sitting.fight.state
    if not state.order:
        state.order, sitting.given = order, ()
    elif (state.round, state.turn) == (1, 0) and state.decision and not state.attack:
        # The first turn has only been announced.
        state.corners[state.order[0]].turns -= 1
        state.order, state.next_order, state.round, state.turn = order, (), 0, -1
        state.decision = None
    else:
        done = state.order[: state.turn + 1]
        state.order, state.next_order = tuple(dict.fromkeys((*done, *order))), order
        return
    turns.begin_turn(sitting.ring, state)


def _reconsider(sitting: Sitting) -> None:
    """Drop whatever waits for a fighter who is now out. An attack's question is put afresh."""
    state = sitting.fight.state
    if state.attack:
        state.attack, state.decision = among_standing(state.attack, state.corners), None
        if state.attack is None:
            sitting.held = None
    if state.decision and not state.corners[state.decision.fighter].standing:
        state.decision = None
    if sitting.held and not state.corners[sitting.held[0]].standing:
        sitting.held = None
