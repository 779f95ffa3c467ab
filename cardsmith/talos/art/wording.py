"""The rules in our own words, with the numbers of the ruleset in force.

`*stars*` are bold, and `{braces}` hold a house ruling.
"""

from cardsmith.drawing.layout.rows import Topic
from cardsmith.talos.art.gauges import figure
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS
from cardsmith.words import counted, listed


def injuries(number: int) -> str:
    return counted(number, "injury", "injuries")


def _ranks(rules: TalosRules) -> str:
    return f"""A contestant has {counted(rules.build.points, "build point")}. A technique costs
    {rules.build.technique_cost}; the GM prices abilities. Impulses and goals are free."""


def _rolls(rules: TalosRules) -> str:
    rolls = rules.rolls
    return f"""Roll {listed(ACTION_STATS, "or")}. Add Momentum, {figure(rolls.technique_bonus)} for
    a technique, and {figure(rolls.trait_bonus)} for satisfying an impulse or goal or
    {figure(-rolls.trait_penalty)} for resisting one; then conditions and injuries. A moderate
    result has a complication, and a critical one something extra.

    A trait stirred when there is no roll waits for the next one. A *search* is a precision roll
    that the GM makes in secret."""


def _harm(rules: TalosRules) -> str:
    harm = rules.harm
    return f"""A hit deals the attacker's power figure less the target's durability figure, in light
    injuries.

    *Light.* Shake any off by taking {figure(-harm.shake_off_penalty)} on a roll {{for each}}. They
    go when the fight ends.

    *Heavy.* Every {harm.light_per_heavy} light become one heavy, where the attacker says: lose
    {harm.heavy_stamina} stamina, and take {figure(-harm.heavy_penalty)} when using that place.
    {{The places on our sheets are only suggestions}}.

    *Major.* One blow of {injuries(harm.major_blow)} aimed at a heavy injury makes it major
    {{and costs {harm.major_stamina} stamina}}. From then on each action, {{counter-actions too}},
    costs {harm.action_stamina} stamina.

    Stamina starts at {harm.stamina}. At 0 you are *retired*."""


def _conditions(rules: TalosRules) -> str:
    burns = any(effect.injuries for effect in rules.conditions.values())
    return "The GM may add others." + " {Durability blocks none of their injuries}." * burns


def _growth(rules: TalosRules) -> str:
    return f"""On a venture from {figure(-rules.momentum.limit)}, trade ranks of potential for good:
    {rules.growth.technique} for a technique, {rules.growth.stat} for a rank in another stat, or
    what the GM asks for an ability."""


def _turns(rules: TalosRules) -> str:
    momentum = rules.momentum
    return f"""Momentum starts at {figure(momentum.clamped(momentum.start))}, and runs from
    {figure(-momentum.limit)} to {figure(momentum.limit)}. The highest acts first; a tie rolls
    speed, and a second tie is simultaneous. You may move one range band instead of acting.

    In a *contest* both roll. Whatever happens, the higher roll gains {momentum.swing} Momentum and
    the lower loses {momentum.swing}."""


def _moves(rules: TalosRules) -> str:
    momentum, harm, rolls = rules.momentum, rules.harm, rules.rolls
    top, ends = figure(momentum.limit), f"{figure(-momentum.limit)} or {figure(momentum.limit)}"
    return f"""*Predict* (as the target, above 0). Pay {momentum.predict_cost} and name a stat. If
    it is used anyway, you win the contest without rolling, {{and your action succeeds}}.

    *Feint* (below 0, once a turn). After a failed roll, try another action with another stat; a foe
    may choose again, {{and the new rolls replace the old}}. Success gains {momentum.feint_gain}
    Momentum. Failure brings the consequences of both.

    *Venture* (at {ends}). Go to 0. Unopposed, you succeed. In a contest, ignore your injury
    penalties, and the foe can't predict or feint. Roll higher, and its roll fails, its Momentum
    goes to 0 and you gain {momentum.swing}; you still need {rules.success}. Otherwise lose
    {harm.venture_stamina} stamina.

    *Clash* (against a venture, at {ends}). Both go to {top} and roll again and again,
    {{with Momentum and without injuries}}. The lower roll loses {momentum.clash_loss}; on a tie
    both do. Whoever reaches 0, {{or both}}, takes the other's action and loses
    {harm.clash_stamina} stamina.

    *Clash break.* Pay {momentum.break_cost} and roll another action. Beat the foe's last roll to
    escape, or else lose the clash.

    *Gambit.* Stir a foe's impulse or goal on purpose. It resists, for
    {figure(-rolls.trait_penalty)} on its next roll, or gives in: {figure(rolls.trait_bonus)}, then
    it loses {momentum.gambit_loss} Momentum {{and you gain {momentum.gambit_gain}}}."""


def _tournament(rules: TalosRules) -> str:
    kit = rules.tournament
    healing = "{Everyone is healed between rounds}." if kit.healing else ""
    return f"""Pairs are drawn afresh each round, {{and an odd one out has a bye}}. Each contestant
    starts with {counted(kit.boilers, "boiler")} and {counted(kit.gas_tanks, "gas tank")}, and a
    loser hands over all it holds. Leaving the city is a forfeit. {healing} The last one standing
    gets the wish.

    In forum posts, write each action under these rules in *bold*."""


def topics(rules: TalosRules) -> tuple[list[Topic], list[Topic]]:
    """The page's two columns."""
    left = [
        Topic("Ranks", ("ranks", "meters", "build"), _ranks(rules)),
        Topic("Rolls", ("rolls", "bands"), _rolls(rules)),
        Topic("Harm", ("harm",), _harm(rules)),
        Topic("Conditions", ("conditions",), _conditions(rules)),
        Topic("Growth", ("growth", "momentum"), _growth(rules)),
    ]
    right = [
        Topic("Turns and contests", ("momentum",), _turns(rules)),
        Topic("Momentum's moves", ("momentum", "harm", "rolls", "bands"), _moves(rules)),
        Topic("The tournament", ("tournament",), _tournament(rules)),
    ]
    return left, right
