# The default ruleset: snail racing.
kind: ruleset
snails:
  drag: 1  # the pace that each point of shell costs
  slowest: 1
