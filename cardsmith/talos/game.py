"""Law of Talos, as the code that knows no game sees it."""

from typing import TYPE_CHECKING

from cardsmith.project.game import Extra, Game, Kind, Secrets, Spreadsheet
from cardsmith.project.lazy import Lazy

if TYPE_CHECKING:
    import cardsmith.talos.art.pieces
    import cardsmith.talos.art.print_check
    import cardsmith.talos.model.contestant_check
    import cardsmith.talos.model.rule_flaws
    import cardsmith.talos.play.fight_check
    import cardsmith.talos.play.public
    import cardsmith.talos.play.tournament_check
    import cardsmith.talos.reports.contestant
    import cardsmith.talos.reports.entry
    import cardsmith.talos.reports.fight
    import cardsmith.talos.reports.tournament
    import cardsmith.talos.starters.contestant
else:
    cardsmith = Lazy("cardsmith")

talos = cardsmith.talos
pieces = talos.art.pieces

_CONTESTANT = Kind(
    name="contestant",
    telltales=(("stats",),),
    check=talos.model.contestant_check.check_contestant,
    view=talos.reports.contestant,
    post=talos.reports.entry.as_post,
    secrets=Secrets(talos.play.public.public_contestant, ("impulses", "goals")),
    art=pieces,
    editor="builder",
    starter=talos.starters.contestant.blank_contestant_text,
    spreadsheet=Spreadsheet(),
)
_TOURNAMENT = Kind(
    name="tournament",
    check=talos.play.tournament_check.check_tournament,
    view=talos.reports.tournament,
    post=talos.reports.tournament.as_post,
    secrets=Secrets(talos.play.public.public_tournament),
    art=pieces,
    editor="desk",
)
_FIGHT = Kind(
    name="talos-fight",
    noun="fight",
    check=talos.play.fight_check.check_fight,
    view=talos.reports.fight,
    post=talos.reports.fight.as_post,
    secrets=Secrets(talos.play.public.public_fight),
    art=pieces,
    editor="desk",
    suggested=False,
)

TALOS = Game(
    name="talos",
    kinds=(_CONTESTANT, _TOURNAMENT, _FIGHT),
    extras=(
        Extra(
            "add",
            "momentum",
            "Law of Talos Momentum card",
            "the Momentum card",
            pieces.blank_momentum,
        ),
        Extra(
            "add",
            "talos-reference",
            "Law of Talos rules on one page",
            "a page of rules",
            pieces.reference,
        ),
        Extra(
            "blank",
            "contestant",
            "Blank contestant sheet",
            "the Law of Talos sheet",
            pieces.blank_sheet,
        ),
    ),
    printing_faults=talos.art.print_check.printing_faults,
    rules_faults=talos.model.rule_flaws.rules_faults,
)
