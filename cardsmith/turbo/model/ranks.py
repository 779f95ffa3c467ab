"""Rank, and the fate that climbing it gives."""

from cardsmith.documents.rulesets import Ruleset
from cardsmith.turbo.model.stats import fighter_rules


def rank_scores(ruleset: Ruleset) -> dict[int, int]:
    """The score from which each rank is held, from the lowest rank to rank 1."""
    scores = sorted(fighter_rules(ruleset)["ranks"]["scores"])
    return {len(scores) - index: score for index, score in enumerate(scores)}


def rank_of(score: int, ruleset: Ruleset) -> int:
    scores = rank_scores(ruleset)
    return min((rank for rank, least in scores.items() if score >= least), default=len(scores))


def rank_fate(rank: int, ruleset: Ruleset) -> int:
    """All the fate gained on the way up to a rank."""
    rules = fighter_rules(ruleset)["ranks"]
    return sum(
        rules["milestone_fate" if gained in rules["milestones"] else "fate"]
        for gained in range(rank, len(rules["scores"]))
    )
