made_by: [talos fight start stopped.yaml ferrous juniper --seed 14, talos fight condition stopped.yaml ferrous magnetized, 'talos fight contest stopped.yaml ferrous --stats power,speed', talos fight auto stopped.yaml --calls 6, talos fight stop stopped.yaml]
asked: talos fight log stopped.yaml
printed: |
  == Brother Ferrous against Juniper Ash ==
    Brother Ferrous: power C, speed D, durability A, precision D, range C, potential D
    Juniper Ash: power B, speed C, durability C, precision B, range C, potential E

  == Round 1 ==
    Brother Ferrous is now magnetized: roll power before acting, and failure loses the action.
  Brother Ferrous starts a contest with power; Juniper Ash counters with speed.
    Brother Ferrous rolls power C for being magnetized: 12. A moderate success.
    Brother Ferrous rolls power C: 19. A definite success.
    Juniper Ash rolls speed C: 7. A moderate failure, with a silver lining.
    The action lands.
    Brother Ferrous: Momentum 0 to +1 (contest).
    Juniper Ash: Momentum 0 to -1 (contest).
    Brother Ferrous hits Juniper Ash for 2 light injuries (4 less 2 blocked).
  Juniper Ash starts a contest with power; Brother Ferrous counters with durability.
    Brother Ferrous rolls power C for being magnetized: 9, +1 Momentum = 10. A moderate failure.
    Brother Ferrous is magnetized, and loses the action.
    Juniper Ash rolls power B: 4 (of 4, 1), -1 Momentum, +3 Trellis = 6. A moderate failure, with a silver lining.
  Juniper Ash feints, and tries precision instead.
    Juniper Ash rolls precision B: 14 (of 14, 8), -1 Momentum = 13. A moderate success, with a complication.
    Brother Ferrous rolls power C for being magnetized: 6, +1 Momentum = 7. A moderate failure.
    Brother Ferrous is magnetized, and loses the action.
    The action lands.
    Juniper Ash: Momentum -1 to 0 (contest).
    Brother Ferrous: Momentum +1 to 0 (contest).
    Juniper Ash: Momentum 0 to +1 (feint).
    Juniper Ash hits Brother Ferrous for 2 light injuries (6 less 4 blocked).

  == Round 2 ==
  Juniper Ash starts a contest with power; Brother Ferrous counters with durability.
  Juniper Ash shakes off 1 light injury.
    Brother Ferrous rolls power C for being magnetized: 1. A definite failure.
    Brother Ferrous is magnetized, and loses the action.
    Juniper Ash rolls power B: 10 (of 10, 10), +1 Momentum, -3 shaking off = 8. A moderate failure, with a silver lining.
    Both fail, and nothing comes of it.
    Juniper Ash: Momentum +1 to +2 (contest).
    Brother Ferrous: Momentum 0 to -1 (contest).
  Juniper Ash predicts durability.
    Juniper Ash: Momentum +2 to +1 (prediction).
  Brother Ferrous starts a contest with power; Juniper Ash counters with power.
    Brother Ferrous rolls power C for being magnetized: 13, -1 Momentum = 12. A moderate success.
    Brother Ferrous rolls power C: 6, -1 Momentum, +3 Vespers = 8. A moderate failure, with a silver lining.
    Juniper Ash rolls power B: 19 (of 19, 14), +1 Momentum = 20. A definite success.
  Brother Ferrous feints, and tries durability instead.
    Brother Ferrous rolls power C for being magnetized: 10, -1 Momentum = 9. A moderate failure.
    Brother Ferrous is magnetized, and loses the action.
    The feint fails: Brother Ferrous takes the consequences of both actions.
    Only Juniper Ash succeeds, and earns a free contest.
    Brother Ferrous: Momentum -1 to -2 (contest).
    Juniper Ash: Momentum +1 to +2 (contest).

  == Round 3 ==
  Juniper Ash takes the free contest with power; Brother Ferrous counters with durability.
  Juniper Ash shakes off 1 light injury.
    Brother Ferrous rolls power C for being magnetized: 15, -2 Momentum = 13. A moderate success.
    Juniper Ash rolls power B: 10 (of 10, 2), +2 Momentum, -3 shaking off = 9. A moderate failure, with a silver lining.
    Brother Ferrous rolls durability A: 16 (of 1, 16, 9), -2 Momentum = 14. A moderate success, with a complication.
    Only Brother Ferrous succeeds, and earns a free contest.
    Juniper Ash: Momentum +2 to +1 (contest).
    Brother Ferrous: Momentum -2 to -1 (contest).
  The fight is a draw on stamina.

  The fight is over: a draw.
    Brother Ferrous: Momentum -1, stamina 10, magnetized
    Juniper Ash: Momentum +1, stamina 10
