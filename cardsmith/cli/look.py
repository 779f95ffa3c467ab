"""The options and reports that `render`, `print` and `export` share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import click

from cardsmith.cli.faults import print_faults
from cardsmith.cli.options import (
    F,
    Keyword,
    Parsed,
    WholeNumber,
    public_option,
    rules_option,
    with_options,
)
from cardsmith.drawing.units import PAPERS
from cardsmith.project.registry import extras
from cardsmith.project.settings import MEASURES
from cardsmith.publish.choices import DPI_RANGE
from cardsmith.words import counted, listed

if TYPE_CHECKING:
    from cardsmith.publish.rendering import Rendered

_MOST_LISTED = 20


def measure_option(name: str, metavar: str, about: str) -> Callable[[F], F]:
    """A size or a length, checked at once and passed on as typed."""

    def check(typed: str) -> str:
        MEASURES[name](typed)
        return typed

    return click.option(f"--{name}", type=Parsed(metavar, check), help=about)


def dpi_option(about: str) -> Callable[[F], F]:
    return click.option("--dpi", type=WholeNumber(*DPI_RANGE), help=about)


def _extras_option(option: str, about: str) -> Callable[[F], F]:
    known = extras(option)
    # A phrase that several share comes where the last of them does.
    last, *others = dict.fromkeys(extra.help for _, extra in reversed(known.values()))
    about = f"{about}: {', '.join(reversed(others))}, or {last}."
    return click.option(f"--{option}", type=Keyword(list(known)), multiple=True, help=about)


_SIZES = "large (3.5 x 5 in, the default), poker, tarot, jumbo, or a size such as 63x88mm."
_PAPERS = f"{', '.join(PAPERS)}, or a size such as 105x148mm; letter by default."
card_options = with_options(
    measure_option("size", "SIZE", f"The cards' size: {_SIZES}"),
    click.option(
        "--theme",
        metavar="THEME",
        help="The look: arcade, steampunk, the low-ink mono, or a theme file of your own. "
        "It wins over a style's own theme.",
    ),
    _extras_option("blank", "Add a blank to fill in"),
    _extras_option("add", "Add a play aid"),
    public_option,
    rules_option,
)
paper_options = with_options(
    measure_option("paper", "PAPER", f"The paper: {_PAPERS}"),
    measure_option("margin", "LENGTH", "The edge that the printer cannot reach; 6mm by default."),
    measure_option("bleed", "LENGTH", "How far the art runs past the cut, such as 3mm."),
    click.option("--fillable", is_flag=True, help="Make PDF sheets that can be typed in."),
)


def require_something(sources: Sequence[str], options: dict[str, Any]) -> None:
    if not (sources or options["blank"] or options["add"]):
        raise click.UsageError("give a SOURCE: a file, a folder or a bundled name such as ryuketsu")


def contents(cards: int, sheets: int) -> str:
    """`1 sheet and 2 cards`."""
    return listed(counted(n, noun) for n, noun in ((sheets, "sheet"), (cards, "card")) if n)


def report(made: "Rendered") -> None:
    print_faults(made.warnings, err=True)
    if len(made.files) <= _MOST_LISTED:
        for file in made.files:
            click.echo(file)
    where = f"{counted(len(made.files), 'file')} in {made.files[0].parent}"
    click.echo(f"Wrote {contents(made.cards, made.sheets)} to {where}.")
