"""Commands for what the contestants do."""

from typing import Any

import click

from cardsmith.cli.options import Keyword
from cardsmith.cli.talos import options as o
from cardsmith.cli.talos.fight.steps import call_command
from cardsmith.cli.talos.growth_options import growth_options, read_growth
from cardsmith.talos.model.terms import Stat
from cardsmith.talos.play import calls


@call_command("order", who=False, rolls=True)
@o.action_options(2, "rolls", "modifiers", "uses")
def order(**options: Any) -> calls.Order:
    """Roll speed to settle a tie in Momentum.

    The two sides are in the order in which the fight lists them.
    """
    return calls.Order(_action(options, 0, Stat.SPEED), _action(options, 1, Stat.SPEED))


@call_command("contest", rolls=True)
@o.action_options(2)
@o.answer_options
@o.harm_options
def contest(who: str, **options: Any) -> calls.Contest:
    """WHO starts a contest, venture or clash.

    In each pair, WHO comes first and the target second. A free contest, if WHO holds one, is used
    before WHO's turn.
    """
    return o.read_contest(who, options)


@call_command("feint", rolls=True)
@o.action_options(2)
def feint(who: str, **options: Any) -> calls.Feint:
    """WHO turns a failed roll into a feint, with another stat.

    With one stat, the opponent's roll stands. With two, as in --stats speed,power, the opponent
    rolls anew with the second.
    """
    return calls.Feint(who, _action(options, 0), o.read_action(options, 1))


@call_command("accept", who=False)
def accept() -> calls.Accept:
    """Nobody feints: let the rolls stand."""
    return calls.Accept()


@call_command("clash", who=False, rolls=True)
@o.action_options(2, "rolls")
def clash(rolls: tuple[int | None, int | None] | None) -> calls.Clash:
    """Roll the clash again. In --rolls, the venturer comes first."""
    return calls.Clash(*rolls or ())


@call_command("break", rolls=True)
@o.action_options(1, without=("aim",))
def break_(who: str, **options: Any) -> calls.Break:
    """WHO pays Momentum to try to break out of the clash."""
    return calls.Break(who, _action(options, 0))


@call_command("act", rolls=True)
@o.action_options(1, without=("aim",))
@o.venture_option
def act(who: str, **options: Any) -> calls.Act:
    """WHO does something that nobody opposes. With no --stat it needs no roll."""
    return o.read_act(who, options)


@call_command("search", rolls=True)
@o.action_options(1, without=("aim", "stats", "move-to", "mend"))
def search(who: str, **options: Any) -> calls.Search:
    """WHO makes a search. The roll and its result are shown to you, and kept out of the post."""
    return calls.Search(who, _action(options, 0, Stat.PRECISION))


@call_command("move")
@click.argument("way", type=Keyword(["closer", "away"]))
def move(who: str, way: str) -> calls.Move:
    """WHO moves one distance closer or away, instead of acting."""
    return calls.Move(who, away=way == "away")


@call_command("pass")
def pass_(who: str) -> calls.Pass:
    """WHO lets the turn go."""
    return calls.Pass(who)


@call_command("grow")
@growth_options
def grow(who: str, **options: Any) -> calls.Grow:
    """WHO trades potential at -3 Momentum, and must next venture, or answer one with a clash."""
    return calls.Grow(who, read_growth(options))


def _action(options: o.Options, side: int, stat: Stat | None = None) -> calls.Action:
    if action := o.read_action(options, side, stat):
        return action
    raise click.UsageError("say which stat is rolled: power, speed, durability or precision")


COMMANDS = (order, contest, feint, accept, clash, break_, act, search, move, pass_, grow)
