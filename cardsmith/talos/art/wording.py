"""The topics of the rules reference, with the numbers of the ruleset in force."""

from cardsmith.documents.labels import Labels
from cardsmith.drawing.layout.rules_text import Topic
from cardsmith.talos.art.gauges import figure
from cardsmith.talos.model.rules import TalosRules
from cardsmith.talos.model.terms import ACTION_STATS


def modifiers(rules: TalosRules) -> dict[str, str]:
    """What joins a roll, by its placeholder."""
    return {
        "technique": figure(rules.rolls.technique_bonus),
        "satisfied": figure(rules.rolls.trait_bonus),
        "resisted": figure(-rules.rolls.trait_penalty),
    }


def _ends(rules: TalosRules) -> dict[str, str]:
    return {"bottom": figure(-rules.momentum.limit), "top": figure(rules.momentum.limit)}


def _ranks(rules: TalosRules, say: Labels) -> str:
    points = say("talos-reference.build-points", count=rules.build.points)
    return say("talos-reference.ranks-text", points=points, cost=rules.build.technique_cost)


def _rolls(rules: TalosRules, say: Labels) -> str:
    stats = say.listed((say.word(f"talos.{stat}") for stat in ACTION_STATS), "or")
    rolls = say("talos-reference.rolls-text", stats=stats, **modifiers(rules))
    return f"{rolls}\n{say('talos-reference.search-text')}"


def _effects(rules: TalosRules, say: Labels) -> str:
    return say("talos-reference.effects-text", light=rules.harm.light_per_heavy)


def _harm(rules: TalosRules, say: Labels) -> str:
    harm = rules.harm
    return say(
        "talos-reference.harm-text",
        shake_off=figure(-harm.shake_off_penalty),
        light=harm.light_per_heavy,
        heavy_stamina=harm.heavy_stamina,
        penalty=figure(-harm.heavy_penalty),
        injuries=say("talos.injuries", count=harm.major_blow),
        major_stamina=harm.major_stamina,
        action_stamina=harm.action_stamina,
        stamina=harm.stamina,
    )


def _conditions(rules: TalosRules, say: Labels) -> str:
    burns = any(effect.injuries for effect in rules.conditions.values())
    unblocked = say("talos-reference.unblocked-text") if burns else ""
    return f"{say('talos-reference.conditions-text')} {unblocked}"


def _growth(rules: TalosRules, say: Labels) -> str:
    prices = {"technique": rules.growth.technique, "stat": rules.growth.stat}
    return say("talos-reference.growth-text", **prices, **_ends(rules))


def _turns(rules: TalosRules, say: Labels) -> str:
    start, swing = figure(rules.momentum.clamped(rules.momentum.start)), rules.momentum.swing
    return say("talos-reference.turns-text", start=start, swing=swing, **_ends(rules))


def _moves(rules: TalosRules, say: Labels) -> str:
    momentum, harm, ends = rules.momentum, rules.harm, say.listed(_ends(rules).values(), "or")
    paragraphs = (
        say("talos-reference.predict-text", count=momentum.predict_cost),
        say("talos-reference.feint-text", count=momentum.feint_gain),
        say(
            "talos-reference.venture-text",
            ends=ends,
            swing=momentum.swing,
            success=rules.success,
            stamina=harm.venture_stamina,
        ),
        say(
            "talos-reference.clash-text",
            ends=ends,
            top=figure(momentum.limit),
            loss=momentum.clash_loss,
            stamina=harm.clash_stamina,
        ),
        say("talos-reference.clash-break-text", count=momentum.break_cost),
        say(
            "talos-reference.gambit-text",
            loss=momentum.gambit_loss,
            gain=momentum.gambit_gain,
            **modifiers(rules),
        ),
    )
    return "\n".join(paragraphs)


def _tournament(rules: TalosRules, say: Labels) -> str:
    return say(
        "talos-reference.tournament-text",
        boilers=say("talos-reference.boilers", count=rules.tournament.boilers),
        gas_tanks=say("talos-reference.gas-tanks", count=rules.tournament.gas_tanks),
        healing=say("talos-reference.healing-text") if rules.tournament.healing else "",
    )


def topics(rules: TalosRules, say: Labels) -> tuple[list[Topic], list[Topic]]:
    """The page's two columns."""
    left = [
        Topic("talos-reference.ranks", ("ranks", "meters", "build"), _ranks(rules, say)),
        Topic("talos-reference.rolls", ("rolls", "bands"), _rolls(rules, say)),
        Topic("contestant.harm", ("harm",), _harm(rules, say)),
        Topic("contestant.conditions", ("conditions",), _conditions(rules, say)),
        Topic("talos-reference.effects", ("harm",), _effects(rules, say)),
        Topic("talos-reference.growth", ("growth", "momentum"), _growth(rules, say)),
    ]
    right = [
        Topic("talos-reference.turns", ("momentum",), _turns(rules, say)),
        Topic("talos-reference.moves", ("momentum", "harm", "rolls", "bands"), _moves(rules, say)),
        Topic("talos-reference.tournament", ("tournament",), _tournament(rules, say)),
    ]
    return left, right
