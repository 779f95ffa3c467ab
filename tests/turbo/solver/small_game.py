"""Styles on a three-tier template and with short fights, which are solved and tuned in a moment."""

RULES = "kind: ruleset\nturbo: {template: {widths: [2, 3, 4]}, play: {fight: {rounds: 4}}}\n"
FAIR = """\
# My style.
name: {name}
rules: small.yaml
offense:
  tiers:
    - [{opener}, taunt]   # the opener
    - [medium, grab, medium]
    - [{corner}, unblockable, medium, {corner}]
defense:
  tiers:
    - [light-block, taunt]
    - [medium-block, regain, medium-block]
    - [heavy-block, regain, energy-defense, heavy-block]
"""


def write_styles(folder):
    """Fair and Twin are alike. Brute opens with a heavy, and beats both."""
    (folder / "small.yaml").write_text(RULES)
    for name, opener, corner in [
        ("Fair", "light", "medium"),
        ("Twin", "light", "medium"),
        ("Brute", "heavy", "erased"),
    ]:
        text = FAIR.format(name=name, opener=opener, corner=corner)
        (folder / f"{name.lower()}.yaml").write_text(text)
