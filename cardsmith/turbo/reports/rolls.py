"""The part of the analysis page that gives the best markings for every roll."""

from collections.abc import Iterable
from itertools import groupby

from cardsmith.drawing.pieces import Setup
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.reports.cards import card_picture
from cardsmith.turbo.reports.figures import life, share
from cardsmith.turbo.reports.findings import commonest_clash, roll_value
from cardsmith.turbo.solver.analysis import Duel
from cardsmith.turbo.solver.attacks import Attacks, MarkingChance, SolvedRoll
from cardsmith.webpages.charts import heat_scale, heat_style
from cardsmith.webpages.markup import Html, scrolling, tag
from cardsmith.words import counted


def duel_details(duel: Duel, setup: Setup | None) -> Html:
    """With a `setup`, it starts open, and draws the commonest rolls on the cards."""
    halves = (
        tag(
            f"div.half.{side}",
            tag("h3", "Attacking" if side == Side.OFFENSE else "Defending"),
            scrolling(f"{side} values against {duel.opponent}", _grid(duel.attacks(side), side)),
            heat_scale("loses life", "gains life"),
            _example(duel, side, setup) if setup else None,
            tag(
                "details",
                tag("summary", "The best markings for every roll"),
                scrolling(f"{side} markings against {duel.opponent}", _lines(duel, side)),
            ),
        )
        for side in Side
    )
    summary = tag("summary", f"Against {duel.opponent}")
    return tag("details.duel", summary, tag("div.pair", halves), open="" if setup else None)


def _grid(attacks: Attacks, side: Side) -> Html:
    sign = 1 if side == Side.OFFENSE else -1
    most = max(abs(roll.value) for roll in attacks.exchanges) or 1

    def cell(roll: SolvedRoll) -> Html:
        marks = " or ".join(str(line.marking) or "nothing" for line in roll.lines(side))
        return tag(
            "td.flagged" if roll.guess else "td",
            roll_value(roll, side),
            tag("span.unseen", ", a guess") if roll.guess else None,
            style=heat_style(sign * roll.value / most),
            title=f"{share(roll.chance)} of rolls. Mark {marks}.",
        )

    heads = (tag("th", str(count), scope="col") for count in range(attacks.pools[1] + 1))
    rows = (
        tag("tr", tag("th", str(count), scope="row"), map(cell, rolls))
        for count, rolls in groupby(attacks.exchanges, lambda roll: roll.attack_successes)
    )
    return tag(
        "table.heat",
        tag("caption", "Rows are the attacker's successes, and columns the defender's."),
        tag("thead", tag("tr", tag("td"), heads)),
        tag("tbody", rows),
    )


def _example(duel: Duel, side: Side, setup: Setup) -> Html | None:
    roll, attacks = commonest_clash(duel, side), duel.attacks(side)
    if roll is None:
        return None
    cards = []
    for track, fighter in zip(Side, (attacks.attacker, attacks.defender), strict=True):
        best, *others = roll.lines(track)
        note = f"marked {share(best.chance)} of the time" if others else "always marked so"
        cards.append(card_picture(fighter, track, setup, note, marked=best.marking.groups))
    counts = f"{counted(roll.attack_successes, 'success')} against {roll.defense_successes}"
    caption = (
        f"The commonest roll, {counts}, with each side's favorite marking. On average the attacker"
        f" deals {life(roll.dealt)} and takes {life(roll.taken)}."
    )
    return tag("figure", tag("div.cards", cards), tag("figcaption", caption))


def _lines(duel: Duel, side: Side) -> Html:
    def row(roll: SolvedRoll) -> Html:
        return tag(
            "tr",
            tag("th", f"{roll.attack_successes} v {roll.defense_successes}", scope="row"),
            tag("td.number", roll_value(roll, side)),
            (tag("td", _mix(roll.lines(track))) for track in Side),
        )

    heads = (tag("th", head, scope="col") for head in ("Roll", "Value", "Attack", "Defense"))
    rows = map(row, duel.attacks(side).exchanges)
    return tag("table.lines", tag("thead", tag("tr", heads)), tag("tbody", rows))


def _mix(lines: tuple[MarkingChance, ...]) -> Iterable[Html]:
    for line in lines:
        chance = tag("em", share(line.chance), " ") if len(lines) > 1 else None
        marking = tag("b", str(line.marking)) if line.symbols else "nothing"
        yield tag("p", chance, marking, tag("small", line.symbols))
