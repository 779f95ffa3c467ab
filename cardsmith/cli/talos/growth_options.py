"""The options with which a GM says what potential is traded for."""

from typing import Any

import click

from cardsmith.cli.options import Keyword, Parsed, WholeNumber, with_options
from cardsmith.cli.talos.options import Options, parse_stat
from cardsmith.documents.values import BadValue
from cardsmith.talos.model.contestant import Ability, Growth
from cardsmith.talos.model.contestant_data import growth_from
from cardsmith.talos.model.terms import DISTANCES, Rank, Stat
from cardsmith.words import match, quoted, suggest


def _parse_rank(text: str) -> str:
    if rank := match(text, tuple(Rank)):
        return str(rank)
    raise BadValue(f"{quoted(text)} is not a rank", suggest(text, tuple(Rank)))


def _parse_ranks(text: str) -> dict[str, str]:
    ranks = {}
    for part in text.split(","):
        words = part.replace("=", " ").replace(":", " ").split()
        if len(words) != 2:
            raise BadValue(f"{quoted(part)} is not a stat and a rank", "write power=A,speed=B")
        ranks[str(parse_stat(words[0]))] = _parse_rank(words[1])
    return ranks


_COUNT = WholeNumber(1, 100)
growth_options = with_options(
    click.option("--stat", type=Keyword([str(s) for s in Stat]), help="A stat to raise by a rank."),
    click.option("--technique", metavar="NAME", help="A new technique."),
    click.option(
        "--ability", metavar="NAME", help="A new ability, or the one that --technique builds on."
    ),
    click.option("--ranks", type=WholeNumber(1, 4), help="What a new ability costs; else 1."),
    click.option("--text", help="What the technique or ability is, for the sheet."),
    click.option("--range", type=Parsed("RANK", _parse_rank), help="A new ability's own range."),
    click.option(
        "--own-ranks",
        type=Parsed("STAT=RANK,...", _parse_ranks),
        help="Ranks that replace its user's, as in power=A,speed=B.",
    ),
    click.option("--inflicts", metavar="CONDITION", help="A condition that it puts on its target."),
    click.option("--value", type=_COUNT, help="That condition's value; else 1."),
    click.option("--rounds", type=_COUNT, help="How long it lasts; else until it is cured."),
    click.option("--heals", type=_COUNT, help="Light injuries that a success heals."),
    click.option(
        "--moves", type=WholeNumber(1, len(DISTANCES) - 1), help="Range bands moved on a success."
    ),
    click.option("--strain", type=_COUNT, help="Light injuries that each use costs its user."),
)


def read_growth(options: Options) -> Growth:
    def given(**keys: str) -> dict[str, Any]:
        return {key: options[option] for key, option in keys.items() if options[option]}

    effects = given(range="range", ranks="own_ranks", heals="heals", moves="moves", strain="strain")
    if inflicts := given(condition="inflicts", value="value", rounds="rounds"):
        if "condition" not in inflicts:
            raise click.UsageError("--value and --rounds go with --inflicts CONDITION")
        effects["inflicts"] = inflicts
    gain = given(stat="stat", technique="technique", ability="ability", cost="ranks", text="text")
    if effects and not isinstance(growth_from(gain), Ability):
        raise click.UsageError("only a new ability has effects, so give --ability NAME alone")
    if growth := growth_from(gain | effects):
        return growth
    raise click.UsageError("give one gain: --stat STAT, --technique NAME or --ability NAME")
