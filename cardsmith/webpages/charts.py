"""Bar charts and heat cells, in HTML, so that they reflow and their figures can be read out."""

from collections.abc import Sequence
from typing import NamedTuple

from cardsmith.drawing.colors import BLACK, WHITE, legible_on, mix
from cardsmith.solving.rates import Band
from cardsmith.webpages.markup import Content, Html, tag

# Blue to orange, which colour-blind readers tell apart.
_COLD, _EVEN, _HOT = "#2f7dff", "#2c2557", "#ff9d1f"
# A rate this far from even gets the strongest colour.
_FULL_HEAT = 0.25


class Span(NamedTuple):
    """A stretch of a chart's axis. `kind` is its class in the style sheet."""

    start: float
    end: float
    kind: str


class Bar(NamedTuple):
    label: Content
    spans: Sequence[Span]
    figure: Content


def bars(rows: Sequence[Bar], least: float = 0, most: float = 0) -> Html:
    """The axis runs from `least` to `most`, and further if a span does."""
    ends = [least, most, *(end for row in rows for span in row.spans for end in span[:2])]
    low, length = min(ends), max(ends) - min(ends) or 1

    def drawn(span: Span) -> Html:
        start, end = sorted((100 * (place - low) / length) for place in span[:2])
        return tag(f"i.{span.kind}", style=f"left:{start:.2f}%;width:{end - start:.2f}%")

    return tag(
        "ul.bars",
        (
            tag(
                "li",
                tag("span.label", row.label),
                tag("span.axis", map(drawn, row.spans), aria_hidden="true"),
                tag("span.figure", row.figure),
            )
            for row in rows
        ),
    )


def legend(**kinds: str) -> Html:
    return tag("p.legend", (tag("span", tag(f"i.{kind}"), text) for kind, text in kinds.items()))


def heat_style(heat: float) -> str:
    """A cell's colours, from cold at -1 to hot at 1."""
    color = mix(_EVEN, _HOT if heat > 0 else _COLD, min(1.0, abs(heat)))
    return f"background:{color};color:{legible_on(color, WHITE, BLACK)}"


def rate_cell(
    rate: float, interval: tuple[float, float] | None, band: Band, about: str, *, roomy: bool = True
) -> Html:
    """A win rate in a heat map, outlined if it is out of the band."""
    span = f"{100 * interval[0]:.1f}–{100 * interval[1]:.1f}" if interval else ""
    figure = f"{band.figure(rate, 1)}%"
    return tag(
        "td" if band.holds(rate) else "td.flagged",
        [tag("b", figure), tag("small", span)] if roomy else band.figure(rate),
        style=heat_style((rate - 0.5) / _FULL_HEAT),
        title=f"{about}: {figure}" + (span and f" ({span})"),
    )


def scale(low: str, colors: Sequence[str], high: str) -> Html:
    ramp = tag("i.ramp", style=f"background:linear-gradient(90deg,{','.join(colors)})")
    return tag("p.legend", tag("span", low, ramp, high))


def heat_scale(cold: str, hot: str) -> Html:
    return scale(cold, (_COLD, _EVEN, _HOT), hot)


def rate_bar(
    label: Content,
    rate: float,
    band: Band,
    interval: tuple[float, float] | None,
    *,
    sure: bool = True,
) -> Bar:
    """A win rate over the fair band, with its interval as a whisker."""
    kind = band.judge(rate) if sure else "unsure"
    spans = [Span(*band, "band"), Span(0, rate, kind)]
    if interval:
        spans.append(Span(*interval, "whisker"))
    mark = {"strong": " too high", "weak": " too low"}.get(kind)
    figure = f"{band.figure(rate, 1)}%"
    return Bar(label, spans, [tag("b", figure), tag("small", mark) if mark else None])
