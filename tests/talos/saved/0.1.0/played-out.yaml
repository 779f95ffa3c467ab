# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 15
distance: close
calls:
  - {order: {first: {stat: speed, uses: right leg}, second: {stat: speed, uses: right leg}}, dice: [19, 2, 13, 17]}
  - {contest: {who: Madame Sable, action: {stat: power, technique: False Exit, uses: right arm, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [2, 11, 14, 8]}
  - {contest: {who: Kazimir Dvořák, action: {stat: power, technique: Dredge, uses: right arm, aim: [right arm, right leg]}, counter: {stat: power, uses: right arm}}, dice: [8, 20, 10, 14]}
  - {contest: {who: Kazimir Dvořák, action: {stat: power, uses: right arm, aim: [right arm, right leg]}, counter: {stat: power, uses: right arm}}, dice: [20, 2, 10, 19]}
  - {contest: {who: Madame Sable, action: {stat: power, technique: Knife Act, uses: right arm, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [18, 19, 6, 14]}
  - {contest: {who: Kazimir Dvořák, action: {stat: power, uses: right arm, aim: [right arm, right leg]}, counter: {stat: power, uses: right arm}}, dice: [6, 11, 2, 12]}
  - {contest: {who: Madame Sable, action: {stat: power, uses: right arm, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [13, 7, 16, 17]}
  - {contest: {who: Kazimir Dvořák, action: {stat: power, technique: Dredge, uses: right arm, aim: [right arm, right leg]}, counter: {stat: power, uses: right arm}, venture: true}, dice: [1, 19, 6, 10]}
  - {contest: {who: Madame Sable, action: {stat: speed, technique: False Exit, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [9, 14, 4, 4]}
  - {contest: {who: Madame Sable, action: {stat: speed, technique: Knife Act, uses: right leg, shake_off: 1, aim: [right arm, torso]}, counter: {stat: durability, uses: torso}}, dice: [8, 16, 19, 8]}
  - {contest: {who: Kazimir Dvořák, action: {stat: durability, uses: torso, aim: [right arm, right leg]}, counter: {stat: speed, uses: right leg}}, dice: [11, 9, 10, 10]}
  - {contest: {who: Kazimir Dvořák, action: {stat: durability, uses: torso, aim: [right leg, head]}, counter: {stat: speed, uses: right leg}}, dice: [1, 12, 13, 18]}
  - {contest: {who: Madame Sable, action: {stat: power, uses: right arm, aim: [right arm, torso]}, counter: {stat: durability, uses: torso}, predict: speed}, dice: [20, 18, 7, 17]}
  - {order: {first: {stat: speed, uses: right leg}, second: {stat: speed, uses: right leg}}, dice: [16, 11, 19, 9]}
  - {contest: {who: Madame Sable, action: {stat: speed, technique: False Exit, uses: right leg, aim: [right arm, torso]}, counter: {stat: durability, uses: torso}}, dice: [1, 1, 11, 2]}
  - {contest: {who: Kazimir Dvořák, action: {stat: durability, technique: Dredge, uses: torso, aim: [right leg, head]}, counter: {stat: speed, uses: right leg}}, dice: [3, 10, 20, 15]}
  - {contest: {who: Kazimir Dvořák, action: {stat: durability, uses: torso, aim: [right leg, head]}, counter: {stat: speed, uses: right leg}}, dice: [5, 10, 1, 15]}
  - {contest: {who: Madame Sable, action: {stat: speed, technique: Knife Act, uses: right leg, shake_off: 1, aim: [right arm, torso]}, counter: {stat: durability, uses: torso}}, dice: [19, 2, 4, 1]}
  - {feint: {who: Kazimir Dvořák, action: {stat: power, uses: right arm}}, dice: [16, 5]}
  - {contest: {who: Madame Sable, action: {stat: speed, uses: right leg, shake_off: 1, aim: [right arm, torso]}, counter: {stat: durability, uses: torso}}, dice: [18, 20, 6, 1]}
  - {contest: {who: Kazimir Dvořák, action: {stat: power, uses: right arm, aim: [right leg, head]}, counter: {stat: speed, uses: right leg}, predict: durability}, dice: [12, 2, 10, 15]}
contestants:
  - kind: contestant
    name: Madame Sable
    description: A stage conjuror whose smoke stopped being a trick some years ago.
    wish: To bring back the volunteer she made vanish.
    stats: {power: B, speed: B, durability: E, precision: C, range: C, potential: D}
    abilities:
      - {name: Living Smoke, cost: 3, text: She shapes smoke and soot into things with edges.}
    techniques:
      - {name: False Exit, ability: Living Smoke, text: A double of soot takes the blow.}
      - {name: Knife Act, ability: Living Smoke, text: Six black blades thrown blindfold.}
    impulses:
      - {name: Vain, text: She cannot leave a stage without applause.}
      - {name: Secretive, text: She never explains a trick.}
    goals:
      - {name: Reopen the cabinet, text: Its maker is said to live under the opera house.}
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
