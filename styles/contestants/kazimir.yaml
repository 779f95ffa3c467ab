kind: contestant
name: Kazimir Dvořák
description: A canal diver who no longer takes the suit off.
wish: To breathe dry air without coughing.
may_die: true
stats: {power: B, speed: D, durability: B, precision: C, range: C, potential: C}
abilities:
  - name: Anchor and Chain
    cost: 2
    text: A lodestone anchor, on forty meters of chain.
    ranks: {precision: A}
    inflicts: {condition: magnetized, rounds: 1}
techniques:
  - {name: Dredge, ability: Anchor and Chain, text: He hooks an ankle and hauls.}
impulses:
  - {name: Stubborn, text: He does not give up ground that he has taken.}
goals:
  - {name: Pay off the barge, text: His family lives aboard it.}
machines:
  - {name: Air Pump, boilers: 1, gas_tanks: 1, text: It trundles behind him and feeds the suit.}
