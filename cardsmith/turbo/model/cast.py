"""Who plays the styles when they are judged: the standard fighter, one build, or the panel."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from cardsmith.turbo.model.fighter import Fighter, stand_in, standard_fighter
from cardsmith.turbo.model.style import Style

STANDARD_BUILD = "standard fighter"


@dataclass(frozen=True)
class Cast:
    """At most one of the two is given. With neither, it is the standard fighter.

    A style is given as itself or as its stand-in. Any other fighter always plays as itself.
    """

    fighter: Fighter | None = None
    panel: bool = False

    @property
    def kind(self) -> Literal["standard", "fighter", "panel"]:
        return "panel" if self.panel else "fighter" if self.fighter else "standard"

    def builds(self, entrants: Iterable[Fighter]) -> tuple[str, ...]:
        """The names of those who play the styles among the entrants; none if there is no style."""
        style = next((entrant for entrant in entrants if entrant.standard), None)
        if style is None:
            return ()
        if self.fighter:
            return (self.fighter.name,)
        others = style.rules.panel if self.panel else ()
        return STANDARD_BUILD, *(" ".join(build["name"].split()) for build in others)

    def playing(self, entrant: Style | Fighter) -> tuple[Fighter, ...]:
        """Each build with the style's cards and name, in the order of `builds`."""
        given = standard_fighter(entrant) if isinstance(entrant, Style) else entrant
        if not given.standard or self.kind == "standard":
            return (given,)
        style = given.offense_style
        if self.fighter is None:
            return standard_fighter(style), *(stand_in(build, style) for build in given.rules.panel)
        return (
            replace(
                self.fighter,
                name=style.name,
                offense_style=style,
                defense_style=style,
                standard=True,
                path=style.path,
            ),
        )


STANDARD = Cast()
