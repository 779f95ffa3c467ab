# The default ruleset: what solved play counts beside life. It sets no price, so both are worked out
# for each pair of fighters. To fix one, in life, give it under `balance`:
#   spirit-value: 2.8  # what spending a point of spirit costs
#   taunt-value: 2.6   # what reaching a taunt box earns
kind: ruleset
turbo:
  balance: {}
