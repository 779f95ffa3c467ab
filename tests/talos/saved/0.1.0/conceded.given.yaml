made_by: [talos tournament fight wounds.yaml wren conceded.yaml --seed 22, talos fight hurt conceded.yaml wren 4 --aim head, talos fight hurt conceded.yaml wren 4 --aim head, talos fight hurt conceded.yaml wren 4 --aim torso, talos fight set conceded.yaml wren --momentum -3, talos fight pass conceded.yaml imre, talos fight grow conceded.yaml wren --technique Uppercut, talos fight act conceded.yaml wren
    --venture, talos fight concede conceded.yaml imre]
asked: talos fight log conceded.yaml
printed: |
  == Wren Okafor against Imre Halloran ==
    Wren Okafor: power B, speed D, durability D, precision B, range C, potential B
    Imre Halloran: power B, speed D, durability D, precision A, range B, potential D

  == Round 1 ==
    Wren Okafor takes 4 light injuries (the GM's call).
    Wren Okafor's light injuries add up to a heavy injury (head).
    Wren Okafor: stamina 10 to 9 (heavy injury).
    Wren Okafor takes 4 light injuries (the GM's call).
    Wren Okafor's heavy injury (head) becomes major.
    Wren Okafor: stamina 9 to 8 (major injury).
    Wren Okafor takes 4 light injuries (the GM's call).
    Wren Okafor's light injuries add up to a heavy injury (torso).
    Wren Okafor: stamina 8 to 7 (heavy injury).
    Wren Okafor: Momentum 0 to -3 (the GM's call).
  Imre Halloran passes.
  Wren Okafor trades potential, now C, for the technique Uppercut.
  Wren Okafor takes an action.
  Wren Okafor makes it a venture.
    Wren Okafor: Momentum -3 to 0 (venture).
    Nobody opposes the venture, so it succeeds.
    Wren Okafor: stamina 7 to 6 (acting with a major injury).

  == Round 2 ==
  Imre Halloran concedes.
  Wren Okafor wins.

  The fight is over: Wren Okafor won.
    Wren Okafor: Momentum 0, stamina 6, major injury (head), heavy injury (torso)
    Imre Halloran: Momentum 0, stamina 10
json:
  name: Wren Okafor against Imre Halloran
  seed: 22
  calls: 8
  round: 2
  distance: close
  over: true
  winner: Wren Okafor
  pending: null
  next: []
  contestants:
  - name: Wren Okafor
    momentum: 0
    stamina: 6
    light: 0
    injuries:
    - {place: head, major: true}
    - {place: torso, major: false}
    conditions: []
    free_contest: false
  - name: Imre Halloran
    momentum: 0
    stamina: 10
    light: 0
    injuries: []
    conditions: []
    free_contest: false
  events:
  - {kind: harmed, who: Wren Okafor, injuries: 4, cause: the GM's call, text: Wren Okafor takes 4 light injuries (the GM's call).}
  - {kind: injured, who: Wren Okafor, place: head, major: false, text: Wren Okafor's light injuries add up to a heavy injury (head).}
  - {kind: stamina_changed, who: Wren Okafor, before: 10, after: 9, cause: heavy injury, text: 'Wren Okafor: stamina 10 to 9 (heavy injury).'}
  - {kind: harmed, who: Wren Okafor, injuries: 4, cause: the GM's call, text: Wren Okafor takes 4 light injuries (the GM's call).}
  - {kind: injured, who: Wren Okafor, place: head, major: true, text: Wren Okafor's heavy injury (head) becomes major.}
  - {kind: stamina_changed, who: Wren Okafor, before: 9, after: 8, cause: major injury, text: 'Wren Okafor: stamina 9 to 8 (major injury).'}
  - {kind: harmed, who: Wren Okafor, injuries: 4, cause: the GM's call, text: Wren Okafor takes 4 light injuries (the GM's call).}
  - {kind: injured, who: Wren Okafor, place: torso, major: false, text: Wren Okafor's light injuries add up to a heavy injury (torso).}
  - {kind: stamina_changed, who: Wren Okafor, before: 8, after: 7, cause: heavy injury, text: 'Wren Okafor: stamina 8 to 7 (heavy injury).'}
  - {kind: momentum_changed, who: Wren Okafor, before: 0, after: -3, cause: the GM's call, text: 'Wren Okafor: Momentum 0 to -3 (the GM''s call).'}
  - {kind: passed, who: Imre Halloran, text: Imre Halloran passes.}
  - {kind: grew, who: Wren Okafor, gain: the technique Uppercut, potential: C, text: 'Wren Okafor trades potential, now C, for the technique Uppercut.'}
  - {kind: acted, who: Wren Okafor, stat: null, text: Wren Okafor takes an action.}
  - {kind: ventured, who: Wren Okafor, text: Wren Okafor makes it a venture.}
  - {kind: momentum_changed, who: Wren Okafor, before: -3, after: 0, cause: venture, text: 'Wren Okafor: Momentum -3 to 0 (venture).'}
  - {kind: venture_succeeded, who: Wren Okafor, text: 'Nobody opposes the venture, so it succeeds.'}
  - {kind: stamina_changed, who: Wren Okafor, before: 7, after: 6, cause: acting with a major injury, text: 'Wren Okafor: stamina 7 to 6 (acting with a major injury).'}
  - {kind: round_began, number: 2, text: Round 2}
  - {kind: conceded, who: Imre Halloran, text: Imre Halloran concedes.}
  - {kind: fight_ended, winner: Wren Okafor, on_stamina: false, text: Wren Okafor wins.}
