"""What `balance` says of a league of contestants, in the terminal and on its page."""

from collections.abc import Iterable, Sequence

from cardsmith.documents.house_rules import rules_sentences
from cardsmith.talos.balance.league import TalosLeague
from cardsmith.webpages.league import Remarks
from cardsmith.words import counted, listed

_MOST_NAMED = 8


def league_remarks(league: TalosLeague) -> Remarks:
    caveats = idle_sentences(league.names, league.without_effects)
    fights = league.fights * len(league.names) * (len(league.names) - 1) // 2
    if league.stopped * 10 > fights:
        share = f"{league.stopped / fights:.0%} of the fights"
        caveats.append(f"{share} reached the round limit, and were settled on stamina.")
    return Remarks(
        play=f"as the computer plays them from {league.distance} distance.",
        fights=f"{counted(league.fights, 'computer fight')} for each pairing",
        advice="'cardsmith talos price' shows whether an ability costs too little.",
        caveats=[*caveats, *rules_sentences(league.house_rules)],
    )


def idle_sentences(names: Iterable[str], abilities: Iterable[Sequence[str]]) -> list[str]:
    """A sentence on those of each contestant that have no effects, if there are any."""
    idle = [f"{a} ({name})" for name, own in zip(names, abilities, strict=True) for a in own]
    if not idle:
        return []
    has = "has" if len(idle) == 1 else "have"
    if len(idle) > _MOST_NAMED + 1:
        idle[_MOST_NAMED:] = [f"{len(idle) - _MOST_NAMED} other abilities"]
    return [f"{listed(idle)} {has} no effects, and so played no part."]
