"""Who played the styles, and which build breaks one, in plain sentences for every front end."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from cardsmith.solving.rates import FAIR, Band
from cardsmith.turbo.model.cast import Cast
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.reports.figures import life, share, win_share
from cardsmith.turbo.solver.bouts import Bout, Harm
from cardsmith.turbo.solver.breaks import Break, Pairing, find_breaks, worst_of_each
from cardsmith.turbo.solver.rates import rate_verdict
from cardsmith.turbo.solver.rating import unlike_fights
from cardsmith.words import capitalized, counted, listed

BREAKS_TITLE = "Which build breaks a style"
_MOST_BREAKS = 5
# Shares of a style's damage: a source worth naming, and a change in one worth naming.
_MAIN_SOURCE, _SHIFT = 0.15, 0.1
# A source has stopped, or has faded, when it deals less than this part of what it did.
_STOPPED, _FADED = 0.15, 0.6
_MUCH_REGAIN = 0.5


class Story(NamedTuple):
    """A break: what happens, and then how."""

    what: str
    how: str


class BuildRows(NamedTuple):
    """A table with a column for each build."""

    about: str
    builds: list[str]
    rows: dict[str, list[float]]


def on_whom(cast: Cast) -> str:
    """To follow a rate: `on the panel`."""
    if cast.fighter:
        return f"on {cast.fighter.name}'s build"
    return "on the panel" if cast.panel else "on the standard fighter"


def who_played(cast: Cast, builds: Sequence[str]) -> str:
    """Nothing, if only fighters met."""
    if not builds:
        return ""
    if cast.fighter:
        return f"Every style is played with the stats, traits and weapon of {cast.fighter.name}."
    if not cast.panel:
        return "A style is played by the standard fighter, a house design."
    return (
        f"Every style is played by each of the panel's {len(builds)} builds ({listed(builds)}),"
        " and a win rate is the mean over all pairs of them."
    )


def fights_played(cast: Cast, fights: int, noun: str = "fight") -> str:
    """What lies behind one pairing's rate."""
    if not cast.panel:
        return f"{counted(fights, noun)} a pairing"
    return (
        f"{counted(fights, noun)} for each pair of builds, or {unlike_fights(fights):,} where two"
        " styles meet on unlike builds"
    )


def break_stories(cast: Cast, pairings: Sequence[Pairing], band: Band = FAIR) -> list[Story]:
    """The worst break of each style. For one style alone: on each build, or against each rival."""
    alone = len({pairing.name for pairing in pairings}) == 1
    group = "name" if not alone else "build" if cast.panel else "opponent"
    # What the build itself does is news, so it comes before what was unfair already.
    breaks = sorted(find_breaks(pairings, band), key=lambda broken: broken.is_old(band))
    worst = worst_of_each(breaks, attrgetter(group))
    return [Story(_what(cast, b, band), " ".join(_how(b))) for b in worst[:_MOST_BREAKS]]


def strongest_build(cast: Cast, pairings: Sequence[Pairing], band: Band) -> str:
    """For a style that fails a gate on the panel: the duel that it wins most. Or else nothing."""
    won = [broken for broken in find_breaks(pairings, band) if broken.duel.rate.rate > band.high]
    if not (won and cast.panel):
        return ""
    rate = win_share(won[0].duel.rate.rate, band)
    return f"It is strongest on the {won[0].build}: {rate} against {won[0].opponent}."


def breaks_summary(pairings: Sequence[Pairing], band: Band = FAIR) -> str:
    """How many duels are out of the band. Nothing, if no build but the standard fighter fought."""
    duels = {
        (duel.builds, frozenset(pairing[:2])): rate_verdict(duel.rate, band)
        for pairing in pairings
        for duel in pairing.rating.duels
        if duel.harm
    }
    if not duels:
        return ""
    verdicts = list(duels.values())
    out, unsure = verdicts.count("strong") + verdicts.count("weak"), verdicts.count("unsure")
    clearly, close = "clearly " if unsure else "", "too close to call on so few fights"
    if len(duels) == 1:
        where = close if unsure else f"{'outside' if out else 'within'} {band.text}"
        return f"With this build on both sides, the win rate is {where}."
    text = (
        f"A duel has the same build on both sides. Of {len(duels)} duels, {out or 'none'}"
        f" {'is' if out < 2 else 'are'} {clearly}outside {band.text}"
    )
    return text + (f", and {unsure} {'is' if unsure == 1 else 'are'} {close}." if unsure else ".")


