kind: ruleset
name: House tiers
turbo:
  tiers:
    offense: {heavy: 2, energy: 2}
    defense: {counter: 3, dodge: 3}
