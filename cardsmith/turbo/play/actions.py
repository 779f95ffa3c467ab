"""What each action of a turn rolls. The fight rolls these pools, and its players are told them."""

from cardsmith.turbo.model.symbols import Side
from cardsmith.turbo.play.attack import next_pool
from cardsmith.turbo.play.decisions import Action
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.play_rules import play_rules
from cardsmith.words import counted


def rest_pool(corner: Corner, action: Action) -> int:
    """The dice for recharging or recovering."""
    stats = corner.fighter.stats
    return stats.energy if action == Action.RECHARGE else stats.regain


def chaser_of(opponents: list[Corner]) -> Corner:
    return max(opponents, key=lambda corner: corner.move_pool)


def meanings(corners: dict[str, Corner], name: str) -> dict[Action, str]:
    """What each action would roll if that fighter took it now. An attack is on one opponent."""
    corner = corners[name]
    opponents = [c for c in corners.values() if c.standing and c.team != corner.team]
    rules, chaser = play_rules(corner.fighter.ruleset), chaser_of(opponents)
    pools = [next_pool(corners, corner, Side.OFFENSE, [target]) for target in opponents]
    sizes = [max(0, pool.dice) for pool in pools]
    if min(sizes) < max(sizes):
        attack = f"{min(sizes)} to {_dice(max(sizes))}, by the target"
    else:
        pool = pools[0]
        attack = _dice(pool.dice)
        attack += f", or {pool.multiplied().dice} with intellect" * (pool.offer > 1)
    alone = sum(c.standing and c.team == corner.team for c in corners.values()) == 1
    flight = "flee and lose the fight" if alone else "leave the fight"
    recharge, recover = (_dice(rest_pool(corner, a)) for a in (Action.RECHARGE, Action.RECOVER))
    chase = f"{_dice(corner.move_pool)} against {max(0, chaser.move_pool)}"
    caught = chaser.fighter.stats.move
    return {
        Action.ATTACK: f"roll {attack}, then mark your card",
        Action.RECHARGE: f"roll {recharge}: {rules.recharge} spirit for each success",
        Action.RECOVER: f"roll {recover}: {rules.recover} life for each success",
        Action.RUN: f"roll {chase}: {flight}, or take {caught} damage",
    }


def _dice(pool: int) -> str:
    return counted(max(0, pool), "die", "dice")
