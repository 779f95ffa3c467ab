"""The page of `cardsmith analyze -o`."""

from collections.abc import Iterable

from cardsmith.drawing.pieces import Setup
from cardsmith.publish.choices import PrintOptions
from cardsmith.solving.rates import FAIR
from cardsmith.turbo.art.cards import theme_of
from cardsmith.turbo.art.overlays import heat_color
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.reports import findings, moves, own_symbols, prices
from cardsmith.turbo.reports.advice import VERDICTS, advice, headline, summary
from cardsmith.turbo.reports.build_panel import build_panel
from cardsmith.turbo.reports.builds import on_whom
from cardsmith.turbo.reports.cards import card_picture
from cardsmith.turbo.reports.figures import life, share
from cardsmith.turbo.reports.rolls import duel_details
from cardsmith.turbo.solver.analysis import Analysis, TrackAnalysis
from cardsmith.turbo.solver.inventions import SymbolAnalysis
from cardsmith.webpages.charts import Bar, Span, bars, legend, rate_bar, scale
from cardsmith.webpages.markup import Html, page, panel, tag
from cardsmith.words import counted


def analysis_page(analysis: Analysis) -> str:
    """The whole analysis as one self-contained web page. Its cards are in the project's theme."""
    setup = Setup(theme=PrintOptions().setup().theme)
    hardest = analysis.rivals[0]
    return page(
        headline(analysis),
        "Analysis",
        tag("div.pair.top", _hero(analysis), panel("What to do", _list("ol", advice(analysis)))),
        tag("div.pair", _win_rates(analysis), _damage(analysis)),
        build_panel(analysis.cast, analysis.pairings),
        _symbols(analysis) if analysis.symbols else None,
        _moves(analysis) if analysis.moves else None,
        tag("div.pair", (_card(analysis, side, setup) for side in Side)),
        tag("div.pair", _threats(analysis), _guesses(analysis)),
        panel(
            prices.TITLE,
            _list("ul", prices.by_opponent(analysis)),
            tag("p.note", prices.origin(analysis)),
        ),
        panel(
            "How to play it",
            tag(
                "p",
                f"What each roll is worth to {analysis.fighter.name}, in life. An outlined roll is"
                " a real guess: choose among its markings at random, as often as each one says.",
            ),
            (duel_details(d, setup if d is hardest else None) for d in analysis.standing),
        ),
        tag("footer", " ".join(findings.method(analysis))),
    )


def _list(kind: str, sentences: Iterable[str]) -> Html:
    return tag(f"{kind}.points", (tag("li", sentence) for sentence in sentences))


def _hero(analysis: Analysis) -> Html:
    fighter, duels = analysis.fighter, analysis.duels
    against = duels[0].opponent if len(duels) == 1 else "the five styles"
    using = "" if fighter.standard else f"Using {fighter.style_name}, "
    where = f", {on_whom(analysis.cast)}" if analysis.builds else ""
    return tag(
        "section.hero",
        tag("h1", fighter.name),
        tag("p.versus", f"{using}against {against}{where}"),
        tag(
            f"p.stamp.{analysis.verdict}",
            "mirror" if analysis.rivals[0].mirror else VERDICTS[analysis.verdict],
        ),
        tag("p.lead", summary(analysis)),
        (tag("p.doubt", doubt) for doubt in findings.doubts(analysis)),
    )


def _win_rates(analysis: Analysis) -> Html:
    if rates := [(duel, duel.rate) for duel in analysis.rivals if duel.rate]:
        rows = [
            rate_bar(
                d.opponent,
                r.rate,
                FAIR,
                None if d.mirror else r.interval,
                sure=d.verdict != "unsure",
            )
            for d, r in rates
        ]
        key = legend(band=f"fair: {FAIR.text}", whisker="95% interval")
        return panel("Fights won", bars(rows, 0, 1), key)
    rows = [
        Bar(d.opponent, [Span(0, d.edge, d.verdict), Span(0, 0, "zero")], life(d.edge, signed=True))
        for d in analysis.rivals
    ]
    return panel("Life gained a round", bars(rows), tag("p.note", "A round is one attack each."))


def _damage(analysis: Analysis) -> Html:
    rows = []
    for duel in analysis.rivals:
        dealt = duel.attacking.dealt + duel.defending.taken
        taken = duel.attacking.taken + duel.defending.dealt
        spans = [Span(-taken, 0, "taken"), Span(0, dealt, "dealt"), Span(0, 0, "zero")]
        figure = ["takes ", tag("b", life(taken)), ", deals ", tag("b", life(dealt))]
        rows.append(Bar(duel.opponent, spans, figure))
    key = legend(taken="taken", dealt="dealt, in one attack and one defense")
    return panel("Damage a round", bars(rows), key)


