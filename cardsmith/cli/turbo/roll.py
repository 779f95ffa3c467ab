"""`cardsmith roll`."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import click

from cardsmith.cli.options import WholeNumber, format_option, rules_option, seed_option
from cardsmith.cli.terminal import console, print_json
from cardsmith.documents.house_rules import rules_sentences
from cardsmith.turbo.play.dice_test import DiceTest
from cardsmith.turbo.play.fight_events import dice_words, term_words
from cardsmith.turbo.play.opposed_roll import OpposedRoll
from cardsmith.turbo.rolling import opposed_roll, roll
from cardsmith.turbo.rules.pools import Term
from cardsmith.words import counted


@click.command("roll")
@click.argument("pool")
@click.option("--need", type=WholeNumber(0), help="The successes to pass.")
@click.option("--odds", is_flag=True, help="Give the exact odds instead of rolling.")
@click.option("--modifier", type=WholeNumber(), default=0, help="The GM's dice, such as -2.")
@click.option("--fighter", metavar="SOURCE", help="Whose stat, trait and skills to roll.")
@click.option("--skill", "skills", multiple=True, metavar="NAME", help="Add this skill's dice.")
@click.option("--addiction", is_flag=True, help="The test is to resist the fighter's addiction.")
@click.option("--possessed", metavar="TRAIT", help="An entity with this trait is in control.")
@click.option("--against", metavar="SOURCE|N", help="Roll against this fighter, or N dice.")
@click.option("--against-pool", metavar="POOL", help="What the opponent rolls, if not the same.")
@click.option(
    "--against-modifier", type=WholeNumber(), default=0, help="The GM's dice for the opponent."
)
@click.option(
    "--against-skill", "against_skills", multiple=True, metavar="NAME", help="The opponent's skill."
)
@click.option("--against-possessed", metavar="TRAIT", help="An entity controls the opponent.")
@click.option("--no-taunt", is_flag=True, help="Roll a trait against itself as a plain contest.")
@seed_option
@format_option()
@rules_option
def command(
    pool: str, need: int | None, odds: bool, no_taunt: bool, output_format: str, **options: Any
) -> None:
    """Roll a pool of dice, or get its exact odds.

    POOL is a number of dice or, with --fighter, the name of a stat or trait. With --against it
    needs more successes than the opponent, and a trait that both roll is a taunt.

    \b
    Examples:
      cardsmith roll 6 --need 3
      cardsmith roll 6 --need 3 --odds
      cardsmith roll move --fighter kaede --skill parkour --need 2
      cardsmith roll move --fighter kaede --against dock-thug
    """
    opposition = {key: options.pop(key) for key in list(options) if key.startswith("against")}
    test: DiceTest | OpposedRoll
    if opposition["against"] is not None:
        if need is not None:
            raise click.UsageError("--need and --against both say what to beat; give only one")
        test = opposed_roll(pool, taunt=not no_taunt, **options, **opposition)
    elif no_taunt or any(opposition.values()):
        raise click.UsageError("an opposed roll needs an opponent; name one with --against")
    else:
        test = roll(pool, need=need, **options)
    if output_format == "json":
        print_json(test.as_json(rolled=not odds))
        return
    out = console()
    for sentence in rules_sentences(test.house_rules):
        out.print(sentence, style="yellow", soft_wrap=True)
    for line in _opposed(test, odds) if isinstance(test, OpposedRoll) else _alone(test, odds):
        out.print(line, soft_wrap=True)


def _alone(test: DiceTest, odds: bool) -> Iterator[str]:
    if not _is_bare(test.terms):
        yield term_words(test.terms)
    yield from _odds(test) if odds else _result(test)


def _is_bare(terms: tuple[Term, ...]) -> bool:
    return len(terms) == 1 and terms[0].source == "pool"


def _opposed(test: OpposedRoll, odds: bool) -> Iterator[str]:
    for place, hand in enumerate(test.hands):
        name = hand.name if _is_bare(hand.terms) else f"{hand.name} [{term_words(hand.terms)}]"
        if odds or test.settled:
            yield f"{name}: {counted(hand.pool, 'die', 'dice')}"
        else:
            rolled = test.rolls[place]
            yield f"{name}: {dice_words(rolled)}, {counted(rolled.successes, 'success')}"
    first, second = (hand.name for hand in test.hands)
    taunt = f"The taunt {'works' if test.passed else 'fails'}"
    verdict = taunt if test.taunt else f"{first if test.passed else second} wins"
    if test.settled:
        yield f"{verdict} without a roll: {test.settled.why}."
        if test.taunt:
            yield "If this is no taunt, add --no-taunt."
    elif odds:
        outcomes = (f"{first} wins", "A tie, which fails", f"{second} wins")
        for outcome, chance in zip(outcomes, test.odds, strict=True):
            yield f"{outcome}: {_percent(chance)} ({chance})"
    else:
        win, tie, loss = map(_percent, test.odds)
        yield f"{verdict}{', since a tie goes to whoever resists' * (test.outcome == 'tie')}."
        yield f"{first}'s chances were {win} to win, {tie} to tie and {loss} to lose."
        yield f"Roll it again with --seed {test.seed}."


def _result(test: DiceTest) -> list[str]:
    lines = [f"{dice_words(test.roll)}: {counted(test.successes, 'success')}"]
    if test.chance is not None:
        verdict = "Passed" if test.passed else "Failed"
        needed = f"{test.need} needed, a chance of {_percent(test.chance)}"
        lines.append(
            f"{verdict}: {'the entity passes every such test' if test.certain else needed}"
        )
    return [*lines, f"Roll it again with --seed {test.seed}."]


def _odds(test: DiceTest) -> list[str]:
    from cardsmith.cli.turbo.views.play import bar

    lines = ["successes  exactly  at least"]
    for successes, chance in enumerate(test.odds):
        at_least = _percent(sum(test.odds[successes:], Fraction()))
        picture = bar(round(float(chance / max(test.odds)), 2))
        lines.append(f"{successes:>9}  {_percent(chance):>7}  {at_least:>8}  {picture}".rstrip())
    if test.chance is not None:
        dice = counted(test.pool, "die", "dice")
        lines.append(f"\n{test.need} or more on {dice}: {_percent(test.chance)} ({test.chance})")
    return lines


def _percent(chance: Fraction) -> str:
    """Never 0% or 100% for what could go either way."""
    if 0 < chance < Fraction(1, 10_000):
        return "<0.01%"
    return ">99.99%" if 0 < 1 - chance < Fraction(1, 10_000) else f"{float(chance):.2%}"
