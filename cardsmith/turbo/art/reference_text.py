"""The topics of the rules reference, with the numbers of the ruleset in force."""

from cardsmith.documents.labels import Labels
from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.layout.rules_text import Topic
from cardsmith.turbo.art.wording import HOUSE_EFFECTS, signed_dice, success_faces, weapon_effects
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.words import capitalized


def topics(ruleset: Ruleset, say: Labels) -> tuple[list[Topic], list[Topic]]:
    """The page's two columns. Their keys are those of `turbo.play`."""
    rules = play_rules(ruleset)

    def topic(label: str, *keys: str, **values: object) -> Topic:
        return Topic(label, keys, say(f"{label}-text", **values))

    turn = {
        "die": say("grammar.die", sides=rules.die.sides),
        "faces": success_faces(ruleset, say),
        "spirit": rules.recharge,
        "life": rules.recover,
        "rounds": say("reference.rounds", count=rules.rounds),
    }
    times = f" × {rules.mass_dice}" if rules.mass_dice != 1 else ""
    left = [
        topic("reference.turn", "dice", "fight", **turn),
        topic("reference.exchange", "fight", times=times),
        topic("reference.beat", "spirit-cost", count=rules.spirit_cost),
        topic("reference.combos"),
        topic("reference.counters", "counter"),
    ]
    teams = (
        say("reference.teams-text", dice=signed_dice(rules.ally_dice, say)),
        say(f"reference.engaged-{rules.engaged}-text"),
    )
    right = [
        topic("reference.stops", "stops", "counter", "damage"),
        topic("reference.taunts", "taunts"),
        Topic("reference.weapons", ("effects",), _weapons(ruleset, say)),
        Topic("reference.teams", ("fight",), " ".join(teams)),
    ]
    return left, right


def _weapons(ruleset: Ruleset, say: Labels) -> str:
    return "\n".join(
        say(
            "reference.weapon-text",
            name=capitalized(say(f"weapons.{effect}")),
            effect=f"[{text}]" if effect in HOUSE_EFFECTS else text,
        )
        for effect, text in weapon_effects(ruleset, say).items()
    )
