"""The form for the next call of a fight. It only words what `talos.play` finds legal."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.studio.desk_blanks import blanks, filled
from cardsmith.studio.desk_choices import choice_field
from cardsmith.studio.desk_fields import Field
from cardsmith.studio.forms import Json, option
from cardsmith.talos.play import calls
from cardsmith.talos.play.choices import actors, answer_of, answered, choices, legal_choices
from cardsmith.talos.play.legal import Offer, offers, trial
from cardsmith.talos.play.state import Fight
from cardsmith.talos.play.turns import may_retaliate
from cardsmith.talos.reports.chances import call_chances
from cardsmith.words import percent, quoted

# Each sort's name, and the words on its button. The first that is legal is offered first.
_TURNS = {
    "accept": ("Nobody feints", "Let the rolls stand"),
    "feint": ("Feint", "Roll the feint"),
    "clash": ("Clash on", "Roll the clash"),
    "break": ("Clash break", "Roll the break"),
    "order": ("Who is first?", "Roll speed"),
    "contest": ("Contest", "Roll the contest"),
    "act": ("Act", "Enter the action"),
    "search": ("Search", "Roll in secret"),
    "move": ("Move", "Enter the move"),
    "pass": ("Pass", "Enter the pass"),
    "grow": ("Grow", "Trade potential"),
    "gambit": ("Gambit", "Enter the gambit"),
}
_RULINGS = {
    "trait": ("Stir an impulse or goal", "Stir it"),
    "condition": ("Give a condition", "Give it"),
    "cure": ("End a condition", "End it"),
    "hurt": ("Hurt", "Enter the injuries"),
    "heal": ("Heal", "Enter the healing"),
    "set": ("Set Momentum, stamina or distance", "Set them"),
    "concede": ("Concede", "Concede the fight"),
    "stop": ("Stop, so that more stamina wins", "Stop the fight"),
}
_SORTS = _TURNS | _RULINGS
# For the sorts whose names do not say what they do.
_ABOUT = {
    "accept": "The rolls wait, because a side that failed may still feint.",
    "feint": "A side that failed rolls again, with another stat.",
    "act": "An action that nobody opposes, such as healing or a climb. It takes the turn.",
    "search": "It takes the turn. The roll and its result are shown to you alone.",
    "grow": "Trades potential for growth. Enter the venture or clash next.",
    "gambit": "The opponent guesses at an impulse or goal. If the guess is right, "
    "choose the trait: the post then names it.",
    "trait": "The story stirs it, with no gambit. The post names it.",
}
_WHOM = {"gambit": "Against"}
_ROLES = {"action": "acts", "counter": "answers"}


class CallForm:
    """The call that some answers come to. One that is not on offer is left at its default."""

    def __init__(self, fight: Fight, answers: Mapping[str, Any]) -> None:
        self._fight, self._answers = (
            fight,
            {key: answer_of(value) for key, value in answers.items()},
        )
        self._offers = sorted(offers(fight), key=_place)
        if not self._offers:
            raise InputError("the fight is over")
        sorts = [each for each in self._offers if each.sort == self._answers.get("call")]
        sorts = sorts or [each for each in self._offers if each.sort == _likeliest(self._offers)]
        self._offer = next((e for e in sorts if e.who == self._answers.get("who")), sorts[0])
        self._chosen = answered(fight, self._offer.call, self._answers)
        self._blanks = list(blanks(fight, self._chosen))
        self.call, self.problem = self._chosen, ""
        try:
            self.call = filled(self._chosen, self._blanks, self._answers)
            if not trial(fight, self.call) and isinstance(self.call, calls.Heal | calls.Adjust):
                self.problem = "so far this changes nothing"
        except InputError as error:
            self.problem = error.message

    def passed_over(self) -> str:
        """Words for an answer that is not on offer, if there is one."""
        taken = {each.name: each.answer for each in choices(self._fight, self._chosen)}
        for name, answer in {"call": self._offer.sort, "who": self._offer.who, **taken}.items():
            if (given := self._answers.get(name, answer)) != answer:
                return f"{quoted(given)} is not on offer for '{name}' now"
        return ""

    def as_json(self) -> Json:
        fight, sort = self._fight, self._offer.sort
        fields = [
            choice_field(fight, self._chosen, choice, barred)
            for choice, barred in legal_choices(fight, self._chosen)
        ]
        fields += [blank.field for blank in self._blanks]
        on_offer = dict.fromkeys(each.sort for each in self._offers)
        return {
            "call": sort,
            "turns": [option(each, _TURNS[each][0]) for each in on_offer if each in _TURNS],
            "rulings": [option(each, _RULINGS[each][0]) for each in on_offer if each in _RULINGS],
            "about": _ABOUT.get(sort, ""),
            "groups": self._groups([self._who(), *fields]),
            "odds": [
                {"words": words, "figure": percent(p), "share": float(p), "exact": str(p)}
                for words, p in ([] if self.problem else call_chances(fight, self.call))
            ],
            "problem": self.problem,
            "button": _SORTS[sort][1],
        }

    def _who(self) -> Field | None:
        sort, who = self._offer.sort, self._offer.who

        def label(name: str) -> str:
            free = sort == "contest" and may_retaliate(self._fight, self._fight.named(name))
            return f"{name}, with the free contest" if free else name

        names = [each.who for each in self._offers if each.sort == sort and each.who]
        options = [option(name, label(name)) for name in names]
        about = {"value": who, "options": options}
        return (
            Field("", "who", "radios", _WHOM.get(sort, "Who"), about, place=-9)
            if len(names) > 1
            else None
        )

    def _groups(self, fields: list[Field | None]) -> list[Json]:
        """The call's own fields, then each side's."""
        sides = actors(self._fight, self._chosen)
        held: dict[str, list[Field]] = defaultdict(list)
        for field in sorted(filter(None, fields), key=lambda each: each.place):
            held[field.slot if field.slot in sides else ""].append(field)
        titles = {slot: f"{side.name} {_ROLES.get(slot, 'rolls')}" for slot, side in sides.items()}
        if not sides and self._who() is None:
            titles[""] = f"{_WHOM.get(self._offer.sort, '')} {self._offer.who}".strip()
        return [
            {
                "slot": slot,
                "title": titles.get(slot, ""),
                "folded": _folded(held[slot]),
                "fields": [self._json(each) for each in held[slot] if not each.rare],
                "more": [self._json(each) for each in held[slot] if each.rare],
            }
            for slot in ("", *sides)
            if held[slot] or titles.get(slot)
        ]

    def _json(self, field: Field) -> Json:
        head = {"control": field.control, "keys": [field.name], "label": field.label}
        return {**head, "value": self._answers.get(field.name) or None, **field.about}


def _folded(fields: list[Field]) -> str:
    """Words for the fields that are folded away."""
    names = [each.name for each in fields if each.rare]
    if any(".trait." in name for name in names):
        return "Traits, dice and more"
    if any(name.startswith("growth.") for name in names):
        return "Its effects"
    return "Dice and more" if any(name.endswith("roll") for name in names) else "More"


def _place(offer: Offer) -> int:
    return list(_SORTS).index(offer.sort)


def _likeliest(offers: list[Offer]) -> str:
    """Somebody who is out of range most likely moves."""
    first = offers[0]
    stranded = isinstance(first.call, calls.Contest) and first.call.harmless
    return "move" if stranded and any(each.sort == "move" for each in offers) else first.sort
