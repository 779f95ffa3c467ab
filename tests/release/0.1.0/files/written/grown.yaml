kind: contestant
name: Grown
# player: Your name
description: A riveter from the shipyards.
wish: To find her brother.

# Spend 10 build points on stats, abilities and techniques.
# Ranks cost: A 3, B 2, C 1, D 0, E -1.
stats:
  power: B       # force; sets the injuries that every hit deals
  speed: C       # dodging, dashing, and who acts first in a tie
  durability: D  # standing firm; blocks injuries
  precision: B   # aiming and searching
  range: D       # how far attacks reach
  potential: B   # ranks to trade for growth later

# The GM sets each cost, usually 1 to 3. Put text with a comma or a colon in quotes.
abilities:
  - {name: Rivet Storm, cost: 2, text: Hurls hot rivets.}

# Each costs 1, builds on an ability, and gives +3 when it is used.
techniques:
  - {name: Pin Down, ability: Rivet Storm, text: Through the coat.}

# Impulses and goals are free: +3 to a roll that satisfies one, -3 to a roll that resists it.
impulses:
  - {name: Protective}
goals:
  - {name: Find her brother, text: He entered last year.}
growth:
  - {stat: speed}
  - {ability: Sparks, ranks: 1, text: From her boots.}

# 'cardsmith talos grow' lists here what potential has been traded for.
