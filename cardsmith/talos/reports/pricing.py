"""An ability's price in words, for the command line and the studio."""

from cardsmith.documents.house_rules import rules_sentences
from cardsmith.talos.balance.prices import AbilityPrice, TalosPricing
from cardsmith.talos.model.effects import EFFECT_KEYS
from cardsmith.words import counted, listed

_VERDICTS = {
    "low": "That cost looks low.",
    "fair": "That cost looks fair.",
    "high": "That cost looks high.",
}
_MOST_NAMED = 3


def price_sentence(price: AbilityPrice) -> str:
    start = f"{price.name} costs {price.cost}"
    if not price.interval:
        return (
            f"{start}, and has no effects, so its worth cannot be measured. Set its cost by"
            f" judgement, or give it {listed(EFFECT_KEYS, 'or')}."
        )
    (low, high), worth = price.interval, price.worth
    if len(price.ladder) == 1 and high is None:
        return f"{start}, and there is no stat left to raise, so nothing to measure it against."
    if worth is None:
        found = f"does better than {counted(price.ladder[-1].points, 'build point')} on stats"
    else:
        found = f"is worth about {worth:.1f} build points"
    sure = f"{low:.1f} or more" if high is None else f"{low:.1f} to {high:.1f}"
    return f"{start}, and {found} (95% sure: {sure}). {_verdict(price)}"


def _verdict(price: AbilityPrice) -> str:
    if price.verdict in _VERDICTS:
        return _VERDICTS[price.verdict]
    if price.worth is not None and abs(price.worth - price.cost) <= 0.5:
        return "That cost may be fair, but it takes more fights to be sure."
    leaning = "low" if price.worth is None or price.worth > price.cost else "high"
    return f"That cost may be {leaning}, but it takes more fights to be sure."


def ladder_lines(price: AbilityPrice) -> list[str]:
    if not price.win_rate:
        return []
    lines = [f"With it: wins {price.win_rate.rate:.1%}"]
    for points, bought, rate in price.ladder:
        stats = listed(f"{stat} {rank}" for stat, rank in bought)
        instead = f"With {counted(points, 'point')} on stats instead ({stats})"
        lines.append(f"{instead if points else 'Without its effects'}: wins {rate.rate:.1%}")
    return lines


def price_notes(pricing: TalosPricing) -> list[str]:
    if not pricing.abilities:
        return [f"{pricing.name} has no ability to price."]
    if not any(price.win_rate for price in pricing.abilities):
        return []
    names = pricing.opponents
    field = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} opponents in turn"
    return [
        f"Each win rate is from {counted(pricing.fights, 'computer fight')} against {field},"
        f" from {pricing.distance} distance (seed {pricing.seed}). The worth is for"
        f" {pricing.name}'s build: on another, or from another distance, it will differ.",
        "This measures only an ability's effects, in a duel. It cannot measure what its text"
        " allows, clever uses, or anything outside a fight, for which you may charge more.",
        *rules_sentences(pricing.house_rules),
    ]
