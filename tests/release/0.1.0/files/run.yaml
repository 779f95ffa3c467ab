# Kept by 'cardsmith talos fight', which rewrites it whole: comments will not last.
kind: talos-fight
format: 1
seed: 2
distance: close
calls:
  - {order: {first: {stat: speed, uses: right leg}, second: {stat: speed, uses: right leg}}, dice: [5, 9, 8, 18, 5]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Chimney Drop, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [9, 14, 14, 7, 14, 2]}
  - {contest: {who: Odile Varga, action: {stat: durability, technique: Keel Breaker, uses: torso, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}, predict: power}, dice: [19, 11, 15, 5]}
  - {contest: {who: Odile Varga, action: {stat: power, technique: Recoil Step, uses: right arm, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}}, dice: [7, 8, 3, 8, 12, 4]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Wall Rebound, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [12, 12, 13, 7, 15, 7]}
  - {contest: {who: Odile Varga, action: {stat: power, uses: right arm, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}}, dice: [9, 1, 7, 10, 16, 1]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [3, 12, 2, 8, 1, 20]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [13, 12, 9, 20, 11, 15]}
  - {contest: {who: Odile Varga, action: {stat: power, technique: Keel Breaker, uses: right arm, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}}, dice: [3, 20, 6, 20, 4, 7]}
  - {grow: {who: Tamsin Quill, growth: {stat: power}}}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Chimney Drop, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}, venture: true}, dice: [17, 2, 11, 8, 13, 16]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Wall Rebound, uses: right leg, aim: [right arm, torso]}, counter: {stat: power, uses: right arm}}, dice: [14, 2, 18, 11, 2, 13]}
  - {contest: {who: Odile Varga, action: {stat: power, technique: Recoil Step, uses: right arm, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}}, dice: [11, 5, 18, 17, 7, 6]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, uses: right leg, aim: [torso, head]}, counter: {stat: power, uses: right arm}, venture: true}, dice: [19, 16, 11, 12, 6, 5]}
  - {contest: {who: Odile Varga, action: {stat: precision, uses: head, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}, predict: power}, dice: [17, 10, 7, 12]}
  - {contest: {who: Odile Varga, action: {stat: power, technique: Keel Breaker, uses: right arm, aim: [right leg, right arm]}, counter: {stat: speed, uses: right leg}}, dice: [8, 13, 13, 11, 16, 6]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Chimney Drop, uses: right leg, aim: [head, right leg]}, counter: {stat: power, uses: right arm}}, dice: [18, 8, 5, 11, 2, 5]}
  - {contest: {who: Tamsin Quill, action: {stat: speed, technique: Wall Rebound, uses: right leg, aim: [right leg]}, counter: {stat: power, uses: right arm}}, dice: [14, 7, 16, 15, 4, 5]}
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
    name: Tamsin Quill
    description: "A rooftop courier who has never been late, or asked what was in the parcel."
    wish: To read the one letter she failed to deliver.
    stats: {power: C, speed: A, durability: C, precision: D, range: D, potential: C}
    abilities:
      - {name: Spring Heels, cost: 2, text: Clockwork boots that store every step and spend them in one.}
    techniques:
      - {name: Chimney Drop, ability: Spring Heels, text: Both heels from three storeys up.}
      - {name: Wall Rebound, ability: Spring Heels, text: "Out of reach, off the bricks and back again."}
    impulses:
      - {name: Show-off, text: The long way round is better if people are watching.}
    goals:
      - {name: Find the lost letter, text: It was addressed to someone in the city.}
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
