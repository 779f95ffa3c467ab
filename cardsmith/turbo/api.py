"""Playing Turbo, from Python or a front end: each function loads its sources, and hands over.

The solver is imported where it is used, since numpy is slow to load.
"""

from collections.abc import Mapping, Sequence

from cardsmith.dice import seed_or_fresh
from cardsmith.documents.arguments import pair_of_numbers, within, worker_count
from cardsmith.documents.limits import MAX_FIGHTS
from cardsmith.progress import Progress
from cardsmith.project.reader import Rules
from cardsmith.turbo.fight import Fight, computers, play_on
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.play.caveats import Caveats
from cardsmith.turbo.play.conditions import Skills, conditions_of, fight_limits, round_limit
from cardsmith.turbo.play.resolution import Resolution, marking_pairs, play_pairs
from cardsmith.turbo.play.statistics import Simulation
from cardsmith.turbo.rules.corner import make_corners
from cardsmith.turbo.solver.named_ways import way_names, ways_named
from cardsmith.turbo.sources import Entrant, load_fighter


def resolve(
    attacker: Entrant,
    defender: Entrant,
    *,
    attack: str | Sequence[str],
    defend: str | Sequence[str],
    successes: tuple[int, int] | None = None,
    life: tuple[int, int] | None = None,
    spirit: tuple[int, int] | None = None,
    frozen: bool = False,
    doubled: bool = False,
    possessed: Mapping[str, str] | None = None,
    seed: int | None = None,
    rules: Rules = None,
) -> Resolution:
    """Play out two markings. In lists, later ones are the pairs that follow each counter.

    `frozen` says that ice keeps the defender from dodging, and `doubled` that the die of its
    insanity has failed. An illegal marking raises `InputError`, naming the step and the fix.
    """
    fighters = [load_fighter(attacker, rules=rules)], [load_fighter(defender, rules=rules)]
    first, second = make_corners(*fighters, conditions_of(*fighters, possessed=possessed))
    pairs = marking_pairs(attack, defend)
    successes, life, spirit = (
        None if given is None else pair_of_numbers(given, option)
        for option, given in (("successes", successes), ("life", life), ("spirit", spirit))
    )
    for place, corner in enumerate((first, second)):
        if life is not None:
            corner.life = within(life[place], 1, corner.life, f"{corner.name}'s life")
        if spirit is not None:
            corner.spirit = within(spirit[place], 0, corner.spirit, f"{corner.name}'s spirit")
    if frozen:
        second.ice[first.name] = 0
    return play_pairs(first, second, pairs, successes, doubled=doubled, seed=seed_or_fresh(seed))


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
        seed=seed_or_fresh(seed),
        **fight_limits(number, rounds, ring_out),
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
    from cardsmith.turbo.solver.solved_play import caveats_of

    first, second = load_fighter(a, rules=rules), load_fighter(b, rules=rules)
    seed, names = seed_or_fresh(seed), way_names(play)
    conditions = conditions_of([first], [second], modifiers, skills, possessed)
    tally = simulate_fights(
        first,
        second,
        ways_named(play),
        fights=within(fights, 1, MAX_FIGHTS, "the number of fights"),
        seed=seed,
        rounds=round_limit(rounds),
        conditions=conditions,
        workers=worker_count(workers),
        progress=progress,
    )
    corners = make_corners([first], [second], conditions)
    caveats = caveats_of(*corners) if "solved" in names else Caveats()
    caveats = caveats._replace(unfinished=tally.unfinished, rules=house_rules(first.ruleset))
    return Simulation(
        **vars(tally), fighters=(first, second), play=names, seed=seed, caveats=caveats
    )


def _team(side: Entrant | Sequence[Entrant]) -> Sequence[Entrant]:
    return side if isinstance(side, Sequence) and not isinstance(side, str) else [side]
