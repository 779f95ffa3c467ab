kind: ruleset
name: House counter
turbo:
  play:
    counter: [heavy, energy]
