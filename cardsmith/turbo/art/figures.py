"""A fighter's numbers, as its sheet, its NPC card and the GM's summary all show them."""

from typing import NamedTuple

from cardsmith.documents.labels import Labels, reads_leftward, signs_first
from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.icons import Icon, icon, icon_color
from cardsmith.drawing.layout.kit import Kit, underline, value
from cardsmith.drawing.layout.rows import Row
from cardsmith.drawing.layout.sections import height_of, stacked
from cardsmith.drawing.layout.ticks import pips, plan_ticks, tick_bar
from cardsmith.drawing.shapes import Rect
from cardsmith.drawing.text import shrunk
from cardsmith.drawing.themes import Theme
from cardsmith.turbo.art.boxes import effects_of
from cardsmith.turbo.art.symbol_icons import icons_in_text, in_text
from cardsmith.turbo.art.wording import (
    damage_rule,
    deals_nothing,
    entry_note,
    signed,
    weapon_name,
)
from cardsmith.turbo.model.encounter import Member
from cardsmith.turbo.model.entries import Entry
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side, Symbol, attacks_of
from cardsmith.turbo.model.weapons import Weapon

# The letters that a small tile holds.
_BRIEF = 11


class Figure(NamedTuple):
    """`value` is empty on a blank sheet. `brief` stands for the label where room is short."""

    icon: str
    label: str
    brief: str
    value: str
    note: str = ""


class Start(NamedTuple):
    """What a fighter enters a fight with."""

    life: int
    spirit: int

    @classmethod
    def of(cls, member: Member) -> "Start":
        return cls(member.life, member.spirit)

    @classmethod
    def fresh(cls, fighter: Fighter) -> "Start":
        return cls(fighter.stats.life, fighter.stats.spirit)


def starting_note(fighter: Fighter, start: Start, say: Labels) -> str:
    """`starts with 10 life`, or nothing for one who is fresh."""
    stats = zip(Start._fields, start, Start.fresh(fighter), strict=True)
    short = [say(f"encounter.{stat}", count=left) for stat, left, most in stats if left < most]
    return say("encounter.starts", amounts=say.listed(short)) if short else ""


def damage_figures(fighter: Fighter | None, ruleset: Ruleset, say: Labels) -> list[Figure]:
    figures = []
    for attack in attacks_of(ruleset):
        note = damage_rule(attack, say)
        if attack.spirit:
            note = say("effects.costs", count=attack.spirit)
        elif attack.damage == (attack, 1, 0):
            note = say("sheet.damage-note")
        elif attack.damage == ("medium", 1, 0):
            note = say("sheet.as-medium")
        if not (attack.break_guard and deals_nothing(attack)):
            names, damage = (
                say.names(f"symbols.{attack}"),
                str(fighter.damage(attack)) if fighter else "",
            )
            brief = next((n for n in names if len(n) <= _BRIEF), names[-1])
            figures.append(Figure(attack, names[0], brief, damage, note))
    return [*figures, _stat(fighter, "regain", "stats.regain", say)]


def fighting_figures(fighter: Fighter | None, say: Labels) -> list[Figure]:
    return [
        *(_pool(fighter, side, say) for side in Side),
        _stat(fighter, "chain", "sheet.chain-limit", say),
        _stat(fighter, "combo", "sheet.combo-limit", say),
        _stat(fighter, "move", "stats.move", say),
        _stat(fighter, "armor", "stats.armor", say),
    ]


def _stat(fighter: Fighter | None, stat: str, label: str, say: Labels) -> Figure:
    value = str(getattr(fighter.stats, stat)) if fighter else ""
    return Figure(stat, say(label), say(f"stats.{stat}"), value, say(f"sheet.{stat}-note"))


def _pool(fighter: Fighter | None, side: Side, say: Labels) -> Figure:
    names = say(f"sheet.{side}-pool"), say(f"stats.{side}")
    if fighter is None:
        return Figure(
            side, *names, "", say("sheet.blank-pool-note", stat=say.word(f"stats.{side}"))
        )
    own, extra = getattr(fighter.stats, side), getattr(fighter.weapon_dice(), side)
    label = "sheet.weapon-note" if fighter.weapon else "sheet.arm-note"
    note = say(label if extra else "sheet.pool-note", sum=f"{own} {signed(extra)[0]} {abs(extra)}")
    return Figure(side, *names, str(own + extra), note)


