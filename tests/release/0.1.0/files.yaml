# What commit 87a69a8 gave, by tools/record_release.py. Do not edit.
shown:
  club/cardsmith.yaml: {kind: project, name: Tuesday Club, theme: mono, paper: a4, size: poker, layout: duplex,
    flip: short, offset: '1mm, -0.5mm', gap: 4mm, bleed: 1mm, marks: lines, dpi: 40}
  club/flat.yaml:
    kind: style
    name: Flat
    author: ''
    description: ''
    color: null
    offense:
      tiers:
      - [light, medium, taunt]
      - [grab, medium, regain]
      - [heavy, recycle, energy]
      - [unblockable, erased, heavy]
      links:
        1a: [2a, 2b]
        1b: [2a, 2b, 2c]
        1c: [2b, 2c]
        2a: [3a, 3b]
        2b: [3a, 3b, 3c]
        2c: [3b, 3c]
        3a: [4a]
        3b: [4a, 4c]
        3c: [4c]
        4a: []
        4c: []
      cost: 1
      erased: 1
      raised: {1b: 1}
    defense:
      tiers:
      - [light-block, taunt, medium-block]
      - [medium-block, regain, light-block]
      - [heavy-block, energy-defense, counter]
      - [erased, reversal, erased]
      links:
        1a: [2a, 2b]
        1b: [2a, 2b, 2c]
        1c: [2b, 2c]
        2a: [3a, 3b]
        2b: [3a, 3b, 3c]
        2c: [3b, 3c]
        3a: [4b]
        3b: [4b]
        3c: [4b]
        4b: []
      cost: 2
      erased: 2
      raised: {1c: 1, 3c: 1}
  club/tuned.yaml:
    kind: style
    name: Flat
    author: ''
    description: ''
    color: null
    offense:
      tiers:
      - [light, unblockable, taunt]
      - [grab, medium, regain]
      - [heavy, recycle, energy]
      - [unblockable, erased, erased]
      links:
        1a: [2a, 2b]
        1b: [2a, 2b, 2c]
        1c: [2b, 2c]
        2a: [3a, 3b]
        2b: [3a, 3b, 3c]
        2c: [3b, 3c]
        3a: [4a]
        3b: [4a]
        3c: []
        4a: []
      cost: 2
      erased: 2
      raised: {1b: 2}
    defense:
      tiers:
      - [light-block, taunt, medium-block]
      - [medium-block, regain, light-block]
      - [heavy-block, energy-defense, counter]
      - [erased, reversal, erased]
      links:
        1a: [2a, 2b]
        1b: [2a, 2b, 2c]
        1c: [2b, 2c]
        2a: [3a, 3b]
        2b: [3a, 3b, 3c]
        2c: [3b, 3c]
        3a: [4b]
        3b: [4b]
        3c: [4b]
        4b: []
      cost: 2
      erased: 2
      raised: {1c: 1, 3c: 1}
  cup.yaml:
    kind: tournament
    name: The Cup
    seed: 1
    healing: false
    champion: null
    rounds:
    - number: 1
      matches:
      - {first: Joanna, second: Kazimir Dvořák, winner: Joanna, how: recorded}
      - {first: Brother Ferrous, second: Madame Sable, winner: Brother Ferrous, how: simulated}
      - {first: Wren Okafor, second: Imre Halloran, winner: Imre Halloran, how: simulated}
      bye: Odile Varga
    - number: 2
      matches:
      - {first: Brother Ferrous, second: Imre Halloran, winner: null, how: null}
      - {first: Odile Varga, second: Joanna, winner: Joanna, how: recorded}
      bye: null
    standings:
    - {name: Joanna, boilers: 3, gas_tanks: 3, wins: 2, byes: 0, out_in_round: null, left_city: false,
      wounds: null}
    - {name: Wren Okafor, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false,
      wounds: null}
    - name: Imre Halloran
      boilers: 2
      gas_tanks: 2
      wins: 1
      byes: 0
      out_in_round: null
      left_city: false
      wounds:
        stamina: 9
        injuries: []
    - {name: Odile Varga, boilers: 0, gas_tanks: 0, wins: 0, byes: 1, out_in_round: 2, left_city: false,
      wounds: null}
    - {name: Madame Sable, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false,
      wounds: null}
    - {name: Brother Ferrous, boilers: 2, gas_tanks: 2, wins: 1, byes: 0, out_in_round: null, left_city: false,
      wounds: null}
    - {name: Kazimir Dvořák, boilers: 0, gas_tanks: 0, wins: 0, byes: 0, out_in_round: 1, left_city: false,
      wounds: null}
  duel.yaml:
    kind: talos-fight
    name: Joanna against Wren Okafor
    seed: 7
    calls: 24
    round: 6
    distance: close
    over: false
    winner: null
    pending: null
    next: [Joanna]
    contestants:
    - name: Joanna
      momentum: 2
      stamina: 10
      light: 0
      injuries:
      - {place: torso, major: false}
      conditions: []
      free_contest: true
    - name: Wren Okafor
      momentum: -1
      stamina: 1
      light: 3
      injuries:
      - {place: head, major: true}
      - {place: torso, major: false}
      - {place: right arm, major: false}
      - {place: left arm, major: false}
      - {place: right leg, major: false}
      conditions:
      - {name: soaked, value: 1, rounds: null}
      free_contest: false
    events:
    - kind: rolled
      who: Joanna
      stat: speed
      rank: C
      dice: []
      kept: 15
      modifiers: []
      total: 15
      band: null
      check: ''
      secret: false
    - kind: rolled
      who: Wren Okafor
      stat: speed
      rank: D
      dice: []
      kept: 6
      modifiers: []
      total: 6
      band: null
      check: ''
      secret: false
    - {kind: order_decided, first: Joanna}
    - {kind: moved, who: Joanna, distance: close}
    - {kind: searched, who: Wren Okafor}
    - kind: rolled
      who: Wren Okafor
      stat: precision
      rank: B
      dice: []
      kept: 12
      modifiers: []
      total: 12
      band: moderate_success
      check: ''
      secret: true
    - {kind: round_began, number: 2}
    - {kind: momentum_changed, who: Joanna, before: 0, after: 1, cause: the GM's call}
    - {kind: trait_stirred, who: Joanna, trait: Protective, satisfied: true, modifier: 3, gambit_by: null}
    - {kind: contest_began, who: Joanna, target: Wren Okafor, stat: precision, counter_stat: speed, free: false}
    - kind: rolled
      who: Joanna
      stat: precision
      rank: B
      dice: []
      kept: 14
      modifiers:
      - [Momentum, 1]
      - [Pin Down, 3]
      - [Protective, 3]
      total: 21
      band: critical_success
      check: ''
      secret: false
    - kind: rolled
      who: Wren Okafor
      stat: speed
      rank: D
      dice: []
      kept: 9
      modifiers: []
      total: 9
      band: moderate_failure
      check: ''
      secret: false
    - {kind: contest_ended, who: Joanna, target: Wren Okafor, outcome: lands}
    - {kind: momentum_changed, who: Joanna, before: 1, after: 2, cause: contest}
    - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -1, cause: contest}
    - {kind: hit, who: Joanna, target: Wren Okafor, dealt: 6, blocked: 0, injuries: 6}
    - {kind: injured, who: Wren Okafor, place: head, major: false}
    - {kind: stamina_changed, who: Wren Okafor, before: 10, after: 9, cause: heavy injury}
    - {kind: contest_began, who: Wren Okafor, target: Joanna, stat: speed, counter_stat: power, free: false}
    - kind: rolled
      who: Wren Okafor
      stat: speed
      rank: D
      dice: []
      kept: 4
      modifiers:
      - [Momentum, -1]
      total: 3
      band: definite_failure
      check: ''
      secret: false
    - kind: rolled
      who: Joanna
      stat: power
      rank: B
      dice: []
      kept: 13
      modifiers:
      - [Momentum, 2]
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Wren Okafor, target: Joanna, outcome: retaliates}
    - {kind: momentum_changed, who: Wren Okafor, before: -1, after: -2, cause: contest}
    - {kind: momentum_changed, who: Joanna, before: 2, after: 3, cause: contest}
    - {kind: round_began, number: 3}
    - {kind: trait_stirred, who: Wren Okafor, trait: Curious, satisfied: false, modifier: -3, gambit_by: Joanna}
    - {kind: condition_gained, who: Wren Okafor, condition: burning, value: 1, rounds: 3, effect: 1 light
        injury a round}
    - {kind: condition_gained, who: Wren Okafor, condition: soaked, value: 1, rounds: null, effect: -2
        to rolls (speed only)}
    - {kind: harmed, who: Joanna, injuries: 5, cause: the GM's call}
    - {kind: injured, who: Joanna, place: torso, major: false}
    - {kind: stamina_changed, who: Joanna, before: 10, after: 9, cause: heavy injury}
    - kind: healed
      who: Joanna
      light: 1
      places: []
    - {kind: stamina_changed, who: Joanna, before: 9, after: 10, cause: healing}
    - {kind: acted, who: Joanna, stat: speed}
    - kind: rolled
      who: Joanna
      stat: speed
      rank: C
      dice: []
      kept: 11
      modifiers:
      - [Momentum, 3]
      total: 14
      band: moderate_success
      check: ''
      secret: false
    - {kind: passed, who: Wren Okafor}
    - {kind: harmed, who: Wren Okafor, injuries: 1, cause: burning}
    - {kind: round_began, number: 4}
    - {kind: momentum_changed, who: Joanna, before: 3, after: -3, cause: the GM's call}
    - {kind: momentum_changed, who: Wren Okafor, before: -2, after: 3, cause: the GM's call}
    - {kind: grew, who: Joanna, gain: the technique Hot Seam, potential: C}
    - {kind: contest_began, who: Wren Okafor, target: Joanna, stat: power, counter_stat: speed, free: false}
    - {kind: ventured, who: Wren Okafor}
    - {kind: momentum_changed, who: Wren Okafor, before: 3, after: 0, cause: venture}
    - {kind: clash_began, who: Joanna}
    - {kind: momentum_changed, who: Wren Okafor, before: 0, after: 3, cause: clash}
    - {kind: momentum_changed, who: Joanna, before: -3, after: 3, cause: clash}
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: []
      kept: 15
      modifiers:
      - [Momentum, 3]
      - [Curious, -3]
      total: 15
      band: null
      check: ''
      secret: false
    - kind: rolled
      who: Joanna
      stat: speed
      rank: C
      dice: []
      kept: 20
      modifiers:
      - [Momentum, 3]
      - [Hot Seam, 3]
      total: 26
      band: null
      check: ''
      secret: false
    - {kind: momentum_changed, who: Wren Okafor, before: 3, after: 2, cause: clash}
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: []
      kept: 17
      modifiers:
      - [Momentum, 2]
      total: 19
      band: null
      check: ''
      secret: false
    - kind: rolled
      who: Joanna
      stat: speed
      rank: C
      dice: []
      kept: 19
      modifiers:
      - [Momentum, 3]
      - [Hot Seam, 3]
      total: 25
      band: null
      check: ''
      secret: false
    - {kind: momentum_changed, who: Wren Okafor, before: 2, after: 1, cause: clash}
    - {kind: break_tried, who: Wren Okafor, stat: speed, to_beat: 25}
    - {kind: momentum_changed, who: Wren Okafor, before: 1, after: 0, cause: clash break}
    - kind: rolled
      who: Wren Okafor
      stat: speed
      rank: D
      dice: []
      kept: 20
      modifiers:
      - [soaked, -2]
      total: 18
      band: null
      check: ''
      secret: false
    - kind: clash_ended
      losers: [Wren Okafor]
    - {kind: stamina_changed, who: Wren Okafor, before: 9, after: 8, cause: lost clash}
    - {kind: hit, who: Joanna, target: Wren Okafor, dealt: 6, blocked: 0, injuries: 6}
    - {kind: injured, who: Wren Okafor, place: torso, major: false}
    - {kind: stamina_changed, who: Wren Okafor, before: 8, after: 7, cause: heavy injury}
    - {kind: injured, who: Wren Okafor, place: right arm, major: false}
    - {kind: stamina_changed, who: Wren Okafor, before: 7, after: 6, cause: heavy injury}
    - {kind: contest_began, who: Joanna, target: Wren Okafor, stat: power, counter_stat: power, free: false}
    - kind: rolled
      who: Joanna
      stat: power
      rank: B
      dice: [2, 8]
      kept: 8
      modifiers:
      - [Momentum, 3]
      total: 11
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [11, 10]
      kept: 11
      modifiers:
      - [hurt right arm, -3]
      total: 8
      band: moderate_failure
      check: ''
      secret: false
    - {kind: contest_ended, who: Joanna, target: Wren Okafor, outcome: lands}
    - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -1, cause: contest}
    - {kind: hit, who: Joanna, target: Wren Okafor, dealt: 6, blocked: 0, injuries: 6}
    - {kind: injured, who: Wren Okafor, place: head, major: true}
    - {kind: stamina_changed, who: Wren Okafor, before: 6, after: 5, cause: major injury}
    - {kind: harmed, who: Wren Okafor, injuries: 1, cause: burning}
    - {kind: injured, who: Wren Okafor, place: left arm, major: false}
    - {kind: stamina_changed, who: Wren Okafor, before: 5, after: 4, cause: heavy injury}
    - {kind: round_began, number: 5}
    - {kind: contest_began, who: Joanna, target: Wren Okafor, stat: power, counter_stat: power, free: false}
    - {kind: ventured, who: Joanna}
    - {kind: momentum_changed, who: Joanna, before: 3, after: 0, cause: venture}
    - kind: rolled
      who: Joanna
      stat: power
      rank: B
      dice: [11, 8]
      kept: 11
      modifiers:
      - [Pin Down, 3]
      total: 14
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [4, 5]
      kept: 5
      modifiers:
      - [Momentum, -1]
      - [hurt right arm, -3]
      total: 1
      band: definite_failure
      check: ''
      secret: false
    - {kind: overpowered, who: Wren Okafor}
    - {kind: contest_ended, who: Joanna, target: Wren Okafor, outcome: lands}
    - {kind: momentum_changed, who: Joanna, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Wren Okafor, before: -1, after: 0, cause: venture}
    - {kind: hit, who: Joanna, target: Wren Okafor, dealt: 6, blocked: 0, injuries: 6}
    - {kind: injured, who: Wren Okafor, place: right leg, major: false}
    - {kind: stamina_changed, who: Wren Okafor, before: 4, after: 3, cause: heavy injury}
    - {kind: stamina_changed, who: Wren Okafor, before: 3, after: 2, cause: acting with a major injury}
    - {kind: contest_began, who: Wren Okafor, target: Joanna, stat: power, counter_stat: power, free: false}
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [10, 3]
      kept: 10
      modifiers:
      - [Loose Screws, 3]
      - [hurt right arm, -3]
      total: 10
      band: moderate_failure
      check: ''
      secret: false
    - kind: rolled
      who: Joanna
      stat: power
      rank: B
      dice: [10, 14]
      kept: 14
      modifiers:
      - [Momentum, 1]
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Wren Okafor, target: Joanna, outcome: retaliates}
    - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -1, cause: contest}
    - {kind: momentum_changed, who: Joanna, before: 1, after: 2, cause: contest}
    - {kind: stamina_changed, who: Wren Okafor, before: 2, after: 1, cause: acting with a major injury}
    - {kind: harmed, who: Wren Okafor, injuries: 1, cause: burning}
    - {kind: condition_ended, who: Wren Okafor, condition: burning}
    - {kind: round_began, number: 6}
  heron.yaml:
    kind: style
    name: Iron Heron
    author: Renée
    description: Stands on one leg, and waits.
    color: '#5e35b1'
    offense:
      tiers:
      - [taunt, heavy, energy]
      - [medium, grab, recycle, taunt]
      - [heavy, unblockable, medium, energy, recycle]
      - [light, heavy, regain, heavy, medium, energy]
      - [erased, erased, energy, erased, unblockable, erased, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: []
        4b: [5c]
        4c: [5c]
        4d: [5e]
        4e: [5e]
        4f: []
        5c: []
        5e: []
      cost: 5
      erased: 5
      raised: {1b: 2, 1c: 2, 2c: 1}
    defense:
      tiers:
      - [counter, medium-block, taunt]
      - [energy-defense, regain, taunt, light-block]
      - [heavy-block, dodge, energy-defense, reversal, heavy-block]
      - [dodge, reversal, counter, heavy-block, dodge, reversal]
      - [erased, erased, erased, erased, erased, erased, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: []
        4b: []
        4c: []
        4d: []
        4e: []
        4f: []
      cost: 7
      erased: 7
      raised: {1a: 3, 1b: 1, 2a: 1, 3b: 1, 3d: 1}
  joanna.yaml:
    kind: contestant
    name: Joanna
    player: Lee
    description: A riveter from the shipyards.
    wish: To find her brother.
    stats: {power: B, speed: C, durability: D, precision: B, range: D, potential: B}
    points_left: 0
    stamina: 10
    deals: 6
    blocks: 0
    reach: close
    abilities:
    - {name: Rivet Storm, cost: 2, text: Hurls hot rivets.}
    techniques:
    - {name: Pin Down, ability: Rivet Storm, text: Through the coat.}
    impulses:
    - {name: Protective, text: ''}
    goals:
    - {name: Find her brother, text: He entered last year.}
    ledger:
    - {item: power B, cost: 2}
    - {item: speed C, cost: 1}
    - {item: durability D, cost: 0}
    - {item: precision B, cost: 2}
    - {item: range D, cost: 0}
    - {item: potential B, cost: 2}
    - {item: ability Rivet Storm, cost: 2}
    - {item: technique Pin Down, cost: 1}
    growth: []
  loose.yml:
    kind: style
    name: '010'
    author: ''
    description: ''
    color: '#dc143c'
    offense:
      tiers:
      - [light, taunt, light]
      - [medium, grab, regain, medium]
      - [heavy, medium, recycle, energy, heavy]
      - [unblockable, light, heavy, medium, energy, unblockable]
      - [heavy, medium, energy, grab, heavy, medium, heavy]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5a, 5b]
        4b: [5b, 5c]
        4c: [5c, 5d]
        4d: [5d, 5e]
        4e: [5e, 5f]
        4f: [5f, 5g]
        5a: []
        5b: []
        5c: []
        5d: []
        5e: []
        5f: []
        5g: []
      cost: 0
      erased: 0
      raised: {}
    defense:
      tiers:
      - [light-block, taunt, light-block]
      - [medium-block, regain, medium-block, medium-block]
      - [reversal, heavy-block, energy-defense, heavy-block, counter]
      - [regain, dodge, counter, heavy-block, reversal, dodge]
      - [erased, dodge, heavy-block, regain, reversal, counter, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c, 5d]
        4d: [5d, 5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5d: []
        5e: []
        5f: []
      cost: 2
      erased: 2
      raised: {3a: 1, 3e: 1}
  match.yaml:
    kind: talos-fight
    name: Joanna against Kazimir Dvořák
    seed: 2
    calls: 2
    round: 1
    distance: close
    over: true
    winner: Joanna
    pending: null
    next: []
    contestants:
    - name: Joanna
      momentum: 0
      stamina: 9
      light: 0
      injuries:
      - {place: torso, major: false}
      conditions: []
      free_contest: false
    - name: Kazimir Dvořák
      momentum: 0
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    events:
    - {kind: harmed, who: Joanna, injuries: 4, cause: the GM's call}
    - {kind: injured, who: Joanna, place: torso, major: false}
    - {kind: stamina_changed, who: Joanna, before: 10, after: 9, cause: heavy injury}
    - {kind: conceded, who: Kazimir Dvořák}
    - {kind: fight_ended, winner: Joanna, on_stamina: false}
  mika.yaml:
    kind: fighter
    name: Mika Ōta
    age: 41
    gender: female
    mass: 2
    light: 2
    heavy: 8
    offense_pool: 6
    defense_pool: 4
    fate_left: 39
    score: 9500
    rank: 47
    style: {offense: Iron Heron, defense: '010'}
    stats: {medium: 4, energy: 2, regain: 2, move: 3, offense: 4, defense: 4, spirit: 3, chain: 4, combo: 1,
      life: 58, armor: 1}
    traits: {charisma: 5, insanity: 5, intellect: 6}
    weapons:
    - type: knife
      descriptions: [fire]
      name: Ember
      fate: 50
      offense: 2
      defense: 0
    - type: ax
      descriptions: []
      name: ''
      fate: 30
      offense: 3
      defense: 0
    disadvantages:
    - {name: addicted, fate: 30, dice: 0, level: common, count: 1, bonus: null, trait: null, text: ''}
    - {name: possessed, fate: 40, dice: 0, level: '', count: 1, bonus: null, trait: cruelty, text: ''}
    - {name: old rival, fate: 10, dice: 0, level: '', count: 1, bonus: null, trait: null, text: Her sister.}
    advantages:
    - {name: ageless, fate: 20, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    - {name: multilingual, fate: 10, dice: 0, level: '', count: 2, bonus: null, trait: null, text: ''}
    - {name: augmented arm, fate: 5, dice: 2, level: '', count: 1, bonus: defense, trait: null, text: ''}
    skills:
    - {name: Knife Work, fate: 5, dice: 1, level: '', count: 1, bonus: null, trait: null, text: ''}
    items:
    - {name: Flare, fate: 2, dice: 0, level: '', count: 2, bonus: null, trait: null, text: ''}
    starting_score: 950
    ledger:
    - stage: stats
      lines:
      - {label: to start, fate: 75}
      - {label: age 41, fate: 5}
      - {label: mass 2, fate: 5}
      - {label: medium 1 to 3, fate: -10}
      - {label: energy 1 to 2, fate: -5}
      - {label: regain 1 to 2, fate: -5}
      - {label: move 2 to 3, fate: -5}
      - {label: offense 3 to 4, fate: -10}
      - {label: defense 3 to 4, fate: -10}
      - {label: chain 3 to 4, fate: -10}
      - {label: life 50 to 56, fate: -3}
      - {label: armor 0 to 1, fate: -5}
      spent: 63
      left: 22
    - stage: traits
      lines:
      - {label: for traits alone, fate: 30}
      - {label: insanity 5, fate: -10}
      - {label: intellect 5, fate: -10}
      - {label: charisma 5, fate: -10}
      spent: 30
      left: 0
    - stage: skills
      lines:
      - {label: carried over, fate: 22}
      - {label: Addicted (common), fate: 30}
      - {label: Possessed (cruelty), fate: 40}
      - {label: Old rival, fate: 10}
      - {label: Ageless, fate: -20}
      - {label: Multilingual ×2, fate: -10}
      - {label: Augmented arm (defense), fate: -5}
      - {label: Knife Work, fate: -5}
      spent: 40
      left: 62
    - stage: equipment
      lines:
      - {label: carried over, fate: 62}
      - {label: allowance, fate: 25}
      - {label: ax, fate: -30}
      - {label: fire knife, fate: -50}
      - {label: Flare ×2, fate: -2}
      spent: 82
      left: 5
    - stage: advances
      lines:
      - {label: carried over, fate: 5}
      - {label: rank 50 to 47, fate: 45}
      - {label: medium +1, fate: -5}
      - {label: life +2, fate: -4}
      - {label: intellect +1, fate: -2}
      spent: 11
      left: 39
  night.yaml:
    kind: theme
    name: Night Market
    description: Lanterns on wet stone.
    ornament: rivets
    slant: 5.0
    style_colors: false
    icon_shading: color
    fonts: {title: PressStart2P-Regular.ttf, text: FiraSansCondensed-Regular.ttf, bold: RussoOne-Regular.ttf}
    colors: {ink: '#2a190d', paper: '#fffaec', muted: '#6f5335', line: '#c9b184', panel: '#f3e4bf', frame: '#14324a',
      plate: '#3a2213', accent: '#ffd700', offense: '#a8291b', defense: '#17695f', mark: '#cc0000'}
    icon_colors: {boiler: '#d98a4a', gas-tank: '#5fb3a1', light: '#ffd92e', medium: '#ff8f1f', heavy: '#dc143c',
      light-block: '#ffd92e', medium-block: '#ff8f1f', heavy-block: '#e3262f', unblockable: '#a24ee8',
      energy: '#2cc7f5', energy-defense: '#2cc7f5', grab: '#f3b27a', recycle: '#1fc2a7', taunt: '#ff7fc0',
      regain: '#4ccb45', dodge: '#b6e62e', reversal: '#a24ee8', counter: '#2b4fd8', combo: '#ff7fc0',
      offense: '#ffd92e', defense: '#2cc7f5', life: '#e3262f', spirit: '#2cc7f5', armor: '#aab4c8', move: '#ff8f1f',
      chain: '#aab4c8', dice: '#ffffff', mass: '#8791a8', fate: '#ffd92e', score: '#ffd92e', rank: '#ffd92e'}
    icons: [grab]
    artwork: [logo, frame, offense, defense]
  ogre.yaml:
    kind: npc
    name: Ogre
    age: 30
    gender: male
    mass: 6
    light: 1
    heavy: 6
    offense_pool: 6
    defense_pool: 3
    fate_left: 0
    score: 2500
    rank: 50
    style: {offense: Ogre, defense: Iron Heron}
    stats: {medium: 3, energy: 3, regain: 2, move: 1, offense: 2, defense: 3, spirit: 2, chain: 2, combo: 1,
      life: 40, armor: 1}
    traits: {intimidation: 4, apathy: 3}
    weapons:
    - type: club
      descriptions: [dual, ice]
      name: ''
      fate: 100
      offense: 4
      defense: 0
    disadvantages: []
    advantages: []
    skills: []
    items: []
    starting_score: 1880
    ledger:
    - stage: stats
      lines:
      - {label: medium 1 to 3, fate: -10}
      - {label: energy 1 to 3, fate: -10}
      - {label: regain 1 to 2, fate: -5}
      - {label: offense 1 to 2, fate: -10}
      - {label: defense 1 to 3, fate: -20}
      - {label: spirit 1 to 2, fate: -10}
      - {label: chain 1 to 2, fate: -10}
      - {label: life 25 to 40, fate: -8}
      - {label: armor 0 to 1, fate: -5}
      spent: 88
      left: null
    - stage: traits
      lines:
      - {label: intimidation 4, fate: -8}
      - {label: apathy 3, fate: -6}
      spent: 14
      left: null
    - stage: skills
      lines: []
      spent: 0
      left: null
    - stage: equipment
      lines:
      - {label: dual ice club, fate: -100}
      spent: 100
      left: null
    - stage: advances
      lines: []
      spent: 0
      left: null
  rules/balance.yaml:
    kind: ruleset
    name: House balance
    turbo:
      balance: {spirit-value: 1.5, taunt-value: 3.0}
  rules/counter.yaml:
    kind: ruleset
    name: House counter
    turbo:
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [heavy, energy]
        damage:
          light: {stat: medium, times: 0.5}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 1}
          grab: {stat: medium, times: 0}
        spirit-cost: 1
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
  rules/damage.yaml:
    kind: ruleset
    name: House damage
    turbo:
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: energy, times: 0.75}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2.5}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 2.0}
          grab: {stat: medium, times: 0.5}
        spirit-cost: 1
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
  rules/fighters.yaml:
    kind: ruleset
    name: House fighters
    turbo:
      fighters:
        budget: {stats: 100, traits: 36, equipment: 25}
        age: {base: 30, years: 8, steps: 2, fate: 4, move: 1}
        mass: {base: 3, max: 5, fate: 5}
        stats:
          medium: {start: 1, fate: 5, cap: 5, later: 5}
          energy: {start: 1, fate: 5, cap: 5, later: 5}
          regain: {start: 1, fate: 5, cap: 5, later: 5}
          move: {start: 3, fate: 5, cap: 5, later: 5}
          offense: {start: 3, fate: 10, cap: 5, later: 10}
          defense: {start: 3, fate: 10, cap: 5, later: 10}
          spirit: {start: 3, fate: 10, cap: 5, later: 10}
          chain: {start: 3, fate: 10, cap: 6, later: 8}
          combo: {start: 1, fate: 10, cap: 5, later: 10}
          life: {start: 40, fate: 1, per: 3, later: 2}
          armor: {start: 0, fate: 5, later: 5}
        traits: {fate: 2, later: 2}
        limits: {weapons: 2, descriptions: 2, disadvantages: 1}
        weapons:
          brass-knuckles: {offense: 1, defense: 0, fate: 10}
          gauntlets: {offense: 1, defense: 1, fate: 20}
          knife: {offense: 2, defense: 0, fate: 20}
          club: {offense: 2, defense: 0, fate: 20}
          sword: {offense: 2, defense: 1, fate: 30}
          tonfa: {offense: 2, defense: 1, fate: 30}
          claw: {offense: 2, defense: 1, fate: 30}
          scythe: {offense: 2, defense: 1, fate: 30}
          spear: {offense: 2, defense: 1, fate: 30}
          fan: {offense: 1, defense: 2, fate: 30}
          staff: {offense: 1, defense: 2, fate: 30}
          ax: {offense: 3, defense: 0, fate: 30}
          shield: {offense: 0, defense: 3, fate: 30}
          pistol: {offense: 4, defense: 0, fate: 40}
          nunchaku: {offense: 2, defense: 1, fate: 25}
        descriptions:
          great:
            offense: 2
            fate: 20
            except: [brass-knuckles, knife]
          chained:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          throwing:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          dual:
            copies: 2
            except: [spear, staff]
          holy:
            offense: 1
            defense: 2
            fate: 30
            against: {description: demonic, offense: 3, defense: 2}
            excludes: [demonic]
          demonic:
            offense: 4
            fate: 30
            against: {description: holy, offense: 1, defense: 0}
            excludes: [holy]
          magical: {effect: magical, fate: 30}
          fire: {effect: fire, fate: 30}
          ice: {effect: ice, fate: 30}
          electric: {effect: electric, fate: 30}
          venomous:
            effect: venomous
            fate: 30
            except: [pistol, fan, shield, staff, club, brass-knuckles, gauntlets]
          weighted:
            offense: 1
            fate: 10
            only: [nunchaku, club]
        disadvantages:
          addicted:
            levels: {rare: 10, uncommon: 20, common: 30}
          vow:
            levels: {minor: 10, intermediate: 20, major: 30}
          dark-past: {fate: 15}
          inexperienced: {fate: 30}
          possessed: {fate: 40}
          bad-reputation: {}
          crazed: {}
          amnesiac: {}
          crippling-fear: {}
          honor-bound: {}
          lost-appendage: {}
          old-rival: {fate: 10}
          on-the-run: {}
          pawn-in-the-game: {}
        advantages:
          ageless: {fate: 20}
          multilingual: {fate: 5}
          augmented-arm: {dice: 2}
        skills:
          parkour: {dice: 2, fate: 5}
        items: {}
        score: {base: 1000, per_fate: 10}
        ranks:
          fate: 20
          milestones: [40, 30, 20, 10, 1]
          milestone_fate: 45
          spend_from: 49
          scores: [0, 3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500, 46500, 54000, 62000,
            70500, 79500, 89000, 99000, 109500, 120500, 132000, 144000, 156500, 169500, 183000, 197000,
            201700, 206400, 211100, 215800, 220500, 225200, 229900, 234600, 239300, 244000, 263500, 283500,
            304000, 325000, 346500, 368500, 391000, 414000, 437500, 461500, 486000, 511000, 536500, 562500,
            600000]
        npc: {medium: 1, energy: 1, regain: 1, move: 1, offense: 1, defense: 1, spirit: 1, chain: 1, combo: 1,
          life: 20, armor: 0}
        standard:
          age: 30
          mass: 3
          stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 4, defense: 4, spirit: 3, chain: 3,
            combo: 1, life: 40, armor: 0}
          traits: {intimidation: 5, confidence: 5, cruelty: 5}
          weapons:
          - {type: nunchaku}
          disadvantages:
          - {name: vow, level: minor}
  rules/plain.yaml:
    kind: ruleset
    name: plain
    turbo:
      fighters:
        budget: {stats: 75, traits: 30, equipment: 25}
        age: {base: 30, years: 10, steps: 2, fate: 5, move: 1}
        mass: {base: 3, max: 5, fate: 5}
        stats:
          medium: {start: 1, fate: 5, cap: 5, later: 5}
          energy: {start: 1, fate: 5, cap: 5, later: 5}
          regain: {start: 1, fate: 5, cap: 5, later: 5}
          move: {start: 3, fate: 5, cap: 5, later: 5}
          offense: {start: 3, fate: 10, cap: 5, later: 10}
          defense: {start: 3, fate: 10, cap: 5, later: 10}
          spirit: {start: 3, fate: 10, cap: 5, later: 10}
          chain: {start: 3, fate: 10, cap: 5, later: 5}
          combo: {start: 1, fate: 10, cap: 5, later: 10}
          life: {start: 50, fate: 1, per: 2, later: 2}
          armor: {start: 0, fate: 5, later: 5}
        traits: {fate: 2, later: 2}
        limits: {weapons: 2, descriptions: 2, disadvantages: 1}
        weapons:
          brass-knuckles: {offense: 1, defense: 0, fate: 10}
          gauntlets: {offense: 1, defense: 1, fate: 20}
          knife: {offense: 2, defense: 0, fate: 20}
          club: {offense: 2, defense: 0, fate: 20}
          sword: {offense: 2, defense: 1, fate: 30}
          tonfa: {offense: 2, defense: 1, fate: 30}
          claw: {offense: 2, defense: 1, fate: 30}
          scythe: {offense: 2, defense: 1, fate: 30}
          spear: {offense: 2, defense: 1, fate: 30}
          fan: {offense: 1, defense: 2, fate: 30}
          staff: {offense: 1, defense: 2, fate: 30}
          ax: {offense: 3, defense: 0, fate: 30}
          shield: {offense: 0, defense: 3, fate: 30}
          pistol: {offense: 4, defense: 0, fate: 40}
        descriptions:
          great:
            offense: 2
            fate: 20
            except: [brass-knuckles, knife]
          chained:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          throwing:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          dual:
            copies: 2
            except: [spear, staff]
          holy:
            offense: 1
            defense: 2
            fate: 30
            against: {description: demonic, offense: 3, defense: 2}
            excludes: [demonic]
          demonic:
            offense: 4
            fate: 30
            against: {description: holy, offense: 1, defense: 0}
            excludes: [holy]
          magical: {effect: magical, fate: 30}
          fire: {effect: fire, fate: 30}
          ice: {effect: ice, fate: 30}
          electric: {effect: electric, fate: 30}
          venomous:
            effect: venomous
            fate: 30
            except: [pistol, fan, shield, staff, club, brass-knuckles, gauntlets]
        disadvantages:
          addicted:
            levels: {rare: 10, uncommon: 20, common: 30}
          vow:
            levels: {minor: 10, intermediate: 20, major: 30}
          dark-past: {fate: 15}
          inexperienced: {fate: 30}
          possessed: {fate: 40}
          bad-reputation: {}
          crazed: {}
          amnesiac: {}
          crippling-fear: {}
          honor-bound: {}
          lost-appendage: {}
          old-rival: {}
          on-the-run: {}
          pawn-in-the-game: {}
        advantages:
          ageless: {fate: 20}
          multilingual: {fate: 5}
          augmented-arm: {dice: 2}
        skills: {}
        items: {}
        score: {base: 1000, per_fate: 10}
        ranks:
          fate: 15
          milestones: [40, 30, 20, 10, 1]
          milestone_fate: 45
          spend_from: 49
          scores: [0, 3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500, 46500, 54000, 62000,
            70500, 79500, 89000, 99000, 109500, 120500, 132000, 144000, 156500, 169500, 183000, 197000,
            201700, 206400, 211100, 215800, 220500, 225200, 229900, 234600, 239300, 244000, 263500, 283500,
            304000, 325000, 346500, 368500, 391000, 414000, 437500, 461500, 486000, 511000, 536500, 562500,
            600000]
        npc: {medium: 1, energy: 1, regain: 1, move: 1, offense: 1, defense: 1, spirit: 1, chain: 1, combo: 1,
          life: 25, armor: 0}
        standard:
          age: 30
          mass: 3
          stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3,
            combo: 1, life: 70, armor: 0}
          traits: {intimidation: 5, confidence: 5, cruelty: 5}
          weapons:
          - {type: gauntlets}
          disadvantages:
          - {name: vow, level: minor}
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: medium, times: 0.5}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 1}
          grab: {stat: medium, times: 0}
        spirit-cost: 1
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
      template:
        widths: [3, 4, 5, 6, 7]
        reach: 0.5
      tiers:
        offense: {light: 1, taunt: 1, medium: 2, grab: 2, regain: 2, heavy: 3, unblockable: 3, energy: 3,
          recycle: 3}
        defense: {light-block: 1, taunt: 1, medium-block: 2, regain: 2, heavy-block: 3, energy-defense: 3,
          dodge: 4, reversal: 4, counter: 4}
    talos:
      build: {points: 10, default_rank: D, min_ability_cost: 1, max_ability_cost: 3, technique_cost: 1}
      ranks:
        A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}
        B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}
        C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}
        D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}
        E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}
      meters: {close: 10, mid: 40, long: 100}
      rolls: {die: 20, technique_bonus: 3, trait_bonus: 3, trait_penalty: 3}
      bands: {definite_failure: 1, moderate_failure: 6, moderate_success: 11, definite_success: 16, critical_success: 21}
      momentum: {start: 0, limit: 3, swing: 1, predict_cost: 1, feint_gain: 1, clash_loss: 1, break_cost: 1,
        gambit_loss: 1, gambit_gain: 1}
      harm:
        stamina: 10
        light_per_heavy: 4
        shake_off_penalty: 3
        heavy_penalty: 3
        heavy_stamina: 1
        major_blow: 4
        major_stamina: 1
        action_stamina: 1
        venture_stamina: 1
        clash_stamina: 1
        places: [torso, right arm, left arm, right leg, left leg, head]
      conditions:
        blinded: {check: precision, penalty: 6}
        magnetized: {check: power, loses_action: true}
        burning: {injuries: 1}
      growth: {technique: 1, stat: 1}
      fight: {distance: close}
      computer:
        round_limit: 50
        technique_every: 3
        uses: {power: right arm, speed: right leg, durability: torso, precision: head}
      tournament: {min_contestants: 4, boilers: 1, gas_tanks: 1, healing: true}
  rules/play.yaml:
    kind: ruleset
    name: House play
    turbo:
      play:
        dice: {sides: 8, success: 6}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: energy, times: 0.75}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2.5}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 2.0}
          grab: {stat: medium, times: 0.5}
        spirit-cost: 0
        effects: {fire: 2, electric: 3, venom: 2, ice: 2}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 1, successes: 1}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 3}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 1, rescue-up-to: 1}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -2
          inexperienced: -1
          inexperienced-except: [confidence]
          possessed: -3
        fight: {rounds: 12, ally-dice: 2, mass-dice: 0, recharge: 2, recover: 3}
  rules/spirit.yaml:
    kind: ruleset
    name: House spirit
    turbo:
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: medium, times: 0.5}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 1}
          grab: {stat: medium, times: 0}
        spirit-cost: 2
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
  rules/stops.yaml:
    kind: ruleset
    name: House stops
    turbo:
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light, grab]
          medium-block: [light, medium]
          heavy-block: [medium, heavy, energy]
          reversal: [light, energy]
          dodge: [heavy, unblockable]
          energy-defense: [energy, medium]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: medium, times: 0.5}
          medium: {stat: medium, times: 1}
          heavy: {stat: medium, times: 2}
          unblockable: {stat: medium, times: 1}
          energy: {stat: energy, times: 1}
          grab: {stat: medium, times: 0}
        spirit-cost: 1
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
  rules/talos.yaml:
    kind: ruleset
    name: House talos
    turbo: {}
    talos:
      build: {points: 12, default_rank: D, min_ability_cost: 1, max_ability_cost: 3, technique_cost: 1}
      ranks:
        A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}
        B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}
        C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}
        D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}
        E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}
      meters: {close: 10, mid: 40, long: 100}
      rolls: {die: 20, technique_bonus: 4, trait_bonus: 3, trait_penalty: 3}
      bands: {definite_failure: 1, moderate_failure: 6, moderate_success: 11, definite_success: 16, critical_success: 21}
      momentum: {start: 0, limit: 2, swing: 1, predict_cost: 1, feint_gain: 1, clash_loss: 1, break_cost: 1,
        gambit_loss: 1, gambit_gain: 1}
      harm:
        stamina: 6
        light_per_heavy: 4
        shake_off_penalty: 3
        heavy_penalty: 3
        heavy_stamina: 1
        major_blow: 4
        major_stamina: 1
        action_stamina: 1
        venture_stamina: 1
        clash_stamina: 1
        places: [torso, right arm, left arm, right leg, left leg, head]
      conditions:
        blinded: {check: precision, penalty: 6}
        magnetized: {check: power, loses_action: true}
        burning: {injuries: 1}
        soaked:
          modifier: -2
          stats: [speed]
      growth: {technique: 1, stat: 1}
      fight: {distance: close}
      computer:
        round_limit: 50
        technique_every: 3
        uses: {power: right arm, speed: right leg, durability: torso, precision: head}
      tournament: {min_contestants: 4, boilers: 2, gas_tanks: 1, healing: false}
  rules/template.yaml:
    kind: ruleset
    name: House template
    turbo:
      template:
        widths: [3, 3, 3, 3]
        reach: 1.0
  rules/tiers.yaml:
    kind: ruleset
    name: House tiers
    turbo:
      tiers:
        offense: {light: 1, taunt: 1, medium: 2, grab: 2, regain: 2, heavy: 2, unblockable: 3, energy: 2,
          recycle: 3}
        defense: {light-block: 1, taunt: 1, medium-block: 2, regain: 2, heavy-block: 3, energy-defense: 3,
          dodge: 3, reversal: 4, counter: 3}
  run.yaml:
    kind: talos-fight
    name: Odile Varga against Tamsin Quill
    seed: 2
    calls: 18
    round: 8
    distance: close
    over: true
    winner: Tamsin Quill
    pending: null
    next: []
    contestants:
    - name: Odile Varga
      momentum: -2
      stamina: 0
      light: 0
      injuries:
      - {place: right arm, major: true}
      - {place: torso, major: false}
      - {place: head, major: false}
      conditions: []
      free_contest: false
    - name: Tamsin Quill
      momentum: 2
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    events:
    - kind: rolled
      who: Odile Varga
      stat: speed
      rank: D
      dice: [5, 9]
      kept: 5
      modifiers: []
      total: 5
      band: null
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [8, 18, 5]
      kept: 18
      modifiers: []
      total: 18
      band: null
      check: ''
      secret: false
    - {kind: order_decided, first: Tamsin Quill}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [9, 14, 14]
      kept: 14
      modifiers:
      - [Chimney Drop, 3]
      total: 17
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [7, 14, 2]
      kept: 14
      modifiers: []
      total: 14
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: cancels}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: -1, cause: contest}
    - {kind: predicted, who: Tamsin Quill, stat: power, right: false}
    - {kind: momentum_changed, who: Tamsin Quill, before: 1, after: 0, cause: prediction}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: durability, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: durability
      rank: C
      dice: [19]
      kept: 19
      modifiers:
      - [Momentum, -1]
      - [Keel Breaker, 3]
      total: 21
      band: critical_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [11, 15, 5]
      kept: 15
      modifiers: []
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: momentum_changed, who: Odile Varga, before: -1, after: 0, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: -1, cause: contest}
    - {kind: round_began, number: 2}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: power, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [7, 8, 3]
      kept: 8
      modifiers:
      - [Recoil Step, 3]
      total: 11
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [8, 12, 4]
      kept: 12
      modifiers:
      - [Momentum, -1]
      total: 11
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [12, 12, 13]
      kept: 13
      modifiers:
      - [Momentum, -1]
      - [Wall Rebound, 3]
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [7, 15, 7]
      kept: 15
      modifiers: []
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: cancels}
    - {kind: round_began, number: 3}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: power, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [9, 1, 7]
      kept: 9
      modifiers: []
      total: 9
      band: moderate_failure
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [10, 16, 1]
      kept: 16
      modifiers:
      - [Momentum, -1]
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: retaliates}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: -1, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: -1, after: 0, cause: contest}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: true}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [3, 12, 2]
      kept: 12
      modifiers: []
      total: 12
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [8, 1, 20]
      kept: 20
      modifiers:
      - [Momentum, -1]
      total: 19
      band: definite_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: cancels}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: -1, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: -1, after: 0, cause: contest}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [13, 12, 9]
      kept: 13
      modifiers:
      - [Momentum, -1]
      total: 12
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [20, 11, 15]
      kept: 20
      modifiers: []
      total: 20
      band: definite_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: cancels}
    - {kind: momentum_changed, who: Tamsin Quill, before: -1, after: -2, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: 1, cause: contest}
    - {kind: round_began, number: 4}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: power, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [3, 20, 6]
      kept: 20
      modifiers:
      - [Momentum, 1]
      - [Keel Breaker, 3]
      total: 24
      band: critical_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [20, 4, 7]
      kept: 20
      modifiers:
      - [Momentum, -2]
      total: 18
      band: definite_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: momentum_changed, who: Odile Varga, before: 1, after: 2, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: -2, after: -3, cause: contest}
    - {kind: grew, who: Tamsin Quill, gain: a rank of power, potential: D}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - {kind: ventured, who: Tamsin Quill}
    - {kind: momentum_changed, who: Tamsin Quill, before: -3, after: 0, cause: venture}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [17, 2, 11]
      kept: 17
      modifiers:
      - [Chimney Drop, 3]
      total: 20
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [8, 13, 16]
      kept: 16
      modifiers:
      - [Momentum, 2]
      total: 18
      band: definite_success
      check: ''
      secret: false
    - {kind: overpowered, who: Odile Varga}
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: lands}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: 2, after: 0, cause: venture}
    - {kind: hit, who: Tamsin Quill, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4}
    - {kind: injured, who: Odile Varga, place: right arm, major: false}
    - {kind: stamina_changed, who: Odile Varga, before: 10, after: 9, cause: heavy injury}
    - {kind: round_began, number: 5}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [14, 2, 18]
      kept: 18
      modifiers:
      - [Momentum, 1]
      - [Wall Rebound, 3]
      total: 22
      band: critical_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [11, 2, 13]
      kept: 13
      modifiers:
      - [hurt right arm, -3]
      total: 10
      band: moderate_failure
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: lands}
    - {kind: momentum_changed, who: Tamsin Quill, before: 1, after: 2, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: -1, cause: contest}
    - {kind: hit, who: Tamsin Quill, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4}
    - {kind: injured, who: Odile Varga, place: right arm, major: true}
    - {kind: stamina_changed, who: Odile Varga, before: 9, after: 8, cause: major injury}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: power, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [11, 5, 18]
      kept: 18
      modifiers:
      - [Momentum, -1]
      - [Recoil Step, 3]
      - [hurt right arm, -3]
      total: 17
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [17, 7, 6]
      kept: 17
      modifiers:
      - [Momentum, 2]
      total: 19
      band: definite_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: momentum_changed, who: Odile Varga, before: -1, after: -2, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: 2, after: 3, cause: contest}
    - {kind: stamina_changed, who: Odile Varga, before: 8, after: 7, cause: acting with a major injury}
    - {kind: round_began, number: 6}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - {kind: ventured, who: Tamsin Quill}
    - {kind: momentum_changed, who: Tamsin Quill, before: 3, after: 0, cause: venture}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [19, 16, 11]
      kept: 19
      modifiers: []
      total: 19
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [12, 6, 5]
      kept: 12
      modifiers:
      - [Momentum, -2]
      - [hurt right arm, -3]
      total: 7
      band: moderate_failure
      check: ''
      secret: false
    - {kind: overpowered, who: Odile Varga}
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: lands}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: -2, after: 0, cause: venture}
    - {kind: hit, who: Tamsin Quill, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4}
    - {kind: injured, who: Odile Varga, place: torso, major: false}
    - {kind: stamina_changed, who: Odile Varga, before: 7, after: 6, cause: heavy injury}
    - {kind: stamina_changed, who: Odile Varga, before: 6, after: 5, cause: acting with a major injury}
    - {kind: predicted, who: Tamsin Quill, stat: power, right: false}
    - {kind: momentum_changed, who: Tamsin Quill, before: 1, after: 0, cause: prediction}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: precision, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: precision
      rank: C
      dice: [17]
      kept: 17
      modifiers: []
      total: 17
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [10, 7, 12]
      kept: 12
      modifiers: []
      total: 12
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: -1, cause: contest}
    - {kind: stamina_changed, who: Odile Varga, before: 5, after: 4, cause: acting with a major injury}
    - {kind: round_began, number: 7}
    - {kind: contest_began, who: Odile Varga, target: Tamsin Quill, stat: power, counter_stat: speed,
      free: false}
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [8, 13, 13]
      kept: 13
      modifiers:
      - [Momentum, 1]
      - [Keel Breaker, 3]
      - [hurt right arm, -3]
      total: 14
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [11, 16, 6]
      kept: 16
      modifiers:
      - [Momentum, -1]
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Odile Varga, target: Tamsin Quill, outcome: cancels}
    - {kind: momentum_changed, who: Odile Varga, before: 1, after: 0, cause: contest}
    - {kind: momentum_changed, who: Tamsin Quill, before: -1, after: 0, cause: contest}
    - {kind: stamina_changed, who: Odile Varga, before: 4, after: 3, cause: acting with a major injury}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [18, 8, 5]
      kept: 18
      modifiers:
      - [Chimney Drop, 3]
      total: 21
      band: critical_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [11, 2, 5]
      kept: 11
      modifiers:
      - [hurt right arm, -3]
      total: 8
      band: moderate_failure
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: lands}
    - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 1, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: 0, after: -1, cause: contest}
    - {kind: hit, who: Tamsin Quill, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4}
    - {kind: injured, who: Odile Varga, place: head, major: false}
    - {kind: stamina_changed, who: Odile Varga, before: 3, after: 2, cause: heavy injury}
    - {kind: stamina_changed, who: Odile Varga, before: 2, after: 1, cause: acting with a major injury}
    - {kind: round_began, number: 8}
    - {kind: contest_began, who: Tamsin Quill, target: Odile Varga, stat: speed, counter_stat: power,
      free: false}
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [14, 7, 16]
      kept: 16
      modifiers:
      - [Momentum, 1]
      - [Wall Rebound, 3]
      total: 20
      band: definite_success
      check: ''
      secret: false
    - kind: rolled
      who: Odile Varga
      stat: power
      rank: A
      dice: [15, 4, 5]
      kept: 15
      modifiers:
      - [Momentum, -1]
      - [hurt right arm, -3]
      total: 11
      band: moderate_success
      check: ''
      secret: false
    - {kind: contest_ended, who: Tamsin Quill, target: Odile Varga, outcome: cancels}
    - {kind: momentum_changed, who: Tamsin Quill, before: 1, after: 2, cause: contest}
    - {kind: momentum_changed, who: Odile Varga, before: -1, after: -2, cause: contest}
    - {kind: stamina_changed, who: Odile Varga, before: 1, after: 0, cause: acting with a major injury}
    - {kind: retired, who: Odile Varga}
    - {kind: fight_ended, winner: Tamsin Quill, on_stamina: false}
  stopped.yaml:
    kind: talos-fight
    name: Imre Halloran against Madame Sable
    seed: 1
    calls: 1
    round: 1
    distance: close
    over: true
    winner: null
    pending: null
    next: []
    contestants:
    - name: Imre Halloran
      momentum: 0
      stamina: 6
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    - name: Madame Sable
      momentum: 0
      stamina: 6
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    events:
    - {kind: fight_ended, winner: null, on_stamina: true}
  waiting.yaml:
    kind: talos-fight
    name: Joanna against Wren Okafor
    seed: 3
    calls: 2
    round: 1
    distance: close
    over: false
    winner: null
    pending: feint
    next: [Joanna]
    contestants:
    - name: Joanna
      momentum: -1
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    - name: Wren Okafor
      momentum: 0
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    events:
    - {kind: momentum_changed, who: Joanna, before: 0, after: -1, cause: the GM's call}
    - {kind: contest_began, who: Wren Okafor, target: Joanna, stat: power, counter_stat: speed, free: false}
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: []
      kept: 15
      modifiers: []
      total: 15
      band: moderate_success
      check: ''
      secret: false
    - kind: rolled
      who: Joanna
      stat: speed
      rank: C
      dice: []
      kept: 4
      modifiers:
      - [Momentum, -1]
      total: 3
      band: definite_failure
      check: ''
      secret: false
  written/advanced.yaml:
    kind: fighter
    name: Advanced
    age: 30
    gender: ''
    mass: 3
    light: 2
    heavy: 8
    offense_pool: 7
    defense_pool: 5
    fate_left: 121
    score: 102350
    rank: 34
    style: {offense: Iron Heron, defense: Iron Heron}
    stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3, combo: 1,
      life: 74, armor: 0}
    traits: {intimidation: 5, confidence: 5, insanity: 20, cruelty: 5}
    weapons:
    - type: sword
      descriptions: [venomous, electric]
      name: ''
      fate: 90
      offense: 2
      defense: 1
    - type: gauntlets
      descriptions: []
      name: ''
      fate: 20
      offense: 1
      defense: 1
    disadvantages:
    - {name: vow, fate: 10, dice: 0, level: minor, count: 1, bonus: null, trait: null, text: ''}
    advantages:
    - {name: ageless, fate: 20, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    skills:
    - {name: Lockpicking, fate: 5, dice: 2, level: '', count: 1, bonus: null, trait: null, text: ''}
    items:
    - {name: Lamp, fate: 1, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    starting_score: 850
    ledger:
    - stage: stats
      lines:
      - {label: to start, fate: 75}
      - {label: medium 1 to 4, fate: -15}
      - {label: energy 1 to 4, fate: -15}
      - {label: regain 1 to 2, fate: -5}
      - {label: offense 3 to 5, fate: -20}
      - {label: defense 3 to 4, fate: -10}
      - {label: life 50 to 70, fate: -10}
      spent: 75
      left: 0
    - stage: traits
      lines:
      - {label: for traits alone, fate: 30}
      - {label: intimidation 5, fate: -10}
      - {label: confidence 5, fate: -10}
      - {label: cruelty 5, fate: -10}
      spent: 30
      left: 0
    - stage: skills
      lines:
      - {label: Vow (minor), fate: 10}
      spent: 0
      left: 10
    - stage: equipment
      lines:
      - {label: carried over, fate: 10}
      - {label: allowance, fate: 25}
      - {label: gauntlets, fate: -20}
      spent: 20
      left: 15
    - stage: advances
      lines:
      - {label: carried over, fate: 15}
      - {label: rank 50 to 34, fate: 270}
      - {label: life +4, fate: -8}
      - {label: insanity +20, fate: -40}
      - {label: Ageless, fate: -20}
      - {label: Lockpicking, fate: -5}
      - {label: venomous electric sword, fate: -90}
      - {label: Lamp, fate: -1}
      spent: 164
      left: 121
  written/contestant.yaml:
    kind: contestant
    name: New Contestant
    player: ''
    description: ''
    wish: ''
    stats: {power: B, speed: C, durability: C, precision: C, range: C, potential: C}
    points_left: 0
    stamina: 10
    deals: 6
    blocks: 2
    reach: mid
    abilities:
    - {name: Steam Fist, cost: 2, text: A piston behind every punch.}
    techniques:
    - {name: Full Pressure, ability: Steam Fist, text: Every valve open at once.}
    impulses:
    - {name: Proud, text: A challenge is never refused.}
    goals:
    - {name: Win the wish, text: ''}
    ledger:
    - {item: power B, cost: 2}
    - {item: speed C, cost: 1}
    - {item: durability C, cost: 1}
    - {item: precision C, cost: 1}
    - {item: range C, cost: 1}
    - {item: potential C, cost: 1}
    - {item: ability Steam Fist, cost: 2}
    - {item: technique Full Pressure, cost: 1}
    growth: []
  written/copied-style.yaml:
    kind: style
    name: Copy
    author: ''
    description: Cold spirit that holds an opponent off and then shuts them down.
    color: '#1e88e5'
    offense:
      tiers:
      - [light, medium, taunt]
      - [energy, heavy, medium, heavy]
      - [unblockable, grab, unblockable, grab, energy]
      - [energy, grab, energy, medium, light, grab]
      - [erased, regain, erased, energy, erased, energy, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3e]
        3a: [4a, 4b]
        3b: [4c]
        3c: [4c]
        3d: [4d, 4e]
        3e: [4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
      cost: 4
      erased: 4
      raised: {1b: 1, 2a: 1, 2b: 1, 2d: 1}
    defense:
      tiers:
      - [light-block, taunt, light-block]
      - [medium-block, energy-defense, reversal, medium-block]
      - [energy-defense, energy-defense, regain, reversal, medium-block]
      - [reversal, energy-defense, reversal, heavy-block, counter, heavy-block]
      - [erased, energy-defense, erased, dodge, erased, reversal, erased]
      links:
        1a: [2a, 2b]
        1b: [2b]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4c]
        3c: [4c, 4d]
        3d: [4d]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
      cost: 4
      erased: 4
      raised: {2b: 1, 2c: 2, 3d: 1}
  written/fighter.yaml:
    kind: fighter
    name: New Fighter
    age: 30
    gender: ''
    mass: 3
    light: 2
    heavy: 8
    offense_pool: 6
    defense_pool: 5
    fate_left: 15
    score: 850
    rank: 50
    style: {offense: Ryuketsu, defense: Ryuketsu}
    stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3, combo: 1,
      life: 70, armor: 0}
    traits: {intimidation: 5, confidence: 5, cruelty: 5}
    weapons:
    - type: gauntlets
      descriptions: []
      name: ''
      fate: 20
      offense: 1
      defense: 1
    disadvantages:
    - {name: vow, fate: 10, dice: 0, level: minor, count: 1, bonus: null, trait: null, text: ''}
    advantages: []
    skills: []
    items: []
    starting_score: 850
    ledger:
    - stage: stats
      lines:
      - {label: to start, fate: 75}
      - {label: medium 1 to 4, fate: -15}
      - {label: energy 1 to 4, fate: -15}
      - {label: regain 1 to 2, fate: -5}
      - {label: offense 3 to 5, fate: -20}
      - {label: defense 3 to 4, fate: -10}
      - {label: life 50 to 70, fate: -10}
      spent: 75
      left: 0
    - stage: traits
      lines:
      - {label: for traits alone, fate: 30}
      - {label: intimidation 5, fate: -10}
      - {label: confidence 5, fate: -10}
      - {label: cruelty 5, fate: -10}
      spent: 30
      left: 0
    - stage: skills
      lines:
      - {label: Vow (minor), fate: 10}
      spent: 0
      left: 10
    - stage: equipment
      lines:
      - {label: carried over, fate: 10}
      - {label: allowance, fate: 25}
      - {label: gauntlets, fate: -20}
      spent: 20
      left: 15
    - stage: advances
      lines:
      - {label: carried over, fate: 15}
      spent: 0
      left: 15
  written/grown.yaml:
    kind: contestant
    name: Grown
    player: ''
    description: A riveter from the shipyards.
    wish: To find her brother.
    stats: {power: B, speed: B, durability: D, precision: B, range: D, potential: D}
    points_left: 0
    stamina: 10
    deals: 6
    blocks: 0
    reach: close
    abilities:
    - {name: Rivet Storm, cost: 2, text: Hurls hot rivets.}
    - {name: Sparks, cost: 1, text: From her boots.}
    techniques:
    - {name: Pin Down, ability: Rivet Storm, text: Through the coat.}
    impulses:
    - {name: Protective, text: ''}
    goals:
    - {name: Find her brother, text: He entered last year.}
    ledger:
    - {item: power B, cost: 2}
    - {item: speed C, cost: 1}
    - {item: durability D, cost: 0}
    - {item: precision B, cost: 2}
    - {item: range D, cost: 0}
    - {item: potential B, cost: 2}
    - {item: ability Rivet Storm, cost: 2}
    - {item: technique Pin Down, cost: 1}
    growth:
    - {item: a rank of speed, cost: 1}
    - {item: the ability Sparks, cost: 1}
  written/minion.yaml:
    kind: npc
    name: Minion
    age: 30
    gender: ''
    mass: 3
    light: 1
    heavy: 6
    offense_pool: 2
    defense_pool: 1
    fate_left: 0
    score: 300
    rank: 50
    style: {offense: '010', defense: '010'}
    stats: {medium: 3, energy: 2, regain: 1, move: 1, offense: 2, defense: 1, spirit: 1, chain: 1, combo: 1,
      life: 35, armor: 0}
    traits: {intimidation: 7, cruelty: 5, mercy: 3}
    weapons: []
    disadvantages: []
    advantages: []
    skills: []
    items: []
    starting_score: 300
    ledger:
    - stage: stats
      lines:
      - {label: medium 1 to 3, fate: -10}
      - {label: energy 1 to 2, fate: -5}
      - {label: offense 1 to 2, fate: -10}
      - {label: life 25 to 35, fate: -5}
      spent: 30
      left: null
    - stage: traits
      lines:
      - {label: intimidation 7, fate: -14}
      - {label: cruelty 5, fate: -10}
      - {label: mercy 3, fate: -6}
      spent: 30
      left: null
    - stage: skills
      lines: []
      spent: 0
      left: null
    - stage: equipment
      lines: []
      spent: 0
      left: null
    - stage: advances
      lines: []
      spent: 0
      left: null
  written/npc.yaml:
    kind: npc
    name: New NPC
    age: 30
    gender: ''
    mass: 3
    light: 2
    heavy: 10
    offense_pool: 5
    defense_pool: 3
    fate_left: 0
    score: 1000
    rank: 50
    style: {offense: Ryuketsu, defense: Ryuketsu}
    stats: {medium: 5, energy: 2, regain: 1, move: 1, offense: 3, defense: 2, spirit: 1, chain: 1, combo: 1,
      life: 45, armor: 1}
    traits: {charisma: 5, annoyance: 2, perception: 8}
    weapons:
    - type: scythe
      descriptions: []
      name: ''
      fate: 30
      offense: 2
      defense: 1
    disadvantages: []
    advantages: []
    skills: []
    items: []
    starting_score: 1000
    ledger:
    - stage: stats
      lines:
      - {label: medium 1 to 5, fate: -20}
      - {label: energy 1 to 2, fate: -5}
      - {label: offense 1 to 3, fate: -20}
      - {label: defense 1 to 2, fate: -10}
      - {label: life 25 to 45, fate: -10}
      - {label: armor 0 to 1, fate: -5}
      spent: 70
      left: null
    - stage: traits
      lines:
      - {label: perception 8, fate: -16}
      - {label: charisma 5, fate: -10}
      - {label: annoyance 2, fate: -4}
      spent: 30
      left: null
    - stage: skills
      lines: []
      spent: 0
      left: null
    - stage: equipment
      lines:
      - {label: scythe, fate: -30}
      spent: 30
      left: null
    - stage: advances
      lines: []
      spent: 0
      left: null
  written/project/cardsmith.yaml: {kind: project, name: Homebrew, paper: letter}
  written/project/fighters/kaede.yaml:
    kind: fighter
    name: Kaede
    age: 24
    gender: female
    mass: 3
    light: 2
    heavy: 8
    offense_pool: 6
    defense_pool: 4
    fate_left: 27
    score: 3600
    rank: 49
    style: {offense: My First Style, defense: My First Style}
    stats: {medium: 4, energy: 2, regain: 1, move: 3, offense: 4, defense: 4, spirit: 3, chain: 3, combo: 1,
      life: 64, armor: 1}
    traits: {confidence: 8, perception: 7}
    weapons:
    - type: knife
      descriptions: [throwing]
      name: ''
      fate: 35
      offense: 2
      defense: 0
    disadvantages:
    - {name: vow, fate: 10, dice: 0, level: minor, count: 1, bonus: null, trait: null, text: ''}
    - {name: old rival, fate: 10, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    advantages:
    - {name: multilingual, fate: 5, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    skills:
    - {name: Parkour, fate: 5, dice: 2, level: '', count: 1, bonus: null, trait: null, text: ''}
    items:
    - {name: Motorbike, fate: 5, dice: 0, level: '', count: 1, bonus: null, trait: null, text: ''}
    starting_score: 750
    ledger:
    - stage: stats
      lines:
      - {label: to start, fate: 75}
      - {label: medium 1 to 3, fate: -10}
      - {label: energy 1 to 2, fate: -5}
      - {label: offense 3 to 4, fate: -10}
      - {label: defense 3 to 4, fate: -10}
      - {label: life 50 to 60, fate: -5}
      - {label: armor 0 to 1, fate: -5}
      spent: 45
      left: 30
    - stage: traits
      lines:
      - {label: for traits alone, fate: 30}
      - {label: confidence 8, fate: -16}
      - {label: perception 7, fate: -14}
      spent: 30
      left: 0
    - stage: skills
      lines:
      - {label: carried over, fate: 30}
      - {label: Vow (minor), fate: 10}
      - {label: Old rival, fate: 10}
      - {label: Multilingual, fate: -5}
      - {label: Parkour, fate: -5}
      spent: 10
      left: 40
    - stage: equipment
      lines:
      - {label: carried over, fate: 40}
      - {label: allowance, fate: 25}
      - {label: throwing knife, fate: -35}
      - {label: Motorbike, fate: -5}
      spent: 40
      left: 25
    - stage: advances
      lines:
      - {label: carried over, fate: 25}
      - {label: rank 50 to 49, fate: 15}
      - {label: medium +1, fate: -5}
      - {label: life +4, fate: -8}
      spent: 13
      left: 27
  written/project/styles/my-first-style.yaml:
    kind: style
    name: My First Style
    author: ''
    description: ''
    color: '#5e35b1'
    offense:
      tiers:
      - [light, taunt, medium]
      - [light, heavy, recycle, light]
      - [unblockable, energy, medium, grab, heavy]
      - [heavy, medium, grab, energy, medium, unblockable]
      - [erased, medium, heavy, erased, regain, medium, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
      cost: 3
      erased: 3
      raised: {1c: 1, 2b: 1, 2c: 1}
    defense:
      tiers:
      - [heavy-block, light-block, light-block]
      - [medium-block, regain, dodge, taunt]
      - [regain, medium-block, heavy-block, medium-block, energy-defense]
      - [counter, reversal, heavy-block, counter, dodge, reversal]
      - [erased, heavy-block, erased, energy-defense, erased, energy-defense, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
      cost: 4
      erased: 4
      raised: {1a: 2, 2c: 2}
  written/ruleset.yaml:
    kind: ruleset
    name: New Ruleset
    turbo:
      balance: {spirit-value: 2.8, taunt-value: 1.1}
      fighters:
        budget: {stats: 75, traits: 30, equipment: 25}
        age: {base: 30, years: 10, steps: 2, fate: 5, move: 1}
        mass: {base: 3, max: 5, fate: 5}
        stats:
          medium: {start: 1, fate: 5, cap: 5, later: 5}
          energy: {start: 1, fate: 5, cap: 5, later: 5}
          regain: {start: 1, fate: 5, cap: 5, later: 5}
          move: {start: 3, fate: 5, cap: 5, later: 5}
          offense: {start: 3, fate: 10, cap: 5, later: 10}
          defense: {start: 3, fate: 10, cap: 5, later: 10}
          spirit: {start: 3, fate: 10, cap: 5, later: 10}
          chain: {start: 3, fate: 10, cap: 5, later: 5}
          combo: {start: 1, fate: 10, cap: 5, later: 10}
          life: {start: 50, fate: 1, per: 2, later: 2}
          armor: {start: 0, fate: 5, later: 5}
        traits: {fate: 2, later: 2}
        limits: {weapons: 2, descriptions: 2, disadvantages: 1}
        weapons:
          brass-knuckles: {offense: 1, defense: 0, fate: 10}
          gauntlets: {offense: 1, defense: 1, fate: 20}
          knife: {offense: 2, defense: 0, fate: 20}
          club: {offense: 2, defense: 0, fate: 20}
          sword: {offense: 2, defense: 1, fate: 30}
          tonfa: {offense: 2, defense: 1, fate: 30}
          claw: {offense: 2, defense: 1, fate: 30}
          scythe: {offense: 2, defense: 1, fate: 30}
          spear: {offense: 2, defense: 1, fate: 30}
          fan: {offense: 1, defense: 2, fate: 30}
          staff: {offense: 1, defense: 2, fate: 30}
          ax: {offense: 3, defense: 0, fate: 30}
          shield: {offense: 0, defense: 3, fate: 30}
          pistol: {offense: 4, defense: 0, fate: 40}
        descriptions:
          great:
            offense: 2
            fate: 20
            except: [brass-knuckles, knife]
          chained:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          throwing:
            ranged: true
            fate: 15
            only: [ax, knife, scythe]
          dual:
            copies: 2
            except: [spear, staff]
          holy:
            offense: 1
            defense: 2
            fate: 30
            against: {description: demonic, offense: 3, defense: 2}
            excludes: [demonic]
          demonic:
            offense: 4
            fate: 30
            against: {description: holy, offense: 1, defense: 0}
            excludes: [holy]
          magical: {effect: magical, fate: 30}
          fire: {effect: fire, fate: 30}
          ice: {effect: ice, fate: 30}
          electric: {effect: electric, fate: 30}
          venomous:
            effect: venomous
            fate: 30
            except: [pistol, fan, shield, staff, club, brass-knuckles, gauntlets]
        disadvantages:
          addicted:
            levels: {rare: 10, uncommon: 20, common: 30}
          vow:
            levels: {minor: 10, intermediate: 20, major: 30}
          dark-past: {fate: 15}
          inexperienced: {fate: 30}
          possessed: {fate: 40}
          bad-reputation: {}
          crazed: {}
          amnesiac: {}
          crippling-fear: {}
          honor-bound: {}
          lost-appendage: {}
          old-rival: {}
          on-the-run: {}
          pawn-in-the-game: {}
        advantages:
          ageless: {fate: 20}
          multilingual: {fate: 5}
          augmented-arm: {dice: 2}
        skills: {}
        items: {}
        score: {base: 1000, per_fate: 10}
        ranks:
          fate: 15
          milestones: [40, 30, 20, 10, 1]
          milestone_fate: 45
          spend_from: 49
          scores: [0, 3500, 5500, 9000, 13000, 17500, 22500, 27000, 33000, 39500, 46500, 54000, 62000,
            70500, 79500, 89000, 99000, 109500, 120500, 132000, 144000, 156500, 169500, 183000, 197000,
            201700, 206400, 211100, 215800, 220500, 225200, 229900, 234600, 239300, 244000, 263500, 283500,
            304000, 325000, 346500, 368500, 391000, 414000, 437500, 461500, 486000, 511000, 536500, 562500,
            600000]
        npc: {medium: 1, energy: 1, regain: 1, move: 1, offense: 1, defense: 1, spirit: 1, chain: 1, combo: 1,
          life: 25, armor: 0}
        standard:
          age: 30
          mass: 3
          stats: {medium: 4, energy: 4, regain: 2, move: 3, offense: 5, defense: 4, spirit: 3, chain: 3,
            combo: 1, life: 70, armor: 0}
          traits: {intimidation: 5, confidence: 5, cruelty: 5}
          weapons:
          - {type: gauntlets}
          disadvantages:
          - {name: vow, level: minor}
      play:
        dice: {sides: 6, success: 4}
        stops:
          light-block: [light]
          medium-block: [light, medium]
          heavy-block: [light, medium, heavy]
          reversal: [light, medium, heavy, unblockable, grab]
          dodge: [light, medium, heavy, unblockable, grab, energy]
          energy-defense: [light, medium, heavy, unblockable, grab, energy]
        counter: [light, medium, heavy, unblockable, grab]
        damage:
          light: {stat: medium, times: 0.5}
          medium: {stat: medium, times: 1.0}
          heavy: {stat: medium, times: 2.0}
          unblockable: {stat: medium, times: 1.0}
          energy: {stat: energy, times: 1.0}
          grab: {stat: medium, times: 0.0}
        spirit-cost: 1
        effects: {fire: 1, electric: 1, venom: 1, ice: 3}
        taunts:
          intimidation: {opponent-dice: -2}
          confidence: {dice: 2}
          charisma: {opponent-dice: -3, opposite-sex: true}
          insanity: {gamble: 2}
          annoyance: {successes: 2, opponent-dice: 1}
          apathy: {dice: -1, opponent-successes: -2}
          cruelty: {dice: 1, opponent-successes: -2}
          mercy: {successes: 2, opponent-dice: 2}
          perception: {rescue: 2, rescue-up-to: 2}
          intellect: {pool-times: 2}
        disadvantages:
          addicted: -5
          inexperienced: -5
          inexperienced-except: [annoyance]
          possessed: -6
        fight: {rounds: 50, ally-dice: 1, mass-dice: 1, recharge: 1, recover: 1}
      template:
        widths: [3, 4, 5, 6, 7]
        reach: 0.5
      tiers:
        offense: {light: 1, taunt: 1, medium: 2, grab: 2, regain: 2, heavy: 3, unblockable: 3, energy: 3,
          recycle: 3}
        defense: {light-block: 1, taunt: 1, medium-block: 2, regain: 2, heavy-block: 3, energy-defense: 3,
          dodge: 4, reversal: 4, counter: 4}
    talos:
      build: {points: 10, default_rank: D, min_ability_cost: 1, max_ability_cost: 3, technique_cost: 1}
      ranks:
        A: {cost: 3, dice: 3, keep: best, deals: 8, blocks: 4, range: unlimited}
        B: {cost: 2, dice: 2, keep: best, deals: 6, blocks: 2, range: long}
        C: {cost: 1, dice: 1, keep: best, deals: 4, blocks: 2, range: mid}
        D: {cost: 0, dice: 2, keep: worst, deals: 2, blocks: 0, range: close}
        E: {cost: -1, dice: 3, keep: worst, deals: 0, blocks: 0, range: touch}
      meters: {close: 10, mid: 40, long: 100}
      rolls: {die: 20, technique_bonus: 3, trait_bonus: 3, trait_penalty: 3}
      bands: {definite_failure: 1, moderate_failure: 6, moderate_success: 11, definite_success: 16, critical_success: 21}
      momentum: {start: 0, limit: 3, swing: 1, predict_cost: 1, feint_gain: 1, clash_loss: 1, break_cost: 1,
        gambit_loss: 1, gambit_gain: 1}
      harm:
        stamina: 10
        light_per_heavy: 4
        shake_off_penalty: 3
        heavy_penalty: 3
        heavy_stamina: 1
        major_blow: 4
        major_stamina: 1
        action_stamina: 1
        venture_stamina: 1
        clash_stamina: 1
        places: [torso, right arm, left arm, right leg, left leg, head]
      conditions:
        blinded: {check: precision, penalty: 6}
        magnetized: {check: power, loses_action: true}
        burning: {injuries: 1}
      growth: {technique: 1, stat: 1}
      fight: {distance: close}
      computer:
        round_limit: 50
        technique_every: 3
        uses: {power: right arm, speed: right leg, durability: torso, precision: head}
      tournament: {min_contestants: 4, boilers: 1, gas_tanks: 1, healing: true}
  written/style.yaml:
    kind: style
    name: New Style
    author: ''
    description: ''
    color: '#5e35b1'
    offense:
      tiers:
      - [light, taunt, medium]
      - [light, heavy, recycle, light]
      - [unblockable, energy, medium, grab, heavy]
      - [heavy, medium, grab, energy, medium, unblockable]
      - [erased, medium, heavy, erased, regain, medium, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b, 5c]
        4c: [5c]
        4d: [5e]
        4e: [5e, 5f]
        4f: [5f]
        5b: []
        5c: []
        5e: []
        5f: []
      cost: 3
      erased: 3
      raised: {1c: 1, 2b: 1, 2c: 1}
    defense:
      tiers:
      - [heavy-block, light-block, light-block]
      - [medium-block, regain, dodge, taunt]
      - [regain, medium-block, heavy-block, medium-block, energy-defense]
      - [counter, reversal, heavy-block, counter, dodge, reversal]
      - [erased, heavy-block, erased, energy-defense, erased, energy-defense, erased]
      links:
        1a: [2a, 2b]
        1b: [2b, 2c]
        1c: [2c, 2d]
        2a: [3a, 3b]
        2b: [3b, 3c]
        2c: [3c, 3d]
        2d: [3d, 3e]
        3a: [4a, 4b]
        3b: [4b, 4c]
        3c: [4c, 4d]
        3d: [4d, 4e]
        3e: [4e, 4f]
        4a: [5b]
        4b: [5b]
        4c: [5d]
        4d: [5d]
        4e: [5f]
        4f: [5f]
        5b: []
        5d: []
        5f: []
      cost: 4
      erased: 4
      raised: {1a: 2, 2c: 2}
  written/theme.yaml:
    kind: theme
    name: New Theme
    description: ''
    ornament: arcade
    slant: 12.0
    style_colors: true
    icon_shading: color
    fonts: {title: RussoOne-Regular.ttf, text: FiraSansCondensed-Regular.ttf, bold: FiraSansCondensed-Bold.ttf}
    colors: {ink: '#17132e', paper: '#ffffff', muted: '#615d78', line: '#b9b6c9', panel: '#f1effa', frame: '#6a3de0',
      plate: '#17132e', accent: '#ffd21f', offense: '#e8261f', defense: '#1560e8', mark: '#e6007e'}
    icon_colors: {boiler: '#d98a4a', gas-tank: '#5fb3a1', light: '#ffd92e', medium: '#ff8f1f', heavy: '#e3262f',
      light-block: '#ffd92e', medium-block: '#ff8f1f', heavy-block: '#e3262f', unblockable: '#a24ee8',
      energy: '#2cc7f5', energy-defense: '#2cc7f5', grab: '#f3b27a', recycle: '#1fc2a7', taunt: '#ff7fc0',
      regain: '#4ccb45', dodge: '#b6e62e', reversal: '#a24ee8', counter: '#2b4fd8', combo: '#ff7fc0',
      offense: '#ffd92e', defense: '#2cc7f5', life: '#e3262f', spirit: '#2cc7f5', armor: '#aab4c8', move: '#ff8f1f',
      chain: '#aab4c8', dice: '#ffffff', mass: '#8791a8', fate: '#ffd92e', score: '#ffd92e', rank: '#ffd92e'}
    icons: []
    artwork: []
  written/veteran.yaml:
    kind: fighter
    name: Veteran
    age: 30
    gender: ''
    mass: 3
    light: 4
    heavy: 16
    offense_pool: 12
    defense_pool: 7
    fate_left: 0
    score: 46500
    rank: 40
    style: {offense: Iron Heron, defense: Iron Heron}
    stats: {medium: 8, energy: 8, regain: 2, move: 4, offense: 9, defense: 7, spirit: 6, chain: 5, combo: 1,
      life: 80, armor: 1}
    traits: {intimidation: 7, cruelty: 5, mercy: 3}
    weapons:
    - type: ax
      descriptions: []
      name: ''
      fate: 30
      offense: 3
      defense: 0
    disadvantages:
    - {name: vow, fate: 20, dice: 0, level: intermediate, count: 1, bonus: null, trait: null, text: ''}
    advantages: []
    skills:
    - {name: Tracking, fate: 15, dice: 3, level: '', count: 1, bonus: null, trait: null, text: ''}
    items: []
    starting_score: 1000
    ledger:
    - stage: stats
      lines:
      - {label: to start, fate: 75}
      - {label: medium 1 to 4, fate: -15}
      - {label: energy 1 to 3, fate: -10}
      - {label: offense 3 to 5, fate: -20}
      - {label: defense 3 to 4, fate: -10}
      - {label: spirit 3 to 4, fate: -10}
      - {label: life 50 to 70, fate: -10}
      spent: 75
      left: 0
    - stage: traits
      lines:
      - {label: for traits alone, fate: 30}
      - {label: intimidation 7, fate: -14}
      - {label: cruelty 5, fate: -10}
      - {label: mercy 3, fate: -6}
      spent: 30
      left: 0
    - stage: skills
      lines:
      - {label: Vow (intermediate), fate: 20}
      - {label: Tracking, fate: -15}
      spent: 15
      left: 5
    - stage: equipment
      lines:
      - {label: carried over, fate: 5}
      - {label: allowance, fate: 25}
      - {label: ax, fate: -30}
      spent: 30
      left: 0
    - stage: advances
      lines:
      - {label: rank 50 to 40, fate: 180}
      - {label: medium +4, fate: -20}
      - {label: energy +5, fate: -25}
      - {label: regain +1, fate: -5}
      - {label: move +1, fate: -5}
      - {label: offense +4, fate: -40}
      - {label: defense +3, fate: -30}
      - {label: spirit +2, fate: -20}
      - {label: chain +2, fate: -10}
      - {label: life +10, fate: -20}
      - {label: armor +1, fate: -5}
      spent: 180
      left: 0
printed:
  club/flat.yaml: [flat]
  club/tuned.yaml: [flat]
  heron.yaml: [heron, iron, renée]
  joanna.yaml: [brother, coat, down, entered, find, from, her, hot, hurls, joanna, last, lee, pin, rivet,
    riveter, rivets, shipyards, storm, the, through, year]
  loose.yml: []
  mika.yaml: [(a picture), arm, augmented, ember, flare, her, knife, mika, money, multilingual, old, owes,
    ports, possessed, rival, sam, sister, three, work, ōta]
  ogre.yaml: [ogre]
  written/advanced.yaml: [advanced, ageless, lamp, lockpicking, vow]
  written/contestant.yaml: [behind, challenge, contestant, every, fist, full, never, new, once, open,
    piston, pressure, proud, punch, refused, steam, the, valve, win, wish]
  written/copied-style.yaml: [copy]
  written/fighter.yaml: [fighter, new, vow]
  written/grown.yaml: [boots, brother, coat, down, entered, find, from, grown, her, hot, hurls, last,
    pin, protective, rivet, riveter, rivets, shipyards, storm, the, through, year]
  written/minion.yaml: [minion]
  written/npc.yaml: [new, npc]
  written/project/fighters/kaede.yaml: [between, courier, debts, deliveries, kaede, motorbike, multilingual,
    old, parkour, rival, settles, vow, who]
  written/project/styles/my-first-style.yaml: [first, style]
  written/style.yaml: [new, style]
  written/veteran.yaml: [tracking, veteran, vow]
played:
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 62, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 70, spirit: 1}
    defender: {life: 64, spirit: 2}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 70, spirit: 3}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 31, spirit: 1}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 58, spirit: 1}
    defender: {life: 56, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/plain.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 52, spirit: 3}
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 58, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 70, spirit: 1}
    defender: {life: 68, spirit: 2}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 70, spirit: 3}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 31, spirit: 1}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 58, spirit: 1}
    defender: {life: 56, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/stops.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 52, spirit: 3}
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 62, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 70, spirit: 1}
    defender: {life: 64, spirit: 2}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 68, spirit: 2}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 31, spirit: 1}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 58, spirit: 1}
    defender: {life: 56, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/counter.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 52, spirit: 3}
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 58, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 70, spirit: 1}
    defender: {life: 60, spirit: 2}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 70, spirit: 3}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 29, spirit: 1}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 58, spirit: 1}
    defender: {life: 55, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/damage.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 51, spirit: 3}
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 62, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 70, spirit: 1}
    defender: {life: 68, spirit: 1}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 70, spirit: 3}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 31, spirit: 0}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 58, spirit: 1}
    defender: {life: 60, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/spirit.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 52, spirit: 3}
  resolve loose.yml loose.yml --attack '1a 2b 3c 4d 5e' --defend '1a 2a 3b 4b 5c' --seed 1 --rules rules/play.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 58, spirit: 3}
  resolve loose.yml heron.yaml --attack '1c 2d 3d 4e' --defend '1b 2b 3c 4d' --seed 1 --rules rules/play.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 60, spirit: 3}
  resolve loose.yml heron.yaml --attack '1a 2a' --defend '1a 2a' --seed 1 --rules rules/play.yaml:
    attacker: {life: 70, spirit: 3}
    defender: {life: 70, spirit: 3}
  resolve mika.yaml ogre.yaml --attack '1b+2b 3c' --defend '1b 2b 3c' --seed 1 --rules rules/play.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 27, spirit: 2}
  resolve mika.yaml loose.yml --attack '1c 2d 3d 4e' --defend '' --seed 1 --rules rules/play.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 52, spirit: 3}
  resolve mika.yaml loose.yml --attack '1b 2b 3c 4c' --defend '' --seed 1 --rules rules/play.yaml:
    attacker: {life: 58, spirit: 3}
    defender: {life: 48, spirit: 3}
