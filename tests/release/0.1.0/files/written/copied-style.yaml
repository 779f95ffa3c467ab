kind: style
name: Copy
# author: Your name
description: Cold spirit that holds an opponent off and then shuts them down.
color: "#1e88e5"

# Each line under 'tiers' is a row of boxes, from the top. A box is named by its tier and its
# place from the left, so 2b is the second box of the second row.
#
# A symbol above the tier where it is free costs one box for each tier that it is raised.
# Pay by writing 'erased' in place of that many boxes, starting with the bottom row.
#
# A box leads to every box directly under it, unless you list it under 'links'.

offense:
  # free from tier 1: light, taunt
  # free from tier 2: medium, grab, regain
  # free from tier 3: heavy, unblockable, energy, recycle
  tiers:
    - [light, medium, taunt]
    - [energy, heavy, medium, heavy]
    - [unblockable, grab, unblockable, grab, energy]
    - [energy, grab, energy, medium, light, grab]
    - [erased, regain, erased, energy, erased, energy, erased]
  links:
    2d: [3e]
    3b: [4c]
    3c: [4c]
    3e: [4f]

defense:
  # free from tier 1: light-block, taunt
  # free from tier 2: medium-block, regain
  # free from tier 3: heavy-block, energy-defense
  # free from tier 4: dodge, reversal, counter
  tiers:
    - [light-block, taunt, light-block]
    - [medium-block, energy-defense, reversal, medium-block]
    - [energy-defense, energy-defense, regain, reversal, medium-block]
    - [reversal, energy-defense, reversal, heavy-block, counter, heavy-block]
    - [erased, energy-defense, erased, dodge, erased, reversal, erased]
  links:
    1b: [2b]
    3b: [4c]
    3d: [4d]
