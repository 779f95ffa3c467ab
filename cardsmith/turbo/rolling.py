"""Tests and opposed rolls, outside a fight."""

from collections.abc import Sequence
from pathlib import Path

from cardsmith.dice import Dice, seed_or_fresh
from cardsmith.documents.arguments import within
from cardsmith.documents.diagnostics import InputError
from cardsmith.documents.house_rules import HouseRules
from cardsmith.project.reader import Reader, Rules
from cardsmith.turbo.model.encounter import distinct_names
from cardsmith.turbo.model.fighter import Fighter
from cardsmith.turbo.model.rule_flaws import house_rules
from cardsmith.turbo.play.dice_test import DiceTest, dice_in, is_number_of_dice, pool_terms
from cardsmith.turbo.play.opposed_roll import Hand, OpposedRoll, oppose
from cardsmith.turbo.rules.corner import require_one_ruleset
from cardsmith.turbo.rules.play_rules import PlayRules, play_rules
from cardsmith.turbo.sources import Entrant, load_fighter

MAX_SUCCESSES_NEEDED = 1000


def roll(
    pool: int | str,
    *,
    need: int | None = None,
    modifier: int = 0,
    fighter: Entrant | None = None,
    skills: Sequence[str] = (),
    addiction: bool = False,
    possessed: str | None = None,
    seed: int | None = None,
    rules: Rules = None,
) -> DiceTest:
    """Roll a number of dice, or a `fighter`'s stat or trait. The result has the exact odds too.

    `addiction` makes it a test to resist one. `possessed` is the trait of an entity in control.
    """
    who = None if fighter is None else load_fighter(fighter, rules=rules)
    play, house = _rules_of_a_roll([who], rules)
    terms, certain = pool_terms(str(pool), who, play, skills, addiction, possessed, modifier)
    dice = dice_in(terms)
    if need is not None:
        need = within(need, 0, MAX_SUCCESSES_NEEDED, "the successes needed")
    seed = seed_or_fresh(seed)
    rolled = Dice(seed).roll(dice, play.die)
    return DiceTest(terms, dice, play.die, need, rolled, seed, certain, house)


def opposed_roll(
    pool: int | str,
    *,
    against: Entrant | int,
    fighter: Entrant | None = None,
    modifier: int = 0,
    skills: Sequence[str] = (),
    addiction: bool = False,
    possessed: str | None = None,
    against_pool: int | str | None = None,
    against_modifier: int = 0,
    against_skills: Sequence[str] = (),
    against_possessed: str | None = None,
    taunt: bool = True,
    seed: int | None = None,
    rules: Rules = None,
) -> OpposedRoll:
    """Roll as `roll` does, `against` a number of dice or a fighter. A tie fails.

    That fighter rolls the same stat or trait, or else `against_pool`. A trait that both roll is a
    taunt, unless `taunt` is false.
    """
    who, rival = None if fighter is None else load_fighter(fighter, rules=rules), None
    if isinstance(against, int) or is_number_of_dice(against):
        if against_pool is not None or against_skills or against_possessed:
            raise InputError(
                f"{against} is a number of dice, which has no stats, skills or disadvantages; "
                "name a fighter with --against"
            )
        against_pool = str(against)
    else:
        rival = load_fighter(against, rules=rules)
        if against_pool is None and is_number_of_dice(pool):
            raise InputError(f"say what {rival.name} rolls, such as --against-pool move")
    play, house = _rules_of_a_roll([who, rival], rules)
    names = iter(distinct_names(filter(None, [who, rival])))
    own = pool_terms(str(pool), who, play, skills, addiction, possessed, modifier)
    resisting = str(pool if against_pool is None else against_pool)
    theirs = pool_terms(
        resisting, rival, play, against_skills, False, against_possessed, against_modifier
    )
    return oppose(
        Hand(who, next(names) if who else "The roller", *own, possessed),
        Hand(rival, next(names) if rival else "The opponent", *theirs, against_possessed),
        play.die,
        seed_or_fresh(seed),
        house,
        taunt=taunt,
    )


def _rules_of_a_roll(
    rollers: Sequence[Fighter | None], rules: Rules
) -> tuple[PlayRules, HouseRules | None]:
    if fighters := [fighter for fighter in rollers if fighter]:
        require_one_ruleset(fighters)
        return play_rules(fighters[0].ruleset), house_rules(fighters[0].ruleset)
    ruleset = Reader(rules).project_rules(Path()).require()
    # Nothing but the die bears on a bare number of dice.
    house = house_rules(ruleset) if ruleset.changes("turbo", "play", "dice") else None
    return play_rules(ruleset), house
