"""The options with which a GM describes actions."""

from collections.abc import Callable, Mapping
from typing import Any

import click

from cardsmith.cli.options import F, Keyword, Parsed, WholeNumber, with_options
from cardsmith.documents.values import BadValue, parse_integer
from cardsmith.talos.model.terms import ACTION_STATS, DISTANCES, Distance, Stat
from cardsmith.talos.play.calls import Act, Action, Contest
from cardsmith.words import match, quoted, suggest

Options = Mapping[str, Any]
ACTION_STAT = Keyword([str(stat) for stat in ACTION_STATS])


def _per_side(name: str, parse: Callable[[str], Any], sides: int = 2) -> Parsed[tuple[Any, ...]]:
    """A value for each side, with a comma between. One that is left blank becomes None."""

    def parse_each(text: str) -> tuple[Any, ...]:
        parts = text.split(",")
        if len(parts) > sides:
            wanted = "one value" if sides == 1 else "two values, one for each side"
            raise BadValue(f"{quoted(text)} has too many parts", f"give {wanted}")
        return tuple(parse(part) if part.strip() else None for part in (*parts, "")[:2])

    return Parsed(name, parse_each)


def parse_stat(text: str) -> Stat:
    if stat := match(text, ACTION_STATS):
        return Stat(stat)
    raise BadValue(f"{quoted(text)} is not a stat that is rolled", suggest(text, ACTION_STATS))


STATS = _per_side("STAT,STAT", parse_stat)
NUMBERS = _per_side("N,N", parse_integer)
_STAT = _per_side("STAT", parse_stat, sides=1)
_NUMBER = _per_side("N", parse_integer, sides=1)

# name: (for one side, for two, help)
_SHARED = {
    "stats": ("--stat", "--stats", "The stat rolled: power, speed, durability or precision"),
    "rolls": ("--roll", "--rolls", "The die kept, if the table rolls its own"),
    "modifiers": ("--modifier", "--modifiers", "Any further bonus or penalty"),
    "shake_off": ("--shake-off", "--shake-off", "Light injuries to shake off, at a penalty each"),
}
# name: (metavar, whether it can be repeated, help)
_OWN = {
    "ability": ("NAME", False, "The ability that it is made with; a technique brings its own"),
    "technique": ("NAME", False, "A technique that applies"),
    "satisfies": ("TRAIT", True, "An impulse or goal that the action satisfies"),
    "resists": ("TRAIT", True, "An impulse or goal that it goes against"),
    "aim": ("PLACE", True, "Where the blow lands; repeat it for a second heavy injury"),
    "uses": ("PLACE", False, "The part of the body that it uses, in case that is hurt"),
    "check": ("N", True, "The table's die for a roll that a condition demands"),
    "move-to": ("DISTANCE", False, "Where an ability that moves goes; else as close as it can"),
    "mend": ("PLACE", True, "The heavy injury that an ability heals; else the worst"),
}
_DISTANCE = Keyword([str(distance) for distance in DISTANCES])
_TYPES = {"check": WholeNumber(), "move-to": _DISTANCE}
BONUSES = ("stats", "modifiers", "ability", "technique", "satisfies", "resists")


def action_options(sides: int, *names: str, without: tuple[str, ...] = ()) -> Callable[[F], F]:
    """The options for one action or for two: those named, or else all. See `read_action`."""
    wanted = [name for name in names or (*_SHARED, *_OWN) if name not in without]
    options = []
    for name, (one, two, about) in _SHARED.items():
        kinds = (_STAT, STATS) if name == "stats" else (_NUMBER, NUMBERS)
        about += ", for each side." if sides == 2 else "."
        if name in wanted:
            flag, kind = (one, two)[sides - 1], kinds[sides - 1]
            options.append(click.option(flag, name, type=kind, help=about))
    for prefix in ("", "target-")[:sides]:
        for name, (metavar, multiple, about) in _OWN.items():
            if name in wanted:
                about = f"As --{name}, for the other side." if prefix else f"{about}."
                flag, each = f"--{prefix}{name}", _TYPES.get(name, str)
                options.append(
                    click.option(flag, metavar=metavar, multiple=multiple, type=each, help=about)
                )
    return with_options(*options)


def read_action(options: Options, side: int, stat: Stat | None = None) -> Action | None:
    """One side's action. None if it has no stat, and `stat` gives no default."""
    shared = {name: (options.get(name) or (None, None))[side] for name in _SHARED}
    own = {name: options.get(("", "target_")[side] + name.replace("-", "_")) for name in _OWN}
    if not (stat := shared["stats"] or stat):
        if any(value not in (None, ()) for value in (*shared.values(), *own.values())):
            whose = "the other side's" if side else "the"
            raise click.UsageError(f"those options need a roll, so give {whose} stat too")
        return None
    return Action(
        stat,
        shared["rolls"],
        shared["modifiers"] or 0,
        own["technique"] or "",
        own["satisfies"] or (),
        own["resists"] or (),
        own["uses"] or "",
        shared["shake_off"] or 0,
        own["aim"] or (),
        own["check"] or (),
        *_ability_choices(own["ability"], own["move-to"], own["mend"]),
    )


def read_act(who: str, options: Options) -> Act:
    """With no stat there is no roll, but there may still be an ability."""
    if options["stats"]:
        return Act(who, read_action(options, 0), options["venture"])
    choices = {name: options[name] for name in ("ability", "move_to", "mend")}
    read_action({**options, **dict.fromkeys(choices)}, 0)
    return Act(who, None, options["venture"], *_ability_choices(**choices))


def _ability_choices(
    ability: str | None, move_to: str | None, mend: tuple[str, ...] | None
) -> tuple[str, Distance | None, tuple[str, ...]]:
    return ability or "", Distance(move_to) if move_to else None, mend or ()


venture_option = click.option(
    "--venture", is_flag=True, help="Stake everything, at either end of the Momentum track."
)
answer_options = with_options(
    click.option("--predict", type=ACTION_STAT, help="The stat that the target predicts."),
    venture_option,
    click.option("--clash", is_flag=True, help="A venture that the target answers with its own."),
)
harm_options = with_options(
    click.option("--harmless", is_flag=True, help="A grab or a race: landing it hurts nobody."),
    click.option(
        "--counterattack", is_flag=True, help="The target attacks, and hits if only it succeeds."
    ),
)
momentum_option = click.option(
    "--momentum", type=NUMBERS, help="Each side's Momentum beforehand. 0,0 if left out."
)
distance_option = click.option(
    "--distance",
    type=_DISTANCE,
    callback=lambda ctx, param, value: value and Distance(value),
    help="How far apart the two are.",
)


def read_contest(who: str, options: Options, *, usual_stats: bool = False) -> Contest:
    """With `usual_stats`, leaving out --stats means power against durability."""
    usual = usual_stats and options["stats"] is None
    stats = (Stat.POWER, Stat.DURABILITY) if usual else options["stats"] or (None, None)
    if None in stats:
        raise click.UsageError("give both sides' stats, as in --stats power,durability")
    action, counter = (read_action(options, side, stat) for side, stat in enumerate(stats))
    assert action and counter
    predict = Stat(options["predict"]) if options["predict"] else None
    flags = {
        name: options.get(name, False) for name in ("venture", "clash", "harmless", "counterattack")
    }
    return Contest(who, action, counter, predict, **flags)


def read_momentum(options: Options) -> tuple[int, int]:
    first, second = options["momentum"] or (0, 0)
    return first or 0, second or 0
