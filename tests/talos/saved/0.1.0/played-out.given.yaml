made_by: [talos fight run sable kazimir --seed 15 --save played-out.yaml]
asked: talos fight log played-out.yaml
printed: |
  == Madame Sable against Kazimir Dvořák ==
    Madame Sable: power B, speed B, durability E, precision C, range C, potential D
    Kazimir Dvořák: power B, speed D, durability B, precision C, range C, potential C

  == Round 1 ==
    Madame Sable rolls speed B: 19 (of 19, 2).
    Kazimir Dvořák rolls speed D: 13 (of 13, 17).
    Madame Sable acts first.
  Madame Sable starts a contest with power; Kazimir Dvořák counters with power.
    Madame Sable rolls power B: 11 (of 2, 11), +3 False Exit = 14. A moderate success, with a complication.
    Kazimir Dvořák rolls power B: 14 (of 14, 8). A moderate success, with a complication.
    Both succeed, so the actions cancel out.
  Kazimir Dvořák starts a contest with power; Madame Sable counters with power.
    Kazimir Dvořák rolls power B: 20 (of 8, 20), +3 Dredge = 23. A critical success, and something extra.
    Madame Sable rolls power B: 14 (of 10, 14). A moderate success, with a complication.
    Both succeed, so the actions cancel out.
    Kazimir Dvořák: Momentum 0 to +1 (contest).
    Madame Sable: Momentum 0 to -1 (contest).

  == Round 2 ==
  Kazimir Dvořák starts a contest with power; Madame Sable counters with power.
    Kazimir Dvořák rolls power B: 20 (of 20, 2), +1 Momentum = 21. A critical success, and something extra.
    Madame Sable rolls power B: 19 (of 10, 19), -1 Momentum = 18. A definite success.
    Both succeed, so the actions cancel out.
    Kazimir Dvořák: Momentum +1 to +2 (contest).
    Madame Sable: Momentum -1 to -2 (contest).
  Madame Sable starts a contest with power; Kazimir Dvořák counters with power.
    Madame Sable rolls power B: 19 (of 18, 19), -2 Momentum, +3 Knife Act = 20. A definite success.
    Kazimir Dvořák rolls power B: 14 (of 6, 14), +2 Momentum = 16. A definite success.
    Both succeed, so the actions cancel out.
    Madame Sable: Momentum -2 to -1 (contest).
    Kazimir Dvořák: Momentum +2 to +1 (contest).

  == Round 3 ==
  Kazimir Dvořák starts a contest with power; Madame Sable counters with power.
    Kazimir Dvořák rolls power B: 11 (of 6, 11), +1 Momentum = 12. A moderate success, with a complication.
    Madame Sable rolls power B: 12 (of 2, 12), -1 Momentum = 11. A moderate success, with a complication.
    Both succeed, so the actions cancel out.
    Kazimir Dvořák: Momentum +1 to +2 (contest).
    Madame Sable: Momentum -1 to -2 (contest).
  Madame Sable starts a contest with power; Kazimir Dvořák counters with power.
    Madame Sable rolls power B: 13 (of 13, 7), -2 Momentum = 11. A moderate success, with a complication.
    Kazimir Dvořák rolls power B: 17 (of 16, 17), +2 Momentum = 19. A definite success.
    Both succeed, so the actions cancel out.
    Madame Sable: Momentum -2 to -3 (contest).
    Kazimir Dvořák: Momentum +2 to +3 (contest).

  == Round 4 ==
  Kazimir Dvořák starts a contest with power; Madame Sable counters with power.
  Kazimir Dvořák makes it a venture.
    Kazimir Dvořák: Momentum +3 to 0 (venture).
    Kazimir Dvořák rolls power B: 19 (of 1, 19), +3 Dredge = 22. A critical success, and something extra.
    Madame Sable rolls power B: 10 (of 6, 10), -3 Momentum = 7. A moderate failure, with a silver lining.
    The venture beats Madame Sable's roll, which counts as a failure.
    The action lands.
    Kazimir Dvořák: Momentum 0 to +1 (contest).
    Madame Sable: Momentum -3 to 0 (venture).
    Kazimir Dvořák hits Madame Sable for 6 light injuries.
    Madame Sable's light injuries add up to a heavy injury (right arm).
    Madame Sable: stamina 10 to 9 (heavy injury).
  Madame Sable starts a contest with speed; Kazimir Dvořák counters with power.
    Madame Sable rolls speed B: 14 (of 9, 14), +3 False Exit = 17. A definite success.
    Kazimir Dvořák rolls power B: 4 (of 4, 4), +1 Momentum = 5. A definite failure.
    The action lands.
    Madame Sable: Momentum 0 to +1 (contest).
    Kazimir Dvořák: Momentum +1 to 0 (contest).
    Madame Sable hits Kazimir Dvořák for 4 light injuries (6 less 2 blocked).
    Kazimir Dvořák's light injuries add up to a heavy injury (right arm).
    Kazimir Dvořák: stamina 10 to 9 (heavy injury).

  == Round 5 ==
  Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.
  Madame Sable shakes off 1 light injury.
    Madame Sable rolls speed B: 16 (of 8, 16), +1 Momentum, +3 Knife Act, -3 shaking off = 17. A definite success.
    Kazimir Dvořák rolls durability B: 19 (of 19, 8). A definite success.
    Both succeed, so the actions cancel out.
    Madame Sable: Momentum +1 to 0 (contest).
    Kazimir Dvořák: Momentum 0 to +1 (contest).
  Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.
    Kazimir Dvořák rolls durability B: 11 (of 11, 9), +1 Momentum = 12. A moderate success, with a complication.
    Madame Sable rolls speed B: 10 (of 10, 10). A moderate failure, with a silver lining.
    The action lands.
    Kazimir Dvořák: Momentum +1 to +2 (contest).
    Madame Sable: Momentum 0 to -1 (contest).
    Kazimir Dvořák hits Madame Sable for 6 light injuries.
    Madame Sable's heavy injury (right arm) becomes major.
    Madame Sable: stamina 9 to 8 (major injury).

  == Round 6 ==
  Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.
    Kazimir Dvořák rolls durability B: 12 (of 1, 12), +2 Momentum = 14. A moderate success, with a complication.
    Madame Sable rolls speed B: 18 (of 13, 18), -1 Momentum = 17. A definite success.
    Both succeed, so the actions cancel out.
    Kazimir Dvořák: Momentum +2 to +1 (contest).
    Madame Sable: Momentum -1 to 0 (contest).
    Madame Sable: stamina 8 to 7 (acting with a major injury).
  Kazimir Dvořák predicts speed.
    Kazimir Dvořák: Momentum +1 to 0 (prediction).
  Madame Sable starts a contest with power; Kazimir Dvořák counters with durability.
    Madame Sable rolls power B: 20 (of 20, 18), -3 hurt right arm = 17. A definite success.
    Kazimir Dvořák rolls durability B: 17 (of 7, 17). A definite success.
    Both succeed, so the actions cancel out.
    Madame Sable: stamina 7 to 6 (acting with a major injury).

  == Round 7 ==
    Madame Sable rolls speed B: 16 (of 16, 11).
    Kazimir Dvořák rolls speed D: 9 (of 19, 9).
    Madame Sable acts first.
  Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.
    Madame Sable rolls speed B: 1 (of 1, 1), +3 False Exit = 4. A definite failure.
    Kazimir Dvořák rolls durability B: 11 (of 11, 2). A moderate success, with a complication.
    Only Kazimir Dvořák succeeds, and earns a free contest.
    Madame Sable: Momentum 0 to -1 (contest).
    Kazimir Dvořák: Momentum 0 to +1 (contest).
    Madame Sable: stamina 6 to 5 (acting with a major injury).
  Kazimir Dvořák takes the free contest with durability; Madame Sable counters with speed.
    Kazimir Dvořák rolls durability B: 10 (of 3, 10), +1 Momentum, +3 Dredge = 14. A moderate success, with a complication.
    Madame Sable rolls speed B: 20 (of 20, 15), -1 Momentum = 19. A definite success.
    Both succeed, so the actions cancel out.
    Kazimir Dvořák: Momentum +1 to 0 (contest).
    Madame Sable: Momentum -1 to 0 (contest).
    Madame Sable: stamina 5 to 4 (acting with a major injury).
  Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.
    Kazimir Dvořák rolls durability B: 10 (of 5, 10). A moderate failure, with a silver lining.
    Madame Sable rolls speed B: 15 (of 1, 15). A moderate success, with a complication.
    Only Madame Sable succeeds, and earns a free contest.
    Kazimir Dvořák: Momentum 0 to -1 (contest).
    Madame Sable: Momentum 0 to +1 (contest).
    Madame Sable: stamina 4 to 3 (acting with a major injury).

  == Round 8 ==
  Madame Sable takes the free contest with speed; Kazimir Dvořák counters with durability.
  Madame Sable shakes off 1 light injury.
    Madame Sable rolls speed B: 19 (of 19, 2), +1 Momentum, +3 Knife Act, -3 shaking off = 20. A definite success.
    Kazimir Dvořák rolls durability B: 4 (of 4, 1), -1 Momentum = 3. A definite failure.
  Kazimir Dvořák feints, and tries power instead.
    Kazimir Dvořák rolls power B: 16 (of 16, 5), -1 Momentum, -3 hurt right arm = 12. A moderate success, with a complication.
    Both succeed, so the actions cancel out.
    Madame Sable: Momentum +1 to +2 (contest).
    Kazimir Dvořák: Momentum -1 to -2 (contest).
    Kazimir Dvořák: Momentum -2 to -1 (feint).
    Madame Sable: stamina 3 to 2 (acting with a major injury).
  Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.
  Madame Sable shakes off 1 light injury.
    Madame Sable rolls speed B: 20 (of 18, 20), +2 Momentum, -3 shaking off = 19. A definite success.
    Kazimir Dvořák rolls durability B: 6 (of 6, 1), -1 Momentum = 5. A definite failure.
    The action lands.
    Madame Sable: Momentum +2 to +3 (contest).
    Kazimir Dvořák: Momentum -1 to -2 (contest).
    Madame Sable hits Kazimir Dvořák for 4 light injuries (6 less 2 blocked).
    Kazimir Dvořák's heavy injury (right arm) becomes major.
    Kazimir Dvořák: stamina 9 to 8 (major injury).
    Madame Sable: stamina 2 to 1 (acting with a major injury).
  Madame Sable predicts durability.
    Madame Sable: Momentum +3 to +2 (prediction).
  Kazimir Dvořák starts a contest with power; Madame Sable counters with speed.
    Kazimir Dvořák rolls power B: 12 (of 12, 2), -2 Momentum, -3 hurt right arm = 7. A moderate failure, with a silver lining.
    Madame Sable rolls speed B: 15 (of 10, 15), +2 Momentum = 17. A definite success.
    Only Madame Sable succeeds, and earns a free contest.
    Kazimir Dvořák: Momentum -2 to -3 (contest).
    Madame Sable: Momentum +2 to +3 (contest).
    Madame Sable: stamina 1 to 0 (acting with a major injury).
    Kazimir Dvořák: stamina 8 to 7 (acting with a major injury).
  Madame Sable is retired.
  Kazimir Dvořák wins.

  The fight is over: Kazimir Dvořák won.
    Madame Sable: Momentum +3, stamina 0, major injury (right arm)
    Kazimir Dvořák: Momentum -3, stamina 7, major injury (right arm)
