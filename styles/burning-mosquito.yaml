# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Burning Mosquito
description: A swarm of small stings that find every gap in a guard.
color: "#f57c00"
offense:
  tiers:
    - [light, grab, taunt]
    - [light, recycle, light, light]
    - [unblockable, medium, light, recycle, light]
    - [light, unblockable, recycle, grab, unblockable, light]
    - [erased, medium, light, medium, light, light, erased]
  links:
    1b: [2c]
    1c: [2d]
    2c: [3c]
    3c: [4d]
defense:
  tiers:
    - [medium-block, light-block, taunt]
    - [light-block, medium-block, counter, regain]
    - [taunt, medium-block, counter, heavy-block, heavy-block]
    - [regain, dodge, reversal, dodge, heavy-block, dodge]
    - [erased, dodge, erased, dodge, erased, dodge, erased]
  links:
    1b: [2b]
    3a: [4a]
    3c: [4d]
