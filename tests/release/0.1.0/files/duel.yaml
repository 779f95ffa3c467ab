# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 7
distance: mid
calls:
  - {order: {first: {stat: speed, roll: 15}, second: {stat: speed, roll: 6}}}
  - {move: {who: Joanna}}
  - {search: {who: Wren Okafor, action: {stat: precision, roll: 12}}}
  - {adjust: {who: Joanna, momentum: 1}}
  - {stir: {who: Joanna, trait: protective, satisfied: true}}
  - {contest: {who: Joanna, action: {stat: precision, roll: 14, technique: pin, aim: [head]}, counter: {stat: speed, roll: 9}}, note: Rivets fly.}
  - {contest: {who: Wren Okafor, action: {stat: speed, roll: 4}, counter: {stat: power, roll: 13}}}
  - {accept: {}}
  - {stir: {who: Wren Okafor, trait: curious, gambit: true}}
  - {afflict: {who: Wren Okafor, condition: burning, rounds: 3}}
  - {afflict: {who: Wren Okafor, condition: soaked, effect: {modifier: -2, stats: [speed]}}}
  - {hurt: {who: Joanna, injuries: 5, aim: [torso]}}
  - {heal: {who: Joanna, light: 1, stamina: 1}}
  - {act: {who: Joanna, action: {stat: speed, roll: 11}}}
  - {pass: {who: Wren Okafor}}
  - {adjust: {who: Joanna, momentum: -3}}
  - {adjust: {who: Wren Okafor, momentum: 3}}
  - {grow: {who: Joanna, growth: {technique: Hot Seam}}}
  - {contest: {who: Wren Okafor, action: {stat: power, roll: 15}, counter: {stat: speed, roll: 20}, clash: true}}
  - {clash: {roll: 17, counter_roll: 19}}
  - {break: {who: Wren Okafor, action: {stat: speed, roll: 20}}}
  - {contest: {who: Joanna, action: {stat: power, uses: right arm, aim: [head, right leg]}, counter: {stat: power, uses: right arm}}, dice: [2, 8, 11, 10]}
  - {contest: {who: Joanna, action: {stat: power, technique: Pin Down, uses: right arm, aim: [right leg]}, counter: {stat: power, uses: right arm}, venture: true}, dice: [11, 8, 4, 5]}
  - {contest: {who: Wren Okafor, action: {stat: power, technique: Loose Screws, uses: right arm, aim: [torso, right arm]}, counter: {stat: power, uses: right arm}}, dice: [10, 3, 10, 14]}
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
