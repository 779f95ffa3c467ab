"""The verdict on an analysis, and what a designer can do about it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean

from cardsmith.resources import source_name
from cardsmith.shell import command_line
from cardsmith.solving.rates import FAIR
from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.model.template import tier_of
from cardsmith.turbo.reports.builds import on_whom
from cardsmith.turbo.reports.figures import life, share, win_share
from cardsmith.turbo.reports.findings import NEGLIGIBLE, boxes_named, stoppers, threats
from cardsmith.turbo.reports.own_symbols import price_verdict, what_to_do
from cardsmith.turbo.rules.beat import foils
from cardsmith.turbo.solver.analysis import Analysis, Duel
from cardsmith.turbo.solver.breaks import find_breaks
from cardsmith.turbo.solver.raises import Raise
from cardsmith.turbo.solver.rates import FIGHTS
from cardsmith.turbo.solver.roles import BoxRole
from cardsmith.words import capitalized, counted, listed

VERDICTS = {
    "fair": "fair",
    "strong": "too strong",
    "weak": "too weak",
    "uneven": "uneven",
    "unsure": "too few fights",
    "stalemate": "stalemate",
}
_DOUBTS = {"unsure": "too few fights", "stalemate": "too many stalemates"}
# The house aims for the five styles: this much guessing, and no idle box down to this tier.
_ENOUGH_GUESSING = 0.25
_TOP_TIERS = 3
_MOST_NAMED = _MOST_STEPS = 4
_MUCH_STOPPED = 0.2


def headline(analysis: Analysis) -> str:
    if analysis.rivals[0].mirror:
        return f"{analysis.fighter.name} against itself"
    against = f" against {analysis.duels[0].opponent}" if len(analysis.duels) == 1 else ""
    if analysis.cast.kind != "standard":
        against += f" {on_whom(analysis.cast)}"
    if doubt := _DOUBTS.get(analysis.verdict):
        return f"There are {doubt} to tell whether {analysis.fighter.name} is fair{against}"
    seems = "is" if analysis.duels[0].rate else "looks"
    return f"{analysis.fighter.name} {seems} {VERDICTS[analysis.verdict]}{against}"


def summary(analysis: Analysis) -> str:
    """The evidence for the verdict."""
    hardest, easiest = analysis.rivals[0], analysis.rivals[-1]
    if hardest.mirror:
        return "A mirror match is even by nature; look at how its boxes are used."
    if hardest.rate and easiest.rate:
        band = f"Fair is {FAIR.text}."
        if hardest is easiest and hardest.verdict == "unsure":
            low, high = map(win_share, hardest.rate.interval)
            fights = counted(hardest.rate.fights, "fight")
            return f"After {fights}, its true win rate could be from {low} to {high}. {band}"
        least, most = win_share(hardest.rate.rate), win_share(easiest.rate.rate)
        if hardest is easiest:
            return f"With solved play on both sides, it wins {least}. {band}"
        return (
            f"With solved play on both sides, it wins from {least} (against"
            f" {hardest.opponent}) to {most} (against {easiest.opponent})."
            f" {band}"
        )
    edges = " to ".join(dict.fromkeys(life(d.edge, signed=True) for d in (hardest, easiest)))
    return (
        f"In a round of one attack each, it gains {edges} life on its opponent. This is only"
        " a rough guide: whole fights also turn on how long life and spirit last."
    )


def advice(analysis: Analysis) -> list[str]:
    """What to do, the most pressing first."""
    polish = [*_on_boxes(analysis), *_on_guessing(analysis), *_on_raises(analysis)]
    # A price that is to blame for the verdict comes before all else.
    blamed = {"strong": ("beyond", "cheap"), "weak": ("dear",)}.get(analysis.verdict, ())
    polish[:0] = _on_prices(analysis, [v for v in ("beyond", "cheap", "dear") if v not in blamed])
    if analysis.verdict == "unsure":
        first = f"Play more fights before you change its strength: -n {FIGHTS}."
        return [first, *polish[: _MOST_STEPS - 1]]
    if analysis.verdict == "stalemate":
        first = "Judge it on a fighter who has less armor or regain, or who hits harder."
        return [first, *polish[: _MOST_STEPS - 1]]
    if analysis.verdict != "fair":
        steps = [*_on_prices(analysis, blamed), *_on_balance(analysis), *polish]
        return [*steps[:_MOST_STEPS], *_on_tuning(analysis)]
    if analysis.rivals[0].mirror:
        return polish[:_MOST_STEPS] or ["To judge its strength, leave out the second name."]
    first = "Its strength needs no change: print it, and try it at the table."
    if breaks := find_breaks(analysis.pairings):
        builds = listed(dict.fromkeys(f"the {broken.build}" for broken in breaks))
        first = (
            f"It is fair over the whole panel, but not with {builds} on both sides. If its player"
            " has such a build, analyze it again with --fighter and that fighter's file."
        )
        return [first, *polish[: _MOST_STEPS - 1]]
    if not analysis.duels[0].rate:
        first = "Play whole fights to be sure of its strength: add -n 1000."
    return [f"{first} The rest is polish." if polish else first, *polish[: _MOST_STEPS - 1]]


def _raises(analysis: Analysis) -> list[tuple[Side, Raise]]:
    raises = [(side, raised) for side, card in analysis.cards.items() for raised in card.raises]
    return sorted(raises, key=lambda pair: -pair[1].gain)


def _opponents(duels: Sequence[Duel], verdict: str) -> str:
    return listed(duel.opponent for duel in duels if duel.verdict == verdict)


def _on_balance(analysis: Analysis) -> Iterator[str]:
    if not all(f.standard for f in (analysis.fighter, analysis.duels[0].attacking.defender)):
        yield "Stats and weapons count here too. To judge the cards alone, analyze the style."
    losses = [duel for duel in analysis.duels if duel.verdict == "weak"]
    if analysis.verdict == "uneven":
        yield (
            f"It beats {_opponents(analysis.duels, 'strong')} too often and loses too often to"
            f" {_opponents(losses, 'weak')}, so trade some of its strength for cover."
        )
        yield from islice(_weaken(analysis), 1)
        yield from _strengthen(analysis, losses)
    else:
        yield from _strengthen(analysis, losses) if losses else _weaken(analysis)


def _on_prices(analysis: Analysis, verdicts: Sequence[str]) -> list[str]:
    """The two own symbols on the tracks that are furthest from their fair tiers."""
    wrong = [s for s in analysis.symbols if s.boxes and s.price.verdict in verdicts]
    wrong.sort(key=lambda s: (bool(s.price.tier), -abs(s.extra_cost), -(s.gain or 0)))
    return [f"{price_verdict(found.price)}. {what_to_do(found)}" for found in wrong[:2]]


def _on_tuning(analysis: Analysis) -> Iterator[str]:
    if analysis.fighter.standard and (path := analysis.fighter.path):
        words, build = ["tune", source_name(path)], analysis.cast.fighter
        if build:
            words += ["--fighter", source_name(build.path) if build.path else "FILE"]
        elif analysis.cast.panel:
            words.append("--panel")
        command = command_line(*words)
        yield f"To search for edits that make it fair against the five styles: {command}"


def _weaken(analysis: Analysis) -> Iterator[str]:
    for side, card in analysis.cards.items():
        alone = sum(max(0, raised.gain) for raised in card.raises)
        if card.raised_together > max(2 * alone, 1):
            named = boxes_named(card, (raised.box for raised in card.raises))
            yield (
                f"The raised {named} on {side} stand in for each other, so lower several."
                f" Together they gain {life(card.raised_together)} life a round."
            )
    for side, raised in _raises(analysis)[:2]:
        if raised.gain >= NEGLIGIBLE:
            yield (
                f"Change the {raised.symbol} at {side} {raised.box} to {raised.instead}, and"
                f" restore {counted(raised.cost, 'erased box')}. That symbol gains it"
                f" {life(raised.gain)} life a round."
            )


def _strengthen(analysis: Analysis, losses: Sequence[Duel]) -> Iterator[str]:
    whose = f"{losses[0].opponent}'s" if len(losses) == 1 else "its opponents'"
    if (hurts := threats(losses)) and (worst := hurts[0]).damage >= NEGLIGIBLE:
        palette = analysis.fighter.track(Side.DEFENSE).palette.values()
        guards = sorted((symbol for symbol in palette if symbol.guards), key=lambda s: s.row)
        if answers := [guard for guard in guards if foils(guard, worst.symbol)]:
            yield (
                f"{share(worst.landed / worst.thrown)} of {whose} {worst.symbol} attacks land, for"
                f" {life(worst.damage)} damage a defense. Put {listed(answers, 'or')} higher on"
                " the defense track."
            )
    symbol, part = next(iter(stoppers(losses).items()), (None, 0.0))
    if part >= _MUCH_STOPPED:
        yield (
            f"{capitalized(whose)} {symbol} stops {share(part)} of its blows. Put an"
            f" attack that {symbol} cannot stop on the same tier, or a box that is no attack."
        )
    else:
        dealt = fmean(duel.attacking.dealt for duel in losses)
        taken = fmean(duel.defending.dealt for duel in losses)
        if dealt < taken:
            yield (
                f"Its attacks deal {life(dealt)}, against the {life(taken)} that come back. Raise"
                " a stronger attack to offense tier 1 or 2, where nearly every roll reaches it."
            )


def _on_raises(analysis: Analysis) -> Iterator[str]:
    """A raise that gains nothing alone is wasted only if the others don't lean on it."""
    if analysis.verdict == "strong" or analysis.large:
        return
    wasted = [
        (side, raised)
        for side, raised in reversed(_raises(analysis))
        if raised.gain <= -NEGLIGIBLE or analysis.cards[side].roles[raised.box] == BoxRole.IDLE
    ]
    for side, raised in wasted[:2]:
        yield (
            f"The raised {raised.symbol} at {side} {raised.box} costs"
            f" {counted(raised.cost, 'box')}, and at full spirit does no better than a free"
            f" {raised.instead}. The cost may be better spent on another box."
        )


def _on_boxes(analysis: Analysis) -> Iterator[str]:
    for side, card in analysis.cards.items():
        idle = [box for box in card.boxes(BoxRole.IDLE) if tier_of(box) <= _TOP_TIERS]
        if idle:
            named = boxes_named(card, idle) if len(idle) <= _MOST_NAMED else listed(idle)
            are, them = ("is", "it") if len(idle) == 1 else ("are", "them")
            yield (
                f"On {side}, {named} {are} never worth marking. Give {them} something that the"
                f" boxes beside {them} lack, or cut a link so that the best line leads"
                f" through {them}."
            )


def _on_guessing(analysis: Analysis) -> Iterator[str]:
    guess = sum(map(analysis.guess_share, Side)) / len(Side)
    if guess < _ENOUGH_GUESSING:
        card = analysis.cards[Side.OFFENSE]
        opener = max(card.track.starts, key=card.use.__getitem__)
        yield (
            f"Play is predictable: {share(guess)} of exchanges are a real guess, and"
            f" {share(card.use[opener])} of its attacks open with {boxes_named(card, [opener])}."
            " Put attacks that need different defenses in separate lanes, and likewise defenses."
        )
