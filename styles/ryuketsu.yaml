# A house design: the book gives this style's character, but its cards are lost.
kind: style
name: Ryuketsu
description: Sound basics, drilled for years, with an answer to everything.
color: "#d7263d"
offense:
  tiers:
    - [light, regain, medium]
    - [light, energy, heavy, medium]
    - [heavy, medium, light, taunt, medium]
    - [unblockable, grab, light, recycle, medium, energy]
    - [erased, heavy, erased, medium, erased, heavy, erased]
  links:
    1b: [2c]
    1c: [2d]
    2b: [3b]
    3b: [4c]
defense:
  tiers:
    - [heavy-block, taunt, light-block]
    - [medium-block, light-block, heavy-block, light-block]
    - [medium-block, medium-block, heavy-block, energy-defense, medium-block]
    - [reversal, heavy-block, counter, heavy-block, counter, regain]
    - [erased, dodge, reversal, erased, dodge, regain, erased]
  links:
    1a: [2a]
    1b: [2b]
    2b: [3c]
    3b: [4b]
