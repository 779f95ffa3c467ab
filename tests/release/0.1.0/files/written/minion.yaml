# Rolled up with --fate 30 --seed 1
kind: npc
name: Minion
# description: Looks, story or tactics.
# portrait: picture.png
# gender: female
age: 30
mass: 3

# bloody-claw, burning-mosquito, cruel-dragon, frozen-fang or ryuketsu; or your own style's file.
style: ../loose.yml

# There is no budget. The score is 10 times the fate spent. 'cardsmith show' prints the ledger.
stats:
  medium: 3     # 1 to 5, at 5 fate a point
  energy: 2     # 1 to 5, at 5 fate a point
  regain: 1     # 1 to 5, at 5 fate a point
  move: 1       # 1 to 5, at 5 fate a point
  offense: 2    # 1 to 5, at 10 fate a point
  defense: 1    # 1 to 5, at 10 fate a point
  spirit: 1     # 1 to 5, at 10 fate a point
  chain: 1      # 1 to 5, at 10 fate a point
  combo: 1      # 1 to 5, at 10 fate a point
  life: 35      # 25 or more, at 1 fate for 2 points
  armor: 0      # 0 or more, at 5 fate a point

# Traits, for taunts, are free: intimidation, confidence, charisma, insanity, annoyance, apathy,
# cruelty, mercy, perception and intellect.
traits: {intimidation: 7, cruelty: 5, mercy: 3}

# An NPC needs no disadvantage.
disadvantages:
  # - {name: old rival, fate: 10}

# Advantages cost fate: ageless (20) and multilingual (5). Any other states its 'fate'.
advantages:
  # - {name: multilingual, count: 1}
skills:
  # - {name: Parkour, dice: 2, fate: 5}

# Up to 2 weapons, the first being wielded: brass-knuckles (10), gauntlets (20), knife (20), club
# (20), sword (30), tonfa (30), claw (30), scythe (30), spear (30), fan (30), staff (30), ax (30),
# shield (30) and pistol (40). Descriptions: great, chained, throwing, dual, holy, demonic,
# magical, fire, ice, electric and venomous.
weapons:
  # - {type: knife, descriptions: [throwing]}
items:
  # - {name: Motorbike, fate: 5}
