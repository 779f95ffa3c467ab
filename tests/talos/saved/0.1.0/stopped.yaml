# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 14
distance: close
calls:
  - {afflict: {who: Brother Ferrous, condition: magnetized}}
  - {contest: {who: Brother Ferrous, action: {stat: power}, counter: {stat: speed}}, dice: [12, 19, 7]}
  - {contest: {who: Juniper Ash, action: {stat: power, technique: Trellis, uses: right arm, aim: [torso, right arm]}, counter: {stat: durability, uses: torso}}, dice: [9, 4, 1]}
  - {feint: {who: Juniper Ash, action: {stat: precision, uses: head}, counter: {stat: durability, uses: torso}}, dice: [14, 8, 6]}
  - {contest: {who: Juniper Ash, action: {stat: power, uses: right arm, shake_off: 1, aim: [torso, right arm]}, counter: {stat: durability, uses: torso}}, dice: [1, 10, 10]}
  - {contest: {who: Brother Ferrous, action: {stat: power, technique: Vespers, uses: right arm, aim: [right arm, head]}, counter: {stat: power, uses: right arm}, predict: durability}, dice: [13, 6, 19, 14]}
  - {feint: {who: Brother Ferrous, action: {stat: durability, uses: torso}}, dice: [10]}
  - {contest: {who: Juniper Ash, action: {stat: power, uses: right arm, shake_off: 1, aim: [torso, right arm]}, counter: {stat: durability, uses: torso}}, dice: [15, 10, 2, 1, 16, 9]}
  - {stop: {}}
contestants:
  - kind: contestant
    name: Brother Ferrous
    description: A bell-founder's automaton that took holy orders when the foundry closed.
    wish: To hear a bell as people do.
    stats: {power: C, speed: D, durability: A, precision: D, range: C, potential: D}
    abilities:
      - {name: Toll, cost: 3, text: He strikes his own bronze chest and the note cracks stone.}
      - {name: Cold Bronze, cost: 1, text: Smoke and fumes mean nothing to him.}
    techniques:
      - {name: Vespers, ability: Toll, text: One low note that goes for the knees.}
    impulses:
      - {name: Merciful, text: He offers every opponent the chance to yield.}
      - {name: Punctual, text: He keeps the hours of prayer wherever he is.}
    goals:
      - {name: Recast the great bell, text: Its pieces lie all over the city.}
  - kind: contestant
    name: Juniper Ash
    description: "The last gardener of the city's glasshouses, who never left."
    wish: That something would grow in the streets again.
    stats: {power: B, speed: C, durability: C, precision: B, range: C, potential: E}
    abilities:
      - {name: Iron Ivy, cost: 3, text: "A vine that feeds on rust, and grows as fast as she can point."}
    techniques:
      - {name: Trellis, ability: Iron Ivy, text: The ivy climbs an opponent and tightens.}
    impulses:
      - {name: Patient, text: She would rather wait for an opening than make one.}
    goals:
      - {name: Guard the glasshouse, text: No fight comes near it if she can help it.}
talos:
  build: {points: 10, default_rank: D, min_ability_cost: 1, max_ability_cost: 3, technique_cost: 1}
  ranks: {A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}, B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}, C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}, D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}, E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}}
  meters: {close: 10, mid: 40, long: 100}
  rolls: {die: 20, technique_bonus: 3, trait_bonus: 3, trait_penalty: 3}
  bands: {definite_failure: 1, moderate_failure: 6, moderate_success: 11, definite_success: 16, critical_success: 21}
  momentum: {start: 0, limit: 3, swing: 1, predict_cost: 1, feint_gain: 1, clash_loss: 1, break_cost: 1, gambit_loss: 1, gambit_gain: 1}
  harm: {stamina: 10, light_per_heavy: 4, shake_off_penalty: 3, heavy_penalty: 3, heavy_stamina: 1, major_blow: 4, major_stamina: 1, action_stamina: 1, venture_stamina: 1, clash_stamina: 1, places: [torso, right arm, left arm, right leg, left leg, head]}
  conditions: {blinded: {check: precision, penalty: 6}, magnetized: {check: power, loses_action: true}, burning: {injuries: 1}}
  growth: {technique: 1, stat: 1}
  fight: {distance: close}
  computer: {round_limit: 50, technique_every: 3, uses: {power: right arm, speed: right leg, durability: torso, precision: head}}
  tournament: {min_contestants: 4, boilers: 1, gas_tanks: 1, healing: true}
complete: true
