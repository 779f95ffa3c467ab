kind: ruleset
name: House play
rules: damage.yaml
turbo:
  play:
    dice: {sides: 8, success: 6}
    spirit-cost: 0
    effects: {fire: 2, electric: 3, venom: 2, ice: 2}
    taunts:
      confidence: {dice: 1, successes: 1}
      insanity: {gamble: 3}
      perception: {rescue: 1, rescue-up-to: 1}
    disadvantages: {addicted: -2, inexperienced: -1, inexperienced-except: [confidence], possessed: -3}
    fight: {rounds: 12, ally-dice: 2, mass-dice: 0, recharge: 2, recover: 3}
