made_by: [talos fight start feint-waits.yaml imre tamsin --seed 12 --distance mid, talos fight set feint-waits.yaml tamsin --momentum -2, 'talos fight contest feint-waits.yaml imre --stats precision,speed --technique pinhole --rolls 18,3 --aim "left leg"']
asked: talos fight log feint-waits.yaml
printed: |
  == Imre Halloran against Tamsin Quill ==
    Imre Halloran: power B, speed D, durability D, precision A, range B, potential D
    Tamsin Quill: power C, speed A, durability C, precision D, range D, potential C

  == Round 1 ==
    Tamsin Quill: Momentum 0 to -2 (the GM's call).
  Imre Halloran starts a contest with precision; Tamsin Quill counters with speed.
    Imre Halloran rolls precision A: 18, +3 Pinhole = 21. A critical success, and something extra.
    Tamsin Quill rolls speed A: 3, -2 Momentum = 1. A definite failure.

  Round 1, distance mid. Tamsin Quill may feint before the rolls stand.
    Imre Halloran: Momentum 0, stamina 10
    Tamsin Quill: Momentum -2, stamina 10
json:
  name: Imre Halloran against Tamsin Quill
  seed: 12
  calls: 2
  round: 1
  distance: mid
  over: false
  winner: null
  pending: feint
  next: [Tamsin Quill]
  contestants:
  - name: Imre Halloran
    momentum: 0
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  - name: Tamsin Quill
    momentum: -2
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  events:
  - {kind: momentum_changed, who: Tamsin Quill, before: 0, after: -2, cause: the GM's call, text: 'Tamsin Quill: Momentum 0 to -2 (the GM''s call).'}
  - {kind: contest_began, who: Imre Halloran, target: Tamsin Quill, stat: precision, counter_stat: speed, free: false, text: Imre Halloran starts a contest with precision; Tamsin Quill counters with speed.}
  - kind: rolled
    who: Imre Halloran
    stat: precision
    rank: A
    dice: []
    kept: 18
    modifiers:
    - [Pinhole, 3]
    total: 21
    band: critical_success
    check: ''
    secret: false
    text: 'Imre Halloran rolls precision A: 18, +3 Pinhole = 21. A critical success, and something extra.'
  - kind: rolled
    who: Tamsin Quill
    stat: speed
    rank: A
    dice: []
    kept: 3
    modifiers:
    - [Momentum, -2]
    total: 1
    band: definite_failure
    check: ''
    secret: false
    text: 'Tamsin Quill rolls speed A: 3, -2 Momentum = 1. A definite failure.'
went_on:
- call: talos fight feint feint-waits.yaml tamsin --stats power,durability
  json:
    name: Imre Halloran against Tamsin Quill
    seed: 12
    calls: 3
    round: 1
    distance: mid
    over: false
    winner: null
    pending: null
    next: [Tamsin Quill]
    contestants:
    - name: Imre Halloran
      momentum: -1
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: false
    - name: Tamsin Quill
      momentum: 0
      stamina: 10
      light: 0
      injuries: []
      conditions: []
      free_contest: true
    events:
    - {kind: feinted, who: Tamsin Quill, stat: power, text: 'Tamsin Quill feints, and tries power instead.'}
    - kind: rolled
      who: Tamsin Quill
      stat: power
      rank: C
      dice: [14]
      kept: 14
      modifiers:
      - [Momentum, -2]
      total: 12
      band: moderate_success
      check: ''
      secret: false
      text: 'Tamsin Quill rolls power C: 14, -2 Momentum = 12. A moderate success, with a complication.'
    - kind: rolled
      who: Imre Halloran
      stat: durability
      rank: D
      dice: [10, 3]
      kept: 3
      modifiers: []
      total: 3
      band: definite_failure
      check: ''
      secret: false
      text: 'Imre Halloran rolls durability D: 3 (of 10, 3). A definite failure.'
    - {kind: contest_ended, who: Imre Halloran, target: Tamsin Quill, outcome: retaliates, text: 'Only Tamsin Quill succeeds, and earns a free contest.'}
    - {kind: momentum_changed, who: Imre Halloran, before: 0, after: -1, cause: contest, text: 'Imre Halloran: Momentum 0 to -1 (contest).'}
    - {kind: momentum_changed, who: Tamsin Quill, before: -2, after: -1, cause: contest, text: 'Tamsin Quill: Momentum -2 to -1 (contest).'}
    - {kind: momentum_changed, who: Tamsin Quill, before: -1, after: 0, cause: feint, text: 'Tamsin Quill: Momentum -1 to 0 (feint).'}
