# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 2
distance: close
calls:
  - {hurt: {who: Joanna, injuries: 4}}
  - {concede: {who: Kazimir Dvořák}}
contestants:
  - kind: contestant
    name: Joanna
    player: Lee
    description: A riveter from the shipyards.
    wish: To find her brother.
    stats: {power: B, speed: C, durability: D, precision: B, range: D, potential: B}
    abilities:
      - {name: Rivet Storm, cost: 2, text: Hurls hot rivets.}
    techniques:
      - {name: Pin Down, ability: Rivet Storm, text: Through the coat.}
    impulses:
      - {name: Protective}
    goals:
      - {name: Find her brother, text: He entered last year.}
  - kind: contestant
    name: Kazimir Dvořák
    description: A canal diver who no longer takes the suit off.
    wish: To breathe dry air without coughing.
    stats: {power: B, speed: D, durability: B, precision: C, range: C, potential: C}
    abilities:
      - {name: Anchor and Chain, cost: 2, text: "A lodestone anchor, on forty meters of chain."}
    techniques:
      - {name: Dredge, ability: Anchor and Chain, text: He hooks an ankle and hauls.}
    impulses:
      - {name: Stubborn, text: He does not give up ground that he has taken.}
    goals:
      - {name: Pay off the barge, text: His family lives aboard it.}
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
