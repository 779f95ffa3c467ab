"""The choices within a call, such as each side's stat, and which of them the engine would take."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cardsmith.talos.model.contestant import Ability, Technique
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Stat
from cardsmith.talos.play import calls
from cardsmith.talos.play.abilities import ability_of, destinations, mendable
from cardsmith.talos.play.calls import Action, Call
from cardsmith.talos.play.legal import gains, known_conditions, own_condition, refusal
from cardsmith.talos.play.state import Combatant, Fight, OpenContest

YES = "yes"


class Choice(NamedTuple):
    """`options` holds the whole call as it would be with each answer. An empty answer is none.

    `slot` is the call's field for the action that it belongs to, if it belongs to one.
    """

    slot: str
    key: str
    answer: str
    options: Mapping[str, Call]
    subject: str = ""  # which trait or injury, where there are several

    @property
    def name(self) -> str:
        return ".".join(filter(None, (self.slot, self.key, self.subject)))


def answered(fight: Fight, call: Call, answers: Mapping[str, str]) -> Call:
    """A legal call with as many of the answers, by their choices' names, as it can take."""
    whole = _answered(fight, call, answers, checked=False)
    return _answered(fight, call, answers, checked=True) if refusal(fight, whole) else whole


def legal_choices(fight: Fight, call: Call) -> Iterator[tuple[Choice, dict[str, str]]]:
    """Each choice with its legal options alone, and why each of the others is refused."""
    for choice in choices(fight, call):
        others = {key: other for key, other in choice.options.items() if key != choice.answer}
        barred = {key: why for key, other in others.items() if (why := refusal(fight, other))}
        legal = {key: other for key, other in choice.options.items() if key not in barred}
        yield choice._replace(options=legal), barred


def actors(fight: Fight, call: Call) -> dict[str, Combatant]:
    """Whose action each slot of the call holds, or could hold."""
    if isinstance(call, calls.Order):
        return dict(zip(("first", "second"), fight.sides, strict=True))
    slots = [slot for slot in ("action", "counter") if hasattr(call, slot)]
    side = fight.named(getattr(call, "who", fight.sides[0].name))
    return dict(zip(slots, (side, fight.other(side)), strict=False))


def changed(call: Any, slot: str, **changes: Any) -> Call:
    """The call with changes to the action in a slot, or with no slot to itself."""
    new: Call = replace(
        call, **{slot: replace(getattr(call, slot), **changes)} if slot else changes
    )
    return new


def choices(fight: Fight, call: Call) -> Iterator[Choice]:
    """Legal or not. Whether a choice arises depends only on those before it."""
    yield from _own_choices(fight, call)
    for slot, side in actors(fight, call).items():
        yield from _action_choices(fight, call, slot, side)


def _answered(fight: Fight, call: Call, answers: Mapping[str, str], *, checked: bool) -> Call:
    left = dict(answers)
    while choice := next((each for each in choices(fight, call) if each.name in left), None):
        new = choice.options.get(left.pop(choice.name), call)
        call = call if checked and refusal(fight, new) else new
    return call


def answer_of(value: Any) -> str:
    """A value as the answer to a choice."""
    return YES if value is True else "" if value is None or value is False else str(value)


def _holder(call: Call, slot: str) -> Any:
    return getattr(call, slot) if slot else call


def _among(call: Call, slot: str, key: str, values: Iterable[Any]) -> Choice:
    options = {answer_of(value): changed(call, slot, **{key: value}) for value in values}
    return Choice(slot, key, answer_of(getattr(_holder(call, slot), key)), options)


def _tick(call: Call, key: str) -> Choice:
    return _among(call, "", key, (False, True))


