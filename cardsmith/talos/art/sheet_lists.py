"""The lists on a contestant's sheet, from its abilities to its machines."""

from collections.abc import Sequence

from cardsmith.documents.labels import Labels
from cardsmith.drawing.layout.rows import Column, Row, Table, paragraph
from cardsmith.drawing.layout.sections import Section
from cardsmith.drawing.layout.sheet import Sheet
from cardsmith.talos.model.contestant import Contestant
from cardsmith.talos.model.entry_words import ability_details, trade_text
from cardsmith.talos.play.state import Combatant
from cardsmith.words import keyword

Entries = Sequence[Sequence[str]]

# Each list, and each column's title, is the key of its label. They stand two by two.
_NAME = Column("pages.name", 6, bold=True)
_DOES = Column("contestant.what-it-does", 12)
_STIRS = Column("contestant.what-stirs-it", 13)
_COLUMNS = {
    "contestant.abilities": (
        _NAME._replace(share=5),
        Column("contestant.cost", 1.8, "center"),
        _DOES._replace(share=13),
    ),
    "contestant.techniques": (_NAME, Column("contestant.ability", 5), _DOES._replace(share=10)),
    "contestant.impulses": (_NAME, _STIRS),
    "contestant.goals": (_NAME, _STIRS),
    "contestant.conditions": (_NAME, Column("contestant.value", 2, "center"), _DOES),
    "contestant.about": (Column("", 1),),
    "contestant.companions": (_NAME, Column("contestant.how-they-help", 13)),
    "contestant.machines": (
        _NAME,
        Column("contestant.boilers", 2.5, "center"),
        Column("bracket.tanks", 2.2, "center"),
        _DOES._replace(share=10),
    ),
}
_SECRET = ("contestant.impulses", "contestant.goals")


def sheet_lists(
    sheet: Sheet, contestant: Contestant | None, state: Combatant | None
) -> list[Section]:
    say = sheet.kit.say
    entries = _entries(sheet, contestant) if contestant else {}
    if state:
        entries["contestant.conditions"] = [
            (
                say.term(f"conditions.{keyword(c.name)}", c.name),
                str(c.value),
                c.effect.describe(say=say),
            )
            for c in state.conditions
        ]
    hidden = _SECRET if contestant and contestant.secrets_hidden else ()
    return [_list(sheet, name, entries.get(name, ()), secret=name in hidden) for name in _COLUMNS]


def _entries(sheet: Sheet, contestant: Contestant) -> dict[str, Entries]:
    say, rules = sheet.kit.say, contestant.rules
    long = (say("grammar.colon", name=label, detail=text) for label, text in sheet.too_long)
    trades = (trade_text(contestant, each, say) for each in contestant.growth)
    return {
        "contestant.abilities": [
            (each.name, str(each.cost), "\n".join(ability_details(each, rules, say)))
            for each in contestant.abilities
        ],
        "contestant.techniques": [(t.name, t.ability, t.text) for t in contestant.techniques],
        "contestant.impulses": [(t.name, t.text) for t in contestant.impulses],
        "contestant.goals": [(t.name, t.text) for t in contestant.goals],
        "contestant.about": [(text,) for text in (contestant.description, *long, *trades) if text],
        "contestant.companions": _companions(contestant, say),
        "contestant.machines": [
            (each.name, say.number(each.boilers), say.number(each.gas_tanks), each.text)
            for each in contestant.machines
        ],
    }


def _companions(contestant: Contestant, say: Labels) -> Entries:
    squad = [(member.name, member.text) for member in contestant.squad]
    if familiar := contestant.familiar:
        return [(say.bracketed(familiar.name, say("contestant.familiar")), familiar.text), *squad]
    return squad


def _list(sheet: Sheet, label: str, entries: Entries, *, secret: bool) -> Section:
    """A `secret` one says so, above the lines on which an opponent notes its guesses."""
    kit, name, width = sheet.kit, sheet.kit.say(label), sheet.row_width(2)
    columns = tuple(c._replace(title=c.title and kit.say(c.title)) for c in _COLUMNS[label])
    table = Table(kit, name, width, columns, padding=2.8)
    head = [table.head()] if len(table.columns) > 1 else []
    if secret:
        note = paragraph(
            kit, kit.say("contestant.kept-secret"), width, color=kit.theme.colors.muted
        )
        head = [*note, Row(2), *head]
    return Section(name, table.entries(entries), head, lambda n: table.empty(len(entries) + n), 2)
