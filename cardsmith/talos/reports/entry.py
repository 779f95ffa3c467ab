"""A contestant's entry, as a post for the forum."""

from cardsmith.documents.labels import ENGLISH
from cardsmith.talos.model.contestant import Ability, Contestant
from cardsmith.talos.model.entry_words import ability_details, trade_text
from cardsmith.talos.model.ledger import ledger_of
from cardsmith.talos.model.rule_flaws import house_rules
from cardsmith.talos.model.terms import Stat
from cardsmith.talos.model.tournament import parts_text
from cardsmith.talos.play.odds import RankRoll, chance_of_at_least
from cardsmith.talos.reports.posts import PostLine, rules_lines, write_post
from cardsmith.words import counted

_DEATH = {
    True: "May be killed, with its creator's permission.",
    False: "May not be killed: its creator has not given permission.",
}


def as_post(contestant: Contestant, markup: str) -> str:
    return write_post(entry_post(contestant), markup)


def entry_post(contestant: Contestant) -> list[PostLine]:
    ledger, player = ledger_of(contestant), contestant.player
    lines = [PostLine("heading", contestant.name)]
    lines += [PostLine("text", f"Played by {player}")] if player else []
    lines += _story(contestant.description)
    if contestant.wish.strip():
        lines += [PostLine("section", "Wish"), PostLine("text", contestant.wish)]
    stats = [
        f"{stat.title()} {rank}: {stat_meaning(contestant, stat)}"
        for stat, rank in contestant.stats.items()
    ]
    trades = [trade_text(contestant, growth) for growth in contestant.growth]
    for title, details in {"Stats": stats, **listed_parts(contestant), "Growth": trades}.items():
        if details:
            lines += [PostLine("section", title), *(PostLine("detail", text) for text in details)]
    spent = f"{ledger.spent} of {counted(ledger.points, 'build point')} spent"
    lines.append(PostLine("text", f"Stamina {contestant.rules.harm.stamina}; {spent}."))
    lines.append(PostLine("action", _DEATH[contestant.may_die]))
    return lines + rules_lines(house_rules(contestant.ruleset))


def listed_parts(contestant: Contestant) -> dict[str, list[str]]:
    """A line for each of the things that a contestant may have several of, by their heading."""
    familiar = [contestant.familiar] if contestant.familiar else []
    traits = {
        "Impulses": [_line(each.name, "", each.text) for each in contestant.impulses],
        "Goals": [_line(each.name, "", each.text) for each in contestant.goals],
    }
    return {
        "Abilities": [_ability_line(contestant, each) for each in contestant.abilities],
        "Techniques": [_line(t.name, t.ability, t.text) for t in contestant.techniques],
        **(
            {"Impulses and goals": [ENGLISH("contestant.kept-secret")]}
            if contestant.secrets_hidden
            else traits
        ),
        "Squad": [_line(each.name, "", each.text) for each in contestant.squad],
        "Familiar": [_line(each.name, "", each.text) for each in familiar],
        "Steam machines": [
            _line(m.name, parts_text(m.boilers, m.gas_tanks), m.text) for m in contestant.machines
        ],
    }


def stat_meaning(contestant: Contestant, stat: Stat) -> str:
    rules, rank = contestant.rules, contestant.stats[stat]
    if stat is Stat.RANGE:
        return rules.distance_text(contestant.reach)
    if stat is Stat.POTENTIAL:
        return f"{counted(rank.height, 'rank')} to trade"
    chance = float(chance_of_at_least(rules, RankRoll(rank), rules.success))
    harm = {
        Stat.POWER: f"; deals {counted(contestant.deals, 'injury', 'injuries')}",
        Stat.DURABILITY: f"; blocks {counted(contestant.blocks, 'injury', 'injuries')}",
    }
    return f"{rules.roll_text(rank)}, succeeds {chance:.1%}{harm.get(stat, '')}"


def _ability_line(contestant: Contestant, ability: Ability) -> str:
    price, details = _price(contestant, ability), ability_details(ability, contestant.rules)
    if ability.text:
        return _line(ability.name, price, *details)
    return ". ".join((_line(ability.name, price), *details))  # "Effects:" has a colon of its own.


def _price(contestant: Contestant, ability: Ability) -> str:
    if ability in contestant.build.abilities:
        return counted(ability.cost, "point")
    return f"{ability.cost} potential"


def _story(text: str) -> list[PostLine]:
    return [PostLine("story", line) for line in text.splitlines() if line.strip()]


def _line(name: str, aside: str, *texts: str) -> str:
    head = f"{name} ({aside})" if aside else name
    return ": ".join(filter(None, (head, " ".join(filter(None, texts)))))
