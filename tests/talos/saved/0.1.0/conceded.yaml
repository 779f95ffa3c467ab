# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 22
distance: close
calls:
  - {hurt: {who: Wren Okafor, injuries: 4, aim: [head]}}
  - {hurt: {who: Wren Okafor, injuries: 4, aim: [head]}}
  - {hurt: {who: Wren Okafor, injuries: 4, aim: [torso]}}
  - {adjust: {who: Wren Okafor, momentum: -3}}
  - {pass: {who: Imre Halloran}}
  - {grow: {who: Wren Okafor, growth: {technique: Uppercut}}}
  - {act: {who: Wren Okafor, venture: true}}
  - {concede: {who: Imre Halloran}}
contestants:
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
  - kind: contestant
    name: Imre Halloran
    description: A lighthouse keeper who brought the lens with him.
    wish: One clear night on the date of the wreck.
    stats: {power: B, speed: D, durability: D, precision: A, range: B, potential: D}
    abilities:
      - {name: Burning Glass, cost: 2, text: "He gathers any light into a beam that can blind, or burn."}
    techniques:
      - {name: Pinhole, ability: Burning Glass, text: The whole beam on a spot the size of a coin.}
    impulses:
      - {name: Watchful, text: He will not turn his back on open ground.}
    goals:
      - {name: Face the survivor, text: One passenger lived and has entered the tournament.}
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