def _symbols(analysis: Analysis) -> Html:
    found = (tag("div", _symbol(symbol)) for symbol in analysis.symbols)
    return panel(own_symbols.TITLE, tag("div.pair", found), tag("p.note", own_symbols.METHOD))


def _symbol(found: SymbolAnalysis) -> list[Html]:
    """It stands among the book's symbols, each with its gain over the one that it is like."""
    gains = {**found.price.book, found.symbol: found.price.gain}
    rows = [
        Bar(
            [tag("b" if symbol.own else "span", symbol), tag("small", f"tier {symbol.tier}")],
            [Span(0, gain, "dealt" if symbol.own else "stopped"), Span(0, 0, "zero")],
            life(gain, signed=True),
        )
        for symbol, gain in sorted(gains.items(), key=lambda pair: -pair[1])
    ]
    facts = " ".join(own_symbols.symbol_facts(found))
    verdict = tag("b", f"{own_symbols.price_verdict(found.price)}. ")
    return [tag("h3", found.symbol.label), tag("p", verdict, facts), bars(rows)]


def _moves(analysis: Analysis) -> Html:
    rows = [
        Bar(
            m.move.name,
            [Span(0, m.reach, "stopped"), Span(0, m.use, "dealt")],
            tag("b", share(m.use)),
        )
        for m in analysis.moves
    ]
    facts = _list("ul", (moves.move_fact(analysis, move) for move in analysis.moves))
    key = legend(dealt="made", stopped="the roll has successes enough")
    return panel(moves.TITLE, bars(rows, 0, 1), key, facts)


def _card(analysis: Analysis, side: Side, setup: Setup) -> Html:
    card, theme = analysis.cards[side], theme_of(setup)
    note = "how often each box is marked"
    roles = [
        [tag("dt", label), tag("dd", findings.boxes_named(card, boxes))]
        for role, label in findings.ROLES.items()
        if (boxes := card.boxes(role))
    ]
    return panel(
        f"The {side} card",
        card_picture(analysis.fighter, side, setup, note, heat=card.use),
        scale("never marked", [heat_color(theme, step / 5) for step in range(6)], "always"),
        tag("dl", roles) if roles else tag("p", "Solved play marks every box."),
        tag("h3", "What the raised symbols gain"),
        _raises(analysis, card) if card.raises else tag("p", "Nothing is raised on this track."),
        kind=side,
    )


def _raises(analysis: Analysis, card: TrackAnalysis) -> list[Html]:
    rows = [
        Bar(
            [tag("b", f"{r.box} {r.symbol}"), tag("small", f"instead of {r.instead}")],
            [Span(0, r.gain, "dealt" if r.gain > 0 else "taken"), Span(0, 0, "zero")],
            [tag("b", life(r.gain, signed=True)), f" for {counted(r.cost, 'box')}"],
        )
        for r in card.raises
    ]
    gains = [0.0, *(raised.gain for each in analysis.cards.values() for raised in each.raises)]
    note = "Life a round, over the best symbol that the box could hold for free."
    together = f" {findings.raised_together(card)}" if len(rows) > 1 else ""
    return [bars(rows, min(gains), max(1, *gains)), tag("p.note", note, together)]


def _threats(analysis: Analysis) -> Html:
    rows = [
        Bar(
            str(t.symbol),
            [Span(0, t.thrown, "stopped"), Span(0, t.landed, "taken")],
            [tag("b", share(t.landed / t.thrown)), " land"],
        )
        for t in findings.threats(analysis.duels)
    ]
    chart = [tag("h3", "The blows that come at it"), bars(rows)]
    return panel(
        "What beats it",
        _list("ul", findings.what_beats_it(analysis)),
        [*chart, legend(taken="land", stopped="stopped")] if rows else None,
    )


def _guesses(analysis: Analysis) -> Html:
    def chart(side: Side) -> list[Html]:
        shares = ((duel.opponent, duel.attacks(side).guess_share) for duel in analysis.standing)
        rows = [Bar(name, [Span(0, part, side)], tag("b", share(part))) for name, part in shares]
        return [tag("h3", "Attacking" if side == Side.OFFENSE else "Defending"), bars(rows, 0, 1)]

    sentences = " ".join(findings.guesswork(analysis))
    return panel("How much is a guess", tag("p", sentences), map(chart, Side))
