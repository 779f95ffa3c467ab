"""The options with which a GM says what potential is traded for."""

from typing import Any

import click

from cardsmith.cli.options import Keyword, Parsed, WholeNumber, with_options
from cardsmith.cli.talos.options import Options, parse_stat
from cardsmith.documents.values import BadValue
from cardsmith.talos.model.contestant import Ability, Growth
from cardsmith.talos.model.contestant_data import growth_from
from cardsmith.talos.model.effects import EFFECT_KEYS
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
    click.option(
        "--inflicts", metavar="CONDITION", help="What it inflicts, as in 'burning 2 for 3 rounds'."
    ),
    click.option("--heals", type=_COUNT, help="Light injuries that a success heals."),
    click.option(
        "--moves", type=WholeNumber(1, len(DISTANCES) - 1), help="Range bands moved on a success."
    ),
    click.option("--strain", type=_COUNT, help="Light injuries that each use costs its user."),
)


def read_growth(options: Options) -> Growth:
    effects = {key: options["own_ranks" if key == "ranks" else key] for key in EFFECT_KEYS}
    gain = {key: options[key] for key in ("stat", "technique", "ability", "text")}
    effects, gain = _given(effects), _given(gain | {"cost": options["ranks"]})
    if effects and not isinstance(growth_from(gain), Ability):
        raise click.UsageError("only a new ability has effects, so give --ability NAME alone")
    if growth := growth_from(gain | effects):
        return growth
    raise click.UsageError("give one gain: --stat STAT, --technique NAME or --ability NAME")


def _given(options: Options) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value}
