"""The builder's form for a Law of Talos contestant."""

from collections.abc import Iterator

from cardsmith.documents.source import KeyPath
from cardsmith.studio.ability_form import effect_fields
from cardsmith.studio.ability_worth import worth_json
from cardsmith.studio.forms import Form, Json, entries, group, option, purse, recorder, row, section
from cardsmith.studio.portraits import framed_picture_field
from cardsmith.talos.growing import RECORD_KINDS
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.contestant_data import unsaid_basis
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.names import find
from cardsmith.talos.model.terms import Rank, Stat
from cardsmith.words import counted, label_of


def contestant_form(form: Form, contestant: Contestant) -> Json:
    ledger = ledger_of(contestant)
    identity = [
        *(form.field("text", (key,)) for key in ("name", "player")),
        form.rules_field(),
        *(form.field("prose", (key,)) for key in ("wish", "description")),
        framed_picture_field(form, ("portrait",)),
        form.field("check", ("may_die",), "May be killed", hint="It is its creator’s word."),
        form.copies_field(),
    ]
    sections = [
        section("Who", group(identity)),
        section("Stats", group(_stats(form, contestant), ("stats",))),
        section("Powers", _abilities(form, contestant), _techniques(form, contestant)),
        section(
            "Character",
            _named(form, "impulses", "impulse"),
            _named(form, "goals", "goal"),
            note="These are free.",
        ),
        section(
            "Company and machines",
            _familiar(form),
            _named(form, "squad", "member"),
            _machines(form),
            note="These are free. A squad or a familiar helps, and never harms the opponent.",
            closed=not any(form.value((key,)) for key in ("familiar", "squad", "machines")),
        ),
        section(
            "Growth",
            _growth(form, contestant),
            recorder("grown_in", "Saved fight or tournament", "Take its growth", RECORD_KINDS),
            note=f"What potential has bought. It is now {contestant.stats[Stat.POTENTIAL]}.",
            closed=not form.places(("growth",)),
        ),
    ]
    points = purse("Build points", ledger.points_left, ledger.points, section="Stats")
    return {"purses": [points], "sections": sections}


def _points(cost: int) -> str:
    return f"gives {-cost}" if cost < 0 else counted(cost, "point") if cost else "free"


def _stats(form: Form, contestant: Contestant) -> Iterator[Json]:
    ranks = contestant.rules.ranks
    options = [option(rank, rank, _points(ranks[rank].cost)) for rank in Rank]
    for stat, rank in contestant.build.stats.items():
        yield form.field(
            "radios",
            ("stats", stat.value),
            value=rank,
            options=options,
            price=_points(ranks[rank].cost),
            hint=form.about("stats", stat.value),
        )


def _row(form: Form, at: KeyPath, noun: str, *fields: Json, price: str = "") -> Json:
    name, text = form.field("text", (*at, "name")), form.field("prose", (*at, "text"), "Notes")
    return row(at, name["value"] or noun, [name, *fields, text], price)


def _new(form: Form, key: str, noun: str, **more: int) -> list[Json]:
    return [option({"name": form.new_name((key,), noun), **more}, noun)]


def _with_effects(form: Form, contestant: Contestant, entry: Json) -> Json:
    """An ability's row, whose first field is its name."""
    name = entry["fields"][0]["value"]
    ability = next((each for each in contestant.abilities if each.name == name), None)
    fields = [*entry["fields"], *effect_fields(form, entry["keys"], contestant.rules)]
    return {**entry, "fields": fields, "worth": ability and worth_json(contestant, ability)}


def _abilities(form: Form, contestant: Contestant) -> Json:
    rows = (
        _with_effects(
            form,
            contestant,
            _row(form, at, "ability", form.field("number", (*at, "cost"), "Points")),
        )
        for at in form.places(("abilities",))
    )
    new = _new(form, "abilities", "ability", cost=contestant.rules.build.min_ability_cost)
    return entries(("abilities",), "Abilities", "ability", rows, new)


def _builds_on(form: Form, at: KeyPath, contestant: Contestant) -> Json:
    """A technique from creation can build only on an ability from creation."""
    created = at[0] == "techniques"
    abilities = contestant.build.abilities if created else contestant.abilities
    names = list(dict.fromkeys(ability.name for ability in abilities))
    unsaid, typed = unsaid_basis(abilities) if created else "", form.value((*at, "ability"))
    return form.field(
        "select",
        (*at, "ability"),
        "Builds on",
        options=[option(name, name) for name in names],
        value=(find(typed, names) or typed) if typed else unsaid or None,
        blank="" if unsaid else "No ability",
    )


def _techniques(form: Form, contestant: Contestant) -> Json:
    price = _points(contestant.rules.build.technique_cost)
    rows = (
        _row(form, at, "technique", _builds_on(form, at, contestant), price=price)
        for at in form.places(("techniques",))
    )
    new = _new(form, "techniques", "technique")
    return entries(("techniques",), "Techniques", "technique", rows, new)


def _familiar(form: Form) -> Json:
    held = form.value(("familiar",))
    name = held if isinstance(held, str) else form.value(("familiar", "name"))
    fields = [form.field("text", ("familiar", "name"), "Its name", value=name)]
    fields += [form.field("prose", ("familiar", "text"), "Notes")] * bool(held)
    return group(fields, ("familiar",), "Familiar")


def _machines(form: Form) -> Json:
    def parts(at: KeyPath) -> Iterator[Json]:
        return (form.field("number", (*at, key), default=1) for key in ("boilers", "gas_tanks"))

    rows = (_row(form, at, "machine", *parts(at)) for at in form.places(("machines",)))
    new = _new(form, "machines", "machine")
    return entries(("machines",), "Steam machines", "machine", rows, new)


def _named(form: Form, key: str, noun: str) -> Json:
    rows = (_row(form, at, noun) for at in form.places((key,)))
    return entries((key,), label_of(key), noun, rows, _new(form, key, noun))


def _growth(form: Form, contestant: Contestant) -> Json:
    stats = [option(stat, label_of(stat)) for stat in Stat if stat != Stat.POTENTIAL]

    def gain(at: KeyPath) -> Json:
        held = form.value(at) or {}
        text = form.field("prose", (*at, "text"), "Notes")
        if "stat" in held:
            return row(at, "A rank", [form.field("select", (*at, "stat"), options=stats)])
        if "technique" in held or form.document.faulty(*at, "technique"):
            name = form.field("text", (*at, "technique"), required=True)
            return row(at, "A technique", [name, _builds_on(form, at, contestant), text])
        price = "ranks" if isinstance(held.get("ranks"), int) else "cost"
        bounds = {"min": 1, "max": Rank.A.height}
        ranks = form.field("number", (*at, price), "Ranks of potential", default=1, **bounds)
        fields = [form.field("text", (*at, "ability")), ranks, text]
        return _with_effects(form, contestant, row(at, "An ability", fields))

    additions = [
        *(option({"stat": stat["value"]}, f"A rank of {stat['value']}") for stat in stats),
        option(
            {"technique": form.new_name(("growth",), "new-technique", "technique")}, "A technique"
        ),
        option({"ability": form.new_name(("growth",), "new-ability", "ability")}, "An ability"),
    ]
    return entries(("growth",), "Gains", "gain", map(gain, form.places(("growth",))), additions)
