"""Fighters made to order, and dice that roll what a test needs."""

from cardsmith.dice import Roll
from cardsmith.documents.rulesets import default_ruleset
from cardsmith.turbo.model.fighter import make_fighter
from cardsmith.turbo.model.own_symbols import own_symbol
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.symbols import Side, symbols_of
from cardsmith.turbo.model.template import template_of
from cardsmith.turbo.model.track import make_track
from cardsmith.turbo.play.exchange import Exchange, reveal
from cardsmith.turbo.play.ring import Ring
from cardsmith.turbo.play.taunts import taunt
from cardsmith.turbo.rules.corner import Corner
from cardsmith.turbo.rules.marking import parse_marking
from cardsmith.turbo.rules.play_rules import play_rules
from tests.turbo.solver.helpers import written_style

STATS = {"medium": 4, "energy": 5, "regain": 2, "move": 3}
STATS |= {"spirit": 3, "chain": 3, "combo": 1, "life": 50, "armor": 0}
EFFECTS = ("magical", "fire", "ice", "electric", "venomous")


def house(**play):
    """The default rules with part of `turbo.play` replaced."""
    changes = {key.replace("_", "-"): value for key, value in play.items()}
    return default_ruleset().overridden({"turbo": {"play": changes}})


def lane_track(side, lane="", ruleset=None, own=()):
    """A full track whose boxes 1a, 2a, 3a... hold `lane`. The rest are light or light-block."""
    ruleset = ruleset or default_ruleset()
    filler = "light" if side == Side.OFFENSE else "light-block"
    tiers = [[filler] * width for width in template_of(ruleset).widths]
    for tier, word in zip(tiers, lane.replace("+", " ").split(), strict=False):
        tier[0] = word.partition(":")[0]
    return make_track(side, tiers, {}, ruleset, own)


def lane_marking(lane):
    """`light+heavy taunt:mercy` as `1a+2a 3a:mercy`."""
    tiers = iter(range(1, 99))

    def box(word):
        return f"{next(tiers)}a" + "".join(word.partition(":")[1:])

    return parse_marking(" ".join("+".join(map(box, group.split("+"))) for group in lane.split()))


def fighter(name="A", offense="", defense="", *, effects=(), rules=None, **fields):
    """Stats and `symbols` may stand among a file's keys. A weapon with `effects` is +2 offense."""
    stats = {stat: fields.pop(stat, value) for stat, value in STATS.items()}
    stats |= {"offense": fields.pop("offense_dice", 5), "defense": fields.pop("defense_dice", 4)}
    defined = fields.pop("symbols", {}).items()
    own = [own_symbol(word, keys, rules or default_ruleset()) for word, keys in defined]
    lanes = zip(Side, (offense, defense), strict=True)
    tracks = [lane_track(side, lane, rules, own) for side, lane in lanes]
    style = fields.pop("style", None) or Style("Test", *tracks)
    weapons = [{"type": "knife", "descriptions": list(effects)}] if effects else []
    data = {"kind": "npc", "name": name, "stats": stats, "weapons": weapons, **fields}
    return make_fighter(data, style, style)


def taunter(name, traits, **fields):
    """Its best lines taunt, spend spirit, dodge and counter."""
    style = written_style(
        "taunt light / energy taunt medium / energy heavy regain grab",
        "taunt light-block / counter energy-defense dodge / reversal regain taunt dodge",
    )
    stats = {"life": 24, "spirit": 2, "energy": 6, "offense_dice": 3, "defense_dice": 3}
    return fighter(name, style=style, traits=traits, **stats | fields)


class Loaded:
    """Dice that give these successes in turn, and remember the pools asked for."""

    def __init__(self, *successes):
        self.successes, self.pools = list(successes), []

    def roll(self, pool, die):
        successes = self.successes.pop(0)
        self.pools.append(pool)
        assert successes <= max(0, pool)
        return Roll((6,) * successes + (1,) * (pool - successes), successes)


def clash(attack, defense, a=None, d=None, *, life=(40, 40), spirit=(3, 3), dice=None, **options):
    """Play two lanes of symbols. Returns the two corners, any pair then due, and the events."""
    rules = options.pop("rules", None)
    attacker = Corner(fighter("A", attack, rules=rules, **a or {}), "A", life[0], spirit[0])
    defender = Corner(fighter("D", "", defense, rules=rules, **d or {}), "D", life[1], spirit[1])
    if options.pop("frozen", False):
        defender.ice["A"] = 9
    markings = lane_marking(attack), lane_marking(defense)
    successes = options.pop("successes", None) or tuple(len(m.boxes) for m in markings)
    exchange = Exchange("A", "D", successes, **options)
    return attacker, defender, *revealed((attacker, defender), exchange, *markings, dice)


def revealed(corners, exchange, attack, defense, dice=None):
    """The pair that is then due, if any, and the events."""
    rules, events = play_rules(corners[0].fighter.ruleset), []
    ring = Ring({corner.name: corner for corner in corners}, rules, dice or Loaded(), events.append)
    return reveal(ring, exchange, attack, defense), events


def make_taunt(taunter, opponent, trait, dice):
    return taunt(
        taunter, opponent, trait, Ring({}, play_rules(taunter.fighter.ruleset), dice, print)
    )


def lost(*lanes, **options):
    """The life that the attacker and the defender lose."""
    attacker, defender, _, _ = clash(*lanes, **options)
    return 40 - attacker.life, 40 - defender.life


def random_track(luck, side, ruleset):
    """Any symbols anywhere, with some boxes and links gone: wilder than a legal track."""
    symbols, template = list(symbols_of(ruleset, side)), template_of(ruleset)
    tiers = [[luck.choice(symbols) for _ in tier] for tier in template.tiers]
    tiers[-1] = [symbol if luck.random() < 0.6 else None for symbol in tiers[-1]]
    cut = luck.sample(template.boxes, 4)
    links = {box: template.under(box)[: luck.randrange(2)] for box in cut}
    return make_track(side, tiers, links, ruleset)


def random_fighter(luck, name, ruleset=None):
    ruleset = ruleset or default_ruleset()
    style = Style("Random", *(random_track(luck, side, ruleset) for side in Side))
    roll = luck.randint
    return fighter(
        name,
        style=style,
        effects=luck.sample(EFFECTS, roll(0, 2)),
        **{stat: roll(1, 5) for stat in ("medium", "energy", "regain", "chain", "mass")},
        **{stat: roll(0, 2) for stat in ("move", "spirit", "combo", "armor")},
        offense_dice=roll(2, 7),
        defense_dice=roll(1, 7),
        life=roll(10, 35),
        gender=luck.choice(["", "female", "male"]),
        traits={trait: roll(1, 6) for trait in luck.sample(list(Trait), roll(0, 7))},
        disadvantages=luck.sample(["inexperienced", "possessed", "dark past"], 1),
    )