def kit_of(fighter: Fighter, theme: Theme, *, fillable: bool = False) -> Kit:
    """One whose texts may name the symbols of its styles, those of the tracks it plays first."""
    played = [fighter.track(side) for side in Side]
    tracks = (*played, *(fighter.style(side.opposite).track(side) for side in Side))
    return Kit(theme, fillable, icons=icons_in_text((track.palette for track in tracks), theme))


def own_symbols(fighter: Fighter) -> list[Symbol]:
    """Those on its two tracks that the book lacks."""
    held = (symbol for side in Side for symbol in fighter.track(side).symbols.values())
    return list(dict.fromkeys(symbol for symbol in held if symbol.own))


def symbol_line(symbol: Symbol, fighter: Fighter, say: Labels) -> str:
    """Its icon and label, with the figures that it has for this fighter."""
    figures = [say("effects.brief-damage", count=fighter.damage(symbol))] * symbol.attacks
    figures += [say(f"effects.brief-{key}", count=int(n)) for key, n in effects_of(symbol).items()]
    figures += [say("effects.costs", count=symbol.spirit)] * bool(symbol.spirit)
    return f"{in_text(symbol)} {say.bracketed(symbol.label, say.joined(figures))}"


def with_icon(entry: list[Row], source: Icon, theme: Theme) -> list[Row]:
    """A table's entry, with an icon in its empty first column."""
    first, *rest = entry
    size = min(17, first.height - 1.5)
    mark = icon(source, theme, 8.5, min(first.height / 2, 12), size)
    return [Row(first.height, (*first.shapes, mark), first.keep), *rest]


def life_bar(
    kit: Kit, life: int, width: float, *, lines: int, largest: float, left: int | None = None
) -> list[Row]:
    """Tinted from nearly out to full."""
    colors = tuple(icon_color(name, kit.theme) for name in ("life", "light", "regain"))
    ticks = plan_ticks(life, width, lines=lines, largest=largest, left=left)
    return tick_bar(kit, kit.say("stats.life"), ticks, colors)


def spirit_pips(
    kit: Kit, spirit: int, width: float, size: float, left: int | None = None
) -> list[Row]:
    return pips(
        kit, kit.say("stats.spirit"), spirit, width, icon_color("spirit", kit.theme), size, left
    )


def rated_traits(fighter: Fighter, say: Labels) -> list[str]:
    """`confidence 8`, the best first."""
    best_first = sorted(fighter.traits, key=lambda pair: -pair[1])
    return [f"{say.word(f'stats.{trait}')} {value}" for trait, value in best_first]


def weapon_line(weapon: Weapon, say: Labels) -> str:
    name, dice = weapon_name(weapon, say), " / ".join(map(signed, weapon.dice))
    return f"{name} {signs_first(dice) if reads_leftward(name) else dice}"


def entry_line(entry: Entry, ruleset: Ruleset, say: Labels) -> str:
    note = entry_note(entry, ruleset, say)
    return say.bracketed(entry.worded(say), note if entry.text else note.rstrip("."))


def gauge(kit: Kit, name: str, most: str, marks: list[Row], indent: float) -> Row:
    """The icon and the maximum of life or spirit, within `indent`, then the marks to cross off."""
    theme, side = kit.theme, indent * 0.32
    height = max(side + 2.5, height_of(marks))
    middle = height / 2 - 1.25
    number = Rect(side + 2, middle - side / 2, indent - side - 6, side)
    size = shrunk(most, theme.title, number.width - 2.5, side * 0.85)
    field = kit.say("sheet.maximum", stat=kit.say.word(f"stats.{name}"))
    shapes = [
        icon(name, theme, side / 2, middle, side),
        *value(kit, field, most, number, theme.title, size, "center"),
        *stacked(marks, indent, (height - height_of(marks)) / 2),
    ]
    if not most:
        shapes.append(underline(kit, number))
    return Row(height, tuple(shapes))
