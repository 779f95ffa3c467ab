# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 11
distance: mid
calls:
  - {order: {first: {stat: speed, roll: 15}, second: {stat: speed, roll: 6}}}
  - {move: {who: Odile Varga}}
  - {search: {who: Wren Okafor, action: {stat: precision, roll: 3}}}
  - {stir: {who: Odile Varga, trait: hot-headed, satisfied: true, gambit: true}, note: Wren laughs at the arm.}
  - {order: {first: {stat: speed, roll: 15}, second: {stat: speed, roll: 6}}}
  - {contest: {who: Odile Varga, action: {stat: power, roll: 16, technique: keel, aim: [head]}, counter: {stat: speed, roll: 4}}}
  - {search: {who: Wren Okafor, action: {stat: precision, roll: 20, technique: loose}}}
  - {adjust: {who: Odile Varga, momentum: 1}}
  - {adjust: {who: Wren Okafor, momentum: -1}}
  - {stir: {who: Odile Varga, trait: protective}}
  - {contest: {who: Odile Varga, action: {stat: precision, roll: 17, aim: [torso]}, counter: {stat: speed, roll: 2}}}
  - {feint: {who: Wren Okafor, action: {stat: power, roll: 19}}}
  - {act: {who: Wren Okafor, action: {stat: precision, satisfies: [curious]}}, dice: [17, 3]}
  - {afflict: {who: Wren Okafor, condition: burning, rounds: 2}}
  - {afflict: {who: Odile Varga, condition: blinded}}
  - {afflict: {who: Odile Varga, condition: soaked, effect: {modifier: -2, stats: [speed]}}}
  - {adjust: {who: Odile Varga, momentum: 2}}
  - {adjust: {who: Wren Okafor, momentum: -1}}
  - {contest: {who: Odile Varga, action: {stat: speed, roll: 19}, counter: {stat: precision, roll: 2}, harmless: true}, dice: [7]}
  - {accept: {}}
  - {search: {who: Wren Okafor, action: {stat: precision}}, dice: [2, 10]}
  - {cure: {who: Odile Varga, condition: blinded}}
  - {hurt: {who: Odile Varga, injuries: 5, aim: [torso]}}
  - {heal: {who: Wren Okafor, places: [head], stamina: 1}}
  - {adjust: {who: Odile Varga, momentum: 3}}
  - {adjust: {who: Wren Okafor, momentum: -3}}
  - {grow: {who: Wren Okafor, growth: {technique: Hot Seam}}}
  - {contest: {who: Odile Varga, action: {stat: power, roll: 15}, counter: {stat: speed, roll: 20}, clash: true}}
  - {clash: {roll: 14, counter_roll: 19}}
  - {break: {who: Odile Varga, action: {stat: speed, roll: 20}}}
  - {adjust: {who: Wren Okafor, momentum: -3}}
  - {pass: {who: Wren Okafor}}
  - {adjust: {who: Odile Varga, momentum: -3}}
  - {adjust: {who: Wren Okafor, momentum: -2}}
  - {contest: {who: Wren Okafor, action: {stat: power, roll: 18}, counter: {stat: durability, roll: 18}, harmless: true}}
  - {grow: {who: Odile Varga, growth: {stat: speed}}}
  - {contest: {who: Odile Varga, action: {stat: speed, roll: 20, technique: recoil}, counter: {stat: durability, roll: 2}, venture: true}}
  - {adjust: {who: Odile Varga, momentum: 2}}
  - {adjust: {who: Wren Okafor, momentum: 1}}
  - {contest: {who: Odile Varga, action: {stat: power, uses: torso, shake_off: 1}, counter: {stat: speed}, predict: power}, dice: [5, 20, 15]}
  - {stir: {who: Wren Okafor, trait: master, gambit: true}}
contestants:
  - kind: contestant
    name: Odile Varga
    description: A shipyard riveter who swings first and sweeps up afterwards.
    wish: That the yard had never burned.
    stats: {power: A, speed: D, durability: C, precision: C, range: D, potential: D}
    abilities:
      - {name: Piston Arm, cost: 2, text: A steam ram strapped from shoulder to fist.}
      - {name: Heat Sense, cost: 1, text: She feels anything warm through a wall.}
    techniques:
      - {name: Keel Breaker, ability: Piston Arm, text: "Full pressure, straight down."}
      - {name: Recoil Step, ability: Piston Arm, text: She punches the ground and rides the kick.}
    impulses:
      - {name: Hot-headed, text: An insult gets an answer at once.}
      - {name: Protective, text: Nobody smaller gets hurt while she is there.}
    goals:
      - {name: Name the arsonist, text: Somebody in the city knows who lit the fire.}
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