def _own_choices(fight: Fight, call: Call) -> Iterator[Choice]:
    match call:
        case calls.Contest():
            yield _tick(call, "harmless")
            yield _tick(call, "venture")
            if call.venture:
                yield _tick(call, "clash")
            yield _among(call, "", "predict", (None, *ACTION_STATS))
            if not call.clash:
                yield _tick(call, "counterattack")
        case calls.Act():
            yield _tick(call, "venture")
        case calls.Move():
            yield _tick(call, "away")
        case calls.Stir() | calls.Guess():
            yield from _stirring(fight.named(call.who), call)
        case calls.Grow():
            yield from _growing(fight.named(call.who), call)
        case calls.Afflict():
            yield from _afflicting(fight, call)
        case calls.Cure():
            yield _among(call, "", "condition", [c.name for c in fight.named(call.who).conditions])
        case calls.Hurt():
            yield from _aims(fight, call, "", fight.named(call.who))
        case calls.Heal():
            yield from _healing(fight, fight.named(call.who), call)
        case calls.Adjust():
            limit, most = fight.rules.momentum.limit, fight.rules.harm.stamina
            yield _among(call, "", "momentum", (None, *range(-limit, limit + 1)))
            yield _among(call, "", "stamina", (None, *range(most + 1)))
            yield _among(call, "", "distance", (None, *DISTANCES))


def _stirring(side: Combatant, call: calls.Stir | calls.Guess) -> Iterator[Choice]:
    stir = call if isinstance(call, calls.Stir) else calls.Stir(call.who, "", True, True)
    options: dict[str, Call] = {t.name: replace(stir, trait=t.name) for t in side.contestant.traits}
    if stir.gambit:
        options[""] = calls.Guess(call.who)
    yield Choice("", "stirred", stir.trait, options)
    if stir.trait:
        yield _tick(call, "satisfied")


def _growing(side: Combatant, call: calls.Grow) -> Iterator[Choice]:
    growth, contestant = call.growth, side.contestant
    kind = str(growth) if isinstance(growth, Stat) else type(growth).__name__.lower()
    yield Choice(
        "", "gain", kind, {k: replace(call, growth=g) for k, g in gains(contestant).items()}
    )
    if isinstance(growth, Technique):
        yield _among(call, "growth", "ability", [ability.name for ability in contestant.abilities])
    elif isinstance(growth, Ability):
        yield _among(call, "growth", "cost", range(1, contestant.stats[Stat.POTENTIAL].height + 1))


def _afflicting(fight: Fight, call: calls.Afflict) -> Iterator[Choice]:
    options = {name: calls.Afflict(call.who, name) for name in known_conditions(fight)}
    named = "" if call.effect else call.condition
    yield Choice("", "affliction", named, {**options, "": own_condition(call.who)})
    if effect := call.effect:
        yield _among(call, "effect", "check", (None, *ACTION_STATS))
        if effect.check:
            yield _among(call, "effect", "loses_action", (False, True))
        for stat in ACTION_STATS:
            rest = tuple(each for each in effect.stats if each != stat)
            ways = {"": rest, YES: (*rest, stat)}
            limited = {key: changed(call, "effect", stats=stats) for key, stats in ways.items()}
            yield Choice("effect", "only", answer_of(stat in effect.stats), limited, stat)


def _healing(fight: Fight, side: Combatant, call: calls.Heal) -> Iterator[Choice]:
    yield _among(call, "", "light", range(side.light + 1))
    hurt = [injury.place for injury in side.injuries]
    for place in dict.fromkeys(hurt):
        rest = tuple(each for each in call.places if each != place)
        counts = range(hurt.count(place) + 1)
        options = {str(n): replace(call, places=rest + (place,) * n) for n in counts}
        yield Choice("", "places", str(call.places.count(place)), options, place)
    regained = _among(call, "", "stamina", range(fight.rules.harm.stamina - side.stamina + 1))
    yield regained._replace(key="regained")


def _action_choices(fight: Fight, call: Call, slot: str, side: Combatant) -> Iterator[Choice]:
    action: Action | None = getattr(call, slot)
    if not isinstance(call, calls.Order | calls.Search):
        yield _stats(fight, call, slot, side)
    if action is None:
        if isinstance(call, calls.Act):
            yield from (each._replace(slot=slot) for each in _means(fight, call, "", side))
        return
    venture = getattr(call, "clash" if slot == "counter" else "venture", False)
    if side.injuries and not venture:
        yield _among(call, slot, "uses", ("", *(injury.place for injury in side.injuries)))
    if isinstance(call, calls.Order):
        return
    yield from _means(fight, call, slot, side)
    if _may_hit(fight, call, side):
        yield from _aims(fight, call, slot, fight.other(side))
    yield _among(call, slot, "shake_off", range(side.light + 1))
    for trait in side.contestant.traits:
        yield _trait(call, slot, action, trait.name)


