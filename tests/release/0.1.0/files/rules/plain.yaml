kind: ruleset
