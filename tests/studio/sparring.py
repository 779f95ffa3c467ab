"""Two NPCs under rules in which every die succeeds, so that a fight needs no luck."""

RULES = """\
kind: ruleset
turbo:
  template: {widths: [2, 3, 4]}
  tiers:
    offense: {medium: 1, heavy: 1, energy: 1}
    defense: {counter: 1}
  play: {dice: {success: 1}}
"""
NPC = """\
kind: npc
name: {name}
rules: sure.yaml
stats: {{medium: 4, offense: 3, defense: 3, chain: 2, regain: 2, move: {move}, life: 25}}
traits: {traits}
style:
  offense:
    tiers: [[medium, taunt], [heavy, energy, heavy], [heavy, light, energy, light]]
  defense:
    tiers:
      - [{opener}]
      - [light-block, light-block, light-block]
      - [light-block, light-block, light-block, light-block]
"""


def write_sparrers(folder):
    """Ann moves first. Every defense of Bo's opens with a counter."""
    (folder / "sure.yaml").write_text(RULES)
    ann = NPC.format(
        name="Ann", move=3, traits={"confidence": 2, "intellect": 1}, opener="light-block, taunt"
    )
    (folder / "ann.yaml").write_text(ann)
    bo = NPC.format(name="<i>Bo</i>", move=1, traits={}, opener="counter, counter")
    (folder / "bo.yaml").write_text(bo)
