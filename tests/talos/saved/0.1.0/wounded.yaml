# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 23
distance: close
wounds:
  - {stamina: 10}
  - {stamina: 6, injuries: [{place: head, major: true}, {place: torso}]}
calls: []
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
    name: Wren Okafor
    description: A clockmaker's apprentice with a satchel of things that are nearly finished.
    wish: A workshop with her own name over the door.
    stats: {power: B, speed: D, durability: D, precision: B, range: C, potential: B}
    abilities:
      - {name: Brass Swarm, cost: 2, text: Forty wind-up beetles that obey a whistle.}
    techniques:
      - {name: Loose Screws, ability: Brass Swarm, text: The beetles take apart whatever they land on.}
    impulses:
      - {name: Curious, text: She has to know how the other side's machine works.}
    goals:
      - {name: Outdo her master, text: He entered once and lost in the first round.}
    growth:
      - {technique: Uppercut}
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
