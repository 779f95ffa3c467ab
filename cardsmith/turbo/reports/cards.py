"""The real cards, on a report's page."""

from collections.abc import Mapping
from dataclasses import replace

from cardsmith.drawing.pieces import Setup
from cardsmith.export.svg import to_svg
from cardsmith.turbo.art.cards import momentum_card, theme_of
from cardsmith.turbo.art.frame import fit_name
from cardsmith.turbo.art.overlays import Steps
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.webpages.markup import Html, tag

_SURELY_FITS = 24


def card_picture(
    fighter: Fighter,
    side: Side,
    setup: Setup,
    note: str,
    *,
    heat: Mapping[str, float] | None = None,
    marked: Steps = (),
) -> Html:
    """A name too long to print is cut short here: it is no reason to withhold a report."""
    style = fighter.style(side)
    if not fit_name(style.name[:500], theme_of(setup), has_note=True).fits:
        style = replace(style, name=style.name[:_SURELY_FITS] + "…")
    card = momentum_card(style, side, setup, heat=heat, marked=marked, note=note)
    return tag("div.card", Html(to_svg(card, title=f"{style.name}, {side}: {note}")))
