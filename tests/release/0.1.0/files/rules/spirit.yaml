kind: ruleset
name: House spirit
turbo:
  play:
    spirit-cost: 2
