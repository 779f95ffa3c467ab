# yaml-language-server: $schema=../.cardsmith/schemas/style.schema.json
kind: style
name: My First Style
# author: Your name
# description: How it fights.
color: "#5e35b1"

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
    - [light, taunt, medium]
    - [light, heavy, recycle, light]
    - [unblockable, energy, medium, grab, heavy]
    - [heavy, medium, grab, energy, medium, unblockable]
    - [erased, medium, heavy, erased, regain, medium, erased]
  # links:
  #   2b: [3b]

defense:
  # free from tier 1: light-block, taunt
  # free from tier 2: medium-block, regain
  # free from tier 3: heavy-block, energy-defense
  # free from tier 4: dodge, reversal, counter
  tiers:
    - [heavy-block, light-block, light-block]
    - [medium-block, regain, dodge, taunt]
    - [regain, medium-block, heavy-block, medium-block, energy-defense]
    - [counter, reversal, heavy-block, counter, dodge, reversal]
    - [erased, heavy-block, erased, energy-defense, erased, energy-defense, erased]
  # links:
  #   2b: [3b]
