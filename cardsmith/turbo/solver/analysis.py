"""Everything that solved play says about one fighter or style, against some opponents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from cardsmith.progress import Progress
from cardsmith.solving.rates import Rate, Verdict
from cardsmith.turbo.model.cast import STANDARD, Cast
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.track import Track
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.solver.attacks import EXACT, Attacks, SolvedRoll, study_attacks
from cardsmith.turbo.solver.breaks import Pairing, cast_json
from cardsmith.turbo.solver.inventions import (
    MoveUse,
    SymbolAnalysis,
    move_use,
    own_symbols_of,
    study_symbol,
)
from cardsmith.turbo.solver.matchup import Matchup
from cardsmith.turbo.solver.measures import box_use
from cardsmith.turbo.solver.raises import EdgeLosses, Raise
from cardsmith.turbo.solver.rates import FIGHTS, overall_verdict, rate_verdict
from cardsmith.turbo.solver.rating import Rating, rate_pairings, require_playable
from cardsmith.turbo.solver.roles import BoxRole, box_roles
from cardsmith.turbo.solver.solved_play import caveats_of
from cardsmith.turbo.solver.worth import SetWorth, Worth

# Over this many cells in all the rolls of one attack, fights and raises would take minutes. The
# standard fighter's have about 6,000. A count, not a clock, so that every machine says the same.
_LARGE_CELLS = 100_000
# Without whole fights, an edge is fair up to this share of what an attack is worth. Styles that
# fight evenly differ by nearly this much, as their spirit and regain last differently.
_FAIR_EDGE = 0.25


@dataclass(frozen=True)
class Duel:
    """Against one opponent. `rate` is from whole fights, if any were played.

    `rating` has the bouts behind the rate. A mirror needs none.
    """

    opponent: str
    attacking: Attacks
    defending: Attacks
    rate: Rate | None
    mirror: bool
    rating: Rating | None = field(default=None, repr=False)

    def attacks(self, side: Side) -> Attacks:
        """The exchanges in which the fighter marks that side."""
        return self.attacking if side == Side.OFFENSE else self.defending

    @property
    def edge(self) -> float:
        """The life that the fighter gains on its opponent in a round of one attack each."""
        return self.attacking.value - self.defending.value

    @property
    def verdict(self) -> Verdict:
        if self.rate:
            return "fair" if self.mirror else rate_verdict(self.rate)
        stakes = (abs(self.attacking.value) + abs(self.defending.value)) / 2
        fair = abs(self.edge) <= _FAIR_EDGE * stakes + EXACT
        return "fair" if fair else "strong" if self.edge > 0 else "weak"

    def as_json(self) -> dict[str, Any]:
        return {
            "opponent": self.opponent,
            "edge": self.edge,
            "win_rate": self.rate and self.rate.rate,
            "interval": self.rate and ((0.5, 0.5) if self.mirror else self.rate.interval),
            **self.attacking.as_json(),
            "defending": self.defending.as_json(),
        }


@dataclass(frozen=True)
class TrackAnalysis:
    """One track against all the opponents. `raised_together` is the gain of all its raises."""

    track: Track
    use: Mapping[str, float]
    roles: Mapping[str, BoxRole]
    raises: tuple[Raise, ...]
    raised_together: float

    def boxes(self, role: BoxRole) -> list[str]:
        return [box for box, held in self.roles.items() if held == role]

    def as_json(self) -> dict[str, Any]:
        boxes = {
            box: {"symbol": symbol, "use": self.use[box], "role": self.roles[box]}
            for box, symbol in self.track.symbols.items()
        }
        raises = [raised.as_json() for raised in self.raises]
        return {"boxes": boxes, "raises": raises, "raised_together": self.raised_together}


@dataclass(frozen=True)
class Analysis:
    """`large` says that the games were so big that raises were weighed on one roll only.

    `builds` names those who played the styles. On the panel, all but the win rates are its first's.
    `worth` is the fighter's mean over the opponents, and `given` the prices that were set instead.
    `symbols` has the price of each own symbol, and `moves` the use of each named move.
    """

    fighter: Fighter
    duels: tuple[Duel, ...]
    cards: Mapping[Side, TrackAnalysis]
    worth: Worth
    seed: int
    large: bool
    fights: int = 0
    cast: Cast = STANDARD
    builds: tuple[str, ...] = ()
    given: SetWorth = field(default_factory=SetWorth)
    caveats: Caveats = field(default_factory=Caveats)
    symbols: tuple[SymbolAnalysis, ...] = ()
    moves: tuple[MoveUse, ...] = ()

    @property
    def value(self) -> float:
        """What the fighter's attack is worth, in life: the mean over the opponents."""
        return fmean(duel.attacking.value for duel in self.duels)

    @property
    def exchanges(self) -> tuple[SolvedRoll, ...]:
        """Every roll of the fighter's attack on the first opponent."""
        return self.duels[0].attacking.exchanges

    @property
    def gap(self) -> float:
        """The most that any matchup's value can be off by."""
        return max(duel.attacks(side).gap for duel in self.duels for side in Side)

    @property
    def rivals(self) -> list[Duel]:
        """The duels from the hardest to the easiest, less the mirror unless it is the only one."""
        duels = [duel for duel in self.duels if not duel.mirror] or self.duels
        return sorted(duels, key=lambda duel: duel.rate.rate if duel.rate else duel.edge)

    @property
    def standing(self) -> list[Duel]:
        """The rivals, and then the mirror."""
        return [*self.rivals, *(duel for duel in self.duels[1:] if duel.mirror)]

    @property
    def pairings(self) -> list[Pairing]:
        return [Pairing(self.fighter.name, d.opponent, d.rating) for d in self.rivals if d.rating]

    @property
    def verdict(self) -> Verdict:
        return overall_verdict((d.verdict for d in self.duels), stalemate=self.caveats.stalemate)

    def guess_share(self, side: Side) -> float:
        return fmean(duel.attacks(side).guess_share for duel in self.duels)

    def as_json(self) -> dict[str, Any]:
        duels = [duel.as_json() for duel in self.duels]
        return {
            "name": self.fighter.name,
            "verdict": self.verdict,
            "spirit_value": self.worth.spirit,
            "taunt_value": self.worth.taunt,
            "seed": self.seed,
            "large": self.large,
            **self.caveats.as_json(),
            **cast_json(self.cast, self.builds, self.pairings),
            **{f"{side}_card": card.as_json() for side, card in self.cards.items()},
            "symbols": [symbol.as_json() for symbol in self.symbols],
            "moves": [move.as_json() for move in self.moves],
            **(duels[0] if len(duels) == 1 else {"value": self.value, "matchups": duels}),
        }


