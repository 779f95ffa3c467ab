"""Options that the commands for playing Turbo share."""

from typing import Any

import click

from cardsmith.cli.options import Keyword, Parsed, WholeNumber, with_options
from cardsmith.documents.document import read_document
from cardsmith.documents.values import parse_integer
from cardsmith.project.sources import locate
from cardsmith.turbo.solver.named_ways import WAYS
from cardsmith.turbo.sources import ENTRANT_KINDS


def parse_pair(text: str) -> tuple[int, int]:
    parts = text.split(",")
    if len(parts) != 2:
        raise click.BadParameter(f"'{text}' is not two numbers with a comma between, such as 5,3")
    return parse_integer(parts[0]), parse_integer(parts[1])


def require_no_duellist(source: str) -> None:
    """For a source that is named alone, where a fighter would need an opponent."""
    if kind_at(source) in ENTRANT_KINDS:
        raise click.UsageError(f"Missing argument 'B': name someone for {source} to fight")


def kind_at(source: str) -> str | None:
    path = locate(source)
    document = read_document(path).value if path and path.is_file() else None
    return document.kind if document else None


def _ways(value: str) -> tuple[str, str]:
    names = [Keyword(WAYS)(name) for name in value.split(",")]
    if len(names) > 2:
        raise click.BadParameter("give one way for both sides, or two, such as solved,random")
    return names[0], names[-1]


def _by_fighter(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> Any:
    """`WHO=WHAT` values as lists by fighter."""
    given: dict[str, list[str]] = {}
    for value in values:
        who, _, what = (part.strip() for part in value.partition("="))
        if not who or not what:
            raise click.BadParameter(f"write {param.metavar}, where WHO is a name, a or b")
        given.setdefault(who, []).append(what)
    return given


def _one_each(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> Any:
    return {who: whats[-1] for who, whats in _by_fighter(ctx, param, values).items()}


possessed_option = click.option(
    "--possessed",
    multiple=True,
    metavar="WHO=TRAIT",
    callback=_one_each,
    help="The entity that possesses WHO (a name, a or b) is in control, with this trait.",
)
fight_options = with_options(
    click.option(
        "--play",
        default="solved",
        type=Parsed("WAY[,WAY]", _ways),
        help="How the computer plays both sides, or each: solved (default), greedy or random.",
    ),
    click.option(
        "--rounds",
        type=WholeNumber(1),
        help="The round limit; by default the ruleset's, which is 50 (a house value).",
    ),
    click.option(
        "--modifiers",
        type=Parsed("A,B", parse_pair),
        default="0,0",
        help="The GM's dice for each side, such as 1,-2.",
    ),
    click.option(
        "--skill",
        "skills",
        multiple=True,
        metavar="WHO=SKILL",
        callback=_by_fighter,
        help="Add a skill's dice to the offense and defense of WHO (a name, a or b).",
    ),
    possessed_option,
)