def build_rows(pairings: Sequence[Pairing]) -> BuildRows:
    """Each style against the others on each build or, for one style alone, against each."""
    dueled = [pairing for pairing in pairings if pairing.rating.duels]
    alone = len({pairing.name for pairing in dueled}) == 1
    groups: dict[str, list[tuple[Bout, ...]]] = {}
    for name, opponent, rating in dueled:
        groups.setdefault(opponent if alone else name, []).append(rating.duels)
    who = f"{dueled[0].name} wins against each" if alone else "each style wins against the rest"
    return BuildRows(
        f"How often {who}, with one build on both sides",
        [duel.builds[0] for duel in dueled[0].rating.duels],
        {
            name: [fmean(duel.rate.rate for duel in build) for build in zip(*duels, strict=True)]
            for name, duels in groups.items()
        },
    )


def _what(cast: Cast, broken: Break, band: Band) -> str:
    where = on_whom(cast) if cast.fighter else f"on the {broken.build}"
    rate = win_share(broken.duel.rate.rate, band)
    text = f"{capitalized(where)}, {broken.name} wins {rate} against {broken.opponent}"
    if broken.duel == broken.baseline:
        return f"{text}."
    before = win_share(broken.baseline.rate.rate, band)
    if broken.is_old(band):
        return f"{text}; but that is unfair on the standard fighter too ({before})."
    return f"{text} ({before} on the standard fighter)."


def _how(broken: Break) -> Iterator[str]:
    winner, loser, duel, baseline = broken if broken.duel.rate.rate > 0.5 else broken.opposite
    if not (duel.harm and baseline.harm):
        return
    (wins, loses), (won, lost) = duel.harm, baseline.harm
    text = f"{winner} deals {life(wins.total)} damage a round and takes {life(loses.total)}"
    before = f" ({life(won.total)} and {life(lost.total)} on the standard fighter)"
    yield text + ("." if duel == baseline else f"{before}.")
    if sources := [_source(s, wins, won) for s in wins.dealt if wins.part(s) >= _MAIN_SOURCE]:
        yield f"Its damage comes from {listed(sources)}."
    if wins.regained - loses.regained >= _MUCH_REGAIN:
        yield (
            f"It also regains up to {life(wins.regained)} life a round, to {loser}'s"
            f" {life(loses.regained)}."
        )
    yield from _faded(loser, duel.opposite, loses, lost)


def _source(source: str, now: Harm, before: Harm) -> str:
    part, was = now.part(source), before.part(source)
    shift = f", {'up' if part > was else 'down'} from {share(was)}"
    return f"{source} ({share(part)}{shift if abs(part - was) >= _SHIFT else ''})"


def _faded(name: str, duel: Bout, now: Harm, before: Harm) -> Iterator[str]:
    """The main source of damage that has lost the most."""
    main = [source for source in before.dealt if before.part(source) >= _MAIN_SOURCE]
    kept = {source: now.dealt.get(source, 0.0) / before.dealt[source] for source in main}
    source = min(main, key=kept.__getitem__, default=None)
    if source is None or kept[source] >= _FADED:
        return
    fate = "hardly gets through any more" if kept[source] < _STOPPED else "does much less"
    yield (
        f"{name}'s {source} {fate}: {life(now.dealt.get(source, 0.0))} a round, down from"
        f" {life(before.dealt[source])}{_blunted(source, duel)}."
    )


def _blunted(source: str, duel: Bout) -> str:
    fighter, opponent = duel.fighters
    attack = next((s for s in fighter.track(Side.OFFENSE).symbols.values() if s == source), None)
    if attack is None or attack.damage is None:
        return ""
    armor = 0 if attack.pierce or "magical" in fighter.effects else opponent.stats.armor
    less = f", less {armor} for armor" if armor else ""
    return f"; on this build it hits for {fighter.damage(attack)}{less}"