def _stats(fight: Fight, call: Any, slot: str, side: Combatant) -> Choice:
    action: Action | None = getattr(call, slot)
    # A new answer to a feint begins with the old one's ability, which may be what reaches.
    held = fight.open.effort_of(side).ability if isinstance(fight.open, OpenContest) else None
    options: dict[str, Call] = {}
    for stat in ACTION_STATS:
        new = (
            replace(action, stat=stat)
            if action
            else Action(stat, ability=held.name if held else "")
        )
        # An act names its ability itself only while it has no roll.
        plain = calls.Act(call.who, venture=call.venture) if isinstance(call, calls.Act) else call
        options[str(stat)] = replace(plain, **{slot: new})
    if isinstance(call, calls.Act) or (isinstance(call, calls.Feint) and slot == "counter"):
        options[""] = changed(call, "", **{slot: None})
    return Choice(slot, "stat", str(action.stat) if action else "", options)


def _means(fight: Fight, call: Call, slot: str, side: Combatant) -> Iterator[Choice]:
    """The ability or technique, and whatever its effects leave to the user."""
    holder, contestant = _holder(call, slot), side.contestant
    technique = getattr(holder, "technique", "")
    none = {"ability": "", "move_to": None, "mend": (), **({"technique": ""} if slot else {})}
    ways = {"": none}
    ways |= {f"ability {a.name}": none | {"ability": a.name} for a in contestant.abilities}
    if slot:
        ways |= {f"technique {t.name}": none | {"technique": t.name} for t in contestant.techniques}
    answer = (
        f"technique {technique}" if technique else holder.ability and f"ability {holder.ability}"
    )
    yield Choice(slot, "means", answer, {k: changed(call, slot, **way) for k, way in ways.items()})
    ability = ability_of(side, Action(Stat.POWER, technique=technique, ability=holder.ability))
    if ability is None or isinstance(call, calls.Search):
        return
    if ability.effects.moves:
        yield _among(call, slot, "move_to", (None, *destinations(fight, ability)))
    if ability.effects.heals:
        places = {place: changed(call, slot, mend=(place,)) for place in mendable(side)}
        first = next(iter(holder.mend), "")
        yield Choice(slot, "mend", first, {"": changed(call, slot, mend=()), **places})


def _may_hit(fight: Fight, call: Call, side: Combatant) -> bool:
    contest = fight.open.call if isinstance(fight.open, OpenContest) else call
    if not isinstance(contest, calls.Contest):
        return False
    if side is fight.named(contest.who):
        return not contest.harmless
    return contest.counterattack or contest.clash


def _aims(fight: Fight, call: Call, slot: str, target: Combatant) -> Iterator[Choice]:
    """Where the first heavy injury goes and, once that is said, any others."""
    places = ("", *fight.rules.harm.places, *(injury.place for injury in target.injuries))
    aim = _holder(call, slot).aim
    for index, key in enumerate(("aim", "second_aim")[: len(aim) + 1]):
        aims = {place: tuple(filter(None, (*aim[:index], place))) for place in places}
        options = {place: changed(call, slot, aim=each) for place, each in aims.items()}
        yield Choice(slot, key, aim[index] if aim[index:] else "", options)


def _trait(call: Call, slot: str, action: Action, trait: str) -> Choice:
    held = {"satisfies": action.satisfies, "resists": action.resists}
    rest = {way: tuple(each for each in names if each != trait) for way, names in held.items()}
    options = {"": changed(call, slot, **rest)}
    options |= {way: changed(call, slot, **rest | {way: (*rest[way], trait)}) for way in held}
    return Choice(slot, "trait", next((w for w in held if trait in held[w]), ""), options, trait)
