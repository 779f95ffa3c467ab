"""What each stretch of the Momentum track allows, as the sheet and the card say it."""

from cardsmith.drawing.layout.kit import Kit
from cardsmith.drawing.layout.rows import Row, paragraph, rules_text
from cardsmith.drawing.layout.sections import height_of, stacked
from cardsmith.talos.art.gauges import figure
from cardsmith.talos.model.rules import TalosRules


def position_rows(kit: Kit, rules: TalosRules, width: float, *, short: bool = False) -> list[Row]:
    top, bottom = figure(rules.momentum.limit), figure(-rules.momentum.limit)
    labels = ("Above 0", "Below 0", f"{bottom} or {top}", f"At {bottom}")
    indent = max(kit.theme.bold.width(label, kit.size) for label in labels) + kit.size
    rows = []
    for label, text in zip(labels, _short(rules) if short else _full(rules), strict=True):
        lines = rules_text(kit, text, width - indent, 1.2)
        name = paragraph(kit, label, indent, bold=True, color=kit.theme.colors.muted)
        rows.append(Row(height_of(lines), (*stacked(name, 0, 0), *stacked(lines, indent, 0))))
    return rows


def _full(rules: TalosRules) -> tuple[str, ...]:
    cost, stake = rules.momentum.predict_cost, rules.harm.venture_stamina
    return (
        f"*Predict.* Pay {cost} to name your attacker's stat. If right, you win.",
        "*Feint.* Once a turn, follow a failed roll with another stat.",
        f"*Venture.* Go to 0, and stake {stake} stamina on the higher roll. "
        "Or meet a venture with a *clash*.",
        "*Grow.* On a venture, you may trade potential.",
    )


def _short(rules: TalosRules) -> tuple[str, ...]:
    return (
        f"*Predict* a foe's stat, for {rules.momentum.predict_cost} Momentum.",
        "*Feint* after a failed roll, once a turn.",
        "*Venture*, or meet one with a *clash*.",
        "*Grow* on a venture, trading potential.",
    )
