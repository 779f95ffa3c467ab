"""The edited versions of one track that a search has forecast, and which to try next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from cardsmith.dice import success_odds
from cardsmith.solving.programs import Floats
from cardsmith.turbo.model.fighter import Fighter, standard_fighter
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.tuning.edits import Edit, Lock, SymbolEdit, edited, possible_edits
from cardsmith.turbo.tuning.forecast import TrackValues, track_values

Edits = frozenset[Edit]

# Tiers that fewer rolls than this reach change too little to be worth an edit.
_LEAST_REACH = 0.15
_UNUSED_BOX_APPEAL = 0.3


@dataclass(frozen=True)
class TuningTask:
    """A style, the boxes that must stay, and the opponents that it is held against."""

    style: Style
    locks: frozenset[Lock]
    opponents: Sequence[Fighter]

    def styled(self, edits: Iterable[Edit]) -> Style | None:
        return edited(self.style, list(edits), self.locks)


class Variants:
    """`legal` holds the legal sets of edits tried, and `known` the values of those still of use."""

    def __init__(self, task: TuningTask, side: Side) -> None:
        self.side, self._task = side, task
        self.known: dict[Edits, TrackValues] = {}
        self.legal: set[Edits] = set()
        self._illegal: set[Edits] = set()
        # What each edit did to the values when it was last tried, and how often it has been.
        self._effects: dict[Edit, Floats] = {}
        self._tries = Counter[Edit]()
        fighter = standard_fighter(task.style)
        pool = dict(zip(Side, Matchup(fighter, fighter).pools, strict=True))[side]
        odds = success_odds(pool, play_rules(task.style.ruleset).die)
        tiers = max(1, sum(sum(odds[tier:]) >= _LEAST_REACH for tier in range(1, pool + 1)))
        # The forecast is made with no spirit, so it would take a new spirit box for a blank one.
        self._choices = [
            edit
            for edit in possible_edits(task.style.track(side), task.locks, tiers)
            if not (isinstance(edit, SymbolEdit) and edit.after and edit.after.spirited)
        ]

    def forecast(self, edits: Edits, other_track: Edits) -> Floats | None:
        """Counters lead from one track to the other, so the other's edits matter a little."""
        if (style := self._task.styled(edits | other_track)) is None:
            self._illegal.add(edits)
            return None
        self.legal.add(edits)
        self.known[edits] = track_values(standard_fighter(style), self._task.opponents, self.side)
        return self.known[edits].values

    def try_edit(self, base: Edits, edit: Edit, other_track: Edits) -> None:
        self._tries[edit] += 1
        values = self.forecast(toggled(base, edit), other_track)
        if values is not None and edit not in base:
            self._effects[edit] = values - self.known[base].values

    def untried(self, base: Edits, *, weaken: bool) -> list[Edit]:
        """Next edits, those of much used boxes and those seldom tried first."""
        use = self.known[base].use

        def appeal(edit: Edit) -> float:
            # Changing a box that nobody marks takes no option away, so it cannot weaken a style.
            unused = 0 if weaken else _UNUSED_BOX_APPEAL / tier_of(edit.box)
            return (use.get(edit.box, 0) + unused) / (1 + self._tries[edit]) ** 2

        edits = (edit for edit in self._choices if appeal(edit) and self.is_new(base, edit))
        return sorted(edits, key=appeal, reverse=True)

    def expected(self, base: Edits) -> tuple[list[Edit], Floats]:
        """Next edits that were tried elsewhere, and the values if they do the same here."""
        places = {edit.place for edit in base}
        edits = [e for e in self._effects if e.place not in places and self.is_new(base, e)]
        values = self.known[base].values
        return edits, np.array([values + self._effects[e] for e in edits]).reshape(-1, len(values))

    def is_new(self, base: Edits, edit: Edit) -> bool:
        edits = toggled(base, edit)
        return edits not in self.legal and edits not in self._illegal


def toggled(edits: Edits, edit: Edit) -> Edits:
    """The edit replaces any other at its place or, if it is among them, is undone."""
    others = frozenset(other for other in edits if other.place != edit.place)
    return others if edit in edits else others | {edit}


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    return sorted(edits, key=lambda edit: (edit.side != Side.OFFENSE, edit.place))
