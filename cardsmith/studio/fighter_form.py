"""The builder's form for a Turbo fighter or NPC."""

from collections.abc import Iterator, Mapping

from cardsmith.documents.source import KeyPath
from cardsmith.studio.fighter_lists import entry_list, weapon_list
from cardsmith.studio.forms import Form, Json, group, purse, recorder, section
from cardsmith.studio.portraits import framed_picture_field
from cardsmith.turbo.art.wording import taunt_effect
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.symbols import Side


def fighter_form(form: Form, fighter: Fighter) -> Json:
    def listing(*keys: str) -> Json:
        return (weapon_list if keys[-1] == "weapons" else entry_list)(form, keys, fighter)

    def note(text: str) -> str:
        return "" if fighter.npc else text

    sections = [
        section("Who", group(_identity(form, fighter)), group(_style(form), ("style",))),
        section(
            "Stats",
            group(_body(form, fighter)),
            group(_stats(form, fighter), ("stats",)),
            note=note("Fate left here passes on to skills, and from there to equipment."),
        ),
        section(
            "Traits",
            group(_traits(form, fighter), ("traits",)),
            note="A taunt rolls one of these." + note(" They have fate of their own."),
        ),
        section(
            "Skills",
            *map(listing, ("disadvantages", "advantages", "skills")),
            note=note("Disadvantages give fate. Where the rules give no price, the GM sets it."),
        ),
        section("Equipment", listing("weapons"), listing("items")),
        section("Score", *_wins(fighter), group([_score(form, fighter)], ("score",))),
        section(
            "Advances",
            group(_advances(form, fighter), ("advances",), "Points bought since creation"),
            *(listing("advances", key) for key in ("advantages", "skills", "weapons", "items")),
            note="What has been bought since creation, at the later prices.",
            closed=not (form.value(("advances",)) or form.value(("score",))),
        ),
    ]
    return {"purses": list(_purses(fighter)), "sections": sections}


def _purses(fighter: Fighter) -> Iterator[Json]:
    if fighter.npc:
        yield purse("Fate spent", fighter.ledger.spent, section="Stats")
        yield purse("Score", fighter.score, section="Score")
        return
    for stage in fighter.ledger.stages:
        title = stage.name.title()
        yield purse(title, stage.left, stage.available, section=title)


def _price(fighter: Fighter, keys: KeyPath) -> str:
    """What the ledger says that a field costs, or gives."""
    lines = (line for stage in fighter.ledger.stages for line in (*stage.income, *stage.spending))
    fate = sum(line.fate for line in lines if line.key_path == keys)
    return "" if not fate else f"gives {fate}" if fate > 0 else f"{-fate} fate"


def _identity(form: Form, fighter: Fighter) -> Iterator[Json]:
    for key in ("name", "gender") if fighter.npc else ("name", "player", "gender"):
        yield form.field("text", (key,))
    yield form.rules_field()
    yield framed_picture_field(form, ("portrait",))
    yield form.field("prose", ("description",))
    yield form.copies_field()


def _style(form: Form) -> Iterator[Json]:
    written = form.value(("style",))
    if not isinstance(written, Mapping):
        yield form.field("file", ("style",), kind="style")
        keys = ("style", Side.DEFENSE.value)
        yield form.field("file", keys, "Defense card", kind="style", blank="The same style's")
        return
    own = [side for side in Side if isinstance(written.get(side), Mapping)]
    for side in Side:
        more = {"value": None, "blank": "Its own, in this file"} if side in own else {}
        label = f"{side.title()} card"
        yield form.field("file", ("style", side.value), label, kind="style", **more)
    if own:
        yield form.field("text", ("style", "name"), "Style's name")
        yield form.field("text", ("style", "color"), "Style's color")


def _body(form: Form, fighter: Fighter) -> Iterator[Json]:
    age, mass = fighter.rules.age, fighter.rules.mass
    for key, base, hint in (
        ("age", age.base, f"Each {age.years} years from {age.base} trades move for fate."),
        ("mass", mass.base, f"The heavier attacks with more dice. {mass.fate} fate a point."),
    ):
        heaviest: Json = {"max": mass.max} if key == "mass" and not fighter.npc else {}
        price, hint = _price(fighter, (key,)), "" if fighter.npc else hint
        yield form.field("number", (key,), default=base, price=price, hint=hint, **heaviest)


def _stats(form: Form, fighter: Fighter) -> Iterator[Json]:
    for stat, rule in fighter.rules.stats_for(fighter.age, fighter.npc).items():
        keys = ("stats", stat)
        rate = f"{rule.fate} fate {'a point' if rule.per == 1 else f'for {rule.per}'}."
        cap: Json = {} if rule.highest is None or fighter.npc else {"max": rule.highest}
        yield form.field(
            "number",
            keys,
            value=rule.start if form.value(keys) is None else form.value(keys),
            min=rule.start,
            step=rule.per,
            pips=rule.cap,
            price=_price(fighter, keys),
            hint=f"{form.about(*keys)} {rate}",
            **cap,
        )


def _traits(form: Form, fighter: Fighter) -> Iterator[Json]:
    for trait in Trait:
        keys, effect = ("traits", trait.value), taunt_effect(trait, fighter.ruleset)
        yield form.field("number", keys, default=0, price=_price(fighter, keys), hint=effect)


def _wins(fighter: Fighter) -> Iterator[Json]:
    if not fighter.npc:
        yield recorder(
            "defeated",
            "Opponent",
            "Record a win",
            ("fighter", "npc"),
            hint="A win adds the loser's score.",
            fileless={"option": "Someone with no file", "key": "score", "label": "Their score"},
        )


def _score(form: Form, fighter: Fighter) -> Json:
    hint = f"Rank {fighter.rank}." + " Whoever beats this NPC gains it." * fighter.npc
    return form.field("number", ("score",), default=fighter.ledger.starting_score, hint=hint)


def _advances(form: Form, fighter: Fighter) -> Iterator[Json]:
    for name, fate in fighter.rules.later_prices.items():
        keys, hint = ("advances", name), f"{fate} fate a point."
        price = _price(fighter, keys)
        yield form.field("number", keys, f"More {name}", default=0, price=price, hint=hint)
