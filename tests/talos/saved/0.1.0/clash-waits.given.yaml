made_by: [talos fight start clash-waits.yaml tamsin wren --seed 13, talos fight set clash-waits.yaml tamsin --momentum 3, talos fight set clash-waits.yaml wren --momentum -3, talos fight grow clash-waits.yaml wren --ability "Brass Wings" --ranks 2, 'talos fight contest clash-waits.yaml tamsin --stats speed,power --clash --technique chimney']
asked: talos fight log clash-waits.yaml
printed: |
  == Tamsin Quill against Wren Okafor ==
    Tamsin Quill: power C, speed A, durability C, precision D, range D, potential C
    Wren Okafor: power B, speed D, durability D, precision B, range C, potential B

  == Round 1 ==
    Tamsin Quill: Momentum 0 to +3 (the GM's call).
    Wren Okafor: Momentum 0 to -3 (the GM's call).
  Wren Okafor trades potential, now D, for the ability Brass Wings.
  Tamsin Quill starts a contest with speed; Wren Okafor counters with power.
  Tamsin Quill makes it a venture.
    Tamsin Quill: Momentum +3 to 0 (venture).
  Wren Okafor answers with a clash.
    Tamsin Quill: Momentum 0 to +3 (clash).
    Wren Okafor: Momentum -3 to +3 (clash).
    Tamsin Quill rolls speed A: 20 (of 20, 16, 2), +3 Momentum, +3 Chimney Drop = 26.
    Wren Okafor rolls power B: 18 (of 18, 4), +3 Momentum = 21.
    Wren Okafor: Momentum +3 to +2 (clash).

  Round 1, distance close. The clash goes on, unless somebody breaks it.
    Tamsin Quill: Momentum +3, stamina 10
    Wren Okafor: Momentum +2, stamina 10
json:
  name: Tamsin Quill against Wren Okafor
  seed: 13
  calls: 4
  round: 1
  distance: close
  over: false
  winner: null
  pending: clash
  next: [Tamsin Quill, Wren Okafor]
  contestants:
  - name: Tamsin Quill
    momentum: 3
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  - name: Wren Okafor
    momentum: 2
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  events:
  - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 3, cause: the GM's call, text: 'Tamsin Quill: Momentum 0 to +3 (the GM''s call).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -3, cause: the GM's call, text: 'Wren Okafor: Momentum 0 to -3 (the GM''s call).'}
  - {kind: grew, who: Wren Okafor, gain: the ability Brass Wings, potential: D, text: 'Wren Okafor trades potential, now D, for the ability Brass Wings.'}
  - {kind: contest_began, who: Tamsin Quill, target: Wren Okafor, stat: speed, counter_stat: power, free: false, text: Tamsin Quill starts a contest with speed; Wren Okafor counters with power.}
  - {kind: ventured, who: Tamsin Quill, text: Tamsin Quill makes it a venture.}
  - {kind: momentum_changed, who: Tamsin Quill, before: 3, after: 0, cause: venture, text: 'Tamsin Quill: Momentum +3 to 0 (venture).'}
  - {kind: clash_began, who: Wren Okafor, text: Wren Okafor answers with a clash.}
  - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: 3, cause: clash, text: 'Tamsin Quill: Momentum 0 to +3 (clash).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -3, after: 3, cause: clash, text: 'Wren Okafor: Momentum -3 to +3 (clash).'}
  - kind: rolled
    who: Tamsin Quill
    stat: speed
    rank: A
    dice: [20, 16, 2]
    kept: 20
    modifiers:
    - [Momentum, 3]
    - [Chimney Drop, 3]
    total: 26
    band: null
    check: ''
    secret: false
    text: 'Tamsin Quill rolls speed A: 20 (of 20, 16, 2), +3 Momentum, +3 Chimney Drop = 26.'
  - kind: rolled
    who: Wren Okafor
    stat: power
    rank: B
    dice: [18, 4]
    kept: 18
    modifiers:
    - [Momentum, 3]
    total: 21
    band: null
    check: ''
    secret: false
    text: 'Wren Okafor rolls power B: 18 (of 18, 4), +3 Momentum = 21.'
  - {kind: momentum_changed, who: Wren Okafor, before: 3, after: 2, cause: clash, text: 'Wren Okafor: Momentum +3 to +2 (clash).'}
went_on:
- call: talos fight clash clash-waits.yaml
  json:
    name: Tamsin Quill against Wren Okafor
    seed: 13
    calls: 5
    round: 1
    distance: close
    over: false
    winner: null
    pending: clash
    next: [Tamsin Quill, Wren Okafor]
    contestants:
    - name: Tamsin Quill
      momentum: 3
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    - name: Wren Okafor
      momentum: 1
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    events:
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [17, 20, 3]
      kept: 20
      modifiers:
      - [Momentum, 3]
      - [Chimney Drop, 3]
      total: 26
      band: null
      check: ''
      secret: false
      text: 'Tamsin Quill rolls speed A: 20 (of 17, 20, 3), +3 Momentum, +3 Chimney Drop = 26.'
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [6, 5]
      kept: 6
      modifiers:
      - [Momentum, 2]
      total: 8
      band: null
      check: ''
      secret: false
      text: 'Wren Okafor rolls power B: 6 (of 6, 5), +2 Momentum = 8.'
    - {kind: momentum_changed, who: Wren Okafor, before: 2, after: 1, cause: clash, text: 'Wren Okafor: Momentum +2 to +1 (clash).'}
- call: talos fight clash clash-waits.yaml
  json:
    name: Tamsin Quill against Wren Okafor
    seed: 13
    calls: 6
    round: 1
    distance: close
    over: false
    winner: null
    pending: null
    next: [Wren Okafor]
    contestants:
    - name: Tamsin Quill
      momentum: 3
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    - name: Wren Okafor
      momentum: 0
      stamina: 8
      light: 0
      injuries:
      - {place: torso, major: false}
      conditions: []
      free_contest: false
    events:
    - kind: rolled
      who: Tamsin Quill
      stat: speed
      rank: A
      dice: [6, 14, 6]
      kept: 14
      modifiers:
      - [Momentum, 3]
      - [Chimney Drop, 3]
      total: 20
      band: null
      check: ''
      secret: false
      text: 'Tamsin Quill rolls speed A: 14 (of 6, 14, 6), +3 Momentum, +3 Chimney Drop = 20.'
    - kind: rolled
      who: Wren Okafor
      stat: power
      rank: B
      dice: [2, 2]
      kept: 2
      modifiers:
      - [Momentum, 1]
      total: 3
      band: null
      check: ''
      secret: false
      text: 'Wren Okafor rolls power B: 2 (of 2, 2), +1 Momentum = 3.'
    - {kind: momentum_changed, who: Wren Okafor, before: 1, after: 0, cause: clash, text: 'Wren Okafor: Momentum +1 to 0 (clash).'}
    - kind: clash_ended
      losers: [Wren Okafor]
      text: Wren Okafor loses the clash.
    - {kind: stamina_changed, who: Wren Okafor, before: 10, after: 9, cause: lost clash, text: 'Wren Okafor: stamina 10 to 9 (lost clash).'}
    - {kind: hit, who: Tamsin Quill, target: Wren Okafor, dealt: 4, blocked: 0, injuries: 4, text: Tamsin Quill hits Wren Okafor for 4 light injuries.}
    - {kind: injured, who: Wren Okafor, place: torso, major: false, text: Wren Okafor's light injuries add up to a heavy injury (torso).}
    - {kind: stamina_changed, who: Wren Okafor, before: 9, after: 8, cause: heavy injury, text: 'Wren Okafor: stamina 9 to 8 (heavy injury).'}
