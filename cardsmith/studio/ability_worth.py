"""What an ability is worth in build points, measured in the background."""

from cardsmith.documents.diagnostics import InputError
from cardsmith.processes import Report
from cardsmith.studio.background import Background, progress_of
from cardsmith.studio.calls import Call, route
from cardsmith.studio.drafts import FileOrDraft, source_of
from cardsmith.studio.forms import Json
from cardsmith.studio.keys import key_of
from cardsmith.talos.api import talos_price
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.effects import effects_data
from cardsmith.talos.reports.pricing import ladder_lines, price_notes, price_sentence

_FIGHTS = 600


def worth_json(contestant: Contestant, ability: Ability) -> Json | None:
    """What the page needs to ask. A measurement holds for as long as `design` does."""
    if not ability.effects:
        return None
    abilities = [
        (each.name, each.cost, effects_data(each.effects)) for each in contestant.abilities
    ]
    techniques = [each.ability for each in contestant.techniques]
    build = (dict(contestant.stats), abilities, techniques)
    design = key_of((contestant.ruleset.identity, build, ability.name))
    return {"ability": ability.name, "design": design}


def _worth(call: Call) -> Background:
    asked = call.get("ability", str), call.get("fights", int, _FIGHTS)
    return Background(call, "prices", measure, source_of(call), *asked)


def measure(report: Report, source: FileOrDraft, ability: str, fights: int) -> Json:
    """One who has overspent can be measured too, since the cost is what is in question."""
    checked = source.check("contestant").checked
    if not isinstance(contestant := checked.value, Contestant):
        raise InputError(diagnostics=checked.diagnostics)
    pricing = talos_price(contestant, ability=ability, fights=fights, progress=progress_of(report))
    (price,) = pricing.abilities
    return {
        "verdict": price.verdict,
        "words": price_sentence(price),
        "notes": [*ladder_lines(price), *price_notes(pricing)],
    }


routes = [route("POST", "/api/contestant/worth", _worth)]
