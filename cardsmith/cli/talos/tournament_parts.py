"""The commands of a tournament that hide, find and build with boilers and gas tanks."""

import click

from cardsmith.cli.options import WholeNumber, with_options
from cardsmith.cli.talos.groups import file_command
from cardsmith.cli.talos.tournament_steps import change
from cardsmith.talos.model.contestant import Machine
from cardsmith.talos.play import tournament as play
from cardsmith.talos.play.tournament_parts import MAX_PARTS

_parts_options = with_options(
    click.option("--boilers", type=WholeNumber(0, MAX_PARTS), help="How many boilers."),
    click.option("--gas-tanks", type=WholeNumber(0, MAX_PARTS), help="How many gas tanks."),
)


@file_command
@click.argument("place")
@_parts_options
@click.option("--from", "owner", metavar="WHO", help="They are WHO's, who no longer holds them.")
def hide(
    file: str,
    place: str,
    boilers: int | None,
    gas_tanks: int | None,
    owner: str | None,
    output_format: str,
) -> None:
    """Hide parts at PLACE, which no post will name.

    With neither count, it is one boiler and one gas tank.
    """
    counts = (1, 1) if boilers is None and gas_tanks is None else (boilers or 0, gas_tanks or 0)
    change(file, output_format, lambda held: play.hide(held, place, *counts, taken_from=owner))


@file_command
@click.argument("who")
@click.argument("place")
def found(file: str, who: str, place: str, output_format: str) -> None:
    """WHO finds what lies hidden at PLACE. A word of the place will do."""
    change(file, output_format, lambda held: play.find(held, who, place))


@file_command
@click.argument("who")
@click.argument("machine")
@_parts_options
@click.option("--text", default="", help="What the machine is.")
def build(
    file: str, who: str, machine: str, text: str, output_format: str, **counts: int | None
) -> None:
    """WHO builds or rebuilds a machine from its own parts.

    Each count is 1 if left out, as in a contestant's file.
    """
    given = {part: count for part, count in counts.items() if count is not None}
    made = Machine(machine, text=text, **given)
    change(file, output_format, lambda held: play.build(held, who, made))


@file_command
@click.argument("who")
@click.argument("machine")
def scrap(file: str, who: str, machine: str, output_format: str) -> None:
    """WHO takes a machine apart, and keeps its boilers and gas tanks."""
    change(file, output_format, lambda held: play.scrap(held, who, machine))
