# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 7
distance: close
calls:
  - {order: {first: {stat: speed, roll: 15}, second: {stat: speed, roll: 6}}}
  - {contest: {who: Joanna, action: {stat: precision, roll: 14, technique: pin, aim: [right leg]}, counter: {stat: speed, roll: 9}}, note: "Rivets: everywhere."}
  - {contest: {who: Bonnie, action: {stat: speed, roll: 12, uses: right leg}, counter: {stat: durability, roll: 13}}}
  - {feint: {who: Bonnie, action: {stat: power, roll: 19}, counter: {stat: speed, roll: 4}}}
  - {afflict: {who: Joanna, condition: burning, value: 2, rounds: 1}}
  - {afflict: {who: Bonnie, condition: soaked, effect: {modifier: -2, stats: [speed]}}}
  - {search: {who: Bonnie, action: {stat: precision}}, dice: [19]}
  - {stir: {who: Joanna, trait: protective, satisfied: true, gambit: true}}
  - {act: {who: Joanna, action: {stat: speed, roll: 12}}}
  - {cure: {who: Bonnie, condition: soaked}}
  - {adjust: {who: Joanna, momentum: 3}}
  - {adjust: {who: Bonnie, momentum: -3}}
  - {move: {who: Joanna}}
  - {grow: {who: Bonnie, growth: {stat: power}}}
  - {contest: {who: Bonnie, action: {stat: power, roll: 14}, counter: {stat: power, roll: 5}, clash: true}}
  - {clash: {roll: 4, counter_roll: 17}}
  - {break: {who: Bonnie, action: {stat: speed, roll: 20}}}
  - {hurt: {who: Bonnie, injuries: 5, aim: [right leg]}}
  - {heal: {who: Bonnie, light: 1}}
  - {adjust: {who: Bonnie, momentum: -1}}
  - {contest: {who: Joanna, action: {stat: power, roll: 15, shake_off: 1, aim: [head]}, counter: {stat: speed, roll: 3}}}
  - {accept: {}}
  - {pass: {who: Bonnie}}
contestants:
  - kind: contestant
    name: Joanna
    stats: {power: B, speed: C, durability: C, precision: A, range: C, potential: E}
    abilities:
      - {name: Rivet Storm, cost: 2, text: Hurls hot rivets.}
    techniques:
      - {name: Pin Down, ability: Rivet Storm}
    impulses:
      - {name: Protective}
    goals:
      - {name: Find her brother}
  - kind: contestant
    name: Bonnie
    stats: {power: B, speed: B, durability: C, precision: C, range: D, potential: B}
    abilities:
      - {name: Shadow Step, cost: 2}
    impulses:
      - {name: Reckless}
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
