"""Commands for the GM's own calls, which take nobody's turn."""

from typing import Any

import click

from cardsmith.cli.options import WholeNumber, with_options
from cardsmith.cli.talos import options as o
from cardsmith.cli.talos.fight.steps import call_command
from cardsmith.documents.records import read_record
from cardsmith.talos.model.rules import Effect
from cardsmith.talos.model.terms import Distance
from cardsmith.talos.play import calls

_COUNT = WholeNumber(1, 100)
_choice = with_options(
    click.option("--satisfies", metavar="TRAIT", help="The impulse or goal that WHO gives in to."),
    click.option("--resists", metavar="TRAIT", help="The impulse or goal that WHO goes against."),
)


@call_command("trait")
@_choice
def trait(who: str, satisfies: str | None, resists: str | None) -> calls.Stir:
    """Activate WHO's impulse or goal, for WHO's next roll."""
    return _stir(who, satisfies, resists, gambit=False)


@call_command("gambit")
@_choice
@click.option(
    "--wrong",
    is_flag=False,
    flag_value="",
    metavar="[GUESS]",
    help="WHO has no such impulse or goal, so nothing happens. GUESS goes in the post.",
)
def gambit(
    who: str, satisfies: str | None, resists: str | None, wrong: str | None
) -> calls.Stir | calls.Guess:
    """The opponent deliberately stirs WHO's impulse or goal, or guesses wrong."""
    if bool(satisfies) + bool(resists) + (wrong is not None) != 1:
        raise click.UsageError("give one of --satisfies TRAIT, --resists TRAIT and --wrong [GUESS]")
    if wrong is not None:
        return calls.Guess(who, wrong.strip())
    return _stir(who, satisfies, resists, gambit=True)


@call_command("condition")
@click.argument("name")
@click.argument("number", type=_COUNT, required=False, metavar="[VALUE]")
@click.option("--value", type=_COUNT, help="Another way to give VALUE.")
@click.option("--rounds", type=_COUNT, help="End it after N rounds, counting this one.")
@click.option("--remove", is_flag=True, help="End it now.")
@click.option("--modifier", type=WholeNumber(), help="Your own: added to rolls, times the value.")
@click.option("--injuries", type=_COUNT, help="Your own: light injuries each round.")
@click.option("--check", type=o.ACTION_STAT, help="Your own: a stat to roll before each action.")
@click.option("--penalty", type=_COUNT, help="Taken off the action if that roll fails.")
@click.option("--loses-action", is_flag=True, help="The action is lost if that roll fails.")
@click.option("--only", "stats", type=o.ACTION_STAT, multiple=True, help="Limit it to this stat.")
@click.option("--story", is_flag=True, help="Your own, with no effect on the dice.")
def condition(
    who: str,
    name: str,
    number: int | None,
    value: int | None,
    rounds: int | None,
    remove: bool,
    story: bool,
    **effect: Any,
) -> calls.Afflict | calls.Cure:
    """Give WHO a condition, or end one.

    NAME is blinded, magnetized, burning, one from your ruleset, or one that you define here.
    VALUE is its strength, as in burning 2.
    """
    effect = {key: given for key, given in effect.items() if given}
    if number and value:
        raise click.UsageError("give the value once, as in: burning 2")
    if remove:
        if effect or story or rounds:
            raise click.UsageError("--remove ends the condition, so leave out the other options")
        return calls.Cure(who, name)
    if ("check" in effect) != ("penalty" in effect or "loses_action" in effect):
        raise click.UsageError("--check goes together with --penalty N or --loses-action")
    if "stats" in effect and not effect.keys() & {"check", "modifier"}:
        raise click.UsageError("--only limits a --modifier or a --check, so give one of those")
    own = read_record(Effect, effect) if effect or story else None
    return calls.Afflict(who, name, number or value or 1, rounds, own)


@call_command("hurt")
@click.argument("injuries", type=_COUNT)
@click.option("--aim", multiple=True, metavar="PLACE", help="Where heavy injuries go.")
def hurt(who: str, injuries: int, aim: tuple[str, ...]) -> calls.Hurt:
    """WHO takes light injuries from the story. Durability does not block them."""
    return calls.Hurt(who, injuries, aim)


@call_command("heal")
@click.option("--light", type=_COUNT, help="Light injuries to remove.")
@click.option("--place", multiple=True, metavar="PLACE", help="A heavy or major injury to remove.")
@click.option("--stamina", type=_COUNT, help="Stamina to give back.")
def heal(who: str, light: int | None, place: tuple[str, ...], stamina: int | None) -> calls.Heal:
    """WHO gets healing or first aid."""
    if not (light or place or stamina):
        raise click.UsageError("say what is healed: --light N, --place PLACE or --stamina N")
    return calls.Heal(who, light or 0, place, stamina or 0)


@call_command("set")
@click.option("--momentum", type=WholeNumber(), help="WHO's Momentum from now.")
@click.option("--stamina", type=WholeNumber(), help="WHO's stamina from now.")
@o.distance_option
def set_(
    who: str, momentum: int | None, stamina: int | None, distance: Distance | None
) -> calls.Adjust:
    """Set WHO's Momentum, stamina or distance outright."""
    if momentum is None and stamina is None and distance is None:
        raise click.UsageError("say what to set: --momentum N, --stamina N or --distance")
    return calls.Adjust(who, momentum, stamina, distance)


@call_command("concede")
def concede(who: str) -> calls.Concede:
    """WHO gives up, or leaves the city."""
    return calls.Concede(who)


@call_command("stop", who=False)
def stop() -> calls.Stop:
    """End the fight now: more stamina wins."""
    return calls.Stop()


def _stir(who: str, satisfies: str | None, resists: str | None, *, gambit: bool) -> calls.Stir:
    if bool(satisfies) == bool(resists):
        raise click.UsageError("give either --satisfies TRAIT or --resists TRAIT")
    return calls.Stir(who, satisfies or resists or "", bool(satisfies), gambit)


COMMANDS = (trait, gambit, condition, hurt, heal, set_, concede, stop)
