kind: contestant
name: New Contestant
# player: Your name
# description: Who they are.
# wish: What they would ask of the wishing machine.

# Spend 10 build points on stats, abilities and techniques.
# Ranks cost: A 3, B 2, C 1, D 0, E -1.
stats:
  power: B       # force; sets the injuries that every hit deals
  speed: C       # dodging, dashing, and who acts first in a tie
  durability: C  # standing firm; blocks injuries
  precision: C   # aiming and searching
  range: C       # how far attacks reach
  potential: C   # ranks to trade for growth later

# The GM sets each cost, usually 1 to 3. Put text with a comma or a colon in quotes.
abilities:
  - {name: Steam Fist, cost: 2, text: A piston behind every punch.}

# Each costs 1, builds on an ability, and gives +3 when it is used.
techniques:
  - {name: Full Pressure, ability: Steam Fist, text: Every valve open at once.}

# Impulses and goals are free: +3 to a roll that satisfies one, -3 to a roll that resists it.
impulses:
  - {name: Proud, text: A challenge is never refused.}
goals:
  - {name: Win the wish}

# 'cardsmith talos grow' lists here what potential has been traded for.
