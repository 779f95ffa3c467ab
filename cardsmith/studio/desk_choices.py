"""The words and the control for each choice within a call."""

from collections.abc import Mapping

from cardsmith.studio.desk_fields import Field
from cardsmith.studio.forms import Control, option
from cardsmith.talos.model.effects import effects_text
from cardsmith.talos.model.injuries import injuries_text
from cardsmith.talos.model.terms import Stat, signed
from cardsmith.talos.play.abilities import ability_of
from cardsmith.talos.play.calls import Act, Action, Call
from cardsmith.talos.play.choices import YES, Choice, actors
from cardsmith.talos.play.legal import known_conditions
from cardsmith.talos.play.state import Combatant, Fight
from cardsmith.words import capitalized

# By a choice's key: its control, its label, and the words for answers that need some.
_WORDS: dict[str, tuple[Control, str, Mapping[str, str]]] = {
    "stat": ("radios", "Stat", {"": "No roll"}),
    "means": ("select", "Using", {"": "None"}),
    "move_to": ("select", "Moves to", {"": "As close as it can"}),
    "mend": ("select", "Heals first", {"": "The worst injury"}),
    "uses": ("radios", "Uses a hurt place", {"": "No"}),
    "aim": ("select", "Aims at", {"": "Anywhere"}),
    "second_aim": ("select", "Further heavy injuries", {"": "The same place"}),
    "shake_off": ("select", "Shakes off", {}),
    "trait": ("radios", "{}", {"": "Not stirred"}),
    "harmless": ("check", "Harmless, as a grab or a race is", {}),
    "venture": ("check", "Venture", {}),
    "clash": ("check", "Clash", {}),
    "predict": ("select", "Predicts", {"": "Nothing"}),
    "counterattack": ("check", "Strikes back", {}),
    "away": ("radios", "Which way", {"": "Closer", YES: "Away"}),
    "stirred": ("radios", "Impulse or goal", {"": "A wrong guess"}),
    "satisfied": ("radios", "The player", {"": "Resists it", YES: "Satisfies it"}),
    "gain": ("select", "Gains", {"technique": "A new technique", "ability": "A new ability"}),
    "ability": ("select", "Builds on", {}),
    "cost": ("select", "Ranks of potential", {}),
    "affliction": ("select", "Condition", {"": "One of your own"}),
    "condition": ("radios", "Condition", {}),
    "check": ("select", "Must roll before each action", {"": "Nothing"}),
    "loses_action": ("radios", "If that fails", {"": "A penalty", YES: "The action is lost"}),
    "only": ("check", "Only for {}", {}),
    "light": ("select", "Light injuries", {}),
    "places": ("select", "Injuries at the {}", {}),
    "regained": ("select", "Stamina given back", {}),
    "momentum": ("select", "Momentum", {"": "As it is"}),
    "stamina": ("select", "Stamina", {"": "As it is"}),
    "distance": ("select", "Distance", {"": "As it is"}),
}
_PLACES = {"affliction": -2, "stat": -2, "means": -1, "aim": -1, "uses": 1}
_RARE = ("second_aim", "trait", "harmless", "counterattack", "only")
# The contest's own choices, shown with the side that makes them.
_MADE_BY = {
    **dict.fromkeys(("harmless", "venture"), "action"),
    **dict.fromkeys(("clash", "predict", "counterattack"), "counter"),
}


def choice_field(
    fight: Fight, call: Call, choice: Choice, barred: Mapping[str, str]
) -> Field | None:
    """None if there is nothing to choose, and nothing to say."""
    control, label, words = _WORDS[choice.key]
    slot = _MADE_BY.get(choice.key, choice.slot)
    side = actors(fight, call).get(slot)
    hint = _hint(fight, side, choice, barred)
    if len(choice.options) < 2 and choice.answer in ("", "0") and not hint and control != "radios":
        return None
    if choice.key == "stat" and not isinstance(call, Act):
        words = {"": "The roll stands"}
    options = [option(key, words.get(key) or _label(side, choice, key)) for key in choice.options]
    value = bool(choice.answer) if control == "check" else choice.answer
    about = {"value": value, "options": options, "hint": hint}
    # What the rules leave no choice in must not be missed.
    rare = choice.key in _RARE and not (control == "check" and len(options) < 2)
    return Field(
        slot,
        choice.name,
        control,
        label.format(choice.subject),
        about,
        rare,
        _PLACES.get(choice.key, 0),
    )


def _label(side: Combatant | None, choice: Choice, answer: str) -> str:
    if choice.key == "stat" and side:
        action: Action = getattr(choice.options[answer], choice.slot)
        rank = side.contestant.using(ability_of(side, action)).stats[Stat(answer)]
        return f"{capitalized(answer)} {rank}"
    if choice.key == "means":
        kind, _, name = answer.partition(" ")
        return f"{name} ({kind})"
    if choice.key == "shake_off":
        return injuries_text(int(answer)) if int(answer) else "Nothing"
    if choice.key == "gain":
        return f"A rank of {answer}"
    return signed(int(answer)) if choice.key == "momentum" else capitalized(answer)


def _hint(fight: Fight, side: Combatant | None, choice: Choice, barred: Mapping[str, str]) -> str:
    if choice.key == "affliction" and choice.answer:
        return f"{capitalized(known_conditions(fight)[choice.answer].describe())}."
    if choice.key != "means" or side is None:
        return ""
    kind, _, name = choice.answer.partition(" ")
    used = (
        Action(Stat.POWER, technique=name)
        if kind == "technique"
        else Action(Stat.POWER, ability=name)
    )
    ability = ability_of(side, used)
    does = ability and (effects_text(ability.effects, fight.rules) or ability.text.rstrip("."))
    left_out = [key.partition(" ")[2] for key in barred if key.startswith("ability ")]
    reach = f"out of range: {', '.join(left_out)}" if left_out else ""
    return " ".join(f"{capitalized(part)}." for part in (does, reach) if part)
