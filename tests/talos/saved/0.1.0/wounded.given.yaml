made_by: [talos tournament fight wounds.yaml wren wounded.yaml --seed 23]
asked: talos fight log wounded.yaml
printed: |
  == Brother Ferrous against Wren Okafor ==
    Brother Ferrous: power C, speed D, durability A, precision D, range C, potential D
    Wren Okafor: power B, speed D, durability D, precision B, range C, potential C

  Round 1, distance close. Momentum is tied, so a speed roll decides who acts first.
    Brother Ferrous: Momentum 0, stamina 10
    Wren Okafor: Momentum 0, stamina 6, major injury (head), heavy injury (torso)
json:
  name: Brother Ferrous against Wren Okafor
  seed: 23
  calls: 0
  round: 1
  distance: close
  over: false
  winner: null
  pending: null
  next: [Brother Ferrous, Wren Okafor]
  contestants:
  - name: Brother Ferrous
    momentum: 0
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  - name: Wren Okafor
    momentum: 0
    stamina: 6
    light: 0
    injuries:
    - {place: head, major: true}
    - {place: torso, major: false}
    conditions: []
    free_contest: false
  events: []
went_on:
- call: talos fight contest wounded.yaml wren --stats power,speed --technique uppercut --uses head
  json:
    name: Brother Ferrous against Wren Okafor
    seed: 23
    calls: 1
    round: 1
    distance: close
    over: false
    winner: null
    pending: null
    next: [Brother Ferrous]
    contestants:
    - name: Brother Ferrous
      momentum: -1
      stamina: 10
      light: 2
      injuries: []
      conditions: []
      free_contest: false
    - name: Wren Okafor
      momentum: 1
      stamina: 5
      light: 0
      injuries:
      - {place: head, major: true}
      - {place: torso, major: false}
      conditions: []
      free_contest: false
    events:
    - {kind: contest_began, who: Wren Okafor, target: Brother Ferrous, stat: power, counter_stat: speed, free: false, text: Wren Okafor starts a contest with power; Brother Ferrous counters with speed.}
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [18, 11]
      kept: 18
      modifiers:
      - [Uppercut, 3]
      - [hurt head, -3]
      total: 18
      band: definite_success
      check: ''
      secret: false
      text: 'Wren Okafor rolls power B: 18 (of 18, 11), +3 Uppercut, -3 hurt head = 18. A definite success.'
    - kind: rolled
      who: Brother Ferrous
      stat: speed
      rank: D
      dice: [8, 5]
      kept: 5
      modifiers: []
      total: 5
      band: definite_failure
      check: ''
      secret: false
      text: 'Brother Ferrous rolls speed D: 5 (of 8, 5). A definite failure.'
    - {kind: contest_ended, who: Wren Okafor, target: Brother Ferrous, outcome: lands, text: The action lands.}
    - {kind: momentum_changed, who: Wren Okafor, before: 0, after: 1, cause: contest, text: 'Wren Okafor: Momentum 0 to +1 (contest).'}
    - {kind: momentum_changed, who: Brother Ferrous, before: 0, after: -1, cause: contest, text: 'Brother Ferrous: Momentum 0 to -1 (contest).'}
    - {kind: hit, who: Wren Okafor, target: Brother Ferrous, dealt: 6, blocked: 4, injuries: 2, text: Wren Okafor hits Brother Ferrous for 2 light injuries (6 less 4 blocked).}
    - {kind: stamina_changed, who: Wren Okafor, before: 6, after: 5, cause: acting with a major injury, text: 'Wren Okafor: stamina 6 to 5 (acting with a major injury).'}