class _Steps:
    """Progress through steps that each count as one."""

    def __init__(self, total: int, progress: Progress) -> None:
        self._done, self._total, self._progress = 0, total, progress

    def part(self, done: float, total: float) -> None:
        self._progress(self._done + done / total, self._total)
        self._done += done == total

    def finish_one(self) -> None:
        self.part(1, 1)

    def several(self, count: int) -> Progress:
        """For work that counts as so many steps, of which nothing more need be said."""
        start, self._done = self._done, self._done + count
        return lambda done, total: self._progress(start + count * done / total, self._total)


def study(
    fighter: Fighter,
    opponents: Sequence[Fighter],
    given: SetWorth,
    *,
    fights: int | None,
    seed: int,
    progress: Progress,
    cast: Cast = STANDARD,
    workers: int | None = 1,
) -> Analysis:
    """With `fights` None, the usual number are played, unless the games are large."""
    fighter, *opponents = (cast.playing(entrant)[0] for entrant in (fighter, *opponents))
    builds = cast.builds([fighter, *opponents])
    rivals = [(fighter, opponent) for opponent in opponents if opponent != fighter]
    require_playable(cast, rivals, fights or 0)
    bouts = sum(len(cast.playing(one)) * len(cast.playing(other)) for one, other in rivals)
    matchups = [Matchup(fighter, fighter if o == fighter else o, given) for o in opponents]
    games = list(dict.fromkeys(matchup.facing(side) for matchup in matchups for side in Side))
    raised = sum(len(fighter.track(side).raised) for side in Side)
    own = own_symbols_of(fighter)
    steps = _Steps(len(games) + bouts + raised + len(own) + len(Side), progress)
    attacks = {game: study_attacks(game, steps.part) for game in games}
    large = any(map(_is_large, games))
    if fights is None:
        fights = 0 if large else FIGHTS
    if cast.panel and not fights:
        cast, builds = STANDARD, builds[:1]
    rated = rate_pairings(
        cast,
        rivals if fights else [],
        fights=fights,
        seed=seed,
        explain=True,
        workers=workers,
        progress=steps.several(bouts),
    )
    duels, ratings = [], list(rated)
    solved = [caveats_of(Corner.fresh(m.attacker), Corner.fresh(m.defender)) for m in matchups]
    caveats = Caveats.of_all([*solved, *(rating.caveats for rating in ratings)])
    for matchup in matchups:
        opponent, mirror = matchup.defender, matchup.defender == fighter
        rating = ratings.pop(0) if fights and not mirror else None
        rate = rating.rate if rating else Rate(0.5, fights) if fights else None
        name = opponent.name
        if name == fighter.name:
            name += " (mirror)" if mirror else " (opponent)"
        duels.append(Duel(name, attacks[matchup], attacks[matchup.reverse], rate, mirror, rating))
    use, losses = box_use(matchups), EdgeLosses(matchups, rough=large)
    symbols = []
    for symbol in own:
        symbols.append(study_symbol(symbol, fighter, losses))
        steps.finish_one()
    cards = {side: _card(matchups, side, use[side], losses, steps) for side in Side}
    worth = Worth(*map(fmean, zip(*(matchup.worths[0] for matchup in matchups), strict=True)))
    return Analysis(
        *(fighter, tuple(duels), cards, worth, seed, large, fights, cast, builds, given, caveats),
        symbols=tuple(symbols),
        moves=move_use(matchups),
    )


def _card(
    matchups: Sequence[Matchup],
    side: Side,
    use: Mapping[str, float],
    losses: EdgeLosses,
    steps: _Steps,
) -> TrackAnalysis:
    track, raises = matchups[0].attacker.track(side), []
    for box in track.raised:
        if weighed := losses.weigh(side, box):
            raises.append(weighed)
        steps.finish_one()
    together = losses.loss(side, {r.box: r.instead for r in raises}) if raises else 0.0
    roles = box_roles(matchups, side, use, steps.part)
    steps.finish_one()
    return TrackAnalysis(track, use, roles, tuple(raises), together)


def _is_large(game: Matchup) -> bool:
    cells = 0
    for roll in game.rolls():
        cells += game.matrix(roll.situation).payoffs.size
        if cells > _LARGE_CELLS or roll.solved.gap > EXACT:
            return True
    return False
