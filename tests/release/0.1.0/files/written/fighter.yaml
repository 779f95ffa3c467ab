kind: fighter
name: New Fighter
# description: Looks, story or tactics.
# portrait: picture.png
# gender: female

# Each full 10 years over 30 gives 5 fate and costs 1 move; under it, the reverse. Mass is 1 to 5:
# each point over 3 costs 5 fate, and each point under gives as much.
age: 30
mass: 3

# bloody-claw, burning-mosquito, cruel-dragon, frozen-fang or ryuketsu; or your own style's file.
style: ryuketsu

# Stage 1: 75 fate. What a stage leaves passes to the next. 'cardsmith show' prints the ledger.
stats:
  medium: 4     # 1 to 5, at 5 fate a point
  energy: 4     # 1 to 5, at 5 fate a point
  regain: 2     # 1 to 5, at 5 fate a point
  move: 3       # 3 to 5, at 5 fate a point
  offense: 5    # 3 to 5, at 10 fate a point
  defense: 4    # 3 to 5, at 10 fate a point
  spirit: 3     # 3 to 5, at 10 fate a point
  chain: 3      # 3 to 5, at 10 fate a point
  combo: 1      # 1 to 5, at 10 fate a point
  life: 70      # 50 or more, at 1 fate for 2 points
  armor: 0      # 0 or more, at 5 fate a point

# Traits, for taunts, have their own 30 fate, at 2 a point: intimidation, confidence, charisma,
# insanity, annoyance, apathy, cruelty, mercy, perception and intellect.
traits: {intimidation: 5, confidence: 5, cruelty: 5}

# Stage 2: disadvantages give fate: addicted (rare 10, uncommon 20, common 30), vow (minor 10,
# intermediate 20, major 30), dark-past (15), inexperienced (30) and possessed (40). Any other
# states its 'fate'.
disadvantages:
  - {name: vow, level: minor}

# Advantages cost fate: ageless (20) and multilingual (5). Any other states its 'fate'.
advantages:
  # - {name: multilingual, count: 1}
skills:
  # - {name: Parkour, dice: 2, fate: 5}

# Stage 3: 25 more fate. Up to 2 weapons, the first being wielded: brass-knuckles (10), gauntlets
# (20), knife (20), club (20), sword (30), tonfa (30), claw (30), scythe (30), spear (30), fan
# (30), staff (30), ax (30), shield (30) and pistol (40). Descriptions: great, chained, throwing,
# dual, holy, demonic, magical, fire, ice, electric and venomous.
weapons:
  - {type: gauntlets}
items:
  # - {name: Motorbike, fate: 5}
