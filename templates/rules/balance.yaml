# The default ruleset: what the solver counts beside life. Both are house values, in life,
# measured from whole fights between the five styles.
kind: ruleset
turbo:
  balance:
    spirit-value: 2.8  # what spending a point of spirit costs
    taunt-value: 1.1   # what reaching a taunt box earns