json:
  name: Madame Sable against Kazimir Dvořák
  seed: 15
  calls: 21
  round: 8
  distance: close
  over: true
  winner: Kazimir Dvořák
  pending: null
  next: []
  contestants:
  - name: Madame Sable
    momentum: 3
    stamina: 0
    light: 0
    injuries:
    - {place: right arm, major: true}
    conditions: []
    free_contest: true
  - name: Kazimir Dvořák
    momentum: -3
    stamina: 7
    light: 0
    injuries:
    - {place: right arm, major: true}
    conditions: []
    free_contest: false
  events:
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [19, 2]
    kept: 19
    modifiers: []
    total: 19
    band: null
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 19 (of 19, 2).'
  - kind: rolled
    who: Kazimir Dvořák
    stat: speed
    rank: D
    dice: [13, 17]
    kept: 13
    modifiers: []
    total: 13
    band: null
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls speed D: 13 (of 13, 17).'
  - {kind: order_decided, first: Madame Sable, text: Madame Sable acts first.}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: power, counter_stat: power, free: false, text: Madame Sable starts a contest with power; Kazimir Dvořák counters with power.}
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [2, 11]
    kept: 11
    modifiers:
    - [False Exit, 3]
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 11 (of 2, 11), +3 False Exit = 14. A moderate success, with a complication.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [14, 8]
    kept: 14
    modifiers: []
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 14 (of 14, 8). A moderate success, with a complication.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: power, counter_stat: power, free: false, text: Kazimir Dvořák starts a contest with power; Madame Sable counters with power.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [8, 20]
    kept: 20
    modifiers:
    - [Dredge, 3]
    total: 23
    band: critical_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 20 (of 8, 20), +3 Dredge = 23. A critical success, and something extra.'
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [10, 14]
    kept: 14
    modifiers: []
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 14 (of 10, 14). A moderate success, with a complication.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 0, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: 0, after: -1, cause: contest, text: 'Madame Sable: Momentum 0 to -1 (contest).'}
  - {kind: round_began, number: 2, text: Round 2}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: power, counter_stat: power, free: false, text: Kazimir Dvořák starts a contest with power; Madame Sable counters with power.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [20, 2]
    kept: 20
    modifiers:
    - [Momentum, 1]
    total: 21
    band: critical_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 20 (of 20, 2), +1 Momentum = 21. A critical success, and something extra.'
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [10, 19]
    kept: 19
    modifiers:
    - [Momentum, -1]
    total: 18
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 19 (of 10, 19), -1 Momentum = 18. A definite success.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 2, cause: contest, text: 'Kazimir Dvořák: Momentum +1 to +2 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: -1, after: -2, cause: contest, text: 'Madame Sable: Momentum -1 to -2 (contest).'}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: power, counter_stat: power, free: false, text: Madame Sable starts a contest with power; Kazimir Dvořák counters with power.}
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [18, 19]
    kept: 19
    modifiers:
    - [Momentum, -2]
    - [Knife Act, 3]
    total: 20
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 19 (of 18, 19), -2 Momentum, +3 Knife Act = 20. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [6, 14]
    kept: 14
    modifiers:
    - [Momentum, 2]
    total: 16
    band: definite_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 14 (of 6, 14), +2 Momentum = 16. A definite success.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Madame Sable, before: -2, after: -1, cause: contest, text: 'Madame Sable: Momentum -2 to -1 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 2, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum +2 to +1 (contest).'}
  - {kind: round_began, number: 3, text: Round 3}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: power, counter_stat: power, free: false, text: Kazimir Dvořák starts a contest with power; Madame Sable counters with power.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [6, 11]
    kept: 11
    modifiers:
    - [Momentum, 1]
    total: 12
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 11 (of 6, 11), +1 Momentum = 12. A moderate success, with a complication.'
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [2, 12]
    kept: 12
    modifiers:
    - [Momentum, -1]
    total: 11
    band: moderate_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 12 (of 2, 12), -1 Momentum = 11. A moderate success, with a complication.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 2, cause: contest, text: 'Kazimir Dvořák: Momentum +1 to +2 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: -1, after: -2, cause: contest, text: 'Madame Sable: Momentum -1 to -2 (contest).'}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: power, counter_stat: power, free: false, text: Madame Sable starts a contest with power; Kazimir Dvořák counters with power.}
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [13, 7]
    kept: 13
    modifiers:
    - [Momentum, -2]
    total: 11
    band: moderate_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 13 (of 13, 7), -2 Momentum = 11. A moderate success, with a complication.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [16, 17]
    kept: 17
    modifiers:
    - [Momentum, 2]
    total: 19
    band: definite_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 17 (of 16, 17), +2 Momentum = 19. A definite success.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Madame Sable, before: -2, after: -3, cause: contest, text: 'Madame Sable: Momentum -2 to -3 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 2, after: 3, cause: contest, text: 'Kazimir Dvořák: Momentum +2 to +3 (contest).'}
  - {kind: round_began, number: 4, text: Round 4}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: power, counter_stat: power, free: false, text: Kazimir Dvořák starts a contest with power; Madame Sable counters with power.}
  - {kind: ventured, who: Kazimir Dvořák, text: Kazimir Dvořák makes it a venture.}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 3, after: 0, cause: venture, text: 'Kazimir Dvořák: Momentum +3 to 0 (venture).'}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [1, 19]
    kept: 19
    modifiers:
    - [Dredge, 3]
    total: 22
    band: critical_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 19 (of 1, 19), +3 Dredge = 22. A critical success, and something extra.'
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [6, 10]
    kept: 10
    modifiers:
    - [Momentum, -3]
    total: 7
    band: moderate_failure
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 10 (of 6, 10), -3 Momentum = 7. A moderate failure, with a silver lining.'
  - {kind: overpowered, who: Madame Sable, text: 'The venture beats Madame Sable''s roll, which counts as a failure.'}
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 0, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: -3, after: 0, cause: venture, text: 'Madame Sable: Momentum -3 to 0 (venture).'}
  - {kind: hit, who: Kazimir Dvořák, target: Madame Sable, dealt: 6, blocked: 0, injuries: 6, text: Kazimir Dvořák hits Madame Sable for 6 light injuries.}
  - {kind: injured, who: Madame Sable, place: right arm, major: false, text: Madame Sable's light injuries add up to a heavy injury (right arm).}
  - {kind: stamina_changed, who: Madame Sable, before: 10, after: 9, cause: heavy injury, text: 'Madame Sable: stamina 10 to 9 (heavy injury).'}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: speed, counter_stat: power, free: false, text: Madame Sable starts a contest with speed; Kazimir Dvořák counters with power.}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [9, 14]
    kept: 14
    modifiers:
    - [False Exit, 3]
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 14 (of 9, 14), +3 False Exit = 17. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [4, 4]
    kept: 4
    modifiers:
    - [Momentum, 1]
    total: 5
    band: definite_failure
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 4 (of 4, 4), +1 Momentum = 5. A definite failure.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Madame Sable, before: 0, after: 1, cause: contest, text: 'Madame Sable: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 0, cause: contest, text: 'Kazimir Dvořák: Momentum +1 to 0 (contest).'}
  - {kind: hit, who: Madame Sable, target: Kazimir Dvořák, dealt: 6, blocked: 2, injuries: 4, text: Madame Sable hits Kazimir Dvořák for 4 light injuries (6 less 2 blocked).}
  - {kind: injured, who: Kazimir Dvořák, place: right arm, major: false, text: Kazimir Dvořák's light injuries add up to a heavy injury (right arm).}
  - {kind: stamina_changed, who: Kazimir Dvořák, before: 10, after: 9, cause: heavy injury, text: 'Kazimir Dvořák: stamina 10 to 9 (heavy injury).'}
  - {kind: round_began, number: 5, text: Round 5}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: speed, counter_stat: durability, free: false, text: Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.}
  - {kind: shook_off, who: Madame Sable, injuries: 1, text: Madame Sable shakes off 1 light injury.}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [8, 16]
    kept: 16
    modifiers:
    - [Momentum, 1]
    - [Knife Act, 3]
    - [shaking off, -3]
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 16 (of 8, 16), +1 Momentum, +3 Knife Act, -3 shaking off = 17. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [19, 8]
    kept: 19
    modifiers: []
    total: 19
    band: definite_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 19 (of 19, 8). A definite success.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Madame Sable, before: 1, after: 0, cause: contest, text: 'Madame Sable: Momentum +1 to 0 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 0, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum 0 to +1 (contest).'}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: durability, counter_stat: speed, free: false, text: Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [11, 9]
    kept: 11
    modifiers:
    - [Momentum, 1]
    total: 12
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 11 (of 11, 9), +1 Momentum = 12. A moderate success, with a complication.'
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [10, 10]
    kept: 10
    modifiers: []
    total: 10
    band: moderate_failure
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 10 (of 10, 10). A moderate failure, with a silver lining.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 2, cause: contest, text: 'Kazimir Dvořák: Momentum +1 to +2 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: 0, after: -1, cause: contest, text: 'Madame Sable: Momentum 0 to -1 (contest).'}
  - {kind: hit, who: Kazimir Dvořák, target: Madame Sable, dealt: 6, blocked: 0, injuries: 6, text: Kazimir Dvořák hits Madame Sable for 6 light injuries.}
  - {kind: injured, who: Madame Sable, place: right arm, major: true, text: Madame Sable's heavy injury (right arm) becomes major.}
  - {kind: stamina_changed, who: Madame Sable, before: 9, after: 8, cause: major injury, text: 'Madame Sable: stamina 9 to 8 (major injury).'}
  - {kind: round_began, number: 6, text: Round 6}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: durability, counter_stat: speed, free: false, text: Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [1, 12]
    kept: 12
    modifiers:
    - [Momentum, 2]
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 12 (of 1, 12), +2 Momentum = 14. A moderate success, with a complication.'
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [13, 18]
    kept: 18
    modifiers:
    - [Momentum, -1]
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 18 (of 13, 18), -1 Momentum = 17. A definite success.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 2, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum +2 to +1 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: -1, after: 0, cause: contest, text: 'Madame Sable: Momentum -1 to 0 (contest).'}
  - {kind: stamina_changed, who: Madame Sable, before: 8, after: 7, cause: acting with a major injury, text: 'Madame Sable: stamina 8 to 7 (acting with a major injury).'}
  - {kind: predicted, who: Kazimir Dvořák, stat: speed, right: false, text: Kazimir Dvořák predicts speed.}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 0, cause: prediction, text: 'Kazimir Dvořák: Momentum +1 to 0 (prediction).'}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: power, counter_stat: durability, free: false, text: Madame Sable starts a contest with power; Kazimir Dvořák counters with durability.}
  - kind: rolled
    who: Madame Sable
    stat: power
    rank: B
    dice: [20, 18]
    kept: 20
    modifiers:
    - [hurt right arm, -3]
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls power B: 20 (of 20, 18), -3 hurt right arm = 17. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [7, 17]
    kept: 17
    modifiers: []
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 17 (of 7, 17). A definite success.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: stamina_changed, who: Madame Sable, before: 7, after: 6, cause: acting with a major injury, text: 'Madame Sable: stamina 7 to 6 (acting with a major injury).'}
  - {kind: round_began, number: 7, text: Round 7}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [16, 11]
    kept: 16
    modifiers: []
    total: 16
    band: null
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 16 (of 16, 11).'
  - kind: rolled
    who: Kazimir Dvořák
    stat: speed
    rank: D
    dice: [19, 9]
    kept: 9
    modifiers: []
    total: 9
    band: null
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls speed D: 9 (of 19, 9).'
  - {kind: order_decided, first: Madame Sable, text: Madame Sable acts first.}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: speed, counter_stat: durability, free: false, text: Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [1, 1]
    kept: 1
    modifiers:
    - [False Exit, 3]
    total: 4
    band: definite_failure
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 1 (of 1, 1), +3 False Exit = 4. A definite failure.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [11, 2]
    kept: 11
    modifiers: []
    total: 11
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 11 (of 11, 2). A moderate success, with a complication.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: retaliates, text: 'Only Kazimir Dvořák succeeds, and earns a free contest.'}
  - {kind: momentum_changed, who: Madame Sable, before: 0, after: -1, cause: contest, text: 'Madame Sable: Momentum 0 to -1 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 0, after: 1, cause: contest, text: 'Kazimir Dvořák: Momentum 0 to +1 (contest).'}
  - {kind: stamina_changed, who: Madame Sable, before: 6, after: 5, cause: acting with a major injury, text: 'Madame Sable: stamina 6 to 5 (acting with a major injury).'}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: durability, counter_stat: speed, free: true, text: Kazimir Dvořák takes the free contest with durability; Madame Sable counters with speed.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [3, 10]
    kept: 10
    modifiers:
    - [Momentum, 1]
    - [Dredge, 3]
    total: 14
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 10 (of 3, 10), +1 Momentum, +3 Dredge = 14. A moderate success, with a complication.'
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [20, 15]
    kept: 20
    modifiers:
    - [Momentum, -1]
    total: 19
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 20 (of 20, 15), -1 Momentum = 19. A definite success.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 1, after: 0, cause: contest, text: 'Kazimir Dvořák: Momentum +1 to 0 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: -1, after: 0, cause: contest, text: 'Madame Sable: Momentum -1 to 0 (contest).'}
  - {kind: stamina_changed, who: Madame Sable, before: 5, after: 4, cause: acting with a major injury, text: 'Madame Sable: stamina 5 to 4 (acting with a major injury).'}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: durability, counter_stat: speed, free: false, text: Kazimir Dvořák starts a contest with durability; Madame Sable counters with speed.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [5, 10]
    kept: 10
    modifiers: []
    total: 10
    band: moderate_failure
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 10 (of 5, 10). A moderate failure, with a silver lining.'
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [1, 15]
    kept: 15
    modifiers: []
    total: 15
    band: moderate_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 15 (of 1, 15). A moderate success, with a complication.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: retaliates, text: 'Only Madame Sable succeeds, and earns a free contest.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: 0, after: -1, cause: contest, text: 'Kazimir Dvořák: Momentum 0 to -1 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: 0, after: 1, cause: contest, text: 'Madame Sable: Momentum 0 to +1 (contest).'}
  - {kind: stamina_changed, who: Madame Sable, before: 4, after: 3, cause: acting with a major injury, text: 'Madame Sable: stamina 4 to 3 (acting with a major injury).'}
  - {kind: round_began, number: 8, text: Round 8}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: speed, counter_stat: durability, free: true, text: Madame Sable takes the free contest with speed; Kazimir Dvořák counters with durability.}
  - {kind: shook_off, who: Madame Sable, injuries: 1, text: Madame Sable shakes off 1 light injury.}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [19, 2]
    kept: 19
    modifiers:
    - [Momentum, 1]
    - [Knife Act, 3]
    - [shaking off, -3]
    total: 20
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 19 (of 19, 2), +1 Momentum, +3 Knife Act, -3 shaking off = 20. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [4, 1]
    kept: 4
    modifiers:
    - [Momentum, -1]
    total: 3
    band: definite_failure
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 4 (of 4, 1), -1 Momentum = 3. A definite failure.'
  - {kind: feinted, who: Kazimir Dvořák, stat: power, text: 'Kazimir Dvořák feints, and tries power instead.'}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [16, 5]
    kept: 16
    modifiers:
    - [Momentum, -1]
    - [hurt right arm, -3]
    total: 12
    band: moderate_success
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 16 (of 16, 5), -1 Momentum, -3 hurt right arm = 12. A moderate success, with a complication.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Madame Sable, before: 1, after: 2, cause: contest, text: 'Madame Sable: Momentum +1 to +2 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: -1, after: -2, cause: contest, text: 'Kazimir Dvořák: Momentum -1 to -2 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: -2, after: -1, cause: feint, text: 'Kazimir Dvořák: Momentum -2 to -1 (feint).'}
  - {kind: stamina_changed, who: Madame Sable, before: 3, after: 2, cause: acting with a major injury, text: 'Madame Sable: stamina 3 to 2 (acting with a major injury).'}
  - {kind: contest_began, who: Madame Sable, target: Kazimir Dvořák, stat: speed, counter_stat: durability, free: false, text: Madame Sable starts a contest with speed; Kazimir Dvořák counters with durability.}
  - {kind: shook_off, who: Madame Sable, injuries: 1, text: Madame Sable shakes off 1 light injury.}
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [18, 20]
    kept: 20
    modifiers:
    - [Momentum, 2]
    - [shaking off, -3]
    total: 19
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 20 (of 18, 20), +2 Momentum, -3 shaking off = 19. A definite success.'
  - kind: rolled
    who: Kazimir Dvořák
    stat: durability
    rank: B
    dice: [6, 1]
    kept: 6
    modifiers:
    - [Momentum, -1]
    total: 5
    band: definite_failure
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls durability B: 6 (of 6, 1), -1 Momentum = 5. A definite failure.'
  - {kind: contest_ended, who: Madame Sable, target: Kazimir Dvořák, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Madame Sable, before: 2, after: 3, cause: contest, text: 'Madame Sable: Momentum +2 to +3 (contest).'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: -1, after: -2, cause: contest, text: 'Kazimir Dvořák: Momentum -1 to -2 (contest).'}
  - {kind: hit, who: Madame Sable, target: Kazimir Dvořák, dealt: 6, blocked: 2, injuries: 4, text: Madame Sable hits Kazimir Dvořák for 4 light injuries (6 less 2 blocked).}
  - {kind: injured, who: Kazimir Dvořák, place: right arm, major: true, text: Kazimir Dvořák's heavy injury (right arm) becomes major.}
  - {kind: stamina_changed, who: Kazimir Dvořák, before: 9, after: 8, cause: major injury, text: 'Kazimir Dvořák: stamina 9 to 8 (major injury).'}
  - {kind: stamina_changed, who: Madame Sable, before: 2, after: 1, cause: acting with a major injury, text: 'Madame Sable: stamina 2 to 1 (acting with a major injury).'}
  - {kind: predicted, who: Madame Sable, stat: durability, right: false, text: Madame Sable predicts durability.}
  - {kind: momentum_changed, who: Madame Sable, before: 3, after: 2, cause: prediction, text: 'Madame Sable: Momentum +3 to +2 (prediction).'}
  - {kind: contest_began, who: Kazimir Dvořák, target: Madame Sable, stat: power, counter_stat: speed, free: false, text: Kazimir Dvořák starts a contest with power; Madame Sable counters with speed.}
  - kind: rolled
    who: Kazimir Dvořák
    stat: power
    rank: B
    dice: [12, 2]
    kept: 12
    modifiers:
    - [Momentum, -2]
    - [hurt right arm, -3]
    total: 7
    band: moderate_failure
    check: ''
    secret: false
    text: 'Kazimir Dvořák rolls power B: 12 (of 12, 2), -2 Momentum, -3 hurt right arm = 7. A moderate failure, with a silver lining.'
  - kind: rolled
    who: Madame Sable
    stat: speed
    rank: B
    dice: [10, 15]
    kept: 15
    modifiers:
    - [Momentum, 2]
    total: 17
    band: definite_success
    check: ''
    secret: false
    text: 'Madame Sable rolls speed B: 15 (of 10, 15), +2 Momentum = 17. A definite success.'
  - {kind: contest_ended, who: Kazimir Dvořák, target: Madame Sable, outcome: retaliates, text: 'Only Madame Sable succeeds, and earns a free contest.'}
  - {kind: momentum_changed, who: Kazimir Dvořák, before: -2, after: -3, cause: contest, text: 'Kazimir Dvořák: Momentum -2 to -3 (contest).'}
  - {kind: momentum_changed, who: Madame Sable, before: 2, after: 3, cause: contest, text: 'Madame Sable: Momentum +2 to +3 (contest).'}
  - {kind: stamina_changed, who: Madame Sable, before: 1, after: 0, cause: acting with a major injury, text: 'Madame Sable: stamina 1 to 0 (acting with a major injury).'}
  - {kind: stamina_changed, who: Kazimir Dvořák, before: 8, after: 7, cause: acting with a major injury, text: 'Kazimir Dvořák: stamina 8 to 7 (acting with a major injury).'}
  - {kind: retired, who: Madame Sable, text: Madame Sable is retired.}
  - {kind: fight_ended, winner: Kazimir Dvořák, on_stamina: false, text: Kazimir Dvořák wins.}
