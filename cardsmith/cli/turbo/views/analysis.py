"""An analysis in the terminal: the verdict and what to do, then the evidence."""

from itertools import groupby

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from cardsmith.cli.report_parts import items, say, section, two_columns, warn
from cardsmith.cli.terminal import console
from cardsmith.cli.turbo.views.builds import build_parts
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.reports import findings, moves, own_symbols, prices
from cardsmith.turbo.reports.advice import advice, headline, summary
from cardsmith.turbo.reports.builds import BREAKS_TITLE
from cardsmith.turbo.reports.figures import life, share, win_share
from cardsmith.turbo.reports.findings import line_named
from cardsmith.turbo.solver.analysis import Analysis, Duel, TrackAnalysis
from cardsmith.turbo.solver.inventions import SymbolAnalysis
from cardsmith.turbo.solver.roles import BoxRole
from cardsmith.words import counted, listed

_COLORS = {"fair": "green", "strong": "red", "weak": "cyan"}
_COLORS |= dict.fromkeys(("uneven", "unsure", "stalemate"), "yellow")
_LIKELIEST = 3
_MOST_OF_A_TIER = 4


def print_text(analysis: Analysis, *, all_rolls: bool = False) -> None:
    out = console()
    out.width = min(out.width, 100)
    say(out, Text(headline(analysis) + ".", f"bold {_COLORS[analysis.verdict]}"))
    say(out, summary(analysis))
    warn(out, findings.doubts(analysis))
    section(out, "What to do", items(advice(analysis), numbered=True))
    if builds := build_parts(analysis.cast, analysis.pairings):
        section(out, BREAKS_TITLE, *builds)
    if analysis.symbols:
        symbols = items(map(_symbol, analysis.symbols))
        section(out, own_symbols.TITLE, symbols, Text(own_symbols.METHOD, "dim"))
    if analysis.moves:
        section(out, moves.TITLE, items(moves.move_fact(analysis, m) for m in analysis.moves))
    section(out, "Life in an average exchange", _standing(analysis))
    section(out, prices.TITLE, items(prices.by_opponent(analysis)), prices.origin(analysis))
    for side, card in analysis.cards.items():
        section(out, f"{side.title()}: how often each box is marked", _use(card), *_notes(card))
    section(out, "What beats it", items(findings.what_beats_it(analysis)))
    section(out, "How much is a guess", " ".join(findings.guesswork(analysis)))
    for duel in analysis.standing if all_rolls else analysis.rivals[:1]:
        for side in Side:
            deed = "attacking" if side == Side.OFFENSE else "defending against"
            section(out, f"Best markings, {deed} {duel.opponent}", _rolls(duel, side, all_rolls))
    more = [] if all_rolls else ["For every roll, add --all-rolls or -o report.html."]
    say(out, "", Text(" ".join([*findings.method(analysis), *more]), "dim"))


def _symbol(found: SymbolAnalysis) -> Text:
    verdict = f"{own_symbols.price_verdict(found.price)}. "
    return Text.assemble((verdict, "bold"), " ".join(own_symbols.symbol_facts(found)))


def _standing(analysis: Analysis) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column("against", overflow="fold")
    headings = ("attacking:\ndeals", "takes", "value", "defending:\ndeals", "takes", "value")
    for heading in (*headings, *(["wins"] if analysis.duels[0].rate else [])):
        table.add_column(heading, justify="right", no_wrap=True)
    for duel in analysis.standing:
        attack, defense = duel.attacking, duel.defending
        color = "" if duel.verdict == "fair" else f"bold {_COLORS[duel.verdict]}"
        table.add_row(
            Text(duel.opponent),
            *(life(attack.dealt), life(attack.taken), life(attack.value, signed=True)),
            *(life(defense.taken), life(defense.dealt), life(-defense.value, signed=True)),
            *([Text(win_share(duel.rate.rate), color)] if duel.rate else []),
        )
    return table


def _use(card: TrackAnalysis) -> Table:
    grid = two_columns()
    for tier, boxes in groupby(card.boxes(BoxRole.USED), tier_of):
        ranked = sorted(boxes, key=lambda box: -card.use[box])
        named = [
            Text.assemble(f"{box} {card.track.symbols[box]} ", (share(card.use[box]), "bold"))
            for box in ranked[:_MOST_OF_A_TIER]
        ]
        named += [Text(f"{box} {share(card.use[box])}") for box in ranked[_MOST_OF_A_TIER:]]
        grid.add_row(Text(f"tier {tier}", "dim"), Text(", ").join(named))
    return grid


def _notes(card: TrackAnalysis) -> list[RenderableType]:
    notes: list[RenderableType] = [
        Text(f"{label}: {listed(boxes)}.")
        for role, label in findings.ROLES.items()
        if (boxes := card.boxes(role))
    ]
    for raised in card.raises:
        gain = (f"{life(raised.gain, signed=True)} life a round", "bold")
        cost = f"Raised {raised.box} {raised.symbol} costs {counted(raised.cost, 'box')}: "
        notes.append(Text.assemble(cost, gain, f" over a free {raised.instead}."))
    if len(card.raises) > 1:
        notes.append(findings.raised_together(card))
    return notes


def _rolls(duel: Duel, side: Side, all_rolls: bool) -> Table:
    attacks = duel.attacks(side)
    table = Table(box=None, header_style="dim", pad_edge=False)
    for heading in ("its roll", "theirs", "chance", "value"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("mark", overflow="fold")
    for roll in attacks.exchanges if all_rolls else attacks.likeliest[:_LIKELIEST]:
        counts = (roll.attack_successes, roll.defense_successes)
        lines = roll.lines(side)
        marks = (
            f"{share(line.chance):>3} {line_named(line)}" if len(lines) > 1 else line_named(line)
            for line in lines
        )
        table.add_row(
            *map(str, counts if side == Side.OFFENSE else reversed(counts)),
            share(roll.chance),
            findings.roll_value(roll, side),
            "\n".join(marks),
        )
    return table
