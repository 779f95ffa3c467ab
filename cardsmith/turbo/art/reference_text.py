"""The words of the rules reference. `*` sets them bold, and braces hold a house ruling."""

from typing import NamedTuple

from cardsmith.documents.rulesets import Ruleset
from cardsmith.drawing.layout.rows import CHANGED_MARK
from cardsmith.turbo.art.wording import signed_dice, success_faces, weapon_effects
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.words import counted


class Topic(NamedTuple):
    """`rules` are the keys of `turbo.play` that it is made from."""

    title: str
    rules: tuple[str, ...]
    paragraphs: tuple[str, ...]
    chart: str = ""

    def heading(self, ruleset: Ruleset) -> str:
        changed = any(ruleset.changes("turbo", "play", key) for key in self.rules)
        return f"{self.title} {CHANGED_MARK}" if changed else self.title


def topics(ruleset: Ruleset) -> tuple[list[Topic], list[Topic]]:
    """The page's two columns."""
    return (
        [_turn(ruleset), _exchange(ruleset), _beat(ruleset), _COMBOS, _COUNTERS],
        [_STOPS, _TAUNTS, _weapons(ruleset), _teams(ruleset)],
    )


def _turn(ruleset: Ruleset) -> Topic:
    rules = play_rules(ruleset)
    return Topic(
        "Turn order",
        ("dice", "fight"),
        (
            f"Roll pools of d{rules.die.sides}: each *{success_faces(ruleset)}* is a success. "
            "Everyone rolls move, and the most successes goes first; {ties roll again}. "
            "On your turn, do one of these:",
            "*Attack.* Play an exchange, as below.",
            f"*Recharge.* Roll energy. Gain {rules.recharge} spirit a success.",
            f"*Recover.* Roll regain. {{Gain {rules.recover} life a success}}.",
            "*Run.* Both roll move. {You need more successes} to escape; otherwise take damage "
            "equal to your foe's move.",
            "A *ring-out* is a move test against a number that the GM sets. "
            f"At 0 life you are out. After {{{counted(rules.rounds, 'round')}}}, more life wins.",
        ),
    )


def _exchange(ruleset: Ruleset) -> Topic:
    per_point = play_rules(ruleset).mass_dice
    mass = f"(your mass − the defender's){f' × {per_point}' if per_point != 1 else ''}"
    return Topic(
        "An exchange",
        ("fight",),
        (
            f"*1. Roll,* {{in the open}}. Attacker: offense + weapon + {mass}. "
            "Defender: defense + weapon. The GM may add or take dice.",
            "*2. Mark* in secret, {on a clean card}: one box a success, from tier 1 down the "
            "links, never the same box twice. {At a dead end, the rest are lost}. After a "
            "*recycle,* {follow a link or take a free box of tier 1}.",
            "*3. Reveal.* First box meets first box, second meets second, until both markings "
            "run out. Each meeting is a beat.",
        ),
    )


def _beat(ruleset: Ruleset) -> Topic:
    return Topic(
        "Each beat",
        ("spirit-cost",),
        (
            "{The order}: spirit, counter, the hit, knock-out, then regain and taunts, the "
            "attacker's first. Nothing stops those two.",
            f"*Spirit.* Energy and energy defense cost {play_rules(ruleset).spirit_cost}, whatever "
            "they meet. Unpaid, the box is blank. *Armor* comes off each hit.",
        ),
    )


_COMBOS = Topic(
    "Combos",
    (),
    (
        "Loop 2 or more attacks in a row, up to your *chain limit.* Your *combo limit* is how "
        "many loops you may draw {in one marking}.",
        "A combo lands whole on its last beat, {as one hit against armor}. Only the defense on "
        "that beat can stop it, and only if it stops every part. A counter fires on any of its "
        "beats, whatever it holds.",
    ),
    chart="example",
)
_COUNTERS = Topic(
    "Counters",
    ("counter",),
    (
        "A counter cancels the attack or combo, and voids the rest of both markings. The roles "
        "swap, and {both mark again in secret}.",
        "The *new attacker* has its successes less the boxes up to and with its counter. The "
        "*new defender* has its successes less the beat on which its attack would have landed.",
        "*Combo breaker.* The new defender's boxes start late: a beat for each that the broken "
        "combo had still to run.",
    ),
)
_STOPS = Topic(
    "What stops what",
    ("stops", "counter", "damage"),
    (
        "Damage rounds down. A *reversal* deals the stopped damage to the attacker, "
        "less armor. A *grab* "
        "that lands makes all later blocks fail, until a counter.",
    ),
    chart="stops",
)
_TAUNTS = Topic(
    "Taunts",
    ("taunts",),
    (
        "Pick a trait {above 0}, and both roll it. {You need more successes}; against 0 it always "
        "works. It changes your next {offense or defense} roll, or your foe's next against "
        "you. {Different traits add up; one does not stack}.",
    ),
    chart="taunts",
)


def _weapons(ruleset: Ruleset) -> Topic:
    effects = weapon_effects(ruleset).items()
    return Topic(
        "Weapon effects",
        ("effects",),
        tuple(f"*{name.title()}:* {{{text}}}." for name, text in effects),
    )


def _teams(ruleset: Ruleset) -> Topic:
    bonus = signed_dice(play_rules(ruleset).ally_dice)
    return Topic(
        "Teams",
        ("fight",),
        (
            "Split your successes into markings that share no box, one a foe; each foe rolls its "
            f"own defense. {{Each engaged ally gives {bonus}, on either roll. The heaviest foe's "
            "mass counts, and the combo limit covers the turn}.",
        ),
    )
