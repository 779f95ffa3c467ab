"""What the balance reports share in the terminal: sections, lists and heat-map cells."""

from collections.abc import Iterable

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardsmith.solving.rates import Band

# Blue to orange, which colour-blind readers tell apart, by distance from even.
_HEAT = (
    (0.30, "white on #2166ac"),
    (0.40, "black on #67a9cf"),
    (0.45, "black on #d1e5f0"),
    (0.55, ""),
    (0.60, "black on #fee0b6"),
    (0.70, "black on #f1a340"),
    (1.00, "white on #b35806"),
)


def say(out: Console, *parts: RenderableType) -> None:
    """Without the spaces that pad a table's lines, which would wrap in a narrower window."""
    for part in parts:
        for segments in out.render_lines(part, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            out.print(line, soft_wrap=True)


def warn(out: Console, sentences: Iterable[str]) -> None:
    say(out, *(Text(sentence, "yellow") for sentence in sentences))


def section(out: Console, title: str, *parts: RenderableType) -> None:
    say(out, "", Text(title, "bold"), *(Padding(part, (0, 0, 0, 2)) for part in parts))


def items(sentences: Iterable[str | Text], *, numbered: bool = False) -> Table:
    grid = two_columns()
    for number, sentence in enumerate(sentences, 1):
        grid.add_row(f"{number}." if numbered else "-", Text.assemble(sentence))
    return grid


def two_columns() -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def rate_cell(rate: float, interval: tuple[float, float] | None, band: Band) -> Text:
    """`61.2 (60–63)▲`, on a colour for how far it is from even."""
    mark = {"strong": "▲", "weak": "▼", "fair": " "}[band.judge(rate)]
    text = band.figure(rate)
    if interval:
        text = f"{band.figure(rate, 1)} ({100 * interval[0]:.0f}–{100 * interval[1]:.0f})"
    return Text(text + mark, next(style for most, style in _HEAT if rate <= most))
