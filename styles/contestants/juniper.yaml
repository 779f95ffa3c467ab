kind: contestant
name: Juniper Ash
description: The last gardener of the city's glasshouses, who never left.
wish: That something would grow in the streets again.
stats: {power: B, speed: C, durability: C, precision: B, range: C, potential: E}
abilities:
  - name: Iron Ivy
    cost: 3
    text: A vine that feeds on rust, and grows as fast as she can point. Its leaves close cuts.
    ranks: {precision: A}
    inflicts: {condition: entangled, rounds: 2, effect: {modifier: -3}}
    heals: 1
techniques:
  - {name: Trellis, ability: Iron Ivy, text: The ivy climbs an opponent and tightens.}
impulses:
  - {name: Patient, text: She would rather wait for an opening than make one.}
goals:
  - {name: Guard the glasshouse, text: No fight comes near it if she can help it.}
