made_by: [talos fight start every-call.yaml odile wren --seed 11 --distance mid, 'talos fight order every-call.yaml --rolls 15,6', talos fight move every-call.yaml odile closer, talos fight search every-call.yaml wren --roll 3, talos fight gambit every-call.yaml odile --satisfies hot-headed --note "Wren laughs at the arm.", 'talos fight order every-call.yaml --rolls 15,6', 'talos fight contest every-call.yaml
    odile --stats power,speed --technique keel --aim head --rolls 16,4', talos fight search every-call.yaml wren --roll 20 --technique loose, talos fight set every-call.yaml odile --momentum 1, talos fight set every-call.yaml wren --momentum -1, talos fight trait every-call.yaml odile --resists protective, 'talos fight contest every-call.yaml odile --stats precision,speed --rolls 17,2 --aim torso',
  talos fight feint every-call.yaml wren --stats power --rolls 19, talos fight act every-call.yaml wren --stat precision --satisfies curious, talos fight condition every-call.yaml wren burning 1 --rounds 2, talos fight condition every-call.yaml odile blinded, talos fight condition every-call.yaml odile soaked --modifier -2 --only speed, talos fight set every-call.yaml odile --momentum 2, talos fight
    set every-call.yaml wren --momentum -1, 'talos fight contest every-call.yaml odile --stats speed,precision --rolls 19,2 --harmless', talos fight accept every-call.yaml, talos fight search every-call.yaml wren, talos fight condition every-call.yaml odile blinded --remove, talos fight hurt every-call.yaml odile 5 --aim torso, talos fight heal every-call.yaml wren --place head --stamina 1, talos fight
    set every-call.yaml odile --momentum 3, talos fight set every-call.yaml wren --momentum -3, talos fight grow every-call.yaml wren --technique "Hot Seam", 'talos fight contest every-call.yaml odile --stats power,speed --clash --rolls 15,20', 'talos fight clash every-call.yaml --rolls 14,19', talos fight break every-call.yaml odile --stat speed --roll 20, talos fight set every-call.yaml wren --momentum
    -3, talos fight pass every-call.yaml wren, talos fight set every-call.yaml odile --momentum -3, talos fight set every-call.yaml wren --momentum -2, 'talos fight contest every-call.yaml wren --stats power,durability --harmless --rolls 18,18', talos fight grow every-call.yaml odile --stat speed, 'talos fight contest every-call.yaml odile --stats speed,durability --venture --technique recoil --rolls
    20,2', talos fight set every-call.yaml odile --momentum 2, talos fight set every-call.yaml wren --momentum 1, 'talos fight contest every-call.yaml odile --stats power,speed --predict power --shake-off 1,0 --uses torso', talos fight gambit every-call.yaml wren --resists master]
asked: talos fight log every-call.yaml
printed: |
  == Odile Varga against Wren Okafor ==
    Odile Varga: power A, speed D, durability C, precision C, range D, potential D
    Wren Okafor: power B, speed D, durability D, precision B, range C, potential B

  == Round 1 ==
    Odile Varga rolls speed D: 15.
    Wren Okafor rolls speed D: 6.
    Odile Varga acts first.
  Odile Varga moves: the distance is now close.
  Wren Okafor searches. The GM rolls in secret.

  == Round 2 ==

  Wren laughs at the arm.
  Wren Okafor makes a gambit. Odile Varga satisfies “Hot-headed”: +3 to the next roll.
    Odile Varga rolls speed D: 15.
    Wren Okafor rolls speed D: 6.
    Odile Varga acts first.
  Odile Varga starts a contest with power; Wren Okafor counters with speed.
    Odile Varga rolls power A: 16, +3 Keel Breaker, +3 Hot-headed = 22. A critical success, and something extra.
    Wren Okafor rolls speed D: 4. A definite failure.
    The action lands.
    Odile Varga: Momentum 0 to +1 (contest).
    Wren Okafor: Momentum 0 to -1 (contest).
    Odile Varga hits Wren Okafor for 8 light injuries.
    Wren Okafor's light injuries add up to a heavy injury (head).
    Wren Okafor: stamina 10 to 9 (heavy injury).
    Wren Okafor's light injuries add up to a heavy injury (head).
    Wren Okafor: stamina 9 to 8 (heavy injury).
    Odile Varga: Momentum +1 to 0 (gambit).
    Wren Okafor: Momentum -1 to 0 (gambit).
  Wren Okafor searches. The GM rolls in secret.

  == Round 3 ==
    Odile Varga: Momentum 0 to +1 (the GM's call).
    Wren Okafor: Momentum 0 to -1 (the GM's call).
  Odile Varga resists “Protective”: -3 to the next roll.
  Odile Varga starts a contest with precision; Wren Okafor counters with speed.
    Odile Varga rolls precision C: 17, +1 Momentum, -3 Protective = 15. A moderate success, with a complication.
    Wren Okafor rolls speed D: 2, -1 Momentum = 1. A definite failure.
  Wren Okafor feints, and tries power instead.
    Wren Okafor rolls power B: 19, -1 Momentum = 18. A definite success.
    Both succeed, so the actions cancel out.
    Odile Varga: Momentum +1 to 0 (contest).
    Wren Okafor: Momentum -1 to 0 (contest).
    Wren Okafor: Momentum 0 to +1 (feint).
  Wren Okafor takes a precision action.
  Wren Okafor satisfies “Curious”: +3 to the next roll.
    Wren Okafor rolls precision B: 17 (of 17, 3), +1 Momentum, +3 Curious = 21. A critical success, and something extra.

  == Round 4 ==
    Wren Okafor is now burning, for 2 rounds: 1 light injury a round.
    Odile Varga is now blinded: roll precision before acting, and failure gives -6.
    Odile Varga is now soaked: -2 to rolls (speed only).
    Odile Varga: Momentum 0 to +2 (the GM's call).
    Wren Okafor: Momentum +1 to -1 (the GM's call).
  Odile Varga starts a contest with speed; Wren Okafor counters with precision.
    Odile Varga rolls precision C for being blinded: 7, +2 Momentum = 9. A moderate failure.
    Odile Varga rolls speed D: 19, +2 Momentum, -6 blinded, -2 soaked = 13. A moderate success, with a complication.
    Wren Okafor rolls precision B: 2, -1 Momentum = 1. A definite failure.
    The action lands.
    Odile Varga: Momentum +2 to +3 (contest).
    Wren Okafor: Momentum -1 to -2 (contest).
  Wren Okafor searches. The GM rolls in secret.
    Wren Okafor takes 1 light injury (burning).

  == Round 5 ==
    Odile Varga is no longer blinded.
    Odile Varga takes 5 light injuries (the GM's call).
    Odile Varga's light injuries add up to a heavy injury (torso).
    Odile Varga: stamina 10 to 9 (heavy injury).
    Wren Okafor is healed of an injury (head).
    Wren Okafor: stamina 8 to 9 (healing).
    Wren Okafor: Momentum -2 to -3 (the GM's call).
  Wren Okafor trades potential, now C, for the technique Hot Seam.
  Odile Varga starts a contest with power; Wren Okafor counters with speed.
  Odile Varga makes it a venture.
    Odile Varga: Momentum +3 to 0 (venture).
  Wren Okafor answers with a clash.
    Odile Varga: Momentum 0 to +3 (clash).
    Wren Okafor: Momentum -3 to +3 (clash).
    Odile Varga rolls power A: 15, +3 Momentum = 18.
    Wren Okafor rolls speed D: 20, +3 Momentum, +3 Hot Seam = 26.
    Odile Varga: Momentum +3 to +2 (clash).
    Odile Varga rolls power A: 14, +2 Momentum = 16.
    Wren Okafor rolls speed D: 19, +3 Momentum, +3 Hot Seam = 25.
    Odile Varga: Momentum +2 to +1 (clash).
  Odile Varga tries a clash break with speed, and must beat 25.
    Odile Varga: Momentum +1 to 0 (clash break).
    Odile Varga rolls speed D: 20, -2 soaked = 18.
    Odile Varga loses the clash.
    Odile Varga: stamina 9 to 8 (lost clash).
    Wren Okafor hits Odile Varga for 4 light injuries (6 less 2 blocked).
    Odile Varga's light injuries add up to a heavy injury (right arm).
    Odile Varga: stamina 8 to 7 (heavy injury).
    Wren Okafor: Momentum +3 to -3 (the GM's call).
  Wren Okafor passes.
    Wren Okafor takes 1 light injury (burning).
    Wren Okafor is no longer burning.

  == Round 6 ==
    Odile Varga: Momentum 0 to -3 (the GM's call).
    Wren Okafor: Momentum -3 to -2 (the GM's call).
  Wren Okafor starts a contest with power; Odile Varga counters with durability.
    Wren Okafor rolls power B: 18, -2 Momentum = 16. A definite success.
    Odile Varga rolls durability C: 18, -3 Momentum = 15. A moderate success, with a complication.
    Both succeed, so the actions cancel out.
    Wren Okafor: Momentum -2 to -1 (contest).
  Odile Varga trades potential, now E, for a rank of speed.
  Odile Varga starts a contest with speed; Wren Okafor counters with durability.
  Odile Varga makes it a venture.
    Odile Varga: Momentum -3 to 0 (venture).
    Odile Varga rolls speed C: 20, +3 Recoil Step, -2 soaked = 21. A critical success, and something extra.
    Wren Okafor rolls durability D: 2, -1 Momentum = 1. A definite failure.
    The venture beats Wren Okafor's roll, which counts as a failure.
    The action lands.
    Odile Varga: Momentum 0 to +1 (contest).
    Wren Okafor: Momentum -1 to 0 (venture).
    Odile Varga hits Wren Okafor for 8 light injuries.
    Wren Okafor's light injuries add up to a heavy injury (torso).
    Wren Okafor: stamina 9 to 8 (heavy injury).
    Wren Okafor's light injuries add up to a heavy injury (right arm).
    Wren Okafor: stamina 8 to 7 (heavy injury).

  == Round 7 ==
    Odile Varga: Momentum +1 to +2 (the GM's call).
    Wren Okafor: Momentum 0 to +1 (the GM's call).
  Wren Okafor predicts power, and is right: the contest is won without a roll.
    Wren Okafor: Momentum +1 to 0 (prediction).
  Odile Varga starts a contest with power; Wren Okafor counters with speed.
  Odile Varga shakes off 1 light injury.
    Odile Varga rolls power A: 20 (of 5, 20, 15), +2 Momentum, -3 shaking off, -3 hurt torso = 16. A definite success.
    Both succeed, so the actions cancel out.
    Odile Varga: Momentum +2 to +1 (contest).
    Wren Okafor: Momentum 0 to +1 (contest).
  Odile Varga makes a gambit. Wren Okafor resists “Outdo her master”: -3 to the next roll.

  Round 7, distance close. It is Wren Okafor's turn.
    Odile Varga: Momentum +1, stamina 7, heavy injuries (torso, right arm), soaked
    Wren Okafor: Momentum +1, stamina 7, 2 light injuries, heavy injuries (head, torso, right arm), -3 held for “Outdo her master”
json:
  name: Odile Varga against Wren Okafor
  seed: 11
  calls: 41
  round: 7
  distance: close
  over: false
  winner: null
  pending: null
  next: [Wren Okafor]
  contestants:
  - name: Odile Varga
    momentum: 1
    stamina: 7
    light: 0
    injuries:
    - {place: torso, major: false}
    - {place: right arm, major: false}
    conditions:
    - {name: soaked, value: 1, rounds: null}
    free_contest: false
  - name: Wren Okafor
    momentum: 1
    stamina: 7
    light: 2
    injuries:
    - {place: head, major: false}
    - {place: torso, major: false}
    - {place: right arm, major: false}
    conditions: []
    free_contest: false
  events:
  - kind: rolled
    who: Odile Varga
    stat: speed
    rank: D
    dice: []
    kept: 15
    modifiers: []
    total: 15
    band: null
    check: ''
    secret: false
    text: 'Odile Varga rolls speed D: 15.'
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
    text: 'Wren Okafor rolls speed D: 6.'
  - {kind: order_decided, first: Odile Varga, text: Odile Varga acts first.}
  - {kind: moved, who: Odile Varga, distance: close, text: 'Odile Varga moves: the distance is now close.'}
  - {kind: searched, who: Wren Okafor, text: Wren Okafor searches. The GM rolls in secret.}
  - kind: rolled
    who: Wren Okafor
    stat: precision
    rank: B
    dice: []
    kept: 3
    modifiers: []
    total: 3
    band: definite_failure
    check: ''
    secret: true
    text: 'Wren Okafor rolls precision B: 3. A definite failure.'
  - {kind: round_began, number: 2, text: Round 2}
  - {kind: trait_stirred, who: Odile Varga, trait: Hot-headed, satisfied: true, modifier: 3, gambit_by: Wren Okafor, text: 'Wren Okafor makes a gambit. Odile Varga satisfies “Hot-headed”: +3 to the next roll.'}
  - kind: rolled
    who: Odile Varga
    stat: speed
    rank: D
    dice: []
    kept: 15
    modifiers: []
    total: 15
    band: null
    check: ''
    secret: false
    text: 'Odile Varga rolls speed D: 15.'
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
    text: 'Wren Okafor rolls speed D: 6.'
  - {kind: order_decided, first: Odile Varga, text: Odile Varga acts first.}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: power, counter_stat: speed, free: false, text: Odile Varga starts a contest with power; Wren Okafor counters with speed.}
  - kind: rolled
    who: Odile Varga
    stat: power
    rank: A
    dice: []
    kept: 16
    modifiers:
    - [Keel Breaker, 3]
    - [Hot-headed, 3]
    total: 22
    band: critical_success
    check: ''
    secret: false
    text: 'Odile Varga rolls power A: 16, +3 Keel Breaker, +3 Hot-headed = 22. A critical success, and something extra.'
  - kind: rolled
    who: Wren Okafor
    stat: speed
    rank: D
    dice: []
    kept: 4
    modifiers: []
    total: 4
    band: definite_failure
    check: ''
    secret: false
    text: 'Wren Okafor rolls speed D: 4. A definite failure.'
  - {kind: contest_ended, who: Odile Varga, target: Wren Okafor, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: 1, cause: contest, text: 'Odile Varga: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -1, cause: contest, text: 'Wren Okafor: Momentum 0 to -1 (contest).'}
  - {kind: hit, who: Odile Varga, target: Wren Okafor, dealt: 8, blocked: 0, injuries: 8, text: Odile Varga hits Wren Okafor for 8 light injuries.}
  - {kind: injured, who: Wren Okafor, place: head, major: false, text: Wren Okafor's light injuries add up to a heavy injury (head).}
  - {kind: stamina_changed, who: Wren Okafor, before: 10, after: 9, cause: heavy injury, text: 'Wren Okafor: stamina 10 to 9 (heavy injury).'}
  - {kind: injured, who: Wren Okafor, place: head, major: false, text: Wren Okafor's light injuries add up to a heavy injury (head).}
  - {kind: stamina_changed, who: Wren Okafor, before: 9, after: 8, cause: heavy injury, text: 'Wren Okafor: stamina 9 to 8 (heavy injury).'}
  - {kind: momentum_changed, who: Odile Varga, before: 1, after: 0, cause: gambit, text: 'Odile Varga: Momentum +1 to 0 (gambit).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -1, after: 0, cause: gambit, text: 'Wren Okafor: Momentum -1 to 0 (gambit).'}
  - {kind: searched, who: Wren Okafor, text: Wren Okafor searches. The GM rolls in secret.}
  - kind: rolled
    who: Wren Okafor
    stat: precision
    rank: B
    dice: []
    kept: 20
    modifiers:
    - [Loose Screws, 3]
    total: 23
    band: critical_success
    check: ''
    secret: true
    text: 'Wren Okafor rolls precision B: 20, +3 Loose Screws = 23. A critical success, and something extra.'
  - {kind: round_began, number: 3, text: Round 3}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: 1, cause: the GM's call, text: 'Odile Varga: Momentum 0 to +1 (the GM''s call).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -1, cause: the GM's call, text: 'Wren Okafor: Momentum 0 to -1 (the GM''s call).'}
  - {kind: trait_stirred, who: Odile Varga, trait: Protective, satisfied: false, modifier: -3, gambit_by: null, text: 'Odile Varga resists “Protective”: -3 to the next roll.'}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: precision, counter_stat: speed, free: false, text: Odile Varga starts a contest with precision; Wren Okafor counters with speed.}
  - kind: rolled
    who: Odile Varga
    stat: precision
    rank: C
    dice: []
    kept: 17
    modifiers:
    - [Momentum, 1]
    - [Protective, -3]
    total: 15
    band: moderate_success
    check: ''
    secret: false
    text: 'Odile Varga rolls precision C: 17, +1 Momentum, -3 Protective = 15. A moderate success, with a complication.'
  - kind: rolled
    who: Wren Okafor
    stat: speed
    rank: D
    dice: []
    kept: 2
    modifiers:
    - [Momentum, -1]
    total: 1
    band: definite_failure
    check: ''
    secret: false
    text: 'Wren Okafor rolls speed D: 2, -1 Momentum = 1. A definite failure.'
  - {kind: feinted, who: Wren Okafor, stat: power, text: 'Wren Okafor feints, and tries power instead.'}
  - kind: rolled
    who: Wren Okafor
    stat: power
    rank: B
    dice: []
    kept: 19
    modifiers:
    - [Momentum, -1]
    total: 18
    band: definite_success
    check: ''
    secret: false
    text: 'Wren Okafor rolls power B: 19, -1 Momentum = 18. A definite success.'
  - {kind: contest_ended, who: Odile Varga, target: Wren Okafor, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Odile Varga, before: 1, after: 0, cause: contest, text: 'Odile Varga: Momentum +1 to 0 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -1, after: 0, cause: contest, text: 'Wren Okafor: Momentum -1 to 0 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: 1, cause: feint, text: 'Wren Okafor: Momentum 0 to +1 (feint).'}
  - {kind: acted, who: Wren Okafor, stat: precision, text: Wren Okafor takes a precision action.}
  - {kind: trait_stirred, who: Wren Okafor, trait: Curious, satisfied: true, modifier: 3, gambit_by: null, text: 'Wren Okafor satisfies “Curious”: +3 to the next roll.'}
  - kind: rolled
    who: Wren Okafor
    stat: precision
    rank: B
    dice: [17, 3]
    kept: 17
    modifiers:
    - [Momentum, 1]
    - [Curious, 3]
    total: 21
    band: critical_success
    check: ''
    secret: false
    text: 'Wren Okafor rolls precision B: 17 (of 17, 3), +1 Momentum, +3 Curious = 21. A critical success, and something extra.'
  - {kind: round_began, number: 4, text: Round 4}
  - {kind: condition_gained, who: Wren Okafor, condition: burning, value: 1, rounds: 2, effect: 1 light injury a round, text: 'Wren Okafor is now burning, for 2 rounds: 1 light injury a round.'}
  - {kind: condition_gained, who: Odile Varga, condition: blinded, value: 1, rounds: null, effect: 'roll precision before acting, and failure gives -6', text: 'Odile Varga is now blinded: roll precision before acting, and failure gives -6.'}
  - {kind: condition_gained, who: Odile Varga, condition: soaked, value: 1, rounds: null, effect: -2 to rolls (speed only), text: 'Odile Varga is now soaked: -2 to rolls (speed only).'}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: 2, cause: the GM's call, text: 'Odile Varga: Momentum 0 to +2 (the GM''s call).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 1, after: -1, cause: the GM's call, text: 'Wren Okafor: Momentum +1 to -1 (the GM''s call).'}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: speed, counter_stat: precision, free: false, text: Odile Varga starts a contest with speed; Wren Okafor counters with precision.}
  - kind: rolled
    who: Odile Varga
    stat: precision
    rank: C
    dice: [7]
    kept: 7
    modifiers:
    - [Momentum, 2]
    total: 9
    band: moderate_failure
    check: blinded
    secret: false
    text: 'Odile Varga rolls precision C for being blinded: 7, +2 Momentum = 9. A moderate failure.'
  - kind: rolled
    who: Odile Varga
    stat: speed
    rank: D
    dice: []
    kept: 19
    modifiers:
    - [Momentum, 2]
    - [blinded, -6]
    - [soaked, -2]
    total: 13
    band: moderate_success
    check: ''
    secret: false
    text: 'Odile Varga rolls speed D: 19, +2 Momentum, -6 blinded, -2 soaked = 13. A moderate success, with a complication.'
  - kind: rolled
    who: Wren Okafor
    stat: precision
    rank: B
    dice: []
    kept: 2
    modifiers:
    - [Momentum, -1]
    total: 1
    band: definite_failure
    check: ''
    secret: false
    text: 'Wren Okafor rolls precision B: 2, -1 Momentum = 1. A definite failure.'
  - {kind: contest_ended, who: Odile Varga, target: Wren Okafor, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Odile Varga, before: 2, after: 3, cause: contest, text: 'Odile Varga: Momentum +2 to +3 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -1, after: -2, cause: contest, text: 'Wren Okafor: Momentum -1 to -2 (contest).'}
  - {kind: searched, who: Wren Okafor, text: Wren Okafor searches. The GM rolls in secret.}
  - kind: rolled
    who: Wren Okafor
    stat: precision
    rank: B
    dice: [2, 10]
    kept: 10
    modifiers:
    - [Momentum, -2]
    total: 8
    band: moderate_failure
    check: ''
    secret: true
    text: 'Wren Okafor rolls precision B: 10 (of 2, 10), -2 Momentum = 8. A moderate failure, with a silver lining.'
  - {kind: harmed, who: Wren Okafor, injuries: 1, cause: burning, text: Wren Okafor takes 1 light injury (burning).}
  - {kind: round_began, number: 5, text: Round 5}
  - {kind: condition_ended, who: Odile Varga, condition: blinded, text: Odile Varga is no longer blinded.}
  - {kind: harmed, who: Odile Varga, injuries: 5, cause: the GM's call, text: Odile Varga takes 5 light injuries (the GM's call).}
  - {kind: injured, who: Odile Varga, place: torso, major: false, text: Odile Varga's light injuries add up to a heavy injury (torso).}
  - {kind: stamina_changed, who: Odile Varga, before: 10, after: 9, cause: heavy injury, text: 'Odile Varga: stamina 10 to 9 (heavy injury).'}
  - kind: healed
    who: Wren Okafor
    light: 0
    places: [head]
    text: Wren Okafor is healed of an injury (head).
  - {kind: stamina_changed, who: Wren Okafor, before: 8, after: 9, cause: healing, text: 'Wren Okafor: stamina 8 to 9 (healing).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -2, after: -3, cause: the GM's call, text: 'Wren Okafor: Momentum -2 to -3 (the GM''s call).'}
  - {kind: grew, who: Wren Okafor, gain: the technique Hot Seam, potential: C, text: 'Wren Okafor trades potential, now C, for the technique Hot Seam.'}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: power, counter_stat: speed, free: false, text: Odile Varga starts a contest with power; Wren Okafor counters with speed.}
  - {kind: ventured, who: Odile Varga, text: Odile Varga makes it a venture.}
  - {kind: momentum_changed, who: Odile Varga, before: 3, after: 0, cause: venture, text: 'Odile Varga: Momentum +3 to 0 (venture).'}
  - {kind: clash_began, who: Wren Okafor, text: Wren Okafor answers with a clash.}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: 3, cause: clash, text: 'Odile Varga: Momentum 0 to +3 (clash).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -3, after: 3, cause: clash, text: 'Wren Okafor: Momentum -3 to +3 (clash).'}
  - kind: rolled
    who: Odile Varga
    stat: power
    rank: A
    dice: []
    kept: 15
    modifiers:
    - [Momentum, 3]
    total: 18
    band: null
    check: ''
    secret: false
    text: 'Odile Varga rolls power A: 15, +3 Momentum = 18.'
  - kind: rolled
    who: Wren Okafor
    stat: speed
    rank: D
    dice: []
    kept: 20
    modifiers:
    - [Momentum, 3]
    - [Hot Seam, 3]
    total: 26
    band: null
    check: ''
    secret: false
    text: 'Wren Okafor rolls speed D: 20, +3 Momentum, +3 Hot Seam = 26.'
  - {kind: momentum_changed, who: Odile Varga, before: 3, after: 2, cause: clash, text: 'Odile Varga: Momentum +3 to +2 (clash).'}
  - kind: rolled
    who: Odile Varga
    stat: power
    rank: A
    dice: []
    kept: 14
    modifiers:
    - [Momentum, 2]
    total: 16
    band: null
    check: ''
    secret: false
    text: 'Odile Varga rolls power A: 14, +2 Momentum = 16.'
  - kind: rolled
    who: Wren Okafor
    stat: speed
    rank: D
    dice: []
    kept: 19
    modifiers:
    - [Momentum, 3]
    - [Hot Seam, 3]
    total: 25
    band: null
    check: ''
    secret: false
    text: 'Wren Okafor rolls speed D: 19, +3 Momentum, +3 Hot Seam = 25.'
  - {kind: momentum_changed, who: Odile Varga, before: 2, after: 1, cause: clash, text: 'Odile Varga: Momentum +2 to +1 (clash).'}
  - {kind: break_tried, who: Odile Varga, stat: speed, to_beat: 25, text: 'Odile Varga tries a clash break with speed, and must beat 25.'}
  - {kind: momentum_changed, who: Odile Varga, before: 1, after: 0, cause: clash break, text: 'Odile Varga: Momentum +1 to 0 (clash break).'}
  - kind: rolled
    who: Odile Varga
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
    text: 'Odile Varga rolls speed D: 20, -2 soaked = 18.'
  - kind: clash_ended
    losers: [Odile Varga]
    text: Odile Varga loses the clash.
  - {kind: stamina_changed, who: Odile Varga, before: 9, after: 8, cause: lost clash, text: 'Odile Varga: stamina 9 to 8 (lost clash).'}
  - {kind: hit, who: Wren Okafor, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4, text: Wren Okafor hits Odile Varga for 4 light injuries (6 less 2 blocked).}
  - {kind: injured, who: Odile Varga, place: right arm, major: false, text: Odile Varga's light injuries add up to a heavy injury (right arm).}
  - {kind: stamina_changed, who: Odile Varga, before: 8, after: 7, cause: heavy injury, text: 'Odile Varga: stamina 8 to 7 (heavy injury).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 3, after: -3, cause: the GM's call, text: 'Wren Okafor: Momentum +3 to -3 (the GM''s call).'}
  - {kind: passed, who: Wren Okafor, text: Wren Okafor passes.}
  - {kind: harmed, who: Wren Okafor, injuries: 1, cause: burning, text: Wren Okafor takes 1 light injury (burning).}
  - {kind: condition_ended, who: Wren Okafor, condition: burning, text: Wren Okafor is no longer burning.}
  - {kind: round_began, number: 6, text: Round 6}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: -3, cause: the GM's call, text: 'Odile Varga: Momentum 0 to -3 (the GM''s call).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -3, after: -2, cause: the GM's call, text: 'Wren Okafor: Momentum -3 to -2 (the GM''s call).'}
  - {kind: contest_began, who: Wren Okafor, target: Odile Varga, stat: power, counter_stat: durability, free: false, text: Wren Okafor starts a contest with power; Odile Varga counters with durability.}
  - kind: rolled
    who: Wren Okafor
    stat: power
    rank: B
    dice: []
    kept: 18
    modifiers:
    - [Momentum, -2]
    total: 16
    band: definite_success
    check: ''
    secret: false
    text: 'Wren Okafor rolls power B: 18, -2 Momentum = 16. A definite success.'
  - kind: rolled
    who: Odile Varga
    stat: durability
    rank: C
    dice: []
    kept: 18
    modifiers:
    - [Momentum, -3]
    total: 15
    band: moderate_success
    check: ''
    secret: false
    text: 'Odile Varga rolls durability C: 18, -3 Momentum = 15. A moderate success, with a complication.'
  - {kind: contest_ended, who: Wren Okafor, target: Odile Varga, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Wren Okafor, before: -2, after: -1, cause: contest, text: 'Wren Okafor: Momentum -2 to -1 (contest).'}
  - {kind: grew, who: Odile Varga, gain: a rank of speed, potential: E, text: 'Odile Varga trades potential, now E, for a rank of speed.'}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: speed, counter_stat: durability, free: false, text: Odile Varga starts a contest with speed; Wren Okafor counters with durability.}
  - {kind: ventured, who: Odile Varga, text: Odile Varga makes it a venture.}
  - {kind: momentum_changed, who: Odile Varga, before: -3, after: 0, cause: venture, text: 'Odile Varga: Momentum -3 to 0 (venture).'}
  - kind: rolled
    who: Odile Varga
    stat: speed
    rank: C
    dice: []
    kept: 20
    modifiers:
    - [Recoil Step, 3]
    - [soaked, -2]
    total: 21
    band: critical_success
    check: ''
    secret: false
    text: 'Odile Varga rolls speed C: 20, +3 Recoil Step, -2 soaked = 21. A critical success, and something extra.'
  - kind: rolled
    who: Wren Okafor
    stat: durability
    rank: D
    dice: []
    kept: 2
    modifiers:
    - [Momentum, -1]
    total: 1
    band: definite_failure
    check: ''
    secret: false
    text: 'Wren Okafor rolls durability D: 2, -1 Momentum = 1. A definite failure.'
  - {kind: overpowered, who: Wren Okafor, text: 'The venture beats Wren Okafor''s roll, which counts as a failure.'}
  - {kind: contest_ended, who: Odile Varga, target: Wren Okafor, outcome: lands, text: The action lands.}
  - {kind: momentum_changed, who: Odile Varga, before: 0, after: 1, cause: contest, text: 'Odile Varga: Momentum 0 to +1 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: -1, after: 0, cause: venture, text: 'Wren Okafor: Momentum -1 to 0 (venture).'}
  - {kind: hit, who: Odile Varga, target: Wren Okafor, dealt: 8, blocked: 0, injuries: 8, text: Odile Varga hits Wren Okafor for 8 light injuries.}
  - {kind: injured, who: Wren Okafor, place: torso, major: false, text: Wren Okafor's light injuries add up to a heavy injury (torso).}
  - {kind: stamina_changed, who: Wren Okafor, before: 9, after: 8, cause: heavy injury, text: 'Wren Okafor: stamina 9 to 8 (heavy injury).'}
  - {kind: injured, who: Wren Okafor, place: right arm, major: false, text: Wren Okafor's light injuries add up to a heavy injury (right arm).}
  - {kind: stamina_changed, who: Wren Okafor, before: 8, after: 7, cause: heavy injury, text: 'Wren Okafor: stamina 8 to 7 (heavy injury).'}
  - {kind: round_began, number: 7, text: Round 7}
  - {kind: momentum_changed, who: Odile Varga, before: 1, after: 2, cause: the GM's call, text: 'Odile Varga: Momentum +1 to +2 (the GM''s call).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: 1, cause: the GM's call, text: 'Wren Okafor: Momentum 0 to +1 (the GM''s call).'}
  - {kind: predicted, who: Wren Okafor, stat: power, right: true, text: 'Wren Okafor predicts power, and is right: the contest is won without a roll.'}
  - {kind: momentum_changed, who: Wren Okafor, before: 1, after: 0, cause: prediction, text: 'Wren Okafor: Momentum +1 to 0 (prediction).'}
  - {kind: contest_began, who: Odile Varga, target: Wren Okafor, stat: power, counter_stat: speed, free: false, text: Odile Varga starts a contest with power; Wren Okafor counters with speed.}
  - {kind: shook_off, who: Odile Varga, injuries: 1, text: Odile Varga shakes off 1 light injury.}
  - kind: rolled
    who: Odile Varga
    stat: power
    rank: A
    dice: [5, 20, 15]
    kept: 20
    modifiers:
    - [Momentum, 2]
    - [shaking off, -3]
    - [hurt torso, -3]
    total: 16
    band: definite_success
    check: ''
    secret: false
    text: 'Odile Varga rolls power A: 20 (of 5, 20, 15), +2 Momentum, -3 shaking off, -3 hurt torso = 16. A definite success.'
  - {kind: contest_ended, who: Odile Varga, target: Wren Okafor, outcome: cancels, text: 'Both succeed, so the actions cancel out.'}
  - {kind: momentum_changed, who: Odile Varga, before: 2, after: 1, cause: contest, text: 'Odile Varga: Momentum +2 to +1 (contest).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: 1, cause: contest, text: 'Wren Okafor: Momentum 0 to +1 (contest).'}
  - {kind: trait_stirred, who: Wren Okafor, trait: Outdo her master, satisfied: false, modifier: -3, gambit_by: Odile Varga, text: 'Odile Varga makes a gambit. Wren Okafor resists “Outdo her master”: -3 to the next roll.'}
went_on:
- call: talos fight set every-call.yaml wren --momentum 2
  json:
    name: Odile Varga against Wren Okafor
    seed: 11
    calls: 42
    round: 7
    distance: close
    over: false
    winner: null
    pending: null
    next: [Wren Okafor]
    contestants:
    - name: Odile Varga
      momentum: 1
      stamina: 7
      light: 0
      injuries:
      - {place: torso, major: false}
      - {place: right arm, major: false}
      conditions:
      - {name: soaked, value: 1, rounds: null}
      free_contest: false
    - name: Wren Okafor
      momentum: 2
      stamina: 7
      light: 2
      injuries:
      - {place: head, major: false}
      - {place: torso, major: false}
      - {place: right arm, major: false}
      conditions: []
      free_contest: false
    events:
    - {kind: momentum_changed, who: Wren Okafor, before: 1, after: 2, cause: the GM's call, text: 'Wren Okafor: Momentum +1 to +2 (the GM''s call).'}
- call: talos fight contest every-call.yaml wren --stats precision,durability --technique seam --counterattack --rolls 15,
  json:
    name: Odile Varga against Wren Okafor
    seed: 11
    calls: 43
    round: 8
    distance: close
    over: false
    winner: null
    pending: null
    next: [Wren Okafor]
    contestants:
    - name: Odile Varga
      momentum: 0
      stamina: 6
      light: 0
      injuries:
      - {place: torso, major: false}
      - {place: right arm, major: false}
      - {place: left arm, major: false}
      conditions:
      - {name: soaked, value: 1, rounds: null}
      free_contest: false
    - name: Wren Okafor
      momentum: 3
      stamina: 7
      light: 2
      injuries:
      - {place: head, major: false}
      - {place: torso, major: false}
      - {place: right arm, major: false}
      conditions: []
      free_contest: false
    events:
    - {kind: contest_began, who: Wren Okafor, target: Odile Varga, stat: precision, counter_stat: durability, free: false, text: Wren Okafor starts a contest with precision; Odile Varga counters with durability.}
    - kind: rolled
      who: Wren Okafor
      stat: precision
      rank: B
      dice: []
      kept: 15
      modifiers:
      - [Momentum, 2]
      - [Hot Seam, 3]
      - [Outdo her master, -3]
      total: 17
      band: definite_success
      check: ''
      secret: false
      text: 'Wren Okafor rolls precision B: 15, +2 Momentum, +3 Hot Seam, -3 Outdo her master = 17. A definite success.'
    - kind: rolled
      who: Odile Varga
      stat: durability
      rank: C
      dice: [9]
      kept: 9
      modifiers:
      - [Momentum, 1]
      total: 10
      band: moderate_failure
      check: ''
      secret: false
      text: 'Odile Varga rolls durability C: 9, +1 Momentum = 10. A moderate failure, with a silver lining.'
    - {kind: contest_ended, who: Wren Okafor, target: Odile Varga, outcome: lands, text: The action lands.}
    - {kind: momentum_changed, who: Wren Okafor, before: 2, after: 3, cause: contest, text: 'Wren Okafor: Momentum +2 to +3 (contest).'}
    - {kind: momentum_changed, who: Odile Varga, before: 1, after: 0, cause: contest, text: 'Odile Varga: Momentum +1 to 0 (contest).'}
    - {kind: hit, who: Wren Okafor, target: Odile Varga, dealt: 6, blocked: 2, injuries: 4, text: Wren Okafor hits Odile Varga for 4 light injuries (6 less 2 blocked).}
    - {kind: injured, who: Odile Varga, place: left arm, major: false, text: Odile Varga's light injuries add up to a heavy injury (left arm).}
    - {kind: stamina_changed, who: Odile Varga, before: 7, after: 6, cause: heavy injury, text: 'Odile Varga: stamina 7 to 6 (heavy injury).'}
    - {kind: round_began, number: 8, text: Round 8}
