kind: contestant
name: Brother Ferrous
description: A bell-founder's automaton that took holy orders when the foundry closed.
wish: To hear a bell as people do.
stats: {power: C, speed: D, durability: B, precision: C, range: C, potential: E}
abilities:
  - name: Toll
    cost: 3
    text: He strikes his own bronze chest and the note cracks stone.
    ranks: {power: A}
  - name: Cold Bronze
    cost: 2
    text: Smoke and fumes mean nothing to him, and small dents spring back.
    heals: 3
techniques:
  - {name: Vespers, ability: Toll, text: One low note that goes for the knees.}
impulses:
  - {name: Merciful, text: He offers every opponent the chance to yield.}
  - {name: Punctual, text: He keeps the hours of prayer wherever he is.}
goals:
  - {name: Recast the great bell, text: Its pieces lie all over the city.}