json:
  name: Brother Ferrous against Juniper Ash
  seed: 14
  calls: 9
  round: 3
  distance: close
  over: true
  winner: null
  pending: null
  next: []
  contestants:
  - name: Brother Ferrous
    momentum: -1
    stamina: 10
    light: 0
    injuries: []
    conditions:
    - {name: magnetized, value: 1, rounds: null}
    free_contest: true
  - name: Juniper Ash
    momentum: 1
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  events:
  - {kind: condition_gained, who: Brother Ferrous, condition: magnetized, value: 1, rounds: null, effect: 'roll power before acting, and failure loses the action', text: 'Brother Ferrous is now magnetized: roll power before acting, and failure loses the action.'}
  - {kind: contest_began, who: Brother Ferrous, target: Juniper Ash, stat: power, counter_stat: speed, free: false, text: Brother Ferrous starts a contest with power; Juniper Ash counters with speed.}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [12]
    kept: 12
    modifiers: []
    total: 12
    band: moderate_success
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 12. A moderate success.'
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [19]
    kept: 19
    modifiers: []
    total: 19
    band: definite_success
    check: ''
    secret: false
    text: 'Brother Ferrous rolls power C: 19. A definite success.'
  - kind: rolled
    who: Juniper Ash
    stat: speed
    rank: C
    dice: [7]
    kept: 7
    modifiers: []
    total: 7
    band: moderate_failure
    check: ''
    secret: false
    text: 'Juniper Ash rolls speed C: 7. A moderate failure, with a silver lining.'
  - {kind: contest_ended, who: Brother Ferrous, target: Juniper Ash, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Brother Ferrous, before: 0, after: 1, cause: contest, text: 'Brother Ferrous: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Juniper Ash, before: 0, after: -1, cause: contest, text: 'Juniper Ash: Momentum 0 to -1 (contest).'}
  - {kind: hit, who: Brother Ferrous, target: Juniper Ash, dealt: 4, blocked: 2, injuries: 2, text: Brother Ferrous hits Juniper Ash for 2 light injuries (4 less 2 blocked).}
  - {kind: contest_began, who: Juniper Ash, target: Brother Ferrous, stat: power, counter_stat: durability, free: false, text: Juniper Ash starts a contest with power; Brother Ferrous counters with durability.}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [9]
    kept: 9
    modifiers:
    - [Momentum, 1]
    total: 10
    band: moderate_failure
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 9, +1 Momentum = 10. A moderate failure.'
  - {kind: action_lost, who: Brother Ferrous, condition: magnetized, text: 'Brother Ferrous is magnetized, and loses the action.'}
  - kind: rolled
    who: Juniper Ash
    stat: power
    rank: B
    dice: [4, 1]
    kept: 4
    modifiers:
    - [Momentum, -1]
    - [Trellis, 3]
    total: 6
    band: moderate_failure
    check: ''
    secret: false
    text: 'Juniper Ash rolls power B: 4 (of 4, 1), -1 Momentum, +3 Trellis = 6. A moderate failure, with a silver lining.'
  - {kind: feinted, who: Juniper Ash, stat: precision, text: 'Juniper Ash feints, and tries precision instead.'}
  - kind: rolled
    who: Juniper Ash
    stat: precision
    rank: B
    dice: [14, 8]
    kept: 14
    modifiers:
    - [Momentum, -1]
    total: 13
    band: moderate_success
    check: ''
    secret: false
    text: 'Juniper Ash rolls precision B: 14 (of 14, 8), -1 Momentum = 13. A moderate success, with a complication.'
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [6]
    kept: 6
    modifiers:
    - [Momentum, 1]
    total: 7
    band: moderate_failure
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 6, +1 Momentum = 7. A moderate failure.'
  - {kind: action_lost, who: Brother Ferrous, condition: magnetized, text: 'Brother Ferrous is magnetized, and loses the action.'}
  - {kind: contest_ended, who: Juniper Ash, target: Brother Ferrous, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Juniper Ash, before: -1, after: 0, cause: contest, text: 'Juniper Ash: Momentum -1 to 0 (contest).'}
  - {kind: momentum_changed, who: Brother Ferrous, before: 1, after: 0, cause: contest, text: 'Brother Ferrous: Momentum +1 to 0 (contest).'}
  - {kind: momentum_changed, who: Juniper Ash, before: 0, after: 1, cause: feint, text: 'Juniper Ash: Momentum 0 to +1 (feint).'}
  - {kind: hit, who: Juniper Ash, target: Brother Ferrous, dealt: 6, blocked: 4, injuries: 2, text: Juniper Ash hits Brother Ferrous for 2 light injuries (6 less 4 blocked).}
  - {kind: round_began, number: 2, text: Round 2}
  - {kind: contest_began, who: Juniper Ash, target: Brother Ferrous, stat: power, counter_stat: durability, free: false, text: Juniper Ash starts a contest with power; Brother Ferrous counters with durability.}
  - {kind: shook_off, who: Juniper Ash, injuries: 1, text: Juniper Ash shakes off 1 light injury.}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [1]
    kept: 1
    modifiers: []
    total: 1
    band: definite_failure
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 1. A definite failure.'
  - {kind: action_lost, who: Brother Ferrous, condition: magnetized, text: 'Brother Ferrous is magnetized, and loses the action.'}
  - kind: rolled
    who: Juniper Ash
    stat: power
    rank: B
    dice: [10, 10]
    kept: 10
    modifiers:
    - [Momentum, 1]
    - [shaking off, -3]
    total: 8
    band: moderate_failure
    check: ''
    secret: false
    text: 'Juniper Ash rolls power B: 10 (of 10, 10), +1 Momentum, -3 shaking off = 8. A moderate failure, with a silver lining.'
  - {kind: contest_ended, who: Juniper Ash, target: Brother Ferrous, outcome: both_fail, text: 'Both fail, and nothing comes of it.'}
  - {kind: momentum_changed, who: Juniper Ash, before: 1, after: 2, cause: contest, text: 'Juniper Ash: Momentum +1 to +2 (contest).'}
  - {kind: momentum_changed, who: Brother Ferrous, before: 0, after: -1, cause: contest, text: 'Brother Ferrous: Momentum 0 to -1 (contest).'}
  - {kind: predicted, who: Juniper Ash, stat: durability, right: false, text: Juniper Ash predicts durability.}
  - {kind: momentum_changed, who: Juniper Ash, before: 2, after: 1, cause: prediction, text: 'Juniper Ash: Momentum +2 to +1 (prediction).'}
  - {kind: contest_began, who: Brother Ferrous, target: Juniper Ash, stat: power, counter_stat: power, free: false, text: Brother Ferrous starts a contest with power; Juniper Ash counters with power.}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [13]
    kept: 13
    modifiers:
    - [Momentum, -1]
    total: 12
    band: moderate_success
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 13, -1 Momentum = 12. A moderate success.'
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [6]
    kept: 6
    modifiers:
    - [Momentum, -1]
    - [Vespers, 3]
    total: 8
    band: moderate_failure
    check: ''
    secret: false
    text: 'Brother Ferrous rolls power C: 6, -1 Momentum, +3 Vespers = 8. A moderate failure, with a silver lining.'
  - kind: rolled
    who: Juniper Ash
    stat: power
    rank: B
    dice: [19, 14]
    kept: 19
    modifiers:
    - [Momentum, 1]
    total: 20
    band: definite_success
    check: ''
    secret: false
    text: 'Juniper Ash rolls power B: 19 (of 19, 14), +1 Momentum = 20. A definite success.'
  - {kind: feinted, who: Brother Ferrous, stat: durability, text: 'Brother Ferrous feints, and tries durability instead.'}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [10]
    kept: 10
    modifiers:
    - [Momentum, -1]
    total: 9
    band: moderate_failure
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 10, -1 Momentum = 9. A moderate failure.'
  - {kind: action_lost, who: Brother Ferrous, condition: magnetized, text: 'Brother Ferrous is magnetized, and loses the action.'}
  - {kind: feint_failed, who: Brother Ferrous, text: 'The feint fails: Brother Ferrous takes the consequences of both actions.'}
  - {kind: contest_ended, who: Brother Ferrous, target: Juniper Ash, outcome: retaliates, text: 'Only Juniper Ash succeeds, and earns a free contest.'}
  - {kind: momentum_changed, who: Brother Ferrous, before: -1, after: -2, cause: contest, text: 'Brother Ferrous: Momentum -1 to -2 (contest).'}
  - {kind: momentum_changed, who: Juniper Ash, before: 1, after: 2, cause: contest, text: 'Juniper Ash: Momentum +1 to +2 (contest).'}
  - {kind: round_began, number: 3, text: Round 3}
  - {kind: contest_began, who: Juniper Ash, target: Brother Ferrous, stat: power, counter_stat: durability, free: true, text: Juniper Ash takes the free contest with power; Brother Ferrous counters with durability.}
  - {kind: shook_off, who: Juniper Ash, injuries: 1, text: Juniper Ash shakes off 1 light injury.}
  - kind: rolled
    who: Brother Ferrous
    stat: power
    rank: C
    dice: [15]
    kept: 15
    modifiers:
    - [Momentum, -2]
    total: 13
    band: moderate_success
    check: magnetized
    secret: false
    text: 'Brother Ferrous rolls power C for being magnetized: 15, -2 Momentum = 13. A moderate success.'
  - kind: rolled
    who: Juniper Ash
    stat: power
    rank: B
    dice: [10, 2]
    kept: 10
    modifiers:
    - [Momentum, 2]
    - [shaking off, -3]
    total: 9
    band: moderate_failure
    check: ''
    secret: false
    text: 'Juniper Ash rolls power B: 10 (of 10, 2), +2 Momentum, -3 shaking off = 9. A moderate failure, with a silver lining.'
  - kind: rolled
    who: Brother Ferrous
    stat: durability
    rank: A
    dice: [1, 16, 9]
    kept: 16
    modifiers:
    - [Momentum, -2]
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Brother Ferrous rolls durability A: 16 (of 1, 16, 9), -2 Momentum = 14. A moderate success, with a complication.'
  - {kind: contest_ended, who: Juniper Ash, target: Brother Ferrous, outcome: retaliates, text: 'Only Brother Ferrous succeeds, and earns a free contest.'}
  - {kind: momentum_changed, who: Juniper Ash, before: 2, after: 1, cause: contest, text: 'Juniper Ash: Momentum +2 to +1 (contest).'}
  - {kind: momentum_changed, who: Brother Ferrous, before: -2, after: -1, cause: contest, text: 'Brother Ferrous: Momentum -2 to -1 (contest).'}
  - {kind: fight_ended, winner: null, on_stamina: true, text: The fight is a draw on stamina.}
