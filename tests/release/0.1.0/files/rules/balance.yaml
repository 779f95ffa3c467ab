kind: ruleset
name: House balance
turbo:
  balance: {spirit-value: 1.5, taunt-value: 3}
