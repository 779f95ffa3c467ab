"""Whole fights, one with its log or many with their statistics."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from cardsmith.dice import fresh_seed
from cardsmith.documents.arguments import one_of, pair_of_numbers, pair_of_words, within
from cardsmith.documents.diagnostics import InputError
from cardsmith.progress import Progress
from cardsmith.project.reader import Rules
from cardsmith.project.sources import SourceName
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.play.computer import Computer, play_on
from cardsmith.turbo.play.fight import Fight
from cardsmith.turbo.play.statistics import Simulation
from cardsmith.turbo.play.ways import GreedyPlay, RandomPlay, Way
from cardsmith.turbo.rules.corner import Conditions, distinct_names
from cardsmith.turbo.sources import load_fighter
from cardsmith.words import match, quoted, suggest

Entrant: TypeAlias = SourceName | Style | Fighter
Skills: TypeAlias = Mapping[str, str | Sequence[str]]

WAYS = ("solved", "greedy", "random")
MAX_ROUNDS = 1000
MAX_FIGHTS = 1_000_000_000
MAX_MODIFIER = 60


def start_fight(
    a: Entrant | Sequence[Entrant],
    b: Entrant | Sequence[Entrant],
    *,
    seed: int | None = None,
    number: int = 1,
    rounds: int | None = None,
    ring_out: int = 0,
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
    rules: Rules = None,
) -> Fight:
    """A fight that waits for its first decision. Each side is one fighter or a list of allies.

    `modifiers` are the GM's dice for each side. `skills` and `possessed` go by a fighter's name,
    or by `a` or `b` for the first of a side.
    """
    first, second = (
        [load_fighter(entrant, rules=rules) for entrant in _team(side)] for side in (a, b)
    )
    return Fight(
        first,
        second,
        seed=fresh_seed() if seed is None else seed,
        number=within(number, 1, MAX_FIGHTS, "the fight's number"),
        rounds=_round_limit(rounds),
        ring_out=within(ring_out, 0, MAX_MODIFIER, "the successes of a ring-out test"),
        conditions=conditions_of(first, second, modifiers, skills, possessed),
    )


def fight(
    a: Entrant | Sequence[Entrant],
    b: Entrant | Sequence[Entrant],
    *,
    play: str | tuple[str, str] = "solved",
    split: bool = False,
    seed: int | None = None,
    number: int = 1,
    rounds: int | None = None,
    ring_out: int = 0,
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
    rules: Rules = None,
) -> Fight:
    """A whole fight, played by the computer. Each side is one fighter or a list of allies.

    `play` is the way that both sides play, or a pair of ways. With `split`, the computer attacks
    all its opponents at once. The other options are those of `start_fight`.
    """
    started = start_fight(
        a,
        b,
        seed=seed,
        number=number,
        rounds=rounds,
        ring_out=ring_out,
        modifiers=modifiers,
        skills=skills,
        possessed=possessed,
        rules=rules,
    )
    for _ in play_on(started, computers(started, play, split=split)):
        pass
    return started


def simulate(
    a: Entrant,
    b: Entrant,
    *,
    fights: int = 10_000,
    play: str | tuple[str, str] = "solved",
    seed: int | None = None,
    rounds: int | None = None,
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
    rules: Rules = None,
    workers: int | None = 1,
    progress: Progress | None = None,
) -> Simulation:
    """Many one-on-one fights. The result for a seed does not depend on `workers`.

    `workers=None` uses every core. A script that asks for more than one must keep its work under
    `if __name__ == "__main__":`, as Python's `multiprocessing` requires.
    """
    from cardsmith.turbo.play.simulation import simulate_fights

    first, second = load_fighter(a, rules=rules), load_fighter(b, rules=rules)
    seed = fresh_seed() if seed is None else seed
    tally = simulate_fights(
        first,
        second,
        ways_named(play),
        fights=within(fights, 1, MAX_FIGHTS, "the number of fights"),
        seed=seed,
        rounds=_round_limit(rounds),
        conditions=conditions_of([first], [second], modifiers, skills, possessed),
        workers=workers,
        progress=progress,
    )
    return Simulation((first, second), _way_names(play), seed, tally)


def computers(
    started: Fight, play: str | tuple[str, str] = "solved", *, split: bool = False
) -> dict[str, Computer]:
    """A computer player for each fighter, by name."""
    sides = [Computer(way, split=split) for way in ways_named(play)]
    return {name: sides[corner.team] for name, corner in started.corners.items()}


def ways_named(play: str | tuple[str, str]) -> tuple[Way, Way]:
    """Each side's way to play. Sides that play alike share one, and so what it has solved."""
    first, second = _way_names(play)
    ways = {name: _way(name) for name in {first, second}}
    return ways[first], ways[second]


def conditions_of(
    first: Sequence[Fighter],
    second: Sequence[Fighter],
    modifiers: tuple[int, int] = (0, 0),
    skills: Skills | None = None,
    possessed: Mapping[str, str] | None = None,
) -> list[Conditions]:
    """The GM's word on each fighter, in order."""
    names = distinct_names([*first, *second])
    places = {"a": 0, "b": len(first)} | {name: place for place, name in enumerate(names)}

    def place_of(who: str) -> int:
        found = who if who in places else match(who, reversed(places))
        if found is None:
            raise InputError(f"nobody here is called {quoted(who)}; {suggest(who, names)}")
        return places[found]

    allowed: dict[int, tuple[str, ...]] = {}
    for who, named in (skills or {}).items():
        place = place_of(who)
        allowed[place] = (*allowed.get(place, ()), *([named] if isinstance(named, str) else named))
    entities = {
        place_of(who): Trait(one_of(trait, list(Trait), "trait"))
        for who, trait in (possessed or {}).items()
    }
    modifiers = pair_of_numbers(modifiers, "modifiers")
    dice = [within(modifier, -MAX_MODIFIER, MAX_MODIFIER, "a modifier") for modifier in modifiers]
    return [
        Conditions(dice[place >= len(first)], allowed.get(place, ()), entities.get(place))
        for place in range(len(names))
    ]


def _team(side: Entrant | Sequence[Entrant]) -> Sequence[Entrant]:
    return side if isinstance(side, Sequence) and not isinstance(side, str) else [side]


def _round_limit(rounds: int | None) -> int | None:
    return None if rounds is None else within(rounds, 1, MAX_ROUNDS, "the round limit")


def _way_names(play: str | tuple[str, str]) -> tuple[str, str]:
    both = isinstance(play, str) and "," not in play
    first, second = pair_of_words((play, play) if both else play, "play", ("greedy", "random"))
    return one_of(first, WAYS, "way to play"), one_of(second, WAYS, "way to play")


def _way(name: str) -> Way:
    if name == "solved":
        from cardsmith.turbo.solver.solved_play import SolvedPlay

        return SolvedPlay()
    return GreedyPlay() if name == "greedy" else RandomPlay()
