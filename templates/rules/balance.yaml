# The default ruleset: what the solver counts beside life. Both are house values, in life,
# measured from whole fights between the five styles.
kind: ruleset
turbo:
  balance:
    spirit-value: 3.0  # what spending a point of spirit costs
    taunt-value: 0.85  # what reaching a taunt box earns
