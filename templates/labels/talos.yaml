# The words of Law of Talos.

game: Law of Talos
power: Power
speed: Speed
durability: Durability
precision: Precision
range: Range
potential: Potential
# Rolls, such as "best of 3 d20".
one-die: "one {die}"
best-of: "best of {count} {die}"
worst-of: "worst of {count} {die}"
# Distances.
touch: touch
close: close
mid: mid
long: long
unlimited: unlimited
meters: "{distance}, {count} m"
# The Momentum dial.
momentum: Momentum
feint: Feint
predict: Predict
venture: Venture
# Harm.
stamina: Stamina
light-injuries: Light injuries
heavy: heavy
major: major
injuries: {1: "{count} injury", other: "{count} injuries"}
light-injury-count: {1: "{count} light injury", other: "{count} light injuries"}
# What a condition does.
check: "roll {stat} before acting{only}, and failure {result}"
loses-action: loses the action
gives: "gives {modifier}"
modifier: "{modifier} to rolls{only}"
# Fills {only}, after a space, where a condition touches some stats.
only: "({stats} only)"
each-round: "{injuries} a round"
each-point: "{effect} for each point"
no-effect: no effect on the dice
# What an ability does.
own-range: "range {rank} ({distance})"
own-rank: "{stat} {rank}"
inflicts: "inflicts {condition}"
with-value: "{condition} {value}"
with-effect: "{condition} ({effect})"
for-rounds: {1: "{condition} for {count} round", other: "{condition} for {count} rounds"}
heals: "heals {injuries}"
moves: {1: "moves its user {count} range band", other: "moves its user up to {count} range bands"}
strain: "costs its user {injuries}"
# What potential is traded for.
rank-of: "a rank of {stat}"
the-ability: "the ability {name}"
the-technique: "the technique {name}"
