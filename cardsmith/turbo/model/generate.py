"""Rolling up a legal fighter or NPC of a given strength, to suit its style."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardsmith.documents.diagnostics import InputError
from cardsmith.turbo.model.fighter import make_fighter, standard_fighter
from cardsmith.turbo.model.fighter_rules import FighterRules, StatRule, fighter_rules
from cardsmith.turbo.model.stats import Trait
from cardsmith.turbo.model.style import Style
from cardsmith.turbo.model.weapons import make_weapon

# Each stat's share of the fate. Energy, spirit and regain grow with the style's use of them.
_SHARES = {
    "medium": 18, "energy": 1, "regain": 1, "move": 3, "offense": 24, "defense": 17,
    "spirit": 1, "chain": 6, "combo": 2, "life": 14, "armor": 3,
}  # fmt: skip
# More than this is of little use on a track, or makes a fight drag.
_ENOUGH = {
    "medium": 30, "energy": 40, "regain": 12, "move": 10, "offense": 12, "defense": 12,
    "spirit": 10, "chain": 6, "combo": 3, "life": 9999,
}  # fmt: skip
# A minion lasts a few turns, and with one or two dice it would hardly ever land a hit.
_MINION_SHARES = {"offense": 90, "energy": 1, "regain": 1, "spirit": 1, "armor": 1}
_WEAPON_SHARE = 0.3
Shares = Mapping[str, float]
# For each stat, the points that one payment buys, and its price.
Lots = Mapping[str, tuple[int, int]]


def generate_fighter(
    style: Style, fate: int, seed: int, *, npc: bool, minion: bool = False
) -> dict[str, Any]:
    """The build of a fighter on whom `fate` is spent, traits aside, as a file would give it.

    What creation cannot hold becomes advances, and a player's fighter gets the score to pay them.
    A `minion` is an NPC with no traits, built to attack.
    """
    rules, chance = fighter_rules(style.ruleset), random.Random(seed)
    shares = _shares(style, chance) | (_MINION_SHARES if minion else {})
    enough = {**_ENOUGH, "armor": standard_fighter(style).heavy // 2}
    data: dict[str, Any] = {} if minion else {"traits": _traits(rules, chance)}
    purse = fate if npc else rules.budget.equipment
    if not npc:
        data["disadvantages"], given = _disadvantages(rules, chance)
        purse += given
    data["weapons"] = _weapons(min(purse, int(fate * _WEAPON_SHARE)), rules, chance)
    fate -= sum(make_weapon(weapon, rules).fate for weapon in data["weapons"])

    stats = rules.starting_stats(rules.age.base, npc)
    budget = fate if npc else min(fate, rules.budget.stats)
    caps = enough | {s: min(r.cap, enough[s]) for s, r in rules.stats.items() if r.cap is not None}
    at_creation = {stat: (rule.per, rule.fate) for stat, rule in rules.stats.items()}
    fate -= _create(stats, budget, shares, caps, at_creation, _harmful_medium(style))
    data["stats"] = dict(stats)
    if not npc and fate:
        fate -= _learn(data, style, fate, chance)
    later = {stat: (1, rule.later) for stat, rule in rules.stats.items()}
    fate -= _spend(stats, fate, shares, enough, later)
    if not npc and fate and (refund := _take_back(data, stats, rules.stats["life"])):
        _spend(stats, fate + refund, shares, enough, later)
    if advances := {s: n - data["stats"][s] for s, n in stats.items() if n > data["stats"][s]}:
        data["advances"] = advances
    if npc:
        # The odd point that no later price fits, so that the score comes out round.
        _spend(data["stats"], fate, {"life": 1}, caps, at_creation)
    elif advances:
        data["score"] = _score_to_pay(data, style)
    return data


def minion_fate(style: Style, fate: int | None) -> int:
    """As asked, if that lets its light attacks hurt. By default, half of a new fighter's."""
    rules = fighter_rules(style.ruleset)
    least = rules.stats_for(rules.age.base, True)["medium"].price(_harmful_medium(style))
    if fate is None:
        return max(2 * least, (rules.budget.stats + rules.budget.equipment) // 2)
    if fate < least:
        raise InputError(
            f"with {fate} fate a minion's light attacks would do no damage; give {least} or more"
        )
    return fate


def _take_back(data: dict[str, Any], stats: dict[str, int], life: StatRule) -> int:
    """Undo creation's smallest payment: with it, the odd point fits a later price."""
    for skill in data.get("skills", ()):
        if skill["fate"] > 1:
            skill["fate"] -= 1
            return 1
    if data["stats"]["life"] - life.per < life.start:
        return 0
    data["stats"]["life"] -= life.per
    stats["life"] -= life.per
    return life.fate


def _shares(style: Style, chance: random.Random) -> dict[str, float]:
    boxes = (*style.offense.symbols.values(), *style.defense.symbols.values())
    extra = {
        "energy": 2.5 * sum(symbol.spirited and symbol.attacks for symbol in boxes),
        "spirit": 1.5 * sum(symbol.spirited for symbol in boxes),
        "regain": sum(symbol.regains for symbol in boxes),
    }
    return {s: (n + extra.get(s, 0)) * chance.uniform(0.65, 1.35) for s, n in _SHARES.items()}


def _harmful_medium(style: Style) -> int:
    """The least medium with which light attacks do damage, but no less than the book's 2."""
    standard = standard_fighter(style)
    for medium in range(2, standard.stats.medium + 1):
        if replace(standard, stats=replace(standard.stats, medium=medium)).light:
            return medium
    return 2


def _create(
    stats: dict[str, int],
    budget: int,
    shares: Shares,
    caps: Mapping[str, int],
    lots: Lots,
    medium: int,
) -> int:
    # That much medium comes first, since below it light attacks do nothing.
    spent = _spend(stats, budget, {"medium": 1}, {"medium": min(medium, caps["medium"])}, lots)
    # Life has no cap, and must not swallow what the capped stats cannot take.
    most_life = min(caps["life"], stats["life"] + 150)
    return spent + _spend(stats, budget - spent, shares, {**caps, "life": most_life}, lots)


def _spend(
    stats: dict[str, int], budget: int, shares: Shares, caps: Mapping[str, int], lots: Lots
) -> int:
    """Raise `stats`, always the one furthest behind its share. Returns the fate spent."""
    spent: Counter[str] = Counter()
    lots = {stat: lots[stat] for stat in shares}
    while True:
        open_to = [
            stat
            for stat, (points, price) in lots.items()
            if 0 < price <= budget - spent.total() and stats[stat] + points <= caps[stat]
        ]
        if not open_to:
            return spent.total()
        stat = min(open_to, key=lambda s: (spent[s] + lots[s][1] / 2) / shares[s])
        stats[stat] += lots[stat][0]
        spent[stat] += lots[stat][1]


def _traits(rules: FighterRules, chance: random.Random) -> dict[str, int]:
    points = min(60, rules.budget.traits // max(1, rules.traits.fate))
    chosen = chance.sample([str(trait) for trait in Trait], 3)
    return dict(Counter(chance.choices(chosen, (3, 2, 1), k=points)).most_common())


def _disadvantages(rules: FighterRules, chance: random.Random) -> tuple[list[dict[str, str]], int]:
    """Enough priced disadvantages that touch no fight, and the fate that they give."""
    offers = [
        ({"name": name.replace("-", " "), **({"level": level} if level else {})}, price)
        for name, rule in rules.disadvantages.items()
        for level in rule.levels or [""]
        if name not in ("inexperienced", "possessed") and (price := rule.price(level))
    ]
    taken = chance.sample(offers, min(len(offers), max(1, rules.limits.disadvantages)))
    return [entry for entry, _ in taken], sum(price for _, price in taken)


def _weapons(budget: int, rules: FighterRules, chance: random.Random) -> list[dict[str, Any]]:
    words = list(rules.descriptions) if rules.limits.descriptions else []
    offers: list[dict[str, Any]] = [{"type": kind} for kind in rules.weapons]
    offers += [
        {"type": kind, "descriptions": [word]}
        for kind in rules.weapons
        for word in words
        if rules.descriptions[word].fits(kind)
    ]
    # Range is for the story: it adds nothing to a fighter's strength.
    priced = [
        (weapon.fate, offer)
        for offer in offers
        if (weapon := make_weapon(offer, rules)).fate <= budget
        if weapon.copies <= rules.limits.weapons and not weapon.ranged
    ]
    best = max((fate for fate, _ in priced), default=0)
    good = [offer for fate, offer in priced if fate >= 0.7 * best]
    return [chance.choice(good)] if good else []


def _learn(data: dict[str, Any], style: Style, fate: int, chance: random.Random) -> int:
    """Put what is left at creation into one skill, so that a new fighter needs no rank."""
    ledger = make_fighter({**data, "name": ""}, style, style).ledger
    price = min(fate, ledger.stage("skills").left, ledger.fate_left, 15)
    if price <= 0:
        return 0
    name = chance.choice(["Acrobatics", "Streetwise", "Tracking", "Meditation", "Driving"])
    data["skills"] = [{"name": name, "dice": max(1, price // 5), "fate": price}]
    return price


def _score_to_pay(data: Mapping[str, Any], style: Style) -> int:
    ledger = make_fighter({**data, "name": ""}, style, style).ledger
    ranks = fighter_rules(style.ruleset).ranks
    owed = ranks.fate_at(ledger.rank) - ledger.fate_left
    for rank, score in ranks.thresholds.items():
        if rank <= ranks.spend_from and ranks.fate_at(rank) >= owed:
            return max(score, ledger.starting_score)
    most = ledger.spent - owed + ranks.fate_at(1)
    raise InputError(
        f"even at rank 1 this fighter would have only {most:,} fate; ask for less, or for an npc"
    )
